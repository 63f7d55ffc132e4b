// Package spawn reads the tables from which TwelveSky servers place monsters and NPCs.
package spawn

import (
	"encoding/binary"
	"fmt"
	"math"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
)

// MaxSpawns is the limit on the records in a file.
const MaxSpawns = 1 << 20

// A Spawn is one record. Y is up.
type Spawn struct {
	Type     int64 // the kind of monster or NPC
	Position [3]float64
	Radius   float64 // of the circle in which they appear; 0 for an exact spot
}

// DecodeRegions reads a .WREGION file.
func DecodeRegions(data []byte) ([]Spawn, error) {
	return decode(data, 32, func(word func(int) uint32) Spawn {
		number := func(i int) float64 { return float64(int32(word(i))) }
		return Spawn{int64(int32(word(1))), [3]float64{number(4), number(5), number(6)}, max(0, number(7))}
	})
}

// DecodeSpots reads a .NPC or .MOB file.
func DecodeSpots(data []byte) ([]Spawn, error) {
	return decode(data, 24, func(word func(int) uint32) Spawn {
		number := func(i int) float64 { return float64(math.Float32frombits(word(i))) }
		return Spawn{Type: int64(word(1)), Position: [3]float64{number(2), number(3), number(4)}}
	})
}

func decode(data []byte, recordSize int, record func(word func(int) uint32) Spawn) ([]Spawn, error) {
	if len(data) < 4 {
		return nil, format.Malformed(fmt.Sprint("byte ", len(data)), "the file ends within its count")
	}
	count, data := int64(binary.LittleEndian.Uint32(data)), data[4:]
	if count*int64(recordSize) != int64(len(data)) {
		return nil, format.Malformed("byte 0", "%d records need %d bytes, but %d follow",
			count, count*int64(recordSize), len(data))
	} else if count > MaxSpawns {
		return nil, format.OverLimit("byte 0", "more than %d records", MaxSpawns)
	}
	spawns := make([]Spawn, count)
	for i := range spawns {
		spawns[i] = record(func(k int) uint32 { return binary.LittleEndian.Uint32(data[i*recordSize+4*k:]) })
		if err := model.CheckPosition(spawns[i].Position, "record", i+1); err != nil {
			return nil, err
		}
	}
	return spawns, nil
}
