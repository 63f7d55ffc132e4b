package walkmap

import (
	"context"
	"errors"
	"fmt"
	"math"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/internal/parallel"
	"walkmap.example/walkmap/internal/remodel"
	"walkmap.example/walkmap/internal/tileset"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/mesh/inspect"
	"walkmap.example/walkmap/navmesh"
)

// DetourInfo describes a Detour mesh.
type DetourInfo struct {
	Tiles       int `json:"tiles"`
	Polygons    int `json:"polygons"`
	Connections int `json:"connections"` // off-mesh
	// Agent is who the first tile was baked for. [Unit.Radius] comes on top of its radius.
	Agent DetourAgent `json:"agent"`
	// Ground counts the polygons for each pair of flags and area. Those with no flags are not ground.
	Ground []DetourCount `json:"ground"`
}

// A DetourAgent is who a Detour mesh was baked for.
type DetourAgent struct {
	Height float32 `json:"height"`
	Radius float32 `json:"radius"`
	Step   float32 `json:"step"` // Detour's walkableClimb
}

// A DetourCount is how many polygons have some flags and an area.
type DetourCount struct {
	DetourSpot
	Polygons int `json:"polygons"`
}

// A DetourSpot is what a polygon of a Detour mesh has for filters and costs.
type DetourSpot struct {
	Flags uint16 `json:"flags"`
	Area  int    `json:"area"`
}

// tileMap is what a Detour mesh has beside its triangles.
type tileMap struct {
	tileset.Summary
	marks  []tileset.Mark // by triangle
	ground *meshground.Surface
}

const tilesSection = "tiles"

func (t *tileMap) fields(c *flat.Codec) {
	t.Fields(c)
	flat.Slice(c, &t.marks)
}

// loadTiles takes what a Detour mesh needs beside its triangles, and reports false if some of that is missing.
func (s *stored) loadTiles(p *mapfile.Prepared, m *mesh.Mesh) bool {
	if !p.IsTiles() {
		return true
	}
	t := &tileMap{ground: meshground.LoadLinked(s.sections, m)}
	if t.ground != nil && s.sections.Load(tilesSection, t.fields) && len(t.marks) == m.Len() {
		s.tiles = t
	}
	return s.tiles != nil
}

// Detour describes a Detour mesh, and is nil for any other world.
func (w *World) Detour() *DetourInfo {
	t := w.tiles
	if t == nil {
		return nil
	}
	agent := DetourAgent{Height: t.Agent.Height, Radius: t.Agent.Radius, Step: t.Agent.Climb}
	info := &DetourInfo{t.Tiles, t.Polygons, len(t.Connections), agent, []DetourCount{}}
	for _, count := range t.Marks {
		info.Ground = append(info.Ground, DetourCount{DetourSpot{count.Flags, int(count.Area)}, count.Polygons})
	}
	return info
}

// DetourGround returns the place in [DetourInfo.Ground] of the flags and the area that a triangle
// of [World.Mesh] has. It is -1 unless w is a Detour mesh.
func (w *World) DetourGround(triangle int) int {
	if w.tiles == nil {
		return -1
	}
	return w.tiles.PlaceOf(w.tiles.marks[triangle])
}

func (t *tileMap) spot(triangle int) *DetourSpot {
	if t == nil {
		return nil
	}
	return &DetourSpot{t.marks[triangle].Flags, int(t.marks[triangle].Area)}
}

func (w *World) checkArea(area int) error {
	switch {
	case w.tiles == nil:
		return errors.New("areas and flags apply to a Detour mesh, and this is none")
	case area < 0 || area > detour.MaxArea:
		return fmt.Errorf("an area is from 0 to %d, not %d", detour.MaxArea, area)
	}
	return nil
}

// transformTiles changes the scale and the axes of a Detour mesh that has just been read.
func transformTiles(file *mapfile.File, t remodel.Transform) (*mapfile.File, error) {
	if t.ZUp || t.Flip {
		return nil, errors.New("a Detour mesh has Y up and faces up, so z-up and flip do not apply")
	}
	if t.Scale != 0 {
		tileset.Scale(file.Tiles, t.Scale)
	}
	if t.Mirror {
		tileset.Mirror(file.Tiles)
	}
	return file, file.Tiles.Validate()
}

