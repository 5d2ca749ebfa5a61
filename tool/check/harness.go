package check

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"polgo/internal/toolchain"
	"polgo/ir"
)

//go:embed harness.c.txt
var harnessSource string

// A harness calls the kernels of a library in a process of their own.
type harness struct {
	*checker
	kernels   []*kernel
	variables []*ir.Global
	// missing names what the library uses and nothing defines.
	missing []string
}

// A call is what one run of the harness left behind.
type call struct {
	toolchain.Result
	memory  []byte // nil unless the function returned
	reached bool   // the code of a rewritten nest ran
}

var undefinedSymbol = regexp.MustCompile("undefined (?:reference to `([^']+)'|symbol: (\\S+))")

// buildOriginal also finds out which symbols need stand-ins.
func (h *harness) buildOriginal(ctx context.Context, executable string) error {
	err := h.build(ctx, h.original, executable)
	failure, ok := errors.AsType[*toolchain.ToolError](err)
	if !ok {
		return err
	}
	for _, match := range undefinedSymbol.FindAllSubmatch(failure.Result.Stderr, -1) {
		if name := string(match[1]) + string(match[2]); !slices.Contains(h.missing, name) {
			h.missing = append(h.missing, name)
		}
	}
	if h.missing == nil {
		return err
	}
	return h.build(ctx, h.original, executable)
}

func (h *harness) build(ctx context.Context, l *library, executable string) error {
	object := filepath.Join(h.dir, "harness.o")
	if err := h.Compiler.CompileC(ctx, harnessSource+h.standIns(), object); err != nil {
		return err
	}
	options := h.Options
	options.BuildFlags = slices.Concat([]string{object, "-Wl,--no-demangle"}, options.BuildFlags)
	for _, name := range []string{"malloc", "calloc", "realloc", "free", "_Znwm", "_Znam", "_ZdlPv", "_ZdaPv", "_ZdlPvm", "_ZdaPvm"} {
		options.BuildFlags = append(options.BuildFlags, "-Wl,--wrap="+name)
	}
	return h.Compiler.BuildIR(ctx, []byte(watched(h.padded(l), l.module)+h.glue(l)), executable, options)
}

// standIns defines the missing variables, and functions that say they are missing.
func (h *harness) standIns() string {
	var text strings.Builder
	for i, name := range h.missing {
		if g := h.original.module.Global(name); g != nil && g.Kind == ir.GlobalVariable {
			fmt.Fprintf(&text, "_Alignas(64) char missing%d[%d] __asm__(%q);\n", i, h.original.module.Layout.SizeOf(g.ValueType)+padding, name)
			continue
		}
		fmt.Fprintf(&text, "void missing%d(void) __asm__(%q);\nvoid missing%[1]d(void) { fputs(%[3]q, stderr); _exit(1); }\n",
			i, name, "it calls "+name+", which is not in this file; --ldflags can add it")
	}
	return text.String()
}

// padding follows each variable, so that a subscript which is too large for the
// generated sizes does not reach the next one.
const padding = 1 << 22

func (h *harness) padded(l *library) string {
	text := l.text
	for i, g := range h.variables {
		if line := l.definitions[g.Name].text; g.Defined && line != "" {
			text = strings.Replace(text, "\n"+line, fmt.Sprintf("\n%s\n@polgo.check.padding.%d = global [%d x i8] zeroinitializer", line, i, padding), 1)
		}
	}
	return text
}

// glue returns the IR that the harness finds the kernels and the variables by.
func (h *harness) glue(l *library) string {
	pointerTo := func(t *ir.Type) string { return l.module.PointerTo(t).String() }
	table := func(name string, entries []string) string {
		return fmt.Sprintf("@%s = constant [%d x %s] [%s]\n", name, len(entries), pointerTo(ir.I8), strings.Join(entries, ", "))
	}
	entry := func(t *ir.Type, reference string) string {
		return fmt.Sprintf("%s bitcast (%s %s to %[1]s)", pointerTo(ir.I8), pointerTo(t), reference)
	}
	text := "\n"
	var functions, variables []string
	for _, k := range h.kernels {
		name := fmt.Sprint("@polgo.check.call.", k.number)
		text += k.thunk(name, h.original.definitions[k.Global.Name].reference, l.module)
		functions = append(functions, entry(ir.FuncOf(ir.Void, l.module.PointerTo(ir.I8)), name))
	}
	for _, g := range h.variables {
		variables = append(variables, entry(g.ValueType, h.original.definitions[g.Name].reference))
	}
	return text + table("polgo_check_functions", functions) + table("polgo_check_variables", variables)
}

// thunk returns a function that calls k with the arguments in an array of
// words, and stores the result in the first.
func (k *kernel) thunk(name, callee string, module *ir.Module) string {
	bytePointer := module.PointerTo(ir.I8)
	text := fmt.Sprintf("define internal void %s(%s %%words) {\n", name, bytePointer)
	word := func(i int, t *ir.Type) string {
		text += fmt.Sprintf("  %%byte%d = getelementptr i8, %s %%words, i64 %d\n  %%word%[1]d = bitcast %[2]s %%byte%[1]d to %[4]s\n",
			i, bytePointer, i*wordSize, module.PointerTo(t))
		return fmt.Sprintf("%s %%word%d", module.PointerTo(t), i)
	}
	var args []string
	for i, param := range k.Params {
		address := word(i+1, param.Type())
		text += fmt.Sprintf("  %%arg%d = load %s, %s\n", i, param.Type(), address)
		args = append(args, fmt.Sprintf("%s %s %%arg%d", param.Type(), param.Attrs, i))
	}
	result := k.Global.ValueType.Elem
	call := fmt.Sprintf("call %s %s(%s) noinline", result, callee, strings.Join(args, ", "))
	if result != ir.Void {
		call = fmt.Sprintf("%%result = %s\n  store %s %%result, %s", call, result, word(0, result))
	}
	return text + "  " + call + "\n  ret void\n}\n"
}

// prepare writes the inputs for the calls that follow.
func (h *harness) prepare(k *kernel, in *inputs) error {
	numbers := func(a, b int64) []byte {
		return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(a)), uint64(b))
	}
	parts := [][]byte{numbers(int64(k.number), int64(len(in.segments)))}
	for _, s := range in.segments {
		address := s.address
		if s.variable != nil {
			address = int64(slices.Index(h.variables, s.variable))
		}
		parts = append(parts, numbers(address, int64(len(s.bytes))), s.bytes)
	}
	return os.WriteFile(filepath.Join(h.dir, "before"), bytes.Join(parts, nil), 0o600)
}

// run makes a call. Running out of time is one more way for it to end.
func (h *harness) run(ctx context.Context, executable string, timeout time.Duration, env ...string) (call, error) {
	result, err := toolchain.Run(ctx, toolchain.Command{Path: executable, Args: []string{h.dir}, Env: env, Timeout: timeout})
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return call{Result: toolchain.Result{Status: timedOut}}, nil
	}
	if err != nil || result.ExitCode != 0 {
		return call{Result: result}, err
	}
	after, err := os.ReadFile(filepath.Join(h.dir, "after"))
	if len(after) == 0 {
		return call{Result: result}, err
	}
	return call{result, after[:len(after)-1], after[len(after)-1] != 0}, err
}

const timedOut = "a timeout"
