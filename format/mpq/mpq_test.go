package mpq

import (
	"bytes"
	"crypto/md5"
	"encoding/hex"
	"errors"
	"hash/crc32"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

// bzip2Sector is "walk" 256 times; the standard library cannot write the format.
var bzip2Sector, _ = hex.DecodeString(
	"10425a683131415926535942f6aa9c0001ff8180200c0080200030cd340aa1ea40100700401e2ee48a70a12085ed5538")

func content(seed uint64, size, alphabet int) []byte {
	random, data := rand.New(rand.NewPCG(seed, 1)), make([]byte, 0, size)
	for len(data) < size {
		run := 1
		if alphabet < 256 {
			run += random.IntN(1 << random.IntN(9))
		}
		data = append(data, bytes.Repeat([]byte{byte(random.IntN(alphabet))}, run)...)
	}
	return data[:size]
}

// implode writes a PKWARE stream, searching every distance for the longest match.
func implode(data []byte, literalMode int) (out []byte) {
	used := 0
	bits := func(value, n int) {
		for i := range n {
			if used%8 == 0 {
				out = append(out, 0)
			}
			out[used/8] |= byte(value>>i&1) << (used % 8)
			used++
		}
	}
	symbol := func(c *code, s int) {
		for size, first := 1, 0; ; size, first = size+1, (first+len(c[size]))*2 {
			if rank := slices.Index(c[size], uint8(s)); rank >= 0 {
				for i := range size {
					bits(^(first+rank)>>(size-1-i), 1)
				}
				return
			}
		}
	}
	length := func(n int) {
		bits(1, 1)
		if next, _ := slices.BinarySearch(longLengths[:], n+1); next > 0 {
			symbol(lengthCode, next+7)
			bits(n-longLengths[next-1], next)
		} else {
			symbol(lengthCode, n-2)
		}
	}
	bits(literalMode|4<<8, 16)
	for at := 0; at < len(data); {
		best, back := 1, 0
		for distance := 1; distance <= min(at, 256); distance++ {
			n := 0
			for n < endOfStream-1 && at+n < len(data) && data[at+n] == data[at+n-distance] {
				n++
			}
			if n > best {
				best, back = n, distance-1
			}
		}
		at += best
		if best > 1 {
			low := min(4, 2*(best-1))
			length(best)
			symbol(distanceCode, back>>low)
			bits(back, low)
		} else if literalMode == 1 {
			bits(0, 1)
			symbol(literalCode, int(data[at-1]))
		} else {
			bits(0, 1)
			bits(int(data[at-1]), 8)
		}
	}
	length(endOfStream)
	return out
}

func entries() []wartest.Entry {
	const secret = wartest.Encrypted | wartest.AdjustedKey
	text := bytes.Repeat([]byte("Trees, {gates} & 2 MINES!\x80\xFF\n"), 40)
	return []wartest.Entry{
		{Name: "plain", Content: content(1, 700, 256), Aliases: []string{"twin"}},
		{Name: "empty", Content: []byte{}, Flags: wartest.Compressed},
		{Name: "zlib", Content: content(2, 1500, 4), Flags: wartest.Compressed},
		{Name: "noise", Content: content(3, 601, 256), Flags: wartest.Compressed | wartest.Encrypted},
		{Name: `deep\secret`, Content: content(4, 1027, 256), Flags: secret},
		{Name: "imploded", Content: content(5, 3000, 3),
			Flags: wartest.Imploded | secret, Squeeze: func(s []byte) []byte {
				return implode(s, 0)
			}},
		{Name: "pkware", Content: text, Flags: wartest.Compressed, Squeeze: func(s []byte) []byte {
			return append([]byte{8}, implode(s, 1)...)
		}},
		{Name: "bzip2", Content: bytes.Repeat([]byte("walk"), 512),
			Flags: wartest.Compressed, Squeeze: func([]byte) []byte {
				return bzip2Sector
			}},
	}
}

func open(t *testing.T, data []byte) *Archive {
	t.Helper()
	a, err := Open(data)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func expect(t *testing.T, data []byte, want ...wartest.Entry) {
	t.Helper()
	a := open(t, data)
	for _, e := range want {
		if got, err := a.ReadFile(e.Name); err != nil || !bytes.Equal(got, e.Content) {
			t.Errorf("%s: %d bytes, %v; want %d", e.Name, len(got), err, len(e.Content))
		}
	}
}

func replace(t *testing.T, data []byte, name string, content []byte) []byte {
	t.Helper()
	edited, err := open(t, data).Replace(name, content)
	if err != nil {
		t.Fatal(err)
	}
	return edited
}

func TestProtectedArchivesAreReadAndEdited(t *testing.T) {
	set := func(at int, value uint32) func([]byte) []byte {
		return func(d []byte) []byte { le.PutUint32(d[at:], value); return d }
	}
	for name, protect := range map[string]func([]byte) []byte{
		"none":             func(d []byte) []byte { return d },
		"wrapped":          func(d []byte) []byte { return wartest.Wrap("Isle", d) },
		"header size":      set(atHeaderSize, 0x504F7856),
		"archive size":     set(atArchiveSize, 7),
		"version, shift":   set(12, 0xAB010001),
		"long block table": set(atBlockCount, 0x00FFFFFF),
		"count's top bits": set(atHashCount, 0xF0000010),
		"decoy headers": func(d []byte) []byte {
			return wartest.Pack("MPQ\x1B", [508]byte{}, "MPQ\x1A", 16, [504]byte{}, d)
		},
		"decoy header of a proper size": func(d []byte) []byte {
			return wartest.Pack("MPQ\x1A", 32, 0, 3<<16, 1<<30, 1<<30, 16, 16, [480]byte{}, d)
		},
		"tables before the header": func(d []byte) []byte {
			front := make([]byte, 512)
			copy(front, d[le.Uint32(d[atHashTable:]):])
			return append(front, set(atBlockTable, 1<<32-256)(set(atHashTable, 1<<32-512)(d))...)
		},
	} {
		t.Run(name, func(t *testing.T) {
			want := entries()
			data := protect(wartest.Archive(16, want...))
			if !Detect(data) {
				t.Error("not detected")
			}
			expect(t, data, want...)
			want[2].Content = content(9, 2000, 5)
			expect(t, replace(t, data, "ZLIB", want[2].Content), want...)
		})
	}
}

func TestLookUp(t *testing.T) {
	data := wartest.Wrap("Isle", wartest.Archive(4,
		wartest.Entry{Name: `a\b`, Content: []byte("first")},
		wartest.Entry{Name: `a\b`, Content: []byte("last")},
		wartest.Entry{Name: `a\b`, Content: []byte("German"), Locale: 0x407},
		wartest.Entry{Name: "c", Content: []byte("only German"), Locale: 0x407}))
	expect(t, data, wartest.Entry{Name: "A/B", Content: []byte("last")},
		wartest.Entry{Name: "c", Content: []byte("only German")})
	a := open(t, data)
	if _, err := a.ReadFile("absent"); !errors.Is(err, fs.ErrNotExist) || a.Title() != "Isle" {
		t.Errorf("in a full table: %v; title %q", err, a.Title())
	}
}

func TestDecoyEntriesLose(t *testing.T) {
	genuine := wartest.Entry{Name: "a", Content: []byte("genuine")}
	for _, spoil := range []func(*block){func(b *block) { b.Offset = 1 << 30 }, func(b *block) { b.Size = 1 << 31 }} {
		a := open(t, wartest.Archive(4, genuine, wartest.Entry{Name: "a", Content: []byte("decoy")}))
		spoil(&a.blocks[1])
		if got, err := a.ReadFile("a"); err != nil || !bytes.Equal(got, genuine.Content) {
			t.Errorf("got %q, %v", got, err)
		}
		spoil(&a.blocks[0])
		if _, err := a.ReadFile("a"); err == nil || errors.Is(err, fs.ErrNotExist) {
			t.Errorf("a damaged file gives %v", err)
		}
	}
}

func TestReplaceKeepsTwinsAndRenewsAttributes(t *testing.T) {
	old := entries()[0]
	attributes := wartest.Pack(100, 7, 11, 0, "time1...time2...", "md5 of the first", [16]byte{})
	signed := wartest.Pack(wartest.Archive(8, old, wartest.Entry{Name: attributesName, Content: attributes}),
		signatureMagic, [256]byte{})
	fresh := []byte("fresh")
	edited := replace(t, signed, "plain", fresh)
	attributes = wartest.Pack(100, 7, 11, 0, crc32.ChecksumIEEE(fresh), "time1...time2...",
		[8]byte{}, "md5 of the first", [16]byte{}, md5.Sum(fresh))
	expect(t, edited, wartest.Entry{Name: "plain", Content: fresh},
		wartest.Entry{Name: "twin", Content: old.Content}, wartest.Entry{Name: attributesName, Content: attributes})
	if bytes.Contains(edited, []byte(signatureMagic)) {
		t.Error("the signature is still there")
	}
	if !bytes.Equal(replace(t, signed, "plain", old.Content), signed) {
		t.Error("an edit that changes nothing changed the archive")
	}
}

func TestReplaceDropsTheWeakSignature(t *testing.T) {
	for _, aliases := range [][]string{nil, {"shares its block"}} {
		// In a nearly full table, some searches pass over the signature's slot.
		signature := wartest.Entry{Name: weakSignatureName, Content: content(8, 72, 256), Aliases: aliases}
		want := entries()
		for i := range 5 {
			want = append(want, wartest.Entry{Name: string(rune('a' + i)), Content: []byte{byte(i)}})
		}
		signed := wartest.Archive(16, slices.Insert(slices.Clone(want), 0, signature)...)
		want[2].Content = []byte("fresh")
		edited := replace(t, signed, want[2].Name, want[2].Content)
		for _, name := range aliases {
			want = append(want, wartest.Entry{Name: name, Content: signature.Content})
		}
		expect(t, edited, want...)
		if a := open(t, edited); !open(t, signed).Signed() || a.Signed() || a.Has(weakSignatureName) {
			t.Error("the signature was not seen, or is still there")
		}
	}
}

// StormLib vouches for the test builder and for Replace.
func TestStormLibAgrees(t *testing.T) {
	if _, err := exec.LookPath("smpq"); err != nil {
		t.Skip("smpq is not installed")
	}
	want, dir := entries(), t.TempDir()
	data := wartest.Archive(16, want...)
	want[0].Content = content(7, 5000, 9)
	if err := os.WriteFile(filepath.Join(dir, "a.mpq"), replace(t, data, "plain", want[0].Content), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, e := range want {
		name := string(bytes.ReplaceAll([]byte(e.Name), []byte(`\`), []byte("/")))
		storm := exec.Command("smpq", "-x", "a.mpq", name)
		storm.Dir = dir
		said, _ := storm.CombinedOutput()
		if got, err := os.ReadFile(filepath.Join(dir, name)); err != nil || !bytes.Equal(got, e.Content) {
			t.Errorf("%s: %d bytes, %v, %s", name, len(got), err, said)
		}
	}
}

func TestRefusals(t *testing.T) {
	squeezed := func(sector ...byte) []byte {
		return wartest.Archive(4, wartest.Entry{Name: "f", Content: make([]byte, 500),
			Flags: wartest.Compressed, Squeeze: func([]byte) []byte {
				return sector
			}})
	}
	for name, test := range map[string]struct {
		data []byte
		want error
	}{
		"sound":       {squeezed(0x40, 0), format.ErrUnsupported},
		"bomb":        {squeezed(wartest.Zlib(make([]byte, 1<<18))...), format.ErrMalformed},
		"short":       {squeezed(wartest.Zlib(make([]byte, 499))...), format.ErrMalformed},
		"copy of air": {squeezed(8, 0, 4, 0xFF, 0xFF), format.ErrMalformed},
	} {
		if _, err := open(t, test.data).ReadFile("f"); !errors.Is(err, test.want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	huge := open(t, squeezed(0))
	huge.blocks[0].Size = MaxFileSize + 1
	if _, err := huge.ReadFile("f"); !errors.Is(err, format.ErrOverLimit) {
		t.Errorf("huge: %v", err)
	}
}

func TestShortSectorsArePaddedOnRequest(t *testing.T) {
	const kept = wartest.SectorSize - 24
	whole := bytes.Repeat([]byte{7}, 2*wartest.SectorSize)
	want := bytes.Repeat(append(bytes.Repeat([]byte{7}, kept), make([]byte, 24)...), 2)
	for name, squeeze := range map[string]func([]byte) []byte{
		"zlib":   func(s []byte) []byte { return wartest.Zlib(s[:kept]) },
		"pkware": func(s []byte) []byte { return append([]byte{methodPKWARE}, implode(s[:kept], 0)...) },
	} {
		a := open(t, wartest.Archive(4,
			wartest.Entry{Name: name, Content: whole, Flags: wartest.Compressed, Squeeze: squeeze}))
		if got, padding, err := a.ReadPadded(name); err != nil || padding != 48 || !bytes.Equal(got, want) {
			t.Errorf("%s: %d bytes with %d of padding, %v", name, len(got), padding, err)
		}
	}
	nothing := wartest.Zlib(nil)
	hollow := wartest.Entry{Name: "f", Content: make([]byte, 2<<20), Flags: wartest.Compressed}
	hollow.Squeeze = func([]byte) []byte { return nothing }
	if _, _, err := open(t, wartest.Archive(4, hollow)).ReadPadded("f"); !errors.Is(err, format.ErrMalformed) {
		t.Errorf("a file of nothing but padding: %v", err)
	}
}

func TestCodesAreComplete(t *testing.T) {
	for symbols, c := range map[int]*code{16: lengthCode, 64: distanceCode, 256: literalCode} {
		share := 0
		for size, list := range c {
			share += len(list) << (13 - size)
			symbols -= len(list)
		}
		if share != 1<<13 || symbols != 0 {
			t.Errorf("a code covers %d of 8192 and misses %d symbols", share, symbols)
		}
	}
}

func TestCutAtEveryLength(t *testing.T) {
	want := entries()
	data, last := wartest.Archive(16, want...), want[len(want)-1].Name
	for n := range data {
		// Tables are clipped to the file, so a cut in the block table only loses files.
		if a, err := Open(data[:n]); err == nil && a.Has(last) || err != nil && !errors.Is(err, format.ErrMalformed) {
			t.Fatalf("%d bytes: %v", n, err)
		}
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(wartest.Archive(16, entries()...))
	f.Fuzz(func(t *testing.T, data []byte) {
		a, err := Open(data)
		if err != nil {
			return
		}
		for _, e := range entries() {
			_, _ = a.ReadFile(e.Name)
		}
		if edited, err := a.Replace("zlib", []byte("new")); err == nil {
			expect(t, edited, wartest.Entry{Name: "zlib", Content: []byte("new")})
		}
	})
}

func FuzzExplode(f *testing.F) {
	f.Add(implode(content(1, 500, 3), 1))
	f.Fuzz(func(t *testing.T, data []byte) {
		if out, _ := explode(data, 500); len(out) >= 500+endOfStream {
			t.Fatalf("%d bytes", len(out))
		}
	})
}

// Where a real archive holds the right CRC-32 for its terrain, it must do so after an edit too.
func TestRealArchivesKeepTheirAttributesRight(t *testing.T) {
	const name = "war3map.w3e"
	right := func(a *Archive) bool {
		content, err := a.ReadFile(name)
		attributes, _ := a.ReadFile(attributesName)
		if err != nil {
			return false
		}
		at := 8 + 4*int(a.slots[a.find(name)].Block&indexMask)
		return len(attributes) >= at+4 && le.Uint32(attributes[at:]) == crc32.ChecksumIEEE(content)
	}
	checked := 0
	for _, file := range realdata.Glob(t, "warcraft/maps/*") {
		if data, _ := os.ReadFile(file); right(open(t, data)) {
			checked++
			if !right(open(t, replace(t, data, name, []byte("other")))) {
				t.Errorf("%s: the CRC-32 is stale", file)
			}
		}
	}
	t.Log(checked, "archives")
	if checked == 0 {
		t.Error("no archive has attributes")
	}
}
