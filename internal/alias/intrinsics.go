package alias

import (
	"strings"

	"polgo/ir"
)

// An intrinsic is what is known of one whatever its declaration says: LLVM
// ignores the attributes written there, and new declarations have none.
type intrinsic struct {
	effect       Effect
	speculatable bool
}

var intrinsics = func() map[string]intrinsic {
	table := map[string]intrinsic{}
	add := func(known intrinsic, names string) {
		for name := range strings.FieldsSeq(names) {
			table["llvm."+name] = known
		}
	}
	add(intrinsic{speculatable: true}, `abs smin smax umin umax ctpop ctlz cttz bswap bitreverse fshl fshr
		sadd.sat uadd.sat ssub.sat usub.sat sadd.with.overflow uadd.with.overflow ssub.with.overflow
		usub.with.overflow smul.with.overflow umul.with.overflow fabs copysign fma fmuladd sqrt floor ceil trunc
		rint nearbyint round roundeven minnum maxnum minimum maximum sin cos exp exp2 log log2 log10 pow powi`)
	add(intrinsic{}, `assume experimental.noalias.scope.decl donothing expect expect.with.probability`)
	add(intrinsic{effect: Reads}, `masked.load`)
	add(intrinsic{effect: Writes}, `memset memset.inline masked.store lifetime.start lifetime.end`)
	add(intrinsic{effect: Reads | Writes}, `memcpy memcpy.inline memmove`)
	return table
}()

// IsMemoryTransfer reports whether i calls the intrinsic memcpy, memmove or memset.
func IsMemoryTransfer(i *ir.Instr) bool {
	switch strings.TrimSuffix(i.Intrinsic(), ".inline") {
	case "llvm.memcpy", "llvm.memmove", "llvm.memset":
		return true
	}
	return false
}

// IsLifetimeMarker reports whether i starts or ends the life of a stack slot.
func IsLifetimeMarker(i *ir.Instr) bool {
	name := i.Intrinsic()
	return name == "llvm.lifetime.start" || name == "llvm.lifetime.end"
}
