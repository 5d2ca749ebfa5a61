package build

import (
	"cmp"
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/marker"
	"polgo/internal/scev"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/detect"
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
		if !b.region.Conditional(block) && s.byBlock[block] == nil {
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
					b.guard.Need(ref.needs, access.Instr.Block)
				}
			}
		}
	}
	switch {
	case len(b.scop.Stmts) > maxStmts:
		refuse(detect.TooLarge(b.region.Entry, "statements", maxStmts))
	case len(b.scop.Stmts) == 0:
		refuse(&remark.Refusal{Reason: remark.NoEffect, Pos: b.scop.Pos(), Detail: "the loop computes nothing that is used"})
	}
	return references
}

// cut makes the statements of a block, or the region statement that starts there.
func (s *statements) cut(block *ir.Block) {
	var groups [][]*ir.Instr
	sub, blocks := s.region.Subregion(block), s.chain(block)
	if sub != nil {
		blocks, groups = sub.Blocks, [][]*ir.Instr{s.neededIn(sub.Blocks)}
	} else {
		groups = s.independent(s.neededIn(blocks))
	}
	for _, group := range groups {
		stmt := &scop.Stmt{Domain: s.domains.Runs[block], Block: block, Closed: map[*ir.Instr]scev.Expr{}}
		if sub != nil && len(blocks) > 1 && s.needed[block.Terminator()] {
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
		for _, member := range blocks {
			s.byBlock[member] = append(s.byBlock[member], stmt)
		}
	}
}

// chain returns block and those that the dead edges leave in a row after it.
func (s *statements) chain(block *ir.Block) []*ir.Block {
	blocks := []*ir.Block{block}
	for succs := s.region.Succs[block]; len(succs) == 1; succs = s.region.Succs[succs[0]] {
		next := succs[0]
		if !s.region.Contains(next) || s.region.Subregion(next) != nil || s.region.LoopOf(next) != s.region.LoopOf(block) ||
			next == s.region.Entry || len(s.region.LivePreds(next)) != 1 || marker.ExitOf(blocks[len(blocks)-1]) != nil {
			break
		}
		blocks = append(blocks, next)
	}
	return blocks
}

func (s *statements) neededIn(blocks []*ir.Block) (needed []*ir.Instr) {
	for _, block := range blocks {
		needed = append(needed, slices.DeleteFunc(slices.Clone(block.Instrs), func(instr *ir.Instr) bool { return !s.needed[instr] })...)
	}
	return needed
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
		if len(s.references[instr]) > 0 || s.errnoOf(instr) != 0 || marker.Is(instr) {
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
			name += "__TO__" + s.region.Subregion(stmt.Block).Next.Label()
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
		s.addExit(stmt, instr)
	}
	addImplicit(true)
}
