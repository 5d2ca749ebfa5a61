package tune

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"polgo/ir"
)

// Parse reads a tuning file. An error names the line and the field of the mistake.
func Parse(data []byte) (File, error) {
	text := ir.Decode(data)
	var file File
	err := json.Unmarshal(text, &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return File{}, fmt.Errorf("not a tuning file: line %d: %w", lineAt(text, syntax.Offset-1), syntax)
	}
	doc := outline(text)
	mismatch, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	// Of another version nothing else is known.
	case file.Version != Version && file.Version != 0:
		return File{}, doc.mistake("version", "the file has version %d, and this polgo reads version %d; run polgo tune again", file.Version, Version)
	case mismatch != nil:
		wants := map[reflect.Kind]string{
			reflect.Int: "a whole number", reflect.String: "a string", reflect.Bool: "true or false",
			reflect.Slice: "an array", reflect.Struct: "an object",
		}
		return File{}, doc.mistake(doc.before(mismatch.Offset), "want %s, found a JSON %s", wants[mismatch.Type.Kind()], mismatch.Value)
	case file.Version == 0:
		return File{}, doc.mistake("version", "want %d", Version)
	}
	return file, doc.validate(file)
}

// A document knows where each value of some JSON text stands.
type document struct {
	text   []byte
	values []value // in the order of the text
}

type value struct {
	parent, key string // the key is "" in an array
	path        string // such as nests[0].plan
	offset      int64  // just after its first token
}

// outline lists the values of well-formed JSON.
func outline(text []byte) *document {
	doc, decoder := &document{text: text}, json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var walk func(v value)
	walk = func(v value) {
		token, _ := decoder.Token()
		v.offset = decoder.InputOffset()
		doc.values = append(doc.values, v)
		if _, opens := token.(json.Delim); !opens {
			return
		}
		for n := 0; decoder.More(); n++ {
			if token == json.Delim('[') {
				walk(value{parent: v.path, path: fmt.Sprintf("%s[%d]", v.path, n)})
				continue
			}
			key, _ := decoder.Token()
			walk(value{parent: v.path, key: fmt.Sprint(key), path: strings.TrimPrefix(fmt.Sprint(v.path, ".", key), ".")})
		}
		_, _ = decoder.Token()
	}
	walk(value{})
	return doc
}

// before returns the path of the last value that has begun at an offset.
func (d *document) before(offset int64) (path string) {
	for _, v := range d.values {
		if v.offset <= offset {
			path = v.path
		}
	}
	return path
}

// mistake blames a field. One that is missing gets the line of the object that lacks it.
func (d *document) mistake(path, format string, args ...any) error {
	var offset int64
	for _, v := range d.values {
		if strings.EqualFold(v.path, path) || v.path == "" || strings.HasPrefix(path, v.path+".") {
			offset = v.offset
		}
	}
	return fmt.Errorf("line %d: %s: %s", lineAt(d.text, offset), cmp.Or(path, "the file"), fmt.Sprintf(format, args...))
}

func lineAt(text []byte, offset int64) int {
	return 1 + bytes.Count(text[:max(offset, 0)], []byte("\n"))
}

func (d *document) validate(file File) error {
	if err := d.onlyKeys("", "version", "nests"); err != nil {
		return err
	}
	for i, entry := range file.Nests {
		path, keys := fmt.Sprintf("nests[%d]", i), []string{"function", "fingerprint", "original"}
		for _, s := range entry.list() {
			if keys = append(keys, s.field); s.value < 0 || s.value > s.most {
				return d.mistake(path+"."+s.field, "want 0 to %d, found %d", s.most, s.value)
			}
		}
		switch err := d.onlyKeys(path, keys...); {
		case err != nil:
			return err
		case entry.Function == "":
			return d.mistake(path+".function", "it is missing")
		case entry.Fingerprint == "":
			return d.mistake(path+".fingerprint", "it is missing; polgo explain --json prints it")
		}
	}
	return nil
}

// onlyKeys compares keys as package json does, without regard to case.
func (d *document) onlyKeys(object string, keys ...string) error {
	for _, v := range d.values[1:] {
		if strings.EqualFold(v.parent, object) && !slices.ContainsFunc(keys, func(key string) bool { return strings.EqualFold(key, v.key) }) {
			return d.mistake(v.path, "there is no such field; want one of %s", strings.Join(keys, ", "))
		}
	}
	return nil
}
