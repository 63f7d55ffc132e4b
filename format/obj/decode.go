// Package obj reads and writes Wavefront OBJ. Coordinates are taken as they stand,
// and texture indices travel as materials named texture_N.
package obj

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/internal/material"
	"walkmap.example/walkmap/format/internal/pick"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/container/distinct"
)

// Limits of [Decode], beside those of package model.
const (
	MaxCorners  = 200_000                // of one face
	MaxVertices = 4 * model.MaxTriangles // and as many UVs and normals
)

// ignored lists the statements that say nothing about faces.
var ignored = strings.Fields("g o s l p vp mg mtllib maplib usemap lod bevel c_interp d_interp shadow_obj trace_obj " +
	"cstype deg bmat step curv curv2 parm trim hole scrv sp end con ctech stech")

// Detect reports whether the first statement of data is one of OBJ's.
func Detect(data []byte) bool {
	s := newScanner(data[:min(len(data), 1<<20)])
	if !s.next() {
		return false
	}
	keyword := string(s.fields[0])
	return slices.Contains(ignored, keyword) || slices.Contains([]string{"v", "vt", "vn", "f", "usemtl"}, keyword)
}

// A corner holds zero-based indices of position, UV and normal; the last two may be absent.
type corner [3]int32

const (
	absent      = -1
	beforeFirst = math.MaxInt32 // a negative index that reaches too far back; like one too large, it leads nowhere
)

type face struct {
	line     int
	material int32
	end      int // of its corners
}

type decoder struct {
	*scanner
	positions [][3]float64
	uvs       [][2]float32
	normals   [][3]float32
	corners   []corner
	faces     []face
	materials distinct.List[string]
	material  string
	names     names
	repaired  int    // UV and normal values that were not finite
	dangling  int    // indices of UVs and normals that the file lacks
	unknown   string // the note on the first unknown statement
}

// Decode reads the faces of an OBJ file in order. Polygons, concave ones too, are cut into triangles.
func Decode(data []byte) (*model.Model, error) { return DecodeSelection(data, model.Selection{}) }

// DecodeSelection is like [Decode] for the faces that a selection picks.
func DecodeSelection(data []byte, selection model.Selection) (*model.Model, error) {
	picker, err := pick.New(selection)
	if err != nil {
		return nil, err
	}
	d := decoder{scanner: newScanner(data), names: names{picker: picker}}
	for d.next() {
		if err := d.statement(string(d.fields[0]), d.fields[1:]); err != nil {
			return nil, err
		}
		if max(len(d.positions), len(d.uvs), len(d.normals)) > MaxVertices {
			return nil, format.OverLimit(linePlace(d.line), "there are more vertices than the limit of %d", MaxVertices)
		}
	}
	notes, err := picker.Finish(len(d.faces))
	if err != nil {
		return nil, err
	}
	if len(d.faces) == 0 {
		return nil, format.Malformed("", "the file has no faces")
	}
	triangles, err := d.triangles()
	if err != nil {
		return nil, err
	}
	m := &model.Model{Triangles: triangles, Notes: notes}
	if d.repaired > 0 {
		m.Notes = append(m.Notes,
			fmt.Sprintf("%d values in normals and UVs are not finite and were read as 0", d.repaired))
	}
	if d.dangling > 0 {
		m.Notes = append(m.Notes,
			fmt.Sprintf("%d indices of normals or UVs that the file lacks were ignored", d.dangling))
	}
	if d.unknown != "" {
		m.Notes = append(m.Notes, d.unknown)
	}
	return m, nil
}

func linePlace(line int) string { return fmt.Sprintf("line %d", line) }

func (d *decoder) malformed(cause string, args ...any) error {
	return format.Malformed(linePlace(d.line), cause, args...)
}

func (d *decoder) statement(keyword string, args [][]byte) error {
	switch keyword {
	case "v": // a weight or a colour may follow
		p, err := d.numbers(args, 3)
		if err != nil {
			return err
		}
		d.positions = append(d.positions, p)
		return model.CheckPosition(p, "line", d.line)
	case "vt":
		uv, err := d.numbers(args, 1)
		d.uvs = append(d.uvs, [2]float32{d.finite(uv[0]), d.finite(uv[1])})
		return err
	case "vn":
		n, err := d.numbers(args, 3)
		d.normals = append(d.normals, [3]float32{d.finite(n[0]), d.finite(n[1]), d.finite(n[2])})
		return err
	case "f", "fo":
		return d.face(args)
	case "usemtl":
		d.material = joined(args)
		d.names.material = d.names.picker.Match(d.material)
		return nil
	case "o":
		d.names.setObject(args)
		return nil
	case "g":
		d.names.setGroups(args)
		return nil
	case "surf":
		return format.Unsupported(linePlace(d.line), "free-form surfaces are not read: export polygons")
	}
	return d.other(d.fields[0])
}

func (d *decoder) other(keyword []byte) error {
	switch {
	case slices.Contains(ignored, string(keyword)):
	case bytes.ContainsFunc(keyword, func(r rune) bool { return r != '_' && (r < 'a' || r > 'z') }):
		return d.malformed("%.40q is no OBJ statement", keyword)
	case d.unknown == "":
		d.unknown = fmt.Sprintf("unknown statements were passed over, first %.40q on line %d", keyword, d.line)
	}
	return nil
}

