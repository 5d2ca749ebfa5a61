package ir

// Op is the opcode of an instruction.
type Op uint8

// The opcodes.
const (
	OpAdd Op = iota + 1
	OpSub
	OpMul
	OpUDiv
	OpSDiv
	OpURem
	OpSRem
	OpShl
	OpLShr
	OpAShr
	OpAnd
	OpOr
	OpXor
	OpFAdd
	OpFSub
	OpFMul
	OpFDiv
	OpFRem

	OpTrunc
	OpZExt
	OpSExt
	OpFPTrunc
	OpFPExt
	OpFPToUI
	OpFPToSI
	OpUIToFP
	OpSIToFP
	OpPtrToInt
	OpPtrToAddr
	OpIntToPtr
	OpBitCast
	OpAddrSpaceCast

	OpFNeg
	OpICmp
	OpFCmp
	OpSelect
	OpFreeze
	OpPhi
	OpCall
	OpAlloca
	OpLoad
	OpStore
	OpGEP
	OpExtractElement
	OpInsertElement
	OpShuffleVector
	OpExtractValue
	OpInsertValue
	OpAtomicRMW
	OpCmpXchg
	OpFence
	OpVAArg
	OpLandingPad
	OpCatchPad
	OpCleanupPad

	OpBr
	OpSwitch
	OpRet
	OpUnreachable
	OpInvoke
	OpCallBr
	OpIndirectBr
	OpResume
	OpCatchSwitch
	OpCatchRet
	OpCleanupRet
)

var opNames = [...]string{
	OpAdd: "add", OpSub: "sub", OpMul: "mul", OpUDiv: "udiv", OpSDiv: "sdiv", OpURem: "urem", OpSRem: "srem",
	OpShl: "shl", OpLShr: "lshr", OpAShr: "ashr", OpAnd: "and", OpOr: "or", OpXor: "xor",
	OpFAdd: "fadd", OpFSub: "fsub", OpFMul: "fmul", OpFDiv: "fdiv", OpFRem: "frem",
	OpTrunc: "trunc", OpZExt: "zext", OpSExt: "sext", OpFPTrunc: "fptrunc", OpFPExt: "fpext",
	OpFPToUI: "fptoui", OpFPToSI: "fptosi", OpUIToFP: "uitofp", OpSIToFP: "sitofp",
	OpPtrToInt: "ptrtoint", OpPtrToAddr: "ptrtoaddr", OpIntToPtr: "inttoptr",
	OpBitCast: "bitcast", OpAddrSpaceCast: "addrspacecast",
	OpFNeg: "fneg", OpICmp: "icmp", OpFCmp: "fcmp", OpSelect: "select", OpFreeze: "freeze", OpPhi: "phi",
	OpCall: "call", OpAlloca: "alloca", OpLoad: "load", OpStore: "store", OpGEP: "getelementptr",
	OpExtractElement: "extractelement", OpInsertElement: "insertelement", OpShuffleVector: "shufflevector",
	OpExtractValue: "extractvalue", OpInsertValue: "insertvalue",
	OpAtomicRMW: "atomicrmw", OpCmpXchg: "cmpxchg", OpFence: "fence", OpVAArg: "va_arg",
	OpLandingPad: "landingpad", OpCatchPad: "catchpad", OpCleanupPad: "cleanuppad",
	OpBr: "br", OpSwitch: "switch", OpRet: "ret", OpUnreachable: "unreachable", OpInvoke: "invoke",
	OpCallBr: "callbr", OpIndirectBr: "indirectbr", OpResume: "resume",
	OpCatchSwitch: "catchswitch", OpCatchRet: "catchret", OpCleanupRet: "cleanupret",
}

// String returns the keyword of the opcode.
func (op Op) String() string { return opNames[op] }

// IsBinary reports whether op is arithmetic or logic on two operands.
func (op Op) IsBinary() bool { return op >= OpAdd && op <= OpFRem }

// IsCast reports whether op converts one operand to another type.
func (op Op) IsCast() bool { return op >= OpTrunc && op <= OpAddrSpaceCast }

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return op >= OpBr }

// isPad reports whether op must directly follow the phis of its block.
func (op Op) isPad() bool { return op >= OpLandingPad && op <= OpCleanupPad || op == OpCatchSwitch }

