package build_test

import (
	"os"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/remark"
)

func TestRefusalsNameLineCauseAndCure(t *testing.T) {
	const source = "testdata/refusals.c"
	text, err := os.ReadFile(source)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(text), "\n")
	m := dialect{recommended.clang, toolchain.O0, true}.compile(t, source)
	for _, reason := range []remark.Reason{
		remark.Irreducible, remark.DataDependentExit, remark.DataDependentIf, remark.SideEffect, remark.Volatile,
		remark.StackAllocation, remark.Unsupported, remark.AlreadyVectorized, remark.OptedOut, remark.VaryingBase,
		remark.UnboundedAccess, remark.NeverValid, remark.NoEffect, remark.TooLarge,
	} {
		t.Run(string(reason), func(t *testing.T) {
			refusals := modelOf(t, m, strings.ReplaceAll(string(reason), "-", "_")).refusals
			if len(refusals) == 0 {
				t.Fatal("nothing is refused")
			}
			got := refusals[0]
			hasNoCure := reason == remark.AlreadyVectorized || reason == remark.VaryingBase || reason == remark.NoEffect
			if got.Reason != reason || got.Hint == "" && !hasNoCure || got.Pos.Line == 0 {
				t.Fatalf("got %v", got)
			}
			if _, cause, marked := strings.Cut(lines[got.Pos.Line-1], "// "); !marked || !strings.Contains(got.Detail, cause) {
				t.Errorf("got %v, for the line\n%s", got, lines[got.Pos.Line-1])
			}
		})
	}
}
