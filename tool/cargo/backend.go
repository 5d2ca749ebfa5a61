package cargo

import (
	"bytes"
	"context"
	"regexp"
	"slices"

	"polgo/internal/toolchain"
	"polgo/ir"
)

// A backEnd has clang do what rustc's own LLVM cannot be asked to: read a module.
type backEnd struct {
	clang toolchain.Tool
	// newer means that clang's LLVM is not rustc's, and may spell a module otherwise.
	newer bool
	level string
}

func newBackEnd(rustcPath, level string) (backEnd, error) {
	rustc, err := toolchain.Inspect(rustcPath)
	if err != nil {
		return backEnd{}, err
	}
	clang, err := ClangFor(rustc)
	return backEnd{clang, clang.LLVM > rustc.LLVM, level}, err
}

var triple = regexp.MustCompile(`(?m)^target triple = "(.*)"$`)

// run gives clang a module, and returns its output. Bitcode needs its -triple among the flags.
func (b backEnd) run(ctx context.Context, module []byte, flags ...string) ([]byte, error) {
	args := []string{"-cc1", "-O" + b.level, "-w", "-o", "-", "-x", "ir", "-"}
	if target := targetOf(module); target != "" {
		args = append(args, "-triple", target)
	}
	result, err := toolchain.Succeed(ctx, toolchain.Command{Path: b.clang.Path, Args: slices.Concat(args, flags), Stdin: module})
	return result.Stdout, err
}

// spell returns a module as clang prints it.
func (b backEnd) spell(ctx context.Context, module []byte, target string) ([]byte, error) {
	return b.run(ctx, module, "-triple", target, "-emit-llvm", "-emit-llvm-uselists", "-disable-llvm-passes")
}

// optimize runs LLVM's pipeline.
func (b backEnd) optimize(ctx context.Context, module []byte) (*ir.Module, error) {
	text, err := b.run(ctx, module, "-emit-llvm", "-vectorize-loops", "-vectorize-slp")
	if err != nil {
		return nil, err
	}
	return ir.Parse("<clang's output>", text)
}

// object makes machine code, under the settings of rustc's that are not in the module.
func (b backEnd) object(ctx context.Context, module []byte) ([]byte, error) {
	relocation := "static"
	if bytes.Contains(module, []byte(`!"PIC Level"`)) {
		relocation = "pic"
	}
	return b.run(ctx, module, "-emit-obj", "-disable-llvm-passes", "-mrelocation-model", relocation,
		"-ffunction-sections", "-fdata-sections", "-mllvm", "-trap-unreachable")
}

func targetOf(module []byte) string {
	if match := triple.FindSubmatch(module); match != nil {
		return string(match[1])
	}
	return ""
}
