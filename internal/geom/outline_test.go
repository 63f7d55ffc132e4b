package geom

import (
	"strings"
	"testing"
)

func TestCheckOutline(t *testing.T) {
	for name, c := range map[string]struct {
		corners   []Vec
		twiceArea float64
		fault     string
	}{
		"anticlockwise":       {corners: []Vec{{0, 0}, {3, 0}, {3, 2}, {0, 2}}, twiceArea: 12},
		"clockwise":           {corners: []Vec{{0, 2}, {3, 2}, {3, 0}, {0, 0}}, twiceArea: -12},
		"a corner on an edge": {corners: []Vec{{0, 0}, {4, 0}, {4, 2}, {2, 0}, {0, 2}}, twiceArea: 8},
		"a bow tie":           {corners: []Vec{{0, 0}, {4, 3}, {4, 0}, {0, 2}}, fault: "crosses"},
		"the last edge":       {corners: []Vec{{4, 3}, {4, 0}, {0, 2}, {0, 0}}, fault: "crosses"},
		"a line":              {corners: []Vec{{0, 0}, {1, 1}, {2, 2}}, fault: "no area"},
		"nothing":             {fault: "no area"},
	} {
		twiceArea, err := CheckOutline(c.corners)
		if twiceArea != c.twiceArea || (err == nil) != (c.fault == "") ||
			err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s: got %v and %v", name, twiceArea, err)
		}
	}
}
