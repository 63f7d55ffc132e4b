package walkmap_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/prepared"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/warcraft"
)

// forged returns a prepared file with a change, and with checksums that are right.
func forged(data []byte, change func(*prepared.File)) []byte {
	file := must(prepared.Decode(slices.Clone(data), nil))
	change(file)
	return must(prepared.Encode(file))
}

func withIndex(mode walkmap.IndexMode) walkmap.Options {
	return walkmap.Options{Index: walkmap.IndexOptions{Mode: mode}}
}

func TestAPreparedFileAnswersLikeItsSource(t *testing.T) {
	for _, mode := range []walkmap.IndexMode{walkmap.IndexOn, walkmap.IndexOff} {
		for _, s := range preparedScenes(t, mode) {
			t.Run(s.name+"/"+mode.String(), func(t *testing.T) {
				data, points := s.file(), s.ends(12)
				units := append(slices.Clone(s.units), walkmap.Unit{Radius: 0.4}) // one that it is not prepared for
				got, source := load(t, data, withIndex(mode)), must(s.world.With(s.changes))
				checkSameAnswers(t, askAll(got, units, points), askAll(source, units, points))
				checkSameAnswers(t, describeAll(got), describeAll(source))
				checkSameAnswers(t, got.Notes(), source.Notes())
				var again bytes.Buffer
				must(got.Encode(&again, ".walkmap"))
				if !bytes.Equal(again.Bytes(), data) {
					t.Error("prepared again, the file differs")
				}
			})
		}
	}
}

// A section that cannot be read gives a note, so each that is emptied shows that it would have been used.
func TestEveryDerivedSectionIsUsedAndCanBeBuiltAgain(t *testing.T) {
	for _, s := range preparedScenes(t, walkmap.IndexOn) {
		data, points := s.file(), s.ends(3)
		want := askAll(must(s.world.With(s.changes)), s.units, points)
		for i, section := range must(prepared.Decode(data, nil)).Derived {
			t.Run(s.name+"/"+section.Name, func(t *testing.T) {
				emptied := forged(data, func(f *prepared.File) { f.Derived[i].Data = nil })
				w := load(t, emptied, withIndex(walkmap.IndexOn))
				checkSameAnswers(t, askAll(w, s.units, points), want)
				if notes := strings.Join(w.Notes(), "\n"); !strings.Contains(notes, section.Name+" is built again") {
					t.Errorf("the notes are %q", notes)
				}
			})
		}
		w := load(t, forged(data, func(f *prepared.File) { f.Revision++ }), withIndex(walkmap.IndexOn))
		checkSameAnswers(t, askAll(w, s.units, points), want)
		checkSameAnswers(t, w.Notes(), append(s.world.Notes(), walkmap.NoteOtherRelease))
	}
}

func TestAStoredIndexServesAtOnce(t *testing.T) {
	for _, s := range preparedScenes(t, walkmap.IndexAuto) {
		data := s.file()
		for mode, want := range map[walkmap.IndexMode]bool{walkmap.IndexAuto: true, walkmap.IndexOff: false} {
			w := load(t, data, withIndex(mode))
			if err := w.Prepare(s.units[0]); err != nil || w.IndexBytes() > 0 != want {
				t.Errorf("%s with the index %v: %d bytes, %v", s.name, mode, w.IndexBytes(), err)
			}
		}
	}
}

