package shapes

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"polgo/internal/toolchain"
)

//go:embed harness/harness.c
var harnessSource []byte

// A Sample is one kernel's time at one shape, in nanoseconds.
type Sample struct {
	Shape        Shape
	Plain, Polgo float64
}

// Gain returns how many times faster polgo's build is.
func (s Sample) Gain() float64 { return s.Plain / s.Polgo }

// A Bench builds and times kernels in a directory.
type Bench struct {
	Dir, Clang, Polgo string
	March             string
	Options           []string // of polgo
}

func run(ctx context.Context, command toolchain.Command) ([]byte, error) {
	result, err := toolchain.Run(ctx, command)
	if err == nil && result.ExitCode != 0 {
		err = fmt.Errorf("%s: %s\n%s", command.Path, result.Status, result.Stderr)
	}
	return result.Stdout, err
}

// Prepare builds the harness.
func (b Bench) Prepare(ctx context.Context) error {
	_, err := run(ctx, toolchain.Command{Path: b.Clang, Args: []string{"-O2", "-x", "c", "-", "-ldl", "-o", b.path("harness")}, Stdin: harnessSource})
	return err
}

func (b Bench) path(name string) string { return filepath.Join(b.Dir, name) }

// Build compiles a kernel both ways.
func (b Bench) Build(ctx context.Context, k Kernel) error {
	source := b.path(k.Name + ".c")
	if err := os.WriteFile(source, []byte(k.Source()), 0o644); err != nil {
		return err
	}
	args := []string{"-O2", "-march=" + b.March, "-fPIC", "-shared", source, "-lm", "-o"}
	if _, err := run(ctx, toolchain.Command{Path: b.Clang, Args: append(slices.Clip(args), b.path(k.Name+".plain"))}); err != nil {
		return err
	}
	_, err := run(ctx, toolchain.Command{
		Path: b.Polgo, Args: slices.Concat([]string{"cc"}, args, []string{b.path(k.Name + ".polgo")}),
		Env: []string{"POLGO_CLANG=" + b.Clang, "POLGO_FLAGS=" + strings.Join(append(slices.Clip(b.Options), "--strict"), " ")},
	})
	return err
}

// Time runs a kernel that has been built. If both builds are the same file, it takes both times for 1.
func (b Bench) Time(ctx context.Context, k Kernel, shapes []Shape) ([]Sample, error) {
	sides := []string{b.path(k.Name + ".plain"), b.path(k.Name + ".polgo")}
	samples := make([]Sample, len(shapes))
	var input bytes.Buffer
	for n, shape := range shapes {
		samples[n] = Sample{shape, 1, 1}
		fmt.Fprintln(&input, shape[0], shape[1], shape[2], shape[3], len(k.arrays))
		for _, a := range k.arrays {
			rows, columns := shape.extents(a)
			e, table := elements[k.elementOf(a)], map[bool]int{true: 1}[k.hasRowTable(a)]
			fmt.Fprintf(&input, "%c %d %d %d %d\n", e.fill, e.bytes, rows, columns, table)
		}
	}
	if same, err := sameContents(sides[0], sides[1]); same || err != nil {
		return samples, err
	}
	output, err := run(ctx, toolchain.Command{Path: b.path("harness"), Args: sides, Stdin: input.Bytes()})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", k.Name, err)
	}
	lines := bytes.NewReader(output)
	for n := range samples {
		var same bool
		if _, err := fmt.Fscanln(lines, &samples[n].Plain, &samples[n].Polgo, &same); err != nil {
			return nil, fmt.Errorf("%s: %w", k.Name, err)
		}
		if !same {
			return nil, fmt.Errorf("%s computes other results at %s", k.Name, shapes[n])
		}
	}
	return samples, nil
}

func sameContents(path, other string) (bool, error) {
	x, err := os.ReadFile(path)
	if err != nil {
		return false, err
	}
	y, err := os.ReadFile(other)
	return bytes.Equal(x, y), err
}
