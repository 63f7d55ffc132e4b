package viewer

import (
	"crypto/rand"
	"sync"
	"weak"

	"walkmap.example/walkmap"
)

// versions gives each load of a map a tag, by which the page notices that the file has changed.
type versions struct {
	mutex  sync.Mutex
	latest map[string]version // by the map's name
}

type version struct {
	world weak.Pointer[walkmap.World] // weak, so that the server can drop the map
	tag   string
}

func (v *versions) tag(name string, world *walkmap.World) string {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.latest[name].world.Value() != world {
		v.latest[name] = version{weak.Make(world), `"` + rand.Text() + `"`}
	}
	return v.latest[name].tag
}
