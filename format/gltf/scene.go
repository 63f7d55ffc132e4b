package gltf

import (
	"fmt"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/internal/pick"
)

// roots returns the nodes to start from. A file need not have scenes, nor even nodes.
func (d *decoder) roots() ([]integer, error) {
	if len(d.Scenes) > 0 {
		s, err := element(d.Scenes, "scene", d.Scene)
		if err != nil {
			return nil, err
		}
		if len(d.Scenes) > 1 {
			d.note(fmt.Sprintf("of %d scenes, only the default one was read", len(d.Scenes)))
		}
		return s.Nodes, nil
	}
	if len(d.Nodes) > 0 {
		d.note("the file has no scene, so all its nodes were read")
	} else {
		d.note("the file has no scene and no nodes, so each mesh was read as it stands")
		for i := range d.Meshes {
			d.Nodes = append(d.Nodes, node{Mesh: new(integer(i))})
		}
	}
	var roots []integer
	for i := range integer(len(d.Nodes)) {
		if _, isChild := d.parent(i); !isChild {
			roots = append(roots, i)
		}
	}
	return roots, nil
}

func (d *decoder) parent(child integer) (parent integer, found bool) {
	if d.parents == nil {
		d.parents = map[integer]integer{}
		for i := range d.Nodes {
			for _, c := range d.Nodes[i].Children {
				d.parents[c] = integer(i)
			}
		}
	}
	parent, found = d.parents[child]
	return parent, found
}

// node returns a node and its own transform. The depth is the number of nodes that led to it.
func (d *decoder) node(index integer, depth int) (*node, transform, error) {
	n, err := element(d.Nodes, "node", index)
	if err != nil {
		return nil, transform{}, err
	}
	local, ok := n.transform()
	switch {
	case !ok:
		err = format.Malformed(nodePlace(index), "its transform has the wrong count of numbers")
	case depth > MaxDepth:
		err = format.OverLimit(nodePlace(index), "nodes nest deeper than the limit of %d", MaxDepth)
	}
	return n, local, err
}

func nodePlace(index integer) string { return fmt.Sprintf("node %d", index) }

// globalTransform returns the transform of a node together with all its ancestors.
func (d *decoder) globalTransform(index integer) (transform, error) {
	global := identity
	for depth := 0; ; depth++ {
		_, local, err := d.node(index, depth)
		if err != nil {
			return global, err
		}
		global = local.after(global)
		parent, found := d.parent(index)
		if !found {
			return global, d.spend(depth)
		}
		index = parent
	}
}

func (d *decoder) nodes(indices []integer, parent transform, above pick.Match, depth int) error {
	for _, index := range indices {
		n, local, err := d.node(index, depth)
		switch {
		case err != nil:
			return err
		case d.visited[index]:
			return format.Malformed(nodePlace(index), "it has two parents, or is its own ancestor")
		case n.Extensions["EXT_mesh_gpu_instancing"] != nil:
			return format.Unsupported(nodePlace(index), "GPU instances are not read: export without them")
		}
		d.visited[index] = true
		global, match := parent.after(local), above|d.picker.Match(n.Name)
		if err := d.mesh(n, global, match); err != nil {
			return err
		}
		if err := d.nodes(n.Children, global, match, depth+1); err != nil {
			return err
		}
	}
	return nil
}
