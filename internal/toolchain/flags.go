package toolchain

import (
	"cmp"
	"runtime"
	"slices"
	"strings"
)

// PlainLoops returns the options of LLVM's that keep it from unrolling loops before polgo
// sees them, and from versioning them. They leave no marks, so it can do both later.
func (o Options) PlainLoops() []string {
	options := []string{"-unroll-runtime=false", "-unroll-allow-partial=false"}
	if o.Versioning {
		return options
	}
	return append(options, NoUnswitching, "-runtime-check-per-loop-load-elim=0")
}

// ScalarLoopFlags keep a front end from vectorizing and unrolling loops.
func (o Options) ScalarLoopFlags(language Language) []string {
	if o.Plain {
		return nil
	} else if language == Rust {
		return []string{"-C", "no-vectorize-loops", "-C", "no-vectorize-slp", "-C", "llvm-args=" + strings.Join(o.PlainLoops(), " ")}
	}
	flags := []string{"-fno-vectorize", "-fno-slp-vectorize"}
	for _, option := range o.PlainLoops() {
		flags = append(flags, "-mllvm", option)
	}
	return flags
}

func (o Options) march() string { return cmp.Or(o.March, "native") }

// BaselineCPU returns the processor that clang compiles for if none is named.
func BaselineCPU() string {
	if runtime.GOARCH == "amd64" {
		return "x86-64"
	}
	return "generic"
}

// marchFlag selects the processor for clang, flang and GCC.
func (o Options) marchFlag() string {
	if runtime.GOARCH == "arm64" {
		return "-mcpu=" + o.march()
	}
	return "-march=" + o.march()
}

// driverFlags are common to every call of the language's clang or flang.
func (c Compiler) driverFlags(level Level, o Options) []string {
	flags := []string{level.String(), o.marchFlag()}
	switch c.Language {
	case CXX:
		return append([]string{"--driver-mode=g++"}, flags...)
	case Fortran:
		// By default flang lets the back end fuse whatever ends up side by
		// side, so that results could depend on how loops are compiled.
		return append(flags, "-ffp-contract=off")
	}
	return flags
}

// sourceFlags compile source at the given level, to IR or to an executable.
func (c Compiler) sourceFlags(level Level, o Options) []string {
	flags := c.driverFlags(level, o)
	if c.Language == Rust {
		flags = []string{"-C", "codegen-units=1", "-C", "opt-level=" + level.digit(), "-C", "target-cpu=" + o.march()}
		for _, flag := range [][]string{{"--edition", "2021"}, {"--crate-name", "program"}} {
			if !o.hasSourceFlag(flag[0]) { // rustc takes these only once
				flags = append(flags, flag...)
			}
		}
	}
	if o.Debug {
		flags = append(flags, "-g")
	}
	return slices.Concat(flags, o.SourceFlags)
}

func (o Options) hasSourceFlag(prefix string) bool {
	return slices.ContainsFunc(o.SourceFlags, func(flag string) bool { return strings.HasPrefix(flag, prefix) })
}

// emitFlags make the front end write IR text with scalar loops.
func (c Compiler) emitFlags(o Options) []string {
	if c.Language == Rust {
		return slices.Concat(o.ScalarLoopFlags(Rust), c.sourceFlags(o.Level, o), []string{"--emit=llvm-ir"})
	}
	flags := slices.Concat(c.sourceFlags(o.Level, o), o.ScalarLoopFlags(c.Language), []string{"-S", "-emit-llvm"})
	if o.Names && c.Language != Fortran {
		flags = append(flags, "-fno-discard-value-names")
	}
	return flags
}
