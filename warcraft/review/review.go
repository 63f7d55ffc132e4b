// Package review measures what reviewers ask of a Warcraft III melee map: its creep camps, the walks
// from each start, the bases, and where players are treated unequally. Lengths are in world units.
package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/graph/linkroute"
	"walkmap.example/walkmap/internal/parallel"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/check"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

// Limits of a map that is reviewed.
const (
	MaxCreeps   = 5000
	MaxSites    = 1000 // mines and shops
	MaxWayGates = 64   // that lead somewhere
)

// Options say who walks. The zero value is a Footman.
type Options struct {
	Size  int     // in cells; 0 means 2
	Speed float64 // in world units a second; 0 means 270
}

// A Review is all that is measured on a map.
type Review struct {
	Name  string  `json:"name"`
	Size  int     `json:"size"`
	Speed float64 `json:"speed"`
	// Survey has the walks between starts, the teams and the symmetry.
	*check.Survey
	Bases []Base `json:"bases"`
	Camps []Camp `json:"camps"` // the weakest first
	Sites []Site `json:"sites"` // mines, then shops
	// Routes lead from each start to each later one that is no ally.
	Routes []Route `json:"routes"`
	// Measures compare the starts, with the unequal ones first.
	Measures []Measure `json:"measures"`
	// Findings are those of [check.Map].
	Findings []finding.Finding `json:"findings"`
}

// A Walk is the shortest way from a start, Way Gates included.
type Walk struct {
	From    string  `json:"from"`
	Length  float64 `json:"length"`
	Seconds float64 `json:"seconds"`
	// End is where it ends, so that a route from the start to there shows it.
	End warcraft.Point `json:"end"`
}

// A Site is a mine, a tavern, a fountain or a shop.
type Site struct {
	Name     string         `json:"name"` // such as "mine:3", or "shop:2" for all others
	Type     string         `json:"type"`
	TypeName string         `json:"type_name"`
	Position warcraft.Point `json:"position"`
	Gold     int            `json:"gold,omitempty"`
	Guard    string         `json:"guard,omitempty"` // the camp that stands by it
	Walks    []Walk         `json:"walks"`           // to its edge, from each start that has a way

	cells []grid.Cell
}

type reviewer struct {
	*warcraft.Map
	result *Review
	ground *grid.Grid
	links  []linkroute.Link
}

// Map reviews a map.
func Map(m *warcraft.Map, options Options) (*Review, error) {
	size, _, err := walk.Unit(options.Size, "")
	switch {
	case err != nil:
		return nil, err
	case !(options.Speed == 0 || options.Speed >= 1e-3 && options.Speed <= 1e9):
		return nil, fmt.Errorf("speed must be finite and above 0, not %v", options.Speed)
	case len(m.Starts) == 0:
		return nil, errors.New("a review needs a whole map with start locations, and this has none")
	}
	r := &reviewer{Map: m, result: &Review{Name: m.Name, Size: size, Speed: cmp.Or(options.Speed, 270)}}
	r.ground = walk.Grid(m.Pathing, wpm.Flags.Walkable, size)
	r.links = walk.Links(m, r.ground)
	if err := r.checkLimits(); err != nil {
		return nil, err
	}
	r.result.Camps = r.camps()
	r.result.Sites = r.sites()
	jobs := []func() error{r.measureWalks, func() (err error) {
		r.result.Findings, r.result.Survey, err = check.Map(m, check.Options{Size: size})
		return err
	}}
	if err := parallel.Each(context.Background(), len(jobs), func(i int) error { return jobs[i]() }); err != nil {
		return nil, err
	}
	r.result.Routes = r.routes()
	r.result.Measures = r.measures()
	if !m.Melee() {
		r.result.Findings = append(r.result.Findings, finding.Finding{Code: "not-melee", Rank: finding.Note,
			Position: slices.Clone(m.Origin[:]), Message: "this is no melee map, so play need not begin on its starts"})
	}
	return r.result, nil
}

func (r *reviewer) checkLimits() error {
	creeps, sites := 0, len(r.Mines)
	for i := range r.Objects {
		if o := &r.Objects[i]; o.Creep != nil {
			creeps++
		} else if o.IsShop() {
			sites++
		}
	}
	if creeps > MaxCreeps || sites > MaxSites || len(r.links) > MaxWayGates {
		return format.OverLimit("",
			"a review takes up to %d creeps, %d mines and shops and %d Way Gates, not %d, %d and %d",
			MaxCreeps, MaxSites, MaxWayGates, creeps, sites, len(r.links))
	}
	return nil
}

func apart(a, b warcraft.Point) float64 { return math.Hypot(a[0]-b[0], a[1]-b[1]) }

// guardRange is how near to a site one of a camp's creeps must stand to guard it.
const guardRange = 700

func (r *reviewer) sites() []Site {
	sites, shops := []Site{}, []Site{}
	for i := range r.Objects {
		o := &r.Objects[i]
		if o.Kind != warcraft.Mine && !o.IsShop() {
			continue
		}
		site := Site{Type: o.Type, TypeName: cmp.Or(o.Name, o.Label()), Position: o.Position}
		site.Guard = r.guardOf(o.Position)
		if o.Kind == warcraft.Mine { // the mines are in the order of the objects
			mine := r.Mines[len(sites)]
			site.Name, site.Gold, site.cells = mine.Name, mine.Gold, r.Stands(r.ground, r.result.Size, mine)
			sites = append(sites, site)
		} else {
			site.Name, site.cells = fmt.Sprint("shop:", len(shops)+1), r.cellsAround(o)
			shops = append(shops, site)
		}
	}
	return append(sites, shops...)
}

func (r *reviewer) guardOf(p warcraft.Point) (name string) {
	least := float64(guardRange)
	for _, camp := range r.result.Camps {
		for _, creep := range camp.creeps {
			if d := apart(creep.Position, p); d <= least {
				name, least = camp.Name, d
			}
		}
	}
	return name
}

// cellsAround returns the free cells on an object's footprint or right beside it.
func (r *reviewer) cellsAround(o *warcraft.Object) (cells []grid.Cell) {
	middle, reach := r.Cell(o.Position), max(o.Area.Dx(), o.Area.Dy(), 2)/2+r.result.Size/2
	for y := middle.Y - reach; y <= middle.Y+reach; y++ {
		for x := middle.X - reach; x <= middle.X+reach; x++ {
			if c := (grid.Cell{X: x, Y: y}); r.ground.Free(c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}
