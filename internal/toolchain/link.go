package toolchain

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// OpenMP chooses the runtime that provides the GOMP calls.
type OpenMP int

// The choices of runtime.
const (
	NoOpenMP  OpenMP = iota
	AnyOpenMP        // libomp if it is installed, else libgomp
	LibOMP           // LLVM's
	LibGOMP          // GCC's
)

// libraries returns what follows the inputs when clang or flang links.
func (c Compiler) libraries(ctx context.Context, o Options) ([]string, error) {
	flags := []string{"-lm", "-pthread"}
	if o.OpenMP != NoOpenMP {
		flag, err := OpenMPFlag(ctx, c.Clang, o.OpenMP)
		if err != nil {
			return nil, err
		}
		flags = append(flags, flag)
	}
	return slices.Concat(flags, o.BuildFlags), nil
}

type openMPQuery struct {
	clang   string
	runtime OpenMP
}

var openMPFlags memo[openMPQuery, string]

// OpenMPFlag finds by trial the flag that links a runtime. Debian installs the
// development files of libomp for one LLVM at a time, but every clang can link
// the library by its full name.
func OpenMPFlag(ctx context.Context, clang Tool, runtime OpenMP) (string, error) {
	var candidates []string
	if runtime != LibGOMP {
		candidates = []string{"-lomp", "-l:libomp.so.5", "-fopenmp"}
	}
	if runtime != LibOMP {
		candidates = append(candidates, "-lgomp", "-l:libgomp.so.1")
	}
	return openMPFlags.get(openMPQuery{clang.Path, runtime}, func() (string, error) {
		for _, flag := range candidates {
			if linksOpenMP(ctx, clang, flag) {
				return flag, nil
			}
		}
		if ctx.Err() != nil {
			return "", ctx.Err()
		}
		if runtime == LibGOMP {
			return "", missingPackage("libgomp", "libgomp1")
		}
		return "", missingPackage("an OpenMP runtime", fmt.Sprintf("libomp-%d-dev", clang.LLVM))
	})
}

// linksOpenMP also runs the trial program: a library that the linker finds may
// be out of the loader's sight.
func linksOpenMP(ctx context.Context, clang Tool, flag string) bool {
	const program = "void GOMP_barrier(void); int main(void) { GOMP_barrier(); return 0; }"
	return nil == inScratchDir(func(dir string) error {
		trial := filepath.Join(dir, "trial")
		link := Command{Path: clang.Path, Args: []string{"-xc", "-", "-o", trial, flag}, Stdin: []byte(program)}
		if _, err := Succeed(ctx, link); err != nil {
			return err
		}
		_, err := Succeed(ctx, Command{Path: trial})
		return err
	})
}

// rustRuntime returns the flags that link Rust's standard library.
func (c Compiler) rustRuntime(ctx context.Context) ([]string, error) {
	result, err := Succeed(ctx, Command{Path: c.Front.Path, Args: []string{"--print=target-libdir", "--print=sysroot"}})
	if err != nil {
		return nil, err
	}
	libdir, sysroot, _ := strings.Cut(strings.TrimSpace(string(result.Stdout)), "\n")
	for _, dir := range []string{libdir, filepath.Join(sysroot, "lib")} {
		for _, pattern := range []string{"libstd-*.so", "libstd-*.dylib"} {
			if found, _ := filepath.Glob(filepath.Join(dir, pattern)); len(found) > 0 {
				return []string{found[0], "-Xlinker", "-rpath", "-Xlinker", dir}, nil
			}
		}
	}
	return nil, &MissingError{"Rust's shared standard library in " + libdir, "install rustc with rustup"}
}
