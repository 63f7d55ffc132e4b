package gltf

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/formattest"
)

func TestCompressedViewsAreUnpacked(t *testing.T) {
	plain, err := Decode([]byte(square), squareFolder())
	if err != nil {
		t.Fatal(err)
	}
	// The indices 0, 1, 2, 0, 2, 3 as deltas. Their view is in a fallback buffer, which has no data.
	folder := squareFolder()
	folder["a b.bin"].Data = slices.Concat(folder["a b.bin"].Data[:64], []byte{0xd1, 0, 4, 4, 6, 8, 4}, make([]byte, 7))
	packed := strings.NewReplacer(
		`"componentType":5121`, `"componentType":5123`,
		`{"buffer":0,"byteOffset":64,"byteLength":14}`, `{"buffer":1,"byteLength":12,"extensions":
{"EXT_meshopt_compression":{"buffer":0,"byteOffset":64,"byteLength":11,"byteStride":2,"count":6,"mode":"INDICES"}}}`,
		`.bin"}]`, `.bin"},{"byteLength":12}],"extensionsRequired":["EXT_meshopt_compression"]`,
	).Replace(square)
	for _, text := range []string{packed, strings.ReplaceAll(packed, "EXT_", "KHR_")} {
		got, err := Decode([]byte(text), folder)
		if err != nil || !slices.Equal(got.Triangles, plain.Triangles) {
			t.Errorf("the triangles differ, or %v", err)
		}
	}
	for _, c := range []struct {
		kind           error
		text, old, new string
	}{
		{format.ErrOverLimit, "unpacks", `"count":6,"mode"`, `"count":4e9,"mode"`},
		{format.ErrMalformed, "length", `"byteLength":11`, `"byteLength":99`},
		{format.ErrMalformed, "mode", `INDICES`, `ATTRIBUTES`},
		{format.ErrMalformed, "past the end", `5123,"count":6`, `5123,"count":9`},
	} {
		_, err := Decode(bytes.Replace([]byte(packed), []byte(c.old), []byte(c.new), 1), folder)
		formattest.WantError(t, err, c.kind, c.text)
	}
}
