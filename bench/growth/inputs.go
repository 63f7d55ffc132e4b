package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/zone"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/obj"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/testutil/town"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

// What lies beside each map.
const (
	endsFile   = "ends.txt"
	pointsFile = "points.csv"
	routesFile = "routes.csv"

	usualRows = 1000
)

// An input is a file that can be generated.
type input struct {
	name, file   string
	rows         int    // in its batches, if not the usual number
	made, madeBy string // the file that is measured instead, and the command that makes it of the other
	// Returns points on the ground, of which the first and the last are far apart.
	write func(file string) (ground []xy)
}

type xy struct{ x, y float64 }

func (p xy) String() string { return fmt.Sprintf("%.5f,%.5f", p.x, p.y) }

func (in input) withRows(rows int) input {
	in.rows = rows
	return in
}

// turnedInto has walkmap make another file of the input, by a command line that ends before the name of that.
func (in input) turnedInto(line, made string) input {
	in.made, in.madeBy = made, strings.Replace(line, "MAP", in.file, 1)+" "+made
	return in
}

// writeInput writes the named input and its queries to the current folder.
func writeInput(name string) {
	var all []input
	for _, s := range sections {
		all = append(all, s.inputs...)
	}
	for _, b := range bombs {
		all = append(all, b.input())
	}
	in := all[slices.IndexFunc(all, func(in input) bool { return in.name == name })]
	ground := in.write(in.file)
	if len(ground) == 0 {
		return
	}
	random := rand.New(rand.NewPCG(3, 4))
	var points, routes []byte
	for range cmp.Or(in.rows, usualRows) {
		from, to := ground[random.IntN(len(ground))], ground[random.IntN(len(ground))]
		points, routes = fmt.Appendf(points, "%v\n", from), fmt.Appendf(routes, "%v,%v\n", from, to)
	}
	save(pointsFile, points)
	save(routesFile, routes)
	save(endsFile, fmt.Appendf(nil, "%v %v", ground[0], ground[len(ground)-1]))
}

func save(file string, content []byte) { must.Do(os.WriteFile(file, content, 0o600)) }

func meshInput(name, file string, generate func() *model.Model) input {
	return input{name: name, file: file, write: func(file string) (ground []xy) {
		m := generate()
		if strings.HasSuffix(file, ".WM") {
			must.Do(zone.Write(file, m))
		} else {
			var text bytes.Buffer
			must.Do(obj.Encode(&text, m, obj.Options{}))
			save(file, text.Bytes())
		}
		for _, t := range m.Triangles {
			a, b, c := t.Vertices[0].Position, t.Vertices[1].Position, t.Vertices[2].Position
			ground = append(ground, xy{(a[0] + b[0] + c[0]) / 3, (a[2] + b[2] + c[2]) / 3})
		}
		return ground[:len(ground)*7/10] // the last triangle of a ring lies beside the first
	}}
}

// townInput is raw geometry, with points in its streets.
func townInput(name string, lotsAcross int) input {
	return input{name: name, file: "m.obj", write: func(file string) (ground []xy) {
		must.Get(must.Get(walkmap.NewMesh(town.Town(lotsAcross))).Save(file))
		for street := 1; street < lotsAcross; street++ {
			for x := 1; x < town.LotSide*lotsAcross; x++ {
				ground = append(ground, xy{float64(x), float64(town.LotSide * street)})
			}
		}
		return ground
	}}
}

func gridInput(name, file string, generate func() *wartest.Scene) input {
	return input{name: name, file: file, write: func(file string) (ground []xy) {
		scene, origin := generate(), 0.0
		side := scene.Pathing.Width
		if strings.HasSuffix(file, ".w3x") {
			save(file, scene.Archive())
		} else {
			save(file, scene.Folder()["war3map.wpm"].Data)
			origin = -16 * float64(side) // a bare .wpm is centred
		}
		const mostPoints = 4e6
		for i := 0; i < len(scene.Pathing.Cells); i += 1 + side*side/mostPoints {
			if scene.Pathing.Cells[i]&wpm.NoWalk == 0 {
				ground = append(ground, xy{origin + 32*float64(i%side) + 16, origin + 32*float64(i/side) + 16})
			}
		}
		return ground
	}}
}
