package query

import (
	"encoding/json"

	"walkmap.example/walkmap"
)

// Warned holds the member that any answer may have beside its own.
type Warned struct {
	// Warnings tell of objects of the map that could not be read, so that the answer may be wrong.
	Warnings []string `json:"warnings,omitzero"`
}

// addWarnings adds those of a world to the JSON object that out ends with. A client need never
// ask for the notes, so what makes every answer doubtful goes with every answer.
func addWarnings(out []byte, world *walkmap.World) ([]byte, error) {
	m := world.Warcraft()
	if m == nil {
		return out, nil
	}
	var warnings []string
	for _, f := range m.Unread() {
		warnings = append(warnings, f.Message)
	}
	if warnings == nil {
		return out, nil
	}
	object, err := json.Marshal(Warned{warnings})
	if err != nil {
		return nil, err
	}
	out[len(out)-1] = ','
	return append(out, object[1:]...), nil
}
