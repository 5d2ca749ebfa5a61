package nestgen

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
)

//go:embed harness.c.txt
var harness string

// Source returns the program as one C file, to be linked with -lm.
func (program Program) Source() string {
	var out strings.Builder
	fmt.Fprintf(&out, "// Random loop nests from seed %d.\n%s", program.Seed, harness)
	for _, kernel := range program.Kernels {
		p := &printer{out: &out, kernel: kernel, used: operandsOf(kernel.body)}
		calls := traceCalls(kernel)
		globals := globalLengths(calls, p.used.shapes)
		p.line("\n// %s", strings.Trim(fmt.Sprint(kernel.Features), "[]"))
		p.declarations(globals)
		p.function()
		p.braced("\nPLAIN static void test_"+kernel.Name+"(void)", func() {
			for _, c := range calls {
				p.braced("", func() { p.call(c, placeArrays(c, p.used, globals)) })
			}
		})
	}
	p := &printer{out: &out}
	p.braced("\nint main(void)", func() {
		for _, kernel := range program.Kernels {
			p.line("test_%s();", kernel.Name)
		}
		p.line("return 0;")
	})
	return out.String()
}

// declarations writes the globals and the struct types that the kernel uses.
func (p *printer) declarations(globals map[*shape]extents) {
	var lines []string
	for _, a := range p.used.arrays {
		var line string
		switch a.shape.layout {
		case global:
			line = fmt.Sprint(a.elem, " ", p.arrayName(a))
			for dim := range a.shape.rank {
				line += fmt.Sprintf("[%d]", globals[a.shape][dim])
			}
		case matrix:
			line = fmt.Sprintf("%s { %s rows, cols; %s *data; }", p.structType(a), p.kernel.index, a.elem)
		case descriptor:
			line = fmt.Sprintf("%s { %s *data; long strides[%d]; }", p.structType(a), a.elem, maxRank)
		case countedRows:
			line = fmt.Sprintf("%s { %s *data; size_t length; }", p.structType(a), a.elem)
		case delimitedRows:
			line = fmt.Sprintf("%s { %s *data, *end; }", p.structType(a), a.elem)
		case records:
			line = fmt.Sprintf("%s { %s %s; }", p.structType(a), a.elem, strings.Join(strings.Split(recordFields, ""), ", "))
		}
		if line != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
			p.line("%s;", line)
		}
	}
}

func (p *printer) structType(a *array) string {
	kind := strings.ReplaceAll(string(layoutNames[a.shape.layout]), "-", "_")
	return fmt.Sprintf("struct %s_%s_%s", p.kernel.Name, kind, typeTags[a.elem])
}

// A dimension is an inner dimension whose length is a parameter.
type dimension struct {
	shape *shape
	dim   int
}

func (p *printer) lengthParameters() []dimension {
	var dims []dimension
	for _, s := range p.used.shapes {
		for dim := 1; dim < s.rank; dim++ {
			if s.tied[dim] == nil && (s.layout == flat || s.layout == vla || s.layout == records) {
				dims = append(dims, dimension{s, dim})
			}
		}
	}
	return dims
}

func (p *printer) function() {
	var parameters []string
	for _, name := range sizeNames {
		parameters = append(parameters, fmt.Sprint(p.kernel.index, " ", name))
	}
	parameters = append(parameters, fmt.Sprint(p.kernel.index, " base"))
	for _, d := range p.lengthParameters() {
		parameters = append(parameters, fmt.Sprint(p.kernel.index, " ", lengthText(d.shape, d.dim)))
	}
	for _, s := range p.used.scalars {
		if s.parameter {
			parameters = append(parameters, fmt.Sprint(s.typ, " ", s.name))
		}
	}
	for _, a := range p.used.arrays {
		if a.shape.layout != global {
			parameters = append(parameters, p.arrayParameter(a))
		}
	}
	p.braced(fmt.Sprintf("NOINLINE void %s(%s)", p.kernel.Name, strings.Join(parameters, ", ")), func() {
		for i, size := range p.kernel.fixed {
			if size != 0 {
				p.line("%s = %d;", sizeNames[i], size)
			}
		}
		for _, s := range p.used.scalars {
			if !s.parameter {
				p.line("%s %s = %s;", s.typ, s.name, literalText(s.initial))
			}
		}
		p.stmts(p.kernel.body)
	})
}

