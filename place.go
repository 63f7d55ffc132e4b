package walkmap

import (
	"fmt"
	"slices"
	"unsafe"

	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/warcraft"
)

// A Placement asks for a building on a Warcraft III map.
type Placement struct {
	Type     string `json:"type"`     // an id such as hhou, or a name such as Farm
	Position Point  `json:"position"` // it is snapped as by the game
}

// Fit tells for each building where the game would put it, and why it cannot stand there. Each is tried
// beside those before it that can. As for [Changes.Place], obstacles are not in their way.
func (w *World) Fit(buildings ...Placement) ([]warcraft.Fit, error) {
	wanted, err := w.placements(buildings)
	if err != nil {
		return nil, err
	}
	if w.opts.Cells {
		return nil, errInCells
	}
	return w.Warcraft().Fit(wanted...)
}

func (w *World) placements(buildings []Placement) ([]warcraft.Placement, error) {
	if w.warcraft == nil {
		return nil, fmt.Errorf("buildings: %w", mapfile.ErrNotWarcraft)
	}
	wanted := make([]warcraft.Placement, len(buildings))
	for i, b := range buildings {
		if err := w.checkPoint(b.Position); err != nil {
			return nil, fmt.Errorf("building %d: %w", i+1, err)
		}
		wanted[i] = warcraft.Placement{Type: b.Type, Cells: w.opts.Cells}
		if place := w.warcraft.PlaceAt(b.Position.withPlace()); place.Name != "" {
			wanted[i].Place = place.Name
		} else {
			wanted[i].Position = place.Position
		}
	}
	return wanted, nil
}

// withBuildings returns w as if it had been loaded with more buildings. It keeps the changes of w.
func (w *World) withBuildings(buildings []Placement) (*World, error) {
	wanted, err := w.placements(buildings)
	if err != nil {
		return nil, err
	}
	m, err := w.Warcraft().Build(wanted...)
	if err != nil {
		return nil, err
	}
	file := mapfile.FromWarcraft(m, w.opts.Objects)
	file.TakeAfter(w.file)
	opts := w.opts
	opts.Objects.Place = slices.Concat(opts.Objects.Place, wanted)
	opts.Index.Mode = IndexOff // such worlds come and go too fast to repay one
	next, err := newWorldFrom(file, opts, stored{units: w.stored.units, changes: w.stored.changes})
	if err != nil {
		return nil, err
	}
	next.opts.Index, next.notes, next.built = w.opts.Index, w.notes, true
	next.asLoaded = next.ground.With(w.asLoaded.Clone(0)).AsLoaded()
	next.ground = next.ground.With(w.ground.Clone(0))
	return next, nil
}

// bytesOfBuilt is the memory of a map with buildings, without what it shares with the one that it came from.
func (w *World) bytesOfBuilt() int {
	m := w.Warcraft()
	return w.asLoaded.Bytes() + len(m.Pathing.Cells) + cap(m.Objects)*int(unsafe.Sizeof(warcraft.Object{}))
}
