package inspect

import (
	"math"
	"math/rand/v2"
	"testing"

	"walkmap.example/walkmap/mesh"
)

func TestDiffOnStackedFloors(t *testing.T) {
	road, bridge := field(0, 0, 0, 4, 4), field(5, 20, 5, 1, 2)
	for name, c := range map[string]struct {
		after                     *mesh.Mesh
		gained, lost, moved, rise float64
	}{
		"reordered":      {after: meshOf(bridge, road, road)},
		"covered twice":  {after: meshOf(bridge, road, field(3, 0, 4, 1, 1))},
		"no bridge":      {after: meshOf(road), lost: 200},
		"no road":        {after: meshOf(bridge), lost: 1600},
		"cellar":         {after: meshOf(road, bridge, field(5, -9, 5, 1, 1)), gained: 100},
		"sunken road":    {after: meshOf(field(0, -2, 0, 4, 4), bridge), moved: 1600, rise: -2},
		"shifted bridge": {after: meshOf(road, field(8, 23, 5, 1, 2)), gained: 60, lost: 60, moved: 140, rise: 3},
	} {
		findings, d, err := Diff(meshOf(road, bridge), c.after, 1)
		if err != nil ||
			math.Abs(d.Gained-c.gained)+math.Abs(d.Lost-c.lost)+
				math.Abs(d.Moved-c.moved)+math.Abs(d.Rise-c.rise) > 1e-9 ||
			(len(findings) == 0) != (c.gained+c.lost+c.moved == 0) {
			t.Errorf("%s: %v, %v", name, findings, err)
		}
	}
}

// The twin samples two soups of crossing triangles.
// With a step above all heights there is one storey: the highest floor.
func TestDiffAgreesWithSampling(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 1))
		soup := func() *mesh.Mesh {
			triangles := make([]mesh.Triangle, 30)
			for i := range triangles {
				x, z := random.IntN(7), random.IntN(7)
				for k := range 3 { // whole numbers make many edges meet and run along the axes
					triangles[i][k] = vec(float64(x+random.IntN(5)), 10*random.Float64(), float64(z+random.IntN(5)))
				}
			}
			return meshOf(triangles)
		}
		before, after := soup(), soup()
		_, d, err := Diff(before, after, 100)
		if err != nil {
			t.Fatal(err)
		}
		const side = 200
		var gained, lost, rise float64
		sample := func(x, z, area float64) {
			was, had := before.Top(x, z)
			switch is, has := after.Top(x, z); {
			case had && has:
				rise = max(rise, math.Abs(is.Height-was.Height))
			case had:
				lost += area
			case has:
				gained += area
			}
		}
		for i := range side * side {
			sample((float64(i%side)+random.Float64())*10/side,
				(float64(i/side)+random.Float64())*10/side, 100.0/side/side)
		}
		for range 5000 {
			sample(d.Position[0]+random.NormFloat64()*1e-4, d.Position[2]+random.NormFloat64()*1e-4, 0)
		}
		short := math.Abs(d.Rise) - rise
		if math.Abs(d.Gained-gained) > 0.2 || math.Abs(d.Lost-lost) > 0.2 || short < -1e-9 || short > 0.01 {
			t.Errorf("seed %d: got +%v -%v and %v, sampled +%v -%v and %v",
				seed, d.Gained, d.Lost, d.Rise, gained, lost, rise)
		}
	}
}
