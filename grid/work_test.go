package grid

import (
	"math"
	"testing"
)

// These shortcuts change no answer, so each test looks at the work that is spared.

func TestAChangeSharesWhatItDoesNotTouch(t *testing.T) {
	before := openWorld(512, 512).grid()
	after := before.With(Change{Rect: Cell{200, 200}.Rect()})
	var newBands, newPages int
	for i, b := range after.pieces.bands {
		if b.band != before.pieces.bands[i].band {
			newBands++
		}
	}
	for i, p := range after.stops.bits {
		if p != before.stops.bits[i] {
			newPages++
		}
	}
	if pages := len(after.stops.bits); newBands != 1 || newPages == 0 || newPages > pages/10 {
		t.Errorf("one cell took %d new bands, and %d new pages of %d", newBands, newPages, pages)
	}
}

func TestASearchWithCostsHeadsForItsGoal(t *testing.T) {
	weighed := map[Cell]bool{}
	cost := func(c Cell) float64 {
		weighed[c] = true
		return 1
	}
	found := openWorld(200, 200).grid().Search(nil, Cell{50, 100},
		[]Cell{{150, 100}}, Options{Cost: cost, LeastCost: 1})
	if found.Length != 100 || len(weighed) > 500 {
		t.Errorf("a straight route of length %v looked at %d cells", found.Length, len(weighed))
	}
}

func TestAFloodWithoutCostsNeedsNoHeap(t *testing.T) {
	const cells = 20 * 20
	g := openWorld(20, 20).grid()
	f := flood{free: g.free, limit: math.Inf(1), costs: make([]float64, cells), states: make([]state, cells)}
	f.offer(Cell{}, 0, isGoal)
	if !f.advance(math.MaxInt) || f.states[cells-1]&settled == 0 || f.frontier.heap != nil {
		t.Errorf("the far corner is %b, and the heap had room for %d", f.states[cells-1], cap(f.frontier.heap))
	}
}
