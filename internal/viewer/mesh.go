package viewer

import (
	"cmp"
	"iter"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

type meshScene struct {
	header
	Triangles   int                   `json:"triangles"`
	Baked       bool                  `json:"baked"`
	PieceCount  int                   `json:"piece_count"`
	PieceShares []float64             `json:"piece_shares"`
	KindNames   []walkmap.DetourCount `json:"kind_names"`
}

// shares returns the share of the ground that each of the largest pieces has.
func shares(surface *navmesh.Surface) []float64 {
	const listed = 8
	whole := 0.0
	for piece := range surface.Pieces() {
		whole += surface.PieceArea(piece)
	}
	largest := make([]float64, min(listed, surface.Pieces()))
	for piece := range largest {
		largest[piece] = surface.PieceArea(piece) / cmp.Or(whole, 1)
	}
	return largest
}

// An origin is the middle of a mesh. Positions count from it, so that 32 bits do for a mesh that lies far out.
type origin mesh.Vec

func (o origin) append(positions []float32, points ...mesh.Vec) []float32 {
	for _, v := range points {
		positions = append(positions, float32(v.X-o.X), float32(v.Y-o.Y), float32(v.Z-o.Z))
	}
	return positions
}

func (o origin) lines(lines iter.Seq2[mesh.Vec, mesh.Vec]) (ends []float32) {
	for from, to := range lines {
		ends = o.append(ends, from, to)
	}
	return ends
}

// outline follows the ground, since a stretch that is straight from above may go over a hill.
func (o origin) outline(surface *navmesh.Surface) (ends []float32) {
	var line []mesh.Vec
	for from, to := range surface.Outline() {
		line = surface.Follow(line[:0], []mesh.Vec{from, to})
		for i := 1; i < len(line); i++ {
			ends = o.append(ends, line[i-1], line[i])
		}
	}
	return ends
}

// links leaves out those that have an end without a height.
func (o origin) links(links []walkmap.Link) (ends []float32) {
	hasHeight := func(p walkmap.Point) bool { return p == walkmap.XYZ(p.X, p.Y, p.Z) }
	for _, l := range links {
		if hasHeight(l.From) && hasHeight(l.To) {
			ends = o.append(ends, mesh.Vec{X: l.From.X, Y: l.From.Y, Z: l.From.Z})
			ends = o.append(ends, mesh.Vec{X: l.To.X, Y: l.To.Y, Z: l.To.Z})
		}
	}
	return ends
}

func (o origin) leaves(zone *wm.File) (corners []float32) {
	if zone == nil {
		return nil
	}
	vec := func(c [3]float32) mesh.Vec { return mesh.Vec{X: float64(c[0]), Y: float64(c[1]), Z: float64(c[2])} }
	for _, node := range zone.Nodes {
		if node.IsLeaf() {
			corners = o.append(corners, vec(node.Min), vec(node.Max))
		}
	}
	return corners
}

func (p *packer) mesh(world *walkmap.World, head header) (meshScene, error) {
	surface, err := world.Surface()
	if err != nil {
		return meshScene{}, err
	}
	m := world.Mesh()
	low, high := m.Bounds()
	middle := origin{(low.X + high.X) / 2, (low.Y + high.Y) / 2, (low.Z + high.Z) / 2}
	scene := meshScene{
		header: head, Triangles: m.Len(), Baked: surface.Floors() != m && world.Detour() == nil,
		PieceCount: surface.Pieces(), PieceShares: shares(surface), KindNames: []walkmap.DetourCount{},
	}
	if detour := world.Detour(); detour != nil {
		scene.KindNames = detour.Ground
	}
	var floors, walls []float32
	var pieces, kinds []int32
	isGround := make([]bool, m.Len())
	for i, t := range surface.Floors().Triangles() {
		kind := world.DetourGround(i)
		if !surface.Floors().IsFloor(i) || kind >= 0 && scene.KindNames[kind].Flags == 0 {
			continue
		}
		floors, pieces = middle.append(floors, t[:]...), append(pieces, int32(surface.PieceOfTriangle(i)))
		if kind >= 0 {
			kinds = append(kinds, int32(kind))
		}
		// A baked floor may be only a part of its triangle, so it is drawn over the whole level.
		isGround[surface.SourceOf(i)] = !scene.Baked
	}
	for i, t := range m.Triangles() {
		if !isGround[i] {
			walls = middle.append(walls, t[:]...)
		}
	}
	addArray(p, "floors", floors)
	addArray(p, "walls", walls)
	addArray(p, "pieces", pieces)
	addArray(p, "kinds", kinds)
	addArray(p, "links", middle.links(world.Links()))
	addArray(p, "outline", middle.outline(surface))
	addArray(p, "seams", middle.lines(surface.Seams()))
	addArray(p, "quadtree", middle.leaves(world.Zone()))
	return scene, nil
}
