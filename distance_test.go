package walkmap

import "walkmap.example/walkmap/internal/engine"

func distance(a, b Point) float64 { return engine.Distance(a.internal(), b.internal()) }

func distanceInSpace(a, b Point) float64 { return engine.DistanceInSpace(a.internal(), b.internal()) }
