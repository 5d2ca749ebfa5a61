package pipeline

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"polgo/ir"
	"polgo/remark"
	"polgo/test/irtest"
)

// loops returns a function with n loops, and a call between each and the next.
func loops(name string, n int) string {
	text := fmt.Sprintf("define void @%s(ptr %%x, ptr %%pause) {\nbefore0:\n", name)
	for i := range n {
		text += strings.NewReplacer("#", fmt.Sprint(i), "+", fmt.Sprint(i+1)).Replace(`  br label %loop#
loop#:
  %i# = phi i64 [ 0, %before# ], [ %next#, %loop# ]
  %at# = getelementptr inbounds i64, ptr %x, i64 %i#
  store i64 %i#, ptr %at#, align 8
  %next# = add nsw i64 %i#, 1
  %more# = icmp slt i64 %next#, 100
  br i1 %more#, label %loop#, label %before+
before+:
  call void %pause()
`)
	}
	return text + "  ret void\n}\n"
}

func optimize(t *testing.T, text string, opts Options) *Result {
	t.Helper()
	opts.Force = true
	result, err := Optimize(t.Context(), "test.ll", []byte(text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// reasons returns "" for each nest that was rewritten.
func reasons(result *Result) []remark.Reason {
	all := make([]remark.Reason, len(result.Remarks))
	for i, r := range result.Remarks {
		if r.Refusal != nil {
			all[i] = r.Refusal.Reason
		}
	}
	return all
}

// sabotage returns a hook that harms the nests of the function "victim".
func sabotage(after Stage, harm func(*Nest)) func(Stage, *Nest) {
	return func(done Stage, nest *Nest) {
		if done == after && nest.Key.Function == "victim" {
			harm(nest)
		}
	}
}

func TestFaultLeavesOneFunctionAsItWas(t *testing.T) {
	victim := loops("victim", 1)
	text := victim + loops("bystander", 1)
	for name, hook := range map[string]func(Stage, *Nest){
		"stage deps: on purpose": sabotage(Deps, func(*Nest) { panic("on purpose") }),
		"stage model: isl: ": sabotage(Model, func(nest *Nest) {
			nest.Scop.Stmts[0].Domain.Intersect(nest.Scop.Table.Universe(5))
		}),
		"stage graft: the new code is invalid": sabotage(AST, func(nest *Nest) {
			nest.Scop.Stmts[0].Instrs[0].SetArg(0, ir.NewInstr(ir.OpAdd, ir.I64, ir.Int(ir.I64, 1), ir.Int(ir.I32, 1)))
		}),
	} {
		result := optimize(t, text, Options{Inspect: hook})
		if !slices.Equal(reasons(result), []remark.Reason{remark.InternalError, ""}) || !strings.HasPrefix(string(result.IR), victim) {
			t.Errorf("%s: %v\n%s", name, result.Remarks, result.IR)
		}
		if len(result.Warnings) != 1 || !strings.Contains(result.Warnings[0], name) || !strings.Contains(result.Warnings[0], "Please report") {
			t.Errorf("%s: the warnings are %q", name, result.Warnings)
		}
		if _, err := Optimize(t.Context(), "test.ll", []byte(text), Options{Force: true, Strict: true, Inspect: hook}); err == nil {
			t.Errorf("%s: Strict let it pass", name)
		}
	}
}

// spin keeps isl busy, without using up a quota, until it is aborted.
func spin(nest *Nest) {
	for {
		for start := processorTime(); processorTime()-start < time.Millisecond; {
			runtime.Gosched()
		}
		nest.Scop.Table.Universe(1)
	}
}

func TestTimerIsTheLastResort(t *testing.T) {
	result := optimize(t, loops("victim", 2), Options{Timeout: 20 * time.Millisecond, Inspect: sabotage(Model, spin)})
	if !slices.Equal(reasons(result), []remark.Reason{remark.Budget, remark.Budget}) ||
		len(result.Warnings) != 1 || !strings.Contains(result.Warnings[0], "stopped by the timer") {
		t.Errorf("remarks %v, warnings %q", result.Remarks, result.Warnings)
	}
}

func TestCancellingStopsISL(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	hook := sabotage(Model, func(nest *Nest) { cancel(); spin(nest) })
	if _, err := Optimize(ctx, "test.ll", []byte(loops("victim", 1)), Options{Force: true, Inspect: hook}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestQuotaIsARefusal(t *testing.T) {
	defer func(quota int) { stages[0].quota = quota }(stages[0].quota)
	stages[0].quota = 10
	text := loops("f", 1)
	if result := optimize(t, text, Options{Strict: true}); !slices.Equal(reasons(result), []remark.Reason{remark.Budget}) || string(result.IR) != text {
		t.Errorf("%v\n%s", result.Remarks, result.IR)
	}
}

func TestNestsOfOneFunctionAreLimited(t *testing.T) {
	const maxModels = maxWeight / (modelWeight + 1)
	result := optimize(t, loops("f", maxModels+1), Options{Strict: true})
	if len(result.Rewritten) != maxModels || reasons(result)[maxModels] != remark.Budget {
		t.Errorf("%d nests were rewritten, and the last got %v", len(result.Rewritten), result.Remarks[len(result.Remarks)-1])
	}
}

func TestInvalidFunctionIsCopied(t *testing.T) {
	text := strings.Replace(loops("f", 1), "store i64 %i0", "store i64 %next0", 1)
	if result := optimize(t, text, Options{}); string(result.IR) != text || len(result.Warnings) != 1 || !strings.Contains(result.Warnings[0], "not valid IR") {
		t.Errorf("warnings %q\n%s", result.Warnings, result.IR)
	}
}

func TestFirstSyntaxErrorIsReported(t *testing.T) {
	text := loops("good", 3)
	for i := range 20 {
		text += fmt.Sprintf("define void @bad%d() {\n  ret i32\n}\n", i)
	}
	_, want := Optimize(t.Context(), "test.ll", []byte(text), Options{Jobs: 1})
	if _, got := Optimize(t.Context(), "test.ll", []byte(text), Options{Jobs: 8}); want == nil || fmt.Sprint(got) != want.Error() {
		t.Errorf("one job gives %v, and eight give %v", want, got)
	}
}

func TestFingerprintFollowsShapeNotNames(t *testing.T) {
	text := loops("f", 1)
	keyOf := func(old, replacement string) NestKey {
		return optimize(t, strings.ReplaceAll(text, old, replacement), Options{StopAfter: Model}).Modelled[0].Key
	}
	if key := keyOf("", ""); key != keyOf("loop0", "renamed") || key != keyOf("%x", "%y") || key == keyOf("100", "101") {
		t.Error("the key must change with the bounds, and only with those")
	}
}

func TestProducerVersion(t *testing.T) {
	for _, version := range []int{14, 22} {
		bitcode, _ := irtest.Run(t, "int x;", fmt.Sprint("clang-", version), "-c", "-emit-llvm", "-x", "c", "-", "-o", "-")
		wrapped := "\xDE\xC0\x17\x0B\x00\x00\x00\x00\x14\x00\x00\x00" + strings.Repeat("\x00", 8) + bitcode
		if bare, inWrapper := producerVersion([]byte(bitcode)), producerVersion([]byte(wrapped)); bare != version || inWrapper != version {
			t.Errorf("clang %d gives %d, and %d in a wrapper", version, bare, inWrapper)
		}
	}
}

func TestLayoutOfTheTextDoesNotMatter(t *testing.T) {
	clean := loops("f", 2)
	want := strings.Fields(string(optimize(t, clean, Options{Strict: true}).IR))
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"byte-order mark":  "\uFEFF" + clean,
		"UTF-16":           "\xFF\xFE" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"tabs":             strings.ReplaceAll(clean, " ", "\t"),
		"comments":         strings.ReplaceAll(clean, "\n  ", " ; br label %none, \"@g { !7\n  "),
		"no final newline": strings.TrimSpace(clean),
	} {
		if got := optimize(t, text, Options{Strict: true}); len(got.Rewritten) != 2 || !slices.Equal(strings.Fields(string(got.IR)), want) {
			t.Errorf("%s: %v\n%s", name, got.Remarks, got.IR)
		}
	}
}
