package warcraft

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"walkmap.example/walkmap/finding"
)

// Problems returns what is doubtful about the map as loaded: damaged or disagreeing
// files, and objects whose footprint is unknown or only approximate.
func (m *Map) Problems() []finding.Finding {
	problems := append(append([]finding.Finding{}, m.problems...), m.footprintProblems()...)
	finding.Sort(problems)
	return problems
}

func (m *Map) problem(code string, rank finding.Rank, subject, message string, args ...any) {
	m.problems = append(m.problems, finding.Finding{
		Code:    code,
		Rank:    rank,
		Subject: subject,
		Message: fmt.Sprintf(message, args...),
	})
}

func (m *Map) footprintProblems() (problems []finding.Finding) {
	for _, doubt := range []struct {
		accuracy Accuracy
		rank     finding.Rank
		message  string
	}{
		{Unknown, finding.Warning, "left out, as their footprint is unknown: "},
		{Approximate, finding.Note, "stamped with an approximate footprint: "},
	} {
		f := finding.Finding{Code: "footprint-" + string(doubt.accuracy), Rank: doubt.rank, Radius: 4 * CellSize}
		counts := map[string]int{}
		for i := range m.Objects {
			if o := &m.Objects[i]; o.Footprint == doubt.accuracy {
				// The first of each type stands for the rest.
				counts[o.Label()]++
				if counts[o.Label()] == 1 {
					f.Also = append(f.Also, []float64{math.Round(o.Position[0]), math.Round(o.Position[1])})
				}
			}
		}
		if len(counts) > 0 {
			f.Message, f.Position, f.Also = doubt.message+tally(counts), f.Also[0], f.Also[1:]
			problems = append(problems, f)
		}
	}
	return problems
}

// tally lists the most frequent labels with their counts.
func tally(counts map[string]int) string {
	const shown = 64
	labels := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(a, b))
	})
	for i, label := range labels {
		labels[i] = fmt.Sprintf("%d %s", counts[label], label)
	}
	if len(labels) > shown+1 {
		labels = append(labels[:shown], fmt.Sprintf("and %d more types", len(labels)-shown))
	}
	return strings.Join(labels, ", ")
}
