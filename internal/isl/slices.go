package isl

// #include "arena.h"
import "C"

import (
	"cmp"
	"math"
	"slices"
	"unsafe"
)

// pointers returns a C array of the objects behind values.
func pointers[V, P comparable](ctx *Ctx, values []V, in func(V, *Ctx) P) *P {
	array := make([]P, len(values))
	for i, v := range values {
		array[i] = in(v, ctx)
	}
	return unsafe.SliceData(array)
}

func (ctx *Ctx) newestEntries(n int) []C.arena_entry {
	entries := unsafe.Slice(ctx.arena.entries, ctx.arena.len)
	return entries[len(entries)-n:]
}

// newest wraps the last n objects of the arena. P is their C pointer type.
func newest[V, P comparable](ctx *Ctx, n int, wrap func(P) V) []V {
	values := make([]V, n)
	for i, entry := range ctx.newestEntries(n) {
		values[i] = wrap(*(*P)(unsafe.Pointer(&entry.object)))
	}
	return values
}

// sortedBy orders values by their tuple names, then by their whole space, since
// isl's own order depends on the layout of a hash table.
func sortedBy[V comparable](values []V, key func(V) [3]string) []V {
	if len(values) < 2 {
		return values
	}
	keys := make(map[V][3]string, len(values))
	for _, v := range values {
		keys[v] = key(v)
	}
	slices.SortFunc(values, func(a, b V) int {
		x, y := keys[a], keys[b]
		return cmp.Or(cmp.Compare(x[0], y[0]), cmp.Compare(x[1], y[1]), cmp.Compare(x[2], y[2]))
	})
	return values
}

// Sets returns the part of u in each space, sorted by tuple name.
func (u UnionSet) Sets() []Set {
	return sortedBy(u.unsortedSets(), func(s Set) [3]string {
		return [3]string{s.TupleName(), "", s.Space().String()}
	})
}

// Maps returns the part of u in each space, sorted by the name of the domain's
// tuple, then of the range's.
func (u UnionMap) Maps() []Map {
	return sortedBy(u.unsortedMaps(), func(m Map) [3]string {
		return [3]string{m.TupleName(DimIn), m.TupleName(DimOut), m.Space().String()}
	})
}

// A Piece is an affine expression and the set on which it applies.
type Piece struct {
	Set Set
	Aff Aff
}

// Pieces returns the pieces of p, whose sets are disjoint.
func (p PwAff) Pieces() []Piece {
	ctx := p.ctx
	n := C.arena_pieces(ctx.enter(), p.ptr)
	ctx.check(n < 0)
	var pieces []Piece
	for pair := range slices.Chunk(ctx.newestEntries(int(n)), 2) {
		pieces = append(pieces, Piece{Set{ctx, (*C.isl_set)(pair[0].object)}, Aff{ctx, (*C.isl_aff)(pair[1].object)}})
	}
	return pieces
}

// Points returns the elements of s, which must be bounded, parameters included.
func (s Set) Points() []Point {
	ctx := s.ctx
	n := C.arena_points(ctx.enter(), s.ptr)
	ctx.check(n < 0)
	return newest(ctx, int(n), func(p *C.isl_point) Point { return Point{ctx, p} })
}

// Points returns the elements of each of u's Sets, which must be bounded.
func (u UnionSet) Points() []Point {
	var points []Point
	for _, s := range u.Sets() {
		points = append(points, s.Points()...)
	}
	return points
}

// Int64 returns v, and whether it is an integer that fits.
func (v Val) Int64() (int64, bool) {
	if !v.IsInt() || v.CmpSi(math.MinInt64) < 0 || v.CmpSi(math.MaxInt64) > 0 {
		return 0, false
	}
	return v.NumSi(), true
}
