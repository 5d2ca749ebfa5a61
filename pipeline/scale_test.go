package pipeline

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"polgo/ir"
	"polgo/remark"
	"polgo/scop/deps"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

// work is a stretch of ordinary code. It reads %at, and defines %sum.
const work = `  %x = load i32, ptr %at, align 4, !tbaa !0
  %field = getelementptr inbounds i8, ptr %state, i64 24
  %table = load ptr, ptr %field, align 8
  %low = and i32 %x, 255
  %index = zext nneg i32 %low to i64
  %slot = getelementptr inbounds i32, ptr %table, i64 %index
  %y = load i32, ptr %slot, align 4, !tbaa !0
  %high = lshr i32 %x, 8
  %sum = xor i32 %high, %y
  %rare = icmp eq i32 %sum, 0
  br i1 %rare, label %report, label %join

report:                                           ; preds = %body
  store i32 %x, ptr %state, align 4, !tbaa !0
  br label %join

join:                                             ; preds = %report, %body
  %kept = phi i32 [ %x, %report ], [ %sum, %body ]
  %result = tail call i32 @consume(ptr noundef nonnull %state, i32 noundef %kept) #0
  store i32 %result, ptr %at, align 4, !tbaa !0
`

// idleBodies have nothing to optimize.
var idleBodies = []struct{ name, text string }{
	{"straight", `  %at = getelementptr inbounds i32, ptr %data, i64 %n
` + work + `  br label %done
`},
	{"loops", `  %i = phi i64 [ 0, %entry ], [ %next, %join ]
  %at = getelementptr inbounds i32, ptr %data, i64 %i
` + work + `  %next = add nuw nsw i64 %i, 1
  %last = icmp eq i64 %next, %n
  br i1 %last, label %done, label %body
`},
}

// idleModule repeats a function until the module has size bytes.
func idleModule(body string, size int) []byte {
	var text bytes.Buffer
	for n := 0; text.Len() < size; n++ {
		fmt.Fprintf(&text, `define dso_local void @f%d(ptr noundef %%state, ptr noundef %%data, i64 noundef %%n) local_unnamed_addr #0 {
entry:
  %%any = icmp sgt i64 %%n, 0
  br i1 %%any, label %%body, label %%done

body:
%s
done:
  ret void
}

`, n, body)
	}
	text.WriteString(`declare i32 @consume(ptr noundef, i32 noundef)
attributes #0 = { nounwind "target-cpu"="x86-64" }
!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"root"}
`)
	return text.Bytes()
}

// secondsPerRun returns the processor time that a module takes.
func secondsPerRun(b *testing.B, text []byte, opts Options) float64 {
	opts.Strict = true
	start := processorTime()
	for b.Loop() {
		if _, err := Optimize(b.Context(), "test.ll", text, opts); err != nil {
			b.Fatal(err)
		}
	}
	return (processorTime() - start).Seconds() / float64(b.N)
}

func BenchmarkIdleModule(b *testing.B) {
	for _, body := range idleBodies {
		for _, megabytes := range []int{5, 50} {
			b.Run(fmt.Sprintf("%s/%dMB", body.name, megabytes), func(b *testing.B) {
				b.ReportMetric(float64(megabytes)/secondsPerRun(b, idleModule(body.text, megabytes*1e6), Options{}), "MB/cpu-s")
			})
		}
	}
}

func compileStress(tb testing.TB, name string) []byte {
	level := "-O1"
	if name == "functions" {
		level = "-O0" // clang's optimizer would take far longer than polgo
	}
	return []byte(irtest.Compile(tb, "clang-22", filepath.Join("testdata", "stress", name+".c"), level, "-mavx2"))
}

func BenchmarkStress(b *testing.B) {
	for _, name := range []string{"functions", "nests", "numbers"} {
		b.Run(name, func(b *testing.B) {
			text := compileStress(b, name)
			module, err := ir.Parse(name, text)
			if err != nil {
				b.Fatal(err)
			}
			for _, g := range module.Definitions() {
				b.Run(g.Name, func(b *testing.B) {
					b.ReportMetric(secondsPerRun(b, text, Options{Force: true, Only: []string{g.Name}}), "cpu-s")
				})
			}
		})
	}
}

