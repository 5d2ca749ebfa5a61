package pipeline

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"polgo/internal/cfg"
	"polgo/internal/isl"
	"polgo/ir"
	"polgo/scop"
)

// A NestKey names a nest in a way that survives edits elsewhere in its file.
type NestKey struct {
	Function    string `json:"function"`
	Fingerprint string `json:"fingerprint"`
}

// An Identity holds the keys under which a tuning file may know a nest.
type Identity struct {
	// Key digests the input, so no release of polgo or isl changes it.
	Key NestKey
	// ModelKey is what the first tuning files have. It lasts only as long as the model.
	ModelKey NestKey
}

// identify names a nest that has its model. One without a place in the input, which can
// be shown but not rewritten, has only the model to go by.
func identify(nest *Nest) Identity {
	function := nest.Scop.Func.Global.Name
	byModel := NestKey{function, digest(spellModel(nest.Scop))}
	if nest.site == nil {
		return Identity{byModel, byModel}
	}
	return Identity{NestKey{function, digest(spellLoop(nest.site.LargestLoop()))}, byModel}
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:8])
}

// spellLoop gives a line for each instruction of a loop of the input, as in
//
//	add i64 #3 #0 1
//
// Values and blocks are numbered as they are first mentioned, so names, debug information
// and the code around the loop do not count. Users' files depend on this text: it must not change.
func spellLoop(loop *cfg.Loop) string {
	var text strings.Builder
	values, blocks := map[ir.Value]int{}, map[*ir.Block]int{}
	for _, block := range loop.Header.Func.Blocks {
		if !loop.Contains(block) {
			continue
		}
		for _, instr := range block.Instrs {
			fmt.Fprint(&text, instr.Op, " ", spellType(instr.Type()), " #", numberIn(values, ir.Value(instr)))
			if instr.Op == ir.OpICmp || instr.Op == ir.OpFCmp {
				fmt.Fprint(&text, " ", instr.Pred)
			}
			for _, arg := range instr.Args {
				if n, isInt := ir.IntValue(arg); isInt {
					fmt.Fprint(&text, " ", n)
				} else if _, isConst := arg.(*ir.Const); !isConst {
					fmt.Fprint(&text, " #", numberIn(values, arg))
				}
			}
			for _, other := range instr.Blocks {
				fmt.Fprint(&text, " %", numberIn(blocks, other))
			}
			text.WriteByte('\n')
		}
	}
	return text.String()
}

func numberIn[T comparable](numbers map[T]int, item T) int {
	if _, known := numbers[item]; !known {
		numbers[item] = len(numbers)
	}
	return numbers[item]
}

// spellType leaves out all but numbers, since the names of structs shift with other code.
func spellType(t *ir.Type) string {
	if t.IsInt() || t.IsFloat() {
		return t.String()
	}
	return "-"
}

// spellModel gives the shape of a model, without names. Users' files depend on this text too.
func spellModel(s *scop.Scop) string {
	var text strings.Builder
	spelled := map[isl.Map]string{}
	for i, stmt := range s.Stmts {
		fmt.Fprintln(&text, stmt.Depth(), stmt.SharedDepth(s.Stmts[max(i-1, 0)]), anonymous(stmt.Domain.MapFromDomain()))
		for _, access := range stmt.Accesses {
			relation := access.Original.Relation
			if spelled[relation] == "" {
				spelled[relation] = anonymous(relation)
			}
			fmt.Fprintln(&text, access.Type, slices.Index(s.Arrays, access.Original.Array), access.Size, spelled[relation])
		}
		for _, instr := range stmt.Instrs {
			fmt.Fprintln(&text, instr.Op, instr.Type().Bits)
		}
	}
	return text.String()
}

// anonymous spells m with numbered parameters, and without the names of tuples.
func anonymous(m isl.Map) string {
	for d := range m.Dim(isl.DimParam) {
		m = m.SetDimName(isl.DimParam, d, fmt.Sprint("param", d))
	}
	return m.ResetTupleId(isl.DimIn).ResetTupleId(isl.DimOut).String()
}
