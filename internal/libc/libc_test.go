package libc_test

import (
	"fmt"
	"testing"

	"polgo/internal/libc"
	"polgo/test/irtest"
)

func TestMathNeedsNameSignatureAndBuiltin(t *testing.T) {
	const call, root = "call double @sqrt(double 2.0)", "declare double @sqrt(double)"
	for _, c := range []struct{ callee, caller, call, want string }{
		{root, "", call, "sqrt"},
		{"declare float @sqrtf(float)", "", "call float @sqrtf(float 2.0)", "sqrt"},
		{"declare x86_fp80 @sqrtl(x86_fp80)", "", "call x86_fp80 @sqrtl(x86_fp80 undef)", "sqrt"},
		{"declare double @ldexp(double, i32)", "", "call double @ldexp(double 2.0, i32 1)", "ldexp"},
		{"declare float @erff(float)", "", "call float @erff(float 2.0)", "erf"},
		{"declare float @erf(float)", "", "call float @erf(float 2.0)", ""},
		{"declare float @sqrt3(float)", "", "call float @sqrt3(float 2.0)", ""},
		{"declare float @sqrtl(float)", "", "call float @sqrtl(float 2.0)", ""},
		{"declare double @sqrt(double, double)", "", "call double @sqrt(double 2.0, double 2.0)", ""},
		{"declare double @sqrt(i32)", "", "call double @sqrt(i32 2)", ""},
		{"declare double @sqrt(...)", "", "call double (...) @sqrt(double 2.0)", ""},
		{"declare double @exp10(double)", "", "call double @exp10(double 2.0)", ""},
		{"define double @sqrt(double %x) { ret double %x }", "", call, ""},
		{root, "", call + " nobuiltin", ""},
		{root, "", call + " strictfp", ""},
		{root + " nobuiltin", "", call, ""},
		{root + " nobuiltin", "", call + " builtin", "sqrt"},
		{root, `"no-builtins"`, call, ""},
		{root, `"no-builtin-sqrt"`, call, ""},
		{root, `"no-builtin-sqrtf"`, call, "sqrt"},
	} {
		module := fmt.Sprintf("define void @f() %s {\n%%r = %s\nret void\n}\n%s\n", c.caller, c.call, c.callee)
		if got, _, _ := libc.Math(irtest.Instr(t, irtest.Functions(t, module)[0], "%r")); got != c.want {
			t.Errorf("got %q, want %q, in\n%s", got, c.want, module)
		}
	}
}
