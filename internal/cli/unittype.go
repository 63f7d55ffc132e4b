package cli

import (
	"errors"
	"fmt"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/warcraft"
)

func unitTypeIn(world *walkmap.World, name string) (warcraft.UnitType, error) {
	if world.Warcraft() == nil {
		return warcraft.UnitType{}, errors.New("--unit needs a Warcraft III map")
	}
	t, err := world.Warcraft().UnitType(name)
	if err != nil {
		return t, fmt.Errorf("--unit: %w", err)
	}
	return t, nil
}

// unitIn is like unit, and also knows --unit. It returns the speed of that type in world units, or else 0.
func (f *unitFlags) unitIn(world *walkmap.World) (u walkmap.Unit, speed float64, err error) {
	others := *f
	others.Unit = ""
	if u, err = others.unit(); err != nil || f.Unit == "" {
		return u, 0, err
	}
	t, err := unitTypeIn(world, f.Unit)
	if err == nil && f.Move == walkmap.Walk {
		err = u.Move.UnmarshalText([]byte(t.Movement))
	}
	u.Size = walkmap.SizeForCollision(t.Collision)
	return u, t.Speed, err
}

// walkerIn returns the size and speed of a type that walks, or zeros if no name is given.
func walkerIn(world *walkmap.World, name string) (size int, speed float64, err error) {
	if name == "" {
		return 0, 0, nil
	}
	t, err := unitTypeIn(world, name)
	if err == nil && (t.Movement != "walk" || t.Speed == 0) {
		err = fmt.Errorf("--unit: this command is for units that only walk, and %s is none", t.Label())
	}
	return walkmap.SizeForCollision(t.Collision), t.Speed, err
}
