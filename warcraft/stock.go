package warcraft

import (
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format/wpm"
)

// The game's own tables and textures are not part of a map, so what has been
// published or measured about them is written down here. Texture names are in lower case.

const freeFacing = -1

// stockTypes holds the stock destructibles and buildings of which anything is known.
var stockTypes = func() map[string]objectType {
	types := map[string]objectType{}
	add := func(kind Kind, texture, dead string, facing float64, ids string) {
		for _, id := range strings.Fields(ids) {
			types[id] = objectType{base: id, kind: kind, texture: texture, deadTexture: dead, facing: facing}
		}
	}
	add(Tree, "4x4default", "", 270, "ATtr BTtw CTtr DTsh FTtw GTsh ITtw JTct JTtw KTtw LTlt NTiw NTtw OTtw VTlt "+
		"WTst WTtw YTct YTft YTst YTwt Yts1 Ytsc ZTtw")
	add(Tree, "2x2default", "", freeFacing, "ATtc BTtc CTtc ITtc NTtc ZTtc")
	add(Blocker, "4x4default", "", 270, "YTpc Ytlc")
	add(Blocker, "2x2default", "", freeFacing, "YTpb YTlb")
	add(Blocker, "2x2cyan", "", freeFacing, "YTab")
	add(Blocker, "4x4cyan", "", freeFacing, "YTac")
	add(Blocker, "2x2unflyable", "", freeFacing, "YTfb")
	add(Blocker, "4x4unflyable", "", freeFacing, "YTfc")
	add(Gate, "gate1path", "gate1pathdeath", 270, "ATg1 DTg1 DTg5 ITg1 ITx1 LTe1 LTg1 ZTg1")
	add(Gate, "gate1path", "gate1pathdeath", 0, "ATg3 DTg3 DTg7 ITg3 ITx3 LTe3 LTg3 ZTg3")
	add(Gate, unknownTexture, unknownTexture, freeFacing,
		"ATg2 ATg4 DTg2 DTg4 DTg6 DTg8 ITg2 ITg4 ITx2 ITx4 LTe2 LTe4 LTg2 LTg4 ZTg2 ZTg4")
	add(Destructible, "4x4default", "", 270, "BTrs BTrx")
	add(Destructible, "4x4default", "", freeFacing, "DTrc ITig LOcg LTba LTcr LTrc LTrt")
	add(Destructible, "2x2default", "", freeFacing, "BTsc DTes LTbr LTbs LTbx LTex")
	add(Destructible, "2x2default", "2x2default", freeFacing, "DTlv")
	add(Destructible, "8x8default", "", freeFacing, "ITcr NTbd")
	add(Destructible, "8x8default", "8x8default", freeFacing, "BTs1 BTs2 BTs3 BTs4 BTs5 BTsk")
	add(Destructible, "8x2default", "", freeFacing, "XTmx")
	add(Destructible, "8x8unflyable", "", freeFacing, "XTbd")
	add(Destructible, "12x12unflyable", "", freeFacing, "XTv5 XTv6 XTvt")
	add(Destructible, "2x2unbuildable", "", freeFacing, "OTis")
	add(Destructible, "4x4unbuildable", "", freeFacing, "OTip DTsp DTfp DTfx ITf1 ITf2 ITf3 ITf4 ZTnc")
	add(Destructible, "8x8unbuildable", "", freeFacing, "DTrf DTrx")
	add(Destructible, "stonewall1path", "", 270, "ITw0 LTw0 ZTw0")
	add(Destructible, "stonewall3path", "", 270, "ITw2 LTw2 ZTw2")
	add(Destructible, "", "", freeFacing,
		"ATwf ITag OTds OTsp Volc WGTR XTv1 XTv2 XTv3 XTv4 XTv7 XTv8 YTc1 YTc2 YTc4 YTcn")
	// These textures have no shape here, but a map or a table of footprints can supply them by name.
	add(Destructible, "citybridgedestroyed", "citybridgedestroyed", 0, "YSdb")
	add(Destructible, "citybridgedestroyed", "citybridgedestroyed", 90, "YSdc")
	add(Destructible, "throne", "", 270, "XOkt IOt0")
	add(Destructible, "throne135", "", 270, "XOk1 IOt1")
	add(Destructible, "throne45", "", 270, "XOk2 IOt2")
	add(Destructible, "forcewall", "", freeFacing, "Dofw")
	add(Destructible, "forcewall45", "", freeFacing, "Dofv")
	add(Destructible, "citybridgesmall0", "citybridgesmall0death", 0, "YY12 OG00 RW00 EB00 NB00")
	add(Destructible, "citybridgesmall45", "citybridgesmall45death", 0, "YY13 OG01 RW01 EB01 NB01")
	add(Destructible, "citybridgesmall90", "citybridgesmall90death", 0, "YY14")
	add(Destructible, "citybridgesmall135", "citybridgesmall135death", 0, "YY15")
	add(Destructible, "citybridgelarge0", "citybridgelarge0death", 0, "YY16 OG04 RW04 EB04 NB04")
	add(Destructible, "citybridgelarge45", "citybridgelarge45death", 0, "YY17 OG05 RW05 EB05 NB05")
	add(Destructible, "citybridgelarge90", "citybridgelarge90death", 0, "YY18")
	add(Destructible, "citybridgelarge135", "citybridgelarge135death", 0, "YY19")
	add(Destructible, "citybridgeextralarge0", "citybridgeextralarge0death", 0, "YY20 OG08 RW08 EB08 NB08")
	add(Destructible, "citybridgeextralarge45", "citybridgeextralarge45death", 0, "YY21 OG09 RW09 EB09 NB09")
	add(Destructible, "citybridgeextralarge90", "citybridgeextralarge90death", 0, "YY22")
	add(Destructible, "citybridgeextralarge135", "citybridgeextralarge135death", 0, "YY23")
	add(Destructible, "citybridgesmall0", "citybridgesmall0death", 90, "OG02 RW02 EB02 NB02")
	add(Destructible, "citybridgesmall45", "citybridgesmall45death", 90, "OG03 RW03 EB03 NB03")
	add(Destructible, "citybridgelarge0", "citybridgelarge0death", 90, "OG06 RW06 EB06 NB06")
	add(Destructible, "citybridgelarge45", "citybridgelarge45death", 90, "OG07 RW07 EB07 NB07")
	add(Destructible, "citybridgeextralarge0", "citybridgeextralarge0death", 90, "OG10 RW10 EB10 NB10")
	add(Destructible, "citybridgeextralarge45", "citybridgeextralarge45death", 90, "OG11 RW11 EB11 NB11")

	add(Mine, "16x16goldmine", "", freeFacing, "ngol ugol egol")
	add(Building, "16x16simple", "", freeFacing, "htow hkee hcas ogre ostr ofrt ndrg ndrk ndro ndrr ndru ndrz nntt")
	add(Building, "12x12simple", "", freeFacing, "ngme ngad ntav nmer nmr0 nmr2 nmr3 nmr4 nmr5 nmr6 nmr7 nmr8 nmr9 "+
		"nmra nmrb nmrc nmrd nmre nmrf nmrk nfoh nmoo nnsa nnsg hbar obar")
	add(Building, "8x8simplesolid", "", freeFacing, "nshp nfh0 nth0 hbla")
	add(Building, "6x6simplesolid",
		"", freeFacing, "nmh0 nmh1 nmg0 nmg1 nmg2 ngnh ngt2 nfh1 nth1 nten ntn2 ntnt emow otrb uzig")
	add(Building, "4x4simplesolid", "", freeFacing, "hhou hwtw hgtw hctw hatw owtw nfrm")
	add(Building, "4x4unbuildable", "", freeFacing, "ncop")
	add(Building, unknownTexture, "", freeFacing, wayGateType+otherStockBuildings)
	return types
}()

