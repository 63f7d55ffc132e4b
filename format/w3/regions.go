package w3

// A Region is a named rectangle.
type Region struct {
	Name                     string
	Number                   int // what a Way Gate refers to
	Left, Bottom, Right, Top float64
}

// DecodeRegions reads war3map.w3r: version 5 or 7, or any other that holds no region.
func DecodeRegions(data []byte) ([]Region, error) {
	r := &reader{data: data}
	if empty := len(data) == 8 && string(data[4:]) == "\x00\x00\x00\x00"; empty {
		return nil, nil
	}
	version := r.version(5, 7)
	return result(r, list(r, "regions", 30, func() Region {
		region := Region{
			Left:   r.coordinate(),
			Bottom: r.coordinate(),
			Right:  r.coordinate(),
			Top:    r.coordinate(),
			Name:   r.text(),
			Number: r.i32(),
		}
		r.skip(4) // weather
		r.text()  // sound
		r.skip(4) // colour
		if version >= 7 {
			r.skip(8) // whether it blocks the camera, minimap colour
		}
		return region
	}))
}