func TestIdleModuleIsCopied(t *testing.T) {
	for _, body := range idleBodies {
		text := idleModule(body.text, 10_000)
		result := optimize(t, string(text), Options{Strict: true})
		if !bytes.Equal(result.IR, text) || len(result.Remarks) != strings.Count(string(text), "%i = phi") {
			t.Errorf("%s: the module changed, or a loop is not explained: %v", body.name, result.Remarks)
		}
	}
}

func TestHardNumbersNeedNoTimer(t *testing.T) {
	text := string(compileStress(t, "numbers"))
	for _, name := range []string{"coefficients", "divisions", "strides"} {
		result := optimize(t, text, Options{Strict: true, Only: []string{name}})
		if reasons(result)[0] != remark.TooLarge {
			t.Errorf("%s: %v", name, result.Remarks)
		}
	}
}

func TestHugeNestsNeedNoTimer(t *testing.T) {
	testenv.Slow(t)
	text := string(compileStress(t, "nests"))
	for _, name := range []string{"triangular_12", "arrays_200"} {
		result := optimize(t, text, Options{Strict: true, Only: []string{name}})
		if first := reasons(result)[0]; first != remark.TooLarge && first != remark.Budget {
			t.Errorf("%s: %v", name, result.Remarks)
		}
	}
	// A long body is modelled in clusters, within its budget.
	if result := optimize(t, text, Options{Strict: true, Only: []string{"statements_200"}}); result.Remarks[0].Refusal != nil {
		t.Errorf("statements_200: %v", result.Remarks)
	}
}

func TestEachLoopOfAHugeFunctionIsExplained(t *testing.T) {
	testenv.Slow(t)
	const count = 5000 // of two blocks each
	result, err := Optimize(t.Context(), "test.ll", []byte(loops("f", count)), Options{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	if len(result.Remarks) != count {
		t.Errorf("%d remarks", len(result.Remarks))
	}
}

func TestTangledNestGetsMemoryBasedDependences(t *testing.T) {
	text := compileText(t, `void f(long n, long m, long a[][500], long b[][500]) {
		for (long i = 2; i < n; i++)
			for (long j = 0; j < n; j++)
				for (long k = 0; k < m; k += 3) {
					a[j + 1][k] = 3 * a[j + 1][k] + b[j][i - 2];
					for (long l = 1; l < m; l++)
						a[k + 1][2 * l] += a[l][i + j], a[i % 2][j + 1] += b[l][k];
					a[i][j] = a[k][n - j];
				}
	}`)
	equal := false
	inspect := func(done Stage, nest *Nest) {
		if done == Deps {
			equal = nest.Deps.WAW.IsEqual(deps.Compute(nest.Scop, deps.Memory).WAW)
		}
	}
	if result := optimize(t, text, Options{Strict: true, Inspect: inspect, StopAfter: Deps}); !equal || len(result.Remarks) > 0 {
		t.Errorf("memory-based: %v, remarks: %v", equal, result.Remarks)
	}
}

// The two reductions run under different parameters.
func TestReductionsUnderDifferentConditions(t *testing.T) {
	source := testenv.Testdata("traps", "guarded_null_load.c")
	text := irtest.Compile(t, "clang-22", source, "-O2", "-fno-vectorize", "-fno-slp-vectorize", "-fno-unroll-loops")
	if result := optimize(t, text, Options{Strict: true, Only: []string{"apply"}}); len(result.Rewritten) == 0 {
		t.Errorf("nothing was rewritten: %v", result.Remarks)
	}
}

func TestWaitingDoesNotRunDownTheTimer(t *testing.T) {
	const limit = 200 * time.Millisecond
	wait := sabotage(Model, func(*Nest) { time.Sleep(2 * limit) })
	if result := optimize(t, loops("victim", 1), Options{Strict: true, Timeout: limit, Inspect: wait}); len(result.Rewritten) != 1 {
		t.Errorf("%v", result.Remarks)
	}
}
