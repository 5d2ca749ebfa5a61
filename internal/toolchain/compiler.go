package toolchain

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Language is a source language.
type Language int

// The languages whose compilers emit IR that polgo reads.
const (
	C Language = iota
	CXX
	Fortran
	Rust
)

// LanguageOf tells a source file's language from its name.
func LanguageOf(path string) (Language, error) {
	extension := filepath.Ext(path)
	if extension == ".c" {
		return C, nil
	}
	switch strings.ToLower(extension) {
	case ".c", ".cc", ".cpp", ".cxx", ".c++":
		return CXX, nil
	case ".f", ".for", ".f90", ".f95", ".f03", ".f08":
		return Fortran, nil
	case ".rs":
		return Rust, nil
	}
	return 0, fmt.Errorf("%s: not a C (.c), C++ (.cpp), Fortran (.f90) or Rust (.rs) source file", path)
}

// Compiler takes one language from source to IR, and from IR to an executable.
type Compiler struct {
	Language Language
	Front    Tool // reads the source: clang, flang or rustc
	Clang    Tool // reads the IR that Front writes
}

// For returns the installed compiler for a source file.
func For(source string) (Compiler, error) {
	language, err := LanguageOf(source)
	if err != nil {
		return Compiler{}, err
	}
	clang, err := Clang()
	if err != nil {
		return Compiler{}, err
	}
	return New(language, clang)
}

var producer = regexp.MustCompile(`!"[^"\n]*(clang|flang|rustc) version (\d+)`)

// ForIR returns the installed compiler that is closest to the one that wrote a module.
func ForIR(module []byte) (Compiler, error) {
	clang, err := Clang()
	if err != nil {
		return Compiler{}, err
	}
	language := C
	if bytes.Contains(module, []byte("@_Z")) {
		language = CXX
	}
	match := producer.FindSubmatch(module)
	switch {
	case match == nil:
	case string(match[1]) == "flang":
		language = Fortran
	case string(match[1]) == "rustc":
		language = Rust
	case os.Getenv("POLGO_CLANG") == "":
		if same, err := Inspect("clang-" + string(match[2])); err == nil {
			clang = same
		}
	}
	return New(language, clang)
}

// New returns a language's compiler. C and C++ use the given clang. So do
// Fortran and Rust for their IR, unless one of their own LLVM is installed.
func New(language Language, clang Tool) (Compiler, error) {
	front, err := clang, error(nil)
	switch language {
	case Fortran:
		front, err = Flang()
	case Rust:
		front, err = Rustc()
	}
	if err != nil {
		return Compiler{}, err
	}
	clang, err = ClangReading(front, clang)
	return Compiler{language, front, clang}, err
}

// ClangReading returns the clang of a front end's own LLVM, or else the given one if it is newer.
func ClangReading(front, clang Tool) (Tool, error) {
	if clang.LLVM == front.LLVM {
		return clang, nil
	}
	name := fmt.Sprintf("clang-%d", front.LLVM)
	if matching, err := Inspect(name); err == nil {
		return matching, nil
	}
	if clang.LLVM < front.LLVM {
		return Tool{}, missingPackage("a clang that reads the IR of "+front.Version, name)
	}
	return clang, nil
}

// Optimizer rewrites the text of an IR module, for threads if parallel is set.
type Optimizer func(ir []byte, parallel bool) ([]byte, error)

// Level is the optimization level at which IR is emitted.
type Level int

// The zero Level is the recommended one.
const (
	O2 Level = iota
	O0
	O1
	O3
)

func (l Level) digit() string { return [...]string{O2: "2", O0: "0", O1: "1", O3: "3"}[l] }

// String returns the level's flag, such as "-O2".
func (l Level) String() string { return "-O" + l.digit() }

// Options adjust a compilation. The zero value is the recommended one.
type Options struct {
	Level  Level  // of emitted IR; executables are built at -O3
	Debug  bool   // add debug information
	Names  bool   // keep the source's names for values in emitted IR
	March  string // the processor to compile for; "native" if empty
	OpenMP OpenMP // the thread runtime to link
	// Versioning lets LLVM copy a loop for a test to choose from, as it does in
	// pipelines that pass only the flags against vectors and unrolling.
	Versioning bool
	// Plain leaves LLVM all that it does to loops at the level, as a user's own pipeline does.
	Plain bool

	// SourceFlags go to the compiler that reads the source.
	SourceFlags []string
	// BuildFlags go last to the compiler that builds the executable, so they
	// can name libraries and override -O3.
	BuildFlags []string
}
