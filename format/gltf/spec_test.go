package gltf

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/testutil/formattest"
)

// posable is one floor triangle, with spare accessors for morph targets and skins.
func posable() string {
	var data []byte
	var views []string
	for _, values := range []any{
		[]float32{0, 0, 0, 0, 0, 1, 1, 0, 0},
		[]uint16{1, 2},                                     // sparse indices
		[]float32{0, 2, 4, 8, 2, 0},                        // sparse values
		[]uint8{0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0},        // joints
		[]uint8{255, 0, 0, 0, 255, 0, 0, 0, 64, 192, 0, 0}, // weights, which add up to a little over 1
		slices.Repeat([]float32{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -10, 0, 1}, 2),
		[]uint16{2, 1},
	} {
		views = append(views, fmt.Sprintf(`{"buffer":0,"byteOffset":%d,"byteLength":%d}`,
			len(data), binary.Size(values)))
		data, _ = binary.Append(data, le, values)
	}
	const sparse = `"sparse":{"count":2,"indices":{"bufferView":1,"componentType":5123},"values":{"bufferView":2}}`
	return fmt.Sprintf(`{"asset":{"version":"2.0"},"scenes":[{"nodes":[0,1]}],
"nodes":[{"mesh":0},{"children":[2],"translation":[0,10,0]},{"translation":[0,4,0]}],
"skins":[{"joints":[1,2]},{"joints":[1,2],"inverseBindMatrices":6},{"joints":[1]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":4,"WEIGHTS_0":5},"targets":[{"POSITION":2}]}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},
{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3",%[1]s},
{"componentType":5126,"count":3,"type":"VEC3",%[1]s},
{"componentType":5126,"count":3,"type":"VEC3"},
{"bufferView":3,"componentType":5121,"count":3,"type":"VEC4"},
{"bufferView":4,"componentType":5121,"normalized":true,"count":3,"type":"VEC4"},
{"bufferView":5,"componentType":5126,"count":2,"type":"MAT4"}],
"bufferViews":[%s],"buffers":[{"byteLength":%d,"uri":"data:;base64,%s"}]}`,
		sparse, strings.Join(views, ","), len(data), base64.StdEncoding.EncodeToString(data))
}

func decodePosable(changes ...string) (*model.Model, error) {
	return Decode([]byte(strings.NewReplacer(changes...).Replace(posable())), nil)
}

