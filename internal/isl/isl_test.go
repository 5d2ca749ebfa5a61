package isl_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"polgo/internal/isl"
)

func newCtx(t *testing.T) *isl.Ctx {
	ctx := isl.NewCtx()
	t.Cleanup(ctx.Close)
	return ctx
}

func panicOf(f func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	f()
	return ""
}

func TestValuesAreImmutable(t *testing.T) {
	ctx := newCtx(t)
	all := ctx.SetReadFromStr("[n] -> { S[i] : 0 <= i < n }")
	rest := all.Subtract(ctx.SetReadFromStr("{ S[0] }"))
	if !rest.IsEqual(ctx.SetReadFromStr("[n] -> { S[i] : 0 < i < n }")) || all.IsEqual(rest) {
		t.Errorf("all = %v, rest = %v", all, rest)
	}
	if all.FindDimById(isl.DimParam, ctx.ID("n")) != 0 {
		t.Error("ID(n) is not the parameter n")
	}
	if name := ctx.SetReadFromStr("{ [i] }").TupleName(); name != "" {
		t.Errorf("an unnamed tuple is called %q", name)
	}
}

func TestCoalescingAddsNoElement(t *testing.T) {
	ctx := newCtx(t)
	for _, text := range []string{
		"[p] -> { S[] : p >= 0 and (p <= 1 or p mod 2 = 0) }",
		"{ S[i] : 0 <= i <= 41 and (i <= 3 or i mod 4 <= 2) }",
	} {
		set := ctx.SetReadFromStr(text)
		if got := set.Coalesce(); !got.IsEqual(set) {
			t.Errorf("%s became %v", text, got)
		}
	}
	if got := ctx.SetReadFromStr("{ [i] : i mod 2 = 0 and (0 <= i <= 4 or 4 <= i <= 8) }").Coalesce(); len(got.BasicSets()) != 1 {
		t.Errorf("%v is not coalesced", got)
	}
}

func TestErrorsUnwindToTry(t *testing.T) {
	ctx := newCtx(t)
	a, b := ctx.SetReadFromStr("{ A[i] }"), ctx.SetReadFromStr("{ B[i, j] }")
	var failure *isl.Error
	if err := ctx.Try(0, func() { a.Intersect(b) }); !errors.As(err, &failure) || !strings.Contains(failure.Message, "space") {
		t.Errorf("got %v, want an error about spaces", err)
	}
	if err := ctx.Try(0, func() { a.Intersect(a) }); err != nil {
		t.Errorf("after an error: %v", err)
	}
	if got := panicOf(func() { _ = ctx.Try(0, func() { panic("mine") }) }); got != "mine" {
		t.Errorf("a foreign panic became %q", got)
	}
}

func TestSyntaxErrorsAreSilent(t *testing.T) {
	const child = "POLGO_TEST_CHILD"
	if os.Getenv(child) != "" {
		ctx := newCtx(t)
		if ctx.Try(0, func() { ctx.SetReadFromStr("{ S[i : ") }) == nil {
			t.Error("bad text was accepted")
		}
		return
	}
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), child+"=1")
	if out, err := cmd.CombinedOutput(); err != nil || strings.Contains(string(out), "syntax") {
		t.Errorf("%v: %s", err, out)
	}
}

func TestMisusePanics(t *testing.T) {
	ctx := isl.NewCtx()
	s := ctx.SetReadFromStr("{ [i] }")
	if got := panicOf(func() { s.Union(newCtx(t).SetReadFromStr("{ [i] }")) }); !strings.Contains(got, "another context") {
		t.Errorf("mixing contexts: %s", got)
	}
	if got := panicOf(func() { isl.Set{}.Union(s) }); !strings.Contains(got, "nil value") {
		t.Errorf("nil receiver: %s", got)
	}
	ctx.Close()
	ctx.Abort()
	if got := panicOf(func() { s.IsEmpty() }); !strings.Contains(got, "after Close") {
		t.Errorf("closed context: %s", got)
	}
}

func TestEveryQuotaFailsCleanly(t *testing.T) {
	ctx := newCtx(t)
	m := ctx.MapReadFromStr("[n] -> { [i] -> [j] : 0 <= i < j < n or j = 2i > 0 }")
	want := m.Lexmin().Coalesce()
	for quota := 1; ; quota += 1 + quota/100 {
		var got isl.Map
		err := ctx.Try(quota, func() { got = m.Lexmin().Coalesce() })
		if err == nil {
			if quota == 1 || !got.IsEqual(want) {
				t.Errorf("quota %d gave %v", quota, got)
			}
			return
		}
		if !errors.Is(err, isl.ErrQuota) {
			t.Fatalf("quota %d: %v", quota, err)
		}
	}
}

func TestNestedQuotasAreIndependent(t *testing.T) {
	ctx := newCtx(t)
	spend := func(count *int) {
		for {
			ctx.ValZero()
			*count++
		}
	}
	var alone, outer, inner int
	aloneErr := ctx.Try(100, func() { spend(&alone) })
	outerErr := ctx.Try(100, func() {
		for ; outer < 30; outer++ {
			ctx.ValZero()
		}
		if err := ctx.Try(500, func() { spend(&inner) }); !errors.Is(err, isl.ErrQuota) {
			t.Errorf("inner: %v", err)
		}
		spend(&outer)
	})
	if !errors.Is(aloneErr, isl.ErrQuota) || !errors.Is(outerErr, isl.ErrQuota) || outer != alone || inner != 5*alone {
		t.Errorf("alone %d (%v), outer %d (%v), inner %d", alone, aloneErr, outer, outerErr, inner)
	}
}

