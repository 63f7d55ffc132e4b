package walkmap

import (
	"fmt"
	"math"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/internal/remodel"
)

// ImportOptions say which parts of a mesh file are read, and in which axes. They apply in the order of
// the fields, before anything else: queries, answers and all other options are in the coordinates that result.
type ImportOptions struct {
	// Only picks the nodes, meshes and materials of a glTF, or the objects, groups and materials of an OBJ, that
	// have one of these names. Except leaves such parts out, and wins over Only. A node brings those below it.
	// Case does not count, * stands for any text and ? for one character.
	Only   []string `json:"only,omitzero"`
	Except []string `json:"except,omitzero"`
	// KeepAxes keeps the coordinates of a glTF, as three.js and Godot do, in reading and in writing.
	// Otherwise Z is negated.
	KeepAxes bool `json:"keep_axes,omitzero"`
	// Scale multiplies all coordinates. 0 means 1.
	Scale float64 `json:"scale,omitzero"`
	// ZUp turns a model whose Z axis points up, so that Y does: the file's x, y, z becomes x, z, -y.
	ZUp bool `json:"z_up,omitzero"`
	// Mirror negates Z, between left- and right-handed axes. Floors stay floors.
	Mirror bool `json:"mirror,omitzero"`
	// Flip turns every triangle over, for a model with the other winding.
	Flip bool `json:"flip,omitzero"`
}

func (o *Options) forFile() mapfile.Options {
	selection := model.Selection{Only: o.Import.Only, Except: o.Import.Except}
	return mapfile.Options{Objects: o.objects(), Selection: selection, KeepAxes: o.Import.KeepAxes}
}

func (o *ImportOptions) transform() remodel.Transform {
	t := remodel.Transform{ZUp: o.ZUp, Mirror: o.Mirror, Flip: o.Flip}
	if o.Scale != 1 {
		t.Scale = o.Scale
	}
	return t
}

func checkScale(scale float64) error {
	if !(scale >= 0) || math.IsInf(scale, 0) {
		return fmt.Errorf("the scale must be finite and above 0, not %v", scale)
	}
	return nil
}

func transformed(file *mapfile.File, t remodel.Transform) (*mapfile.File, error) {
	if file.Tiles != nil {
		return transformTiles(file, t)
	}
	return file.Remodelled(t.Apply)
}

// importWorld is newWorld for a file that has just been read.
func importWorld(file *mapfile.File, opts Options) (*World, error) {
	if file.Prepared != nil {
		return openPrepared(file.Prepared, opts)
	}
	transform := opts.Import.transform()
	if transform == (remodel.Transform{}) {
		return newWorld(file, opts)
	}
	if err := checkScale(transform.Scale); err != nil {
		return nil, err
	}
	file, err := transformed(file, transform)
	if err != nil {
		return nil, err
	}
	w, err := newWorld(file, opts)
	if err != nil {
		return nil, err
	}
	transform.Reword(w.notes)
	return w, nil
}
