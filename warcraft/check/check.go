// Package check finds pathing faults in a Warcraft III map, and compares two maps.
// Positions and lengths are in world units; unit sizes are in cells.
package check

import (
	"cmp"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/illustrate"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

// MaxSize is the limit on a unit's size.
const MaxSize = walk.MaxSize

// Options say what to check. The zero value suits maps with stock units.
type Options struct {
	// Size is that of the smallest unit that matters. 0 means 2, a worker.
	Size int
	// LargeSize is that of the largest. 0 means 4, a siege unit, or Size if that is more.
	LargeSize int
	Rules     []Rule
	// Illustrate has [Map] give each finding a [finding.Illustration].
	Illustrate bool
}

func (o Options) withDefaults() (Options, error) {
	o.Size = cmp.Or(o.Size, 2)
	o.LargeSize = cmp.Or(o.LargeSize, max(o.Size, 4))
	if o.Size < 1 || o.LargeSize < o.Size || o.LargeSize > MaxSize {
		return o, limit.OutOfRange(max(o.Size, o.LargeSize), MaxSize,
			"size and large size must be from 1 to %d and in that order, not %d and %d",
			MaxSize, o.Size, o.LargeSize)
	}
	return o, nil
}

// A Survey holds the measurements of a check.
type Survey struct {
	Starts  []Start  `json:"starts"`
	Spreads []Spread `json:"spreads"`
	// Symmetry is how the map repeats itself, such as "a half turn", if it nearly does.
	Symmetry string `json:"symmetry,omitempty"`
	// Teams holds the starts of each of the map's forces, or else of the two sides that its starts clearly fall into.
	Teams [][]string `json:"teams,omitempty"`
}

// Map checks a map. The findings are ordered by rank, and then by how much they matter.
func Map(m *warcraft.Map, options Options) ([]finding.Finding, *Survey, error) {
	c, err := newChecker(m, options)
	if err != nil {
		return nil, nil, err
	}
	c.budget = illustrate.New(c.Illustrate)
	survey := &Survey{Starts: c.distances()}
	survey.Teams = c.teams(survey.Starts)
	c.rules()
	c.starts()
	c.mines()
	c.halls()
	survey.Spreads = spreads(survey.Starts)
	c.fairness(survey)
	c.gaps()
	c.units()
	survey.Symmetry = c.symmetry()
	c.wayGates()
	for _, problem := range m.Problems() {
		c.objectsLike(&problem)
		c.findings = append(c.findings, problem)
	}
	c.pockets()
	c.budget.Rest(c.findings)
	return c.sorted(), survey, nil
}

type checker struct {
	*warcraft.Map
	Options
	grounds  map[int]*ground // by unit size
	melee    bool
	felled   *warcraft.Map
	findings []finding.Finding
	budget   *illustrate.Budget
	pieces   map[*grid.Grid]*pieceShapes
}

func newChecker(m *warcraft.Map, options Options) (*checker, error) {
	options, err := options.withDefaults()
	return &checker{
		Map: m, Options: options, melee: m.Melee(), grounds: map[int]*ground{},
		pieces: map[*grid.Grid]*pieceShapes{},
	}, err
}
