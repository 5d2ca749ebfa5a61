package explain

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"polgo/ir"
	"polgo/scop"
)

// A Condition is one thing that the guard tests before the new loops run.
type Condition struct {
	Kind    string `json:"kind"`
	Meaning string `json:"meaning"`
	Test    string `json:"test,omitempty"` // in the source's variables
}

func (c Condition) String() string {
	if c.Test == "" {
		return c.Meaning
	}
	return c.Meaning + ": " + c.Test
}

var meanings = map[scop.Assumption]string{
	scop.Magnitude:  "sizes are far from overflow",
	scop.LoopRuns:   "the loops are entered",
	scop.LoopEnds:   "the loops end",
	scop.NoWrap:     "no subscript or bound wraps around",
	scop.NoError:    "no error path is taken",
	scop.Executed:   "the values that are read once are read at all",
	scop.InsideRows: "rows do not run into each other",
	scop.UnitStride: "elements are next to each other",
	scop.WorthIt:    "the nest is large enough to gain",
}

// describeGuard gives one condition for each kind of check. It names arrays
// where the guard compares addresses, and leaves out the limits of 64 bits.
func (r *Report) describeGuard(s *scop.Scop) []Condition {
	names := r.fieldNames(s)
	var conditions []Condition
	for _, check := range s.Guard.Checks {
		if check.Kind == scop.NoOverlap {
			continue
		}
		kind, test := check.Kind.String(), word.ReplaceAllStringFunc(check.Holds.String(), func(w string) string { return cmp.Or(names[w], w) })
		at := slices.IndexFunc(conditions, func(c Condition) bool { return c.Kind == kind })
		if at < 0 {
			at, conditions = len(conditions), append(conditions, Condition{Kind: kind, Meaning: meanings[check.Kind]})
		}
		if strings.Contains(test, "||") {
			test = "(" + test + ")"
		}
		if check.Kind != scop.Magnitude {
			conditions[at].Test = strings.TrimPrefix(conditions[at].Test+" && "+test, " && ")
		}
	}
	for _, group := range slices.Concat(s.Guard.AliasGroups, [][]*scop.Extent{s.Guard.Scan}) {
		apart := Condition{Kind: scop.NoOverlap.String(), Meaning: describeOverlap(s, group)}
		if len(group) > 0 && !slices.Contains(conditions, apart) {
			conditions = append(conditions, apart)
		}
	}
	return conditions
}

var (
	word = regexp.MustCompile(`\w+`)
	// A field is named by a path such as "a->rows", and a load's position is at its last word.
	pathBefore = regexp.MustCompile(`(\w+(->|\.))+$`)
	madeUpName = regexp.MustCompile(`^p_\d+$`)
)

// fieldNames gives parameters that are loaded from memory, and so have no name,
// the source text that loads them.
func (r *Report) fieldNames(s *scop.Scop) map[string]string {
	names, taken := map[string]string{}, map[string]bool{}
	for _, param := range s.Values.Params() {
		load, ok := param.Value.(*ir.Instr)
		if !ok || load.Op != ir.OpLoad || param.Minus != nil || !madeUpName.MatchString(param.Var.String()) {
			continue
		}
		p := r.sources.position(load.Pos())
		at := min(max(p.Column-1, 0), len(p.Text))
		if path := pathBefore.FindString(p.Text[:at]); path != "" {
			name := path + word.FindString(p.Text[at:])
			for taken[name] {
				name += "'" // the same field of another object
			}
			names[param.Var.String()], taken[name] = name, true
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
