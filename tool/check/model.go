package check

import (
	"context"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/pipeline"
	"polgo/scop"
)

// A profile is what the models of a function's nests say about good inputs.
type profile struct {
	depth, rank int // of the deepest statement, and of the array with most dimensions
	// extents and strides hold the positions of the parameters that bound
	// loops, and of those that separate the rows of arrays.
	extents, strides map[int]bool
}

// profiles models the nests of each function. It returns none on a failure,
// since inputs can be made without them.
func (c *checker) profiles(ctx context.Context) map[string]*profile {
	profiles := map[string]*profile{}
	inspect := func(_ pipeline.Stage, nest *pipeline.Nest) {
		if profiles[nest.Key.Function] == nil {
			profiles[nest.Key.Function] = &profile{extents: map[int]bool{}, strides: map[int]bool{}}
		}
		profiles[nest.Key.Function].add(nest.Scop)
	}
	_, _ = pipeline.Optimize(ctx, c.Name, []byte(c.original.text), pipeline.Options{Force: true, StopAfter: pipeline.Model, Inspect: inspect})
	return profiles
}

func (p *profile) add(s *scop.Scop) {
	for _, stmt := range s.Stmts {
		p.depth = max(p.depth, stmt.Depth())
		for d := range stmt.Domain.Dim(isl.DimParam) {
			if stmt.Domain.InvolvesDims(isl.DimParam, d, 1) {
				markParams(s, s.Table.Meaning(stmt.Domain.DimName(isl.DimParam, d)), p.extents)
			}
		}
	}
	for _, array := range s.Arrays {
		p.rank = max(p.rank, len(array.Strides))
		for _, stride := range array.Strides {
			markParams(s, stride, p.strides)
		}
	}
}

// markParams marks the function's parameters that a polynomial is computed from.
func markParams(s *scop.Scop, poly sym.Poly, marks map[int]bool) {
	seen := map[ir.Value]bool{}
	var trace func(ir.Value)
	trace = func(v ir.Value) {
		if seen[v] {
			return
		}
		seen[v] = true
		switch v := v.(type) {
		case *ir.Param:
			marks[slices.Index(s.Func.Params, v)] = true
		case *ir.Instr:
			for _, arg := range v.Args {
				trace(arg)
			}
		}
	}
	poly.EachVar(func(atom *sym.Atom) {
		if param := s.Values.ParamOf(atom); param != nil {
			trace(param.Value)
		}
	})
}

// profileOf returns f's profile, as deep as that of anything that f calls.
func (l *library) profileOf(f *ir.Global, profiles map[string]*profile) profile {
	var merged profile
	if own := profiles[f.Name]; own != nil {
		merged = *own
	}
	for _, g := range l.reach(f) {
		if p := profiles[g.Name]; p != nil {
			merged.depth, merged.rank = max(merged.depth, p.depth), max(merged.rank, p.rank)
		}
	}
	if merged.depth == 0 || merged.rank == 0 {
		merged.depth, merged.rank = 3, 2 // the usual kernel
	}
	return merged
}
