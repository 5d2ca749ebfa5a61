package explain

import (
	"fmt"
	"strings"

	"polgo/ir"
	"polgo/tool/source"
)

// Text returns the report in the manner of a compiler's diagnostics.
func (r *Report) Text(colour bool) string {
	var text strings.Builder
	omitted := 0
	last, p := &Nest{}, source.Painter(colour)
	for _, nest := range r.Nests {
		switch {
		case !nest.Rewritten && ir.IsLibraryFile(nest.Position.File):
			omitted++
			continue
		case nest.Cause.Line > 0 && nest.Cause == last.Cause && nest.Detail == last.Detail:
			fmt.Fprintf(&text, "%s, for the same reason [%s]\n\n", nest.heading(r.File, p), nest.Reason)
		default:
			text.WriteString(nest.text(r.File, p) + "\n")
		}
		last = nest
	}
	text.WriteString(r.Summary())
	if omitted > 0 {
		fmt.Fprintf(&text, " Only --json lists the standard library's %d.", omitted)
	}
	return text.String() + "\n"
}

// Summary is the report in a sentence or two.
func (r *Report) Summary() string {
	if len(r.Nests) == 0 {
		return "There are no loops in " + r.File + ", or the compiler has removed them."
	}
	summary := fmt.Sprintf("%d of %d nests rewritten.", r.Rewritten(), len(r.Nests))
	for _, nest := range r.Nests {
		if nest.Position.Line > 0 {
			return summary
		}
	}
	return summary + " For source positions, emit the IR with -g."
}

func (n *Nest) heading(file string, p source.Painter) string {
	verdict := p.Paint(source.Yellow, "left alone")
	if n.Rewritten {
		verdict = p.Paint(source.Green, "rewritten")
	}
	return fmt.Sprintf("%s %s in %s", p.Paint(source.Bold, source.Printable(n.Place(file))+":"), verdict, source.Printable(n.Owner()))
}

func (n *Nest) text(file string, p source.Painter) string {
	if n.Rewritten {
		text := n.heading(file, p) + "\n"
		for _, action := range n.Changes() {
			text += "    " + source.Printable(action) + "\n"
		}
		if len(n.Guard) > 0 {
			text += "    " + p.Paint(source.Cyan, "guard (if it fails, the original loops run):") + "\n"
		}
		for _, condition := range n.Guard {
			text += "      " + source.Printable(condition.String()) + "\n"
		}
		for _, value := range n.Values {
			text += fmt.Sprintf("      %s is a value at %s\n", value.Name, source.Printable(value.Position.String()))
		}
		return text
	}
	text := fmt.Sprintf("%s: %s [%s]\n", n.heading(file, p), source.Printable(n.Detail), n.Reason)
	if n.Cause.File != n.Position.File {
		text += "    at " + source.Printable(n.Cause.String()) + "\n"
	}
	if n.Cause.Text != "" {
		text += fmt.Sprintf("%6d | %s\n       | %s%s\n", n.Cause.Line, source.Printable(n.Cause.Text), source.Indent(n.Cause.Text, n.Cause.Column), p.Paint(source.Green, "^"))
	}
	if n.Hint != "" {
		text += "    " + p.Paint(source.Cyan, "hint:") + " " + source.Printable(n.Hint) + "\n"
	}
	return text
}

// Place says where a nest is: in the source, or else in the module's file.
func (n *Nest) Place(file string) string {
	switch {
	case n.Position.Line > 0:
		return n.Position.String()
	case n.Loop != "":
		return file + ", loop %" + n.Loop
	}
	return file
}
