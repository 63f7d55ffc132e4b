package carve

import (
	"cmp"
	"slices"

	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// Before a fork, a unit needs room on only one of the branches. If every wall beyond the fork took ground
// away before it, a pebble that a larger step joins to a floor would be a hole in that floor.

// A branchPath lists the forks on a short way, a byte for each with the nearest lowest: the number of
// branches times 16, plus which of them the way takes, counted from the top. It is 0 without forks.
type branchPath uint64

// extend puts edge e before a path, if the edge is one of several branches.
func extend(m *polymesh.Mesh, path branchPath, e int32) branchPath {
	if !m.Edge(e).IsFork() {
		return path
	}
	siblings := m.Siblings(e)
	if len(siblings) == 1 || len(siblings) > 15 {
		return path
	}
	// They meet at the fork, so it is a little way in that their heights differ.
	heightOf := func(e int32) float64 {
		a, b := m.Ends(e)
		polygon, inward := polymesh.PolygonOf(e), planar.Unit(b.Sub(a)).Left().Scale(rounding)
		return m.HeightAt(polygon, m.NearestIn(polygon, a.Lerp(b, 0.5).Add(inward)))
	}
	path, height := path<<8|branchPath(len(siblings))<<4, heightOf(e)
	for _, other := range siblings {
		if other != e && cmp.Or(cmp.Compare(heightOf(other), height), cmp.Compare(other, e)) > 0 {
			path++
		}
	}
	return path
}

// blockAllBranches reports whether walls at the ends of some paths leave no branch free.
func blockAllBranches(paths []branchPath) bool {
	if slices.Contains(paths, 0) {
		return true
	}
	for i, path := range paths {
		isFirst := !slices.ContainsFunc(paths[:i], func(other branchPath) bool { return other&0xF0 == path&0xF0 })
		if isFirst && blockFork(paths, path&0xF0) {
			return true
		}
	}
	return false
}

// blockFork is blockAllBranches for the paths that begin with one kind of fork.
func blockFork(paths []branchPath, fork branchPath) bool {
	for branch := range fork >> 4 {
		var onward []branchPath
		for _, path := range paths {
			if path&0xFF == fork|branch {
				onward = append(onward, path>>8)
			}
		}
		if !blockAllBranches(onward) {
			return false
		}
	}
	return true
}
