package simplify

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// maxSteps bounds the phis that one search for an element passes through, and
// maxGuesses the elements that it tries.
const (
	maxSteps   = 24
	maxGuesses = 4
)

// elementHolding finds an array element that holds v whenever user starts. In
//
//	for (j = 1; j < n; j++) { left = phi(first, next); next = left + 1; A[j] = next; }
//
// the store of next suggests A[j-1] for left. That is right if first was loaded
// from A[0] or stored there, and nothing overwrites an element in between.
func (f *forwarder) elementHolding(user *scop.Stmt, v *ir.Instr) (scop.Place, bool) {
	if home := f.home[v]; home != nil && v.Op == ir.OpLoad && home.SharedDepth(user) == home.Depth() {
		if load := home.AccessOf(v, false); isUnconditional(load) && f.canLendPlace(load) && len(f.writesTo(load.Place().Array)) == 0 {
			return f.placeFor(user, load, scop.Counters(home.Depth())), true
		}
	}
	g := &guesser{forwarder: f, user: user}
	g.follow(v, scop.Counters(user.Depth()), nil)
	for _, place := range g.places {
		p := &proof{forwarder: f, user: user, place: &place, writes: f.writesTo(place.Array)}
		if f.large && len(p.writes) > 0 {
			continue // the proof would compare it with each of them
		}
		if p.isPlausible(v, user, map[*ir.Instr]bool{}) && p.holds(v, user, f.instances(user).Identity()) {
			return place, true
		}
	}
	return scop.Place{}, false
}

// witnesses returns the accesses that show an element to hold v: its loads and
// its stores.
func (f *forwarder) witnesses(v ir.Value) []*scop.Access {
	var found []*scop.Access
	for _, stmt := range f.Stmts {
		for _, access := range stmt.Accesses {
			if sameValue(f.moved(access), v) && isUnconditional(access) && f.canLendPlace(access) && access.IsOneElement() {
				found = append(found, access)
			}
		}
	}
	return found
}

// exitWitness handles a write whose value depends on the path through a region
// statement. It returns an access to an element that every path leaves with that
// value, or nil.
func (f *forwarder) exitWitness(write *scop.Access) *scop.Access {
	if onlyIncoming(write) != nil || write.Stmt.HasInnerLoop(&f.Region) {
		return nil
	}
	for _, store := range write.Stmt.Accesses {
		if store.IsWrite() && f.canLendPlace(store) && store.IsOneElement() &&
			!slices.ContainsFunc(write.Incoming, func(in scop.Incoming) bool { return !f.endsWith(store, in) }) {
			return store
		}
	}
	return nil
}

// endsWith reports whether the only path through store's statement to a block
// ends with a value in the element that store writes.
func (f *forwarder) endsWith(store *scop.Access, end scop.Incoming) bool {
	for block := end.From; ; block = block.Preds()[0] {
		for _, access := range slices.Backward(store.Stmt.Accesses) {
			switch {
			case access.Instr == nil || access.Instr.Block != block:
			case samePlace(access, store) && sameValue(f.moved(access), end.Value):
				return f.canLendPlace(access)
			case access.IsWrite() && f.overlap(access, store):
				return false
			}
		}
		if block == store.Stmt.Block || len(block.Preds()) > 1 {
			return false
		}
	}
}

// A guesser collects the elements that might hold a value.
type guesser struct {
	*forwarder
	user   *scop.Stmt
	places []scop.Place
	steps  int
}

// follow adds the places where v is seen in the iteration with those counters,
// and then those of the values that it comes from through phis.
func (g *guesser) follow(v *ir.Instr, counters []sym.Poly, path []*ir.Instr) {
	if g.steps++; g.steps > maxSteps || slices.Contains(path, v) {
		return
	}
	for _, witness := range g.witnesses(v) {
		g.guess(witness, counters)
	}
	for _, write := range g.sources[v] {
		earlier := slices.Clone(counters)
		if home := g.home[v]; isBackEdge(write, home) && home.SharedDepth(g.user) == home.Depth() {
			earlier[home.Depth()-1] = earlier[home.Depth()-1].Plus(-1)
		}
		if witness := g.exitWitness(write); witness != nil {
			g.guess(witness, earlier)
		} else if operand, inside := g.Region.Defines(onlyIncoming(write)); inside {
			g.follow(operand, earlier, append(path, v))
		}
	}
}

func (g *guesser) guess(witness *scop.Access, counters []sym.Poly) {
	shared := witness.Stmt.SharedDepth(g.user)
	if len(g.places) == maxGuesses || variesFrom(witness.Place(), shared) {
		return
	}
	place := g.placeFor(g.user, witness, counters[:shared])
	if !slices.ContainsFunc(g.places, func(known scop.Place) bool { return sameAddress(&known, &place) }) {
		g.places = append(g.places, place)
	}
}

func isHeader(stmt *scop.Stmt) bool {
	return stmt.Depth() > 0 && stmt.Loops[stmt.Depth()-1].Header == stmt.Block
}

// isBackEdge reports whether a write is for the next iteration of a phi in home.
func isBackEdge(write *scop.Access, home *scop.Stmt) bool {
	return isHeader(home) && write.Stmt.SharedDepth(home) == home.Depth()
}
