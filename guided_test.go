package walkmap

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func scatteredBlocks(index IndexOptions) *World {
	random := rand.New(rand.NewPCG(1, 1))
	free := make([]bool, 24*24)
	for i := range free {
		free[i] = random.IntN(7) > 0
	}
	isFree := func(x, y int) bool { return free[y/8*24+x/8] && (x*x*7+y*y*13+x*y)%211 != 1 } // with some posts
	return answer(NewGrid(192, 192, isFree, Options{Index: index}))
}

func TestAPointWhoseIndexIsOverBudgetGetsASmallOne(t *testing.T) {
	roomy, unit := scatteredBlocks(IndexOptions{Mode: IndexOn}), Unit{AnyAngle: true}
	if err := roomy.Prepare(unit); err != nil {
		t.Fatal(err)
	}
	tight := scatteredBlocks(IndexOptions{Mode: IndexOn, Memory: roomy.IndexBytes() / 4})
	if err := tight.Prepare(unit); err != nil || !tight.Prepared(unit) || tight.IndexBytes() == 0 {
		t.Fatalf("%v, with %d bytes of index", err, tight.IndexBytes())
	}
	if notes := strings.Join(tight.Notes(), "\n"); !strings.Contains(notes, "only a small index") {
		t.Errorf("the notes are %q", notes)
	}
	ends := answer(roomy.Random(Draw{Count: 200, Unit: unit, LargestPiece: true})).Points
	for i := 0; i < len(ends); i += 2 {
		q := Query{From: ends[i], To: ends[i+1], Unit: unit}
		if got, want := answer(tight.Path(q)), answer(roomy.Path(q)); math.Abs(got.Length-want.Length) > 1e-4 {
			t.Fatalf("%v to %v: %s with length %v, want %v", q.From, q.To, got.Status, got.Length, want.Length)
		}
	}
}

func TestARadiusKeepsItsStatusAndItsBoundWithTheIndex(t *testing.T) {
	guided, plain := scatteredBlocks(IndexOptions{Mode: IndexOn}), scatteredBlocks(IndexOptions{Mode: IndexOff})
	unit := Unit{Radius: 0.3}
	ends, differ := answer(plain.Random(Draw{Count: 400, Unit: unit, LargestPiece: true})).Points, 0
	for i := 0; i < len(ends); i += 2 {
		q := Query{From: ends[i], To: ends[i+1], Unit: unit}
		got, want := answer(guided.Path(q)), answer(plain.Path(q))
		if got.Status != want.Status || got.Length < want.Length-1e-4 || got.Length > 1.02*want.Length {
			t.Fatalf("%v to %v: %s with length %v, want %v", q.From, q.To, got.Status, got.Length, want.Length)
		}
		if got.Length > want.Length+1e-6 {
			differ++
		}
		q.MaxLength = want.Length + 1e-6
		if limited := answer(guided.Path(q)); limited.Status != OK {
			t.Fatalf("%v to %v: a limit that the shortest route keeps gives %s", q.From, q.To, limited.Status)
		}
	}
	if differ == 0 {
		t.Error("every route was searched for")
	}
}
