package query

// What a world holds once it has answered routes, beside its indexes.
const (
	bytesPerCell     = 12
	bytesPerTriangle = 1000
)

// WorldBytes estimates the memory of the world, without its indexes.
func (m *Map) WorldBytes() int64 {
	info := m.World.Info()
	if info.GridInfo != nil {
		return int64(info.Width) * int64(info.Height) * bytesPerCell
	}
	return int64(info.Triangles) * bytesPerTriangle
}
