// Package material carries texture indices through formats that have only named materials.
package material

import (
	"strconv"
	"strings"
)

const prefix = "texture_"

// Name returns the name of the material for a texture index.
func Name(texture int32) string { return prefix + strconv.Itoa(int(texture)) }

// Textures returns a texture index for each of the distinct names. Those made by
// [Name] get theirs back, also with a suffix like the ".001" that Blender gives
// to copies. The others get the lowest unused indices, in order.
func Textures(names []string) []int32 {
	textures, used := make([]int32, len(names)), map[int32]bool{}
	var foreign []int
	for i, name := range names {
		digits, ours := strings.CutPrefix(name, prefix)
		digits, _, _ = strings.Cut(digits, ".")
		if texture, err := strconv.ParseInt(digits, 10, 32); ours && err == nil {
			textures[i], used[int32(texture)] = int32(texture), true
		} else {
			foreign = append(foreign, i)
		}
	}
	next := int32(0)
	for _, i := range foreign {
		for used[next] {
			next++
		}
		textures[i], used[next] = next, true
	}
	return textures
}
