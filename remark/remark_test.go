package remark_test

import (
	"testing"

	"polgo/ir"
	"polgo/remark"
)

func TestString(t *testing.T) {
	refusal := &remark.Refusal{Reason: remark.SideEffect, Pos: ir.Pos{Line: 9}, Detail: "it prints", Hint: "print later"}
	for want, r := range map[string]remark.Remark{
		"f, loop %3: rewritten: tiled; vectorized": {Function: "f", Loop: "3", Actions: []string{"tiled", "vectorized"}},
		"a.c:7:3: f: left alone: [side-effect] it prints (line 9); print later": {
			Function: "f", Pos: ir.Pos{File: "a.c", Line: 7, Column: 3}, Refusal: refusal,
		},
	} {
		if got := r.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
