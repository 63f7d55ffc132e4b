package crowd

import (
	"context"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// MaxGrounds is the limit on the kinds of unit in a crowd. Each has a navigation mesh of its own.
const MaxGrounds = 32

// A ground is where the centres of one kind of agent can be. On it, an agent is a point.
type ground struct {
	*meshground.Surface
	unit     engine.Unit
	planner  *engine.Planner
	polygons polymesh.Surface
	mesh     *polymesh.Mesh
	agents   int
}

func newGround(w *engine.World, u engine.Unit, indexed bool) (*ground, error) {
	planner, err := w.Planner(context.Background(), u)
	if err != nil {
		return nil, err
	}
	surface := planner.Ground.(*meshground.Surface) // as for every unit with a radius
	if !indexed {
		planner = planner.On(surface.WithoutIndex())
	} else if err := w.Prepare(context.Background(), u); err != nil {
		return nil, err
	}
	polygons := surface.Polymesh()
	return &ground{Surface: surface, unit: u, planner: planner, polygons: polygons, mesh: polygons.Mesh()}, nil
}

func (g *ground) inWorld(p vec) vec { return p.Scale(1 / g.mesh.Scale).Add(g.mesh.Origin) }

func vecAt(p vec, height float64) mesh.Vec { return mesh.Vec{X: p.X, Y: height, Z: p.Y} }
