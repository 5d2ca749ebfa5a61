package cc

import (
	"bytes"
	"regexp"
)

var (
	offString   = regexp.MustCompile(`(?m)^(@\S+) = .* c"polgo\.off\\00"`)
	annotations = regexp.MustCompile(`(?m)^@llvm\.global\.annotations = .*`)
	// An annotation starts with the function and the string.
	annotation = regexp.MustCompile(`\} \{ [^@]*@(?:"([^"]*)"|([-\w$.]+))[^@]*(@[-\w$.]+)`)
)

// optedOut returns the functions that are annotated with "polgo.off".
func optedOut(module []byte) []string {
	if !bytes.Contains(module, []byte(`c"polgo.off\00"`)) {
		return nil
	}
	isOff := map[string]bool{}
	for _, match := range offString.FindAllSubmatch(module, -1) {
		isOff[string(match[1])] = true
	}
	var names []string
	for _, match := range annotation.FindAllSubmatch(annotations.Find(module), -1) {
		if isOff[string(match[3])] {
			names = append(names, string(match[1])+string(match[2]))
		}
	}
	return names
}
