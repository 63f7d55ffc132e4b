package inspect

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/spawn"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/text/lfs"
	"walkmap.example/walkmap/internal/text/table"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// listedPoints is how many points with one fault get a finding each. Beyond that they share one.
const listedPoints = 10

// A Point is a place where something should be able to stand.
type Point struct {
	Name     string // for messages
	Zone     string // from a table's zone column, for the caller to pick by
	Position mesh.Vec
	NoHeight bool    // the point means the highest floor, whatever its Y
	Radius   float64 // ground anywhere within this will do
	// FirstFloor is for a spawn whose height the server looks up: it means
	// the floor there that comes first in the mesh, whatever its Y.
	FirstFloor bool
}

var spawnFormats = map[string]func([]byte) ([]spawn.Spawn, error){
	".wregion": spawn.DecodeRegions, ".npc": spawn.DecodeSpots, ".mob": spawn.DecodeSpots,
}

// isSpawnFile reports whether a name ends in .WREGION, .NPC or .MOB, in any case. These files have no signature.
func isSpawnFile(name string) bool { return spawnFormats[strings.ToLower(filepath.Ext(name))] != nil }

// DecodePoints reads the content of the named file: a spawn file, or else a table.
// A .WREGION with BOSS in its name holds bosses. The notes say what was passed over in a table.
func DecodePoints(name string, data []byte) (points []Point, notes []string, err error) {
	if err := lfs.Check(data); err != nil {
		return nil, nil, err
	}
	name = filepath.Base(name)
	if !isSpawnFile(name) {
		if points, notes, err = decodeTable(name, data); err != nil && isSpawnContent(data) {
			err = format.Unsupported("", "not a table; a spawn file is known by its extension: .WREGION, .NPC or .MOB")
		}
		return points, notes, err
	}
	spawns, err := spawnFormats[strings.ToLower(filepath.Ext(name))](data)
	isRegions := strings.EqualFold(filepath.Ext(name), ".wregion")
	isBosses := isRegions && strings.Contains(strings.ToUpper(name), "BOSS")
	for i, s := range spawns {
		at := mesh.Vec{X: s.Position[0], Y: s.Position[1], Z: s.Position[2]}
		p := Point{Name: fmt.Sprintf("%s record %d (type %d)", name, i+1, s.Type), Position: at}
		// The server puts a boss exactly at the centre. Other monsters get a spot in the circle, and the height there.
		if isRegions && !isBosses {
			p.Radius, p.FirstFloor = s.Radius, true
		}
		points = append(points, p)
	}
	return points, nil, err
}

func isSpawnContent(data []byte) bool {
	for _, decode := range spawnFormats {
		if _, err := decode(data); err == nil {
			return true
		}
	}
	return false
}

func decodeTable(name string, data []byte) (points []Point, notes []string, err error) {
	schema := table.Points
	schema.Texts = []string{"id", "zone"}
	rows := table.NewReader(bytes.NewReader(data), schema)
	rows.Note = func(text string) { notes = append(notes, text) }
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return points, notes, nil
		} else if err != nil {
			return nil, nil, err
		}
		n := row.Numbers
		p := Point{Name: fmt.Sprint(name, " line ", row.Line), Position: mesh.Vec{X: n[0], Z: n[len(n)-1]}, NoHeight: len(n) == 2}
		if !p.NoHeight {
			p.Position.Y = n[1]
		}
		if err := model.CheckPosition([3]float64(position(p.Position)), "line", row.Line); err != nil {
			return nil, nil, err
		}
		if len(row.Texts) == 2 {
			p.Name, p.Zone = cmp.Or(row.Texts[0], p.Name), row.Texts[1]
		}
		points = append(points, p)
	}
}

// probeFor returns the position from which to look for the nearest ground.
func (c *checker) probeFor(p Point) mesh.Vec {
	probe := p.Position
	if p.NoHeight {
		probe.Y = mesh.MaxCoordinate
	}
	if p.FirstFloor {
		if stack := c.mesh.AppendFloors(nil, probe.X, probe.Z); len(stack) > 0 {
			probe.Y = slices.MinFunc(stack, func(a, b mesh.Floor) int { return a.Triangle - b.Triangle }).Height
		}
	}
	return probe
}

func (c *checker) checkPoints() {
	var off, partly, floating, buried group
	byPiece := make([]group, c.surface.Pieces())
	for _, p := range c.Points {
		probe := c.probeFor(p)
		place, ok := c.surface.Closest(probe) // however far above or below, since the game looks the height up
		if !ok {
			place, ok = c.surface.Nearest(probe, navmesh.AnyPiece)
		}
		if !ok {
			off = append(off, spot{label: p.Name + " is not a finite point", show: func() []finding.Shape { return nil }})
			continue
		}
		if p.NoHeight {
			p.Position.Y = place.Y
		}
		away, above := floors.Plan(place.Vec).Distance(floors.Plan(probe)), p.Position.Y-place.Y
		here := func(weight float64, text string, args ...any) spot {
			label := p.Name + " " + fmt.Sprintf(text, args...)
			return spot{p.Position, weight, label, c.showSegment("to the nearest ground", p.Position, place.Vec)}
		}
		switch slack := max(c.Step, c.edge/50); {
		case away > p.Radius+c.grain:
			off = append(off, here(away, "is %s from the nearest ground", figure(away)))
			continue
		case away > c.grain:
			partly = append(partly,
				here(away, "has its centre %s from the ground, within its radius of %s", figure(away), figure(p.Radius)))
		case p.FirstFloor || p.Radius > 0: // its height is looked up
		case above > slack:
			floating = append(floating, here(above, "is %s above the ground", figure(above)))
		case above < -slack:
			buried = append(buried, here(-above, "is %s below the ground", figure(-above)))
		}
		piece := c.surface.Piece(place)
		if c.linked[piece] {
			piece = 0
		}
		byPiece[piece] = append(byPiece[piece], spot{at: p.Position, label: p.Name, show: c.showPiece(piece)})
	}
	c.reportPoints(off, "point-off-ground", finding.Error, "off the ground")
	c.reportPoints(floating, "point-floating", finding.Warning, "above the ground")
	c.reportPoints(buried, "point-buried", finding.Warning, "below the ground")
	slices.SortStableFunc(byPiece, func(a, b group) int { return cmp.Compare(len(b), len(a)) })
	for _, g := range byPiece[1:] {
		c.report(g, "point-cut-off", finding.Warning, "point", "on a piece with no way to the one that holds "+count(len(byPiece[0]), "point"))
	}
	c.report(partly, "point-partly-off", finding.Note, "spawn circle", "centred off the ground")
}

func (c *checker) reportPoints(g group, code string, rank finding.Rank, where string) {
	slices.SortStableFunc(g, func(a, b spot) int { return cmp.Compare(b.weight, a.weight) })
	listed := min(len(g), listedPoints)
	for _, s := range g[:listed] {
		c.addOne(finding.Finding{
			Code: code, Rank: rank, Message: s.label, Position: position(s.at),
			Details: map[string]float64{"count": 1, "distance": s.weight},
		}, s.show)
	}
	c.report(g[listed:], code, rank, "more point", where)
}
