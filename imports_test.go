package polgo_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// folders has the top of the module from the bottom up, with "" for the Go API. A package
// imports only from its own folder and from earlier lines.
var folders = [][]string{
	{"ir", "testdata"},
	{"internal"},
	{"parallel", "remark"},
	{"scop"},
	{"schedule"},
	{"astgen"},
	{"codegen"},
	{"pipeline"},
	{""},
	{"test"},
	{"tool"},
	{"cmd"},
}

// folderOf returns the folder of one of the module's packages, and its line in folders.
func folderOf(path string) (folder string, level int) {
	folder, _, _ = strings.Cut(strings.TrimPrefix(strings.TrimPrefix(path, "polgo"), "/"), "/")
	return folder, slices.IndexFunc(folders, func(line []string) bool { return slices.Contains(line, folder) })
}

func TestFoldersImportOnlyThoseBelow(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{len .CgoFiles}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		path, usesCgo, imports := fields[0], fields[1] != "0", fields[2:]
		if usesCgo != (path == "polgo/internal/isl") {
			t.Errorf("%s: isl must be the one package that uses cgo", path)
		}
		folder, level := folderOf(path)
		if level < 0 {
			t.Errorf("%s is in a folder that has no place in the order", path)
		}
		for _, imported := range imports {
			if other, below := folderOf(imported); strings.HasPrefix(imported+"/", "polgo/") && other != folder && below >= level {
				t.Errorf("%s imports %s, which is not below it", path, imported)
			}
		}
	}
}
