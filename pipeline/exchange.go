package pipeline

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"

	"polgo/internal/isl"
	"polgo/scop/jscop"
)

// An export is a JSCoP file. None is written unless the whole run succeeds.
type export struct {
	name    string
	content []byte
}

// listImports returns the names of the JSCoP files in dir, which may be "".
func listImports(dir string) ([]string, error) {
	if dir == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(dir)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot import from the directory %s: %w", dir, pathError.Err)
	}
	var names []string
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), jscop.Extension) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func (w *worker) importModel(nest *Nest) error {
	name := jscop.FileName(nest.Scop)
	if _, found := slices.BinarySearch(w.importable, name); !found {
		return nil
	}
	nest.source, w.imported = filepath.Join(w.ImportDir, name), append(w.imported, name)
	data, err := os.ReadFile(nest.source)
	if err != nil {
		return err
	}
	if err := jscop.Import(nest.Scop, data); err != nil {
		return fmt.Errorf("%s: %w", nest.source, err)
	}
	return nil
}

func (w *worker) exportModel(nest *Nest, schedules func() []isl.Map) error {
	if w.ExportDir == "" {
		return nil
	}
	content, err := jscop.Export(nest.Scop, schedules())
	w.exports = append(w.exports, export{jscop.FileName(nest.Scop), content})
	return err
}

func (r *run) writeExports(outcomes []outcome) error {
	if r.ExportDir == "" {
		return nil
	}
	err := os.MkdirAll(r.ExportDir, 0o777)
	for _, o := range outcomes {
		for _, e := range o.exports {
			if err == nil {
				err = renameio.WriteFile(filepath.Join(r.ExportDir, e.name), e.content, 0o666, renameio.WithTempDir(r.ExportDir))
			}
		}
	}
	if err != nil {
		return fmt.Errorf("cannot export to %s: %w", r.ExportDir, err)
	}
	return nil
}

// unusedImports complains of each file that no nest asked for.
func (r *run) unusedImports(outcomes []outcome) []string {
	used := map[string]bool{}
	for _, o := range outcomes {
		for _, name := range o.imported {
			used[name] = true
		}
	}
	var complaints []string
	for _, name := range r.importable {
		if !used[name] {
			complaints = append(complaints, filepath.Join(r.ImportDir, name)+" fits no nest of the module")
		}
	}
	return complaints
}
