package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/plan"
	"polgo/scop"
)

// contractPrivates is array contraction. The model gives each iteration its own copy of
// a private scalar or temporary. Once the order is fixed, a buffer need only hold those
// that are alive at once: one, one for each lane, or one for each point of a tile.
func contractPrivates(b *builder, root plan.Node) (plan.Node, *remark.Refusal) {
	var arrays []*scop.Array
	uses := map[*scop.Array][]plan.Site{}
	for _, site := range plan.Sites(root) {
		for _, access := range site.Code.Accesses {
			array := access.Place().Array
			known := uses[array]
			if array.Private > 0 && len(known) == 0 {
				arrays = append(arrays, array)
			}
			if len(known) == 0 || known[len(known)-1].Leaf != site.Leaf {
				uses[array] = append(known, site)
			}
		}
	}
	c := contractor{b, map[plan.Node][]*plan.Buffer{}}
	for _, array := range arrays {
		if c.contract(array, uses[array]) {
			continue
		}
		for _, cluster := range clusters(b.nest, array, uses[array]) {
			if !c.contract(array, cluster) {
				return nil, noGain(b.scop, "the schedule would need a copy of "+array.Label+" for every iteration",
					"keep the loops that it is private to outside, or tile them")
			}
		}
	}
	for owner, buffers := range c.inside {
		switch owner := owner.(type) {
		case *plan.Loop:
			owner.Body = &plan.Stage{Buffers: buffers, Body: owner.Body}
		case *plan.Section:
			owner.Body = &plan.Stage{Buffers: buffers, Body: owner.Body}
		}
	}
	return plan.Staged(c.inside[nil], nil, root, nil), nil
}

type contractor struct {
	*builder
	// inside holds the buffers to stage in the body of each loop or section; at nil, around all.
	inside map[plan.Node][]*plan.Buffer
}

// contract moves some uses of a private array to a buffer, if a bounded one will do.
func (c contractor) contract(array *scop.Array, uses []plan.Site) bool {
	scope := lifetime(array, uses)
	indices, inLanes, ok := c.indices(array, uses, scope.Loops())
	if !ok {
		return false
	}
	// The position that vectors run along varies fastest, and then the inner ones.
	var layout plan.Layout
	along := c.vectorPosition(uses)
	for d, index := range slices.Backward(indices) {
		if d == along {
			layout = slices.Insert(layout, 0, index)
		} else {
			layout = append(layout, index)
		}
	}
	slot := *array
	slot.Private, slot.Bytes = 0, c.scop.Func.Module.Layout.SizeOf(array.Elem)
	if array.IsScalar() {
		slot.Length = sym.Int(1)
	}
	bytes := float64(slot.Bytes)
	for _, index := range layout {
		bytes *= float64(index.Size)
	}
	if bytes > maxBufferBytes {
		return false
	}
	buffer := plan.NewBuffer(plan.Contracted, slot, layout)
	if !array.IsScalar() && along >= 0 && along < array.Private && inLanes.Has(along) && layout[0].Size > 1 {
		buffer = plan.NewInterleaved(slot, layout)
	}
	buffer.Register = array.IsScalar() && inLanes == plan.Below(array.Private)
	for _, use := range uses {
		buffer.Redirect(use.Leaf, func(access *scop.Access) bool { return access.Place().Array == array })
	}
	var owner plan.Node
	for _, n := range scope {
		if _, isLoop := n.(*plan.Loop); isLoop || plan.Is(n, plan.Task) {
			owner = n
		}
	}
	c.inside[owner] = append(c.inside[owner], buffer)
	return true
}

// clusters sorts uses into sets that share no copy of a private array with each other.
func clusters(n *nest, array *scop.Array, uses []plan.Site) (all [][]plan.Site) {
	var copies []isl.Set
	for _, use := range uses {
		own, cluster := use.Copies(array), []plan.Site{use}
		for i := len(all) - 1; i >= 0; i-- {
			if !n.assumed(copies[i]).IsDisjoint(own) {
				own, cluster = own.Union(copies[i]), append(all[i], cluster...)
				all, copies = slices.Delete(all, i, i+1), slices.Delete(copies, i, i+1)
			}
		}
		all, copies = append(all, cluster), append(copies, own)
	}
	return all
}

