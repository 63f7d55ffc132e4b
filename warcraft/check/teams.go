package check

import (
	"math"
	"math/bits"
	"slices"
)

const (
	// maxGuessedStarts bounds the ways of dividing the starts that are tried.
	maxGuessedStarts = 16
	// clearSplit is how much further apart allies must be in every other division, for the best one to count.
	clearSplit = 1.15
)

// teams returns the map's own forces. Ladder maps have none, and leave it to the game to seat allies side by side.
// So failing those, it returns the two halves whose members are nearest to each other, if that choice is clear.
func (c *checker) teams(starts []Start) [][]string {
	n := len(starts)
	if c.Teams != nil || !c.melee || n < 4 || n%2 != 0 || n > maxGuessedStarts {
		return c.Teams
	}
	walks, lines := make([][]float64, n), make([][]float64, n)
	for i, from := range starts {
		for j, to := range starts {
			lines[i] = append(lines[i], apart(from.Position, to.Position))
			walks[i] = append(walks[i], lines[i][j])
			if k := slices.IndexFunc(from.Starts, func(d Distance) bool { return d.To == to.Name }); k >= 0 {
				walks[i][j] = from.Starts[k].Length
			}
		}
	}
	if teams := halves(starts, walks); teams != nil {
		return teams
	}
	return halves(starts, lines) // woods between allies can make their walks as long as those to enemies
}

// halves returns the two teams with the least lengths between allies, or nil if others come close.
func halves(starts []Start, lengths [][]float64) [][]string {
	n := len(starts)
	best, least, second := uint(0), math.Inf(1), math.Inf(1)
	for half := uint(0); half < 1<<n; half += 2 { // the first start is in the other half
		if bits.OnesCount(half) != n/2 {
			continue
		}
		if sum := betweenAllies(lengths, half); sum < least {
			best, least, second = half, sum, least
		} else {
			second = min(second, sum)
		}
	}
	if second <= clearSplit*least {
		return nil
	}
	teams := make([][]string, 2)
	for i, start := range starts {
		teams[best>>i&1] = append(teams[best>>i&1], start.Name)
	}
	return teams
}

func betweenAllies(lengths [][]float64, half uint) (sum float64) {
	for i, row := range lengths {
		for j, length := range row {
			if half>>i&1 == half>>j&1 {
				sum += length
			}
		}
	}
	return sum
}

// teamMeans returns the least and the greatest mean of a distance over the members of a team.
func teamMeans(teams [][]string, byStart []Distance) (least, greatest float64) {
	least = math.Inf(1)
	for _, team := range teams {
		var sum, members float64
		for _, d := range byStart {
			if slices.Contains(team, d.To) {
				sum += d.Length
				members++
			}
		}
		if members > 0 {
			least, greatest = min(least, sum/members), max(greatest, sum/members)
		}
	}
	return least, greatest
}
