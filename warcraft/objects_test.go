package warcraft

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func TestNoPlacedObjectIsDroppedSilently(t *testing.T) {
	s := custom(wartest.NewScene(40, 40), "war3map.w3d", "Qx01", "LOxx")
	unknown := []string{"Dofw", "XOkt", "LTr1", "NB11", "YY13", "XOzz", "D000", "q!z9", "B000"}
	for _, id := range slices.Concat(unknown, []string{"Qx01", "ZPsh", "ET00", "BA00"}) {
		s.Plant(id, 20, 20, 0)
	}
	// It is not placed as the editor places buildings.
	for _, id := range []string{"bDNR"} {
		s.Units = append(s.Units, w3.Unit{Placement: w3.Placement{Type: id, X: 100, Y: 70}})
		unknown = append(unknown, id)
	}
	m := load(t, s, Options{})
	for _, id := range unknown {
		if !strings.Contains(problems(m), "1 "+id) {
			t.Errorf("%s is not named in %s", id, problems(m))
		}
	}
	if m.Doodads != 4 || len(m.Objects) != len(unknown) {
		t.Errorf("%d doodads and %d objects", m.Doodads, len(m.Objects))
	}
}

func TestAMapCanSupplyTheTextureOfAForceWall(t *testing.T) {
	s := wartest.NewScene(40, 40).Plant("Dofw", 20, 20, 270)
	s.Extra["PathTextures/ForceWall.tga"] = ell
	m := load(t, s, Options{})
	if _, cells := blocked(m); cells != 1 || problems(m) != "" {
		t.Errorf("%d cells are blocked; %s", cells, problems(m))
	}
}

func TestStockDoodadsAreNoDestructibles(t *testing.T) {
	for id := range catalogue().types {
		if catalogue().doodads[id] {
			t.Errorf("%s is in both lists", id)
		}
	}
}

func TestEveryDestructibleOfTheGameCounts(t *testing.T) {
	table := realdata.Read(t, "warcraft/gamedata/Units/DestructableData.slk")
	s := wartest.NewScene(40, 40)
	for _, row := range regexp.MustCompile(`(?m)^C;(?:X1;Y\d+|Y\d+;X1);K"(....)"`).FindAllSubmatch(table, -1) {
		s.Plant(string(row[1]), 20, 20, 0)
	}
	if m := load(t, s, Options{}); len(m.Objects) != 336 || m.Doodads != 0 {
		t.Errorf("of %d, %d are objects and %d doodads", len(s.Doodads), len(m.Objects), m.Doodads)
	}
}
