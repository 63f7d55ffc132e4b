package ini

import (
	"reflect"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/formattest"
)

const (
	profile = "\uFEFF[YTsc]\r\nfixedRot=270\r\n// Name=No\r\njunk\r\n" +
		"[Ytsc]\r\nName=\"A = B\"\r\n[YTsc]\r\nFIXEDROT = 90"
	project = `[h000]
_parent = "hfoo"
-- a comment
Ubertip = [=[
[h001]
spd = 1 ]] ]=]
Buttonpos = {
"}",
[[
{]],
}
pathTex = "PathTextures\\4x4Default.tga" -- a path
spd = 300 -- fast
`
)

func TestFiles(t *testing.T) {
	want := File{"YTsc": {"fixedrot": "90"}, "Ytsc": {"name": "A = B"}}
	if got, err := Decode([]byte(profile)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	want = File{"h000": {
		"_parent": "hfoo", "ubertip": "", "buttonpos": "", "pathtex": `PathTextures\4x4Default.tga`, "spd": "300",
	}}
	if got, err := DecodeLNI([]byte(project)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestRefusals(t *testing.T) {
	_, err := DecodeLNI([]byte("[a]\nb = {\n1,\n"))
	formattest.WantError(t, err, format.ErrMalformed, "line 2: the list or text")
	_, err = DecodeLNI([]byte("[a]\njunk\n"))
	formattest.WantError(t, err, format.ErrMalformed, "line 2")
	_, err = Decode([]byte("[a]\nb=" + strings.Repeat("c", MaxLine)))
	formattest.WantError(t, err, format.ErrOverLimit, "line 2: longer")
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(profile))
	f.Add([]byte(project))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, decode := range []func([]byte) (File, error){Decode, DecodeLNI} {
			if file, err := decode(data); !formattest.Refused(t, err) && file == nil {
				t.Error("neither a file nor an error")
			}
		}
	})
}
