package unvector

import (
	"cmp"

	"polgo/internal/term"
	"polgo/ir"
)

// A vector loop takes a[(long)(i + k)] for the start of neighbouring elements, where the
// scalar one widens each subscript. They agree as long as i + k does not wrap. LLVM knows
// that from flags, or checks it. The proof instead assumes it, and the recovered loop
// gets a check, which a nest's guard then makes before all else.

// A steadyStep says that widening a value commutes with adding its step.
type steadyStep struct {
	value  ir.Value
	step   int64
	signed bool
}

type widening struct {
	narrow *term.Term
	width  int
	signed bool
}

// A steadiness gives the widened values of one iteration of the input under that assumption.
type steadiness struct {
	wide     map[widening]*term.Term
	steps    []steadyStep
	position *term.Term
	facts    []*term.Term // relate the values in the first iteration
}

func (s *steadiness) number(f *frame, x *term.Term, width int, signed bool) *term.Term {
	if s == nil || x.Data || width >= 64 {
		return nil
	}
	if wide := s.wide[widening{f.Wrap(x, width), width, signed}]; wide != nil {
		return f.Simplify(wide)
	}
	return nil
}

func (s *steadiness) used() []steadyStep {
	if s == nil {
		return nil
	}
	return s.steps
}

// assumeSteady looks at each widening in the guess, in as many iterations as a match has.
func (p *proof) assumeSteady(algebra *term.Algebra, m *match) (*steadiness, *term.Algebra) {
	s := &steadiness{wide: map[widening]*term.Term{}, position: m.position}
	f, _ := p.runGuess(algebra, nil, nil, m.position, nil)
	for i := range p.guess.instrs {
		for n, v := range i.Args {
			widens := i.Op == ir.OpSExt || i.Op == ir.OpZExt || i.Op == ir.OpGEP && n > 0
			if !widens || f.width(v.Type()) >= 64 || f.scalar(v).Data {
				continue
			}
			x := f.scalar(v)
			if step := x.Coeff(m.position); step != 0 && !f.AddScaled(x, -step, m.position).Mentions(m.position) {
				s.add(f, steadyStep{v, step, i.Op == ir.OpGEP || isSigned(i)}, m.width)
			}
		}
	}
	if len(s.steps) == 0 {
		refuse("no subscript is widened")
	}
	return s, cmp.Or(algebra.Assume(s.facts...), algebra)
}

// add relates the values in a run of iterations to the first that is known already.
func (s *steadiness) add(f *frame, step steadyStep, iterations int) {
	x, width := f.scalar(step.value), f.width(step.value.Type())
	at := func(n int) widening {
		return widening{f.Wrap(f.Plus(x, int64(n)*step.step), width), width, step.signed}
	}
	own := f.AddScaled(f.number(f.AddScaled(x, -step.step, s.position), width, step.signed), step.step, s.position)
	first := own
	for n := iterations - 1; n >= 0; n-- {
		if known := s.wide[at(n)]; known != nil {
			first = f.Plus(known, -int64(n)*step.step)
		}
	}
	for n := range iterations {
		if s.wide[at(n)] == nil {
			s.wide[at(n)] = f.Plus(first, int64(n)*step.step)
		}
	}
	s.steps, s.facts = append(s.steps, step), append(s.facts, f.Equal(own, first, 64))
}

// broken returns the condition that a step is not steady.
func (s steadyStep) broken(b *ir.Builder) ir.Value {
	next := b.IntCast(b.Add(s.value, ir.Int(s.value.Type(), s.step)), ir.I64, s.signed)
	return b.ICmp(ir.NE, next, b.Add(b.IntCast(s.value, ir.I64, s.signed), ir.Int(ir.I64, s.step)))
}
