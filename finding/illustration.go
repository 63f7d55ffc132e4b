package finding

// An Illustration holds what a picture needs to show a finding. Checks make one only when asked.
type Illustration struct {
	// Summary is the message without what it says of the first instance alone.
	Summary string `json:"summary"`
	// Instances come with the one that matters most first. A finding about the file as a whole has none.
	Instances []Instance `json:"instances"`
	// Unlisted counts the instances beyond the limit of 500.
	Unlisted int `json:"unlisted,omitzero"`
}

// An Instance is one of the things that a finding stands for, such as one of 15 pockets.
type Instance struct {
	Position []float64 `json:"position"`
	// Message is about this instance alone. It is empty if the summary says all.
	Message string `json:"message,omitempty"`
	// Shapes come with the fault itself first, and then what explains it.
	Shapes []Shape `json:"shapes"`
}

// A Shape is some cells, triangles or lines of an instance.
type Shape struct {
	Kind ShapeKind `json:"kind"`
	// Label says what it is. Shapes of an instance that share a label are parts of one thing.
	Label  string      `json:"label"`
	Points [][]float64 `json:"points"`
	// Partial is set if the shape is too large to be listed whole.
	Partial bool `json:"partial,omitzero"`
}

// A ShapeKind says how the points of a shape are to be read.
type ShapeKind string

// The kinds of shapes.
const (
	Boxes     ShapeKind = "boxes"     // on a grid: the lowest and the highest corner of each
	Triangles ShapeKind = "triangles" // three corners each
	Segments  ShapeKind = "segments"  // two ends each
	Route     ShapeKind = "route"     // one line through all
	Points    ShapeKind = "points"
)
