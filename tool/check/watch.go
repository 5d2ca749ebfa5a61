package check

import (
	"regexp"
	"slices"

	"polgo/ir"
)

// A guard that always fails would make any rewrite look right. So the optimized
// code raises a flag where control leaves the new loops.
const reachedFlag = "polgo_check_reached"

// newLoopsEnd matches the label that the code generator gives that block, and its phis.
var newLoopsEnd = regexp.MustCompile(`(?m)^polgo\.exit[.\d]*:.*\n(?:.* = phi .*\n)*`)

// watched returns a module's text with the stores to the flag, and its definition.
func watched(text string, module *ir.Module) string {
	store := "${0}  store volatile i8 1, " + module.PointerTo(ir.I8).String() + " @" + reachedFlag + "\n"
	return newLoopsEnd.ReplaceAllString(text, store) + "\n@" + reachedFlag + " = global i8 0\n"
}

// hasNewLoops reports whether a call of the named function can raise the flag.
func (l *library) hasNewLoops(name string) bool {
	f := l.module.Global(name)
	return f != nil && slices.ContainsFunc(l.reach(f), func(g *ir.Global) bool { return newLoopsEnd.MatchString(l.definitions[g.Name].text) })
}
