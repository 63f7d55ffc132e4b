// Package inspect looks for faults in a mesh, and compares two. Y is up;
// areas and distances are in the mesh's units and seen from above.
package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/illustrate"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// MaxPlaces is the limit on the places that one finding lists. Its count takes in the rest.
const MaxPlaces = 50

// Options say how a mesh is understood, and what is checked with it.
type Options struct {
	navmesh.Options          // which floors join
	Stored          *wm.File // the zone that the mesh came from, if its planes and tree are to be checked
	Points          []Point  // places that should be on the ground and reach each other
	Illustrate      bool     // gives each finding a [finding.Illustration]
}

type checker struct {
	Options
	mesh     *mesh.Mesh
	floors   *floors.Partition
	indices  []int // by floor: its triangle
	open     []floors.Edge
	surface  *navmesh.Surface
	linked   map[int]bool // the pieces that links join to the largest
	grain    float64
	edge     float64 // the median length of a floor's edge: the only measure of scale that a mesh has
	findings []finding.Finding

	budget *illustrate.Budget
	pieces *pieceShapes
	tree   *boxtree.Tree // of all triangles
}

// Check returns the faults of m, worst first. A mesh too tangled to be stitched is a finding, not an error.
func Check(m *mesh.Mesh, opts Options) ([]finding.Finding, error) {
	surface, err := navmesh.Stitch(m, opts.Options)
	if err != nil && !errors.Is(err, format.ErrOverLimit) {
		return nil, err
	}
	triangles, indices := floors.Distinct(m)
	c := &checker{
		Options: opts, mesh: m, floors: floors.New(triangles), indices: indices, surface: surface,
		grain: floors.Grain(m), edge: medianEdge(triangles, floors.Grain(m)), findings: []finding.Finding{},
		budget: illustrate.New(opts.Illustrate),
	}
	switch {
	case err != nil:
		c.add(finding.Finding{
			Code: "tangled", Rank: finding.Error, Message: "the ground cannot be stitched: " + err.Error(),
		})
	case surface.Pieces() == 0:
		c.add(finding.Finding{
			Code:    "no-ground",
			Rank:    finding.Error,
			Message: "no triangle is ground; if the floors face down or along Z, give --flip or --z-up",
		})
	default:
		c.open = floors.OpenEdges(triangles)
		c.checkPoints()
		c.checkNearMisses()
		c.checkIslands()
		c.checkOverlaps()
		c.checkSeams()
	}
	c.checkTriangles()
	c.checkFlips()
	c.checkSolids()
	if opts.Stored != nil {
		c.checkPlanes()
		c.checkTree()
	}
	return c.sorted(), nil
}

func (c *checker) sorted() []finding.Finding {
	c.budget.Rest(c.findings)
	finding.Sort(c.findings)
	return c.findings
}

// addOne adds a finding about one thing.
func (c *checker) addOne(f finding.Finding, show shapes) {
	c.budget.One(&f, show)
	c.add(f)
}

func (c *checker) add(f ...finding.Finding) { c.findings = append(c.findings, f...) }

func medianEdge(triangles []mesh.Triangle, grain float64) float64 {
	lengths := make([]float64, 0, 3*len(triangles))
	for _, t := range triangles {
		if _, width := floors.Shape(t); width > 20*grain { // slivers say nothing of the scale
			lengths = append(lengths, floors.Distance(t[0], t[1]),
				floors.Distance(t[1], t[2]), floors.Distance(t[2], t[0]))
		}
	}
	slices.Sort(lengths)
	if len(lengths) == 0 {
		return 1000 * grain
	}
	return lengths[len(lengths)/2]
}

// A spot is one instance of a fault.
type spot struct {
	at     mesh.Vec
	weight float64 // how much it matters
	label  string  // tells the reader which it is
	show   shapes
}

// A group is all instances of one fault.
type group []spot

func (g group) total() (sum float64) {
	for _, s := range g {
		sum += s.weight
	}
	return sum
}

// finding returns one finding for the group, or none if it is empty. The heaviest spot comes first, and
// its label ends the message. Spots within radius of a heavier one are not listed.
func (g group) finding(code string, rank finding.Rank, radius float64, message string) []finding.Finding {
	if len(g) == 0 {
		return nil
	}
	slices.SortStableFunc(g, func(a, b spot) int { return cmp.Compare(b.weight, a.weight) })
	var listed []mesh.Vec
	var places [][]float64
	for _, s := range g {
		if len(listed) < MaxPlaces &&
			!slices.ContainsFunc(listed, func(p mesh.Vec) bool { return floors.Distance(p, s.at) <= radius }) {
			listed, places = append(listed, s.at), append(places, position(s.at))
		}
	}
	if g[0].label != "" {
		message += "; here, " + g[0].label
	}
	return []finding.Finding{{
		Code: code, Rank: rank, Message: message, Position: places[0], Also: places[1:], Radius: radius,
		Details: map[string]float64{"count": float64(len(g))},
	}}
}

// report adds a group, whose count of nouns begins the message. Notes list fewer places, or they would bury a picture.
func (c *checker) report(g group, code string, rank finding.Rank, noun, rest string) {
	const notePlaces = 5
	summary := count(len(g), noun) + " " + rest
	for _, f := range g.finding(code, rank, c.edge, summary) {
		c.budget.Add(&f, summary, len(g), func(i int) finding.Instance {
			return finding.Instance{Position: position(g[i].at), Message: g[i].label, Shapes: g[i].show()}
		})
		if rank == finding.Note {
			f.Also = f.Also[:min(len(f.Also), notePlaces-1)]
		}
		c.add(f)
	}
}

// detail adds a figure to the latest finding, if the group made one.
func (c *checker) detail(g group, name string, value float64) {
	if len(g) > 0 {
		c.findings[len(c.findings)-1].Details[name] = value
	}
}

func position(p mesh.Vec) []float64 { return []float64{p.X, p.Y, p.Z} }

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// figure writes a number for people: whole, or to three digits.
func figure(v float64) string {
	if math.Abs(v) >= 100 {
		return strconv.FormatFloat(v, 'f', 0, 64)
	}
	return strconv.FormatFloat(v, 'g', 3, 64)
}
