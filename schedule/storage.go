package schedule

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/remark"
	"polgo/scop"
)

// A use is a leaf that accesses an array, with the nodes above it.
type use struct {
	leaf *Node
	path []*Node
}

// maxBufferBytes bounds the storage for one scalar.
const maxBufferBytes = 1 << 26

// allocate finds storage for the scalars that each iteration has its own of, and
// decides which buffers each thread needs its own of.
func (s *search) allocate() *remark.Refusal {
	var arrays []*scop.Array
	uses := map[*scop.Array][]use{}
	s.plan.Root.eachLeaf(nil, func(leaf *Node, path []*Node) {
		for _, access := range leaf.Stmt.Accesses {
			array := access.Place().Array
			known := uses[array]
			if len(known) == 0 {
				arrays = append(arrays, array)
			}
			if len(known) == 0 || known[len(known)-1].leaf != leaf {
				uses[array] = append(known, use{leaf, path})
			}
		}
	})
	for _, array := range arrays {
		if _, copied := s.layouts[array]; copied {
			s.plan.Buffers[array] = Buffer{PerThread: slices.ContainsFunc(commonPath(uses[array]), isTask)}
		}
		if array.Private == 0 || s.store(array, uses[array]) {
			continue
		}
		for _, cluster := range s.clusters(array, uses[array]) {
			if !s.store(array, cluster) {
				return &remark.Refusal{
					Reason: remark.Unprofitable, Pos: s.scop.Pos(),
					Detail: "the schedule would need a copy of " + array.Label + " for every iteration",
					Hint:   "keep the loops that it is private to outside, or tile them",
				}
			}
		}
	}
	return nil
}

func isTask(n *Node) bool { return n.Kind == Task }

func commonPath(uses []use) []*Node {
	common := uses[0].path
	for _, u := range uses {
		n := 0
		for n < min(len(common), len(u.path)) && common[n] == u.path[n] {
			n++
		}
		common = common[:n]
	}
	return common
}

// clusters sorts uses into sets that share no copy of a scalar with each other.
func (s *search) clusters(array *scop.Array, uses []use) [][]use {
	var clusters [][]use
	var copies []isl.Set
	for _, u := range uses {
		domain := u.leaf.part.domain
		own, cluster := domain.ProjectOut(isl.DimSet, array.Private, domain.Dim(isl.DimSet)-array.Private).ResetTupleId(), []use{u}
		for i := len(clusters) - 1; i >= 0; i-- {
			if !copies[i].IntersectParams(s.scop.Assumed).IsDisjoint(own) {
				own, cluster = own.Union(copies[i]), append(clusters[i], cluster...)
				clusters, copies = slices.Delete(clusters, i, i+1), slices.Delete(copies, i, i+1)
			}
		}
		clusters, copies = append(clusters, cluster), append(copies, own)
	}
	return clusters
}

// scope returns the nodes, from the root down, in one iteration of which each
// copy of a scalar lives and dies.
func scope(array *scop.Array, uses []use) []*Node {
	path := commonPath(uses)
	end := slices.IndexFunc(path, func(n *Node) bool {
		return n.Kind == Loop && slices.ContainsFunc(uses, func(u use) bool {
			row := n.row(u.leaf.part.source)
			return !row.Equal(n.row(uses[0].leaf.part.source)) || positionsIn(row)&^below(array.Private) != 0
		})
	})
	if end >= 0 {
		path = path[:end]
	}
	// Threads that share a buffer must not share its elements.
	if phase := slices.IndexFunc(path, func(n *Node) bool { return n.Kind == Phase }); phase >= 0 && !slices.ContainsFunc(path, isTask) {
		return path[:phase]
	}
	return path
}

// A dimension tells apart the values of one position that are alive at once.
type dimension struct {
	index sym.Poly
	size  int64
	// length, if set, is a size that only the run knows.
	length sym.Poly
	lane   bool
}

