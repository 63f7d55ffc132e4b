package walkmap

import "slices"

const noteChangesDropped = "the obstacles, links and costs of the earlier world are not carried over"

// remember records how w was loaded, for the worlds that are derived from it.
func (w *World) remember(format string, opts Options) {
	// What the caller can still change is copied. Gap and step are in the mesh, and the files have been read.
	opts.Objects.Without, opts.Objects.Dead = slices.Clone(opts.Objects.Without), slices.Clone(opts.Objects.Dead)
	opts.Gap, opts.Step, opts.terrain, opts.folder = nil, nil, nil, nil
	w.format, w.opts = format, opts
}

// derive returns the world that build makes of other content, with the format and options of w.
// Notes are left to build, which takes them from the content, so none outlives its cause.
func (w *World) derive(build func(Options) (*World, error)) (*World, error) {
	next, err := build(w.opts)
	if err != nil {
		return nil, err
	}
	next.remember(w.format, w.opts)
	if w.derived || slices.Contains(w.notes, noteChangesDropped) {
		next.notes = append(next.notes, noteChangesDropped)
	}
	return next, nil
}
