package simplify

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// reuseValues leaves each straight statement of a large nest with one read and one write of
// an element. LLVM has to store and load again wherever two pointers might be the same,
// which the guard rules out. It takes linear time, unlike simplifyWrites.
func (s *simplifier) reuseValues() {
	for _, stmt := range s.Stmts {
		if len(stmt.Blocks) > 0 {
			continue
		}
		r := reuser{simplifier: s, kept: map[*ir.Instr]bool{}, records: map[*scop.Array][]*record{}}
		for _, instr := range stmt.Instrs {
			r.kept[instr] = true
		}
		for _, access := range stmt.Accesses {
			r.pass(access)
		}
		stmt.Instrs = filter(stmt.Instrs, func(instr *ir.Instr) bool { return r.kept[instr] })
		stmt.Accesses = filter(stmt.Accesses, func(a *scop.Access) bool { return a.Instr == nil || r.kept[a.Instr] })
	}
}

// A reuser follows the accesses of one statement.
type reuser struct {
	*simplifier
	kept    map[*ir.Instr]bool
	records map[*scop.Array][]*record
}

// A record is what is known of the elements at constant distances from one address.
type record struct {
	row, start sym.Poly
	values     map[int64]ir.Value
	// unread holds the stores whose values nothing has loaded.
	unread map[int64]*ir.Instr
}

func (r *reuser) pass(access *scop.Access) {
	place, instr, value := access.Place(), access.Instr, r.moved(access)
	if instr == nil || value == nil || !value.Type().IsFloat() || !access.IsOneElement() {
		delete(r.records, place.Array)
		return
	}
	own, field := r.recordOf(place), place.Offset.ConstTerm()
	if known := own.values[field]; !access.IsWrite() && known != nil && r.mayReplace(instr, known) {
		r.Region.Same[instr], r.kept[instr] = known, false
		r.counts.ForwardedLoads++
		return
	}
	own.values[field] = value
	if !access.IsWrite() {
		delete(own.unread, field)
		for _, other := range r.records[place.Array] {
			if other != own {
				clear(other.unread)
			}
		}
		return
	}
	if earlier := own.unread[field]; earlier != nil && !mayFuse(r.Region.Resolve(earlier.Args[0])) {
		r.kept[earlier] = false
		r.counts.Overwritten++
	}
	own.unread[field], r.records[place.Array] = instr, []*record{own}
}

func (r *reuser) recordOf(place *scop.Place) *record {
	start := place.Offset.Plus(-place.Offset.ConstTerm())
	for _, known := range r.records[place.Array] {
		if known.start.Equal(start) && known.row.Equal(place.Row) {
			return known
		}
	}
	added := &record{place.Row, start, map[int64]ir.Value{}, map[int64]*ir.Instr{}}
	r.records[place.Array] = append(r.records[place.Array], added)
	return added
}

// mayReplace reports whether a load can give way to a value. Other statements would still
// ask for it by name, and a product must not meet a sum that it could be fused with.
func (r *reuser) mayReplace(load *ir.Instr, value ir.Value) bool {
	return value.Type() == load.Type() && !isContractedProduct(value) &&
		!slices.ContainsFunc(load.Users(), func(user *ir.Instr) bool { return !r.kept[user] || user.Op == ir.OpPhi })
}
