package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"polgo/tool/report"
	"polgo/tool/source"
)

// profileName is the file that a program which was built with --profile writes by default.
const profileName = "polgo.profile"

type reportCommand struct {
	asJSON, all  bool
	page, output string
}

func setupReport(flags *pflag.FlagSet) action {
	c := &reportCommand{}
	flags.BoolVar(&c.all, "all", false, "list every nest, with all that was done to it")
	flags.BoolVar(&c.asJSON, "json", false, "print every nest as JSON")
	flags.StringVar(&c.page, "html", "", "write one self-contained page to `FILE`")
	flags.StringVarP(&c.output, "output", "o", "-", "write the text or JSON to `FILE`")
	return c.run
}

func (c *reportCommand) run(ctx context.Context, args []string) error {
	files, err := findReportInputs(args)
	if err != nil {
		return err
	}
	if err := cmp.Or(checkReportPath(c.page, files...), checkReportPath(c.output, files...)); err != nil {
		return err
	}
	whole, err := readReport(ctx, files)
	if err != nil {
		return err
	}
	if c.page != "" {
		if err := writePage(ctx, c.page, func() (string, error) { return whole.HTML(c.all) }); err != nil || c.page == c.output {
			return err
		}
	}
	if c.asJSON {
		return writeJSON(ctx, c.output, whole)
	}
	return writeOutput(ctx, c.output, []byte(whole.Text(c.all, source.Painter(c.output == "-" && takesColour(os.Stdout)))))
}

// findReportInputs returns the files that are named, and the records and profiles below the
// directories that are. A profile that is named takes the place of those.
func findReportInputs(args []string) ([]string, error) {
	var dirs, records, named, found []string
	for _, path := range args {
		switch info, err := os.Stat(path); {
		case err != nil:
			return nil, fmt.Errorf("cannot read %s: %w", path, cause(err))
		case info.IsDir():
			dirs = append(dirs, path)
		case isRecord(path):
			records = append(records, path)
		default:
			named = append(named, path)
		}
	}
	if _, err := os.Stat(os.Getenv("POLGO_PROFILE")); err == nil && named == nil {
		named = []string{os.Getenv("POLGO_PROFILE")}
	}
	if dirs == nil && records == nil {
		dirs = []string{"."}
	}
	for _, dir := range dirs {
		// The separator makes it follow a link. What cannot be listed is no part of the build.
		_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || !entry.Type().IsRegular():
			case isRecord(path):
				records = append(records, path)
			case entry.Name() == profileName && named == nil:
				found = append(found, path)
			}
			return nil
		})
	}
	files := slices.Concat(records, named, found)
	if len(files) == 0 {
		return nil, errors.New("there is no record and no profile in " + strings.Join(dirs, " or ") + "; build with POLGO_FLAGS=--profile, and run the program")
	}
	for i, path := range files {
		absolute, _ := filepath.Abs(path)
		files[i] = source.Shorten(cmp.Or(absolute, path))
	}
	return slices.Compact(slices.Sorted(slices.Values(files))), nil
}

func isRecord(path string) bool { return strings.HasSuffix(path, report.RecordSuffix) }

func readReport(ctx context.Context, files []string) (*report.Report, error) {
	var records []report.Record
	var profile report.Profile
	for _, path := range files {
		_, text, err := readInput(ctx, []string{path})
		if err != nil {
			return nil, err
		}
		if isRecord(path) {
			var record report.Record
			record, err = report.ParseRecord(text)
			records = append(records, record)
			warnIfStale(path, record)
		} else {
			err = profile.Read(text)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return report.New(records, profile), nil
}

func warnIfStale(path string, record report.Record) {
	written, err := os.Stat(path)
	for _, nest := range record.Nests {
		if edited, missing := os.Stat(nest.Position.File); err == nil && missing == nil && edited.ModTime().After(written.ModTime()) {
			fmt.Fprintf(os.Stderr, "polgo: warning: %s has changed since %s was written\n", source.Shorten(nest.Position.File), path)
			return
		}
	}
}