// lifetime returns the nodes, from the root down, in one iteration of which each
// copy of a private array lives and dies.
func lifetime(array *scop.Array, uses []plan.Site) plan.Path {
	path := uses[0].Path
	for _, use := range uses {
		path = path.Shared(use.Path)
	}
	end := slices.IndexFunc(path, func(n plan.Node) bool {
		loop, isLoop := n.(*plan.Loop)
		return isLoop && slices.ContainsFunc(uses, func(use plan.Site) bool {
			value := loop.Value(use.Source)
			return !value.Equal(loop.Value(uses[0].Source)) || plan.In(value)&^plan.Below(array.Private) != 0
		})
	})
	if end >= 0 {
		path = path[:end]
	}
	// Threads that share a buffer must not share its slots.
	if path.Inside(plan.Phase) && !path.Inside(plan.Task) {
		return path[:path.Index(plan.Phase)]
	}
	return path
}

// indices tells apart, for each position that an array is private to, the values that
// are alive at once, unless the scope leaves one with no bound. InLanes holds the
// positions for which at most a lane number is needed.
func (c contractor) indices(array *scop.Array, uses []plan.Site, scope []*plan.Loop) (indices []plan.Index, inLanes plan.Positions, ok bool) {
	indices = make([]plan.Index, array.Private)
	var known plan.Positions
	var skewed []plan.Positions
	for _, loop := range scope {
		value := loop.Schedule[uses[0].Source]
		depths := plan.In(value)
		switch d := depths.First(); {
		case depths == 0:
			continue
		case depths.Count() > 1 || !plan.IsShifted(value, d) && !plan.IsShifted(value.Neg(), d):
			if loop.Tile == 0 && loop.Lockstep == nil && !value.Has(func(a *sym.Atom) bool { return !a.IsVar() }) {
				skewed = append(skewed, depths)
			}
			continue
		case loop.Lockstep != nil:
			indices[d], inLanes = loop.Lockstep.Index(), inLanes|depths
		case loop.Tile == 0:
			indices[d], inLanes = plan.Index{Size: 1}, inLanes|depths
		case !known.Has(d) || loop.Tile < indices[d].Size:
			indices[d], inLanes = plan.Folded(value, loop.Tile), inLanes&^depths
		}
		known |= depths
	}
	// A skewed loop fixes one of its positions, given the others.
	for range skewed {
		for _, depths := range skewed {
			if rest := depths &^ known; rest.Count() == 1 {
				indices[rest.First()], known, inLanes = plan.Index{Size: 1}, known|rest, inLanes|rest
			}
		}
	}
	for d := range (plan.Below(array.Private) &^ known).All {
		if indices[d], ok = c.rangeIndex(uses, scope, d); !ok {
			return nil, 0, false
		}
	}
	return indices, inLanes, true
}

// rangeIndex bounds a position that has no loop in the scope: by the tile of
// another position that it stays in, or by a constant range. Only a user's own
// schedule gets a buffer that grows with the problem.
func (c contractor) rangeIndex(uses []plan.Site, scope []*plan.Loop, depth int) (plan.Index, bool) {
	origins := []sym.Poly{{}}
	for _, loop := range scope {
		if loop.Tile > 0 {
			// A position may count down as the tile's counts up.
			start := loop.Value(uses[0].Source).Scale(loop.Tile)
			origins = append(origins, start.Neg(), start)
		}
	}
	var offsets isl.Set
	for _, origin := range slices.Backward(origins) {
		offset := plan.Position(depth).Sub(origin)
		offsets = c.table.Universe(1).Space().SetEmpty()
		for _, use := range uses {
			offsets = offsets.Union(c.values(use.Instances, offset))
		}
		if values, ok := c.model.ConstantRange(offsets, 0); ok {
			return plan.Index{Value: offset.Plus(-values.Lo), Size: values.Hi - values.Lo + 1}, true
		}
	}
	if c.scop.Imported.IsNil() {
		return plan.Index{}, false
	}
	return c.runTimeIndex(offsets, depth), true
}

// vectorPosition returns the position of the vector loop around the heaviest use that has one, or -1.
func (c contractor) vectorPosition(uses []plan.Site) int {
	isVector := func(loop *plan.Loop) bool { return loop.Lockstep != nil && loop.Lockstep.Lanes > 1 }
	uses = keep(uses, func(use plan.Site) bool { return slices.ContainsFunc(use.Path.Loops(), isVector) })
	if len(uses) == 0 {
		return -1
	}
	hot := uses[c.bodyOf(uses).Heaviest()]
	return plan.In(keep(hot.Path.Loops(), isVector)[0].Schedule[hot.Source]).First()
}
