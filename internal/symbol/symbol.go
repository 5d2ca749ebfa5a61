// Package symbol gives the source's names for those that C++, Rust and flang mangle.
package symbol

import (
	"regexp"
	"strings"

	"github.com/ianlancetaylor/demangle"
)

// flangName matches flang's names, whose capitals mark the scopes, as in _QMgridEcells.
var flangName = regexp.MustCompile(`^_Q\w*[A-Z]([a-z]\w*)$`)

// Name returns a symbol's name without the types of its parameters. Any other text comes back as it is.
func Name(symbol string) string {
	if match := flangName.FindStringSubmatch(symbol); match != nil {
		return match[1]
	}
	return demangle.Filter(symbol, demangle.NoParams, demangle.NoTemplateParams)
}

// Unqualified returns a variable's name without its scopes.
func Unqualified(symbol string) string {
	name := Name(demangle.Filter(symbol, demangle.NoTemplateParams)) // NoParams would drop what follows a function's scope
	return name[strings.LastIndexByte(name, ':')+1:]
}
