package canon_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"polgo/internal/canon"
	"polgo/ir"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

func wantCounts(t *testing.T, f *ir.Function, counts map[string]int) {
	t.Helper()
	irtest.Text(t, f)
	for text, want := range counts {
		if got := strings.Count(f.String(), text); got != want {
			t.Errorf("%q occurs %d times, want %d, in\n%s", text, got, want, f)
		}
	}
}

func TestPromote(t *testing.T) {
	f := irtest.Functions(t, `
declare void @llvm.lifetime.start.p0i8(i64, i8*)
define i32 @f(i1 %c) {
  %x = alloca i32
  %unread = alloca i32
  %touchy = alloca i32
  %refused = alloca i32
  %bytes = bitcast i32* %x to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %bytes)
  store i32 1, i32* %x
  store volatile i32 1, i32* %touchy
  br i1 %c, label %then, label %join
then:
  store i32 2, i32* %x
  store i32 2, i32* %unread
  br label %join
nowhere:
  %lost = load i32, i32* %x
  %sum = add i32 %lost, 1
  br label %join
join:
  %v = load i32, i32* %x
  ret i32 %v
}`)[0]
	canon.Promote(f, func(slot *ir.Instr) bool { return slot.Name != "refused" })
	wantCounts(t, f, map[string]int{"alloca": 2, "phi": 1, "%x = phi": 1, "lifetime": 0, "load": 0})
}

func TestMerge(t *testing.T) {
	f := irtest.Functions(t, `define i32 @f(i1 %c, i32 %x) {
  br i1 %c, label %old, label %new
old:
  %v = add i32 %x, 1
  %near = add i32 %v, 2
  br label %join
new:
  br label %join
join:
  br label %exit
exit:
  %late = phi i32 [ 0, %join ]
  ret i32 0
}`)[0]
	v := irtest.Instr(t, f, "%v")
	irtest.Instr(t, f, "%late").SetArg(0, v)
	irtest.Instr(t, f, "ret").SetArg(0, v)
	canon.MergeAll(f, []canon.Redefinition{{Original: v, Copies: []canon.Copy{{Block: f.Blocks[2], Value: ir.Int(ir.I32, 7)}}}})
	wantCounts(t, f, map[string]int{"%v.merge = phi i32 [ %v, %old ], [ 7, %new ]": 1, "%v.merge": 3, "add i32 %v, 2": 1})
}

func TestSplitting(t *testing.T) {
	f := irtest.Functions(t, `define i32 @f(i32 %x) {
entry:
  %a = add i32 %x, 1
    #dbg_value(i32 %a, !0, !DIExpression(), !0)
  %b = add i32 %a, 1
    #dbg_value(i32 %b, !0, !DIExpression(), !0)
  switch i32 %x, label %exit [ i32 0, label %exit ]
exit:
  %r = phi i32 [ %b, %entry ], [ %b, %entry ]
  ret i32 %r
}
!0 = !{}`)[0]
	exit := f.Blocks[1]
	canon.SplitEdge(canon.SplitBefore(irtest.Instr(t, f, "%b")), exit)
	wantCounts(t, f, map[string]int{"%r = phi i32 [ %b, %exit.edge ]\n": 1, "#dbg_value": 2, "%b = add i32 %a, 1\n    #dbg_value(i32 %b": 1})
}

func TestOnlyHarmlessArmsAreSpeculated(t *testing.T) {
	for arm, selects := range map[string]int{
		"fmul float %x, %x":          1,
		"fmul contract float %x, %x": 0,
		"fdiv float %x, %x":          0,
		"load float, ptr %p":         0,
	} {
		f := canonicalize(t, `define float @f(i1 %c, float %x, ptr %p) {
  br i1 %c, label %arm, label %join
arm:
  %y = `+arm+`
  br label %join
join:
  %r = phi float [ %x, %0 ], [ %y, %arm ]
  ret float %r
}`)[0]
		wantCounts(t, f, map[string]int{"select": selects})
	}
}