func TestPositionsFollowTheSpecification(t *testing.T) {
	type corners = [3][3]float64
	plain, replaced := corners{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, corners{{0, 0, 0}, {0, 2, 4}, {8, 2, 0}}
	const scenes, mesh, position = `"scenes":[{"nodes":[0,1]}],`, `"mesh":0`, `"POSITION":0`
	for name, c := range map[string]struct {
		changes []string
		want    corners
		note    string
	}{
		"sparse over data":  {[]string{position, `"POSITION":1`}, replaced, ""},
		"sparse over zeros": {[]string{position, `"POSITION":2`}, replaced, ""},
		"zero normals":      {[]string{position, position + `,"NORMAL":3`}, plain, ""},
		"zero positions":    {[]string{position, `"POSITION":3`}, corners{}, "all 0"},
		"integers": {
			[]string{`"count":3`, `"count":0.3e1`, "5126", "5126.0", mesh, `"mesh":-0.0`, "[0,1]", "[0.0,1E0]"},
			plain, "",
		},
		"no scene": {
			[]string{scenes, "", `{"mesh":0}`, "{}", "[0,4,0]", "[0,4,0]," + mesh},
			corners{{0, 14, 0}, {0, 14, 1}, {1, 14, 0}}, "no scene",
		},
		"no nodes": {[]string{scenes, "", `"nodes"`, `"extras"`}, plain, "no nodes"},
		"mesh weights": {
			[]string{`"primitives"`, `"weights":[0.5],"primitives"`},
			corners{{0, 0, 0}, {0, 1, 3}, {5, 1, 0}}, "shape keys",
		},
		"node weights win": {[]string{`"primitives"`, `"weights":[1],"primitives"`, mesh, mesh + `,"weights":[0]`},
			plain, ""},
		"skin": {
			[]string{mesh, mesh + `,"skin":0,"scale":[-5,5,5]`}, corners{{0, 10, 0}, {0, 14, 1}, {1, 13, 0}}, "skins",
		},
		"inverse bind matrices": {[]string{mesh, mesh + `,"skin":1`},
			corners{{0, 0, 0}, {0, 4, 1}, {1, 3, 0}}, "skins"},
	} {
		m, err := decodePosable(c.changes...)
		if err != nil || len(m.Triangles) != 1 {
			t.Errorf("%s: %v, %v", name, m, err)
			continue
		}
		changeHands(&m.Triangles[0])
		for k, v := range m.Triangles[0].Vertices {
			for axis, got := range v.Position {
				if float32(got) != float32(c.want[k][axis]) {
					t.Errorf("%s: corner %d is %v, want %v", name, k, v.Position, c.want[k])
				}
			}
		}
		if !strings.Contains(strings.Join(m.Notes, "\n"), c.note) {
			t.Errorf("%s: the notes %q lack %q", name, m.Notes, c.note)
		}
	}
}

func TestBadSparseAccessorsAndSkins(t *testing.T) {
	const position, sparse = `"POSITION":0`, `"POSITION":1`
	for _, c := range []struct {
		kind    error
		text    string
		changes []string
	}{
		{format.ErrMalformed, "must rise", []string{position, sparse, `"bufferView":1`, `"bufferView":6`}},
		{format.ErrMalformed, "stay below 2", []string{position, sparse, `"count":3`, `"count":2`}},
		{format.ErrMalformed, "past the end", []string{position, sparse, `"count":2`, `"count":3`}},
		{format.ErrMalformed, `count" cannot be the value 2.5`, []string{`"count":2`, `"count":2.5`}},
		{format.ErrMalformed, "joint 1", []string{`"mesh":0`, `"mesh":0,"skin":2`}},
		{format.ErrMalformed, "1 matrices", []string{`"mesh":0`, `"mesh":0,"skin":1`, `"count":2`, `"count":1`}},
		{format.ErrOverLimit, "nest", []string{`"mesh":0`, `"mesh":0,"skin":0`, "[0,4,0]", `[0,4,0],"children":[1]`}},
		{format.ErrOverLimit, "triangles", []string{position, `"POSITION":3`, `"count":3`, `"count":3e8`}},
		{format.ErrUnsupported, "version 2",
			[]string{`"asset":{"version":"2.0"}`, `"scene":"a","asset":{"version":"1.0"}`}},
		{format.ErrUnsupported, "compress", []string{
			position, `"POSITION":3`, `"targets"`, `"extensions":{"KHR_draco_mesh_compression":{}},"targets"`,
		}},
		{format.ErrOverLimit, "shape keys", []string{
			position, `"POSITION":3`, `"count":3`, `"count":3e6`, `{"POSITION":2}`, strings.Repeat(`{},`, 99) + "{}",
			`"mesh":0`, `"mesh":0,"weights":[` + strings.Repeat("1,", 99) + "1]",
		}},
	} {
		_, err := decodePosable(c.changes...)
		formattest.WantError(t, err, c.kind, c.text)
	}
}

func TestBufferThatIsAGitLFSPointer(t *testing.T) {
	pointer := "version https://git-lfs.github.com/spec/v1\noid sha256:" + strings.Repeat("0", 64) + "\nsize 78\n"
	for _, length := range []string{"8", "78", "7800"} {
		text := strings.Replace(square, `"byteLength":78`, `"byteLength":`+length, 1)
		_, err := Decode([]byte(text), fstest.MapFS{"a b.bin": {Data: []byte(pointer)}})
		formattest.WantError(t, err, format.ErrUnsupported, "Git LFS")
	}
}
