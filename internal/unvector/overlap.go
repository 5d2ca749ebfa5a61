package unvector

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/term"
	"polgo/ir"
)

// overlaps decides which places are apart. It is shared by the input's code and the
// recovered loop, and goes by the instruction that first accesses each place. The input
// runs first, so it counts only on what the input promises.
type overlaps struct {
	algebra *term.Algebra
	// scoped is set if alias scopes hold across the whole stretch of code.
	scoped          bool
	ignoresPromises bool
	first           map[place]*ir.Instr
	promised        map[[2]*ir.Instr]bool
	streams         map[*term.Term]*term.Term // addresses without their constants
	distances       map[[2]*term.Term]*term.Term

	tests      func() []rangeTest // that are known to have failed
	defersGaps bool
	// If assumes is set, places in different streams are taken to be apart, and listed.
	assumes, hasDoubt bool
	assumed           [][2]place
	isAssumed         map[[2]place]bool
	gaps              []gap // that have been deferred
}

func newOverlaps(algebra *term.Algebra, blocks []*ir.Block) *overlaps {
	startsScope := func(i *ir.Instr) bool { return shortName(i) == "experimental.noalias.scope.decl" }
	return &overlaps{
		algebra: algebra, first: map[place]*ir.Instr{}, promised: map[[2]*ir.Instr]bool{},
		streams: map[*term.Term]*term.Term{}, distances: map[[2]*term.Term]*term.Term{},
		isAssumed: map[[2]place]bool{}, tests: func() []rangeTest { return nil },
		scoped: !slices.ContainsFunc(blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Instrs, startsScope) }),
	}
}

func (o *overlaps) stream(address *term.Term) *term.Term {
	stream := o.streams[address]
	if stream == nil {
		stream = o.algebra.Plus(address, -address.Offset())
		o.streams[address] = stream
	}
	return stream
}

func (o *overlaps) apart(x, y place) bool {
	if x.size == anywhere || y.size == anywhere {
		return false
	} else if x.size == inErrno || y.size == inErrno {
		return !mayBeErrno(o.first[x]) || !mayBeErrno(o.first[y])
	}
	// They meet if x - y is between -x.size and y.size.
	streams, offset := [2]*term.Term{o.stream(x.address), o.stream(y.address)}, x.address.Offset()-y.address.Offset()
	if streams[0] == streams[1] {
		return offset <= -x.size || offset >= y.size
	} else if o.arePromisedApart(o.first[x], o.first[y]) {
		return true
	}
	distance := o.distances[streams]
	if distance == nil {
		distance = o.algebra.Sub(streams[0], streams[1])
		o.distances[streams] = distance
	}
	return o.algebra.Excludes(distance, term.Interval{Lo: 1 - x.size - offset, Hi: y.size - 1 - offset}) || o.areTestedApart(x, y) || o.assumeApart(x, y)
}

func mayBeErrno(i *ir.Instr) bool { return i == nil || alias.MayAccessErrno(i) }

// arePromisedApart reports whether the input's behaviour is undefined should two accesses meet.
func (o *overlaps) arePromisedApart(x, y *ir.Instr) bool {
	if x == nil || y == nil || o.ignoresPromises {
		return false
	}
	apart, known := o.promised[[2]*ir.Instr{x, y}]
	if !known {
		p, isAccess := accessOf(x)
		q, isOther := accessOf(y)
		apart = o.scoped && (excludesScopes(x, y) || excludesScopes(y, x)) ||
			isAccess && isOther && (alias.TypesDisjoint(x, y) || alias.Apart(scalarPointer(p.pointer), scalarPointer(q.pointer)))
		o.promised[[2]*ir.Instr{x, y}] = apart
	}
	return apart
}

// scalarPointer returns the pointer that a vector of addresses is derived from, if it is one.
func scalarPointer(v ir.Value) ir.Value {
	for i, _ := v.(*ir.Instr); i != nil && i.Op == ir.OpGEP && v.Type().IsVector(); i, _ = v.(*ir.Instr) {
		v = i.Args[0]
	}
	return v
}

// excludesScopes reports whether x names as noalias all the scopes that y has in some domain.
func excludesScopes(x, y *ir.Instr) bool {
	excluded, scopes := x.Meta("noalias").Operands(), y.Meta("alias.scope").Operands()
	domain := func(scope *ir.Metadata) *ir.Metadata {
		if parts := scope.Operands(); len(parts) > 1 {
			return parts[1]
		}
		return nil
	}
	return slices.ContainsFunc(scopes, func(one *ir.Metadata) bool {
		return domain(one) != nil && !slices.ContainsFunc(scopes, func(scope *ir.Metadata) bool {
			return domain(scope) == domain(one) && !slices.Contains(excluded, scope)
		})
	})
}
