package walkmap

import (
	"cmp"
	"context"
	"fmt"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/remodel"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/mesh/inspect"
	"walkmap.example/walkmap/navmesh"
)

// The measures of [Options.Person], in metres.
const (
	PersonHeight = 1.8
	PersonRadius = 0.3
)

// What a unit with a height can do, unless it is given.
const (
	defaultMaxSlope = 45
	stepsPerHeight  = 4
	gapsPerHeight   = 36
)

const (
	noteWalls = "walls stand on the floors, and routes pass through them; " +
		"for walls and ceilings to block, give the unit's --height, or --person"
	noteInSolids = "most floors lie inside closed solids, and so are no ground; " +
		"leave out a sky box or a trigger volume with --except"
	noteNoRoom = "no floor has room for a height of %v; is that in the mesh's units?"
)

// bakes reports whether a mesh is raw geometry.
func (o *Options) bakes() bool { return o.Height != 0 || o.Person }

// defaultSeams returns the gap and step of a unit with a height, or else those of the file.
func (o *Options) defaultSeams(file navmesh.Options) navmesh.Options {
	if height := o.height(); height > 0 {
		return navmesh.Options{Gap: height / gapsPerHeight, Step: height / stepsPerHeight}
	}
	return file
}

func (o *Options) height() float64 {
	if o.Person {
		return cmp.Or(o.Height, PersonHeight)
	}
	return o.Height
}

func (w *World) bakeOptions() navmesh.BakeOptions {
	return navmesh.BakeOptions{
		Height: w.opts.height(), MaxSlope: cmp.Or(w.opts.MaxSlope, defaultMaxSlope),
		Step: w.mesh.seams.Step, Gap: w.mesh.seams.Gap,
	}
}

// advise returns notes on a mesh that seems to need other options.
func (w *World) advise() []string {
	notes := remodel.Advice(w.mesh.Mesh)
	// A zone's own game lets units through whatever stands on its ground.
	wallsMatter := !w.opts.bakes() && w.file.Format != "wm"
	if wallsMatter && remodel.HasWallsOnFloors(w.mesh.Mesh, w.mesh.seams.Step) {
		notes = append(notes, noteWalls)
	}
	return notes
}

// bake makes the ground of raw geometry. It cannot wait for the first route, since even heights depend on it.
func (w *World) bake() error {
	m := w.mesh
	if !w.opts.bakes() {
		return nil
	}
	baked, err := m.ground.Bake(w.bakeOptions())
	if err != nil {
		return err
	}
	area := 0.0
	for piece := range baked.Pieces() {
		area += baked.PieceArea(piece)
	}
	if navmesh.Internal.AreaInSolids(baked) > area {
		w.notes = append(w.notes, noteInSolids)
	} else if area == 0 {
		w.notes = append(w.notes, fmt.Sprintf(noteNoRoom, w.opts.height()))
	}
	return nil
}

func (w *World) checkBaked(ctx context.Context, opts CheckOptions) (Report, error) {
	baked, err := w.Surface()
	if err = cmp.Or(err, checkDistance("radius", opts.Radius)); err != nil {
		return Report{}, err
	}
	findings, err := inspect.CheckBaked(ctx, w.mesh.Mesh, baked, inspect.BakedOptions{
		BakeOptions: w.bakeOptions(), Radius: w.unit(Unit{Radius: opts.Radius}).Radius, Points: opts.Points,
		Illustrate: opts.Illustrate,
	})
	return Report{Findings: findings}, err
}

// asFloors returns w with the options under which its baked ground, taken as a mesh of floors, is joined alike.
func (w *World) asFloors() *World {
	if !w.opts.bakes() {
		return w
	}
	plain, m := *w.loaded, *w.mesh
	plain.opts.Height, plain.opts.Person, plain.opts.MaxSlope = 0, false, 0
	m.seams.Gap = 0
	plain.mesh = &m
	return &World{loaded: &plain, ground: w.ground}
}

// floors returns the triangles that a unit can stand on, which are all that face up unless the mesh is baked.
func (m *meshMap) floors() *mesh.Mesh { return m.ground.FloorMesh() }

// unit returns u for the engine. In a world for a person, it is as wide as one unless it says otherwise.
func (w *World) unit(u Unit) engine.Unit {
	if w.opts.Person && u.Radius == 0 {
		u.Radius = PersonRadius
	}
	return u.internal()
}