// Flags is a set of instruction flags.
type Flags uint32

// The flags, in the order in which they are printed.
const (
	InBounds Flags = 1 << iota
	NUSW
	NUW
	NSW
	Exact
	Disjoint
	NonNeg
	SameSign
	Atomic
	Volatile
	Reassoc
	NoNaNs
	NoInfs
	NoSignedZeros
	AllowRecip
	Contract
	ApproxFunc

	// PoisonFlags are those that make the result poison if their promise is broken.
	PoisonFlags = InBounds | NUSW | NUW | NSW | Exact | Disjoint | NonNeg | SameSign | NoNaNs | NoInfs
	// FastMathFlags are those that the keyword fast stands for.
	FastMathFlags = Reassoc | NoNaNs | NoInfs | NoSignedZeros | AllowRecip | Contract | ApproxFunc
)

var flagNames = [...]string{
	"inbounds", "nusw", "nuw", "nsw", "exact", "disjoint", "nneg", "samesign", "atomic", "volatile",
	"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn",
}

// allowedFlags returns the flags that instructions with this opcode may carry.
func (op Op) allowedFlags() Flags {
	switch op {
	case OpAdd, OpSub, OpMul, OpShl, OpTrunc:
		return NUW | NSW
	case OpUDiv, OpSDiv, OpLShr, OpAShr:
		return Exact
	case OpOr:
		return Disjoint
	case OpZExt:
		return NonNeg
	case OpUIToFP:
		return NonNeg | FastMathFlags
	case OpICmp:
		return SameSign
	case OpGEP:
		return InBounds | NUSW | NUW
	case OpLoad, OpStore, OpAtomicRMW, OpCmpXchg, OpFence:
		return Atomic | Volatile
	case OpFAdd, OpFSub, OpFMul, OpFDiv, OpFRem, OpFNeg, OpFCmp, OpFPTrunc, OpFPExt, OpSIToFP, OpSelect, OpPhi, OpCall:
		return FastMathFlags
	}
	return 0
}

// Pred is the predicate of a comparison.
type Pred uint8

// The predicates of icmp, then those of fcmp.
const (
	EQ Pred = iota + 1
	NE
	SLT
	SLE
	SGT
	SGE
	ULT
	ULE
	UGT
	UGE

	FFalse
	FOEQ
	FONE
	FOLT
	FOLE
	FOGT
	FOGE
	FORD
	FUEQ
	FUNE
	FULT
	FULE
	FUGT
	FUGE
	FUNO
	FTrue
)

var predicates = [...]struct {
	name             string
	inverse, swapped Pred
}{
	EQ: {"eq", NE, EQ}, NE: {"ne", EQ, NE},
	SLT: {"slt", SGE, SGT}, SLE: {"sle", SGT, SGE}, SGT: {"sgt", SLE, SLT}, SGE: {"sge", SLT, SLE},
	ULT: {"ult", UGE, UGT}, ULE: {"ule", UGT, UGE}, UGT: {"ugt", ULE, ULT}, UGE: {"uge", ULT, ULE},
	FFalse: {"false", FTrue, FFalse}, FTrue: {"true", FFalse, FTrue},
	FOEQ: {"oeq", FUNE, FOEQ}, FONE: {"one", FUEQ, FONE}, FORD: {"ord", FUNO, FORD},
	FOLT: {"olt", FUGE, FOGT}, FOLE: {"ole", FUGT, FOGE}, FOGT: {"ogt", FULE, FOLT}, FOGE: {"oge", FULT, FOLE},
	FUEQ: {"ueq", FONE, FUEQ}, FUNE: {"une", FOEQ, FUNE}, FUNO: {"uno", FORD, FUNO},
	FULT: {"ult", FOGE, FUGT}, FULE: {"ule", FOGT, FUGE}, FUGT: {"ugt", FOLE, FULT}, FUGE: {"uge", FOLT, FULE},
}

// String returns the keyword of the predicate.
func (p Pred) String() string { return predicates[p].name }

// Inverse returns the predicate that holds exactly when p does not.
func (p Pred) Inverse() Pred { return predicates[p].inverse }

// Swapped returns the predicate that means p with the operands exchanged.
func (p Pred) Swapped() Pred { return predicates[p].swapped }
