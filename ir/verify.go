package ir

import (
	"errors"
	"fmt"
	"slices"
)

// Verify checks f and the functions made from it: terminators, edges and phis,
// operand types and flags, that definitions dominate their uses, and the use
// lists. It returns the first fault.
func Verify(f *Function) error {
	for _, f := range f.withAdded() {
		v := verifier{fn: f, places: make([]int, f.numInstrIDs)}
		if err := v.run(); err != nil {
			return fmt.Errorf("invalid IR in %s: %w", f.Global.ref(), err)
		}
	}
	return nil
}

type verifier struct {
	fn     *Function
	listed map[*Block]bool
	places []int // by instruction ID: 1 + its place in its block
	dom    *dominance
}

func (v *verifier) run() error {
	f := v.fn
	if len(f.Blocks) == 0 {
		return errors.New("it has no blocks")
	}
	if len(f.Entry().preds) > 0 {
		return errors.New("the entry block has predecessors")
	}
	v.listed = make(map[*Block]bool, len(f.Blocks))
	if err := v.eachBlock(v.checkStructure); err != nil {
		return err
	}
	if err := v.checkEdges(); err != nil {
		return err
	}
	v.dom = computeDominance(f)
	if err := v.eachBlock(v.checkInstrs); err != nil {
		return err
	}
	for _, param := range f.Params {
		if err := checkUseList(param); err != nil {
			return err
		}
	}
	return nil
}

func (v *verifier) eachBlock(check func(*Block) error) error {
	for _, b := range v.fn.Blocks {
		if err := check(b); err != nil {
			return fmt.Errorf("block %s: %w", b.Label(), err)
		}
	}
	return nil
}

func (v *verifier) checkStructure(b *Block) error {
	if b.Func != v.fn || v.listed[b] {
		return errors.New("it is listed twice, or belongs to another function")
	}
	v.listed[b] = true
	if b.Terminator() == nil {
		return errors.New("it does not end in a terminator")
	}
	phis := b.countLeading(OpPhi)
	for n, i := range b.Instrs {
		switch {
		case i.Block != b || i.fn != v.fn || v.places[i.ID] != 0:
			return fmt.Errorf("%s is listed twice, or belongs to another block", describe(i))
		case i.Op.IsTerminator() && n != len(b.Instrs)-1:
			return fmt.Errorf("the terminator %s is not last", i.Op)
		case i.Op == OpPhi && n >= phis, i.Op.isPad() && n != phis:
			return fmt.Errorf("%s is not at the start of the block", describe(i))
		}
		v.places[i.ID] = n + 1
	}
	return nil
}

func describe(i *Instr) string {
	if i.typ == Void {
		return i.Op.String()
	}
	return Ref(i) + " = " + i.Op.String()
}

// checkEdges compares the predecessor lists with the terminators.
func (v *verifier) checkEdges() error {
	preds := make(map[*Block][]*Block, len(v.fn.Blocks))
	for _, b := range v.fn.Blocks {
		for _, succ := range b.Succs() {
			if !v.listed[succ] {
				return fmt.Errorf("block %s branches out of the function", b.Label())
			}
			preds[succ] = append(preds[succ], b)
		}
	}
	return v.eachBlock(func(b *Block) error {
		if !sameBlocks(b.preds, preds[b]) {
			return errors.New("its predecessors are not the blocks of this function that branch to it")
		}
		return nil
	})
}

// sameBlocks compares lists as multisets.
func sameBlocks(a, b []*Block) bool {
	if slices.Equal(a, b) {
		return true
	}
	counts := map[*Block]int{}
	for _, block := range a {
		counts[block]++
	}
	for _, block := range b {
		if counts[block]--; counts[block] < 0 {
			return false
		}
	}
	return len(a) == len(b)
}

func (v *verifier) checkInstrs(b *Block) error {
	for _, i := range b.Instrs {
		if err := v.checkInstr(i); err != nil {
			return fmt.Errorf("%s: %w", describe(i), err)
		}
	}
	return nil
}