func TestWhatIsInlined(t *testing.T) {
	for callee, calls := range map[string]int{
		"@g(ptr %p) {\nstore i8 0, ptr %p":                               0,
		"@g(ptr %p) noinline {":                                          1,
		"@g(ptr %p) noinline optnone {":                                  1,
		`@g(ptr %p) "target-features"="+fma" {`:                          1,
		"@g(ptr byval(i8) %p) {\nstore i8 0, ptr %p":                     1,
		"@g(ptr %p) {\ncall void @h(ptr %p)":                             0,
		"@g(ptr %p) {\ntail call void @h(ptr %p)":                        1,
		"@g(ptr %p) {\ncall void @g(ptr %p)":                             1,
		"@g(ptr %p) {\nbr label %1\n1:\nbr i1 1, label %1, label %2\n2:": 1,
	} {
		f := canonicalize(t, `declare void @h(ptr)
define void @f(ptr %p) {
  call void @h(ptr %p)
  br label %loop
loop:
  call void @g(ptr %p)
  br label %loop
}
define void `+callee+"\nret void\n}")[0]
		wantCounts(t, f, map[string]int{"@g": calls})
	}
}

// randomFunction works on four slots, and jumps about until its fuel runs out.
func randomFunction(random *rand.Rand, name string, blocks int) string {
	var text strings.Builder
	line := func(format string, args ...int) {
		for _, arg := range args {
			format = strings.Replace(format, "#", fmt.Sprint(arg), 1)
		}
		text.WriteString(format + "\n")
	}
	line("define i32 @" + name + "(i32 %x) {\n%fuel = alloca i32\nstore i32 40, ptr %fuel")
	for slot := range 4 {
		line("%s# = alloca i32\nstore i32 %x, ptr %s#", slot, slot)
	}
	line("br label %b0")
	for b := range blocks {
		line("b#:\n%l# = load i32, ptr %s#\n%r# = load i32, ptr %s#", b, b, random.IntN(4), b, random.IntN(4))
		line("%m# = mul i32 %l#, #\n%v# = add i32 %m#, %r#", b, b, random.IntN(9)-1, b, b, b)
		line("store i32 %v#, ptr %s#\n%c# = trunc i32 %l# to i1", b, random.IntN(4), b, b)
		ahead := func() int { return min(blocks, b+1+random.IntN(3)) }
		switch random.IntN(6) {
		case 0:
			line("%f# = load i32, ptr %fuel\n%g# = sub i32 %f#, 1\nstore i32 %g#, ptr %fuel", b, b, b, b)
			line("%k# = icmp sgt i32 %g#, 0\nbr i1 %k#, label %b#, label %b#", b, b, b, max(0, b-random.IntN(6)), ahead())
		case 1:
			line("switch i32 %l#, label %b# [ i32 0, label %b# i32 3, label %b# ]", b, ahead(), ahead(), ahead())
		case 2:
			line("br label %b#", ahead())
		default:
			line("br i1 %c#, label %b#, label %b#", b, ahead(), ahead())
		}
	}
	line("b#:\n%y = load i32, ptr %s0\n%z = load i32, ptr %s1\n%sum = add i32 %y, %z\nret i32 %sum\n}", blocks)
	return text.String()
}

func TestRandomControlFlow(t *testing.T) {
	testenv.Slow(t)
	random := rand.New(rand.NewPCG(3, 4))
	text := "@format = constant [4 x i8] c\"%d\\0A\\00\"\ndeclare i32 @printf(ptr, ...)\n"
	main := "define i32 @main() {\nbr label %loop\nloop:\n%x = phi i32 [ 0, %0 ], [ %next, %loop ]\n"
	for n := range 300 {
		text += randomFunction(random, fmt.Sprint("f", n), 2+n%15)
		main += fmt.Sprintf("%%v%d = call i32 @f%[1]d(i32 %%x)\ncall i32 (ptr, ...) @printf(ptr @format, i32 %%v%[1]d)\n", n)
	}
	text += main + "%next = add i32 %x, 1\n%more = icmp ult i32 %x, 6\nbr i1 %more, label %loop, label %end\nend:\nret i32 0\n}\n"
	want, _ := irtest.Run(t, text, "lli-22", "-O0")
	if got, _ := irtest.Run(t, irtest.Text(t, canonicalize(t, text)...), "lli-22", "-O0"); got != want || want == "" {
		t.Error("the output changed")
	}
}

func TestHugeFunction(t *testing.T) {
	testenv.Slow(t)
	f := canonicalize(t, randomFunction(rand.New(rand.NewPCG(5, 6)), "f", 10000))[0]
	wantCounts(t, f, map[string]int{"alloca": 0})
}
