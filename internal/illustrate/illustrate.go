// Package illustrate gives findings their illustrations, within bounds on their size.
package illustrate

import (
	"slices"

	"walkmap.example/walkmap/finding"
)

const (
	// MaxInstances is the limit on the instances that one finding lists.
	MaxInstances = 500
	// One shape may take a quarter of what is left of maxPoints, so that the first cannot starve the rest.
	maxPoints = 1_200_000
	// leastPoints is what a shape may have however little is left.
	leastPoints = 60
)

// A Budget illustrates the findings of one check. A nil Budget leaves them alone.
type Budget struct {
	spent int
}

// New returns nil unless illustrations are wanted.
func New(wanted bool) *Budget {
	if !wanted {
		return nil
	}
	return &Budget{}
}

// Add gives a finding a summary and so many more instances. It asks only for those that are listed.
func (b *Budget) Add(f *finding.Finding, summary string, count int, instance func(i int) finding.Instance) {
	if b == nil {
		return
	}
	if f.Illustration == nil {
		f.Illustration = &finding.Illustration{Instances: []finding.Instance{}}
	}
	all := f.Illustration
	listed := min(count, MaxInstances-len(all.Instances))
	all.Summary = summary
	all.Unlisted += count - listed
	for i := range listed {
		made := instance(i)
		made.Shapes = b.trim(made.Shapes)
		all.Instances = append(all.Instances, made)
	}
}

// One illustrates a finding that is about one thing, at its position.
func (b *Budget) One(f *finding.Finding, shapes func() []finding.Shape) {
	b.Add(f, f.Message, 1, func(int) finding.Instance {
		return finding.Instance{Position: f.Position, Shapes: shapes()}
	})
}

// Rest illustrates the findings that have no illustration yet, by their places alone.
func (b *Budget) Rest(findings []finding.Finding) {
	for i := range findings {
		if f := &findings[i]; f.Illustration == nil {
			places := f.Places()
			b.Add(f, f.Message, len(places), func(k int) finding.Instance { return finding.Instance{Position: places[k]} })
		}
	}
}

// trim drops the shapes that are empty, and cuts those short that are too large.
func (b *Budget) trim(shapes []finding.Shape) []finding.Shape {
	const whole = 6 // points that make whole boxes, segments and triangles alike
	kept := []finding.Shape{}
	for _, shape := range shapes {
		if most := max(leastPoints, (maxPoints-b.spent)/4/whole*whole); len(shape.Points) > most {
			shape.Points, shape.Partial = slices.Clip(shape.Points[:most]), true
		}
		if len(shape.Points) > 0 {
			b.spent += len(shape.Points)
			kept = append(kept, shape)
		}
	}
	return kept
}
