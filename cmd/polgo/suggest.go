package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/hbollon/go-edlib"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// unknownCommand is the error for a name that is no command's.
func unknownCommand(root *cobra.Command, name string) error {
	if guesses := root.SuggestionsFor(name); len(guesses) > 0 {
		return usageError{fmt.Errorf("unknown command %q (did you mean %q?)", name, guesses[0])}
	}
	return usageError{fmt.Errorf("unknown command %q", name)}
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
		distance := edlib.OSADamerauLevenshteinDistance(strings.ToLower(typed), name)
		if len(typed) >= 3 && (strings.HasPrefix(name, typed) || len(name) >= 3 && strings.HasPrefix(typed, name)) {
			distance = min(distance, 1)
		}
		if distance < least {
			best, least = name, distance
		}
	}
	return best
}
