package cc

import (
	"slices"

	"polgo/internal/toolchain"
)

func (j job) isFlang() bool { return len(j) > 1 && j[1] == "-fc1" }

// forFlang drops gfortran's -frecursive, which LAPACK's makefiles pass. flang rejects
// the flag, although it is what flang does anyway.
func forFlang(args commandLine) commandLine {
	return slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "-frecursive" })
}

// The flags of flang's that reach its back end. clang spells them alike.
var (
	backEndPairs = []string{
		"-triple", "-target-cpu", "-tune-cpu", "-target-feature", "-mrelocation-model", "-pic-level",
		"-split-dwarf-file", "-split-dwarf-output", "-mllvm",
	}
	backEndFlags = []string{
		"-O", "-pic-is-pie", "-mcmodel=", "-mlarge-data-threshold=", "-fveclib=", "-ffunction-sections", "-fdata-sections",
	}
)

// backEndByClang returns the job that takes optimized IR to the machine code that
// flang's job j would make of it. flang cannot run its back end alone, but the
// clang of the same LLVM can.
func (j job) backEndByClang(input, output string) (job, error) {
	clang, err := toolchain.ClangBeside(j[0])
	back := job{clang, "-cc1", j.action(), "-disable-llvm-passes", "-disable-llvm-verifier"}
	if !slices.Contains(j, "-fverbose-asm") {
		back = append(back, "-fno-verbose-asm")
	}
	for i := 2; i < len(j); i++ {
		switch {
		case slices.Contains(backEndPairs, j[i]) && i+1 < len(j):
			back, i = append(back, j[i], j[i+1]), i+1
		case startsWithAny(j[i], backEndFlags):
			back = append(back, j[i])
		}
	}
	return append(back.repeatable(""), "-o", output, "-x", "ir", input), err
}