func TestAbortFromAnotherGoroutine(t *testing.T) {
	ctx := newCtx(t)
	go ctx.Abort()
	err := ctx.Try(0, func() {
		for {
			ctx.SetReadFromStr("{ [i] : i > 0 }")
		}
	})
	if !errors.Is(err, isl.ErrAborted) {
		t.Errorf("got %v", err)
	}
}

func TestSlices(t *testing.T) {
	ctx := newCtx(t)
	u := ctx.UnionSetReadFromStr("{ C[0]; A[i] : 0 <= i < 2 or i = 7; B[3, 4] }")
	var names []string
	for _, s := range u.Sets() {
		names = append(names, s.TupleName())
	}
	for _, m := range ctx.UnionMapReadFromStr("{ B[] -> X[]; A[] -> Z[]; A[] -> Y[] }").Maps() {
		names = append(names, m.TupleName(isl.DimOut))
	}
	if got := strings.Join(names, ""); got != "ABCYZX" {
		t.Errorf("order %s", got)
	}
	if points, parts := len(u.Points()), len(u.Sets()[0].BasicSets()); points != 5 || parts != 2 {
		t.Errorf("%d points, %d basic sets", points, parts)
	}
	if n := len(ctx.SetReadFromStr("{ [i] : 0 <= i < 9 }").BasicSets()[0].Constraints()); n != 2 {
		t.Errorf("%d constraints", n)
	}
	abs := ctx.PwAffReadFromStr("{ [i] -> [i] : i >= 0; [i] -> [-i] : i < 0 }")
	pieces := abs.Pieces()
	if len(pieces) != 2 || !pieces[0].Set.PwAffAlloc(pieces[0].Aff).UnionAdd(pieces[1].Set.PwAffAlloc(pieces[1].Aff)).IsEqual(abs) {
		t.Errorf("pieces %v", pieces)
	}
}

func TestInt64(t *testing.T) {
	ctx := newCtx(t)
	for _, want := range []int64{0, -5, math.MinInt64, math.MaxInt64} {
		if got, ok := ctx.ValIntFromSi(want).Int64(); !ok || got != want {
			t.Errorf("%d became %d, %v", want, got, ok)
		}
	}
	for _, text := range []string{"1/2", "infty", "NaN", "9223372036854775808"} {
		if _, ok := ctx.ValReadFromStr(text).Int64(); ok {
			t.Errorf("%s fits", text)
		}
	}
}

const markedLoop = `{ domain: "[n] -> { S[i] : 0 <= i < n }",
	child: { mark: "m", child: { schedule: "[{ S[i] -> [i] }]" } } }`

func TestGenerateAnnotates(t *testing.T) {
	ctx := newCtx(t)
	build := ctx.AstBuildAlloc().SetIterators([]isl.Id{ctx.ID("row")})
	mark := build.Generate(ctx.ScheduleReadFromStr(markedLoop), isl.AstHooks{
		BeforeMark: func(mark isl.Id, _ isl.AstBuild) isl.Id { return ctx.ID("at " + mark.Name()) },
		BeforeFor:  func(isl.AstBuild) isl.Id { return ctx.ID("loop") },
		AtDomain: func(_ isl.AstNode, b isl.AstBuild) isl.Id {
			return ctx.ID(b.Schedule().Maps()[0].TupleName(isl.DimIn))
		},
	})
	loop := mark.MarkNode()
	got := []string{mark.Annotation().Name(), loop.Annotation().Name(), loop.ForBody().Annotation().Name(), loop.ForCond().ToCStr()}
	if want := []string{"at m", "loop", "S", "row < n"}; !slices.Equal(got, want) || loop.Type() != isl.AstNodeFor {
		t.Errorf("got %q, want %q", got, want)
	}
	if plain := build.Generate(ctx.ScheduleReadFromStr(markedLoop), isl.AstHooks{}); !plain.Annotation().IsNil() {
		t.Error("an annotation without hooks")
	}
}

func TestPanicsInHooksResume(t *testing.T) {
	ctx := newCtx(t)
	generate := func(hooks isl.AstHooks) { ctx.AstBuildAlloc().Generate(ctx.ScheduleReadFromStr(markedLoop), hooks) }
	got := panicOf(func() { generate(isl.AstHooks{BeforeFor: func(isl.AstBuild) isl.Id { panic("mine") }}) })
	if got != "mine" {
		t.Errorf("the panic became %q", got)
	}
	var failure *isl.Error
	err := ctx.Try(0, func() {
		generate(isl.AstHooks{AtDomain: func(n isl.AstNode, _ isl.AstBuild) isl.Id { return n.MarkId() }})
	})
	if !errors.As(err, &failure) || !strings.Contains(failure.Message, "mark") {
		t.Errorf("got %v, want the hook's error", err)
	}
}
