package pipeline

import (
	"context"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"polgo/internal/toolchain"
	"polgo/ir"
)

// Parse reads a module from text, or from bitcode.
func Parse(ctx context.Context, name string, src []byte) (*ir.Module, error) {
	if ir.IsBitcode(src) {
		text, err := disassemble(ctx, src)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		src = text
	}
	return ir.Parse(name, src)
}

// disassemble takes only the llvm-dis of the version that wrote the bitcode: a
// later one would print IR that the writer cannot read back.
func disassemble(ctx context.Context, bitcode []byte) ([]byte, error) {
	version := producerVersion(bitcode)
	if version == 0 {
		return nil, fmt.Errorf("this is LLVM bitcode of an unknown version, not LLVM IR text; run llvm-dis on it")
	}
	for _, name := range []string{fmt.Sprint("llvm-dis-", version), "llvm-dis"} {
		tool, err := toolchain.Inspect(name)
		if err != nil || tool.LLVM != version {
			continue
		}
		result, err := toolchain.Run(ctx, toolchain.Command{Path: tool.Path, Args: []string{"-", "-o", "-"}, Stdin: bitcode})
		if err == nil && result.ExitCode != 0 {
			message, _, _ := strings.Cut(string(result.Stderr), "\n")
			err = fmt.Errorf("this is damaged LLVM bitcode: %s", message)
		}
		return result.Stdout, err
	}
	return nil, fmt.Errorf("this is LLVM %d bitcode, and llvm-dis-%[1]d is not installed; "+
		"run that version's llvm-dis on it, or emit text with clang -S -emit-llvm", version)
}

var producerName = regexp.MustCompile(`^LLVM(\d+)\.`)

// producerVersion returns the major version in the identification block that
// starts a bitcode file, or 0.
func producerVersion(bitcode []byte) int {
	const (
		wrapperOffsetAt = 8
		blockHeaderBits = 96 // with the magic number
		abbreviationLen = 27 // the block starts by defining one for its string
		unabbreviated   = 3
		char6           = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"
		enough          = len("LLVM123.")
	)
	if bitcode[0] != 'B' && len(bitcode) >= wrapperOffsetAt+4 {
		bitcode = bitcode[min(int64(len(bitcode)), int64(binary.LittleEndian.Uint32(bitcode[wrapperOffsetAt:]))):]
	}
	r := bitReader{bitcode, blockHeaderBits + abbreviationLen}
	char := func() byte { return char6[r.fixed(6)] }
	if r.fixed(5) == unabbreviated {
		r.variable() // the record's code
		char = func() byte { return byte(r.variable()) }
	}
	name := make([]byte, min(r.variable(), enough))
	for i := range name {
		name[i] = char()
	}
	match := producerName.FindSubmatch(name)
	if match == nil {
		return 0
	}
	version, _ := strconv.Atoi(string(match[1]))
	return version
}

// A bitReader reads zeros past the end of its data.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) fixed(width int) int {
	value := 0
	for bit := range width {
		if r.at/8 < len(r.data) {
			value |= int(r.data[r.at/8]>>(r.at%8)&1) << bit
		}
		r.at++
	}
	return value
}

// variable reads a small number in chunks of five bits and a continuation bit.
func (r *bitReader) variable() int {
	value := 0
	for shift, more := 0, true; more && shift < 30; shift += 5 {
		value |= r.fixed(5) << shift
		more = r.fixed(1) == 1
	}
	return value
}
