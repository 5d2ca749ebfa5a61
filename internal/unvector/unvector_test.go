package unvector

import (
	"os"
	"slices"
	"strings"
	"testing"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/test/irtest"
)

// An outcome says whether one scalar loop stands for all the loops of a function.
type outcome string

const (
	refused outcome = "refused"
	checked outcome = "recovered with a check"
	proved  outcome = "proved"
)

func outcomeOf(t *testing.T, text string) outcome {
	t.Helper()
	f := irtest.Functions(t, text)[0]
	dom := cfg.Dominators(f)
	found, _ := Find(f, dom, cfg.FindLoops(f, dom), 0, func(*ir.Instr) bool { return true })
	for _, r := range found {
		r.Apply()
	}
	loops := cfg.FindLoops(f, cfg.Dominators(f)).All()
	switch {
	case len(found) != 1 || len(loops) != 1 || slices.ContainsFunc(loops[0].Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Instrs, hasVector) }):
		return refused
	case slices.ContainsFunc(f.Blocks, isError):
		return checked
	}
	return proved
}

// Each edit leaves the shape that LLVM gives a loop, but lets its versions differ.
func TestNearMisses(t *testing.T) {
	for file, edits := range map[string]map[string][2]string{
		"versions.ll": {
			"another operation":        {"%out.1 = fmul", "%out.1 = fadd"},
			"another flag":             {"%out.1 = fmul", "%out.1 = fmul afn"},
			"one lane is not x":        {"<4 x float> poison, <4 x i32> zeroinitializer", "<4 x float> zeroinitializer, <4 x i32> <i32 0, i32 0, i32 0, i32 4>"},
			"another element":          {"ptr %from.0, i64 16", "ptr %from.0, i64 12"},
			"a store less":             {"store <4 x float> %out.1, ptr %to.1, align 4", ""},
			"a store more":             {"%v.next = add", "store float %x, ptr %in\n%v.next = add"},
			"no test for overlap":      {"or i1 %short, %near", "or i1 %short, false"},
			"a short test for overlap": {"%gap, 32", "%gap, 28"},
			"overlap tested backward":  {"sub i64 %out.at, %in.at", "sub i64 %in.at, %out.at"},
			"overlap not ruled out":    {"ptr noalias %tag", "ptr %tag"},
			"an iteration twice":       {"[ %whole, %middle ]", "[ %v, %middle ]"},
			"a remainder skipped":      {"icmp eq i64 %n, %whole", "icmp ult i64 %whole, 64"},
			"an iteration more":        {"icmp eq i64 %i.next, %n", "icmp eq i64 %i, %n"},
			"partial sums lost":        {"[ 5, %checks ], [ %total, %middle ]", "[ 5, %checks ], [ 5, %middle ]"},
			"another start":            {"<i32 5, i32 0,", "<i32 5, i32 5,"},
			"another reduction":        {"call i32 @llvm.vector.reduce.add", "call i32 @llvm.vector.reduce.xor"},
			"another result":           {"[ %total, %middle ], [ %sum.next, %rest ]", "[ %total, %middle ], [ %sum, %rest ]"},
			"a load that may fault":    {"%i.next = add", "%far = getelementptr i32, ptr %one.at, i64 999\n%extra = load i32, ptr %far\nstore i32 %extra, ptr %to\n%i.next = add"},
		},
		"bounded.ll": {
			"vectors past the end":  {"call i64 @llvm.umin", "call i64 @llvm.umax"},
			"a bound that is wider": {"add i32 %width, -1", "add i32 %width, 0"},
			"no iteration left":     {"i64 4, i64 %over", "i64 0, i64 %over"},
		},
		"fused.ll": {
			"the other product fused": {"%squares, %triples", "%triples, %squares"},
			"a product apart":         {"%sum = fadd contract double %square, %triple\n  br label %rest.end\nrest.end:", "br label %rest.end\nrest.end:\n%sum = fadd contract double %square, %triple"},
			"a product used twice":    {"%triple = fmul", "%twice = fneg double %square\n%triple = fmul"},
		},
	} {
		text, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		unedited := proved
		if strings.Contains(string(text), "unreachable") {
			unedited = checked
		}
		if got := outcomeOf(t, string(text)); got != unedited {
			t.Errorf("%s is %s", file, got)
		}
		for name, edit := range edits {
			want := refused
			if strings.Contains(name, "overlap") {
				want = checked
			}
			if strings.Count(string(text), edit[0]) != 1 {
				t.Errorf("%s, %s: the edit has no one place", file, name)
			} else if got := outcomeOf(t, strings.Replace(string(text), edit[0], edit[1], 1)); got != want {
				t.Errorf("%s with %s is %s", file, name, got)
			}
		}
	}
}

func TestNothingFusesWithoutFMA(t *testing.T) {
	text, err := os.ReadFile("testdata/fused.ll")
	if err != nil {
		t.Fatal(err)
	}
	swapped := strings.NewReplacer("%squares, %triples", "%triples, %squares", "haswell", "x86-64").Replace(string(text))
	if got := outcomeOf(t, swapped); got != proved {
		t.Errorf("the loop is %s", got)
	}
}
