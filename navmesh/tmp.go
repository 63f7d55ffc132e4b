package navmesh

import "walkmap.example/walkmap/internal/polymesh"

type tmp struct{ s *Surface }

func (t tmp) Mesh() *polymesh.Mesh { return t.s.poly }
func (s *Surface) Polymesh() tmp   { return tmp{s} }
