// Package wm reads, writes and builds TwelveSky world meshes (.WM): a list of
// triangles and a quadtree over them. Y is up and the axes are left-handed.
package wm

import (
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom/triple"
)

// Limits of [Decode] and [Encode], beside those of package model.
const (
	MaxPayload = 512 << 20 // bytes once inflated; large zones have 13 MB
	MaxDepth   = 24        // levels below the root of the tree; zones have up to 8
	MaxNodes   = 2_000_000
	MaxListed  = 32 << 20 // entries in the lists of all nodes
)

// Sizes in bytes.
const (
	headerSize   = 8
	vertexSize   = 40
	triangleSize = 4 + 3*vertexSize + 32
	nodeSize     = 48 // without its list
)

// NoChild stands in [Node.Children] where there is none.
const NoChild = -1

// A File holds every field of a .WM file.
type File struct {
	Triangles []Triangle
	Leaves    int32  // the stored number of leaves, empty ones included
	Nodes     []Node // the quadtree, root first
}

// A Triangle is one face of the world.
type Triangle struct {
	Texture  int32
	Vertices [3]Vertex
	Plane    [4]float32 // a, b, c, d of ax + by + cz = d; a floor has b > 0
	Sphere   [4]float32 // centre and radius; in shipped zones it can be too small
}

// A Vertex is a corner of one triangle. Triangles share none.
type Vertex struct {
	Position, Normal [3]float32
	UV, UV2          [2]float32
}

// A Node is a box of the quadtree.
type Node struct {
	Min, Max  [3]float32
	Count     int32    // triangles that touch the box, set in inner nodes too
	HasList   int32    // not 0 if Triangles is stored; it then has Count entries
	Triangles []int32  // indices into File.Triangles
	Children  [4]int32 // indices into File.Nodes
}

// IsLeaf reports whether the game stops descending at n.
func (n *Node) IsLeaf() bool { return n.Children[0] == NoChild }

// Model returns the triangles of f in their order, without planes, spheres and tree.
func (f *File) Model() *model.Model {
	m := &model.Model{Triangles: make([]model.Triangle, len(f.Triangles))}
	for i := range f.Triangles {
		from, to := &f.Triangles[i], &m.Triangles[i]
		to.Texture = from.Texture
		for k, v := range from.Vertices {
			to.Vertices[k] = model.Vertex{Position: triple.Widen(v.Position), Normal: v.Normal, UV: v.UV, UV2: v.UV2}
		}
	}
	return m
}
