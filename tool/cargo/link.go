package cargo

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"polgo/internal/toolchain"
)

var errUnrepeatable = errors.New("a second run of rustc gives other code, as when a macro reads the clock")

// rebuild makes the crate's archives and executables again, with new objects for the rewritten units.
func (c *crate) rebuild(ctx context.Context, units []*unit) error {
	printed, err := c.again(ctx, "-Csave-temps", "--print=link-args")
	if err != nil {
		return err
	}
	if err := c.checkRepeated(units); err != nil {
		return err
	}
	var objects []string
	for _, u := range units {
		if u.isRewritten() {
			object, err := c.replace(ctx, u)
			if err != nil {
				return err
			}
			objects = append(objects, object)
		}
	}
	commands := parseLinks(string(printed))
	outputs := c.outputs()
	for _, name := range outputs {
		if extension := filepath.Ext(name); extension == ".rlib" || extension == ".a" {
			commands = append(commands, toolchain.Command{
				Path: cmp.Or(os.Getenv("AR"), "ar"), Args: slices.Concat([]string{"rsD", filepath.Join(c.dir, name)}, objects),
			})
		}
	}
	if len(commands) == 0 {
		return errors.New("rustc has not said how it links")
	}
	for _, command := range commands {
		if _, err := toolchain.Succeed(ctx, command); err != nil {
			return err
		}
	}
	for _, name := range outputs {
		if err := os.Rename(filepath.Join(c.dir, name), filepath.Join(c.args.value("--out-dir"), name)); err != nil {
			return err
		}
	}
	return nil
}

// checkRepeated makes sure that the last run has compiled the same program as the first.
// Other crates may have been built against that one's metadata by now.
func (c *crate) checkRepeated(units []*unit) error {
	snapshots, _, err := toolchain.ReadSnapshots(c.dumps, nil)
	if err != nil {
		return err
	}
	metadata := "lib" + filepath.Base(c.output(".rmeta"))
	first, _ := os.ReadFile(filepath.Join(c.args.value("--out-dir"), metadata)) // only a library has any
	last, _ := os.ReadFile(filepath.Join(c.dir, metadata))
	if !bytes.Equal(first, last) || slices.ContainsFunc(units, func(u *unit) bool { return !bytes.Equal(u.own, snapshots[u.name]) }) {
		return errUnrepeatable
	}
	return nil
}

// outputs names the archives and executables that both the first and the last run have made.
func (c *crate) outputs() (names []string) {
	files, _ := os.ReadDir(c.dir) // it has just been read
	for _, file := range files {
		name := file.Name()
		stem, own := strings.TrimSuffix(name, filepath.Ext(name)), filepath.Base(c.output(""))
		isOwn := stem == own || stem == "lib"+own
		if isOwn && slices.Contains([]string{"", ".exe", ".rlib", ".a", ".so", ".dylib"}, filepath.Ext(name)) {
			names = append(names, name)
		}
	}
	return names
}

// parseLinks reads what --print=link-args gives for each link, among what macros may print:
//
//	LC_ALL="C" PATH="..." "cc" "-m64" ...
func parseLinks(printed string) (commands []toolchain.Command) {
	for line := range strings.Lines(goEscapes.Replace(printed)) {
		var env, words []string
		for at := strings.IndexByte(line, '"'); at >= 0; at = strings.IndexByte(line, '"') {
			quoted, err := strconv.QuotedPrefix(line[at:])
			if err != nil {
				words = nil
				break
			}
			word, _ := strconv.Unquote(quoted)
			if name, isVariable := strings.CutSuffix(line[:at], "="); isVariable {
				env = append(env, fmt.Sprintf("%s=%s", name[strings.LastIndexByte(name, ' ')+1:], word))
			} else {
				words = append(words, word)
			}
			line = line[at+len(quoted):]
		}
		if slices.Contains(env, "LC_ALL=C") && len(words) > 0 {
			commands = append(commands, toolchain.Command{Path: words[0], Args: words[1:], Env: env})
		}
	}
	return commands
}

// goEscapes drops the one escape of Rust's that Go's strings lack.
var goEscapes = strings.NewReplacer(`\\`, `\\`, `\'`, `'`)
