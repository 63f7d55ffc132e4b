// Package mesh answers questions about triangles in space: which ground lies
// at a point, and how high it is. Y is up. It knows no file format.
package mesh

// A Vec is a point or a direction in space. Y is up.
type Vec struct{ X, Y, Z float64 }

// A Triangle is three corners. It faces the way of (t[1]-t[0]) x (t[2]-t[0]).
type Triangle [3]Vec
