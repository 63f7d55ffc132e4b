package engine

import (
	"context"

	"walkmap.example/walkmap/internal/derived"
	"walkmap.example/walkmap/internal/flat"
)

// Load takes the index of a named ground from a store, if that has one. Call it before l is used.
// Fields is given a zero X to fill.
func (l *LazyIndex[X]) Load(store *derived.Store, ground string, fields func(*X, *flat.Codec)) {
	index := new(X)
	if !store.Load(derived.IndexOf+ground, func(c *flat.Codec) { fields(index, c) }) {
		return
	}
	l.publish(index, any(index).(Part).Bytes())
	l.over.Store(true)
}

// Save builds the index unless the mode is [IndexOff], and writes it unless it is over budget.
func (l *LazyIndex[X]) Save(
	ctx context.Context, w *derived.Writer, ground string, fields func(*X, *flat.Codec),
) error {
	if l.indexer.mode != IndexOff && !l.finish(ctx.Done()) {
		return ctx.Err()
	}
	if index := l.ready.Load(); index != nil {
		w.Put(derived.IndexOf+ground, func(c *flat.Codec) { fields(index, c) })
	}
	return nil
}