const (
	startType   = "sloc"
	wayGateType = "nwgt"
)

// stockShape returns the footprint of a stock texture, or nil.
func stockShape(name string) *shape {
	switch name {
	case "2x4default": // the editor bakes it twice as long as its name says
		return rectangle(2, 8, solid).roughly()
	case "8x8round":
		return rectangle(8, 8, wpm.NoBuild).set(image.Rect(2, 0, 6, 8), solid).set(image.Rect(0, 2, 8, 6), solid)
	case "16x16simple":
		return rimmed(16, 2)
	case "12x12simple":
		return rimmed(12, 2).roughly()
	case "10x10simple":
		return rimmed(10, 2).roughly()
	case "16x16goldmine": // its corners may be cut
		return rimmed(16, 4).roughly()
	case "gate1path":
		return rectangle(20, 4, solid)
	case "gate1pathdeath":
		return rectangle(20, 4, solid).set(image.Rect(2, 0, 18, 4), 0)
	case "stonewall1path":
		return rectangle(10, 2, solid)
	case "stonewall3path":
		return rectangle(2, 10, solid)
	}
	return namedRectangle(name)
}

// rimmed is a building with a rim on which units can walk but not build.
func rimmed(side, rim int) *shape {
	return rectangle(side, side, wpm.NoBuild).set(image.Rect(0, 0, side, side).Inset(rim), solid)
}

var (
	rectangleName = regexp.MustCompile(`^([1-9]\d?) ?[x×] ?([1-9]\d?) ?([a-z]*)$`)
	// Each family of plain rectangles, with the sizes that are confirmed. Other sizes are taken by their name.
	rectangleFamilies = map[string]struct {
		flags     wpm.Flags
		confirmed string
	}{
		"":            {solid, ""}, // no stock texture: how a user writes a rectangle
		"default":     {solid, "2x2 4x4 8x8 4x2 8x2 4x6 4x8 6x8 8x6 12x6"},
		"simplesolid": {solid, "4x4"},
		"unbuildable": {wpm.NoBuild, "2x2 4x4 8x8"},
		"cyan":        {wpm.NoFly | wpm.NoBuild, "2x2 4x4"},
		"unflyable":   {solid | wpm.NoFly, ""},
	}
)

func namedRectangle(name string) *shape {
	parts := rectangleName.FindStringSubmatch(name)
	if parts == nil {
		return nil
	}
	family, ok := rectangleFamilies[parts[3]]
	if !ok {
		return nil
	}
	width, _ := strconv.Atoi(parts[1])
	height, _ := strconv.Atoi(parts[2])
	s := rectangle(width, height, family.flags)
	if !slices.Contains(strings.Fields(family.confirmed), parts[1]+"x"+parts[2]) {
		s.roughly()
	}
	return s
}

// textureName reduces a path such as PathTextures\4x4Default.tga to 4x4default.
func textureName(path string) string {
	name := strings.ToLower(strings.TrimSpace(path[strings.LastIndexAny(path, `\/`)+1:]))
	if name == "_" || name == "none" {
		return ""
	}
	return strings.TrimSuffix(name, ".tga")
}
