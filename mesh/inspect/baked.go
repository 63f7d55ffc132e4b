package inspect

import (
	"context"
	"fmt"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/illustrate"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// BakedOptions say for whom raw geometry was baked, and what is checked with it.
type BakedOptions struct {
	navmesh.BakeOptions
	Radius     float64
	Points     []Point // places that should be on the ground and reach each other
	Illustrate bool    // gives each finding a [finding.Illustration]
}

// CheckBaked returns the faults of raw geometry, worst first, given its baked surface. Of the ground that is cut
// off from the largest piece it tells why, and which value would join it. To be sure of that, it bakes again,
// until ctx is done.
func CheckBaked(
	ctx context.Context, raw *mesh.Mesh, baked *navmesh.Surface, opts BakedOptions,
) ([]finding.Finding, error) {
	ground, err := baked.ErodeContext(ctx, opts.Radius)
	if err != nil {
		return nil, err
	}
	c := &checker{
		Options: Options{Options: navmesh.Options{Gap: opts.Gap, Step: opts.Step}, Points: opts.Points},
		mesh:    raw, surface: ground, grain: floors.Grain(raw), edge: opts.Height, findings: []finding.Finding{},
		budget: illustrate.New(opts.Illustrate),
	}
	if ground.Pieces() == 0 {
		c.add(finding.Finding{
			Code: "no-ground", Rank: finding.Error,
			Message: fmt.Sprintf("no floor has room for a height of %v and a radius of %v; "+
				"if the floors face down or along Z, give --flip or --z-up", opts.Height, opts.Radius),
		})
		return c.sorted(), nil
	}
	c.checkPoints()
	c.checkFlips()
	if err := c.checkCutOff(ctx, baked, unit{opts.BakeOptions, opts.Radius}); err != nil {
		return nil, err
	}
	return c.sorted(), nil
}

// A piece is ground that is cut off.
type piece struct {
	number  int
	area    float64
	anchor  mesh.Vec // well inside it
	corners []mesh.Vec
	ways    []way // by which it could be joined
}

// cutOffPieces returns the pieces of ground that are large enough to matter, largest first. The first is the main one.
func (c *checker) cutOffPieces(leastArea float64) (pieces []*piece, mainAnchors []mesh.Vec) {
	for n := 0; n < c.surface.Pieces() && (n == 0 || c.surface.PieceArea(n) >= leastArea); n++ {
		pieces = append(pieces, &piece{number: n, area: c.surface.PieceArea(n)})
	}
	largest := make([]float64, len(pieces))
	var corners []mesh.Vec
	for i := range c.surface.Polygons() {
		n := c.surface.PieceOfPolygon(i)
		if n >= len(pieces) {
			continue
		}
		corners = c.surface.Polygon(corners[:0], i)
		pieces[n].corners = append(pieces[n].corners, corners...)
		middle, outline := corners[0], floors.Polygon{}
		for k, p := range corners {
			middle, outline = floors.Lerp(middle, p, 1/float64(k+1)), append(outline, floors.Plan(p))
		}
		place, found := c.surface.Closest(middle)
		if !found || c.surface.Piece(place) != n {
			continue
		}
		if area := outline.Area(); area > largest[n] {
			largest[n], pieces[n].anchor = area, place.Vec
		}
		if n == 0 {
			mainAnchors = append(mainAnchors, place.Vec)
		}
	}
	return slices.DeleteFunc(pieces, func(p *piece) bool { return p.number > 0 && largest[p.number] == 0 }), mainAnchors
}
