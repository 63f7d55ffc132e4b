package warcraft

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wpm"
)

// This JSON is stored in prepared files, so every later release must read it.
type storedFootprints struct {
	Types    map[string]storedType   `json:"types,omitempty"`
	Textures map[string]*storedShape `json:"textures,omitempty"`
}

type storedType struct {
	Footprint *storedShape `json:"footprint"`
	Dead      *storedShape `json:"dead,omitempty"`
	Facing    *float64     `json:"facing,omitempty"`
}

type storedShape struct {
	Width    int         `json:"width"`
	Height   int         `json:"height"`
	Cells    []wpm.Flags `json:"cells,omitempty"`
	Accuracy Accuracy    `json:"accuracy"`
}

func (s *shape) stored() *storedShape {
	if s == nil {
		return nil
	}
	return &storedShape{s.width, s.height, s.cells, s.accuracy}
}

func (s *storedShape) shape() (*shape, error) {
	switch {
	case s == nil || min(s.Width, s.Height) < 0 || max(s.Width, s.Height) > MaxFootprintSide ||
		len(s.Cells) != s.Width*s.Height:
		return nil, format.Malformed("", "a footprint is missing, or its size does not match its cells")
	case s.Width+s.Height == 0:
		return noShape, nil
	}
	return &shape{s.Width, s.Height, s.Cells, s.Accuracy}, nil
}

// MarshalJSON implements [json.Marshaler]. The result holds the cells of any pictures that the table named.
func (f *Footprints) MarshalJSON() ([]byte, error) {
	stored := storedFootprints{map[string]storedType{}, map[string]*storedShape{}}
	for id, t := range f.types {
		s := storedType{Footprint: f.inlines[t.texture].stored(), Dead: f.inlines[t.deadTexture].stored()}
		if !math.IsNaN(t.facing) {
			s.Facing = &t.facing
		}
		stored.Types[id] = s
	}
	for name, s := range f.textures {
		stored.Textures[name] = s.stored()
	}
	return json.Marshal(stored)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (f *Footprints) UnmarshalJSON(text []byte) (err error) {
	var stored storedFootprints
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	*f = Footprints{types: map[string]userType{}, textures: map[string]*shape{}, inlines: map[string]*shape{}}
	for _, name := range slices.Sorted(maps.Keys(stored.Textures)) {
		if f.textures[name], err = stored.Textures[name].shape(); err != nil {
			return fmt.Errorf("texture %.80q: %w", name, err)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(stored.Types)) {
		if f.types[id], err = f.restore(stored.Types[id]); err != nil {
			return fmt.Errorf("type %.80q: %w", id, err)
		}
	}
	return nil
}

func (f *Footprints) restore(stored storedType) (userType, error) {
	alive, err := stored.Footprint.shape()
	if err != nil {
		return userType{}, err
	}
	t := userType{texture: f.define(alive), facing: math.NaN()}
	if stored.Facing != nil {
		t.facing = *stored.Facing
	}
	if stored.Dead != nil {
		dead, err := stored.Dead.shape()
		if err != nil {
			return userType{}, err
		}
		t.deadTexture = f.define(dead)
	}
	return t, nil
}
