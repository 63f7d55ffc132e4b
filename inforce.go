package walkmap

// Options returns the options that hold in w. For a mesh, the height, slope, gap and step are
// those in use, whether they were given, stored in a prepared file, or left to their defaults.
func (w *World) Options() Options {
	o := w.opts.kept()
	if w.mesh == nil {
		return o
	}
	o.Gap, o.Step = new(w.mesh.seams.Gap), new(w.mesh.seams.Step)
	if o.bakes() {
		baked := w.bakeOptions()
		o.Height, o.MaxSlope = baked.Height, baked.MaxSlope
	}
	return o
}
