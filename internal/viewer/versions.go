package viewer

import (
	"crypto/rand"
	"runtime"
	"sync"
	"weak"

	"walkmap.example/walkmap"
)

// versions holds a tag for each world that lives. Its keys are weak, so that the server can drop a map.
var versions sync.Map

// versionOf tells the loads of a map apart, so that the page notices when the file has changed. It is an ETag.
func versionOf(world *walkmap.World) string {
	key := weak.Make(world)
	tag, known := versions.LoadOrStore(key, `"`+rand.Text()+`"`)
	if !known {
		runtime.AddCleanup(world, versions.Delete, any(key))
	}
	return tag.(string)
}
