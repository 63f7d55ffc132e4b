// Package finding is the form in which checks and comparisons report. It knows
// neither grids nor meshes.
package finding

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Rank says how much a finding matters. Higher is worse.
type Rank int

// The ranks, mildest first.
const (
	Note    Rank = iota + 1 // worth knowing
	Warning                 // often a fault, but may be meant
	Error                   // a fault
	Never                   // above every finding: as a threshold, nothing reaches it
)

var rankNames = []string{Note: "note", Warning: "warning", Error: "error", Never: "never"}

func (r Rank) String() string {
	if r < Note || r > Never {
		return fmt.Sprintf("rank(%d)", int(r))
	}
	return rankNames[r]
}

// MarshalText writes the rank's name.
func (r Rank) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rank's name, in any letter case.
func (r *Rank) UnmarshalText(text []byte) error {
	rank := Rank(slices.Index(rankNames, strings.ToLower(string(text))))
	if rank < Note {
		return fmt.Errorf("%q is not a rank: use note, warning, error or never", text)
	}
	*r = rank
	return nil
}

// A Finding is one thing that a check noticed. Points are in the coordinates
// of the world that was checked: [x, y] on a grid, [x, y, z] on a mesh.
type Finding struct {
	// Code names the kind, such as "start-blocked". Codes never change; messages may.
	Code string `json:"code"`
	Rank Rank   `json:"rank"`
	// Message is one line for people. It may hold text from the checked file.
	Message string `json:"message"`
	// Subject tells apart findings of one code at one place, such as two broken rules.
	Subject string `json:"subject,omitempty"`
	// Position is where to look. It is nil for a finding about the file as a whole.
	Position []float64 `json:"position"`
	// Also lists the further places of a finding that stands for a group.
	Also [][]float64 `json:"also,omitempty"`
	// Radius is roughly how far the finding reaches around each place. A baseline
	// still knows a finding that has moved by no more than this.
	Radius float64 `json:"radius,omitempty"`
	// Route is a way that shows the finding, such as a leak or a detour.
	Route [][]float64 `json:"route,omitempty"`
	// Details holds the figures behind the message, by names that depend on the code.
	Details map[string]float64 `json:"details,omitempty"`
	// Illustration is nil unless the check was asked for it.
	Illustration *Illustration `json:"illustration,omitempty"`
}

// Places returns the position followed by the further places.
func (f Finding) Places() [][]float64 {
	if f.Position == nil {
		return f.Also
	}
	return append([][]float64{f.Position}, f.Also...)
}

// Sort puts the worst rank first, and keeps the order within a rank.
func Sort(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(b.Rank, a.Rank) })
}

// Fails reports whether any finding has the rank failOn or a worse one.
func Fails(findings []Finding, failOn Rank) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return f.Rank >= failOn })
}
