package ir

import (
	"bytes"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns the text of a file: as it is, unless a byte-order mark names
// UTF-8 or UTF-16. It serves for all the files that polgo reads.
func Decode(file []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // decoding replaces what is wrong
	return text
}

// IsBitcode reports whether src is LLVM bitcode, bare or in its wrapper.
func IsBitcode(src []byte) bool {
	return bytes.HasPrefix(src, []byte("BC\xC0\xDE")) || bytes.HasPrefix(src, []byte("\xDE\xC0\x17\x0B"))
}

// sourceLanguages recognizes lines that no IR file has. In a command, FILE
// stands for the input.
var sourceLanguages = []struct {
	name    string
	line    *regexp.Regexp
	command string
}{
	{"Rust source", regexp.MustCompile(`(?m)^(pub )?fn \w+[(<]|^use \w+::`), "rustc -O --emit=llvm-ir FILE"},
	{"Fortran source", regexp.MustCompile(`(?im)^\s*(implicit none|end (program|subroutine|module|function))\b`), "flang -O2 -S -emit-llvm FILE"},
	{"assembly", regexp.MustCompile(`(?m)^\s*\.(text|file|section|globl)\b`), "clang -O2 -S -emit-llvm on its source"},
	{
		"C or C++ source",
		regexp.MustCompile(`(?m)^#\s*(include|define|pragma|if)|^(static|void|int|long|float|double|typedef|struct|template|extern)\b[^%@\n]*[;{})]\s*$`),
		"clang -O2 -S -emit-llvm FILE",
	},
}

// describeForeign says what a file that failed to parse is, and how to get IR
// from it. It returns "" if the file may be meant as IR.
func describeForeign(filename, src string) string {
	const sampleSize = 16 << 10
	sample := src[:min(len(src), sampleSize)]
	advise := func(what, command string) string {
		return "this is " + what + ", not LLVM IR text; run " + strings.ReplaceAll(command, "FILE", filename)
	}
	switch {
	case IsBitcode([]byte(sample)):
		return advise("LLVM bitcode", "llvm-dis FILE")
	case strings.HasPrefix(sample, "; ModuleID"):
		return ""
	case strings.HasPrefix(sample, "\x7FELF"):
		return advise("an ELF object file or program", "clang -O2 -S -emit-llvm on its source")
	case strings.Contains(sample, "\x00"):
		return advise("a binary file", "clang -O2 -S -emit-llvm on a source file")
	}
	for _, language := range sourceLanguages {
		if language.line.MatchString(sample) {
			return advise(language.name, language.command)
		}
	}
	return ""
}
