package driver

import (
	"regexp"

	"polgo/ir"
	"polgo/remark"
)

// bareTarget matches the triples that have no operating system.
var bareTarget = regexp.MustCompile(`-none\b|-unknown-unknown\b|^(nvptx|amdgcn|bpf|spir)`)

// missingLibrary returns a refusal unless new code in f may call the named
// functions of the C library.
func missingLibrary(f *ir.Function, names ...string) *remark.Refusal {
	for _, name := range names {
		refuse := func(cause, hint string) *remark.Refusal {
			return &remark.Refusal{Reason: remark.NeedsLibrary, Detail: "the new code would call " + name + ", but " + cause, Hint: hint}
		}
		switch own := f.Module.Global(name); {
		case own != nil && (own.Defined || own.Kind != ir.GlobalFunction):
			return refuse("the module has its own "+name, "move the loops into another file")
		case f.Attrs().Has("no-builtins") || f.Attrs().Has("no-builtin-"+name):
			return refuse("the function may not rely on the C library", "compile it without -ffreestanding and -fno-builtin")
		case bareTarget.MatchString(f.Module.Triple):
			return refuse("the target may have no C library", "compile for a target with an operating system")
		}
	}
	return nil
}
