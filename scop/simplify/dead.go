package simplify

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/ir"
	"polgo/scop"
)

// A sweep finds what the writes to memory and the results depend on.
type sweep struct {
	*simplifier
	values    map[use]bool
	accesses  map[*scop.Access]bool
	variables map[*scop.Array]bool
}

type use struct {
	stmt  *scop.Stmt
	value ir.Value
}

// removeDead removes the instructions, accesses and scalars that nothing needs.
func (s *simplifier) removeDead() {
	w := &sweep{simplifier: s, values: map[use]bool{}, accesses: map[*scop.Access]bool{}, variables: map[*scop.Array]bool{}}
	w.markRoots()
	for _, stmt := range s.Stmts {
		kept := filter(stmt.Instrs, func(instr *ir.Instr) bool { return w.values[use{stmt, instr}] })
		s.counts.DeadInstrs += len(stmt.Instrs) - len(kept)
		stmt.Instrs = kept
		stmt.Accesses = filter(stmt.Accesses, func(a *scop.Access) bool { return w.accesses[a] || w.values[use{stmt, a.Instr}] })
		if !slices.ContainsFunc(kept, isTerminator) {
			stmt.Blocks = nil
		}
	}
	kept := filter(s.Arrays, func(array *scop.Array) bool { return !array.IsScalar() || w.variables[array] })
	s.counts.DeadScalars += len(s.Arrays) - len(kept)
	s.Arrays = kept
}

func isTerminator(instr *ir.Instr) bool { return instr.Op.IsTerminator() }

func hasEffect(instr *ir.Instr) bool { return alias.Effects(instr)&^alias.Reads != 0 }

func (w *sweep) markRoots() {
	for _, array := range w.Arrays {
		if array.LiveOut {
			w.markVariable(array)
		}
	}
	for _, stmt := range w.Stmts {
		// A loop that depends on data might never end.
		if stmt.HasInnerLoop(&w.Region) {
			w.markBranches(stmt)
		}
		for _, instr := range filter(stmt.Instrs, hasEffect) {
			w.markValue(stmt, instr)
		}
		for _, access := range stmt.Accesses {
			if access.IsWrite() && !access.Place().Array.IsScalar() {
				w.markWrite(access)
			}
		}
	}
}

func (w *sweep) markVariable(array *scop.Array) {
	if array.IsScalar() && !w.variables[array] {
		w.variables[array] = true
		for _, write := range w.writesTo(array) {
			w.markWrite(write)
		}
	}
}

func (w *sweep) markWrite(write *scop.Access) {
	w.accesses[write] = true
	if write.Instr != nil {
		w.markValue(write.Stmt, write.Instr)
	}
	for _, incoming := range write.Incoming {
		if incoming.From != nil {
			w.markBranches(write.Stmt)
		}
		w.markValue(write.Stmt, incoming.Value)
	}
}

func (w *sweep) markBranches(stmt *scop.Stmt) {
	for _, branch := range filter(stmt.Instrs, isTerminator) {
		w.markValue(stmt, branch)
	}
}

func (w *sweep) markValue(stmt *scop.Stmt, v ir.Value) {
	if w.values[use{stmt, v}] {
		return
	}
	w.values[use{stmt, v}] = true
	if read := readOf(stmt, v); read != nil {
		w.accesses[read] = true
		w.markVariable(read.Place().Array)
		return
	}
	instr, inside := w.Region.Defines(v)
	if !inside || instr.Op == ir.OpPhi && !slices.Contains(stmt.Instrs, instr) {
		return
	}
	if isBehindBranch(stmt, instr) {
		w.markBranches(stmt)
	}
	for _, operand := range w.Operands(stmt, instr) {
		w.markValue(stmt, operand)
	}
}

// removeEmptyAccesses removes the statements that never run, and the writes
// that no instance does.
func (s *simplifier) removeEmptyAccesses() {
	for _, stmt := range s.Stmts {
		if len(stmt.Accesses)+len(stmt.Instrs) > 0 && s.instances(stmt).IsEmpty() {
			s.counts.EmptyAccesses += len(stmt.Accesses)
			stmt.Accesses, stmt.Instrs, stmt.Blocks = nil, nil, nil
		}
		for _, access := range stmt.Accesses {
			if s.isEmptyWrite(access) {
				removeWrite(access)
				s.counts.EmptyAccesses++
			}
		}
	}
}

// isEmptyWrite reports whether a partial write, or a memory intrinsic whose
// length varies, touches nothing.
func (s *simplifier) isEmptyWrite(a *scop.Access) bool {
	return a.IsWrite() && (!a.Only.IsNil() || a.Size == 0 && a.Place().Exact) && s.elements(a).IsEmpty()
}

// trimStmts removes the statements that do nothing, and the instances that do
// nothing from those whose only effect is a partial write.
func (s *simplifier) trimStmts() {
	kept := filter(s.Stmts, func(stmt *scop.Stmt) bool { return len(stmt.Accesses)+len(stmt.Instrs) > 0 })
	if len(kept) == 0 {
		kept = s.Stmts[:1]
	}
	s.counts.EmptyStmts += len(s.Stmts) - len(kept)
	s.Stmts = kept
	for _, stmt := range s.Stmts {
		writes := filter(stmt.Accesses, (*scop.Access).IsWrite)
		if len(writes) == 1 && !writes[0].Only.IsNil() && !slices.ContainsFunc(stmt.Instrs, func(i *ir.Instr) bool { return hasEffect(i) && (i.Op != ir.OpStore || i != writes[0].Instr) }) {
			stmt.Domain, writes[0].Only = writes[0].Instances().Coalesce(), isl.Set{}
		}
	}
}
