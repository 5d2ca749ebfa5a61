package cost

import (
	"math"
	"slices"

	"polgo/internal/sym"
	"polgo/schedule/plan"
)

// page is the span of the sets of L1, and what is contiguous of a larger cache.
const page = 4096

// spareWays is how many rows too many a set of L1 must get before it keeps none of them.
const spareWays = 2

// A touch is the memory that an access covers in one step of some loops.
type touch struct {
	// bytes counts whole lines, and room the part of a cache that those keep from other
	// use. Rows whose distance is a large power of two fall into few sets.
	bytes, room sym.Poly
}

func (f *forecaster) touchOf(ref *Ref, g grid) touch {
	rows, run, line := sym.Int(1), sym.Int(max(ref.Size, 1)), int64(f.line())
	var nearest sym.Poly // the stride between the rows that are in use together
	fewest := int64(math.MaxInt64)
	counted := ref.swaps
	extend := func(positions plan.Positions) {
		span := sym.Int(1)
		for d := range (positions &^ counted).All {
			span = span.Add(g.span(d)).Plus(-1)
		}
		switch counted |= positions; {
		case span.Is(1):
		case positions&ref.Near != 0:
			run = run.Mul(span).Scale(max(ref.stride[(positions&ref.Near).Last()]/max(ref.Size, 1), 1))
		default:
			if rows = rows.Mul(span); span.Range().Hi <= fewest {
				nearest, fewest = strideAlong(ref, positions.Last()), span.Range().Hi
			}
		}
	}
	for _, window := range ref.windows {
		extend(window)
	}
	for d := range (ref.Varies &^ counted).All {
		extend(plan.Only(d))
	}
	if run.Range().Hi >= page/4 || nearest.IsZero() {
		return touch{rows.Mul(run), rows.Mul(run)}
	}
	each := sym.Max(run, sym.Min(nearest, sym.Int(line)))
	room := each
	for _, multiple := range []int64{4 * line, page / 4, page} {
		room = sym.Select(sym.EQ(sym.Mod(nearest, multiple), sym.Poly{}), sym.Max(sym.Int(multiple), run), room)
	}
	return touch{rows.Mul(each), rows.Mul(room)}
}

// strideAlong returns the bytes between the addresses of neighbouring iterations, or a
// page and a line if it is not known.
func strideAlong(ref *Ref, depth int) sym.Poly {
	stride, _, linear := ref.Place().Offset.Linear(plan.Position(depth).Atom())
	if !linear || stride.IsZero() || stride.Varies() {
		return sym.Int(page + 64)
	}
	return sym.Min(sym.Max(stride, stride.Neg()), sym.Int(1<<30))
}

// passes counts the steps of the first loops around b, which make a grid. Each part of a
// remainder goes through the loops inside by itself.
func (b *loopBody) passes(g grid, loops int) sym.Poly {
	if b.vector == b.inner || !slices.Contains(b.loops[:loops], b.vector) || !b.vector.Lockstep.ScalarRemainder {
		return g.count(0)
	}
	l, width := b.vector.Lockstep, g.width(depthOf(b.vector, b.source))
	rest := sym.Mod(width, l.Size())
	if l.SingleVectors {
		rest = singleVectors(l, width).Add(sym.Mod(width, int64(l.Lanes)))
	}
	return g.count(b.positions(b.vector)).Mul(sym.FloorDiv(width, l.Size()).Add(rest))
}

// addTraffic charges for the lines that enter L1 and L2. A line stays while one step of
// a loop fits the cache, so it comes once for each run of the outermost such loop.
func (f *forecaster) addTraffic(b *loopBody) {
	var refs []*Ref
	for i, w := range b.Body {
		for _, ref := range w.Refs {
			known := func(other *Ref) bool {
				return other.Array == ref.Array && other.Varies == ref.Varies && other.base == ref.base
			}
			if !b.IsLocal(ref) && b.sites[i].Source.SharedDepth(b.source) == w.Depth() && !slices.ContainsFunc(refs, known) {
				refs = append(refs, ref)
			}
		}
	}
	var traffic [2]sym.Poly
	var inner sym.Poly // the room of one step of the loop at hand
	for n := len(b.loops); n >= 0; n-- {
		g := f.gridOf(b.source, b.loops[:n])
		var room, bytes sym.Poly
		var moved [2]sym.Poly
		for _, ref := range refs {
			t := f.touchOf(ref, g)
			room, bytes = room.Add(t.room), bytes.Add(t.bytes)
			charges := [2]Charge{StreamedToL1, StreamedToL2}
			if (ref.Varies&^ref.Near)&b.positions(b.inner) != 0 {
				charges = [2]Charge{StridedToL1, StridedToL2}
			}
			for level, c := range charges {
				moved[level] = moved[level].Add(t.bytes.Scale(f.ticks(c, 1)))
			}
		}
		if n == len(b.loops) {
			collides := sym.GE(room, sym.Int(int64(f.machine.Caches.L1+spareWays*page)))
			moved[l1] = moved[l1].Add(sym.Select(collides, bytes.Scale(f.ticks(Collided, 1)), sym.Poly{}))
		}
		for level := range traffic {
			fits := func(room sym.Poly) sym.Cond { return sym.LE(room, sym.Int(int64(f.capacity(level)))) }
			traffic[level] = sym.Select(fits(inner), b.passes(g, n).Mul(moved[level]), traffic[level])
			if n == 0 { // the last call has left the data there
				traffic[level] = sym.Select(fits(bytes), sym.Poly{}, traffic[level])
			}
		}
		if inner = room; n == 0 {
			f.Bytes = sym.Max(f.Bytes, bytes)
		}
	}
	f.Memory = f.Memory.Add(sym.FloorDiv(traffic[l1].Add(traffic[l2]), int64(f.line())))
}
