package walkmap

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/prepared"
	"walkmap.example/walkmap/internal/atomicfile"
	"walkmap.example/walkmap/internal/derived"
)

// MaxPreparedUnits is the limit on the units of a prepared file.
const MaxPreparedUnits = 64

// A Preparation says what [World.SavePrepared] makes a world ready for.
type Preparation struct {
	// Units are those whose ground is stored. Others can still use the file: theirs is built on first use.
	// If there are none, they are those of the prepared file that the world is from, or else the zero Unit.
	Units []Unit
	// Changes are stored too, and made whenever the file is opened. Their points cannot be from [World.Named].
	Changes Changes
	// Progress, if set, is called before the work for each unit.
	Progress func(Unit)
}

// SavePrepared writes a .walkmap file, whole or not at all: the map, its options, and all that the units' routes need.
// That includes indexes unless w has [IndexOff]. [Open] uses such a file in place, and is ready in milliseconds.
// The notes say what the file could not hold. It gives up with the error of ctx once that is done.
func (w *World) SavePrepared(ctx context.Context, name string, p Preparation) (notes []string, err error) {
	content, notes, err := w.encodePrepared(ctx, &p)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return notes, atomicfile.Write(name, content)
}

// EncodePrepared is like [World.SavePrepared] for a stream.
func (w *World) EncodePrepared(ctx context.Context, out io.Writer, p Preparation) (notes []string, err error) {
	content, notes, err := w.encodePrepared(ctx, &p)
	if err != nil {
		return nil, err
	}
	_, err = out.Write(content)
	return notes, err
}

const noteChangesNotPrepared = "the obstacles, links and costs that were added to the world are not stored"

func (w *World) encodePrepared(ctx context.Context, p *Preparation) (content []byte, notes []string, err error) {
	options, err := w.optionsToStore(p.Changes)
	if err != nil {
		return nil, nil, err
	}
	units, err := w.unitsToStore(p.Units)
	if err != nil {
		return nil, nil, err
	}
	file, notes, err := w.file.Source()
	if err != nil {
		return nil, nil, err
	}
	if file.Options, err = json.Marshal(options); err != nil {
		return nil, nil, err
	}
	if file.Units, err = json.Marshal(units); err != nil {
		return nil, nil, err
	}
	file.Revision = derived.Revision
	if file.Derived, err = w.derive(ctx, units, p.Progress); err != nil {
		return nil, nil, err
	}
	content, err = prepared.Encode(file)
	if len(content) > MaxFileSize {
		return nil, nil, format.OverLimit("",
			"the file would have %d bytes, and the limit is %d; prepare it for fewer units", len(content), MaxFileSize)
	}
	if !slices.Equal(w.ground.List, w.asLoaded.List) || !slices.Equal(w.ground.Links, w.asLoaded.Links) {
		notes = append(notes, noteChangesNotPrepared)
	}
	return content, append(notes, w.indexer.Failures()...), err
}

func (w *World) unitsToStore(given []Unit) (units []Unit, err error) {
	if len(given) == 0 {
		given = w.stored.units
	}
	if len(given) == 0 {
		given = []Unit{{}}
	}
	for _, u := range given {
		if err := checkDistance("radius", u.Radius); err != nil {
			return nil, err
		}
		u.Radius = w.unit(u).Radius
		if !slices.Contains(units, u) {
			units = append(units, u)
		}
		if len(units) > MaxPreparedUnits {
			return nil, format.OverLimit("", "a file is prepared for up to %d units", MaxPreparedUnits)
		}
	}
	return units, nil
}

// optionsToStore checks the changes, so that no file is written that cannot be opened.
func (w *World) optionsToStore(changes Changes) (*storedOptions, error) {
	options := storeOptions(&w.opts)
	if w.mesh != nil && w.tiles == nil {
		options.Gap, options.Step = &w.mesh.seams.Gap, &w.mesh.seams.Step
	}
	options.Changes, options.Stamped = w.stored.changes, stampedSum(w.Warcraft())
	if reflect.ValueOf(changes).IsZero() {
		return options, nil
	}
	if len(changes.Place) > 0 {
		return nil, errors.New("a prepared file takes buildings as an option of the map, not as a change")
	}
	if slices.ContainsFunc(changes.Links, func(l Link) bool { return w.isNamed(l.From) || w.isNamed(l.To) }) {
		return nil, errors.New("a link that is stored needs coordinates at its ends, not named places")
	}
	options.Changes = append(slices.Clip(options.Changes), changes)
	_, err := (&World{loaded: w.loaded, ground: w.asLoaded}).With(changes)
	return options, err
}

// derive returns the sections that spare the units all building.
func (w *World) derive(ctx context.Context, units []Unit, progress func(Unit)) ([]prepared.Section, error) {
	var out derived.Writer
	save := w.grid.Save
	if w.mesh != nil {
		out.Put(meshSection, (&stored{mesh: w.mesh.Mesh, advice: w.advise()}).meshFields)
		save = w.mesh.ground.Save
	}
	if w.tiles != nil {
		out.Put(tilesSection, w.tiles.fields)
	}
	for _, u := range units {
		if progress != nil {
			progress(u)
		}
		if err := save(ctx, &out, w.ground.Map.Canonical(w.unit(u))); err != nil {
			return nil, err
		}
	}
	return out.Sections, nil
}
