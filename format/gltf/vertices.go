package gltf

import (
	"fmt"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom/triple"
)

// vertices are the arrays of one primitive, in one pose. All but positions may be nil.
type vertices struct {
	pose
	place                                  string
	positions, normals, uvs, uvs2, indices *array
	morphs                                 []morph
	influences                             []influence
}

func (d *decoder) vertices(p *primitive, at pose, place string) (*vertices, error) {
	v := &vertices{pose: at, place: place}
	var err error
	if v.positions, err = d.array(p.Attributes[positionName], 3); err != nil {
		return nil, err
	}
	if v.indices, err = d.array(p.Indices, 1); err != nil {
		return nil, err
	}
	if v.positions.data == nil && v.positions.Sparse == nil {
		if len(p.Extensions) > 0 { // the zeros stand in for what an extension holds
			return nil, format.Unsupported(place, "its positions are compressed: export without compression")
		}
		d.note("a mesh has no data for its positions, so they are all 0")
	}
	open := func(index *integer, width int) (a *array) {
		if err != nil {
			return nil
		}
		a, err = d.array(index, width)
		if a != nil && a.Count != v.positions.Count {
			err = format.Malformed(place, "it has %d positions, but %d of another attribute",
				v.positions.Count, a.Count)
		}
		return a
	}
	v.normals = open(p.Attributes[normalName], 3)
	v.uvs, v.uvs2 = open(p.Attributes[uvName], 2), open(p.Attributes[uv2Name], 2)
	targets := p.Targets[:min(len(p.Targets), len(at.weights))]
	for i, target := range targets {
		if weight := at.weights[i]; weight != 0 {
			v.morphs = append(v.morphs, morph{weight, open(target[positionName], 3), open(target[normalName], 3)})
		}
	}
	if at.joints != nil {
		for set := 0; ; set++ {
			joints, weights := p.Attributes[fmt.Sprint("JOINTS_", set)], p.Attributes[fmt.Sprint("WEIGHTS_", set)]
			if joints == nil || weights == nil {
				break
			}
			v.influences = append(v.influences, influence{open(joints, 4), open(weights, 4)})
		}
	}
	if err != nil {
		return nil, err
	}
	if len(v.morphs)+len(v.influences) > 0 {
		d.note("skins and shape keys were applied as the file poses them, without animation")
	}
	return v, d.spend(len(targets))
}

func (v *vertices) count() int {
	if v.indices != nil {
		return int(v.indices.Count)
	}
	return int(v.positions.Count)
}

// triangle returns three corners where the pose puts them, facing outwards even if it mirrors them.
func (v *vertices) triangle(corners [3]int) (t model.Triangle, err error) {
	placement := v.global
	for k, i := range corners {
		if v.indices != nil {
			i = int(v.indices.at(i)[0])
		}
		if i < 0 || i >= int(v.positions.Count) {
			return t, format.Malformed(v.place, "it uses vertex %d, but has %d", i, v.positions.Count)
		}
		if len(v.influences) > 0 {
			if placement, err = v.skinTransform(i); err != nil {
				return t, err
			}
		}
		t.Vertices[k] = v.at(i)
		v.applyMorphs(&t.Vertices[k], i)
		placement.move(&t.Vertices[k])
	}
	if placement.mirrors() {
		t.Flip()
	}
	return t, nil
}

func (v *vertices) at(i int) (vertex model.Vertex) {
	vertex.Position = v.positions.at(i)
	if v.normals != nil {
		vertex.Normal = triple.Narrow(v.normals.at(i))
	}
	if v.uvs != nil {
		vertex.UV = v.uvs.pair(i)
	}
	vertex.UV2 = vertex.UV
	if v.uvs2 != nil {
		vertex.UV2 = v.uvs2.pair(i)
	}
	return vertex
}

func (a *array) pair(i int) [2]float32 {
	element := a.at(i)
	return [2]float32{float32(element[0]), float32(element[1])}
}
