package ir_test

import (
	"strings"
	"testing"

	"polgo/ir"
)

const beforeTransplant = `$changed = comdat any

@state = internal global i32 0, align 4

define linkonce_odr i32 @changed() #0 comdat {
  %value = load i32, ptr @state
  ret i32 %value
}

define i32 @caller() #0 {
  %value = call i32 @changed()
  ret i32 %value
}

attributes #0 = { nosync nounwind }
`

func TestTransplant(t *testing.T) {
	edit := func(text string, pairs ...string) *ir.Module {
		return parse(t, strings.NewReplacer(pairs...).Replace(text))
	}
	after := edit(beforeTransplant+"\ndefine internal void @added() {\n  ret void\n}\n",
		"  %value = load", "  call void @added()\n  %value = load", "nosync ", "")
	host := edit(beforeTransplant, "call i32 @changed", "tail call i32 @changed")
	transplant, err := ir.NewTransplant(parse(t, beforeTransplant), after)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "fits its own host", transplant.Fits(host), true)
	wantEqual(t, "fits a host that has inlined it", transplant.Fits(edit(beforeTransplant, "call i32 @changed()", "load i32, ptr @state")), false)
	wantEqual(t, "fits a host that has shrunk its state", transplant.Fits(edit(beforeTransplant, "global i32 0", "global i1 false")), false)

	isolated := string(transplant.Isolate(host, func(*ir.Global) bool { return true }))
	donor := edit(isolated, "i32 0, align 4", "i32 0, align 32")
	wantEqual(t, "the caller is frozen", donor.Global("caller").Attrs.Has("optnone"), true)
	wantEqual(t, "the name has gone to a stub", donor.Global("changed").Interposable, true)

	text, err := transplant.Apply(host, donor)
	if err != nil {
		t.Fatal(err)
	}
	result := parse(t, string(text))
	for name, want := range map[string]string{
		"changed": "comdat($changed) {\n  call void @added()", "caller": "tail call", "added": "define internal", "state": "align 32",
	} {
		wantEqual(t, name+" has "+want, strings.Contains(result.Text(result.Global(name)), want), true)
	}
	wantEqual(t, "the linkage is back", strings.HasPrefix(result.Text(result.Global("changed")), "define linkonce_odr i32 @changed("), true)
	wantEqual(t, "the caller keeps nosync", result.Global("caller").Attrs.Has("nosync"), false)
	wantEqual(t, "an anchor is left", strings.Contains(string(text), "polgo.anchor"), false)
}
