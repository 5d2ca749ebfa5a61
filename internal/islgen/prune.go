package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// pruneList rewrites the list at path without the functions whose Go name is
// never selected in a handwritten Go file under root.
func pruneList(path, root string, h headers) error {
	used, err := selectedNames(root)
	if err != nil {
		return err
	}
	used["String"] = true // package fmt calls it unseen
	list, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var kept strings.Builder
	for line := range strings.Lines(string(list)) {
		if !isComment(line) {
			w, err := bindLine(line, h)
			if err != nil {
				return err
			}
			if !used[w.goName] {
				continue
			}
		}
		kept.WriteString(line)
	}
	return os.WriteFile(path, []byte(kept.String()), 0o644)
}

func selectedNames(root string) (map[string]bool, error) {
	used := map[string]bool{}
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil || ast.IsGenerated(file) {
			return err
		}
		for node := range ast.Preorder(file) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				used[selector.Sel.Name] = true
			}
		}
		return nil
	})
	return used, err
}