// linkTiles indexes the triangles of a Detour mesh and links its polygons, side by side.
func linkTiles(file *mapfile.File) (m *mesh.Mesh, t *tileMap, err error) {
	var linked *tileset.Linked
	err = parallel.Each(context.Background(), 2, func(job int) (err error) {
		if job == 0 {
			linked, err = tileset.Link(file.Tiles)
		} else {
			m, err = mesh.New(file.TakeTriangles(), mesh.Options{})
		}
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	return m, &tileMap{linked.Summary, linked.TriangleMarks, meshground.Linked(m, linked.Mesh)}, nil
}

// setTiles is setMesh for a Detour mesh.
func (w *World) setTiles(opts *Options) error {
	if opts.MaxSlope != 0 || opts.Gap != nil || opts.Step != nil || opts.bakes() {
		return errors.New("a Detour mesh is baked already, so height, person, max slope, gap and step do not apply")
	}
	m, t := w.stored.mesh, w.stored.tiles
	if t == nil {
		var err error
		if m, t, err = linkTiles(w.file); err != nil {
			return err
		}
	}
	if len(t.Connections) > MaxJumpLinks {
		return format.OverLimit("", "there are more off-mesh connections than the limit of %d", MaxJumpLinks)
	}
	// These count for what is made of the triangles alone. Stitched with them, those join about as the tiles do.
	seams := navmesh.Options{Gap: float64(t.Agent.Climb) / 20, Step: float64(t.Agent.Climb)}
	w.mesh, w.tiles = &meshMap{m, seams, meshground.New(m, seams, nil, w.indexer)}, t
	w.mesh.ground.Use(w.stored.sections)
	w.mesh.ground.UseTiles(t.ground, t.marks, t.Flags())
	w.ground = engine.NewWorld(w.mesh.ground, t.links())
	if t.Disabled > 0 {
		w.notes = append(w.notes, fmt.Sprintf(
			"%d of %d polygons have no flags, so no filter passes them and they are not ground",
			t.Disabled, t.Polygons))
	}
	if faults := len(t.Dropped) + len(t.OneSided); faults > 0 {
		w.notes = append(w.notes, fmt.Sprintf("broken polygons, or joints between them, are left out: %d. "+
			"Detour may find a way there; check shows where they are", faults))
	}
	return nil
}

// links returns the off-mesh connections. As in Detour, taking one costs its length.
func (t *tileMap) links() (links []engine.Link) {
	point := func(p detour.Vec) engine.Point {
		return engine.PointAt(mesh.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])})
	}
	for i, c := range t.Connections {
		from, to := point(c.From), point(c.To)
		links = append(links, engine.Link{
			ID: fmt.Sprint("off-mesh:", i+1), From: from, To: to, TwoWay: c.TwoWay, Flags: c.Flags, Area: c.Area,
			Cost: engine.DistanceInSpace(from, to), Snap: math.Hypot(float64(c.Radius), float64(t.Agent.Climb)),
		})
	}
	return links
}

func (w *World) checkTiles(opts CheckOptions) (Report, error) {
	t := w.tiles
	planner, err := engine.NewWorld(w.mesh.ground, t.links()).Planner(context.Background(), engine.Unit{})
	if err != nil {
		return Report{}, err
	}
	tiles := inspect.Tiles{
		Step: float64(t.Agent.Climb), Dropped: t.Dropped, OneSided: t.OneSided, Open: t.Open,
		Illustrate: opts.Illustrate,
	}
	if tiles.Surface, err = w.Surface(); err != nil {
		return Report{}, err
	}
	for _, link := range planner.Links() {
		tiles.Links = append(tiles.Links, [2]navmesh.Place{link.From.Spot, link.To.Spot})
	}
	links := t.links()
	for _, i := range planner.UnusableLinks() {
		tiles.Loose = append(tiles.Loose, [2]mesh.Vec{links[i].From.Vec(), links[i].To.Vec()})
	}
	return Report{Findings: inspect.CheckTiles(w.mesh.Mesh, tiles, opts.Points)}, nil
}
