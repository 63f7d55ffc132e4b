package geom

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func rationalOrient(a, b, c Vec) int {
	diff := func(x, y float64) *big.Rat {
		return new(big.Rat).Sub(new(big.Rat).SetFloat64(x), new(big.Rat).SetFloat64(y))
	}
	left := new(big.Rat).Mul(diff(b.X, a.X), diff(c.Y, a.Y))
	return left.Cmp(new(big.Rat).Mul(diff(b.Y, a.Y), diff(c.X, a.X)))
}

func TestOrientIsExactOnNearlyCollinearPoints(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	seen := map[int]int{}
	for i := range 20000 {
		a := Vec{random.NormFloat64() * 1e4, random.NormFloat64()}
		b := Vec{random.NormFloat64(), random.NormFloat64() * 1e4}
		c := a.Lerp(b, random.Float64())
		if i%4 == 0 {
			a, b = Vec{math.Round(a.X), math.Round(a.Y)}, Vec{math.Round(b.X), math.Round(b.Y)}
			c = a.Lerp(b, 0.25)
		}
		want := rationalOrient(a, b, c)
		seen[want]++
		if Orient(a, b, c) != want || Orient(b, c, a) != want || Orient(b, a, c) != -want {
			t.Fatalf("Orient(%v, %v, %v) = %d, want %d in every order", a, b, c, Orient(a, b, c), want)
		}
	}
	if len(seen) != 3 {
		t.Errorf("the cases cover only %v", seen)
	}
}
