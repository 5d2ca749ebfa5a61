package pipeline

import (
	"strings"
	"testing"

	"polgo/ir"
)

const callGraph = `
@other.name = alias void (ptr), ptr @middle
define void @leaf(ptr nocapture writeonly %p) #0 {
  ret void
}
define void @middle(ptr nocapture writeonly %p) #0 {
  call void @leaf(ptr %p)
  ret void
}
define void @top(ptr nocapture writeonly %p) #0 {
  call void @other.name(ptr %p)
  ret void
}
define void @unrelated(ptr nocapture writeonly %p) #0 {
  ret void
}
attributes #0 = { nofree nosync nounwind memory(argmem: write) }
`

func TestUntrueAttributesLeaveAllCallers(t *testing.T) {
	const all = "nofree nosync nounwind memory(argmem: write)"
	for effects, want := range map[effect]string{
		0:           all + "; nocapture writeonly",
		usesHeap:    "nounwind; nocapture writeonly",
		usesThreads: "nounwind; writeonly",
		readsBack:   all + "; nocapture",
	} {
		module, leaf := parseFunction(t, callGraph, "leaf")
		var out strings.Builder
		if err := module.Write(&out, []*ir.Function{leaf}, attributeEdits(module, []outcome{{function: leaf, effects: effects}})...); err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]string{"leaf": want, "middle": want, "top": want, "unrelated": all + "; nocapture writeonly"} {
			_, f := parseFunction(t, out.String(), name)
			if got := f.Attrs().String() + "; " + f.Params[0].Attrs.String(); got != want {
				t.Errorf("with effects %03b, %s has %q, not %q", effects, name, got, want)
			}
		}
	}
}

func parseFunction(t *testing.T, text, name string) (*ir.Module, *ir.Function) {
	t.Helper()
	module, err := ir.Parse("test.ll", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	f, err := module.Body(module.Global(name))
	if err != nil {
		t.Fatal(err)
	}
	return module, f
}
