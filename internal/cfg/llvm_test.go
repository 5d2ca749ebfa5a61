package cfg_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

func TestAgainstLLVM(t *testing.T) {
	testenv.Slow(t)
	irtest.EachSource(t, "programs/*.c*", func(t *testing.T, source string) {
		text := irtest.Compile(t, "clang-22", source, "-O1")
		_, printed := irtest.Run(t, text, "opt-22", "-disable-output", "-passes=print<domtree>,print<loops>")
		sections := strings.Split(printed, "DominatorTree for function: ")[1:]
		for n, f := range irtest.Functions(t, text) {
			if diff := cmp.Diff(printedFacts(sections[n]), facts(f)); diff != "" {
				t.Errorf("%s (-llvm +polgo):\n%s", f.Global.Name, diff)
			}
		}
	})
}

func loopFact(depth int, blocks []string) string {
	return fmt.Sprint("loop ", depth, " at ", blocks[0], slices.Sorted(slices.Values(blocks)))
}

func facts(f *ir.Function) []string {
	var facts []string
	dom := cfg.Dominators(f)
	for _, b := range dom.Order() {
		for _, child := range dom.Children(b) {
			facts = append(facts, b.Label()+" dominates "+child.Label())
		}
	}
	for _, l := range cfg.FindLoops(f, dom).All() {
		var blocks []string
		for _, b := range l.Blocks {
			blocks = append(blocks, b.Label())
		}
		facts = append(facts, loopFact(l.Depth, blocks))
	}
	slices.Sort(facts)
	return facts
}

var (
	treeLine = regexp.MustCompile(`(?m)^ +\[(\d+)\] %(\S+)`)
	loopLine = regexp.MustCompile(`oop at depth (\d+) containing: (.*)`)
	markup   = regexp.MustCompile(`%|<\w+>`)
)

func printedFacts(section string) []string {
	var facts, path []string
	for _, m := range treeLine.FindAllStringSubmatch(section, -1) {
		level, _ := strconv.Atoi(m[1])
		if path = append(path[:level-1], m[2]); level > 1 {
			facts = append(facts, path[level-2]+" dominates "+m[2])
		}
	}
	for _, m := range loopLine.FindAllStringSubmatch(section, -1) {
		depth, _ := strconv.Atoi(m[1])
		facts = append(facts, loopFact(depth, strings.Split(markup.ReplaceAllString(m[2], ""), ",")))
	}
	slices.Sort(facts)
	return facts
}
