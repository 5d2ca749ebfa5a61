package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

// unknownCommand is the error for a name that is no command's.
func unknownCommand(name string) error {
	if guess := closest(strings.TrimLeft(name, "-"), commandNames()); guess != "" {
		return fmt.Errorf("unknown command %q (did you mean %q?)", name, guess)
	}
	return fmt.Errorf("unknown command %q", name)
}

// suggestFlag adds a guess to an error about a flag that does not exist.
func suggestFlag(flags *pflag.FlagSet, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	typed := unknown.GetSpecifiedName()
	if group := unknown.GetSpecifiedShortnames(); group != "" {
		typed, _, _ = strings.Cut(group, "=") // perhaps a long flag with one dash
	}
	var names []string
	flags.VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	if guess := closest(typed, names); guess != "" {
		return fmt.Errorf("%w (did you mean --%s?)", err, guess)
	}
	return err
}

// closest returns the name that typed most likely stands for, or "".
func closest(typed string, names []string) string {
	best, least := "", 2+len(typed)/5
	for _, name := range names {
		distance := editDistance(strings.ToLower(typed), name)
		if len(typed) >= 3 && (strings.HasPrefix(name, typed) || len(name) >= 3 && strings.HasPrefix(typed, name)) {
			distance = min(distance, 1)
		}
		if distance < least {
			best, least = name, distance
		}
	}
	return best
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			change := d[i-1][j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			d[i][j] = min(change, d[i-1][j]+1, d[i][j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
