package check

import (
	"fmt"
	"math"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

// maxPlaces is the limit on the places that one finding lists.
const maxPlaces = 500

// sorted returns the findings. Those about the map as a whole are put at its origin.
func (c *checker) sorted() []finding.Finding {
	findings := append([]finding.Finding{}, c.findings...)
	for i := range findings {
		if findings[i].Position == nil {
			findings[i].Position = []float64{c.Origin[0], c.Origin[1]}
		}
	}
	finding.Sort(findings)
	return findings
}

// add records a finding about the given places, of which the first is its position.
func (c *checker) add(
	code string, rank finding.Rank, places []warcraft.Point, message string, args ...any,
) *finding.Finding {
	f := finding.Finding{Code: code, Rank: rank, Message: fmt.Sprintf(message, args...), Radius: 8 * warcraft.CellSize}
	for i, p := range places[:min(len(places), maxPlaces)] {
		p = warcraft.Point{math.Round(p[0]), math.Round(p[1])}
		if i == 0 {
			f.Position = p[:]
		} else {
			f.Also = append(f.Also, p[:])
		}
	}
	c.findings = append(c.findings, f)
	return &c.findings[len(c.findings)-1]
}

func at(p warcraft.Point) []warcraft.Point { return []warcraft.Point{p} }

func (c *checker) line(cells []grid.Cell) (points [][]float64) {
	for _, cell := range cells {
		p := c.Centre(cell)
		points = append(points, p[:])
	}
	return points
}

// doubt warns of an object near a passage that was left out for want of a footprint, or returns "".
func (c *checker) doubt(passage grid.Cell) string {
	const near = 10 * warcraft.CellSize
	for i := range c.Objects {
		if o := &c.Objects[i]; o.Footprint == warcraft.Unknown && apart(o.Position, c.Centre(passage)) <= near {
			return fmt.Sprintf(" (the %s here has an unknown footprint, and may close it)", o.Label())
		}
	}
	return ""
}

// meleeRank is the rank of a finding that only matters if players begin on their start locations and gather gold.
func (c *checker) meleeRank(rank finding.Rank) finding.Rank {
	if !c.melee {
		return finding.Note
	}
	return rank
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// names lists the first few of some names.
func names(all []string) string {
	const shown = 6
	if len(all) > shown+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(all[:shown], ", "), len(all)-shown)
	}
	return strings.Join(all, ", ")
}

// A group collects the places that one finding is about.
type group struct {
	names  []string
	places []warcraft.Point
	shapes []shapes
}

func (g *group) add(name string, p warcraft.Point, show shapes) {
	g.names, g.places, g.shapes = append(g.names, name), append(g.places, p), append(g.shapes, show)
}

// report adds a finding for a group that is not empty. The message is followed by the names.
func (c *checker) report(g group, code string, rank finding.Rank, message string, args ...any) {
	if len(g.places) > 0 {
		summary := fmt.Sprintf(message, args...)
		c.illustrate(c.add(code, rank, g.places, "%s: %s", summary, names(g.names)), summary, g)
	}
}

func (c *checker) illustrate(f *finding.Finding, summary string, g group) {
	c.budget.Add(f, summary, len(g.places), func(i int) finding.Instance {
		return finding.Instance{Position: g.places[i][:], Message: g.names[i], Shapes: g.shapes[i]()}
	})
}
