package explain

import (
	"cmp"
	"slices"

	"polgo/astgen"
	"polgo/internal/sym"
	"polgo/scop"
)

// mainStatement returns the deepest statement, and of those the largest.
func mainStatement(s *scop.Scop) *scop.Stmt {
	return slices.MaxFunc(s.Stmts, func(a, b *scop.Stmt) int {
		return cmp.Or(cmp.Compare(a.Depth(), b.Depth()), cmp.Compare(len(a.Instrs), len(b.Instrs)))
	})
}

// loopOrder names the loops around a statement, from the outside in, as they
// stand inside a tile. Each goes where the last iterator that moves it is.
func loopOrder(tree *astgen.Tree, stmt *scop.Stmt) []string {
	call, around := deepestCall(tree, stmt)
	if call == nil || stmt.Depth() < 2 {
		return nil
	}
	places := make([]int, stmt.Depth())
	for d, counter := range call.Positions {
		counter.EachVar(func(v *sym.Atom) { places[d] = max(places[d], 1+slices.IndexFunc(around, v.Is)) })
	}
	depths := indices(stmt.Depth())
	slices.SortStableFunc(depths, func(a, b int) int { return cmp.Compare(places[a], places[b]) })
	names := make([]string, len(depths))
	for i, d := range depths {
		names[i] = loopName(stmt, d)
	}
	return names
}

// deepestCall returns the copy of a statement that is inside the most loops,
// with their iterators. The other copies are borders and remainders.
func deepestCall(tree *astgen.Tree, stmt *scop.Stmt) (deepest *astgen.Call, iterators []*sym.Atom) {
	around := map[*astgen.Call][]*sym.Atom{}
	for _, loop := range tree.Loops() {
		astgen.Walk(loop, func(n astgen.Node) {
			if c, ok := n.(*astgen.Call); ok && c.Source == stmt && c.Copy == nil {
				if around[c] = append(around[c], loop.Iterator); len(around[c]) >= len(around[deepest]) {
					deepest = c
				}
			}
		})
	}
	return deepest, around[deepest]
}