func (v *verifier) checkInstr(i *Instr) error {
	for n, arg := range i.Args {
		if !v.fn.canUse(arg) {
			return fmt.Errorf("operand %d, %s, is erased or belongs to another function", n, Ref(arg))
		}
	}
	if !v.fn.wellTyped(i) || !pointeeFits(i) {
		return errors.New("the types do not fit: " + i.signature())
	}
	if !flagsFit(i) {
		return errors.New("it has a flag or an alignment that it cannot take")
	}
	if i.Op == OpPhi {
		if err := checkPhi(i); err != nil {
			return err
		}
	}
	for n := range i.Args {
		if err := v.checkOperand(i, n); err != nil {
			return err
		}
	}
	return checkUseList(i)
}

func flagsFit(i *Instr) bool {
	if i.Flags&FastMathFlags != 0 && i.Op != OpFCmp && !holdsFloats(i.typ) {
		return false
	}
	takesAlign := i.Op == OpAlloca || i.Op.allowedFlags()&Atomic != 0
	return i.Flags&^i.Op.allowedFlags() == 0 && (i.Align == 0 || takesAlign && i.Align&(i.Align-1) == 0)
}

func holdsFloats(t *Type) bool {
	for t.Kind == ArrayKind {
		t = t.Elem
	}
	if t.Kind == StructKind && len(t.Fields) > 0 {
		t = t.Fields[0]
	}
	return t.Scalar().IsFloat()
}

func checkPhi(phi *Instr) error {
	if !sameBlocks(phi.Blocks, phi.Block.preds) {
		return fmt.Errorf("it has entries for %s, but the predecessors are %s", labelsOf(phi.Blocks), labelsOf(phi.Block.preds))
	}
	values := map[*Block]Value{}
	for n, from := range phi.Blocks {
		if other := values[from]; other != nil && !Same(other, phi.Args[n]) {
			return fmt.Errorf("it has different values for block %s", from.Label())
		}
		values[from] = phi.Args[n]
	}
	return nil
}

func labelsOf(blocks []*Block) []string {
	labels := make([]string, len(blocks))
	for n, b := range blocks {
		labels[n] = b.Label()
	}
	return labels
}

func (v *verifier) checkOperand(user *Instr, n int) error {
	arg := user.Args[n]
	list := usesOf(arg)
	if list == nil {
		return nil
	}
	if n >= len(user.usePlaces) || int(user.usePlaces[n]) >= len(list.uses) || list.uses[user.usePlaces[n]] != (use{user, n}) {
		return fmt.Errorf("it is missing from the use list of %s", Ref(arg))
	}
	if def, isInstr := arg.(*Instr); isInstr && !v.available(def, user, n) {
		return fmt.Errorf("%s, from block %s, does not dominate this use", Ref(def), def.Block.Label())
	}
	return nil
}

// available reports whether def is computed on every path to operand n of user.
func (v *verifier) available(def, user *Instr, n int) bool {
	at, isPhi := user.Block, user.Op == OpPhi
	if isPhi {
		at = user.Blocks[n]
	}
	switch {
	case !v.listed[def.Block]:
		return false
	case def.Op == OpInvoke: // its result exists only on the normal edge
		normal := def.Blocks[0]
		return isPhi && at == def.Block && user.Block == normal || v.dom.dominatesByEdge(def.Block, normal, at)
	case def.Block == at && !isPhi:
		return v.places[def.ID] < v.places[user.ID] || !v.dom.reachable(at)
	}
	return v.dom.dominates(def.Block, at)
}

// checkUseList tolerates users in other functions, whose own check reports
// them if those functions are kept.
func checkUseList(value Value) error {
	for _, u := range usesOf(value).uses {
		if u.user.Block == nil || u.arg >= len(u.user.Args) || u.user.Args[u.arg] != value {
			return fmt.Errorf("the use list of %s has %s, which does not use it", Ref(value), describe(u.user))
		}
	}
	return nil
}
