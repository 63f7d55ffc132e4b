package viewer

import (
	"io/fs"
	"slices"
	"testing"
	"testing/synctest"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/server"
)

// folder finds a map under each of its names.
type folder []string

func (*folder) In(fs.FS) []server.Source { return nil }

func (f *folder) Current() (sources []server.Source) {
	for _, name := range *f {
		source := server.Bytes(name, examples.Island, walkmap.Options{})
		source.Vary = func(string) (*walkmap.World, error) { return source.Open() }
		sources = append(sources, source)
	}
	return sources
}

func TestMapsComeAndGoUnlessTheyAreInUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // its clock stands still, so no scan is put off
		disk := &folder{"plain", "unused", "varied"}
		s, err := server.New(disk.Current(), server.Config{})
		if err != nil {
			t.Fatal(err)
		}
		MountMaps(s, disk)
		ask(s, "GET", "/view/maps/plain")
		ask(s, "GET", "/view/maps/varied%3Fgap=1")
		*disk = folder{"new"}
		ask(s, "GET", "/view/maps")
		var names []string
		for _, m := range s.Maps() {
			names = append(names, m.Name)
		}
		if want := []string{"new", "plain", "varied"}; !slices.Equal(names, want) {
			t.Errorf("the maps are %v, want %v", names, want)
		}
	})
}
