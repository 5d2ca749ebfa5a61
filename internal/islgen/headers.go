package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

var includes = strings.Fields(`aff ast ast_build constraint fixed_box flow id ilp local_space map
	options point schedule schedule_node set space stride_info union_map union_set val`)

// A decl is a C parameter or result.
type decl struct {
	cType string // normalized: "isl_set *", "const char *", "enum isl_dim_type"
	name  string
	owner string // "take", "keep", "give" or empty
}

type prototype struct {
	name   string
	result decl
	params []decl
}

type headers struct {
	functions map[string]prototype
	enums     map[string][]string // enumerators by tag
}

func includeLines() string {
	var b strings.Builder
	for _, name := range includes {
		fmt.Fprintf(&b, "#include <isl/%s.h>\n", name)
	}
	return b.String()
}

// preprocessHeaders expands the macros that declare most of isl, keeping the
// ownership annotations as the words @take, @keep and @give.
func preprocessHeaders() (string, error) {
	args := strings.Fields(cmp.Or(os.Getenv("CC"), "cc") + " " + os.Getenv("CGO_CFLAGS"))
	args = append(args, "-E", "-P", "-D__isl_take=@take", "-D__isl_keep=@keep", "-D__isl_give=@give", "-xc", "-")
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin = strings.NewReader(includeLines())
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("preprocessing the isl headers: %w", err)
	}
	return string(out), nil
}

var (
	prototypePattern  = regexp.MustCompile(`^([^(){}]*)\b(isl_\w+) ?\((.*)\)$`)
	enumPattern       = regexp.MustCompile(`enum (isl_\w+) ?\{([^}]*)\}`)
	enumeratorPattern = regexp.MustCompile(`(?:^|,) ?(isl_\w+)`)
)

func parseHeaders(text string) headers {
	text = strings.Join(strings.Fields(text), " ")
	h := headers{functions: map[string]prototype{}, enums: map[string][]string{}}
	for _, enum := range enumPattern.FindAllStringSubmatch(text, -1) {
		for _, m := range enumeratorPattern.FindAllStringSubmatch(enum[2], -1) {
			h.enums[enum[1]] = append(h.enums[enum[1]], m[1])
		}
	}
	for _, statement := range strings.FieldsFunc(text, func(r rune) bool { return r == ';' || r == '}' }) {
		m := prototypePattern.FindStringSubmatch(strings.TrimSpace(statement))
		if m == nil {
			continue
		}
		p := prototype{name: m[2], result: parseDecl(m[1] + " result")}
		for param := range strings.SplitSeq(m[3], ",") {
			p.params = append(p.params, parseDecl(param))
		}
		h.functions[p.name] = p
	}
	return h
}

func parseDecl(text string) decl {
	var d decl
	var words []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "*", " * ")) {
		if owner, ok := strings.CutPrefix(word, "@"); ok {
			d.owner = owner
		} else if word != "struct" {
			words = append(words, word)
		}
	}
	if last := len(words) - 1; last > 0 && words[last] != "*" {
		d.name, words = words[last], words[:last]
	}
	d.cType = strings.Join(words, " ")
	return d
}

// object returns "set" for an isl_set pointer, and "" for what is no isl object.
func (d decl) object() string {
	name, isISL := strings.CutPrefix(d.cType, "isl_")
	name, isPointer := strings.CutSuffix(name, " *")
	if !isISL || !isPointer || name == "ctx" || strings.Contains(name, " ") {
		return ""
	}
	return name
}

// element returns "set" for an isl_set_list pointer, and "" for what is no list.
func (d decl) element() string {
	if name, ok := strings.CutSuffix(d.object(), "_list"); ok {
		return name
	}
	return ""
}

// enum returns the tag of an enumeration, and "" for other types.
func (d decl) enum() string {
	if tag, ok := strings.CutPrefix(d.cType, "enum "); ok {
		return tag
	}
	return ""
}

func (d decl) isContext() bool { return d.cType == "isl_ctx *" }

func (d decl) isString() bool { return d.cType == "const char *" || d.cType == "char *" }
