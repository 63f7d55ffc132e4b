package detour

import (
	"bytes"

	"walkmap.example/walkmap/format"
)

// Files that have Detour's signatures and another layout are refused by name.

const (
	unityTileVersion = 16
	recast4jVersions = 0x8800 // and the next few

	unityCause = "this is Unity's variant of Detour, which is not read: " +
		"export OBJ, as from NavMesh.CalculateTriangulation"
	recast4jCause = "this is the own form of DotRecast or recast4j, which is not read: " +
		"write it little-endian and with cCompatibility"
)

// refuseRelative returns nil unless data is such a file.
func refuseRelative(data []byte) error {
	switch {
	case startsWith(data, tileCacheMagic+"\x01\x00\x00\x00"), startsWith(data, "TSET\x00\x00"):
		return format.Unsupported("", "this is a Detour tile cache (TSET), which holds layers of heights and no "+
			"polygons: let dtTileCache build its tiles, and save those as a tile set (MSET)")
	case startsWith(data, "MSET\x00\x00"), startsWith(data, "DNAV\x00\x00"):
		return format.Unsupported("", "this mesh is big-endian. If it is not from a console, %s", recast4jCause)
	case startsWith(data, "%YAML") && bytes.Contains(data, []byte("\nNavMeshData:")),
		startsWith(data, "\x00") && bytes.Contains(data, le.AppendUint32([]byte(tileMagic), unityTileVersion)):
		return format.Unsupported("", unityCause)
	}
	return nil
}

func refuseSetVersion(version uint32) error {
	if version&^0xff == recast4jVersions {
		return format.Unsupported("header", recast4jCause)
	}
	return format.Unsupported("header", "this is version %d of Detour's tile set, and only 1 is read", version)
}

func refuseTileVersion(place string, version uint32) error {
	switch {
	case version == unityTileVersion:
		return format.Unsupported(place, unityCause)
	case version&^0xff == recast4jVersions:
		return format.Unsupported(place, recast4jCause)
	}
	return format.Unsupported(place, "this is version %d of Detour's tile, and only 6 and 7 are read", version)
}
