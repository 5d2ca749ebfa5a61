package explain

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A Condition is one thing that the guard tests before the new loops run.
type Condition struct {
	Kind    string `json:"kind"`
	Meaning string `json:"meaning"`
	Test    string `json:"test,omitempty"` // in the source's variables

	brief string // Test, without the parts that do not fit on a line
}

func (c Condition) String() string {
	if c.Test == "" {
		return c.Meaning
	}
	return c.Meaning + ": " + c.brief
}

var meanings = map[scop.AssumptionKind]string{
	scop.Magnitude:  "sizes are far from overflow",
	scop.LoopRuns:   "the loops are entered",
	scop.LoopEnds:   "the loops end",
	scop.NoWrap:     "no subscript or bound wraps around",
	scop.NoError:    "no error path is taken",
	scop.Executed:   "the values that are read once are read at all",
	scop.InsideRows: "rows do not run into each other",
	scop.UnitStride: "elements are next to each other, or a step is 1",
	scop.Profitable: "the nest has sizes at which it is forecast to gain",
	scop.Requested:  "the imported context holds",
}

// Meaning says what a kind of check makes sure of, or returns "".
func Meaning(kind string) string {
	for known, meaning := range meanings {
		if known.String() == kind {
			return meaning
		}
	}
	return ""
}

// describeGuard gives one condition for each kind of check. It names arrays
// where the guard compares addresses, and leaves out the limits of 64 bits.
// The values say where the parameters come from that the source does not name.
func (r *Report) describeGuard(s *scop.Scop, guard scop.Guard) (conditions []Condition, values []Statement) {
	names, tests := r.paramNames(s), map[scop.AssumptionKind][]string{}
	var kinds []scop.AssumptionKind
	for _, check := range guard.Checks {
		if check.Kind != scop.NoOverlap && !slices.Contains(kinds, check.Kind) {
			kinds = append(kinds, check.Kind)
		}
		for _, part := range check.Holds.Conjuncts() {
			if test := spell(part, names); check.Kind != scop.Magnitude && !slices.Contains(tests[check.Kind], test) {
				tests[check.Kind] = append(tests[check.Kind], test)
			}
		}
	}
	for _, kind := range kinds {
		conditions = append(conditions, Condition{kind.String(), meanings[kind], strings.Join(tests[kind], " && "), abridge(tests[kind])})
	}
	for _, group := range slices.Concat(guard.AliasGroups, [][]*scop.Extent{guard.Scan}) {
		apart := Condition{Kind: scop.NoOverlap.String(), Meaning: describeOverlap(s, group)}
		if len(group) > 0 && !slices.Contains(conditions, apart) {
			conditions = append(conditions, apart)
		}
	}
	return conditions, r.unnamedValues(s, conditions)
}

// spell prints one operand of a conjunction.
func spell(test sym.Cond, names map[string]string) string {
	text := word.ReplaceAllStringFunc(test.String(), func(w string) string { return cmp.Or(names[w], w) })
	if test.Op == sym.AnyOf {
		return "(" + text + ")"
	}
	return text
}

// abridge joins the tests that fit on a line. Tests of sizes can fill a screen.
func abridge(tests []string) string {
	room := 80
	var kept []string
	for _, test := range tests {
		if len(test) <= room {
			kept, room = append(kept, test), room-len(test+" && ")
		}
	}
	if len(kept) < len(tests) {
		kept = append(kept, "...")
	}
	return strings.Join(kept, " && ")
}

func (r *Report) unnamedValues(s *scop.Scop, conditions []Condition) []Statement {
	var values []Statement
	for _, param := range s.Values.Params() {
		instr, ok := param.Value.(*ir.Instr)
		name := param.Var.String()
		mentions := func(c Condition) bool { return slices.Contains(word.FindAllString(c.Test, -1), name) }
		if ok && madeUpName.MatchString(name) && slices.ContainsFunc(conditions, mentions) {
			if pos := firstPos(instr); pos.Line > 0 {
				values = append(values, Statement{name, r.position(pos)})
			}
		}
	}
	return values
}

// firstPos returns where a value is computed or, since hoisting drops that, used.
func firstPos(value *ir.Instr) ir.Pos {
	for _, instr := range slices.Concat([]*ir.Instr{value}, value.Users()) {
		if pos := instr.Pos(); pos.Line > 0 {
			return pos
		}
	}
	return ir.Pos{}
}

var (
	word       = regexp.MustCompile(`\w+`)
	madeUpName = regexp.MustCompile(`^p_\d+$`)
)

// paramNames gives parameters that are loaded from memory, and so have no name,
// the source text that loads them. In Rust, a length has the name of the slice.
func (r *Report) paramNames(s *scop.Scop) map[string]string {
	names, taken := map[string]string{}, map[string]bool{}
	for _, param := range s.Values.Params() {
		name := param.Var.String()
		if filepath.Ext(r.File) == ".rs" && param.Value.Type().IsInt() && slices.ContainsFunc(s.Arrays, func(a *scop.Array) bool { return a.Label == name && a.Space.InProgram() }) {
			names[name] = "length(" + name + ")"
		}
		load, ok := param.Value.(*ir.Instr)
		if !ok || load.Op != ir.OpLoad || param.Minus != nil || !madeUpName.MatchString(name) {
			continue
		}
		if field := cmp.Or(r.files.Field(load.Pos()), scop.MemberName(load)); field != "" && !strings.Contains(field, " ") {
			for taken[field] {
				field += "'" // the same field of another object
			}
			names[name], taken[field] = field, true
		}
	}
	return names
}

func describeOverlap(s *scop.Scop, group []*scop.Extent) string {
	var written, read []string
	for _, extent := range group {
		names := &read
		if extent.Written {
			names = &written
		}
		if name := label(s, extent); !slices.Contains(*names, name) {
			*names = append(*names, name)
		}
	}
	switch {
	case len(written) == 1 && len(read) > 0:
		return written[0] + " does not overlap " + list(read, "or")
	case len(written) == 1:
		return "the arrays that " + written[0] + " leads to do not overlap"
	case len(read) > 0:
		return list(written, "and") + " overlap neither each other nor " + list(read, "or")
	}
	return list(written, "and") + " do not overlap"
}

func label(s *scop.Scop, extent *scop.Extent) string {
	name := strings.TrimPrefix(extent.Name, "MemRef_")
	if at := slices.IndexFunc(s.Arrays, func(a *scop.Array) bool { return a.Name == extent.Name && a.Label != "" }); at >= 0 {
		name = s.Arrays[at].Label
	}
	if extent.Rows != nil {
		return "each row of " + name
	}
	if table, ok := strings.CutSuffix(name, "_table"); ok {
		return "the table " + table
	}
	return name
}

func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