func TestWhatWasStoredForOtherCellsIsNotUsed(t *testing.T) {
	grid := func(gap int) *preparedScene {
		world := must(walkmap.NewGrid(9, 9, func(x, y int) bool { return x != 4 || y == gap }, withIndex(walkmap.IndexOn)))
		return &preparedScene{world: world, units: []walkmap.Unit{{}, {AnyAngle: true}}}
	}
	before, now := grid(1), grid(7)
	source := must(prepared.Decode(now.file(), nil)).Source
	w := load(t, forged(before.file(), func(f *prepared.File) { f.Source = source }), withIndex(walkmap.IndexOn))
	checkSameAnswers(t, askAll(w, now.units, now.ends(9)), askAll(now.world, now.units, now.ends(9)))
	if notes := w.Notes(); len(notes) != 2 || !strings.Contains(notes[0], "other cells") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestAnEditedMapIsPreparedAsItIsNow(t *testing.T) {
	paint := warcraft.Edit{Set: wpm.NoWalk, Cells: true, Shapes: []warcraft.Shape{warcraft.Circle(warcraft.Point{6, 12}, 4)}}
	for _, s := range preparedScenes(t, walkmap.IndexOff) {
		if s.world.Warcraft() == nil {
			continue
		}
		world, changed, err := load(t, s.file(), withIndex(walkmap.IndexOff)).Edit(paint)
		if err != nil || changed == 0 {
			t.Fatalf("%s: %d cells changed, %v", s.name, changed, err)
		}
		s.world = world
		got := load(t, s.file(), withIndex(walkmap.IndexOff))
		checkSameAnswers(t, askAll(got, s.units, s.ends(6)), askAll(world, s.units, s.ends(6)))
	}
}

func TestPreparedFilesRefuseWhatTheyCannotHonour(t *testing.T) {
	ctx, world := context.Background(), load(t, examples.Bridge)
	data := (&preparedScene{world: world}).file()
	for want, change := range map[error]func(*prepared.File){
		format.ErrUnsupported: func(f *prepared.File) { f.Options = []byte(`{"gravity":3}`) },
		format.ErrMalformed:   func(f *prepared.File) { f.Source = f.Source[:100] },
	} {
		w, err := walkmap.Load(forged(data, change))
		if err == nil {
			_, err = w.Check(walkmap.CheckOptions{})
		}
		checkKind(t, "a forged file", err, want)
	}
	name := filepath.Join(t.TempDir(), "bridge.walkmap")
	many := make([]walkmap.Unit, walkmap.MaxPreparedUnits+1)
	for i := range many {
		many[i].Radius = float64(i)
	}
	_, err := world.SavePrepared(ctx, name, walkmap.Preparation{Units: many})
	checkKind(t, "too many units", err, format.ErrOverLimit)
	stopped, stop := context.WithCancel(ctx)
	_, err = world.SavePrepared(stopped, name, walkmap.Preparation{Units: many[3:5], Progress: func(walkmap.Unit) { stop() }})
	stop()
	if _, absent := os.Stat(name); !errors.Is(err, context.Canceled) || absent == nil {
		t.Errorf("stopped: got %v, and for the file %v", err, absent)
	}
	notes := must(must(world.With(walkmap.Changes{})).SavePrepared(ctx, name, walkmap.Preparation{}))
	if len(notes) != 0 {
		t.Errorf("without changes, the notes are %q", notes)
	}
	well := walkmap.Changes{Obstacles: []walkmap.Obstacle{{Shape: walkmap.Circle(walkmap.XZ(0, 0), 5)}}}
	if notes := must(must(world.With(well)).SavePrepared(ctx, name, walkmap.Preparation{})); len(notes) != 1 {
		t.Errorf("with changes that are not stored, the notes are %q", notes)
	}
}

// A forgery changes bytes of a scene's file. Each eight bytes of edits are a place and a number.
type forgery struct {
	scenes []preparedScene
	files  [][]byte
}

func newForgery(tb testing.TB) *forgery {
	f := &forgery{scenes: preparedScenes(tb, walkmap.IndexOn)}
	for i := range f.scenes {
		f.files = append(f.files, f.scenes[i].file())
	}
	return f
}

// try reports whether all derived sections were accepted. It fails by a panic, or by taking too long.
func (f *forgery) try(scene, section uint8, edits []byte) (accepted bool) {
	s, i := &f.scenes[int(scene)%len(f.scenes)], int(scene)%len(f.scenes)
	data := forged(f.files[i], func(file *prepared.File) {
		parts := [][]byte{file.Source}
		for _, derived := range file.Derived {
			parts = append(parts, derived.Data)
		}
		part := parts[int(section)%len(parts)]
		for ; len(edits) >= 8; edits = edits[8:] {
			place, number := binary.LittleEndian.Uint32(edits), binary.LittleEndian.Uint32(edits[4:])
			word := part[int(place>>2)%(len(part)/4)*4:]
			old := binary.LittleEndian.Uint32(word)
			changed := [4]uint32{number, old ^ 1<<(number%32), old + number%5 - 2, number%66 - 2}[place%4]
			binary.LittleEndian.PutUint32(word, changed)
		}
	})
	defer time.AfterFunc(time.Minute, func() { panic("a query on a forged file hangs") }).Stop()
	w, err := walkmap.Load(data)
	if err != nil {
		return false
	}
	askAll(w, append(slices.Clone(s.units), walkmap.Unit{Radius: 0.7}), s.ends(5))
	if section == 0 {
		describeAll(w)
	}
	return len(w.Notes()) == len(s.world.Notes())
}

func TestNoForgedFileCrashesAQuery(t *testing.T) {
	const tries = 300
	f, random, accepted := newForgery(t), rand.New(rand.NewPCG(1, 2)), 0
	for range tries {
		if f.try(uint8(random.Uint32()), uint8(random.Uint32()), binary.LittleEndian.AppendUint64(nil, random.Uint64())) {
			accepted++
		}
	}
	if accepted < tries/10 || accepted > tries*9/10 {
		t.Errorf("%d of %d forgeries were accepted, so either the checks or the queries are hardly tried", accepted, tries)
	}
}

func FuzzPrepared(f *testing.F) {
	forgery := newForgery(f)
	for scene := range uint8(len(forgery.scenes)) {
		f.Add(scene, scene, []byte("12345678"))
	}
	f.Fuzz(func(_ *testing.T, scene, section uint8, edits []byte) { forgery.try(scene, section, edits) })
}
