package walkmap

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestARadiusWhoseIndexIsOverBudgetUsesThatOfAPoint(t *testing.T) {
	open := func(index IndexOptions) *World {
		random := rand.New(rand.NewPCG(1, 1))
		free := make([]bool, 24*24)
		for i := range free {
			free[i] = random.IntN(7) > 0
		}
		return answer(NewGrid(192, 192, func(x, y int) bool { return free[y/8*24+x/8] }, Options{Index: index}))
	}
	roomy, unit := open(IndexOptions{Mode: IndexOn}), Unit{Radius: 0.3}
	if err := roomy.Prepare(Unit{AnyAngle: true}); err != nil {
		t.Fatal(err)
	}
	tight, plain := open(IndexOptions{Mode: IndexOn, Memory: roomy.IndexBytes() * 3 / 2}), open(IndexOptions{Mode: IndexOff})
	if err := tight.Prepare(unit); err != nil || !tight.Prepared(unit) || tight.IndexBytes() != roomy.IndexBytes() {
		t.Fatalf("%v, with %d bytes of index; want %d", err, tight.IndexBytes(), roomy.IndexBytes())
	}
	if notes := strings.Join(tight.Notes(), "\n"); !strings.Contains(notes, "no index of their own") {
		t.Errorf("the notes are %q", notes)
	}
	ends, differ := answer(plain.Random(Draw{Count: 400, Unit: unit, LargestPiece: true})).Points, 0
	for i := 0; i < len(ends); i += 2 {
		q := Query{From: ends[i], To: ends[i+1], Unit: unit}
		got, want := answer(tight.Path(q)), answer(plain.Path(q))
		if got.Status != want.Status || got.Length < want.Length-1e-4 || got.Length > 1.02*want.Length {
			t.Fatalf("%v to %v: %s with length %v, want %v", q.From, q.To, got.Status, got.Length, want.Length)
		}
		if got.Length > want.Length+1e-6 {
			differ++
		}
		q.MaxLength = want.Length + 1e-6
		if limited := answer(tight.Path(q)); limited.Status != OK {
			t.Fatalf("%v to %v: a limit that the shortest route keeps gives %s", q.From, q.To, limited.Status)
		}
	}
	if differ == 0 {
		t.Error("every route was searched for")
	}
}
