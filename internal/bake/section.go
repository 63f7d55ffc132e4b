package bake

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
)

// Whether something steep is a kerb or a cliff does not show in its triangles, which may have any size and need
// not share corners. It shows in a vertical section through the level, which is followed to the next foothold.

// A slope is the part of a section that lies on one face: from one distance and height to another.
type slope struct {
	from, to             float64
	fromHeight, toHeight float64
	gentle               bool
}

func (s *slope) heightAt(distance float64) float64 {
	share := min(max((distance-s.from)/(s.to-s.from), 0), 1)
	return s.fromHeight + share*(s.toHeight-s.fromHeight)
}

// sliceOf cuts a face along the line through a point, whose direction has a length of 1.
// The slope that it returns has no length if the line misses the face.
func sliceOf(f *polymesh.Facet, at, direction geom.Vec) (s slope) {
	var beside [3]float64
	for k, p := range f.At {
		beside[k] = direction.Cross(p.Sub(at))
	}
	found := false
	for k, next := range [3]int{1, 2, 0} {
		if (beside[k] > 0) == (beside[next] > 0) {
			continue
		}
		share := beside[k] / (beside[k] - beside[next])
		distance := f.At[k].Lerp(f.At[next], share).Sub(at).Dot(direction)
		height := f.Height[k] + share*(f.Height[next]-f.Height[k])
		if !found || distance < s.from {
			s.from, s.fromHeight = distance, height
		}
		if !found || distance > s.to {
			s.to, s.toHeight = distance, height
		}
		found = true
	}
	return s
}

// section returns the slopes of some faces along a line, as far as they look up and lie between two heights.
func (j *job) section(faces []int32, at, direction geom.Vec, low, high float64) []slope {
	j.profile = j.profile[:0]
	for _, i := range faces {
		if j.faces[i].shape < steep {
			continue
		}
		f := j.Facet(i)
		if bottom, top := f.Span(); bottom > high || top < low {
			continue
		}
		if s := sliceOf(&f, at, direction); s.to > max(s.from, 0) {
			s.gentle = j.faces[i].shape == gentle
			j.profile = append(j.profile, s)
		}
	}
	return j.profile
}

// A climb is what lies between the start of a section and its first foothold: a tread's length without going
// further up, or further down. What gentle ground rises or falls does not count.
type climb struct {
	rise   float64 // in the direction that was asked for; infinite at a wall, or a drop of more than a step
	ledge  bool    // it passes gentle ground that is too narrow for a foothold
	goesOn bool    // the section ends first
}

// The directions of a climb.
const (
	up   = 1.0
	down = -1.0
)

// follow walks along a section of some length from a height. It stops once the climb is more than a step.
func (j *job) follow(profile []slope, height, length, direction float64) (c climb) {
	rise, treadFrom, onLedge := 0.0, 0.0, false
	goBy := func(change, at float64) {
		if rise += direction * change; rise > c.rise+j.tie {
			c.rise, c.ledge, treadFrom = rise, onLedge, at
		}
	}
	for at := 0.0; at-treadFrom < j.tread && c.rise <= j.Step; {
		if c.goesOn = at >= length; c.goesOn {
			break
		}
		j.work += int64(len(profile))
		s, until := j.footing(profile, at, height)
		if s == nil {
			if until-at > j.Gap {
				c.rise, c.ledge = math.Inf(1), false
			}
			at = until
			continue
		}
		until = min(until, length)
		goBy(s.heightAt(at)-height, at)
		height = s.heightAt(until)
		if s.gentle {
			onLedge = true
		} else {
			goBy(height-s.heightAt(at), until)
		}
		at = until
	}
	return c
}

// footing returns the highest slope within a step of a height just beyond a distance, if there is one,
// and how far that is sure to hold.
func (l *level) footing(profile []slope, at, height float64) (best *slope, until float64) {
	ahead := at + rounding
	until = math.Inf(1)
	for i := range profile {
		switch s := &profile[i]; {
		case s.to <= ahead || math.Abs(s.heightAt(at)-height) > l.Step:
		case s.from > ahead:
			until = min(until, s.from)
		case best == nil || s.heightAt(ahead) > best.heightAt(ahead):
			best = s
		}
	}
	if best == nil {
		return nil, until
	}
	until = min(until, best.to)
	for i := range profile { // another may rise through it
		s := &profile[i]
		if end := min(until, s.to); s.from <= ahead && end > ahead {
			below, above := best.heightAt(ahead)-s.heightAt(ahead), s.heightAt(end)-best.heightAt(end)
			if below >= 0 && above > l.tie {
				until = ahead + (end-ahead)*below/(below+above)
			}
		}
	}
	return best, until
}

// A span is a range of distances.
type span struct{ from, to float64 }

// spansWhere appends the parts of a range in which a test holds. It tries places five treads apart,
// and narrows down each change to the lattice. A span that reaches an end of the range goes on for ever.
func (l *level) spansWhere(dst []span, whole span, holds func(at float64) bool) []span {
	const mostTries = 1024
	length := whole.to - whole.from
	inset := min(length/2, l.tread/2)
	tries := min(math.Ceil((length-2*inset)/(5*l.tread)), mostTries)
	last := whole.from + inset
	held := holds(last)
	if held {
		dst = append(dst, span{math.Inf(-1), math.Inf(1)})
	}
	for try := 1.0; try <= tries; try++ {
		next := whole.from + inset + (length-2*inset)*try/tries
		if holds(next) != held {
			for far := next; far-last > rounding; {
				if middle := (last + far) / 2; holds(middle) == held {
					last = middle
				} else {
					far = middle
				}
			}
			held = !held
			if held {
				dst = append(dst, span{last, math.Inf(1)})
			} else {
				dst[len(dst)-1].to = last
			}
		}
		last = next
	}
	return dst
}
