package bench

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/klauspost/cpuid/v2"

	"polgo/internal/target"
	"polgo/internal/toolchain"
)

// blasSuffix marks a program's sibling that calls CBLAS in place of the kernel.
const blasSuffix = ".blas.c"

func blasSibling(file string) string {
	return strings.TrimSuffix(file, filepath.Ext(file)) + blasSuffix
}

func hasBLASSibling(file string) bool {
	_, err := os.Stat(blasSibling(file))
	return err == nil
}

func (c *contest) buildBLAS(ctx context.Context, e *entrant) error {
	compiler, err := toolchain.New(toolchain.C, c.compiler.Clang)
	if err != nil {
		return err
	}
	threads := 1
	if e.Variant.isThreaded() {
		threads = threadCount()
	}
	e.env = []string{fmt.Sprint("OPENBLAS_NUM_THREADS=", threads)}
	if runtime.GOARCH == "amd64" {
		e.env = append(e.env, "OPENBLAS_CORETYPE="+coreType(c.Options.March))
	}
	options := c.options(e.Variant)
	options.BuildFlags = append(options.BuildFlags, "-lopenblas")
	if e.Kernel, err = c.kernelName(ctx, compiler, options, e); err != nil {
		return fmt.Errorf("cannot use OpenBLAS (on Debian: apt install libopenblas-dev): %w", err)
	}
	return c.timedBuild(ctx, e, func(ctx context.Context) error {
		return compiler.BuildPlain(ctx, blasSibling(c.file), e.executable, options)
	})
}

// kernelName asks OpenBLAS which kernel it runs in the entrant's environment.
func (c *contest) kernelName(ctx context.Context, compiler toolchain.Compiler, options toolchain.Options, e *entrant) (string, error) {
	const probe = "int puts(const char *);\nchar *openblas_get_corename(void);\n" +
		"int main(void) { return puts(openblas_get_corename()) < 0; }\n"
	source := e.executable + "-probe.c"
	if err := os.WriteFile(source, []byte(probe), 0o600); err != nil {
		return "", err
	}
	if err := compiler.BuildPlain(ctx, source, e.executable, options); err != nil {
		return "", err
	}
	result, err := c.execute(ctx, e)
	return strings.TrimSpace(string(result.Stdout)), err
}

// coreType names OpenBLAS's best x86 kernel for a processor. Left to itself,
// it obeys the environment, and falls back to a very old kernel on processors
// newer than it is.
func coreType(march string) string {
	onZen := march == "native" && cpuid.CPU.VendorID == cpuid.AMD || strings.HasPrefix(march, "znver")
	if march == "native" {
		march = fmt.Sprint("x86-64-v", cpuid.CPU.X64Level())
	}
	switch machine := target.For("x86_64", march, ""); {
	case machine.MaskRegisters:
		return "SkylakeX"
	case machine.FMA && onZen:
		return "Zen"
	case machine.FMA:
		return "Haswell"
	case machine.MaskedMemory:
		return "Sandybridge"
	}
	return "Nehalem"
}
