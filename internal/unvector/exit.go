package unvector

import (
	"math/bits"

	"polgo/internal/term"
	"polgo/ir"
)

// lastPosition solves a loop's test for the position of its last iteration.
func (p *proof) lastPosition(l *loop, m *match, at *path, entry *frame) *term.Term {
	branch := l.exiting.Terminator()
	test, _ := branch.Args[0].(*ir.Instr)
	if test == nil || test.Op != ir.OpICmp {
		refuse("it is not counted")
	}
	stays, moving, bound := test.Pred, test.Args[0], test.Args[1]
	if branch.Blocks[0] == l.exit {
		stays = stays.Inverse()
	}
	if !l.defines(moving) {
		stays, moving, bound = stays.Swapped(), bound, moving
	}
	// After u more iterations of the source, the test compares first + slope*u with limit.
	f, width, u := entry, entry.width(moving.Type()), entry.NewLeaf("advance", positions, false)
	general, block, scale := iterationAt(l, m, at, entry, f.Add(at.position, u)), int64(m.width), int64(1)
	if len(m.tallies) > 0 { // then u counts the loop's own iterations
		general, block, scale = iterationAt(l, m, at, entry, f.AddScaled(at.position, block, u)), 1, block
		for _, phi := range m.tallies {
			general.values[lane{phi, 0}] = f.typed(f.Add(f.of(l.first(lane{phi, 0})), f.Mul(l.stride(f, lane{phi, 0}), u)), phi.Type())
		}
	}
	slope, limit := general.scalar(moving).Coeff(u), general.scalar(bound)
	first := f.AddScaled(general.scalar(moving), -slope, u)
	if slope == 0 || first.Data || first.Mentions(u) || first.Mentions(m.position) || l.defines(bound) {
		refuse("it is not counted")
	}
	distance := f.Sub(limit, first)
	if slope < 0 {
		distance = f.Sub(first, limit)
	}
	var advance *term.Term
	if stays == ir.NE {
		advance = p.untilEqual(f, distance, max(slope, -slope), block, width)
	} else {
		advance = p.untilPast(f, stays, moving, first, limit, slope, block)
	}
	return f.Add(at.position, f.Unshift(f.Scale(advance, scale)))
}

// untilEqual returns the first multiple u of block with slope*u = distance, modulo 2^width.
// With 64 bits, there is no second such u that a program lives to see.
func (p *proof) untilEqual(f *frame, distance *term.Term, slope, block int64, width int) (u *term.Term) {
	shift := bits.TrailingZeros64(uint64(slope))
	if width < 64 {
		distance = f.Unsigned(distance, width)
		if step := slope * block; step&(step-1) != 0 && (!distance.IsConst() || distance.N%step != 0) {
			refuse("a narrow counter moves by %d", step)
		}
	} else if 1<<64/maxIterations>>shift == 0 {
		refuse("a counter moves by %d", slope)
	}
	if slope == 1 {
		return distance
	}
	p.exactBits = min(p.exactBits, 64-shift)
	if u = f.Divide(distance, slope); u != nil {
		return f.Unsigned(u, 64-shift)
	} else if slope != 1<<shift {
		refuse("a counter moves by %d", slope)
	}
	return f.shiftUnsigned(distance, shift)
}

// untilPast returns the first multiple u of block for which first + slope*u no longer
// compares with limit as stays says.
func (p *proof) untilPast(f *frame, stays ir.Pred, moving ir.Value, first, limit *term.Term, slope, block int64) *term.Term {
	width, signed := f.width(moving.Type()), stays < ir.ULT
	rises := stays == ir.SLT || stays == ir.ULT || stays == ir.SLE || stays == ir.ULE
	inclusive := stays == ir.SLE || stays == ir.ULE || stays == ir.SGE || stays == ir.UGE
	if stays == ir.EQ || rises != (slope > 0) {
		refuse("a counter moves away from its bound")
	}
	goesOn := f.compare(stays, first, limit, width)
	first, limit = f.number(first, width, signed), f.number(limit, width, signed)
	distance := f.Sub(limit, first)
	if !rises {
		distance, slope = f.Sub(first, limit), -slope
	}
	overshoot := slope*block - 1 + int64(boolRank(inclusive))
	if overshoot > 0 && !staysInRange(f, moving, limit, overshoot, rises, signed) {
		refuse("a counter may wrap past its bound")
	}
	if inclusive {
		distance = f.Plus(distance, 1)
	}
	u := roundUp(f, divideUp(f, distance, slope), block)
	// At a distance of 0 the formula is right too, and that is easier to show.
	if !inclusive {
		lax := map[ir.Pred]ir.Pred{ir.SLT: ir.SLE, ir.ULT: ir.ULE, ir.SGT: ir.SGE, ir.UGT: ir.UGE}[stays]
		goesOn = f.compare(lax, first, limit, 64)
	}
	if !goesOn.IsConst() {
		p.distances = append(p.distances, distance)
	}
	return f.If(goesOn, u, f.Const(0))
}

// staysInRange reports whether a counter that passes its limit by some amount does not wrap.
func staysInRange(f *frame, moving ir.Value, limit *term.Term, by int64, rises, signed bool) bool {
	width, r := f.width(moving.Type()), f.Range(limit)
	values := term.SignedRange(width)
	if !signed {
		values.Lo = 0
		if width < 64 {
			values.Hi = 2*values.Hi + 1
		}
	}
	if r.Within(values) && (rises && r.Hi <= values.Hi-by || !rises && r.Lo >= values.Lo+by) {
		return true
	}
	// A branch on poison is undefined.
	step := moving.(*ir.Instr)
	return step.Op == ir.OpAdd && (signed && step.Flags&ir.NSW != 0 || !signed && rises && step.Flags&ir.NUW != 0) ||
		step.Op == ir.OpGEP && !signed && step.Flags&(ir.InBounds|ir.NUW) != 0
}

func divideUp(f *frame, x *term.Term, n int64) *term.Term {
	if x.IsConst() && x.N >= 0 {
		return f.Const((x.N + n - 1) / n)
	} else if n&(n-1) != 0 {
		refuse("a counter moves by %d", n)
	}
	return f.shiftUnsigned(f.Plus(x, n-1), bits.TrailingZeros64(uint64(n)))
}

func roundUp(f *frame, x *term.Term, n int64) *term.Term {
	if n&(n-1) != 0 {
		return f.Scale(divideUp(f, x, n), n)
	}
	return f.Combine(term.And, f.Plus(x, n-1), f.Const(-n))
}
