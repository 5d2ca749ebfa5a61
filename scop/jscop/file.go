// Package jscop exchanges models with other tools in JSCoP, the JSON format
// that Polly defined.
package jscop

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"polgo/ir"
	"polgo/scop"
)

// Extension ends the name of every JSCoP file.
const Extension = ".jscop"

type file struct {
	Arrays     []array     `json:"arrays"`
	Context    string      `json:"context"`
	Location   string      `json:"location,omitempty"`
	Name       string      `json:"name"`
	Statements []statement `json:"statements"`
}

type array struct {
	Name  string   `json:"name"`
	Sizes []string `json:"sizes"`
	Type  string   `json:"type"`
}

type statement struct {
	Accesses []access `json:"accesses"`
	Domain   string   `json:"domain"`
	Name     string   `json:"name"`
	Schedule string   `json:"schedule"`
}

type access struct {
	Kind     string `json:"kind"`
	Relation string `json:"relation"`
}

// A FieldError says what is wrong with a file, and where.
type FieldError struct {
	Field   string // such as statements[0].schedule, or a line and column
	Problem string
}

func (e *FieldError) Error() string { return e.Field + ": " + e.Problem }

// FileName returns the name of the file for s: FUNCTION___%ENTRY---%EXIT.jscop.
// A name that no file can have is cut short, and ends in a digest instead.
func FileName(s *scop.Scop) string {
	const longest = 200
	name := s.Func.Global.Name + "___" + s.Region.Name()
	plain := strings.Map(func(r rune) rune {
		if r <= ' ' || r > '~' || r == '/' || r == '\\' {
			return '_'
		}
		return r
	}, name)
	if plain != name || len(name) > longest {
		digest := sha256.Sum256([]byte(name))
		name = fmt.Sprintf("%.*s.%x", longest, plain, digest[:8])
	}
	return name + Extension
}

func decode(data []byte) (*file, error) {
	data = ir.Decode(data)
	var f file
	err := json.Unmarshal(data, &f)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, &FieldError{position(data, syntax.Offset), "this is not JSON: " + syntax.Error()}
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		want := map[reflect.Kind]string{reflect.String: "a string", reflect.Slice: "an array", reflect.Struct: "an object"}
		field := strings.TrimSpace(mismatch.Field + " at " + position(data, mismatch.Offset))
		return nil, &FieldError{field, "want " + want[mismatch.Type.Kind()] + ", found a JSON " + mismatch.Value}
	}
	return &f, err
}

func position(data []byte, offset int64) string {
	before := data[:max(offset-1, 0)]
	return fmt.Sprintf("line %d, column %d", 1+bytes.Count(before, []byte("\n")), len(before)-bytes.LastIndexByte(before, '\n'))
}
