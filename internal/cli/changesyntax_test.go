package cli

import (
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/mesh"
)

// FuzzChangeFlags lays whatever parses on a grid and on a mesh, and asks for a route.
func FuzzChangeFlags(f *testing.F) {
	f.Add("circle:4,4,1.5", "1,1:7,7:2", "box:0,0,3,9=2", uint8(0))
	f.Add("polygon:2,2,6,2,4,7@-1,1", "1,0,1:7,0,7", "slope:30=5", uint8(1))
	f.Add("cells:3,0,3,1", "(1,1):(2,2)", "texture:0=0.5", uint8(2))
	cells, _ := walkmap.NewGrid(9, 9, func(x, y int) bool { return x != 5 || y > 6 })
	floor, _ := walkmap.NewMesh([]mesh.Triangle{{{}, {Z: 9}, {X: 9}}, {{Z: 9}, {X: 9, Z: 9}, {X: 9}}})
	f.Fuzz(func(t *testing.T, obstacle, link, cost string, choice uint8) {
		world := []*walkmap.World{cells, floor}[choice&1]
		for _, flags := range []changeFlags{
			{Obstacle: []string{obstacle}}, {Link: []string{link}}, {Cost: []string{cost}},
		} {
			if changed, err := flags.change(world); err == nil {
				world = changed
			}
		}
		q := walkmap.Query{
			From: walkmap.XY(1, 1), To: walkmap.XY(8, 2), Unit: walkmap.Unit{Radius: 0.3 * float64(choice>>1&1)},
		}
		route, err := world.Path(q)
		if err != nil {
			return
		}
		reach, err := world.Reach(walkmap.Segment{From: q.From, To: q.To, Unit: q.Unit})
		if err != nil || reach.Status != route.Status || !(route.Length >= 0) {
			t.Fatalf("the route is %+v, but reach gives %+v and %v", route, reach, err)
		}
	})
}
