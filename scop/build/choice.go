package build

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A choice is an integer that data pick from values of counters, as a search for a pivot does:
//
//	p = k; for (i = k+1; i < n; i++) if (fabs(a[i][k]) > big) p = i;
type choice struct {
	atom    *sym.Atom
	options []option
	values  isl.Set // of all options
	lo, hi  sym.Poly
	// carried means that it may have been picked in an earlier iteration of the outermost loop.
	carried bool
}

// An option is a value that a choice takes in some iterations of a block.
type option struct {
	value  sym.Poly
	domain isl.Set
}

// choiceIn returns the one data variable of p if that is a choice, and p is linear in it.
func (b *builder) choiceIn(p sym.Poly) *choice {
	var data []*sym.Atom
	p.EachVar(func(v *sym.Atom) {
		if v.IsData() && !slices.ContainsFunc(data, v.Is) {
			data = append(data, v)
		}
	})
	if len(data) != 1 {
		return nil
	}
	slope, rest, linear := p.Linear(data[0])
	if !linear || slope.Degree() > 0 || slope.ConstTerm() <= 0 || !affine.IsSmall(rest) {
		return nil
	}
	c, known := b.picked[data[0].String()]
	if !known {
		c = b.findChoice(data[0])
		b.picked[data[0].String()] = c
	}
	return c
}

// bounds returns the least and the greatest value of p for all that c may be.
func (c *choice) bounds(p sym.Poly) (lo, hi sym.Poly) {
	return p.Subst(sym.Bind(c.atom, c.lo)), p.Subst(sym.Bind(c.atom, c.hi))
}

func (b *builder) findChoice(atom *sym.Atom) *choice {
	const maxWeb, narrowest = 24, 32
	c := &choice{atom: atom, values: b.table.Universe(1).Space().SetEmpty()}
	seen := map[*ir.Instr]bool{}
	var follow func(v ir.Value, at *ir.Block) bool
	follow = func(v ir.Value, at *ir.Block) bool {
		v = b.region.Resolve(v)
		if !scev.Tracks(v.Type()) || v.Type().Bits < narrowest {
			return false
		}
		if e := b.values.Of(v, at); !e.Poly.Has((*sym.Atom).IsData) {
			domain := b.table.Universe(0)
			if b.region.Contains(at) {
				domain = b.domains.Runs[b.region.Head(at)]
			}
			c.options = append(c.options, option{e.Poly, domain})
			return affine.IsSmall(e.Poly) && len(e.Needs) == 0
		}
		instr := v.(*ir.Instr)
		if seen[instr] {
			return true
		}
		seen[instr] = true
		switch instr.Op {
		case ir.OpSExt, ir.OpZExt, ir.OpTrunc, ir.OpFreeze:
			return follow(instr.Args[0], instr.Block)
		case ir.OpSelect:
			return follow(instr.Args[1], instr.Block) && follow(instr.Args[2], instr.Block)
		case ir.OpPhi:
			c.carried = c.carried || instr.Block == b.region.Entry
			for n, from := range instr.Blocks {
				if b.region.Live(from, instr.Block) && (len(seen) > maxWeb || !follow(instr.Args[n], from)) {
					return false
				}
			}
			return true
		}
		return false
	}
	root := b.values.DataValue(atom).(*ir.Instr)
	if !follow(root, root.Block) || !slices.ContainsFunc(c.options, func(o option) bool { return o.value.Varies() }) || !hasPhi(seen) {
		return nil
	}
	for _, o := range c.options {
		b.values.Bound(o.value)
		c.values = c.values.Union(b.guard.ValuesBetween(o.value, o.value, o.domain)).Coalesce()
	}
	c.lo, c.hi = b.guard.SetExtremes(c.values)
	// No cast on the way may change an option.
	b.guard.Assume(scop.NoWrap, sym.And(sym.GE(c.lo, sym.Poly{}), sym.LE(c.hi, sym.Int(sym.Signed(narrowest).Hi))), root)
	return c
}

func hasPhi(instrs map[*ir.Instr]bool) bool {
	for instr := range instrs {
		if instr.Op == ir.OpPhi {
			return true
		}
	}
	return false
}
