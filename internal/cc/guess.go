package cc

import (
	"bytes"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// seemsLoopFree reports whether it is worth betting that clang meets no loop.
// Either bet gives the same output, but a lost one compiles the file twice.
func (a commandLine) seemsLoopFree() bool {
	if !a.canProbe() {
		return false
	}
	source := a.sources()[0]
	text, ok := readRegular(source)
	return ok && !hasForStatement(text) && !includesLoops(text, a.includeDirs(source))
}

func readRegular(path string) (text []byte, ok bool) {
	if isSpecial(path) {
		return nil, false
	}
	text, err := os.ReadFile(path)
	return text, err == nil
}

// includeDirs lists the likely places of the files that a source includes.
func (a commandLine) includeDirs(source string) []string {
	dirs := []string{filepath.Dir(source)}
	for i, arg := range a {
		for _, flag := range []string{"-I", "-iquote", "-isystem"} {
			if arg == flag && i+1 < len(a) {
				dirs = append(dirs, a[i+1])
			} else if dir, ok := strings.CutPrefix(arg, flag); ok {
				dirs = append(dirs, dir)
			}
		}
	}
	return append(dirs, "/usr/local/include", "/usr/include")
}

// includesLoops reports whether text asks for the loops of another file. Most
// loops in headers are never compiled, so only two idioms count: including a
// source file, and switching a header's code on with a macro.
//
//	#define LIBRARY_IMPLEMENTATION
//	#include "library.h"
func includesLoops(text []byte, dirs []string) bool {
	var macros []string
	for directive, operand := range directives(text) {
		switch {
		case directive == "define":
			macros = append(macros, operand)
		case directive != "include":
		case slices.Contains(sourceExtensions, filepath.Ext(operand)):
			if hasForStatement(readIncluded(operand, dirs)) {
				return true
			}
		case len(macros) > 0 && hasForStatement(fromFirstWord(readIncluded(operand, dirs), macros...)):
			return true
		}
	}
	return false
}

// directives yields the name of each preprocessor line, and its first operand.
func directives(text []byte) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for line := range bytes.Lines(text) {
			rest, ok := bytes.CutPrefix(bytes.TrimSpace(line), []byte("#"))
			if !ok {
				continue
			}
			words := strings.FieldsFunc(string(rest), func(r rune) bool { return strings.ContainsRune(" \t\"<>(", r) })
			if len(words) > 1 && !yield(words[0], words[1]) {
				return
			}
		}
	}
}

func readIncluded(name string, dirs []string) []byte {
	if filepath.IsAbs(name) {
		dirs = []string{""}
	}
	for _, dir := range dirs {
		if text, ok := readRegular(filepath.Join(dir, name)); ok {
			return text
		}
	}
	return nil
}

// hasForStatement looks for the word "for". The word "while" says too little:
// most macros end in one.
func hasForStatement(text []byte) bool { return len(fromFirstWord(text, "for")) > 0 }

// fromFirstWord drops the text before the first of the words that stands
// outside comments and literals.
func fromFirstWord(text []byte, words ...string) []byte {
	for len(text) > 0 {
		n := tokenLength(text)
		if isWordByte(text[0]) && slices.Contains(words, string(text[:n])) {
			break
		}
		text = text[n:]
	}
	return text
}

// tokenLength measures the word, comment or literal at the start of text.
// Anything else is one byte long.
func tokenLength(text []byte) int {
	through := func(end string) int {
		if at := bytes.Index(text[2:], []byte(end)); at >= 0 {
			return 2 + at + len(end)
		}
		return len(text)
	}
	n := 1
	switch first := text[0]; {
	case bytes.HasPrefix(text, []byte("//")):
		return through("\n")
	case bytes.HasPrefix(text, []byte("/*")):
		return through("*/")
	case first == '"' || first == '\'':
		for ; n < len(text) && text[n] != first && text[n] != '\n'; n++ {
			if text[n] == '\\' {
				n++
			}
		}
		return min(n+1, len(text))
	case isWordByte(first):
		for n < len(text) && isWordByte(text[n]) {
			n++
		}
	}
	return n
}

func isWordByte(b byte) bool {
	return b == '_' || b >= '0' && b <= '9' || b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z'
}
