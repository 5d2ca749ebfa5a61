package pipeline

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"polgo/remark"
	"polgo/test/irtest"
)

func compileText(t *testing.T, source string, flags ...string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "test.c")
	if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return irtest.Compile(t, "clang-22", file, flags...)
}

func TestLoopThatRepeatsOnlyThroughCalls(t *testing.T) {
	text := compileText(t, `void odd(void), even(void);
		void f(int n) { for (int i = 0;; i++) { if (i == n) break; if (i > 5) odd(); else if (i < 3) even(); else break; } }`)
	if result := optimize(t, text, Options{Strict: true}); !slices.Equal(reasons(result), []remark.Reason{remark.SideEffect}) {
		t.Errorf("%v", result.Remarks)
	}
}

func TestOnlyCallsThatDissolveAreInlined(t *testing.T) {
	text := compileText(t, `void opaque(void); _Noreturn void fail(void);
		static void always(void) { opaque(); }
		static void indirectly(void) { always(); }
		static void forever(void) { forever(); }
		static int checked(int i, int n) { if (i >= n) fail(); return i; }
		static int wrapped(int i, int n) { return checked(i, n); }
		void f(int n) { for (int i = 0; i < n; i++) indirectly(); }
		void g(int n) { for (int i = 0; i < n; i++) forever(); }
		void h(int n, int m, int *a) { for (int i = 0; i < n; i++) a[wrapped(i, m)] = i; }`)
	result := optimize(t, text, Options{Strict: true})
	if !slices.Equal(reasons(result), []remark.Reason{remark.SideEffect, remark.SideEffect, ""}) ||
		!strings.Contains(result.Remarks[0].Refusal.Detail, "indirectly") {
		t.Errorf("%v", result.Remarks)
	}
}

func TestUnrolledLoopNeedsNoModel(t *testing.T) {
	text := compileText(t, `void f(long n, double *a) { for (long i = 1; i < n; i++) a[i] += a[i - 1]; }`, "-O2")
	result, err := Optimize(t.Context(), "test.ll", []byte(text), Options{Strict: true})
	if err != nil || len(result.Modelled) > 0 || !slices.Equal(reasons(result), []remark.Reason{remark.Unprofitable}) {
		t.Fatalf("%v, %+v", err, result.Remarks)
	}
	if forced := optimize(t, text, Options{Strict: true}); len(forced.Rewritten) == 0 {
		t.Errorf("with Force: %v", forced.Remarks)
	}
}
