package canon

import (
	"cmp"
	"strings"

	"polgo/ir"
)

// A Copy is a value that stands for another from the end of a block on.
type Copy struct {
	Block *ir.Block
	Value ir.Value
}

// A Redefinition is an instruction, and its copies on the paths that bypass it.
type Redefinition struct {
	Original *ir.Instr
	Copies   []Copy
}

// MergeAll repairs SSA form after new paths have come to bypass some values. Each use
// that an original no longer dominates gets whichever definition reaches it,
// through phis called <name>.merge, or undef on a path that has none.
//
// Existing phis must already have entries for the new edges; these may name it.
func MergeAll(f *ir.Function, redefinitions []Redefinition) {
	ssa := newSSABuilder(f)
	for _, r := range redefinitions {
		blocks, defs := []*ir.Block{r.Original.Block}, []definition{{value: r.Original}}
		for _, c := range r.Copies {
			blocks, defs = append(blocks, c.Block), append(defs, definition{value: c.Value})
		}
		ssa.begin(r.Original.Type(), cmp.Or(r.Original.Name, strings.TrimPrefix(ir.Ref(r.Original), "%"))+".merge", blocks, defs)
		done := instrSet{}
		for _, user := range r.Original.Users() {
			if !done[user] {
				done[user] = true
				repairUses(ssa, r.Original, user)
			}
		}
		ssa.finish()
	}
}

func repairUses(ssa *ssaBuilder, original, user *ir.Instr) {
	for n, arg := range user.Args {
		if arg != original {
			continue
		}
		at, reaching := user.Block, ssa.atStart
		if user.Op == ir.OpPhi {
			at, reaching = user.Blocks[n], ssa.atEnd
		}
		if ssa.dom.Reachable(at) && !ssa.dom.Dominates(original.Block, at) {
			user.SetArg(n, reaching(at))
		}
	}
}
