package w3

// TileSize is the distance between two terrain corners, in world units.
const TileSize = 128

// Terrain is the content of war3map.w3e.
type Terrain struct {
	Columns, Rows int        // of corners: one more than of tiles
	Origin        [2]float64 // the south-west corner
	Corners       []Corner   // row by row, from the south
}

// A Corner is a point where up to four tiles meet.
type Corner struct {
	Height   float32 // of the ground, cliff level included
	Level    uint8   // cliff level
	Ramp     bool
	Water    bool
	Boundary bool // outside the playable area, by the map's border or by paint
}

// DecodeTerrain reads war3map.w3e, version 11 or 12.
func DecodeTerrain(data []byte) (*Terrain, error) {
	r := &reader{data: data}
	r.magic("W3E!")
	version := r.version(11, 12)
	r.skip(5) // tileset
	r.skipList("ground textures", 4)
	r.skipList("cliff textures", 4)
	t := &Terrain{Columns: r.i32(), Rows: r.i32(), Origin: [2]float64{r.coordinate(), r.coordinate()}}
	flagBytes, textureBits := 1, 4
	if version == 12 {
		flagBytes, textureBits = 2, 6
	}
	if t.Columns < 2 || t.Rows < 2 {
		r.fail("%d x %d corners make no tile", t.Columns, t.Rows)
	} else if t.Columns > r.left()/(6+flagBytes)/t.Rows {
		r.fail("%d x %d corners do not fit in the remaining %d bytes", t.Columns, t.Rows, r.left())
	}
	if r.err != nil {
		return nil, r.err
	}
	t.Corners = make([]Corner, t.Columns*t.Rows)
	for i := range t.Corners {
		height, water, flags := r.u16(), r.u16(), r.unsigned(flagBytes)>>textureBits
		r.skip(1) // looks
		level := r.u8() & 0x0F
		t.Corners[i] = Corner{
			Height:   float32(height-8192)/4 + float32((level-2)*TileSize),
			Level:    uint8(level),
			Ramp:     flags&1 != 0,
			Water:    flags&4 != 0,
			Boundary: flags&8 != 0 || water&0x4000 != 0,
		}
	}
	return result(r, t)
}
