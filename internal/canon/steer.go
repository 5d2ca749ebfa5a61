package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// IsSteered reports whether data decide, in a nest, what [Options.Steered] can hand to
// the model: an exit, an exchange of row pointers, or whether an inner loop runs.
func IsSteered(l *cfg.Loop, dom *cfg.DomTree) bool {
	return isSimple(l) && len(l.Children) > 0 && (len(dataExits(l)) > 0 || findExchange(l) != nil || findPredicate(l, dom) != nil)
}

// steer makes the control flow of the nest with some header follow from its counters.
func (t *Trial) steer(header int) {
	// on runs a pass on the nest as it then is.
	on := func(name string, run func(*cfg.Loop, *cfg.DomTree) bool) bool {
		return t.run(pass{name, func(*Trial) bool {
			dom := cfg.Dominators(t.Function)
			loops := cfg.FindLoops(t.Function, dom).All()
			at := slices.IndexFunc(loops, func(l *cfg.Loop) bool { return l.Header.ID == header })
			return at >= 0 && isSimple(loops[at]) && run(loops[at], dom)
		}})
	}
	on("drop-inner-points", dropInnerPoints)
	on("sink-counted-exit", sinkCountedExit)
	changed := on("mark-exchange", markExchange)
	for n := 0; n < maxPredicates && on("sink-predicate", sinkPredicate); n++ {
		changed = true
	}
	if changed {
		t.simplify()
		t.run(normalization)
	}
	on("repeat-tests", repeatTests)
	on("mark-exits", markExits)
}

// dropInnerPoints removes the points within a nest, where the copy will be out of step.
func dropInnerPoints(l *cfg.Loop, _ *cfg.DomTree) bool {
	for _, b := range l.Blocks {
		b.RemoveIf(isMark)
	}
	return true
}

// A dataKind says what, beside counters and sizes, a value is computed from.
type dataKind uint8

const (
	noData dataKind = iota
	integerData
	floatData
)

// dataIn returns the kind of data that v takes from a loop. A load from a fixed place
// counts as a size.
func dataIn(v ir.Value, l *cfg.Loop) (kind dataKind) {
	seen := instrSet{}
	for work := []ir.Value{v}; len(work) > 0; work = work[1:] {
		i, _ := work[0].(*ir.Instr)
		if !inLoop(work[0], l) || seen[i] {
			continue
		}
		seen[i] = true
		switch {
		case i.Type().IsFloat():
			return floatData
		case i.Op != ir.OpLoad:
			work = append(work, i.Args...)
		case !isFixed(i, l, maxFixedDepth):
			kind = integerData
		}
	}
	return kind
}

// maxFixedDepth bounds the loads and offsets on the way to a field, as in m->shape.rows.
const maxFixedDepth = 8

// isFixed reports whether v follows from what comes before a loop, if memory stays as it is.
func isFixed(v ir.Value, l *cfg.Loop, depth int) bool {
	i, _ := v.(*ir.Instr)
	return !inLoop(v, l) ||
		depth > 0 && i.Op != ir.OpPhi && !slices.ContainsFunc(i.Args, func(arg ir.Value) bool { return !isFixed(arg, l, depth-1) })
}

// blocksAfter returns those that some can lead to, themselves included, short of a barrier.
func blocksAfter(starts []*ir.Block, barrier *ir.Block) map[*ir.Block]bool {
	reached := map[*ir.Block]bool{}
	for work := slices.Clone(starts); len(work) > 0; work = work[1:] {
		if b := work[0]; b != barrier && !reached[b] {
			reached[b], work = true, append(work, b.Succs()...)
		}
	}
	return reached
}
