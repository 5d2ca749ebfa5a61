package scev_test

import (
	"strings"
	"testing"

	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/test/irtest"
)

func spell(e scev.Expr) string {
	text := e.Poly.String()
	switch {
	case e.Poly.Has((*sym.Atom).IsData):
		return "data"
	case e.Base != nil:
		text = ir.Ref(e.Base) + " at " + text
	}
	for _, need := range e.Needs {
		text += " if " + need.Holds.String()
	}
	return text
}

func TestClosedForms(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"flat subscript", "%row = mul nsw i32 %i, %m; %k = add nsw i32 %row, %j; %x = sext i32 %k to i64", "i0 * m + i1"},
		{"sum that may wrap", "%k = add i32 %j, %m; %x = sext i32 %k to i64", "i1 + m if i1 + m <= 2147483647"},
		{"signed read as unsigned", "%k = sub nsw i32 %i, %j; %x = zext i32 %k to i64", "i0 - i1 if i0 >= i1"},
		{"address", "%k = zext i32 %j to i64; %x = getelementptr inbounds [10 x double], ptr %a, i64 %k, i64 3", "%a at 80 * i1 + 24"},
		{"falling variable", "%x = phi i32 [ %n, %outer ], [ %y, %inner ]; %y = add nsw i32 %x, -2", "-2 * i1 + n"},
		{"bumped pointer", "%x = phi ptr [ %a, %outer ], [ %y, %inner ]; %y = getelementptr inbounds float, ptr %x, i64 1", "%a at 4 * i1"},
		{"geometric variable", "%x = phi i32 [ 1, %outer ], [ %y, %inner ]; %y = shl i32 %x, 1", "data"},
		{"clamp", "%k = add nsw i32 %j, -1; %x = call i32 @llvm.smax.i32(i32 %k, i32 0)", "max(0, i1 - 1)"},
		{"low bit set", "%k = shl nuw nsw i32 %j, 1; %x = or i32 %k, 1", "2 * i1 + 1"},
		{"parity", "%x = and i32 %j, 1", "-2 * floord(i1, 2) + i1"},
		{"loaded subscript", "%p = getelementptr i32, ptr %a, i32 %j; %x = load i32, ptr %p", "data"},
		{"loaded size", "%size = load i32, ptr %a; %x = sub nsw i32 %size, %j", "-i1 + size"},
	} {
		f, values := inLoops(t, strings.ReplaceAll(c.body, "; ", "\n"))
		x := irtest.Instr(t, f, "%x =")
		if got := spell(values.Of(x, x.Block)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTripCounts(t *testing.T) {
	f, values := inLoops(t, "")
	next, latch := irtest.Instr(t, f, "%j.next ="), irtest.Instr(t, f, "%i.next =").Block
	if test, ok := values.Edge(next.Block, latch); !ok || test.Holds.String() != "i1 >= m - 1" {
		t.Errorf("the inner loop ends if %s", test.Holds)
	}
	if got := spell(values.Of(next, latch)); got != "m if m >= 1" {
		t.Errorf("after its loop, j is %s", got)
	}
}

func TestEqualLoadsAreHoistedOnce(t *testing.T) {
	f, values := inLoops(t, "%p = load i32, ptr %a, align 16\n%q = load i32, ptr %a, align 2\n%x = sub i32 %p, %q")
	x := irtest.Instr(t, f, "%x =")
	if got := spell(values.Of(x, x.Block)); got != "0" {
		t.Errorf("the difference is %s", got)
	}
	if hoists := values.Hoists(); len(hoists) != 1 || len(hoists[0].Members) != 2 || hoists[0].Align() != 2 {
		t.Errorf("want one class of two loads with the lesser alignment, got %v", hoists)
	}
}
