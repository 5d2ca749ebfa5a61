package cc

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Inputs is all that decides polgo's output but is neither in the sources nor on
// clang's command line. Build tools and compiler caches must hear of it.
type Inputs struct {
	Self  string   // the path of polgo's executable
	Flags []string // of the optimizer
	Files []string // that the optimizer reads
	// Transient files are gone after the build, and make would stop for want of them.
	Transient bool
}

// IdentifyFlag asks for [Compiler.Identity].
const IdentifyFlag = "-fpolgo-identify"

// Identity returns text that changes whenever the Inputs or clang do.
func (c Compiler) Identity() (string, error) {
	text := fmt.Sprintf("polgo %q\n", c.Inputs.Flags)
	for _, program := range []string{c.Inputs.Self, c.Driver} {
		info, err := os.Stat(program)
		if err != nil {
			return "", err
		}
		text += fmt.Sprintln(program, info.Size(), info.ModTime().UnixNano())
	}
	for _, file := range c.Inputs.Files {
		content, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		text += fmt.Sprintf("%s %x\n", file, sha256.Sum256(content))
	}
	return text, nil
}

// nameDependencies adds the optimizer's files to a dependency file for make.
func (c *call) nameDependencies() {
	if !c.Inputs.Transient && c.args.mayOptimize() && c.args.hasPrefix("-MD", "-MMD", "-Wp,-MD", "-Wp,-MMD") {
		for _, file := range c.Inputs.Files {
			c.args = append(c.args, "-Xclang", "-fdepfile-entry="+file)
		}
	}
}

// isUnderCcache goes by the variable with which ccache keeps from calling itself.
func isUnderCcache() bool { return os.Getenv("CCACHE_DISABLE") != "" }

// ccacheNote ends the preprocessed text. Being in polgo's executable, it also
// makes that a file which ccache takes to change at any moment.
const ccacheNote = "/* polgo %x: like __TIME__ this is known only when the compiler runs */\n"

// preprocessForCcache puts the Inputs where ccache looks: their digest into the
// preprocessed text, and their files among the included ones.
//
// In its direct mode, ccache does not run the preprocessor if no included file
// has changed, so it would miss a change in the environment. Unless it asks for
// the Identity itself, including polgo's executable keeps it out of that mode.
func (c *call) preprocessForCcache(ctx context.Context) (int, error) {
	status, err := c.plain(ctx)
	output := job(append([]string{c.Driver}, c.args...)).output()
	if status != 0 || err != nil || c.args.has("-P", "-dM", "-M", "-MM") {
		return status, err
	}
	identity, err := c.Identity()
	if err != nil {
		return 0, err
	}
	files := c.Inputs.Files
	if check, _ := exec.CommandContext(ctx, "ccache", "--get-config", "compiler_check").Output(); !strings.Contains(string(check), IdentifyFlag) {
		files = append([]string{c.Inputs.Self}, files...)
	}
	var text []byte
	for _, file := range files {
		text = fmt.Appendf(text, "# 1 \"%s\"\n", file)
	}
	text = fmt.Appendf(text, ccacheNote, sha256.Sum256([]byte(identity)))
	if output == "" || output == "-" {
		_, err = c.Stdout.Write(text)
		return 0, err
	}
	preprocessed, err := os.ReadFile(output)
	if err != nil {
		return 0, err
	}
	return 0, os.WriteFile(output, append(preprocessed, text...), 0o666)
}
