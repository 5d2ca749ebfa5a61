package simplify

import (
	"slices"

	"polgo/ir"
	"polgo/scop"
)

// split parts a statement whose results have only loads in common, and run along
// different loops. In
//
//	sum += a[i][j] * x[j]; w[j] += a[i][j] * v[i];
//
// neither loop is parallel for the whole, but each is for one half.
func (s *simplifier) split() {
	for at := 0; at < len(s.Stmts); at++ {
		stmt := s.Stmts[at]
		writes := filter(stmt.Accesses, (*scop.Access).IsWrite)
		if len(stmt.Blocks) > 0 || len(writes) < 2 || s.Errno != 0 {
			continue
		}
		along := countersOf(writes[0])
		first := s.slice(stmt, filter(writes, func(w *scop.Access) bool { return countersOf(w) == along }))
		second := s.slice(stmt, filter(writes, func(w *scop.Access) bool { return countersOf(w) != along }))
		crossing := slices.ContainsFunc(writes, func(w *scop.Access) bool { return countersOf(w)&^along != 0 && along&^countersOf(w) != 0 })
		if !crossing || !areApart(first, second) || !areApart(second, first) {
			continue
		}
		second.Name = s.freeName(stmt.Name + "_b")
		s.rename(second)
		stmt.Instrs, stmt.Accesses = first.Instrs, first.Accesses
		s.Stmts = slices.Insert(s.Stmts, at+1, second)
	}
}

// countersOf returns a bit for each loop that an access moves along.
func countersOf(access *scop.Access) (loops uint32) {
	for _, subscript := range access.Place().Subscripts {
		loops |= subscript.Loops()
	}
	return loops
}

// slice returns the part of stmt that some of its writes need. It shares stmt's accesses.
func (s *simplifier) slice(stmt *scop.Stmt, writes []*scop.Access) *scop.Stmt {
	needed := s.Needs(stmt, writes)
	part := *stmt
	part.Instrs = filter(stmt.Instrs, func(instr *ir.Instr) bool { return needed[instr] })
	part.Accesses = filter(stmt.Accesses, func(a *scop.Access) bool { return a.IsAmong(writes, needed) })
	return &part
}

// areApart reports whether b shares no arithmetic with a, and accesses nothing
// that a writes.
func areApart(a, b *scop.Stmt) bool {
	return !slices.ContainsFunc(a.Instrs, func(instr *ir.Instr) bool { return instr.Op != ir.OpLoad && slices.Contains(b.Instrs, instr) }) &&
		!slices.ContainsFunc(a.Accesses, func(write *scop.Access) bool {
			return write.IsWrite() && slices.ContainsFunc(b.Accesses, func(other *scop.Access) bool { return other.Place().Array == write.Place().Array })
		})
}

// rename gives a new statement a domain and accesses of its own, under its name.
func (s *simplifier) rename(stmt *scop.Stmt) {
	accesses := stmt.Accesses
	stmt.Domain, stmt.Accesses = stmt.Domain.SetTupleName(stmt.Name), nil
	for _, access := range accesses {
		own := *access
		own.Stmt, own.Original = stmt, access.Original.In(stmt)
		if access.New != nil {
			own.New = new(access.New.In(stmt))
		}
		if !access.Only.IsNil() {
			own.Only = access.Only.SetTupleName(stmt.Name)
		}
		s.AddAccess(&own)
	}
}
