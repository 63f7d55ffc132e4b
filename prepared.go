package walkmap

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/prepared"
	"walkmap.example/walkmap/internal/derived"
	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/internal/remodel"
	"walkmap.example/walkmap/mesh"
)

// These are among the [World.Notes] of a prepared file of which only the source can be used.
const (
	NoteOtherRelease = "another release of walkmap prepared this, so its ground is built again; " +
		"prepare the file again to spare that"
	NoteOtherOptions  = "this was prepared with other options, so its ground is built again"
	NoteOtherGameData = "this was prepared with other game data, so its ground is built again"
)

// PreparedInfo describes a prepared file.
type PreparedInfo struct {
	Version int    `json:"version"`
	Units   []Unit `json:"units"` // those that it was prepared for
	// Sections name what is used from the file, and so need not be built.
	Sections []string `json:"sections"`
	// Mapped says that the file is used in place, and was not read into memory.
	Mapped bool `json:"mapped"`
}

// stored is what a world has from a prepared file. For any other it is zero.
type stored struct {
	sections *derived.Store
	mesh     *mesh.Mesh // nil unless the sections had it
	advice   []string   // on that mesh, which takes a pass over it
	tiles    *tileMap   // set beside mesh for a Detour mesh
	units    []Unit
	changes  []Changes
}

const meshSection = "mesh"

func (s *stored) meshFields(c *flat.Codec) {
	s.mesh.Fields(c)
	advice := []byte(strings.Join(s.advice, "\n"))
	if flat.Slice(c, &advice); c.Reading() && advice != nil {
		s.advice = strings.Split(string(advice), "\n")
	}
}

func (s *stored) info() *PreparedInfo {
	if s.sections == nil {
		return nil
	}
	return &PreparedInfo{prepared.Version, slices.Clone(s.units), s.sections.Names(), s.sections.IsMapped()}
}

// openPrepared returns the world of a prepared file. Options that are given replace the stored ones.
func openPrepared(p *mapfile.Prepared, given Options) (w *World, err error) {
	options, err := decodeOptions(p.Options)
	if err != nil {
		return nil, err
	}
	opts, same, err := options.under(given, p.Format)
	if err != nil {
		return nil, err
	}
	from := stored{changes: options.Changes}
	if err := json.Unmarshal(p.Units, &from.units); err != nil {
		return nil, format.Malformed("the stored units", "%v", err)
	}
	from.sections = derived.NewStore(p.Derived, p.Memory, opts.Index.Mode != IndexOff)
	switch {
	case p.Revision != derived.Revision:
		from.sections.Discard(NoteOtherRelease)
	case !same:
		from.sections.Discard(NoteOtherOptions)
	}
	var transform remodel.Transform // what the stored source still lacks
	if opts.Import.transform() != options.Import.transform() {
		transform = opts.Import.transform()
	}
	file, err := from.open(p, &opts, transform)
	if err != nil {
		return nil, err
	}
	if same && options.Stamped != stampedSum(file.Warcraft) {
		from.sections.Discard(NoteOtherGameData)
	}
	if w, err = newWorldFrom(file, opts, from); err != nil {
		return nil, err
	}
	opts.Import.transform().Reword(w.notes)
	return w.withStoredChanges()
}

// source puts off decoding if the sections have the triangles.
func (s *stored) source(p *mapfile.Prepared, opts *Options) (*mapfile.File, error) {
	if p.IsTriangles() {
		if s.mesh = new(mesh.Mesh); s.sections.Load(meshSection, s.meshFields) && s.loadTiles(p, s.mesh) {
			return p.Defer(s.mesh), nil
		}
		s.mesh = nil
		s.sections.Discard("") // surfaces refer to the triangles by number
	}
	return p.Decode(opts.objects())
}

// open returns the source as the options want it.
func (s *stored) open(p *mapfile.Prepared, opts *Options, transform remodel.Transform) (file *mapfile.File, err error) {
	if file, err = s.source(p, opts); err != nil {
		return nil, err
	}
	file.KeepAxes = opts.Import.KeepAxes
	if transform == (remodel.Transform{}) {
		return file, nil
	}
	if err := checkScale(transform.Scale); err != nil {
		return nil, err
	}
	return transformed(file, transform)
}

func (w *World) withStoredChanges() (*World, error) {
	for _, changes := range w.stored.changes {
		changed, err := w.With(changes)
		if err != nil {
			return nil, fmt.Errorf("the stored changes: %w", err)
		}
		w.ground = changed.ground.AsLoaded()
	}
	w.asLoaded = w.ground
	return w, nil
}
