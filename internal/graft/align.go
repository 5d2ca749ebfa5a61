package graft

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

const alignName = "llvm.loop.align"

// AlignHint asks LLVM 18 and later to start a loop at a multiple of some bytes.
func AlignHint(bytes int) *ir.Metadata {
	return ir.MDTuple(ir.MDString(alignName), ir.MDValue(ir.Int(ir.I32, int64(bytes))))
}

func isAlignHint(hint *ir.Metadata) bool {
	operands := hint.Operands()
	return len(operands) > 0 && operands[0].Str() == alignName
}

// AlignFallbacks comes between Connect and Finish. A guard moves the input's loops to other
// addresses, where they may be slower by chance, so the innermost ones get the best there are.
func (h *Host) AlignFallbacks(bytes int) {
	if bytes == 0 || len(h.grafts) == 0 {
		return
	}
	dom := cfg.Dominators(h.Function)
	for _, g := range h.grafts {
		if g.isEarly {
			continue
		}
		_, blocks := g.Span(dom)
		for _, loop := range h.loops.All() {
			if len(loop.Children) == 0 && blocks[loop.Header] {
				align(loop, bytes)
			}
		}
	}
}

func align(loop *cfg.Loop, bytes int) {
	var id *ir.Metadata
	for _, b := range loop.Blocks {
		if !slices.Contains(b.Succs(), loop.Header) {
			continue
		}
		if id == nil {
			hints := b.Terminator().Meta("llvm.loop").Operands()
			if slices.ContainsFunc(hints, isAlignHint) {
				return
			}
			id = ir.MDSelfDistinct(append(slices.Clone(hints[min(len(hints), 1):]), AlignHint(bytes))...)
		}
		b.Terminator().SetMeta("llvm.loop", id)
	}
}
