package gltf

import (
	"fmt"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom/triple"
)

// A pose is how a node shapes and places its mesh when no animation plays.
type pose struct {
	global  transform
	weights []float64   // of the morph targets
	joints  []transform // nil without a skin
}

// A morph is a morph target whose weight is not 0. Either array may be nil.
type morph struct {
	weight             float64
	positions, normals *array
}

// An influence gives each vertex four joints, and their weights.
type influence struct{ joints, weights *array }

func (d *decoder) pose(n *node, m *mesh, global transform) (p pose, err error) {
	p = pose{global: global, weights: n.Weights}
	if p.weights == nil {
		p.weights = m.Weights
	}
	if n.Skin != nil {
		p.joints, err = d.joints(*n.Skin)
	}
	return p, err
}

// joints returns, for each joint of a skin, the transform from the mesh to the scene.
func (d *decoder) joints(index integer) ([]transform, error) {
	if known, ok := d.skinJoints[index]; ok {
		return known, nil
	}
	s, err := element(d.Skins, "skin", index)
	if err != nil {
		return nil, err
	}
	inverses, err := d.array(s.InverseBindMatrices, matrixWidth)
	if err != nil {
		return nil, err
	}
	if inverses != nil && int(inverses.Count) < len(s.Joints) {
		place := fmt.Sprintf("skin %d", index)
		return nil, format.Malformed(place, "it has %d joints, but %d matrices", len(s.Joints), inverses.Count)
	}
	joints := make([]transform, len(s.Joints))
	for i, joint := range s.Joints {
		if joints[i], err = d.globalTransform(joint); err != nil {
			return nil, err
		}
		if inverses != nil {
			var matrix [matrixWidth]float64
			inverses.read(matrix[:], i)
			joints[i] = joints[i].after(fromMatrix(matrix[:]))
		}
	}
	d.skinJoints[index] = joints
	return joints, nil
}

// applyMorphs adds the morph targets to vertex i.
func (v *vertices) applyMorphs(vertex *model.Vertex, i int) {
	if len(v.morphs) == 0 {
		return
	}
	normal := triple.Widen(vertex.Normal)
	for _, m := range v.morphs {
		if m.positions != nil {
			addScaled(&vertex.Position, m.positions.at(i), m.weight)
		}
		if m.normals != nil {
			addScaled(&normal, m.normals.at(i), m.weight)
		}
	}
	vertex.Normal = triple.Narrow(triple.Unit(normal))
}

// skinTransform blends the joints of vertex i. The specification has it replace the transform of the mesh's node.
func (v *vertices) skinTransform(i int) (blend transform, err error) {
	total := 0.0
	for _, set := range v.influences {
		var joints, weights [4]float64
		set.joints.read(joints[:], i)
		set.weights.read(weights[:], i)
		for k, joint := range joints {
			if weights[k] == 0 {
				continue
			}
			if !(joint >= 0 && joint < float64(len(v.joints))) {
				return blend, format.Malformed(v.place, "it uses joint %v, but its skin has %d", joint, len(v.joints))
			}
			for column := range blend {
				addScaled(&blend[column], v.joints[int(joint)][column], weights[k])
			}
			total += weights[k]
		}
	}
	if total == 0 {
		return identity, nil
	}
	// Rounded weights do not quite add up to 1, which would pull a vertex towards the origin.
	for column := range blend {
		for k := range 3 {
			blend[column][k] /= total
		}
	}
	return blend, nil
}

func addScaled(sum *[3]float64, v [3]float64, factor float64) {
	for k := range sum {
		sum[k] += factor * v[k]
	}
}
