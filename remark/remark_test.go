package remark_test

import (
	"slices"
	"testing"

	"polgo/ir"
	"polgo/remark"
)

func TestDigestGivesEachLoopOnce(t *testing.T) {
	at, refusal := func(line int) ir.Pos { return ir.Pos{File: "a.c", Line: line, Column: 1} }, &remark.Refusal{Reason: remark.SideEffect, Detail: "it prints"}
	var got []string
	for _, r := range remark.Digest([]remark.Remark{
		{Function: "f", Loop: "1", Refusal: refusal},
		{Function: "f", Loop: "2", Pos: at(9), Variable: "i", Refusal: refusal},
		{Function: "g", Loop: "3", Pos: at(9), Variable: "i", Actions: []string{"tiled"}},
		{Function: "_Z1h", Name: "h", Loop: "4", Pos: at(2), Refusal: refusal},
	}) {
		got = append(got, r.String())
	}
	want := []string{
		"a.c:2:1: h, the loop: left alone: [side-effect] it prints",
		"a.c:9:1: g, loop i (1 of 2 copies): rewritten: tiled",
		"f, loop %1: left alone: [side-effect] it prints",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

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
