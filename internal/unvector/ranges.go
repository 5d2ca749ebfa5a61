package unvector

import (
	"slices"

	"polgo/internal/term"
	"polgo/ir"
)

// LLVM tests two ranges for overlap by a < b_end && b < a_end, and then marks their accesses
// with alias scopes. Some lose the marks, and the test itself must show them apart: if it has
// failed, a - b_end or b - a_end is at least 0, since no array wraps round the address space.

// A rangeTest has those two differences.
type rangeTest [2]*term.Term

// A gap is the claim that some bytes are at least so many.
type gap struct {
	bytes *term.Term
	least int64
}

func (g gap) holds(a *term.Algebra) bool {
	return a.Range(a.Simplify(g.bytes)).Within(term.Interval{Lo: g.least, Hi: 1 << 62})
}

// isOverlapTest recognizes such a test, or its negation. Frames take it for an unknown.
func isOverlapTest(i *ir.Instr) bool {
	return (i.Op == ir.OpAnd || i.Op == ir.OpOr) && i.Type() == ir.I1 && !slices.ContainsFunc(i.Args, func(v ir.Value) bool {
		test, computed := v.(*ir.Instr)
		return !computed || test.Op != ir.OpICmp || !test.Args[0].Type().IsPointer() || orderIn(i, test) != ir.ULT && orderIn(i, test) != ir.UGT
	})
}

// orderIn returns what a comparison in a test says if the ranges overlap.
func orderIn(test, compare *ir.Instr) ir.Pred {
	if test.Op == ir.OpOr {
		return compare.Pred.Inverse()
	}
	return compare.Pred
}

func (f *frame) overlapTest(l lane) *term.Term {
	i := l.instr()
	if i.Block == nil || !isOverlapTest(i) {
		return nil
	} else if !slices.Contains(f.overlapTests, i) {
		f.overlapTests = append(f.overlapTests, i)
	}
	return f.unknown(l, false)
}

// failedTests returns the tests that have found no overlap.
func (p *proof) failedTests(algebra *term.Algebra) (tests []rangeTest) {
	f := p.outside.within(algebra, p.region.has)
	for _, i := range p.outside.overlapTests {
		if !f.overlapTest(lane{i, 0}).Is(int64(boolRank(i.Op == ir.OpOr))) {
			continue
		}
		var test rangeTest
		for n, v := range i.Args {
			compare := v.(*ir.Instr)
			if test[n] = f.Sub(f.scalar(compare.Args[0]), f.scalar(compare.Args[1])); orderIn(i, compare) == ir.UGT {
				test[n] = f.Scale(test[n], -1)
			}
		}
		tests = append(tests, test)
	}
	return tests
}

// gaps returns what makes x lie above y if the first difference is at least 0, and below it
// if the second is. It is nil if the test is about other arrays.
func (t rangeTest) gaps(a *term.Algebra, x, y place) []gap {
	distance := a.Sub(x.address, y.address)
	gaps := []gap{{a.Sub(distance, t[0]), y.size}, {a.Sub(a.Scale(distance, -1), t[1]), x.size}}
	for _, g := range gaps {
		_, atoms, _ := g.bytes.Summands()
		if g.bytes.Data || a.Range(g.bytes).Hi < g.least || slices.ContainsFunc(atoms, func(atom *term.Term) bool { return a.Range(atom) == term.Any }) {
			return nil
		}
	}
	return gaps
}

// areTestedApart reports whether a failed test parts two places. In a loop that depends on how far
// it runs, so the gaps are left to be proved.
func (o *overlaps) areTestedApart(x, y place) bool {
	for _, t := range o.tests() {
		for _, gaps := range [][]gap{t.gaps(o.algebra, x, y), t.gaps(o.algebra, y, x)} {
			if gaps != nil && o.defersGaps {
				o.noteGap(gaps[0])
				o.noteGap(gaps[1])
				return true
			} else if gaps != nil && gaps[0].holds(o.algebra) && gaps[1].holds(o.algebra) {
				return true
			}
		}
	}
	return false
}

// noteGap keeps the strongest of the claims that differ by a constant.
func (o *overlaps) noteGap(g gap) {
	g = gap{o.stream(g.bytes), g.least - g.bytes.Offset()}
	if at := slices.IndexFunc(o.gaps, func(other gap) bool { return other.bytes == g.bytes }); at >= 0 {
		o.gaps[at].least = max(o.gaps[at].least, g.least)
	} else {
		o.gaps = append(o.gaps, g)
	}
}

// proveGaps shows a loop's gaps at its first and last positions, between which they are linear.
func (p *proof) proveGaps(m *match, algebra *term.Algebra, ends ...*term.Term) {
	for _, g := range m.input.memory.gaps {
		slope := g.bytes.Coeff(m.position)
		base := algebra.AddScaled(g.bytes, -slope, m.position)
		for _, end := range ends {
			if base.Mentions(m.position) || !(gap{algebra.AddScaled(base, slope, end), g.least}).holds(algebra) {
				_, sizes, _ := base.Summands()
				p.distances, p.mayOverlap = append(p.distances, sizes...), true
				miscounted("its vectors may overlap")
			}
		}
	}
}
