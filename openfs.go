package walkmap

import (
	"fmt"
	"io/fs"

	"walkmap.example/walkmap/internal/mapfile"
)

// OpenFS is like [Open] within a file system, such as an [embed.FS] or a zip archive. Unlike [Load], it finds
// what lies beside the file: the buffers of a .gltf, the tiles of a .mmap and the terrain of a .wpm.
func OpenFS(files fs.FS, name string, opts ...Options) (*World, error) {
	chosen, err := oneOf(opts)
	if err != nil {
		return nil, err
	}
	file, err := mapfile.OpenFS(files, name, chosen.forFile())
	if err != nil {
		return nil, err
	}
	w, err := importWorld(file, chosen)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return w, nil
}
