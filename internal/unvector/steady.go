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
	// The narrow value is width bits of value, from the bit low on.
	low, width int
}

// half is the width of an int that LLVM widens within a word, by two shifts or a mask.
const half = 32

// inPlace recognizes that. The result is the widened value times scale.
func (f *frame) inPlace(l lane) (step steadyStep, scale int64, ok bool) {
	i := l.instr()
	if i.Type() != ir.I64 || i.Op != ir.OpAShr && i.Op != ir.OpAnd {
		return step, 0, false
	}
	switch n, _ := ir.IntValue(i.Args[1]); {
	case i.Op == ir.OpAnd && n == 1<<half-1:
		return steadyStep{value: i.Args[0], width: half}, 1, true
	case i.Op == ir.OpAShr && n > 0 && n <= half && f.scalar(i.Args[0]).Content()%(1<<half) == 0:
		return steadyStep{value: i.Args[0], signed: true, low: half, width: half}, 1 << (half - n), true
	}
	return step, 0, false
}

func (f *frame) widenInPlace(l lane) *term.Term {
	step, scale, ok := f.inPlace(l)
	if !ok {
		return nil
	}
	return f.Scale(f.number(step.narrow(f), half, step.signed), scale)
}

func (s steadyStep) narrow(f *frame) *term.Term {
	return f.Wrap(f.Divide(f.scalar(s.value), 1<<s.low), s.width)
}

// widenings returns those that an instruction does, without their steps.
func (f *frame) widenings(i *ir.Instr) (steps []steadyStep) {
	if step, _, ok := f.inPlace(lane{i, 0}); ok {
		return []steadyStep{step}
	}
	for n, v := range i.Args {
		if widens := i.Op == ir.OpSExt || i.Op == ir.OpZExt || i.Op == ir.OpGEP && n > 0; widens && f.width(v.Type()) < 64 {
			steps = append(steps, steadyStep{value: v, signed: i.Op == ir.OpGEP || isSigned(i), width: f.width(v.Type())})
		}
	}
	return steps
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
		for _, step := range f.widenings(i) {
			x := step.narrow(f)
			if step.step = x.Coeff(m.position); !x.Data && step.step != 0 && !f.AddScaled(x, -step.step, m.position).Mentions(m.position) {
				s.add(f, step, m.width)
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
	x, width := step.narrow(f), step.width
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
	value := s.value
	if s.low > 0 {
		value = b.Binary(ir.OpAShr, value, ir.Int(ir.I64, int64(s.low)), ir.Exact)
	}
	value = b.IntCast(value, ir.IntType(s.width), true)
	next := b.IntCast(b.Add(value, ir.Int(value.Type(), s.step)), ir.I64, s.signed)
	return b.ICmp(ir.NE, next, b.Add(b.IntCast(value, ir.I64, s.signed), ir.Int(ir.I64, s.step)))
}
