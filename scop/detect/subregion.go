package detect

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/cfg"
	"polgo/internal/scev"
	"polgo/ir"
	"polgo/remark"
)

// isStatic reports whether counters and parameters decide where b goes next.
func (r *Region) isStatic(values *scev.Analysis, b *ir.Block) bool {
	if len(r.Succs[b]) < 2 {
		return true
	}
	return !slices.ContainsFunc(r.Succs[b], func(next *ir.Block) bool {
		test, ok := values.Edge(b, next)
		return !ok || !test.Holds.Every(affine.IsSmall)
	})
}

// findSubregions wraps each branch that depends on data in a region statement.
// It returns a counted loop that this hides, if there is one.
func (r *Region) findSubregions() (hidden *cfg.Loop, refusal *remark.Refusal) {
	for changed := true; changed; {
		changed = false
		values := r.analysis()
		dynamic := slices.DeleteFunc(slices.Clone(r.Blocks), func(b *ir.Block) bool {
			return r.subregions[b] != nil || r.isStatic(values, b)
		})
		for _, b := range dynamic {
			if r.subregions[b] != nil {
				continue
			}
			sub := r.enclose(b)
			if sub == nil {
				return nil, DynamicExit(r.rootCause(b, dynamic))
			}
			changed = true
			for _, inner := range sub.Blocks[1:] {
				if loop := r.fn.forest.Of(inner); loop.Header == inner && !slices.ContainsFunc(loop.Exits(), func(e cfg.Edge) bool {
					return slices.Contains(dynamic, e.From) || r.subregions[e.From] != nil
				}) {
					hidden = loop
				}
			}
			for _, inner := range sub.Blocks {
				r.subregions[inner] = sub
			}
		}
	}
	return hidden, nil
}

// rootCause prefers, to branch b, an exit that tests data. Others often fail
// only because of that one.
func (r *Region) rootCause(b *ir.Block, dynamic []*ir.Block) *ir.Block {
	for _, other := range append([]*ir.Block{b}, dynamic...) {
		if dataBehind(other.Terminator().Args[0]) != nil && r.subregions[other] == nil && r.enclose(other) == nil {
			return other
		}
	}
	return b
}

// enclose returns the smallest subregion around b's branch that has one entry and
// one exit within an iteration of a counted loop, or nil if there is none.
func (r *Region) enclose(b *ir.Block) *Subregion {
	for entry := b; r.Contains(entry); {
		entry = r.Head(entry)
		level := r.fn.forest.Of(entry)
		if level == r.Level {
			return nil
		}
		blocks, next := r.span(entry, b, level)
		if next == nil || !level.Contains(next) {
			entry = level.Preheader()
			continue
		}
		if !r.hasSideEntry(blocks) {
			return &Subregion{blocks, next}
		}
		// Start again further up, from a block of this level.
		for entry = r.fn.dom.Idom(entry); r.Contains(entry) && r.fn.forest.Of(entry) != level && level.Contains(entry); {
			entry = r.fn.dom.Idom(entry)
		}
	}
	return nil
}

// span returns the blocks from entry to the first point after b that all paths
// pass and that is in no subregion, and that point.
func (r *Region) span(entry, b *ir.Block, level *cfg.Loop) (blocks []*ir.Block, next *ir.Block) {
	for next = entry; ; {
		var nodes []*ir.Block
		if nodes, next = r.Segment(next, level); next == nil {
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
		if slices.Contains(blocks, b) && !r.Conditional(next) {
			return blocks, next
		}
		if !r.fn.atLevel(next, level) {
			return nil, nil
		}
	}
}

func (r *Region) hasSideEntry(blocks []*ir.Block) bool {
	return slices.ContainsFunc(blocks[1:], func(b *ir.Block) bool {
		return slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool {
			return r.Live(pred, b) && !slices.Contains(blocks, pred)
		})
	})
}
