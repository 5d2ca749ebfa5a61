package ir_test

import "testing"

func TestDropAssumptions(t *testing.T) {
	f := body(t, parse(t, `
declare i32 @g(i32, ptr, ptr)
define i32 @f(ptr %p) {
  %x = load i32, ptr %p, align 4, !range !0, !noundef !1
  %y = load i32, ptr %p, align 4
  %a = call noundef range(i32 0, 9) i32 @g(i32 noundef signext %x, ptr nonnull align 8 dereferenceable(4) %p, ptr byval(i32) align 8 %p)
  %b = call i32 @g(i32 signext %x, ptr %p, ptr byval(i32) align 8 %p)
  ret i32 %a
}
!0 = !{i32 0, i32 256}
!1 = !{}`), "f")
	for n := 0; n < 4; n += 2 {
		promising, bare := f.Entry().Instrs[n], f.Entry().Instrs[n+1]
		clone := promising.Clone()
		clone.DropAssumptions()
		if !clone.AssumesSame(bare) || promising.AssumesSame(bare) {
			t.Errorf("of %v and its clone %v, only the second should assume what %v does", promising, clone, bare)
		}
	}
}
