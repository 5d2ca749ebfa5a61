package plan

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/scop"
)

// An InnerLoop is a loop within a statement, which data end. A vector runs it under a
// mask, until few lanes are left in it. Those finish one after another.
type InnerLoop struct {
	// Blocks starts with the header, and is in program order.
	Blocks []*ir.Block
	// Exits holds the edges that leave it.
	Exits []cfg.Edge
	// Results holds those of its values that are used after it.
	Results []*ir.Instr
	// Counters holds the phis that step by a constant, with their first values. Lanes that
	// agree on that agree for as long as they stay in the loop.
	Counters map[*ir.Instr]ir.Value
}

// Divergence is the inner loops of a statement that runs in vectors.
type Divergence struct {
	Loops []*InnerLoop // each before those inside it
	// Few is the most lanes that finish faster one after another.
	Few int
	// Uniform means that all lanes take the same way, which [Stmt.SharesBounds] tells, and need no masks.
	Uniform bool
}

// Contains reports whether a block is in the loop.
func (l *InnerLoop) Contains(block *ir.Block) bool { return slices.Contains(l.Blocks, block) }

// Innermost returns the innermost loop around a block, or nil. The divergence may be nil.
func (d *Divergence) Innermost(block *ir.Block) *InnerLoop {
	if d == nil {
		return nil
	}
	for _, loop := range slices.Backward(d.Loops) {
		if loop.Contains(block) {
			return loop
		}
	}
	return nil
}

// InnerLoops returns those of a statement, unless a cycle has several entries.
func InnerLoops(model *scop.Scop, stmt *scop.Stmt) (loops []*InnerLoop, ok bool) {
	region := &model.Region
	for at, header := range stmt.Blocks {
		inside := []*ir.Block{header}
		work := slices.DeleteFunc(slices.Clone(stmt.Blocks[at:]), func(from *ir.Block) bool { return !region.Live(from, header) })
		if at == 0 || len(work) == 0 {
			continue
		}
		for ; len(work) > 0; work = work[1:] {
			if slices.Contains(inside, work[0]) {
				continue
			}
			if slices.Index(stmt.Blocks, work[0]) < at {
				return nil, false
			}
			inside = append(inside, work[0])
			work = append(work, slices.DeleteFunc(slices.Clone(stmt.Blocks), func(from *ir.Block) bool { return !region.Live(from, work[0]) })...)
		}
		loop := &InnerLoop{Blocks: slices.DeleteFunc(slices.Clone(stmt.Blocks), func(b *ir.Block) bool { return !slices.Contains(inside, b) })}
		loop.findExits(region)
		loop.findResults(model, stmt)
		loop.findCounters(region, stmt)
		loops = append(loops, loop)
	}
	return loops, true
}

func (l *InnerLoop) findExits(region *scop.Region) {
	for _, from := range l.Blocks {
		for _, to := range region.Succs[from] {
			if !l.Contains(to) {
				l.Exits = append(l.Exits, cfg.Edge{From: from, To: to})
			}
		}
	}
}

func (l *InnerLoop) findResults(model *scop.Scop, stmt *scop.Stmt) {
	used := map[ir.Value]bool{}
	for _, instr := range stmt.Instrs {
		for _, v := range model.Operands(stmt, instr) {
			used[v] = used[v] || !l.Contains(instr.Block)
		}
	}
	for _, access := range stmt.Accesses {
		for _, incoming := range access.Incoming {
			used[model.Region.Resolve(incoming.Value)] = true
		}
	}
	l.Results = slices.DeleteFunc(slices.Clone(stmt.Instrs), func(instr *ir.Instr) bool { return !used[instr] || !l.Contains(instr.Block) })
}

func (l *InnerLoop) findCounters(region *scop.Region, stmt *scop.Stmt) {
	l.Counters = map[*ir.Instr]ir.Value{}
	for _, phi := range l.Phis(stmt) {
		if len(phi.Args) != 2 {
			continue
		}
		first, next := region.Resolve(phi.Args[0]), region.Resolve(phi.Args[1])
		if l.Contains(phi.Blocks[0]) {
			first, next = next, first
		}
		step, computed := next.(*ir.Instr)
		if !computed || step.Op != ir.OpAdd || step.Args[0] != ir.Value(phi) || l.Contains(phi.Blocks[0]) == l.Contains(phi.Blocks[1]) {
			continue
		}
		if _, constant := ir.IntValue(step.Args[1]); constant {
			l.Counters[phi] = first
		}
	}
}

// Phis returns those of the header that a statement has.
func (l *InnerLoop) Phis(stmt *scop.Stmt) []*ir.Instr {
	return slices.DeleteFunc(slices.Clone(stmt.Instrs), func(instr *ir.Instr) bool { return instr.Op != ir.OpPhi || instr.Block != l.Blocks[0] })
}

// Dominates reports whether an iteration gets to one block only through another.
func (l *InnerLoop) Dominates(region *scop.Region, first, second *ir.Block) bool {
	reached := map[*ir.Block]bool{l.Blocks[0]: true}
	for _, block := range l.Blocks {
		for _, to := range region.Succs[block] {
			reached[to] = reached[to] || reached[block] && block != first
		}
	}
	return first == second || second != l.Blocks[0] && !reached[second]
}
