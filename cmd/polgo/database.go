package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"polgo/internal/toolchain"
	"polgo/tool/compdb"
	"polgo/tool/source"
)

// A database is the flag that says where a project keeps the flags of its files.
type database struct {
	flags *pflag.FlagSet
	path  string
}

const noDatabase = "none"

func addDatabaseFlag(flags *pflag.FlagSet) *database {
	d := &database{flags: flags}
	flags.StringVarP(&d.path, "compile-commands", "p", "",
		"take the file's flags from the "+compdb.Name+" in `DIR`, or from "+noDatabase+" (default: the nearest)")
	return d
}

// apply puts the flags that the project compiles a file with before those of --cflags.
func (d *database) apply(ctx context.Context, file string, options *toolchain.Options) error {
	language, err := toolchain.LanguageOf(file)
	if _, missing := os.Stat(file); err != nil || missing != nil || language == toolchain.Rust || d.path == noDatabase {
		return nil
	}
	path := d.path
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, compdb.Name)
	} else if path == "" {
		if path = source.Shorten(compdb.Find(file)); path == "" {
			return nil
		}
	}
	_, text, err := readInput(ctx, []string{path})
	if err != nil {
		return err
	}
	flags, err := compdb.Flags(path, text, file)
	switch {
	case err != nil && d.path != "":
		return fmt.Errorf("%s: %w", path, err)
	case errors.Is(err, compdb.ErrNoEntry):
		return nil
	case err != nil:
		fmt.Fprintf(os.Stderr, "polgo: warning: %s is ignored: %v\n", path, err)
		return nil
	}
	compiler, err := toolchain.For(file)
	if err != nil {
		return err
	}
	flags, unknown := compdb.Known(ctx, compiler.Front, flags, file)
	note := "polgo: note: the flags come from " + path
	if len(unknown) > 0 {
		note += ", except for " + strings.Join(unknown, " ")
	}
	fmt.Fprintln(os.Stderr, note)
	d.adopt(flags, options)
	return nil
}

// adopt compiles for the project's processor, unless --march names another.
func (d *database) adopt(flags []string, options *toolchain.Options) {
	if d.flags.Changed("march") {
		flags = slices.DeleteFunc(flags, func(flag string) bool { return strings.HasPrefix(flag, "-march=") || strings.HasPrefix(flag, "-mcpu=") })
	} else {
		options.March = toolchain.BaselineCPU()
	}
	options.SourceFlags = slices.Concat(flags, options.SourceFlags)
	for _, flag := range flags {
		if strings.HasPrefix(flag, "-fopenmp") || strings.HasPrefix(flag, "-stdlib=") || flag == "-pthread" {
			options.BuildFlags = append(options.BuildFlags, flag)
		}
	}
}
