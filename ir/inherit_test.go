package ir_test

import (
	"testing"

	"polgo/ir"
)

func TestNewFunctionsInheritHardening(t *testing.T) {
	const hardening = `fn_ret_thunk_extern safestack shadowcallstack speculative_load_hardening sspstrong uwtable(sync) ` +
		`"branch-target-enforcement" "denormal-fp-math"="preserve-sign" "frame-pointer"="all" "probe-stack"="inline-asm" ` +
		`"sign-return-address"="all" "zero-call-used-regs"="used"`
	f := body(t, parse(t, `$f = comdat any
declare i32 @catch(...)
define linkonce_odr ptr @f(i64 %n) #0 section ".fast" comdat align 64 personality ptr @catch {
  unreachable
}
attributes #0 = { allocsize(0) alwaysinline memory(none) nocf_check noreturn "_ZGVbN2v_f" "instrument-function-entry"="hook" `+hardening+` }
`), "f")
	part := f.NewFunction("part", ir.Void)
	b := ir.NewBuilder(part)
	b.SetBlock(part.NewBlock(""))
	b.Ret(nil)
	out := rewrite(t, f)
	wantText(t, out, `define internal void @part() #1 section ".fast" align 64 {`, "#1 = { "+hardening+" }")
	canonical(t, "clang-22", out)
}
