package ir

import "slices"

// patch holds the globals that editing one function adds to the module. The
// function shares it with those that were outlined from it.
type patch struct {
	owner     *Function
	functions []*Function
	names     nameSet
	declared  map[string]*Global
}

// NewFunction adds an internal function without blocks, which is written after
// f. Its name is nameHint, made unique. It gets the section and the attributes of
// f, except those that describe f's own behaviour, signature or inlining.
func (f *Function) NewFunction(nameHint string, result *Type, paramTypes ...*Type) *Function {
	if f.patch.names == nil {
		f.patch.names = nameSet{}
	}
	g := f.Module.newFunctionGlobal(f.patch.names.claim(nameHint, f.Module.named), FuncOf(result, paramTypes...))
	g.Defined, g.Attrs = true, f.attrs.filter(isInherited)
	added := &Function{storage: new(storage),
		Global: g, Module: f.Module, attrs: g.Attrs, attrsChanged: true, patch: f.patch,
		header: headerText{beforeName: " internal " + result.text, afterAttrs: f.placement()},
	}
	for n, t := range paramTypes {
		added.Params = append(added.Params, &Param{typ: t, number: n, fn: added})
	}
	f.patch.functions = append(f.patch.functions, added)
	return added
}

// CloseOver gives a function from [Function.NewFunction] a parameter for each value
// of another function that it uses, and returns those values. Nothing may call it yet.
func (f *Function) CloseOver() (outer []Value) {
	params := map[Value]*Param{}
	for _, b := range f.Blocks {
		for _, i := range b.Instrs {
			for n, arg := range i.Args {
				name, foreign := f.foreignName(arg)
				if !foreign {
					continue
				}
				if params[arg] == nil {
					params[arg] = &Param{Name: name, typ: arg.Type(), number: len(f.Params), fn: f}
					outer, f.Params = append(outer, arg), append(f.Params, params[arg])
				}
				i.SetArg(n, params[arg])
			}
		}
	}
	types := make([]*Type, len(f.Params))
	for n, p := range f.Params {
		types[n] = p.typ
	}
	f.Global.ValueType = FuncOf(f.Global.ValueType.Elem, types...)
	f.Global.typ = f.Module.pointerIn(f.Global.ValueType, f.Module.Layout.programSpace)
	return outer
}

func (f *Function) foreignName(v Value) (name string, foreign bool) {
	switch v := v.(type) {
	case *Param:
		return v.Name, v.fn != f
	case *Instr:
		return v.Name, v.fn != f
	}
	return "", false
}

// Discard takes back a function from [Function.NewFunction], and all that were added after it.
func (f *Function) Discard() {
	f.patch.functions = f.patch.functions[:slices.Index(f.patch.functions, f)]
}

// withAdded returns f and the functions with blocks that belong to it.
func (f *Function) withAdded() []*Function {
	all := []*Function{f}
	if f.patch.owner == f {
		for _, added := range f.patch.functions {
			if len(added.Blocks) > 0 {
				all = append(all, added)
			}
		}
	}
	return all
}

func (m *Module) newFunctionGlobal(name string, fnType *Type) *Global {
	return &Global{Name: name, Kind: GlobalFunction, ValueType: fnType, typ: m.pointerIn(fnType, m.Layout.programSpace)}
}

// Adopt moves blocks from other functions to the end of f, and gives them and
// their instructions new IDs. Their debug records are dropped, since those
// describe another function's variables. Operands, edges and !dbg locations
// are left to the caller.
func (f *Function) Adopt(blocks []*Block) {
	var donors []*Function
	for _, b := range blocks {
		if b.Func == f {
			continue
		}
		if b.Func != nil && !slices.Contains(donors, b.Func) {
			donors = append(donors, b.Func)
		}
		f.appendBlock(b)
		b.trailingDebug = debugList{}
		for _, i := range b.Instrs {
			f.own(i)
			i.debug = debugList{}
			i.SetMeta(assignmentLink, nil)
		}
	}
	for _, donor := range donors {
		donor.Blocks = slices.DeleteFunc(slices.Clone(donor.Blocks), func(b *Block) bool { return b.Func != donor })
	}
}

// Declare returns the module's function of that name, or a declaration with
// the given function attributes, which is written if something uses it. If the
// module gives the name another type, the result is a view of that global with
// type fnType, so that calls to it are valid.
func (f *Function) Declare(name string, fnType *Type, attrs string) *Global {
	known := f.Module.named[name]
	if known == nil {
		known = f.patch.declared[name]
	}
	if known != nil && known.ValueType == fnType {
		return known
	}
	g := f.Module.newFunctionGlobal(name, fnType)
	if known != nil {
		g.castOf, g.Defined, g.typ = known, known.Defined, f.Module.pointerIn(fnType, known.typ.AddrSpace)
		return g
	}
	g.pending, g.attrText, g.Attrs = true, attrs, f.Module.parseAttrs(attrs)
	if f.patch.declared == nil {
		f.patch.declared = map[string]*Global{}
	}
	f.patch.declared[name] = g
	return g
}
