package pipeline

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"polgo/internal/symbol"
	"polgo/ir"
	"polgo/scop"
)

// A Source knows the program's text, and so the names that the IR has lost.
type Source interface {
	// LoopVariable returns the variable of the loop at a position, or "".
	LoopVariable(ir.Pos) string
	// Field returns the member that is accessed at a position, such as "a->rows", or "".
	Field(ir.Pos) string
}

// sourceName returns what the source calls a function.
func sourceName(f *ir.Function) string { return nameOf(f.Global.Name, f.Meta("dbg")) }

func nameOf(linkageName string, subprogram *ir.Metadata) string {
	name := symbol.Name(linkageName)
	if name != linkageName && !strings.HasPrefix(linkageName, "_QQ") { // flang's symbol for a main program lacks its name
		return name
	}
	return cmp.Or(subprogram.Field("name").Str(), name)
}

// ownerOf names the function that a loop was written in, which may since have been inlined.
func ownerOf(header *ir.Block) string {
	callee := inlinedFrom(header)
	return cmp.Or(nameOf(callee.Field("linkageName").Str(), callee), sourceName(header.Func))
}

// inlinedFrom returns the DISubprogram of the callee that a loop comes from, or nil.
func inlinedFrom(header *ir.Block) *ir.Metadata {
	location := scop.LoopLocation(header)
	if location.Field("inlinedAt") == nil {
		return nil
	}
	scope := location.Field("scope")
	for scope != nil && scope.Field("unit") == nil { // only a subprogram has one
		scope = scope.Field("scope")
	}
	return scope
}

func (w *worker) loopVariable(header *ir.Block) string {
	if w.Source == nil {
		return ""
	}
	return w.Source.LoopVariable(scop.LoopPos(header))
}

// nameLoops prefers the text's names. Debug records lose some, and in Rust give those of the iterator's insides.
func (w *worker) nameLoops(model *scop.Scop) {
	for _, stmt := range model.Stmts {
		for _, loop := range stmt.Loops {
			if loop.Header != nil {
				loop.Name = cmp.Or(w.loopVariable(loop.Header), loop.Name)
			}
		}
	}
}

var numberedValue = regexp.MustCompile(`%[\d.]([\w.]*\w)?`)

// reword replaces the numbers of values in a message, which mean nothing to one who reads the source.
func (w *worker) reword(message string) string {
	if w.Source == nil || w.f.Meta("dbg") == nil {
		return message
	}
	return numberedValue.ReplaceAllStringFunc(message, func(ref string) string { return cmp.Or(w.describeValue(ref), ref) })
}

func (w *worker) describeValue(ref string) string {
	if at := slices.IndexFunc(w.f.Params, func(p *ir.Param) bool { return ir.Ref(p) == ref }); at >= 0 {
		return fmt.Sprint("argument ", at+1)
	}
	for _, b := range w.f.Blocks {
		for _, instr := range b.Instrs {
			if instr.Type() != ir.Void && ir.Ref(instr) == ref {
				return w.describeResult(instr)
			}
		}
	}
	return ""
}

// describeResult goes by where a value is computed or, since hoisting drops that, used.
func (w *worker) describeResult(value *ir.Instr) string {
	kind := "a value"
	if value.Type().IsPointer() {
		kind = "an array"
	}
	if field := w.Source.Field(value.Pos()); field != "" && value.Op == ir.OpLoad {
		return field
	}
	for _, instr := range slices.Concat([]*ir.Instr{value}, value.Users()) {
		if pos := instr.Pos(); pos.Line > 0 {
			return fmt.Sprintf("%s of line %d", kind, pos.Line)
		}
	}
	return kind
}

// rewordAll keeps the first of the messages that come to say the same.
func (w *worker) rewordAll(messages []string) (reworded []string) {
	for _, message := range messages {
		if text := w.reword(message); !strings.Contains(message, "%") || !slices.Contains(reworded, text) {
			reworded = append(reworded, text)
		}
	}
	return reworded
}
