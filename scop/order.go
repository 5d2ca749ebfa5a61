package scop

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
)

// Time returns the original schedule of stmt: the position of each loop among
// its siblings, alternating with the counters. Positions that never tell two
// statements apart are left out.
func (s *Scop) Time(stmt *Stmt) []sym.Poly {
	var time []sym.Poly
	group := s.Stmts
	for depth := 0; ; depth++ {
		parts := Siblings(group, depth)
		at := slices.IndexFunc(parts, func(part []*Stmt) bool { return slices.Contains(part, stmt) })
		if len(parts) > 1 {
			time = append(time, sym.Int(int64(at)))
		}
		if depth == stmt.Depth() {
			return time
		}
		time, group = append(time, sym.CounterAt(depth).Poly()), parts[at]
	}
}

// Siblings splits statements that share depth loops, and are in program order,
// into the loops and single statements that follow each other there.
func Siblings(stmts []*Stmt, depth int) [][]*Stmt {
	var parts [][]*Stmt
	for i, stmt := range stmts {
		if i == 0 || stmt.SharedDepth(stmts[i-1]) <= depth {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], stmt)
	}
	return parts
}

// Schedule returns the original schedule of each statement, all of one length.
func (s *Scop) Schedule() []isl.Map {
	times, length := make([][]sym.Poly, len(s.Stmts)), 0
	for i, stmt := range s.Stmts {
		times[i] = s.Time(stmt)
		length = max(length, len(times[i]))
	}
	maps := make([]isl.Map, len(times))
	for i, time := range times {
		padded := append(time, make([]sym.Poly, length-len(time))...)
		maps[i] = s.Table.Map(s.Stmts[i].Domain.Space().SetUniverse(), padded...)
	}
	return maps
}

// ScheduleTree returns the original schedule of some statements, which are in
// program order, as a tree.
func (s *Scop) ScheduleTree(stmts []*Stmt) isl.Schedule { return s.subtree(stmts, 0) }

func (s *Scop) subtree(stmts []*Stmt, depth int) isl.Schedule {
	var whole isl.Schedule
	for i, part := range Siblings(stmts, depth) {
		var tree isl.Schedule
		if part[0].Depth() == depth {
			tree = part[0].Domain.UnionSetFromSet().ScheduleFromDomain()
		} else {
			counter := s.Table.AnyParams().Space().UnionPwAffEmpty()
			for _, stmt := range part {
				counter = counter.UnionAdd(s.Table.PwAff(sym.CounterAt(depth).Poly(), stmt.Domain.Space()).UnionPwAffFromPwAff())
			}
			tree = s.subtree(part, depth+1).InsertPartialSchedule(counter.MultiUnionPwAffFromUnionPwAff())
		}
		if i > 0 {
			tree = whole.Sequence(tree)
		}
		whole = tree
	}
	return whole
}

// Before maps each instance of first to the instances of second that run after
// it in the original program, whatever the domains. An instance does not run
// after itself.
func (s *Scop) Before(first, second *Stmt) isl.Map {
	shared := first.SharedDepth(second)
	same := first.Domain.Space().SetUniverse().MapFromDomainAndRange(second.Domain.Space().SetUniverse())
	later := same.Space().MapEmpty()
	for d := range shared {
		later = later.Union(same.OrderLt(isl.DimIn, d, isl.DimOut, d))
		same = same.Equate(isl.DimIn, d, isl.DimOut, d)
	}
	if slices.Index(s.Stmts, first) < slices.Index(s.Stmts, second) {
		return later.Union(same)
	}
	return later
}
