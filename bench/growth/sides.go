package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"walkmap.example/walkmap/bench/internal/must"
)

// The side files that lie beside a map.
const (
	changesFile = "changes.json"
	rulesFile   = "rules.csv"
	gameFolder  = "game"
)

// withSides adds side files, in which times the usual number of things are spread over a Warcraft III map.
func (in input) withSides(times int) input {
	write := in.write
	in.write = func(file string) []xy {
		ground, random := write(file), rand.New(rand.NewPCG(9, 10))
		pick := func() xy { return ground[random.IntN(len(ground))] }
		var obstacles []string
		for range 1000 * times {
			obstacles = append(obstacles, fmt.Sprintf(`{"circle": [%v], "radius": 20}`, pick()))
		}
		save(changesFile, fmt.Appendf(nil, `{"obstacles": [%s]}`, strings.Join(obstacles, ",\n")))
		rules := []byte("rule;from;to\n")
		for range 100 * times {
			rules = fmt.Appendf(rules, "connect;%v;%v\n", pick(), pick())
		}
		save(rulesFile, rules)
		writeGameData(1000 * times)
		return ground
	}
	return in
}

// writeGameData writes a table of 60 columns, and names for its rows.
func writeGameData(rows int) {
	const columns = 60
	table, names := []byte("ID;PWXL\nC;X1;Y1;K\"unitID\"\n"), []byte(nil)
	for column := 2; column <= columns; column++ {
		table = fmt.Appendf(table, "C;X%d;K\"column%[1]d\"\n", column)
	}
	for row := range rows {
		table = fmt.Appendf(table, "C;X1;Y%d;K\"%04x\"\n", row+2, row)
		for column := 2; column <= columns; column++ {
			table = fmt.Appendf(table, "C;X%d;K%d\n", column, row)
		}
		names = fmt.Appendf(names, "[%04x]\nName=Unit %[1]d\n", row)
	}
	units := filepath.Join(gameFolder, "Units")
	must.Do(os.MkdirAll(units, 0o750))
	save(filepath.Join(units, "UnitData.slk"), append(table, "E\n"...))
	save(filepath.Join(units, "NeutralUnitStrings.txt"), names)
}
