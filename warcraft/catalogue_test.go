package warcraft

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

// With WALKMAP_RECORD set, this test writes the catalogue's tables from the game's.
func TestCatalogueHasTheFactsOfTheGame(t *testing.T) {
	files := Folder(os.DirFS(realdata.Glob(t, "warcraft/gamedata")[0]))
	game, err := readTables(newTables(), func(string) *Files { return files })
	if err != nil {
		t.Fatal(err)
	}
	row := func(cells ...any) string {
		return fmt.Sprintf(strings.Repeat("%v\t", len(cells)-1)+"%v\n", cells...)
	}
	want := map[string]string{
		"destructibles.tsv": row("id", "name", "targtype", "pathtex", "pathtexdeath", "fixedrot"),
		"units.tsv": row("id", "name", "isbldg", "pathtex", "movetp", "collision", "spd", "level",
			"preventplace"),
	}
	for _, id := range game.ids {
		o := game.types[id]
		if o.kind.destructible() {
			want["destructibles.tsv"] += row(id, o.name, o.target, textureName(o.texture),
				textureName(o.deadTexture), o.facing)
			continue
		}
		building, prevented := "0", ""
		if o.kind != Unit {
			building, prevented = "1", map[wpm.Flags]string{wpm.NoBuild: "unbuildable",
				wpm.NoWalk: "unwalkable"}[o.prevented]
		}
		want["units.tsv"] += row(id, o.name, building, textureName(o.texture), o.movement,
			o.collision, o.speed, strconv.Itoa(o.level), prevented)
	}
	for name, text := range want {
		if os.Getenv("WALKMAP_RECORD") != "" {
			if err := os.WriteFile("catalogue/"+name, []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		} else if catalogueFile(name) != text {
			t.Errorf("%s differs from the game's tables", name)
		}
	}
}

func TestCatalogueShapesEqualTheTextures(t *testing.T) {
	for _, path := range realdata.Glob(t, "warcraft/gamedata/PathTextures/*.tga") {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want, err := decodeTexture(data)
		got := stockShape(textureName(path))
		if err != nil || got == nil || got.width != want.width || got.accuracy != Exact ||
			!slices.Equal(got.cells, want.cells) {
			t.Errorf("%s: the catalogue has %v, want %v (%v)", textureName(path), got, want, err)
		}
	}
}

func TestEveryStockBuildingHasANameAndAShape(t *testing.T) {
	buildings := 0
	for id, o := range catalogue().types {
		if o.name == "" {
			t.Errorf("%s has no name", id)
		}
		if o.kind == Building || o.kind == Mine {
			buildings++
			if stockShape(o.texture) == nil {
				t.Errorf("%s has no shape for %q", id, o.texture)
			}
		}
	}
	if buildings != 215 || len(catalogue().types) != 864+336 {
		t.Errorf("%d buildings among %d types", buildings, len(catalogue().types))
	}
}
