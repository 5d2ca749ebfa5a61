package pipeline

import (
	"strings"

	"polgo/ir"
)

// An effect is something that new code does, and the original may not have.
type effect uint8

const (
	usesHeap effect = 1 << iota
	usesThreads
	counts
	readsBack // it keeps a running value in memory that was only written
)

const (
	memoryAttrs  = "memory argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly readnone readonly writeonly"
	runtimeAttrs = memoryAttrs + " nosync nofree speculatable"
)

// untrue lists the attributes of functions and parameters that effects belie.
var untrue = []struct {
	effect           effect
	function, params string
}{
	{usesHeap | counts, runtimeAttrs, ""},
	{usesThreads, runtimeAttrs + " nocallback", "nocapture captures"},
	{readsBack, "writeonly", "writeonly"},
}

// attributeEdits drops the attributes that rewrites made untrue. They were
// inferred from callees, so the edits reach all direct and indirect callers.
func attributeEdits(module *ir.Module, outcomes []outcome) []ir.AttrEdit {
	var edits []ir.AttrEdit
	var callers map[*ir.Global][]*ir.Global
	for _, u := range untrue {
		var affected []*ir.Global
		for _, o := range outcomes {
			if o.effects&u.effect != 0 {
				affected = append(affected, o.function.Global)
			}
		}
		if len(affected) > 0 && callers == nil {
			callers = referrers(module)
		}
		drop, dropParams := strings.Fields(u.function), strings.Fields(u.params)
		for _, g := range reachable(affected, callers) {
			if g.Kind == ir.GlobalFunction {
				edits = append(edits, ir.AttrEdit{Function: g, Drop: drop, DropParams: dropParams})
			}
		}
	}
	return edits
}

// referrers maps each function and alias to the functions and aliases that name it.
func referrers(module *ir.Module) map[*ir.Global][]*ir.Global {
	users := map[*ir.Global][]*ir.Global{}
	for work := module.Definitions(); len(work) > 0; work = work[1:] {
		for _, g := range module.References(work[0]) {
			if g.Kind == ir.GlobalAlias && users[g] == nil {
				work = append(work, g)
			}
			if g.Kind != ir.GlobalVariable {
				users[g] = append(users[g], work[0])
			}
		}
	}
	return users
}

func reachable(start []*ir.Global, edges map[*ir.Global][]*ir.Global) []*ir.Global {
	var found []*ir.Global
	seen := map[*ir.Global]bool{}
	for work := start; len(work) > 0; work = work[1:] {
		if g := work[0]; !seen[g] {
			seen[g], found, work = true, append(found, g), append(work, edges[g]...)
		}
	}
	return found
}
