package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// uncarryLoads frees an outer loop of a value that LLVM carries in place of a load, if
// the counter tells it too. In
//
//	for (i = 1; ...) { corner = row[0]; row[0] = i; for (j...) ... }
//
// corner is phi(row[0], i), which would make each row wait for the end of the last.
// It becomes i == 1 ? row[0] : i-1.
func uncarryLoads(f *ir.Function) bool {
	replaced := instrSet{}
	for _, l := range cfg.FindLoops(f, cfg.Dominators(f)).All() {
		if len(l.Children) == 0 || !isSimple(l) {
			continue
		}
		counter, step := counterOf(l)
		for _, phi := range slices.Clone(l.Header.Phis()) {
			first, later := phi.Incoming(l.Preheader()), phi.Incoming(l.Latches()[0])
			if counter == nil || definedBy(first, ir.OpLoad) == nil || phi == counter || !followsFrom(later, counter, l, maxTestDepth) {
				continue
			}
			b := builderAtTop(l.Header, nil)
			last := recomputed(b, later, l, ir.Cloning{Values: map[ir.Value]ir.Value{counter: b.Sub(counter, step)}})
			replaced.replace(phi, b.Select(b.ICmp(ir.EQ, counter, counter.Incoming(l.Preheader())), first, last))
		}
	}
	return replaced.erase(f)
}

func isSimple(l *cfg.Loop) bool {
	return l.Preheader() != nil && len(l.Latches()) == 1 && !isPad(l.Header)
}

// counterOf returns a phi that never has its first value again, and its step.
func counterOf(l *cfg.Loop) (counter *ir.Instr, step ir.Value) {
	for _, phi := range l.Header.Phis() {
		next := definedBy(phi.Incoming(l.Latches()[0]), ir.OpAdd)
		if next == nil || next.Args[0] != ir.Value(phi) || next.Flags&(ir.NSW|ir.NUW) == 0 {
			continue
		}
		if by, constant := ir.IntValue(next.Args[1]); constant && by != 0 {
			return phi, next.Args[1]
		}
	}
	return nil, nil
}

// followsFrom reports whether v can be computed from a loop's counter alone.
func followsFrom(v ir.Value, counter *ir.Instr, l *cfg.Loop, depth int) bool {
	i, _ := v.(*ir.Instr)
	if !inLoop(v, l) || i == counter {
		return true
	}
	return depth > 0 && (i.Op.IsCast() || slices.Contains(indexOps, i.Op)) &&
		!slices.ContainsFunc(i.Args, func(arg ir.Value) bool { return !followsFrom(arg, counter, l, depth-1) })
}
