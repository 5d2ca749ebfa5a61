package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"polgo/ir"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/tool/report"
	"polgo/tool/source"
)

// standInRequests is what only the stand-ins for compilers ask of polgo opt.
type standInRequests struct {
	passed, missed bool // print these remarks as clang does
	recordFile     string
}

func (r *standInRequests) addFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&r.passed, "rpass", false, "")
	flags.BoolVar(&r.missed, "rpass-missed", false, "")
	flags.StringVar(&r.recordFile, "record-file", "", "")
	for _, name := range []string{"rpass", "rpass-missed", "record-file"} {
		flags.Lookup(name).Hidden = true
	}
}

// passRemarkFlags returns the flags of polgo opt for those of clang's remarks that ask for the pass polgo.
func passRemarkFlags(args []string) (flags []string) {
	for _, name := range []string{"pass", "pass-missed"} {
		wanted := false
		for _, arg := range args {
			if pattern, ok := strings.CutPrefix(arg, "-R"+name+"="); ok {
				wanted, _ = regexp.MatchString(pattern, "polgo") // clang reports a bad pattern
			}
			wanted = (wanted || arg == "-R"+name) && arg != "-Rno-"+name
		}
		if wanted {
			flags = append(flags, "--r"+name)
		}
	}
	return flags
}

// speaks reports whether anybody will read the remarks.
func (s *optSettings) speaks() bool {
	return s.remarks || s.passed || s.missed || s.records()
}

func (s *optSettings) records() bool { return s.record || s.Profile }

func (s *optSettings) wantsPositions() bool { return s.speaks() || s.NamesPlaces() }

// printRemarks gives one for each loop of the source. It omits the standard library's own loops, if they are left alone.
func (s *optSettings) printRemarks(remarks []remark.Remark) {
	if !s.speaks() {
		return
	}
	var files source.Files
	for _, r := range slices.DeleteFunc(remark.Digest(remarks), func(r remark.Remark) bool { return r.Refusal != nil && ir.IsLibraryFile(r.Pos.File) }) {
		if r.Pos = source.Here(r.Pos); s.remarks {
			fmt.Fprintln(os.Stderr, r)
		}
		switch {
		case r.Refusal == nil && s.passed:
			printAsClang(r, "-Rpass", &files)
		case r.Refusal != nil && s.missed:
			printAsClang(r, "-Rpass-missed", &files)
		}
	}
}

func printAsClang(r remark.Remark, flag string, files *source.Files) {
	if r.Pos.Line > 0 {
		fmt.Fprintf(os.Stderr, "%s:%d:%d: ", r.Pos.File, r.Pos.Line, r.Pos.Column)
	}
	fmt.Fprintf(os.Stderr, "remark: %s [%s=polgo]\n", source.Printable(r.Message()), flag)
	if line := files.Line(r.Pos); line != "" {
		fmt.Fprintf(os.Stderr, "%5d | %s\n      | %s^\n", r.Pos.Line, source.Printable(line), source.Indent(line, r.Pos.Column))
	}
}

// writeRecord leaves no file for a module without loops.
func writeRecord(ctx context.Context, path string, result *pipeline.Result) error {
	if len(result.Remarks) > 0 {
		return writeJSON(ctx, path, report.NewRecord(result))
	}
	if err := os.Remove(path); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}
