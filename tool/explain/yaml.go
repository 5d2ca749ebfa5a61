package explain

import (
	"fmt"
	"strconv"
	"strings"

	"polgo/tool/source"
)

// YAML returns the report in the format of LLVM's optimization records, which
// opt-viewer and llvm-remarkutil read.
func (r *Report) YAML() string {
	var text strings.Builder
	for _, n := range r.Nests {
		kind, name, message := "Passed", "Rewritten", "rewritten: "+strings.Join(n.Changes(), "; ")
		if !n.Rewritten {
			kind, name, message = "Missed", string(n.Reason), "left alone: "+n.Detail
		}
		fmt.Fprintf(&text, "--- !%s\nPass:            polgo\nName:            %s\n%sFunction:        %s\nArgs:\n  - String:          %s\n",
			kind, name, debugLoc("", n.Position), quote(n.Symbol), quote(message))
		if n.Cause != n.Position && n.Cause.Line > 0 {
			fmt.Fprintf(&text, "  - String:          ' at '\n  - Cause:           %s\n%s", quote(n.Cause.String()), debugLoc("    ", n.Cause))
		}
		if n.Hint != "" {
			fmt.Fprintf(&text, "  - String:          '; '\n  - Hint:            %s\n", quote(n.Hint))
		}
		for _, condition := range n.Guard {
			fmt.Fprintf(&text, "  - String:          '; if '\n  - Guard:           %s\n", quote(condition.String()))
		}
		text.WriteString("...\n")
	}
	return text.String()
}

func debugLoc(indent string, p Position) string {
	if p.Line == 0 {
		return ""
	}
	return indent + "DebugLoc:        { File: " + quote(p.File) + ", Line: " + strconv.Itoa(p.Line) + ", Column: " + strconv.Itoa(p.Column) + " }\n"
}

// quote uses single quotes, the only kind that LLVM's reader takes off.
func quote(text string) string {
	return "'" + strings.ReplaceAll(source.Printable(text), "'", "''") + "'"
}
