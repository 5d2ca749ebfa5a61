package build

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/cfg"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
)

// Larger coefficients than these could make generated bounds overflow.
const (
	maxCoefficient = 1 << 16
	maxConstant    = 1 << 48
)

// tame reports whether p can bound a loop or index an array in the model.
func tame(p sym.Poly) bool {
	small := func(q sym.Poly) bool {
		return q.Plus(-q.ConstTerm()).MaxCoeff() <= maxCoefficient && q.MaxCoeff() <= maxConstant
	}
	return affine.Is(p) && small(p) && !p.Has(func(a *sym.Atom) bool {
		return !a.IsVar() && (!small(a.A) || !small(a.B) || !a.If.Every(small) || a.Divisor > maxCoefficient)
	})
}

// isStatic reports whether counters and parameters decide where b goes next.
func (r *region) isStatic(values *scev.Analysis, b *ir.Block) bool {
	if len(r.Succs[b]) < 2 {
		return true
	}
	return !slices.ContainsFunc(r.Succs[b], func(next *ir.Block) bool {
		test, ok := values.Edge(b, next)
		return !ok || !test.Holds.Every(tame)
	})
}

// boxDynamicFlow wraps each branch that depends on data in a region statement.
// It returns a counted loop that this hides, if there is one.
func (r *region) boxDynamicFlow() (hidden *cfg.Loop, refusal *remark.Refusal) {
	for changed := true; changed; {
		changed = false
		values := r.analysis()
		dynamic := slices.DeleteFunc(slices.Clone(r.Blocks), func(b *ir.Block) bool {
			return r.boxes[b] != nil || r.isStatic(values, b)
		})
		for _, b := range dynamic {
			if r.boxes[b] != nil {
				continue
			}
			box := r.enclose(b)
			if box == nil {
				return nil, dynamicExit(r.rootCause(b, dynamic))
			}
			changed = true
			for _, inner := range box.blocks[1:] {
				if loop := r.fn.forest.Of(inner); loop.Header == inner && !slices.ContainsFunc(loop.Exits(), func(e cfg.Edge) bool {
					return slices.Contains(dynamic, e.From) || r.boxes[e.From] != nil
				}) {
					hidden = loop
				}
			}
			for _, inner := range box.blocks {
				r.boxes[inner] = box
			}
		}
	}
	return hidden, nil
}

// rootCause prefers, to branch b, an exit that tests data. Others often fail
// only because of that one.
func (r *region) rootCause(b *ir.Block, dynamic []*ir.Block) *ir.Block {
	for _, other := range append([]*ir.Block{b}, dynamic...) {
		if dataBehind(other.Terminator().Args[0]) != nil && r.boxes[other] == nil && r.enclose(other) == nil {
			return other
		}
	}
	return b
}

// enclose returns the smallest box around b's branch that has one entry and
// one exit within an iteration of a counted loop, or nil if there is none.
func (r *region) enclose(b *ir.Block) *box {
	succs := func(b *ir.Block) []*ir.Block { return r.Succs[b] }
	for entry := b; r.Contains(entry); {
		entry = r.head(entry)
		level := r.fn.forest.Of(entry)
		if level == r.level {
			return nil
		}
		blocks, next := r.span(entry, b, level, succs)
		if next == nil || !level.Contains(next) {
			entry = level.Preheader()
			continue
		}
		if !r.hasSideEntry(blocks) {
			return &box{blocks, next}
		}
		// Start again further up, from a block of this level.
		for entry = r.fn.dom.Idom(entry); r.Contains(entry) && r.fn.forest.Of(entry) != level && level.Contains(entry); {
			entry = r.fn.dom.Idom(entry)
		}
	}
	return nil
}

// span returns the blocks from entry to the first point after b that all paths
// pass and that is in no box, and that point.
func (r *region) span(entry, b *ir.Block, level *cfg.Loop, succs func(*ir.Block) []*ir.Block) (blocks []*ir.Block, next *ir.Block) {
	for next = entry; ; {
		var nodes []*ir.Block
		if nodes, next = r.fn.segment(next, level, succs); next == nil {
			return nil, nil
		}
		for _, node := range nodes {
			if loop := r.fn.forest.Of(node); loop != level {
				blocks = append(blocks, r.inProgramOrder(loop.Blocks, loop)...)
			} else {
				blocks = append(blocks, node)
			}
		}
		blocks = slices.DeleteFunc(blocks, func(b *ir.Block) bool { return !r.Contains(b) })
		if slices.Contains(blocks, b) && !r.conditional(next) {
			return blocks, next
		}
		if !r.fn.atLevel(next, level) {
			return nil, nil
		}
	}
}

func (r *region) hasSideEntry(blocks []*ir.Block) bool {
	return slices.ContainsFunc(blocks[1:], func(b *ir.Block) bool {
		return slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool {
			return r.Live(pred, b) && !slices.Contains(blocks, pred)
		})
	})
}
