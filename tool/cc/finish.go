package cc

import (
	"bytes"
	"context"
	"os"
	"strings"
)

// finish runs j's back end on a module, and returns the output.
func (c *call) finish(ctx context.Context, j job, module []byte) ([]byte, error) {
	input, output := c.path("module.ll"), c.path("output")
	if err := os.WriteFile(input, module, 0o600); err != nil {
		return nil, err
	}
	name := moduleName(module)
	back := j.repeatable(c.path("scrap")).backEnd(input).writing(j.action(), output)
	var stdin []byte
	switch {
	case j.isFlang() && !j.writesIR():
		var err error
		if back, err = j.backEndByClang(input, output); err != nil {
			return nil, err
		}
	case j.steersBackEndByLanguage():
		bitcode := c.path("module.bc")
		if _, err := c.runJob(ctx, back.writing("-emit-llvm-bc", bitcode).withUseLists(), nil); err != nil {
			return nil, err
		}
		back, stdin = back.asEmptySource(j.value("-x"), name, bitcode), []byte("typedef int nothing;\n")
	}
	result, err := c.runJob(ctx, back, stdin)
	if err != nil {
		return nil, err
	}
	c.printNewWarnings(result.Stderr)

	// Some text names the module, which must be the source and not a temporary file.
	rename := func(text []byte) []byte { return bytes.ReplaceAll(text, []byte(input), []byte(name)) }
	if at := j.operand("-stack-usage-file"); at > 0 {
		if text, err := os.ReadFile(j[at]); err == nil { // a module without functions has none
			if err := os.WriteFile(j[at], rename(text), 0o666); err != nil {
				return nil, err
			}
		}
	}
	text, err := os.ReadFile(output)
	if j.action() == "-emit-llvm" {
		text = rename(text)
	}
	return text, err
}

// printNewWarnings passes on the warnings about frames, which new code may enlarge.
func (c *call) printNewWarnings(stderr []byte) {
	for line := range bytes.Lines(stderr) {
		if at := bytes.Index(line, []byte("stack frame size")); at >= 0 && !bytes.Contains(c.diagnostics, line[at:]) {
			_, _ = c.Stderr.Write(line)
		}
	}
}

// moduleName reads the first line that LLVM prints.
func moduleName(module []byte) string {
	line, _, _ := bytes.Cut(module, []byte("'\n"))
	return strings.TrimPrefix(string(line), "; ModuleID = '")
}