// dimensions returns one for each position that a scalar is private to, unless
// the scope leaves one with no bound.
func (s *search) dimensions(array *scop.Array, uses []use, scope []*Node) ([]dimension, bool) {
	dims := make([]dimension, array.Private)
	var known positions
	var skewed []positions
	for _, n := range scope {
		row := n.rows[uses[0].leaf.part.source]
		depths := positionsIn(row)
		switch d := depths.first(); {
		case n.Kind != Loop || depths == 0:
			continue
		case depths.size() > 1 || !shifted(row, d) && !shifted(row.Neg(), d):
			if n.Tile == 0 && n.Lockstep == nil && !row.Has(func(a *sym.Atom) bool { return !a.IsVar() }) {
				skewed = append(skewed, depths)
			}
			continue
		case n.Lockstep != nil:
			dims[d] = dimension{index: n.Lockstep.Lane.Poly(), size: n.Lockstep.Size(), lane: true}
		case n.Tile == 0:
			dims[d] = dimension{size: 1, lane: true}
		case !known.has(d) || n.Tile < dims[d].size:
			dims[d] = dimension{index: sym.Mod(row, n.Tile), size: n.Tile}
		}
		known |= depths
	}
	for range skewed {
		for _, depths := range skewed {
			if rest := depths &^ known; rest.size() == 1 {
				dims[rest.first()], known = dimension{size: 1, lane: true}, known|rest
			}
		}
	}
	for d := range (below(array.Private) &^ known).each {
		var ok bool
		if dims[d], ok = s.rangeDimension(uses, scope, d); !ok {
			return nil, false
		}
	}
	return dims, true
}

// rangeDimension bounds a position that has no loop in the scope: by the tile of
// another position that it stays in, or by a constant range. Only a user's own
// schedule gets a buffer that grows with the problem.
func (s *search) rangeDimension(uses []use, scope []*Node, depth int) (dimension, bool) {
	origins := []sym.Poly{{}}
	for _, n := range scope {
		if n.Tile > 0 {
			// A position may count down as the tile's counts up.
			start := n.row(uses[0].leaf.part.source).Scale(n.Tile)
			origins = append(origins, start.Neg(), start)
		}
	}
	var offsets isl.Set
	for _, origin := range slices.Backward(origins) {
		offsets = s.table.Universe(1).Space().SetEmpty()
		for _, u := range uses {
			offsets = offsets.Union(s.table.Map(u.leaf.part.domain, position(depth).Sub(origin)).Range())
		}
		if values, ok := s.constantRange(offsets, 0); ok {
			return dimension{index: position(depth).Sub(origin).Plus(-values.Lo), size: values.Hi - values.Lo + 1}, true
		}
	}
	if s.scop.Imported.IsNil() {
		return dimension{}, false
	}
	return s.runTimeDimension(offsets, depth), true
}

// runTimeDimension has room for some values of a position, however many they are.
func (s *search) runTimeDimension(values isl.Set, depth int) dimension {
	lo, hi := s.extremes(values)
	return dimension{index: position(depth).Sub(lo), size: 1, length: sym.Max(hi.Sub(lo).Plus(1), sym.Poly{})}
}

// widen makes dim the new outermost dimension of a buffer, and returns its offset.
func (dim dimension) widen(buffer *scop.Array) sym.Poly {
	offset := dim.index.Mul(buffer.Length).Scale(buffer.Bytes)
	if buffer.Bytes *= dim.size; !dim.length.IsZero() {
		buffer.Length = buffer.Length.Mul(dim.length)
	}
	return offset
}

// store moves some uses of a private scalar to a buffer, if a bounded one will do.
func (s *search) store(array *scop.Array, uses []use) bool {
	scope := scope(array, uses)
	dims, ok := s.dimensions(array, uses, scope)
	if !ok {
		return false
	}
	// The position that vectors run along varies fastest.
	order := slices.Collect(below(array.Private).each)
	if along, ok := vectorPosition(uses); ok && along < array.Private {
		order = append(slices.Delete(order, along, along+1), along)
	}
	buffer := *array
	buffer.Private, buffer.Bytes = 0, s.scop.Func.Module.Layout.SizeOf(array.Elem)
	if array.IsScalar() {
		buffer.Length = sym.Int(1)
	}
	var start sym.Poly
	kind := Buffer{Register: array.IsScalar(), PerThread: slices.ContainsFunc(scope, isTask)}
	for _, d := range slices.Backward(order) {
		if start = start.Add(dims[d].widen(&buffer)); buffer.Bytes > maxBufferBytes {
			return false
		}
		kind.Register = kind.Register && dims[d].lane
	}
	s.plan.Buffers[&buffer] = kind
	for _, u := range uses {
		for _, access := range u.leaf.Stmt.Accesses {
			if access.Place().Array == array {
				access.New = &scop.Place{Array: &buffer, Offset: start.Add(access.Place().Offset)}
			}
		}
	}
	return true
}

// vectorPosition returns the position of the vector loop around the heaviest use.
func vectorPosition(uses []use) (depth int, ok bool) {
	heaviest := 0.0
	for _, u := range uses {
		for _, n := range u.path {
			if n.Lockstep != nil && n.Lockstep.Lanes > 1 && u.leaf.part.weight > heaviest {
				depth, heaviest = positionsIn(n.rows[u.leaf.part.source]).first(), u.leaf.part.weight
			}
		}
	}
	return depth, heaviest > 0
}
