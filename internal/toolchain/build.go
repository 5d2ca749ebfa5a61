package toolchain

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// EmitIR compiles a source file to IR text in the form that suits polgo best.
func (c Compiler) EmitIR(ctx context.Context, source string, o Options) (ir []byte, err error) {
	err = inScratchDir(func(dir string) error {
		output := filepath.Join(dir, "out.ll")
		if err := compile(ctx, dir, c.Front, c.emitFlags(o), c.libraryFlags(source, o), c.input(dir, source), []string{"-o", output}); err != nil {
			return err
		}
		ir, err = os.ReadFile(output)
		return err
	})
	return ir, err
}

// libraryFlags let rustc, like the other compilers, take a file without a main.
func (c Compiler) libraryFlags(source string, o Options) []string {
	if c.Language != Rust || o.hasSourceFlag("--crate-type") {
		return nil
	}
	if text, err := os.ReadFile(source); err != nil || bytes.Contains(text, []byte("fn main")) {
		return nil
	}
	return []string{"--crate-type=lib"}
}

// BuildIR compiles a whole program's IR at -O3, and links it with the
// language's runtime.
func (c Compiler) BuildIR(ctx context.Context, ir []byte, executable string, o Options) error {
	libraries, err := c.libraries(ctx, o)
	if err != nil {
		return err
	}
	back := c.Front
	if c.Language == Rust {
		std, err := c.rustRuntime(ctx)
		if err != nil {
			return err
		}
		back, libraries = c.Clang, slices.Concat([]string{"-Wno-override-module"}, std, libraries)
	}
	return inScratchDir(func(dir string) error {
		input := filepath.Join(dir, "in.ll")
		if err := os.WriteFile(input, ir, 0o600); err != nil {
			return err
		}
		return compile(ctx, dir, back, c.driverFlags(O3, o), []string{input, "-o", executable}, libraries)
	})
}

// CompileC compiles C source text to an object file, for a program in any language.
func (c Compiler) CompileC(ctx context.Context, source, object string) error {
	_, err := Succeed(ctx, Command{Path: c.Clang.Path, Args: []string{"-xc", "-fPIC", "-c", "-", "-o", object}, Stdin: []byte(source)})
	return err
}

// BuildPlain compiles a source file straight to an executable at -O3.
func (c Compiler) BuildPlain(ctx context.Context, source, executable string, o Options) error {
	return c.BuildWith(ctx, source, executable, o, func(dir string, args []string) error { return compile(ctx, dir, c.Front, args) })
}

// BuildWith hands the command line of [Compiler.BuildPlain] to a stand-in for the
// compiler, along with a directory for temporary files.
func (c Compiler) BuildWith(ctx context.Context, source, executable string, o Options, run func(dir string, args []string) error) error {
	libraries := o.BuildFlags
	if c.Language != Rust {
		var err error
		if libraries, err = c.libraries(ctx, o); err != nil {
			return err
		}
	}
	return inScratchDir(func(dir string) error {
		return run(dir, slices.Concat(c.sourceFlags(O3, o), c.input(dir, source), []string{"-o", executable}, libraries))
	})
}

// BuildGCC is BuildPlain with GCC, which is a peer in benchmarks.
func BuildGCC(ctx context.Context, source, executable string, o Options) error {
	language, err := LanguageOf(source)
	if err != nil {
		return err
	}
	name := [...]string{C: "gcc", CXX: "g++", Fortran: "gfortran", Rust: "gccrs"}[language]
	gcc, err := Inspect(name)
	if err != nil {
		return missingPackage(name, name)
	}
	return inScratchDir(func(dir string) error {
		flags := []string{"-O3", o.marchFlag(), operand(source), "-o", executable, "-lm"}
		if language == Fortran {
			flags = append(flags, "-J", dir)
		}
		return compile(ctx, dir, gcc, flags, o.SourceFlags, o.BuildFlags)
	})
}

// Verify checks IR with the verifier of the LLVM that the compiler is built on.
func (c Compiler) Verify(ctx context.Context, ir []byte) error {
	// The driver turns the verifier off in release builds; -cc1 leaves it on.
	args := []string{"-cc1", "-emit-llvm-only", "-disable-llvm-passes", "-Wno-override-module", "-x", "ir", "-"}
	command := Command{Path: c.Clang.Path, Args: args, Stdin: ir}
	result, err := Succeed(ctx, command)
	if err == nil && bytes.Contains(result.Stderr, []byte("invalid debug info")) {
		return &ToolError{command, result} // LLVM only warns, and drops it
	}
	return err
}

// input names a source file, and sends its by-products to dir.
func (c Compiler) input(dir, source string) []string {
	if c.Language == Fortran {
		return []string{"-module-dir", dir, operand(source)}
	}
	return []string{operand(source)}
}

// operand keeps a file's name from being read as a flag or a response file.
func operand(path string) string {
	if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
		return "./" + path
	}
	return path
}

// compile runs a compiler with its temporary files in dir, so that none are
// left behind if it has to be killed.
func compile(ctx context.Context, dir string, tool Tool, args ...[]string) error {
	_, err := Succeed(ctx, Command{Path: tool.Path, Args: slices.Concat(args...), Env: []string{"TMPDIR=" + dir}})
	return err
}

func inScratchDir(work func(dir string) error) error {
	dir, err := os.MkdirTemp("", "polgo-")
	if err != nil {
		return err
	}
	return errors.Join(work(dir), os.RemoveAll(dir))
}
