package alias

import (
	"strconv"

	"polgo/ir"
)

// ObjectSize returns the size of the variable at base, or 0 if it is not known.
func ObjectSize(layout *ir.DataLayout, base ir.Value) int64 {
	switch base := base.(type) {
	case *ir.Global:
		if base.Kind == ir.GlobalVariable && base.Defined && !base.Interposable {
			return layout.SizeOf(base.ValueType)
		}
	case *ir.Instr:
		if base.Op == ir.OpAlloca && len(base.Args) == 0 {
			return layout.SizeOf(base.ElemType)
		}
	}
	return 0
}

// ReadableSize returns how many bytes at base can be read without a fault.
func ReadableSize(layout *ir.DataLayout, base ir.Value) int64 {
	if param, ok := base.(*ir.Param); ok {
		text, _ := param.Attrs.Get("dereferenceable")
		size, _ := strconv.ParseInt(text, 10, 64)
		return size
	}
	return ObjectSize(layout, base)
}
