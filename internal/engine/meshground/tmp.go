package meshground

import "walkmap.example/walkmap/internal/polymesh"

func (s *Surface) Polymesh() interface{ Mesh() *polymesh.Mesh } { return s.nav.Polymesh() }
