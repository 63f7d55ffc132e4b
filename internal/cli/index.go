package cli

import (
	"fmt"
	"time"

	"walkmap.example/walkmap"
)

// maxIndexMegabytes keeps the bytes within an int.
const maxIndexMegabytes = 1 << 20

// indexFlags say when to build an index, and at what cost.
type indexFlags struct {
	Index       walkmap.IndexMode `group:"Index" placeholder:"MODE" help:"auto (the default) builds an index in the background once there are many routes; on builds it first; off never."`
	IndexTime   time.Duration     `group:"Index" placeholder:"TIME" help:"Give up on an index after this long (default: 20s)."`
	IndexMemory int               `group:"Index" placeholder:"MB" help:"Give up on indexes that need more memory (default: 150)."`
}

func (f *indexFlags) indexOptions() (walkmap.IndexOptions, error) {
	if f.IndexMemory < 0 || f.IndexMemory > maxIndexMegabytes {
		return walkmap.IndexOptions{}, fmt.Errorf("--index-memory must be from 1 to %d", maxIndexMegabytes)
	}
	return walkmap.IndexOptions{Mode: f.Index, Time: f.IndexTime, Memory: f.IndexMemory * 1e6}, nil
}

// openIndexed opens a map for routes. Its caller must call tell, which passes on the notes that have come up since.
func (f *worldFlags) openIndexed(c *console, index *indexFlags) (world *walkmap.World, tell func(), err error) {
	if f.index, err = index.indexOptions(); err != nil {
		return nil, nil, err
	}
	if world, err = f.open(c); err != nil {
		return nil, nil, err
	}
	told := world.Notes()
	return world, func() { c.tellLate(f.File, told, world.Notes()) }, nil
}
