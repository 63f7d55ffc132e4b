package floors

import (
	"cmp"
	"slices"

	"walkmap.example/walkmap/internal/container/distinct"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
)

// An Edge runs from corner Side of a triangle to its next corner.
type Edge struct {
	From, To       mesh.Vec
	Triangle, Side int
}

// OpenEdges returns the edges that no triangle has in the other direction.
func OpenEdges(triangles []mesh.Triangle) (open []Edge) {
	var vertices distinct.List[mesh.Vec]
	ids, edges := make([][3]int32, len(triangles)), make(map[[2]int32]bool, 3*len(triangles))
	for i, t := range triangles {
		ids[i] = [3]int32{vertices.Index(t[0]), vertices.Index(t[1]), vertices.Index(t[2])}
		for k := range 3 {
			edges[[2]int32{ids[i][k], ids[i][(k+1)%3]}] = true
		}
	}
	for i, t := range triangles {
		for k := range 3 {
			if !edges[[2]int32{ids[i][(k+1)%3], ids[i][k]}] {
				open = append(open, Edge{t[k], t[(k+1)%3], i, k})
			}
		}
	}
	return open
}

// Sheets groups triangles that hang together by identical edges. Each group begins with its lowest index.
func Sheets(triangles []mesh.Triangle) (sheets [][]int) {
	owners, seen := make(map[[2]mesh.Vec]int, 3*len(triangles)), make([]bool, len(triangles))
	for i, t := range triangles {
		for k := range t {
			owners[[2]mesh.Vec{t[k], t[(k+1)%3]}] = i
		}
	}
	for first := range triangles {
		if seen[first] {
			continue
		}
		sheet := []int{first}
		seen[first] = true
		for n := 0; n < len(sheet); n++ {
			t := triangles[sheet[n]]
			for k := range t {
				if other, ok := owners[[2]mesh.Vec{t[(k+1)%3], t[k]}]; ok && !seen[other] {
					sheet, seen[other] = append(sheet, other), true
				}
			}
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}

// Junctions returns, for each open edge, the ends of others that lie on it within a tolerance, in their order along it.
func Junctions(open []Edge, tolerance float64) [][]mesh.Vec {
	var ends distinct.List[mesh.Vec]
	for _, e := range open {
		ends.Index(e.From)
		ends.Index(e.To)
	}
	tree, junctions := pointTree(ends.Values), make([][]mesh.Vec, len(open))
	var near []int32
	for i, e := range open {
		a, b := Plan(e.From), Plan(e.To)
		share := func(p mesh.Vec) float64 { return geom.Along(a, b, Plan(p)) }
		near = tree.OnSegment(near[:0], a, b, tolerance)
		for _, k := range near {
			p := ends.Values[k]
			if min(a.Distance(Plan(p)), b.Distance(Plan(p))) > tolerance &&
				Distance(p, Lerp(e.From, e.To, share(p))) <= tolerance {
				junctions[i] = append(junctions[i], p)
			}
		}
		slices.SortStableFunc(junctions[i], func(p, q mesh.Vec) int { return cmp.Compare(share(p), share(q)) })
	}
	return junctions
}

func pointTree(points []mesh.Vec) *boxtree.Tree {
	boxes := make([]boxtree.Box, len(points))
	for i, p := range points {
		boxes[i] = boxtree.Around(Plan(p))
	}
	return boxtree.New(boxes)
}
