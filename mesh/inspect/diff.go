package inspect

import (
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

// A Comparison says how the ground of one mesh differs from that of another.
type Comparison struct {
	Gained float64 `json:"gained"` // areas, with each storey counted
	Lost   float64 `json:"lost"`
	Moved  float64 `json:"moved"` // the area whose height changed
	// Rise is the largest change of height, negative if the ground sank, and Position is where it is now.
	Rise     float64   `json:"rise"`
	Position []float64 `json:"position,omitempty"`
	Patches  []Patch   `json:"-"`
}

// A Patch is a triangle of changed ground.
type Patch struct {
	mesh.Triangle
	Gained, Lost bool
	Rise         float64 // in its middle, if it was neither
}

// The versions that have a triangle.
const (
	inBefore = 1 << iota
	inAfter
	inBoth = inBefore | inAfter
)

type comparison struct {
	Comparison
	*floors.Partition
	versions            []int // by floor
	step, grain         float64
	gained, lost, moved group
}

// Diff compares the ground of two meshes, by cutting them into cells on which both are flat: nothing is sampled.
//
// Floors within step of each other are one storey, at the height of the highest. Storeys are paired
// from the top down. Where one mesh has more, each of the other's takes the nearest, and the rest are gained or lost.
// What rounding to single precision can do is no difference.
func Diff(before, after *mesh.Mesh, step float64) ([]finding.Finding, *Comparison, error) {
	d := &comparison{grain: max(floors.Grain(before), floors.Grain(after))}
	d.step = step + d.grain
	triangles, walls := d.merge(before, after)
	if slices.ContainsFunc(d.versions, func(v int) bool { return v != inBoth }) {
		d.Partition = floors.New(triangles)
	}
	for i, version := range d.versions {
		if version == inBoth {
			continue
		}
		err := d.Cells(i, d.step, func(cell floors.Polygon, stack []int32) {
			// A cell belongs to the first changed triangle over it.
			if !slices.ContainsFunc(stack, func(k int32) bool { return int(k) < i && d.versions[k] != inBoth }) &&
				!cell.Thinner(d.grain) {
				d.compare(cell, stack)
			}
		})
		if err != nil {
			return nil, nil, err
		}
	}
	return d.findings(walls, 4*medianEdge(triangles, d.grain)), &d.Comparison, nil
}

// merge returns the floors of both meshes, each once, and the other triangles that only one has.
func (d *comparison) merge(before, after *mesh.Mesh) (triangles []mesh.Triangle, walls group) {
	type entry struct {
		mesh.Triangle
		versions int
		floor    bool
	}
	var entries []entry
	known, same := make(map[mesh.Triangle]int, len(before.Triangles())), sameCorners(before)
	for k, m := range [2]*mesh.Mesh{before, after} {
		for i, t := range m.Triangles() {
			if k == 1 {
				t = mesh.Triangle{same(t[0]), same(t[1]), same(t[2])}
			}
			if at, ok := known[floors.Key(t)]; ok {
				entries[at].versions |= 1 << k
			} else {
				known[floors.Key(t)] = len(entries)
				entries = append(entries, entry{t, 1 << k, m.IsFloor(i) && t.FacesUp()})
			}
		}
	}
	for _, e := range entries {
		if e.floor {
			triangles, d.versions = append(triangles, e.Triangle), append(d.versions, e.versions)
		} else if _, width := floors.Shape(e.Triangle); e.versions != inBoth && width > d.grain {
			walls = append(walls, spot{at: floors.Middle(e.Triangle)})
		}
	}
	return triangles, walls
}

// sameCorners returns a function that gives the corner of m which a point is,
// but for one of them being rounded to float32.
func sameCorners(m *mesh.Mesh) func(mesh.Vec) mesh.Vec {
	rounded := func(p mesh.Vec) mesh.Vec { return widen([]float32{float32(p.X), float32(p.Y), float32(p.Z)}) }
	corners, exact := map[mesh.Vec]mesh.Vec{}, map[mesh.Vec]bool{}
	for _, t := range m.Triangles() {
		for _, p := range t {
			corners[rounded(p)], exact[p] = p, true
		}
	}
	return func(p mesh.Vec) mesh.Vec {
		if corner, ok := corners[rounded(p)]; ok && !exact[p] && (corner == rounded(p) || p == rounded(p)) {
			return corner
		}
		return p
	}
}

func (d *comparison) compare(cell floors.Polygon, stack []int32) {
	storeys := func(version int) []int32 {
		own := slices.DeleteFunc(slices.Clone(stack), func(i int32) bool { return d.versions[i]&version == 0 })
		return d.Storeys(nil, own, cell.Centre(), d.step)
	}
	few, many := storeys(inBefore), storeys(inAfter)
	shrunk := len(few) > len(many)
	if shrunk {
		few, many = many, few
	}
	parts := []floors.Polygon{cell}
	for n, i := range few { // which storey is the nearest changes halfway between two
		for k := n + 1; k <= n+len(many)-len(few); k++ {
			parts = floors.Cut(parts, func(p geom.Vec) float64 {
				return d.Height(many[k-1], p) + d.Height(many[k], p) - 2*d.Height(i, p)
			}, d.grain)
		}
	}
	for _, part := range parts {
		at, left := part.Centre(), few
		for k, i := range many {
			apart := func(i int32) float64 { return math.Abs(d.Height(i, at) - d.Height(left[0], at)) }
			switch {
			case len(left) == 0 || len(many)-k > len(left) && apart(many[k+1]) < apart(i):
				d.addUnpaired(part, i, shrunk)
			case shrunk:
				d.addPair(part, i, left[0])
				left = left[1:]
			default:
				d.addPair(part, left[0], i)
				left = left[1:]
			}
		}
	}
}

func (d *comparison) addUnpaired(cell floors.Polygon, floor int32, lost bool) {
	s := spot{at: floors.On(d.Triangles[floor], cell.Centre()), weight: cell.Area()}
	if lost {
		d.Lost, d.lost = d.Lost+s.weight, append(d.lost, s)
	} else {
		d.Gained, d.gained = d.Gained+s.weight, append(d.gained, s)
	}
	d.addPatches(cell, floor, Patch{Gained: !lost, Lost: lost})
}

// addPair looks only at the corners, since the change is linear on the cell.
func (d *comparison) addPair(cell floors.Polygon, was, is int32) {
	rise := func(p geom.Vec) float64 { return d.Height(is, p) - d.Height(was, p) }
	worst := cell[0]
	for _, p := range cell {
		if math.Abs(rise(p)) > math.Abs(rise(worst)) {
			worst = p
		}
	}
	s := spot{at: floors.On(d.Triangles[is], worst), weight: math.Abs(rise(worst))}
	if s.weight <= d.grain {
		return
	}
	if s.weight > math.Abs(d.Rise) {
		d.Rise, d.Position = rise(worst), position(s.at)
	}
	d.Moved, d.moved = d.Moved+cell.Area(), append(d.moved, s)
	d.addPatches(cell, is, Patch{Rise: rise(cell.Centre())})
}

func (d *comparison) addPatches(cell floors.Polygon, floor int32, patch Patch) {
	t := d.Triangles[floor]
	for k := 2; k < len(cell); k++ {
		patch.Triangle = mesh.Triangle{floors.On(t, cell[0]), floors.On(t, cell[k-1]), floors.On(t, cell[k])}
		d.Patches = append(d.Patches, patch)
	}
}

func (d *comparison) findings(walls group, radius float64) []finding.Finding {
	const places = 5 // the picture shows the rest
	all := []finding.Finding{}
	add := func(g group, code string, rank finding.Rank, details map[string]float64, message string) {
		for _, f := range g.finding(code, rank, radius, message) {
			f.Also, f.Details = f.Also[:min(len(f.Also), places-1)], details
			all = append(all, f)
		}
	}
	add(d.lost, "ground-lost", finding.Warning,
		map[string]float64{"area": d.Lost}, "ground of area "+figure(d.Lost)+" was lost")
	add(d.gained, "ground-gained", finding.Warning,
		map[string]float64{"area": d.Gained}, "ground of area "+figure(d.Gained)+" was gained")
	add(d.moved, "height-changed", finding.Warning, map[string]float64{"area": d.Moved, "rise": d.Rise},
		fmt.Sprintf("the height changed over an area of %s, and most here: by %+.6g", figure(d.Moved), d.Rise))
	add(walls, "walls-changed", finding.Note, map[string]float64{"count": float64(len(walls))},
		count(len(walls), "triangle")+" of walls and ceilings came or went")
	return all
}