func (p *printer) arrayParameter(a *array) string {
	qualifier := ""
	if p.kernel.restrict {
		qualifier = "restrict "
	}
	switch a.shape.layout {
	case vla:
		text := fmt.Sprintf("%s (*%s%s)", a.elem, qualifier, a.name)
		for dim := 1; dim < a.shape.rank; dim++ {
			text += "[" + bare(lengthText(a.shape, dim)) + "]"
		}
		return text
	case matrix, records, descriptor, countedRows, delimitedRows:
		return fmt.Sprintf("%s *%s%s", p.structType(a), qualifier, a.name)
	case rowPointers:
		return fmt.Sprintf("%s **%s%s", a.elem, qualifier, a.name)
	}
	return fmt.Sprintf("%s *%s%s", a.elem, qualifier, a.name)
}

// width is the number of scalars in one element of an array.
func (a *array) width() int64 {
	if a.shape.layout == records {
		return int64(len(recordFields))
	}
	return 1
}

func (p *printer) call(c tracedCall, memory placement) {
	guard, label := "GUARD_AFTER", p.kernel.Name
	if c.guardBefore {
		guard = "GUARD_BEFORE"
	}
	p.line("begin(%du, %d, %s);", c.seed, max(slices.Max(c.sizes[:]), 1), guard)
	for _, b := range memory.buffers {
		a, storage := b.owner, "NULL"
		if a.shape.layout == global {
			storage = p.arrayName(a)
		}
		p.line("%s *%s = buffer(%s, %d, %t, %s);", a.elem, a.name, typeTags[a.elem], b.length*a.width(), a.nonzero, storage)
	}
	for _, a := range p.used.arrays {
		if e := c.extents[a.shape]; a.dominant {
			p.line("enlarge(%s, %s, %d, %d);", typeTags[a.elem], memory.start(a), min(e[0], e[1]), (memory.lengths[a.shape][1]+1)*a.width())
		}
	}
	p.line("clear_flags();")
	p.line("if (!setjmp(failure)) %s(%s);", p.kernel.Name, strings.Join(p.arguments(c, memory), ", "))
	for i, name := range sizeNames {
		label += fmt.Sprintf(" %s=%d", name, c.sizes[i])
	}
	if c.overlapping {
		label += " overlapping"
	}
	p.line("finish(%q);", label)
}

// start spells the address of an array's first element.
func (memory placement) start(a *array) string {
	at := memory.places[a]
	if at.offset == 0 {
		return at.buffer.owner.name
	}
	return fmt.Sprintf("(%s + %d)", at.buffer.owner.name, at.offset*a.width())
}

// arguments follows the order of the parameters in function.
func (p *printer) arguments(c tracedCall, memory placement) []string {
	var args []string
	for _, size := range c.sizes {
		args = append(args, fmt.Sprint(size))
	}
	args = append(args, c.base(p.kernel.index))
	for _, d := range p.lengthParameters() {
		args = append(args, fmt.Sprint(memory.lengths[d.shape][d.dim]))
	}
	for _, s := range p.used.scalars {
		if s.parameter {
			args = append(args, literalText(s.initial))
		}
	}
	for _, a := range p.used.arrays {
		if a.shape.layout != global {
			args = append(args, p.arrayArgument(a, c, memory))
		}
	}
	return args
}

func (p *printer) arrayArgument(a *array, c tracedCall, memory placement) string {
	start, lengths := memory.start(a), memory.lengths[a.shape]
	rows := fmt.Sprintf("row_table(%s, %d, %d * sizeof(%s), %t)", start, lengths[0], lengths[1], a.elem, memory.reversed)
	switch a.shape.layout {
	case vla, records:
		return "(void *)" + start
	case matrix:
		return fmt.Sprintf("&(%s){%d, %d, %s}", p.structType(a), c.sizes[sizeN], lengths[1], start)
	case descriptor:
		return p.descriptorOf(a, c, memory)
	case rowPointers:
		return rows
	case countedRows, delimitedRows:
		return p.measuredRows(a, c, rows, lengths[0])
	}
	return start
}
