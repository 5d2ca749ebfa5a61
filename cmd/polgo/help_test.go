package main

import (
	"strings"
	"testing"
)

func TestEveryCommandHasExamplesWhoseFlagsExist(t *testing.T) {
	for _, c := range commands() {
		if len(manuals[c.name].examples) == 0 {
			t.Errorf("%s has no example", c.name)
		}
		for _, e := range manuals[c.name].examples {
			if args, ok := strings.CutPrefix(e.command, "polgo "+c.name); ok && !c.verbatim {
				args, _, _ = strings.Cut(args, "|")
				if err := c.flags().Parse(strings.Fields(args)); err != nil {
					t.Errorf("%s: %v", e.command, err)
				}
			}
		}
	}
}
