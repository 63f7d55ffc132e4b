package cli

import (
	"math"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/text/jsontext"
)

// brief writes a number for people, to three decimals at most.
func brief(v float64) string { return string(jsontext.AppendNumber(nil, round(v))) }

func round(v float64) float64 { return math.Round(v*1000)/1000 + 0 }

func briefPoint(p walkmap.Point) string {
	p.X, p.Y, p.Z = round(p.X), round(p.Y), round(p.Z)
	return p.String()
}
