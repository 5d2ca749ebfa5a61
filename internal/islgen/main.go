// Islgen writes the Go wrappers of package isl. It reads the list of wanted
// functions from functions.txt in the current directory, and their signatures
// and ownership annotations from the installed isl headers.
//
// With -prune it first drops from the list every function whose Go name no
// handwritten file of the module uses.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

const listFile = "functions.txt"

func main() {
	prune := flag.Bool("prune", false, "drop the listed functions that the module does not use")
	flag.Parse()
	if err := run(".", *prune); err != nil {
		fmt.Fprintln(os.Stderr, "islgen:", err)
		os.Exit(1)
	}
}

// run regenerates the package in dir, which is two levels below the top of its module.
func run(dir string, prune bool) error {
	text, err := preprocessHeaders()
	if err != nil {
		return err
	}
	headers := parseHeaders(text)
	if prune {
		if err := pruneList(filepath.Join(dir, listFile), filepath.Join(dir, "..", ".."), headers); err != nil {
			return err
		}
	}
	list, err := os.ReadFile(filepath.Join(dir, listFile))
	if err != nil {
		return err
	}
	wrappers, err := bindList(string(list), headers)
	if err != nil {
		return err
	}
	source, err := emit(wrappers, headers)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "wrappers_gen.go"), source, 0o644)
}
