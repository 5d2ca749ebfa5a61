package toolchain

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

// A snapshot is a module in the middle of LLVM's pipeline, where polgo reads it:
// inlining and all other work across functions is over, and no loop has been
// vectorized, or unrolled for speed. LLVM prints it in passing, so taking one
// changes nothing in what the compiler makes.

// SnapshotOptions returns the options of LLVM's that make the compiler at path
// print a snapshot of each module, for [ReadSnapshots].
func SnapshotOptions(path, dir string) []string {
	// ThinLTO's first pipeline ends before it reaches the first of these passes.
	options := []string{"-print-after=rpo-function-attrs", "-print-before=name-anon-globals"}
	if VersionByName(path) >= 19 {
		// Without this, LLVM prints to stderr, with a system call for each word.
		options = append(options, "-ir-dump-directory="+dir)
	}
	return options
}

var versionedName = regexp.MustCompile(`/(?:llvm-(\d+)/bin/[cf]lang|[cf]lang-(\d+))$`)

// VersionByName returns the version of clang or flang that its file's name tells, or 0.
func VersionByName(path string) int {
	file, _ := filepath.EvalSymlinks(path)
	if match := versionedName.FindStringSubmatch(file); match != nil {
		version, _ := strconv.Atoi(match[1] + match[2])
		return version
	}
	return 0
}

// Snapshots holds modules by the name of the compiler's input.
type Snapshots map[string][]byte

// Sole returns the only snapshot, or else nil.
func (s Snapshots) Sole() []byte {
	for _, snapshot := range s {
		if len(s) == 1 {
			return snapshot
		}
	}
	return nil
}

var (
	dumpHeader = regexp.MustCompile(`(?m)^(?:; )?\*\*\* IR Dump .*\n; ModuleID = '(.*)'\n`)
	// topLevel matches the start of each line that LLVM prints outside a function.
	topLevel = regexp.MustCompile(`^(?:\n|; [^*]|[%$@!](?:"[^"]*"|[^ :]*) = |(?:source_filename =|target \w+ =|module asm|define|declare|attributes|uselistorder\w*) )`)
)

// ReadSnapshots collects what a compiler printed under [SnapshotOptions]. It
// also returns the compiler's stderr without them.
func ReadSnapshots(dir string, stderr []byte) (_ Snapshots, diagnostics []byte, _ error) {
	snapshots := Snapshots{}
	files, _ := os.ReadDir(dir) // LLVM makes it with the first file
	// Each name starts with the number of its pass.
	slices.SortStableFunc(files, func(a, b os.DirEntry) int { return cmp.Compare(passNumber(a), passNumber(b)) })
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(dir, file.Name()))
		if err != nil {
			return nil, stderr, err
		}
		snapshots.cut(text)
	}
	return snapshots, snapshots.cut(stderr), os.RemoveAll(dir)
}

func passNumber(file os.DirEntry) (n int) {
	_, _ = fmt.Sscanf(file.Name(), "%d", &n)
	return n
}

// cut adds the first dump of each module in text, and returns all other text.
func (s Snapshots) cut(text []byte) (rest []byte) {
	for {
		at := dumpHeader.FindSubmatchIndex(text)
		if at == nil {
			return append(rest, text...)
		}
		name, start := string(text[at[2]:at[3]]), at[2]-len("; ModuleID = '")
		end := at[1] + moduleLength(text[at[1]:])
		if s[name] == nil {
			s[name] = text[start:end]
		}
		rest, text = append(rest, text[:at[0]]...), text[end:]
	}
}

// moduleLength measures the IR at the start of text. Nothing marks its end.
func moduleLength(text []byte) (length int) {
	inFunction := false
	for line := range bytes.Lines(text) {
		switch {
		case inFunction:
			inFunction = line[0] != '}'
		case !topLevel.Match(line):
			return length
		default:
			inFunction = bytes.HasPrefix(line, []byte("define "))
		}
		length += len(line)
	}
	return length
}

// NoUnswitching is the option of LLVM's without which -O3 copies loops for a test
// to choose from, before the snapshot. That can hide a nest.
const NoUnswitching = "-unswitch-threshold=0"
