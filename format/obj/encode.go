package obj

import (
	"bufio"
	"io"
	"math"
	"strconv"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/internal/material"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/container/distinct"
)

// Options choose what [Encode] writes.
type Options struct {
	// Plain writes only v and f lines, which is all that some game servers read.
	Plain bool
}

// Encode writes the triangles of m in order, with equal positions welded.
// Numbers take the shortest form that reads back as the same value: the same
// float32 if all positions are such, as a .WM's are. OBJ has no place for UV2.
func Encode(w io.Writer, m *model.Model, opts Options) error {
	if err := m.Validate(); err != nil {
		return err
	}
	if len(m.Triangles) == 0 {
		return format.Unsupported("", "there are no triangles to write")
	}
	e := encoder{out: bufio.NewWriterSize(w, 64<<10)}
	has := contents{doubles: m.HasDoubles()}
	if !opts.Plain {
		has.uvs, has.normals, has.textures = m.HasUVs(), m.HasNormals(), m.HasTextures()
	}
	corners := e.index(m, has)
	for _, p := range e.positions.Values {
		e.numbers("v", has.doubles, p[:]...)
	}
	for _, uv := range e.uvs.Values {
		e.numbers("vt", false, float64(uv[0]), float64(uv[1]))
	}
	for _, n := range e.normals.Values {
		e.numbers("vn", false, float64(n[0]), float64(n[1]), float64(n[2]))
	}
	for i := range m.Triangles {
		if texture := m.Triangles[i].Texture; has.textures && (i == 0 || texture != m.Triangles[i-1].Texture) {
			e.line(append(e.out.AvailableBuffer(), "usemtl "+material.Name(texture)...))
		}
		e.face(corners[3*i : 3*i+3])
	}
	return e.out.Flush()
}

// contents says what a model has beyond zeros and float32 positions.
type contents struct{ doubles, uvs, normals, textures bool }

type encoder struct {
	out       *bufio.Writer
	positions distinct.List[[3]float64]
	uvs       distinct.List[[2]float32]
	normals   distinct.List[[3]float32]
}

func (e *encoder) index(m *model.Model, has contents) []corner {
	corners := make([]corner, 0, 3*len(m.Triangles))
	for i := range m.Triangles {
		for _, v := range &m.Triangles[i].Vertices {
			c := corner{e.positions.Index(v.Position), absent, absent}
			if has.uvs {
				c[1] = e.uvs.Index(v.UV)
			}
			if has.normals {
				c[2] = e.normals.Index(v.Normal)
			}
			corners = append(corners, c)
		}
	}
	return corners
}

func (e *encoder) line(text []byte) {
	_, _ = e.out.Write(append(text, '\n')) // Flush reports the first error
}

func (e *encoder) numbers(keyword string, doubles bool, values ...float64) {
	b := append(e.out.AvailableBuffer(), keyword...)
	for _, v := range values {
		b = appendNumber(append(b, ' '), v, doubles)
	}
	e.line(b)
}

func appendNumber(b []byte, v float64, double bool) []byte {
	if v == 0 { // of either sign, as in welding
		return append(b, '0')
	}
	const leastPlain = 1e-9 // below this, the zeros would be longer than the digits of a float32
	style := byte('f')
	if math.Abs(v) < leastPlain {
		style = 'e'
	}
	if !double {
		// Readers round twice, to float64 and then to float32, which the shortest form may not survive.
		short := strconv.AppendFloat(b, v, style, -1, 32)
		if back, _ := strconv.ParseFloat(string(short[len(b):]), 64); float32(back) == float32(v) {
			return short
		}
	}
	return strconv.AppendFloat(b, v, style, -1, 64)
}

func (e *encoder) face(corners []corner) {
	b := append(e.out.AvailableBuffer(), 'f')
	for _, c := range corners {
		b = strconv.AppendInt(append(b, ' '), int64(c[0])+1, 10)
		if c[1] != absent || c[2] != absent {
			b = append(b, '/')
		}
		if c[1] != absent {
			b = strconv.AppendInt(b, int64(c[1])+1, 10)
		}
		if c[2] != absent {
			b = strconv.AppendInt(append(b, '/'), int64(c[2])+1, 10)
		}
	}
	e.line(b)
}
