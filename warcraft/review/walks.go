package review

import (
	"context"
	"math"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/parallel"
	"walkmap.example/walkmap/warcraft"
)

// measureWalks fills in the bases, and the walks to camps and sites. It takes one
// field for each start and each exit of a Way Gate, and joins those at the gates' entrances.
func (r *reviewer) measureWalks() error {
	var sources, targets [][]grid.Cell
	var walks []*[]Walk
	for _, link := range r.links {
		sources, targets = append(sources, []grid.Cell{link.To}), append(targets, []grid.Cell{link.From})
	}
	for _, start := range r.Starts {
		sources = append(sources, r.Stands(r.ground, r.result.Size, start))
	}
	for i := range r.result.Camps {
		targets, walks = append(targets, r.result.Camps[i].cells), append(walks, &r.result.Camps[i].Walks)
	}
	for i := range r.result.Sites {
		targets, walks = append(targets, r.result.Sites[i].cells), append(walks, &r.result.Sites[i].Walks)
	}
	gates, lengths, woods := len(r.links), make([][]arrival, len(sources)), r.newWoods()
	r.result.Bases = make([]Base, len(r.Starts))
	err := parallel.Each(context.Background(), len(sources), func(i int) error {
		field, _ := r.ground.Field(sources[i], grid.Options{}) // without a free source it covers nothing
		for _, cells := range targets {
			lengths[i] = append(lengths[i], nearest(field, cells))
		}
		if i >= gates {
			r.result.Bases[i-gates] = r.base(r.Starts[i-gates], field, woods)
		}
		return nil
	})
	if err != nil {
		return err
	}
	takeGates(lengths, gates)
	for j, list := range walks {
		*list = []Walk{}
		for i, start := range r.Starts {
			if a := lengths[gates+i][gates+j]; !math.IsInf(a.length, 1) {
				*list = append(*list, r.walk(start.Name, a))
			}
		}
	}
	return nil
}

// takeGates is the algorithm of Floyd and Warshall. Row and column g, below gates, are the exit and entrance of one.
func takeGates(lengths [][]arrival, gates int) {
	for g := range gates {
		for _, row := range lengths {
			for j := range row {
				if through := row[g].length + lengths[g][j].length; through < row[j].length {
					row[j] = arrival{through, lengths[g][j].end}
				}
			}
		}
	}
}

// lengthTo returns that of the walk to a cell in world units, or infinity.
func lengthTo(field *grid.Field, c grid.Cell) float64 {
	if d, reached := field.Distance(c); reached {
		return d * warcraft.CellSize
	}
	return math.Inf(1)
}

// An arrival is the end of a walk. Its length is infinite if there is none.
type arrival struct {
	length float64
	end    grid.Cell
}

func nearest(field *grid.Field, cells []grid.Cell) arrival {
	best := arrival{length: math.Inf(1)}
	for _, c := range cells {
		if length := lengthTo(field, c); length < best.length {
			best = arrival{length, c}
		}
	}
	return best
}

func (r *reviewer) walk(from string, a arrival) Walk {
	return Walk{from, math.Round(a.length), math.Round(10*a.length/r.result.Speed) / 10, r.Centre(a.end)}
}
