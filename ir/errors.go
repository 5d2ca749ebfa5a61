package ir

import (
	"errors"
	"fmt"
	"strings"
)

// The limits of the reader. Input beyond them gives a [SyntaxError].
const (
	// MaxFileSize is the size of the largest input, in bytes.
	MaxFileSize = 1<<31 - 1
	// MaxNesting is the deepest nesting of types, constants and metadata.
	MaxNesting = 1000
	// MaxAliasLength is the longest spelling, in bytes, of a named type that is
	// not a struct. Compilers emit none, but a chain of them can grow exponentially.
	MaxAliasLength = 4096
)

// ErrUnsupported is matched by the error for a function that may be valid, but
// that holds something this package cannot represent, such as an instruction
// from a later LLVM.
var ErrUnsupported = errors.New("unsupported IR")

// SyntaxError reports malformed input. Lines and columns count from 1, and
// columns count bytes.
type SyntaxError struct {
	File         string
	Line, Column int
	Message      string
}

// Error returns "file:line:column: message".
func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

func (m *Module) errorAt(offset int, message string) *SyntaxError {
	before := m.src[:offset]
	return &SyntaxError{
		File:    m.filename,
		Line:    1 + strings.Count(before, "\n"),
		Column:  offset - strings.LastIndexByte(before, '\n'),
		Message: message,
	}
}

// bailout is the panic that takes the parser from an error to its entry point.
type bailout struct {
	offset      int
	message     string
	unsupported bool
}

// attempt runs parse, and returns the bailout that ended it, if any.
func attempt(parse func()) (failure *bailout) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *bailout:
			failure = r
		default:
			panic(r)
		}
	}()
	parse()
	return nil
}

// try runs parse, and turns a bailout into an error.
func (m *Module) try(parse func()) error {
	switch failure := attempt(parse); {
	case failure == nil:
		return nil
	case failure.unsupported:
		return fmt.Errorf("%w: %s", ErrUnsupported, failure.message)
	default:
		return m.errorAt(failure.offset, failure.message)
	}
}
