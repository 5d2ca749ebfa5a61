package main

import (
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"strings"
)

// A wrapper is a C function and the name of the Go method that calls it. The
// first parameter is the receiver.
type wrapper struct {
	prototype
	goName string
}

// A scalar says how a C type that is passed by value looks from Go.
type scalar struct{ goType, cgoType string }

var scalars = map[string]scalar{
	"int":           {"int", "C.int"},
	"unsigned":      {"int", "C.uint"},
	"unsigned int":  {"int", "C.uint"},
	"isl_size":      {"int", "C.isl_size"},
	"long":          {"int64", "C.long"},
	"unsigned long": {"uint64", "C.ulong"},
	"double":        {"float64", "C.double"},
}

// bindList resolves each line of the function list, and reports all bad ones.
func bindList(list string, h headers) ([]wrapper, error) {
	var wrappers []wrapper
	var problems []error
	owners := map[string]string{}
	for line := range strings.Lines(list) {
		if isComment(line) {
			continue
		}
		w, err := bindLine(line, h)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		method := goType(w.params[0]) + "." + w.goName
		switch owner := owners[method]; owner {
		case "":
			owners[method] = w.name
			wrappers = append(wrappers, w)
		case w.name: // listed twice
		default:
			problems = append(problems, fmt.Errorf("%s: %s already names %s", w.name, method, owner))
		}
	}
	return wrappers, errors.Join(problems...)
}

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// bindLine resolves "c_name" or "c_name GoName".
func bindLine(line string, h headers) (wrapper, error) {
	fields := strings.Fields(line)
	p, ok := h.functions[fields[0]]
	if !ok {
		return wrapper{}, fmt.Errorf("%s: not in the isl headers", fields[0])
	}
	if err := checkWrappable(p); err != nil {
		return wrapper{}, fmt.Errorf("%s: %w", p.name, err)
	}
	if len(fields) > 1 {
		return wrapper{p, fields[1]}, nil
	}
	return wrapper{p, methodName(p)}, nil
}

func checkWrappable(p prototype) error {
	if first := p.params[0]; !first.isContext() && (first.object() == "" || first.element() != "") {
		return fmt.Errorf("a first parameter of type %s cannot be a receiver", first.cType)
	}
	for _, param := range p.params {
		if goType(param) == "" || param.cType == "isl_bool" {
			return fmt.Errorf("parameters of type %s are not supported", param.cType)
		}
		if param.object() != "" && param.owner != "take" && param.owner != "keep" {
			return fmt.Errorf("the headers do not say who owns %s", param.name)
		}
	}
	if goType(p.result) == "" && p.result.cType != "isl_stat" {
		return fmt.Errorf("results of type %s are not supported", p.result.cType)
	}
	if p.result.object() != "" && p.result.owner != "give" {
		return errors.New("the headers do not say who owns the result")
	}
	return nil
}

// goType returns the type that stands for d in a method's signature, or "".
func goType(d decl) string {
	switch {
	case d.isContext():
		return "*Ctx"
	case d.element() != "":
		return "[]" + camel(d.element())
	case d.object() != "":
		return camel(d.object())
	case d.enum() != "":
		return exportedName(d.enum())
	case d.isString():
		return "string"
	case d.cType == "isl_bool":
		return "bool"
	}
	return scalars[d.cType].goType
}

// methodName drops the receiver's type and "get" from the C name.
func methodName(p prototype) string {
	name := strings.TrimPrefix(p.name, "isl_")
	name = strings.TrimPrefix(name, p.params[0].object()+"_")
	if name == "to_str" {
		return "String"
	}
	return camel(strings.Replace("_"+name, "_get_", "_", 1))
}

func exportedName(cName string) string { return camel(strings.TrimPrefix(cName, "isl_")) }

func camel(snake string) string {
	var b strings.Builder
	for word := range strings.SplitSeq(snake, "_") {
		if word != "" {
			b.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	return b.String()
}

func lowerCamel(snake string) string { return snake[:1] + camel(snake)[1:] }

// paramNames returns Go names for the receiver and the other parameters.
func (w wrapper) paramNames() []string {
	names := []string{"ctx"}
	if object := w.params[0].object(); object != "" {
		names[0] = object[:1]
	}
	for i, param := range w.params[1:] {
		name := fmt.Sprint("arg", i+1)
		if param.name != "" {
			name = lowerCamel(param.name)
		}
		if token.IsKeyword(name) || types.Universe.Lookup(name) != nil || name == names[0] {
			name += "Arg"
		}
		names = append(names, name)
	}
	return names
}

// mayReturnNull reports whether NULL means "there is none" rather than failure.
func (w wrapper) mayReturnNull() bool {
	return strings.HasSuffix(w.name, "_name") && w.result.isString() || strings.HasSuffix(w.name, "_get_annotation")
}
