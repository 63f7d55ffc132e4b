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

// A footprintProblem is about all objects that pass a test.
type footprintProblem struct {
	code     string
	rank     finding.Rank
	message  string
	concerns func(*Object) bool
}

var footprintProblems = []footprintProblem{
	{"footprint-unknown", finding.Warning, "left out, as their footprint is unknown",
		func(o *Object) bool { return o.Footprint == Unknown && !o.stock }},
	// That is nothing for the map's maker to mend.
	{"footprint-unknown", finding.Note, "left out, as their footprint is unknown without the game's own textures",
		func(o *Object) bool { return o.Footprint == Unknown && o.stock }},
	{"footprint-approximate", finding.Note, "stamped with an approximate footprint",
		func(o *Object) bool { return o.Footprint == Approximate }},
	{"dead-bridge-open", finding.Note, "units still cross these destroyed bridges, whose footprint is unknown",
		func(o *Object) bool { return o.Dead && o.bridge && o.Footprint == Unknown }},
	{"dead-unchanged", finding.Note, "taken as destroyed, but they keep their footprint when dead",
		func(o *Object) bool { return o.Dead && !o.placedDead && !o.Area.Empty() && o.dead == o.alive }},
}

// Internal is for walkmap's own checks. Its methods are no part of the API, and any release may change them.
var Internal internals

type internals struct{}

// ObjectsOf returns the objects that one of the [Map.Problems] is about.
func (internals) ObjectsOf(m *Map, problem finding.Finding) []*Object { return m.objectsOf(problem) }

func (m *Map) objectsOf(problem finding.Finding) (objects []*Object) {
	kind := slices.IndexFunc(footprintProblems, func(p footprintProblem) bool {
		return p.code == problem.Code && p.rank == problem.Rank
	})
	for i := range m.Objects {
		if kind >= 0 && footprintProblems[kind].concerns(&m.Objects[i]) {
			objects = append(objects, &m.Objects[i])
		}
	}
	return objects
}

func (m *Map) footprintProblems() (problems []finding.Finding) {
	for _, kind := range footprintProblems {
		f := finding.Finding{Code: kind.code, Rank: kind.rank, Radius: 4 * CellSize}
		counts, labels := map[string]int{}, map[string]string{}
		for _, o := range m.objectsOf(f) {
			if labels[o.Type] == "" { // the first of each type stands for the rest
				labels[o.Type] = o.Label()
				f.Also = append(f.Also, []float64{math.Round(o.Position[0]), math.Round(o.Position[1])})
			}
			counts[labels[o.Type]]++
		}
		if len(counts) > 0 {
			f.Message, f.Position, f.Also = kind.message+": "+tally(counts), f.Also[0], f.Also[1:]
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
