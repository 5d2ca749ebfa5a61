package main

import (
	"strings"
	"testing"

	"polgo/tool/cc"
)

func TestEveryCommandHasExamplesWhoseFlagsExist(t *testing.T) {
	for _, c := range newRoot().Commands() {
		if len(manuals[c.Name()].examples) == 0 {
			t.Errorf("%s has no example", c.Name())
		}
		for _, e := range manuals[c.Name()].examples {
			if args, ok := strings.CutPrefix(e.command, c.CommandPath()); ok {
				args, _, _ = strings.Cut(args, "|")
				if err := c.ParseFlags(cc.SplitWords(args)); err != nil {
					t.Errorf("%s: %v", e.command, err)
				}
			}
		}
	}
}
