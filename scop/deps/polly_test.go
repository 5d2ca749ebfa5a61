package deps_test

import (
	"regexp"
	"strings"
	"testing"

	"polgo/internal/canon"
	"polgo/internal/isl"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/build"
	"polgo/scop/deps"
	"polgo/scop/detect"
	"polgo/scop/simplify"
	"polgo/test/irtest"
)

func compileNests(t *testing.T) string {
	text := irtest.Compile(t, "clang-22", "testdata/nests.c", "-Xclang", "-disable-O0-optnone", "-fno-discard-value-names")
	text, _ = irtest.Run(t, text, "opt-22", "-S", "-passes=mem2reg")
	return text
}

// withModel calls check on the model of the only nest in f.
func withModel(t *testing.T, f *ir.Function, check func(*scop.Scop)) {
	t.Helper()
	canon.Canonicalize(f, canon.Options{})
	ctx := isl.NewCtx()
	defer ctx.Close()
	err := ctx.Try(0, func() {
		s, refusal := build.Build(ctx, detect.Analyze(f).Nests()[0], detect.Options{})
		if refusal != nil {
			t.Fatalf("%s: %v", f.Global.Name, refusal)
		}
		if _, err := simplify.Run(s, simplify.Options{Verify: true}); err != nil {
			t.Error(err)
		}
		check(s)
	})
	if err != nil {
		t.Fatalf("%s: %v", f.Global.Name, err)
	}
}

func TestMatrixProduct(t *testing.T) {
	t.Parallel()
	withModel(t, irtest.Functions(t, compileNests(t))[0], func(s *scop.Scop) {
		for mode, later := range map[deps.Mode]string{deps.Value: "l = k + 1", deps.Memory: "l > k"} {
			text := "{ S[i, j, k] -> S[i, j, l] : 0 <= i, j, k, l < 36 and " + later + " }"
			want := s.Table.Ctx.UnionMapReadFromStr(strings.ReplaceAll(text, "S", s.Stmts[0].Name))
			if d := deps.Compute(s, mode); !d.RAW.IsEqual(want) || !d.WAR.IsEqual(want) || !d.WAW.IsEqual(want) {
				t.Errorf("mode %d: want %s throughout, got\n%s", mode, want, d.Listing(s.Assumed))
			}
		}
	})
}

// A pollyReport is what Polly prints of one function.
type pollyReport string

func askPolly(t *testing.T, text string, flags ...string) map[string]pollyReport {
	out, _ := irtest.Run(t, text, "opt-22", append(flags, "-disable-output", "-passes=polly-custom<prepare;detect;scops;deps>",
		"-polly-print-scops", "-polly-print-deps", "-polly-process-unprofitable", "-polly-use-llvm-names")...)
	reports := map[string]pollyReport{}
	for _, part := range strings.Split(out, "    Function: ")[1:] {
		name, _, _ := strings.Cut(part, "\n")
		reports[name] = pollyReport(part)
	}
	return reports
}

func (r pollyReport) lineAfter(heading string) string {
	_, rest, _ := strings.Cut(string(r), heading+":\n")
	line, _, _ := strings.Cut(rest, "\n")
	return line
}

var (
	pollyStatement = regexp.MustCompile(`(?m)^ +\t(Stmt_\w+)$`)
	statementName  = regexp.MustCompile(`Stmt_\w+`)
)

// renamed gives Polly's statements the names of ours. Both are in program order.
func (r pollyReport) renamed(t *testing.T, s *scop.Scop) pollyReport {
	theirs := pollyStatement.FindAllStringSubmatch(string(r), -1)
	if len(theirs) != len(s.Stmts) {
		t.Fatalf("%s has %d statements, and %d in Polly", s.Func.Global.Name, len(s.Stmts), len(theirs))
	}
	names := map[string]string{}
	for i, match := range theirs {
		names[match[1]] = s.Stmts[i].Name
	}
	return pollyReport(statementName.ReplaceAllStringFunc(string(r), func(name string) string { return names[name] }))
}

// Three differences are intended. The models assume different things, so they
// are compared at the sizes for which both claim to hold. Polly lists the pairs
// of a reduction in both directions, where we list them from earlier to later.
// And its memory-based RAW, WAR and WAW keep some of those pairs, even backward
// ones, where ours keep none.
func TestAgreesWithPolly(t *testing.T) {
	t.Parallel()
	text := compileNests(t)
	reports := map[deps.Mode]map[string]pollyReport{
		deps.Value:  askPolly(t, text),
		deps.Memory: askPolly(t, text, "-polly-dependences-analysis-type=memory-based"),
	}
	functions := irtest.Functions(t, text)
	if len(functions) < 20 {
		t.Errorf("there are only %d nests", len(functions))
	}
	for _, f := range functions {
		withModel(t, f, func(s *scop.Scop) {
			for mode, byFunction := range reports {
				compare(t, s, mode, byFunction[f.Global.Name].renamed(t, s))
			}
		})
	}
}

func compare(t *testing.T, s *scop.Scop, mode deps.Mode, report pollyReport) {
	ctx, d := s.Table.Ctx, deps.Compute(s, mode)
	sizes := s.Assumed.Intersect(ctx.SetReadFromStr(report.lineAfter("Defined Behavior Context")))
	reductions := ctx.UnionMapEmptyCtx()
	for _, r := range d.Reductions {
		reductions = reductions.AddMap(r.Pairs).AddMap(r.Pairs.Reverse())
	}
	if d.Validity().Union(reductions).IntersectParams(sizes).IsEmpty() {
		t.Errorf("%s: there is nothing to compare", s.Func.Global.Name)
	}
	kinds := map[string]isl.UnionMap{"closure of reduction": reductions}
	if mode == deps.Value || len(d.Reductions) == 0 {
		kinds["RAW"], kinds["WAR"], kinds["WAW"] = d.RAW, d.WAR, d.WAW
	}
	for kind, ours := range kinds {
		theirs := ctx.UnionMapReadFromStr(report.lineAfter(kind + " dependences"))
		if !ours.IntersectParams(sizes).IsEqual(theirs.IntersectParams(sizes)) {
			t.Errorf("%s, mode %d, %s:\npolgo %s\nPolly %s", s.Func.Global.Name, mode, kind, ours, theirs)
		}
	}
}
