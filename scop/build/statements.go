package build

import (
	"cmp"
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// maxSplit is the most statements that one block is split into.
const maxSplit = 6

// statements cuts the work of a region into statements.
type statements struct {
	*work
	loops map[*cfg.Loop]*scop.Loop
	// home is the statement that computes each needed instruction.
	home map[*ir.Instr]*scop.Stmt
	// byBlock lists each block's statements; the last takes loose scalar writes.
	byBlock    map[*ir.Block][]*scop.Stmt
	final      *scop.Stmt // runs once, after all others
	scalars    map[scalarKey]*scop.Array
	errno      *scop.Array
	recomputed map[recomputation]bool
}

// buildStatements makes the statements with their scalar accesses, and returns
// their references to memory.
func (b *builder) buildStatements() []*reference {
	s := &statements{
		work: b.findWork(), loops: map[*cfg.Loop]*scop.Loop{}, home: map[*ir.Instr]*scop.Stmt{},
		byBlock: map[*ir.Block][]*scop.Stmt{}, scalars: map[scalarKey]*scop.Array{}, recomputed: map[recomputation]bool{},
	}
	var all []*scop.Stmt
	for _, block := range b.region.Blocks {
		if !b.region.conditional(block) {
			s.cut(block)
			all = append(all, s.byBlock[block]...)
		}
	}
	s.final = &scop.Stmt{Domain: b.table.Universe(0), Closed: map[*ir.Instr]scev.Expr{}}
	all = append(all, s.final)
	s.connect()

	var references []*reference
	for _, stmt := range all {
		if len(stmt.Accesses) == 0 && len(stmt.Instrs) == 0 {
			continue
		}
		s.finish(stmt)
		b.scop.Stmts = append(b.scop.Stmts, stmt)
		for _, access := range stmt.Accesses {
			for _, ref := range s.references[access.Instr] {
				if ref.write == access.IsWrite() {
					ref.access, references = access, append(references, ref)
					b.needAll(ref.needs, access.Instr.Block)
				}
			}
		}
	}
	switch {
	case len(b.scop.Stmts) > maxStmts:
		refuse(tooLarge(b.region.Entry, "statements", maxStmts))
	case len(b.scop.Stmts) == 0:
		refuse(&remark.Refusal{Reason: remark.NoEffect, Pos: b.scop.Pos(), Detail: "the loop computes nothing that is used"})
	}
	return references
}

// cut makes the statements of a block, or the region statement that starts there.
func (s *statements) cut(block *ir.Block) {
	var groups [][]*ir.Instr
	blocks := []*ir.Block{block}
	if box := s.region.boxes[block]; box != nil {
		blocks, groups = box.blocks, make([][]*ir.Instr, 1)
		for _, inner := range blocks {
			groups[0] = append(groups[0], s.neededIn(inner)...)
		}
	} else {
		groups = s.independent(s.neededIn(block))
	}
	for _, group := range groups {
		stmt := &scop.Stmt{Domain: s.domains[block], Block: block, Closed: map[*ir.Instr]scev.Expr{}}
		if len(blocks) > 1 && s.needed[block.Terminator()] {
			stmt.Blocks = blocks
		}
		for _, loop := range s.region.Loops(block) {
			stmt.Loops = append(stmt.Loops, s.loop(loop, len(stmt.Loops)))
		}
		for _, instr := range group {
			if s.home[instr] = stmt; instr.Op != ir.OpPhi || instr.Block != block {
				stmt.Instrs = append(stmt.Instrs, instr)
			}
		}
		s.byBlock[block] = append(s.byBlock[block], stmt)
	}
}

func (s *statements) neededIn(block *ir.Block) []*ir.Instr {
	return slices.DeleteFunc(slices.Clone(block.Instrs), func(instr *ir.Instr) bool { return !s.needed[instr] })
}

// independent splits the instructions of a block into groups that share no
// value and keep the order of memory accesses, so that they can be scheduled
// apart. The last group, which may be empty, accesses no memory.
func (s *statements) independent(instrs []*ir.Instr) [][]*ir.Instr {
	group, position := make([]int, len(instrs)), map[ir.Value]int{}
	for i, instr := range instrs {
		group[i], position[instr] = i, i
	}
	find := func(i int) int {
		for group[i] != i {
			i, group[i] = group[i], group[group[i]]
		}
		return i
	}
	var effects []int
	for i, instr := range instrs {
		for _, v := range s.operands(instr) {
			if j, ok := position[v]; ok {
				group[find(j)] = find(i)
			}
		}
		if len(s.references[instr]) > 0 || errnoOf(instr) != 0 {
			effects = append(effects, i)
		}
	}
	last := map[int]int{}
	for _, i := range effects {
		last[find(i)] = i
	}
	// Groups whose accesses interleave share a statement.
	slot, count, end := map[int]int{}, 0, -1
	for _, i := range effects {
		if i > end {
			count++
		}
		slot[find(i)], end = count, max(end, last[find(i)])
	}
	if count > maxSplit {
		return [][]*ir.Instr{instrs}
	}
	groups := make([][]*ir.Instr, count+1)
	for i, instr := range instrs {
		at := cmp.Or(slot[find(i)], count+1) - 1
		groups[at] = append(groups[at], instr)
	}
	return groups
}

// finish names a statement, and puts its accesses in order.
func (s *statements) finish(stmt *scop.Stmt) {
	name := "Stmt_exit"
	if stmt.Block != nil {
		name = "Stmt_" + stmt.Block.Label()
		if len(stmt.Blocks) > 0 {
			name += "__TO__" + s.region.boxes[stmt.Block].next.Label()
		}
	}
	stmt.Name = s.name(name)
	stmt.Domain = stmt.Domain.SetTupleName(stmt.Name)
	implicit := stmt.Accesses
	stmt.Accesses = nil
	addImplicit := func(write bool) {
		for _, access := range implicit {
			if access.IsWrite() == write {
				access.Original = s.scop.PlaceAt(stmt, access.Original.Array)
				s.scop.AddAccess(access)
			}
		}
	}
	addImplicit(false)
	for _, instr := range stmt.Instrs {
		for _, ref := range s.references[instr] {
			access := &scop.Access{Stmt: stmt, Instr: instr, Size: ref.length.ConstTerm()}
			if ref.length.Degree() > 0 {
				access.Size = 0
			}
			if ref.write {
				access.Type = scop.MustWrite
			}
			s.scop.AddAccess(access)
		}
		s.addErrno(stmt, instr)
	}
	addImplicit(true)
}

// loop returns the model's loop for a counted loop at a depth.
func (s *statements) loop(loop *cfg.Loop, depth int) *scop.Loop {
	if known := s.loops[loop]; known != nil {
		return known
	}
	counter := sym.CounterAt(depth)
	model, best := &scop.Loop{Header: loop.Header, Position: counter.Poly()}, 0
	for _, phi := range loop.Header.Phis() {
		if !phi.Type().IsInt() || !scev.Tracks(phi.Type()) {
			continue
		}
		e := s.values.Of(phi, loop.Header)
		step, start, ok := e.Poly.Linear(counter)
		if !ok || !step.Is(1) && !step.Is(-1) || !isPlainStart(start) {
			continue
		}
		// The author's variable does more than count: the optimizer adds others.
		score := 1
		if step.Is(1) {
			score++
		}
		if feedsAddress(phi) {
			score += 2
		}
		if score > best {
			model.Position, model.Name, best = e.Poly.Mul(step), ir.VariableName(phi), score
		}
	}
	s.values.Bound(model.Position)
	s.loops[loop] = model
	return model
}

// isPlainStart reports whether a loop's start is worth keeping in its position:
// a constant, or something like i+1 that ties it to an outer loop.
func isPlainStart(start sym.Poly) bool {
	const largest = 4
	return tame(start) && start.Degree() <= 1 && start.Plus(-start.ConstTerm()).MaxCoeff() <= largest &&
		!start.Has(func(a *sym.Atom) bool { return !a.IsVar() })
}

// feedsAddress reports whether v is an index, or close to one.
func feedsAddress(v *ir.Instr) bool {
	const reach = 4
	level := []*ir.Instr{v}
	for range reach {
		var next []*ir.Instr
		for _, instr := range level[:min(len(level), 16)] {
			for _, user := range instr.Users() {
				if user.Op == ir.OpGEP {
					return true
				}
				if user.Op.IsBinary() || user.Op.IsCast() {
					next = append(next, user)
				}
			}
		}
		level = next
	}
	return false
}
