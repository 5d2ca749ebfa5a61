package ir

import (
	"fmt"
	"slices"
	"strconv"
)

// functionPrinter spells one definition, naming its values and blocks afresh.
type functionPrinter struct {
	printer
	additions  *additions
	fn         *Function
	paramNames map[*Param]string
	instrNames []string // by ID
	blockNames []string // by ID
	problem    error
}

func printFunction(f *Function, additions *additions, drop []string) (string, error) {
	p := &functionPrinter{additions: additions, fn: f}
	p.spell, p.continuation = p, additions.newline+"  "
	p.assignNames()
	p.checkTakenLabels()
	p.header(drop)
	for n, b := range f.Blocks {
		p.body(b, n == 0)
	}
	p.write("}")
	return p.out.String(), p.problem
}

func (p *functionPrinter) fail(problem string) {
	if p.problem == nil {
		p.problem = fmt.Errorf("cannot write %s: %s", p.fn.Global.ref(), problem)
	}
}

func (p *functionPrinter) assignNames() {
	taken, next := nameSet{}, 0
	spell := func(name string) string {
		if name == "" {
			next++
			return "%" + strconv.Itoa(next-1)
		}
		// LLVM rejects a local name of more than 1024 bytes; leave room for a suffix.
		const longest = 1000
		return "%" + quoteName(taken.claim(name[:min(len(name), longest)], nil))
	}
	p.paramNames = make(map[*Param]string, len(p.fn.Params))
	p.instrNames = make([]string, p.fn.numInstrIDs)
	p.blockNames = make([]string, p.fn.numBlockIDs)
	for _, param := range p.fn.Params {
		p.paramNames[param] = spell(param.Name)
	}
	for _, b := range p.fn.Blocks {
		p.blockNames[b.ID] = spell(b.Name)
		for _, i := range b.Instrs {
			if i.typ != Void {
				p.instrNames[i.ID] = spell(i.Name)
			}
		}
	}
}

// checkTakenLabels makes sure that each blockaddress, which is kept as text,
// still names the same block.
func (p *functionPrinter) checkTakenLabels() {
	if !p.fn.AddressTaken() {
		return
	}
	unchanged := map[string]bool{}
	for _, b := range p.fn.Blocks {
		unchanged[p.block(b)] = p.block(b) == inputSpeller{}.block(b)
	}
	for _, label := range p.fn.Global.source.takenLabels {
		if !unchanged["%"+label.String()] {
			p.fail("a blockaddress names %" + label.String() + ", which was removed or renumbered")
		}
	}
}

func (p *functionPrinter) value(v Value) string {
	if !p.fn.canUse(v) {
		p.fail("it uses " + Ref(v) + ", which is not one of its values")
		return ""
	}
	switch v := v.(type) {
	case *Instr:
		return p.instrNames[v.ID]
	case *Param:
		return p.paramNames[v]
	case *Global:
		return p.additions.global(v)
	case *Const:
		if v.metadata != nil {
			return p.metadata(v.metadata)
		}
	}
	return Ref(v)
}

func (p *functionPrinter) block(b *Block) string {
	if b.Func != p.fn {
		p.fail("it uses block " + b.Label() + ", which is not one of its blocks")
		return ""
	}
	return p.blockNames[b.ID]
}

func (p *functionPrinter) metadata(md *Metadata) string { return p.additions.metadata(md) }

func (p *functionPrinter) header(drop []string) {
	f := p.fn
	p.write("define", f.header.beforeName, " ", p.value(f.Global), "(")
	for n, param := range f.Params {
		p.separate(n)
		p.write(param.typ.text, spaced(param.Attrs.String()), " ", p.value(param))
	}
	if f.Global.ValueType.Variadic {
		p.separate(len(f.Params))
		p.write("...")
	}
	attrs := f.header.attrs
	if f.attrsChanged || slices.ContainsFunc(drop, f.attrs.Has) {
		attrs = spaced(p.additions.group(f.attrs.without(drop...)))
	}
	p.write(")", f.header.beforeAttrs, attrs, f.header.afterAttrs)
	for _, attached := range f.attached {
		p.write(" !", attached.Name, " ", p.metadata(attached.Value))
	}
	p.write(" {", p.additions.newline)
}

func (p *functionPrinter) body(b *Block, isEntry bool) {
	newline := p.additions.newline
	if !isEntry {
		p.write(newline)
	}
	if !isEntry || b.Name != "" {
		p.write(p.blockNames[b.ID][1:], ":", newline)
	}
	// Nothing may come before phis and pads, so their debug records wait.
	waiting := 0
	for n, i := range b.Instrs {
		for ; waiting <= n && i.Op != OpPhi && !i.Op.isPad(); waiting++ {
			p.debugRecords(b.Instrs[waiting].debug)
		}
		p.write("  ")
		p.instruction(i)
		for _, attached := range i.attached {
			p.write(", !", attached.Name, " ", p.metadata(attached.Value))
		}
		p.write(newline)
	}
}

func (p *functionPrinter) debugRecords(list debugList) {
	for record := list.first; record != nil; record = record.next {
		values := make([]Value, len(record.operands))
		for n, operand := range record.operands {
			values[n] = operand.valueIn(p.fn)
		}
		p.write("  ")
		if record.template[0].text[0] == '#' {
			p.write("  ")
		}
		p.fill(record.template, values, nil)
		p.write(p.additions.newline)
	}
}
