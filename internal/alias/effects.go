package alias

import (
	"strings"

	"polgo/internal/libc"
	"polgo/ir"
)

// An Effect is a set of things that an instruction may do besides computing its
// result and choosing a successor.
type Effect uint8

// The effects.
const (
	// Reads and Writes concern memory that the program can address.
	Reads Effect = 1 << iota
	Writes
	// WritesErrno is a write to errno. Writes may include one, too.
	WritesErrno
	// Hidden is a change to state that the program cannot address, such as the
	// allocator's or a device's, or an ordering of other accesses.
	Hidden
	// MayNotReturn covers endless loops and exits from the program.
	MayNotReturn
	// MayThrow means that the instruction may unwind.
	MayThrow

	ordered = Reads | Writes | Hidden
)

// Has reports whether e includes at least one of the effects.
func (e Effect) Has(effects Effect) bool { return e&effects != 0 }

// Effects returns what i may do. Lifetime markers count as writes. Hints such as
// llvm.assume have no effect, but are not [Speculatable].
func Effects(i *ir.Instr) Effect {
	switch i.Op {
	case ir.OpLoad, ir.OpStore:
		if i.Flags&(ir.Volatile|ir.Atomic) != 0 {
			return ordered
		}
		if i.Op == ir.OpLoad {
			return Reads
		}
		return Writes
	case ir.OpAtomicRMW, ir.OpCmpXchg, ir.OpFence, ir.OpVAArg, ir.OpCatchPad, ir.OpCleanupPad, ir.OpCatchRet:
		return ordered
	case ir.OpResume, ir.OpCatchSwitch, ir.OpCleanupRet:
		return MayThrow
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		return callEffects(i)
	}
	return 0
}

func callEffects(call *ir.Instr) Effect {
	if known, ok := intrinsics[call.Intrinsic()]; ok {
		if IsMemoryTransfer(call) && !isZero(call.CallArgs()[len(call.CallArgs())-1]) {
			return ordered // volatile
		}
		return known.effect
	}
	if call.Callee() == nil && !isIndirect(call) || call.HasBundles() {
		return ordered | MayNotReturn | MayThrow // attributes do not tell all about inline assembly
	}
	if libc.Complex(call) != libc.NotComplex {
		return 0
	}
	effect := declaredAccess(call).effect()
	// Declarations do not say that these touch only errno before LLVM 21, nor at -O0.
	if _, errors, ok := libc.Math(call); ok {
		if errors != 0 && effect.Has(Writes|WritesErrno) {
			return WritesErrno
		}
		return 0
	}
	if !call.HasFnAttr("willreturn") {
		effect |= MayNotReturn
	}
	if !call.HasFnAttr("nounwind") {
		effect |= MayThrow
	}
	return effect
}

func isIndirect(call *ir.Instr) bool {
	c, isConst := call.Args[0].(*ir.Const)
	return !isConst || c.Kind == ir.ConstExpr
}

func isZero(v ir.Value) bool {
	n, ok := ir.IntValue(v)
	return ok && n == 0
}

// An access says, with Reads and Writes, what a call does to each kind of memory.
type access struct {
	arguments, inaccessible, errno, other Effect
}

func uniformAccess(e Effect) access { return access{e, e, e, e} }

func (a access) intersect(b access) access {
	return access{a.arguments & b.arguments, a.inaccessible & b.inaccessible, a.errno & b.errno, a.other & b.other}
}

func (a access) effect() Effect {
	effect := a.arguments | a.other | (a.inaccessible|a.errno)&Reads
	if a.errno.Has(Writes) && !a.other.Has(Writes) {
		effect |= WritesErrno
	}
	if a.inaccessible.Has(Writes) {
		effect |= Hidden
	}
	return effect
}

// declaredAccess combines the attributes of a call site and of its callee.
func declaredAccess(call *ir.Instr) access {
	a := accessOf(call.CallAttrs())
	if callee := call.Callee(); callee != nil {
		a = a.intersect(accessOf(callee.Attrs))
	}
	return a
}

const readWrite = Reads | Writes

// olderAttributes are what memory(...) replaced in LLVM 16.
var olderAttributes = []struct {
	name  string
	limit access
}{
	{"readnone", access{}},
	{"readonly", uniformAccess(Reads)},
	{"writeonly", uniformAccess(Writes)},
	{"argmemonly", access{arguments: readWrite}},
	{"inaccessiblememonly", access{inaccessible: readWrite}},
	{"inaccessiblemem_or_argmemonly", access{arguments: readWrite, inaccessible: readWrite}},
}

func accessOf(attrs ir.Attrs) access {
	if text, ok := attrs.Get("memory"); ok {
		return parseMemory(text)
	}
	a := uniformAccess(readWrite)
	for _, older := range olderAttributes {
		if attrs.Has(older.name) {
			a = a.intersect(older.limit)
		}
	}
	return a
}

// parseMemory reads the argument of, say, memory(read, argmem: readwrite).
func parseMemory(text string) access {
	var a access
	var unknown Effect
	for item := range strings.SplitSeq(text, ",") {
		location, mode, located := strings.Cut(item, ":")
		if !located {
			a = uniformAccess(parseMode(item))
			continue
		}
		switch strings.TrimSpace(location) {
		case "argmem":
			a.arguments = parseMode(mode)
		case "inaccessiblemem":
			a.inaccessible = parseMode(mode)
		case "errnomem":
			a.errno = parseMode(mode)
		default:
			unknown |= parseMode(mode)
		}
	}
	a.other |= unknown
	return a
}

func parseMode(mode string) Effect {
	switch strings.TrimSpace(mode) {
	case "none":
		return 0
	case "read":
		return Reads
	case "write":
		return Writes
	}
	return readWrite
}

// Speculatable reports whether i may run where it did not before: it has no
// effect, and cannot trap whatever its operands are. The result may be poison.
func Speculatable(i *ir.Instr) bool {
	switch i.Op {
	case ir.OpUDiv, ir.OpURem, ir.OpSDiv, ir.OpSRem:
		divisor, known := ir.IntValue(i.Args[1])
		return known && divisor != 0 && divisor != -1
	case ir.OpCall:
		return Effects(i) == 0 && (intrinsics[i.Intrinsic()].speculatable || i.HasFnAttr("speculatable")) &&
			!i.HasResultAttr("noundef") && // it would turn poison into undefined behaviour
			i.Intrinsic() != "llvm.threadlocal.address" // it differs from thread to thread
	case ir.OpFNeg, ir.OpICmp, ir.OpFCmp, ir.OpSelect, ir.OpFreeze, ir.OpGEP, ir.OpExtractElement,
		ir.OpInsertElement, ir.OpShuffleVector, ir.OpExtractValue, ir.OpInsertValue:
		return true
	}
	return i.Op.IsBinary() || i.Op.IsCast()
}
