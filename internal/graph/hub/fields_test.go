package hub

import (
	"math"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/flat"
)

func TestStoredLabelsGiveTheSamePathAndEndWhereverTheyLead(t *testing.T) {
	const nodes = 4
	built, err := Build(NewGraph(nodes, []Edge{{0, 1, 1}, {1, 2, 0}, {2, 3, 2}}), NewMeter(Budget{}))
	if err != nil {
		t.Fatal(err)
	}
	l := &Labels{}
	data := flat.Encode(func(c *flat.Codec) { built.Fields(c, nodes) })
	if err := flat.Decode(data, nil, func(c *flat.Codec) { l.Fields(c, nodes) }); err != nil {
		t.Fatal(err)
	}
	meeting, _ := l.Meet([]End{{Node: 0}}, []End{{Node: 3}}, math.Inf(1))
	if path := l.Path(nil, meeting); !slices.Equal(path, []int32{0, 1, 2, 3}) {
		t.Errorf("got %v", path)
	}
	for _, modulus := range []int32{nodes, nodes - 1, 99} { // round in a circle, and off the end
		for v, label := range l.labels {
			for slot := range label {
				label[slot].next = refTo(int32(v+1)%modulus, 0)
			}
		}
		if path := l.Path(nil, meeting); len(path) > 2*nodes+2 || slices.Max(path) >= nodes {
			t.Errorf("with forged links, got %v", path)
		}
	}
}
