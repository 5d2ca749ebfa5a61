// Package compdb finds the flags that a project compiles a file with, in its compile_commands.json.
package compdb

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"polgo/internal/toolchain"
	"polgo/ir"
	"polgo/tool/cc"
)

// Name is that of a database's file.
const Name = "compile_commands.json"

// Find returns the database nearest to a source file, or "". It looks where clangd does: in
// each directory above the file, and in their subdirectories "build".
func Find(source string) string {
	for dir, _ := filepath.Abs(source); dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		for _, path := range []string{filepath.Join(dir, Name), filepath.Join(dir, "build", Name)} {
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
				return path
			}
		}
	}
	return ""
}

// An entry says how one file is compiled.
type entry struct {
	Directory string   `json:"directory"`
	File      string   `json:"file"`
	Command   string   `json:"command"`
	Arguments []string `json:"arguments"`
}

// ErrNoEntry means that a database does not list a file.
var ErrNoEntry = errors.New("it has no entry for the file")

// Flags returns those of a source file's flags that decide its code, with absolute paths.
// The database's text comes from the file at path.
func Flags(path string, text []byte, source string) ([]string, error) {
	text = ir.Decode(text)
	var entries []entry
	if err := json.Unmarshal(text, &entries); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, fmt.Errorf("line %d: %w", 1+strings.Count(string(text[:max(syntax.Offset-1, 0)]), "\n"), err)
		}
		return nil, errors.New(`want an array of objects, each with the strings "directory", "file" and "command", or an array of "arguments"`)
	}
	wanted, err := os.Stat(source)
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		e.Directory = within(filepath.Dir(path), e.Directory)
		if file, _ := os.Stat(within(e.Directory, e.File)); !os.SameFile(file, wanted) {
			continue
		}
		if len(e.Arguments) == 0 {
			e.Arguments = cc.SplitWords(e.Command)
		}
		if len(e.Arguments) == 0 {
			return nil, errors.New(`the entry for the file has neither "command" nor "arguments"`)
		}
		return e.flags(), nil
	}
	return nil, ErrNoEntry
}

func within(dir, path string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	return path
}

var (
	// pathFlags take a path, joined to them or not. Longer ones come before their prefixes.
	pathFlags = []string{"-isystem", "-iquote", "-idirafter", "-isysroot", "-include", "-imacros", "--sysroot=", "--sysroot", "-I", "-J", "-module-dir"}
	// valueFlags may be followed by their value.
	valueFlags = []string{"-D", "-U", "-target", "-x"}
	// codeFlag is a flag on its own that may change the code.
	codeFlag = regexp.MustCompile(`^(-[DUfm].|-O([1-4]|fast)?$|--?std=|-stdlib=|--target=|-(ansi|pthread|cpp|nocpp|nostdinc.*)$)`)
	// unwanted are those that load or write files, instrument the code, or put off its optimization.
	unwanted = regexp.MustCompile(`^-(mllvm|f(polgo|.*plugin|lto|fat-lto|sanitize|(cs-)?profile|coverage|test-coverage|modules?-|deps-|syntax-only|time-|save-|` +
		`optimization-record|proc-stat|crash-|stack-usage|\w+-prefix-map|.*color|use-ld))`)
)

// flags picks by a list, since a database may come with a download, and a flag can name a program to run.
func (e entry) flags() (flags []string) {
	args := slices.Clone(e.Arguments[1:])
	for i, arg := range args {
		if file, ok := strings.CutPrefix(arg, "@"); ok {
			args[i] = "@" + within(e.Directory, file)
		}
	}
	for args = cc.Expand(args); len(args) > 0; args = args[1:] {
		arg := args[0]
		at := slices.IndexFunc(pathFlags, func(flag string) bool { return strings.HasPrefix(arg, flag) })
		switch {
		case len(args) > 1 && (strings.HasPrefix(arg, "-X") || slices.Contains([]string{"-mllvm", "-include-pch", "-o", "-MF", "-MT", "-MQ"}, arg)):
			args = args[1:]
		case len(args) > 1 && slices.Contains(valueFlags, arg):
			flags, args = append(flags, arg, args[1]), args[1:]
		case at >= 0:
			path := strings.TrimPrefix(arg, pathFlags[at])
			if path == "" && len(args) > 1 {
				path, args = args[1], args[1:]
			}
			flags = append(flags, e.pathFlag(pathFlags[at], path)...)
		case codeFlag.MatchString(arg) && !unwanted.MatchString(arg):
			flags = append(flags, arg)
		}
	}
	return flags
}

func (e entry) pathFlag(flag, path string) []string {
	inside := within(e.Directory, path)
	switch _, err := os.Stat(inside); {
	case flag == "-J" || flag == "-module-dir": // the project's modules are to be read, not replaced
		flag = "-I"
	case (flag == "-include" || flag == "-imacros") && err != nil: // the search path leads to it
		inside = path
	}
	return []string{strings.TrimSuffix(flag, "="), inside}
}

var rejectedFlag = regexp.MustCompile(`(?m)error: (?:unknown argument|unsupported option):? '([^']+)'`)

// Known returns flags without those that a compiler rejects, as clang does some of GCC's.
func Known(ctx context.Context, compiler toolchain.Tool, flags []string, source string) (known, unknown []string) {
	result, _ := toolchain.Run(ctx, toolchain.Command{Path: compiler.Path, Args: slices.Concat([]string{"-###", "-c"}, flags, []string{within(".", source)})})
	for _, match := range rejectedFlag.FindAllSubmatch(result.Stderr, -1) { // if it cannot run, the real call will say so
		unknown = append(unknown, string(match[1]))
	}
	return slices.DeleteFunc(slices.Clone(flags), func(flag string) bool { return slices.Contains(unknown, flag) }), unknown
}
