package geom

import "errors"

// CheckOutline refuses the corners of a polygon that crosses itself or has no area. Edges may touch.
// It returns twice the area, which is positive if the corners run anticlockwise.
func CheckOutline(corners []Vec) (twiceArea float64, err error) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		twiceArea += a.Sub(corners[0]).Cross(b.Sub(corners[0]))
		for j := 1; j < i; j++ {
			c, d := corners[j-1], corners[j]
			if straddles(a, b, c, d) && straddles(c, d, a, b) {
				return 0, errors.New("the outline crosses itself")
			}
		}
	}
	if twiceArea == 0 {
		return 0, errors.New("the outline has no area")
	}
	return twiceArea, nil
}

// straddles reports whether c and d lie strictly on opposite sides of the line through a and b.
func straddles(a, b, c, d Vec) bool { return Orient(a, b, c)*Orient(a, b, d) < 0 }