var decimalComma = regexp.MustCompile(`^[-+]?[\d.]*,\d+([eE][-+]?\d+)?$`)

// numbers parses up to three numbers, and wants at least the given count.
func (d *decoder) numbers(args [][]byte, least int) (values [3]float64, err error) {
	if len(args) < least {
		return values, d.malformed("%s needs %d numbers, but has %d", d.fields[0], least, len(args))
	}
	for i, arg := range args[:min(len(args), 3)] {
		values[i], err = strconv.ParseFloat(string(arg), 64)
		switch {
		case err == nil || errors.Is(err, strconv.ErrRange):
		case bytes.Contains(arg, []byte("1.#")) || bytes.Contains(arg, []byte("nan")): // as C runtimes print it
			values[i] = math.NaN()
		case decimalComma.Match(arg):
			return values, d.malformed("%.40q is not a number: it has a decimal comma, and OBJ takes a point; "+
				"replace the commas, or export with English number settings", arg)
		default:
			return values, d.malformed("%.40q is not a number", arg)
		}
	}
	return values, nil
}

func (d *decoder) finite(v float64) float32 {
	if narrow := float32(v); math.Abs(float64(narrow)) <= math.MaxFloat32 {
		return narrow
	}
	d.repaired++
	return 0
}

func (d *decoder) counts() [3]int { return [3]int{len(d.positions), len(d.uvs), len(d.normals)} }

func (d *decoder) face(args [][]byte) error {
	material := d.materials.Index(d.material) // so that no texture index depends on what is picked
	switch {
	case !d.names.takesFace():
		return nil
	case len(args) < 3:
		return d.malformed("a face needs 3 corners, but has %d", len(args))
	case len(args) > MaxCorners:
		return format.OverLimit(linePlace(d.line), "the face has more corners than the limit of %d", MaxCorners)
	}
	for _, arg := range args {
		c, err := d.corner(arg)
		if err != nil {
			return err
		}
		d.corners = append(d.corners, c)
	}
	d.faces = append(d.faces, face{d.line, material, len(d.corners)})
	return model.CheckCount(d.triangleCount())
}

func (d *decoder) triangleCount() int { return len(d.corners) - 2*len(d.faces) }

// corner parses v, v/vt, v//vn or v/vt/vn. Negative indices count back from the latest.
func (d *decoder) corner(arg []byte) (corner, error) {
	c, rest := corner{absent, absent, absent}, arg
	for k, count := range d.counts() {
		var part []byte
		part, rest, _ = bytes.Cut(rest, []byte("/"))
		if len(part) == 0 && (k == 1 || k == 2 && len(rest) == 0) {
			continue
		}
		index, err := strconv.ParseInt(string(part), 10, 32)
		switch {
		case err != nil || k == 2 && len(rest) > 0:
			return c, d.malformed("%.40q is not a corner such as 1, 1/2, 1//3 or 1/2/3", arg)
		case index > 0:
			c[k] = int32(index - 1)
		case index == 0 && k > 0: // some exporters write 0 for none
		case index == 0:
			return c, d.malformed("there is no vertex 0: indices start at 1")
		case int64(count)+index < 0 && k > 0:
			c[k] = beforeFirst
		case int64(count)+index < 0:
			return c, d.malformed("there is no vertex %d: only %d come before", index, count)
		default:
			c[k] = int32(int64(count) + index)
		}
	}
	return c, nil
}

// triangles resolves the faces. That waits for the end of the file, as a face may come before its vertices.
func (d *decoder) triangles() ([]model.Triangle, error) {
	triangles := make([]model.Triangle, 0, d.triangleCount())
	textures := material.Textures(d.materials.Values)
	cutter := cutter{budget: maxCuttingSteps}
	var polygon []model.Vertex
	start := 0
	for _, f := range d.faces {
		d.line, polygon = f.line, polygon[:0]
		for _, c := range d.corners[start:f.end] {
			v, err := d.vertex(c)
			if err != nil {
				return nil, err
			}
			polygon = append(polygon, v)
		}
		start = f.end
		cuts, ok := cutter.cut(polygon)
		if !ok {
			return nil, format.OverLimit(linePlace(f.line),
				"the concave faces are too intricate to cut up: export triangles")
		}
		for _, t := range cuts {
			triangles = append(triangles, model.Triangle{
				Texture:  textures[f.material],
				Vertices: [3]model.Vertex{polygon[t[0]], polygon[t[1]], polygon[t[2]]},
			})
		}
	}
	return triangles, nil
}

func (d *decoder) vertex(c corner) (v model.Vertex, err error) {
	if int(c[0]) >= len(d.positions) {
		return v, d.malformed("there is no vertex %d: the file has %d", c[0]+1, len(d.positions))
	}
	// Routes need neither UVs nor normals, and some exporters index them without writing any.
	for k, count := range d.counts() {
		if int(c[k]) >= count {
			c[k] = absent
			d.dangling++
		}
	}
	v.Position = d.positions[c[0]]
	if c[1] != absent {
		v.UV, v.UV2 = d.uvs[c[1]], d.uvs[c[1]]
	}
	if c[2] != absent {
		v.Normal = d.normals[c[2]]
	}
	return v, nil
}
