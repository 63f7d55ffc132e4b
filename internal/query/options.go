package query

import (
	"embed"
	"fmt"
	"math"
	"strings"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/warcraft"
)

// Options are [walkmap.Options] in JSON, named like the flags of the command line.
type Options struct {
	Cells     bool     `json:"cells,omitzero"`
	Height    float64  `json:"height,omitzero"`
	Person    bool     `json:"person,omitzero"`
	MaxSlope  float64  `json:"max_slope,omitzero"`
	Gap       *float64 `json:"gap,omitzero"`
	Step      *float64 `json:"step,omitzero"`
	NoObjects bool     `json:"no_objects,omitzero"`
	Without   []string `json:"without,omitzero"`
	Dead      []string `json:"dead,omitzero"`
	// Footprints is the text of the table. It cannot refer to pictures.
	Footprints  string            `json:"footprints,omitzero"`
	Index       walkmap.IndexMode `json:"index,omitzero"`
	IndexTime   float64           `json:"index_time,omitzero"`   // in seconds
	IndexMemory uint16            `json:"index_memory,omitzero"` // in MB
	walkmap.ImportOptions
}

// secondsInAYear is as good as no limit, and fits a [time.Duration].
const secondsInAYear = 365 * 24 * 60 * 60

// Load is [walkmap.Load] with these options.
func (o *Options) Load(data []byte) (*walkmap.World, error) {
	options, err := o.forLibrary()
	if err != nil {
		return nil, err
	}
	return walkmap.Load(data, *options)
}

// Open is [walkmap.Open] with these options.
func (o *Options) Open(name string) (*walkmap.World, error) {
	options, err := o.forLibrary()
	if err != nil {
		return nil, err
	}
	return walkmap.Open(name, *options)
}

func (o *Options) forLibrary() (options *walkmap.Options, err error) {
	objects := warcraft.Options{NoObjects: o.NoObjects, Without: o.Without, Dead: o.Dead}
	if o.Footprints != "" {
		if objects.Footprints, err = warcraft.ReadFootprints(strings.NewReader(o.Footprints), embed.FS{}); err != nil {
			return nil, fmt.Errorf("footprints: %w", err)
		}
	}
	if o.IndexTime < 0 {
		return nil, fmt.Errorf("index_time must be 0 or more, not %v", o.IndexTime)
	}
	limit := time.Duration(math.Ceil(min(o.IndexTime, secondsInAYear) * float64(time.Second)))
	index := walkmap.IndexOptions{Mode: o.Index, Time: limit, Memory: int(o.IndexMemory) * 1e6}
	return &walkmap.Options{
		Cells:    o.Cells,
		Height:   o.Height,
		Person:   o.Person,
		MaxSlope: o.MaxSlope,
		Gap:      o.Gap,
		Step:     o.Step,
		Import:   o.ImportOptions,
		Objects:  objects,
		Index:    index,
	}, nil
}
