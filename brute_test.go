package walkmap_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/container/minheap"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(a, b, tolerance float64) bool { return a == b || math.Abs(a-b) <= tolerance }

func apart(a, b walkmap.Point) float64 {
	ax, ay := a.Ground()
	bx, by := b.Ground()
	return math.Hypot(ax-bx, ay-by)
}

// A board is a small square grid that is searched in the plainest way.
type board struct {
	side   int
	free   []bool
	factor []float64
	links  []walkmap.Link
}

func newBoard(random *rand.Rand, side int, blocked float64) *board {
	b := &board{side: side}
	for range side * side {
		b.free, b.factor = append(b.free, random.Float64() >= blocked), append(b.factor, 1)
	}
	return b
}

func (b *board) isFree(x, y int) bool {
	return x >= 0 && y >= 0 && x < b.side && y < b.side && b.free[y*b.side+x]
}

func (b *board) point(i int) walkmap.Point { return walkmap.XY(float64(i%b.side), float64(i/b.side)) }
func (b *board) index(p walkmap.Point) int { return int(p.Y)*b.side + int(p.X) }

func (b *board) anyCell(random *rand.Rand) walkmap.Point { return b.point(random.IntN(len(b.free))) }

func (b *board) asGrid() []byte {
	text := fmt.Appendf(nil, "type octile\nheight %d\nwidth %[1]d\nmap\n", b.side)
	for i, free := range b.free {
		text = append(text, map[bool]byte{true: '.', false: '@'}[free])
		if (i+1)%b.side == 0 {
			text = append(text, '\n')
		}
	}
	return text
}

// asMesh has a level square for each free cell.
func (b *board) asMesh() []byte {
	var text strings.Builder
	for i, free := range b.free {
		if x, z := i%b.side, i/b.side; free {
			fmt.Fprintf(&text, "v %d 0 %d\nv %[1]d 0 %[4]d\nv %[3]d 0 %[4]d\nv %[3]d 0 %[2]d\nf -4 -3 -2 -1\n",
				x, z, x+1, z+1)
		}
	}
	return []byte(text.String())
}

// costsFrom is Dijkstra's algorithm over every step and link.
func (b *board) costsFrom(start walkmap.Point) []float64 {
	costs := make([]float64, len(b.free))
	for i := range costs {
		costs[i] = math.Inf(1)
	}
	var open minheap.Heap
	offer := func(i int, cost float64) {
		if b.free[i] && cost < costs[i] {
			costs[i] = cost
			open.Push(cost, int32(i))
		}
	}
	for offer(b.index(start), 0); open.Len() > 0; {
		cost, item := open.Pop()
		i, x, y := int(item), int(item)%b.side, int(item)/b.side
		for step := range 9 {
			if dx, dy := step%3-1, step/3-1; b.isFree(x+dx, y+dy) && b.isFree(x+dx, y) && b.isFree(x, y+dy) {
				next := i + dy*b.side + dx
				offer(next, cost+math.Hypot(float64(dx), float64(dy))*(b.factor[i]+b.factor[next])/2)
			}
		}
		for _, l := range b.links {
			if b.index(l.From) == i {
				offer(b.index(l.To), cost+l.Cost)
			}
			if b.index(l.To) == i && l.TwoWay {
				offer(b.index(l.From), cost+l.Cost)
			}
		}
	}
	return costs
}

// clearance is the distance from a point to the nearest blocked cell or the border.
func (b *board) clearance(x, y float64) float64 {
	least := math.Inf(1)
	for row := -1; row <= b.side; row++ {
		for column := -1; column <= b.side; column++ {
			if !b.isFree(column, row) {
				dx, dy := max(float64(column)-x, x-float64(column+1), 0), max(float64(row)-y, y-float64(row+1), 0)
				least = min(least, dx*dx+dy*dy)
			}
		}
	}
	return math.Sqrt(least)
}

// eachKind tests the same ground as a mesh, and as a grid at any angle.
func (b *board) eachKind(t *testing.T, test func(*walkmap.World, walkmap.Unit)) {
	t.Helper()
	test(load(t, b.asMesh()), walkmap.Unit{})
	test(load(t, b.asGrid()), walkmap.Unit{AnyAngle: true})
}

// checkLegs holds a route's length against its points, and its jumps against the world's links.
func checkLegs(t *testing.T, world *walkmap.World, r *walkmap.Route) {
	t.Helper()
	checkJSON(t, r)
	walked, uses := 0.0, r.Links
	for i := 1; i < len(r.Points); i++ {
		from, to := r.Points[i-1], r.Points[i]
		if len(uses) == 0 || uses[0].At != i-1 {
			walked += apart(from, to)
			continue
		}
		l := world.Links()[uses[0].Link]
		if apart(from, l.From)+apart(to, l.To) > 1e-6 && (!l.TwoWay || apart(from, l.To)+apart(to, l.From) > 1e-6) {
			t.Errorf("%v to %v is not the link %+v", from, to, l)
		}
		uses = uses[1:]
	}
	if !near(walked, r.Length, 1e-6) || len(uses) > 0 {
		t.Errorf("the points add up to %v in %s", walked, r.AppendJSON(nil))
	}
}
