package ir

// useList records where a local value is used. Only instructions that are in
// a block count. Each use knows its place in the list, so removal takes
// constant time.
type useList struct {
	uses      []use
	debugUses []*debugOperand
}

type use struct {
	user *Instr
	arg  int
}

// Users returns a new slice of the instructions that use the value, with one
// entry per use. Debug records and instructions in no block do not count.
func (l *useList) Users() []*Instr {
	users := make([]*Instr, len(l.uses))
	for n, u := range l.uses {
		users[n] = u.user
	}
	return users
}

// NumUses returns len(Users()) in constant time.
func (l *useList) NumUses() int { return len(l.uses) }

// usesOf returns nil for constants and globals, which functions share.
func usesOf(v Value) *useList {
	switch v := v.(type) {
	case *Instr:
		return &v.useList
	case *Param:
		return &v.useList
	}
	return nil
}

func (i *Instr) addUse(arg int) {
	if list := usesOf(i.Args[arg]); list != nil {
		if list.uses == nil {
			list.uses = i.fn.storage.uses.take(2)[:0]
		}
		i.usePlaces[arg] = int32(len(list.uses))
		list.uses = append(list.uses, use{i, arg})
	}
}

func (i *Instr) removeUse(arg int) {
	if list := usesOf(i.Args[arg]); list != nil {
		place, last := i.usePlaces[arg], list.uses[len(list.uses)-1]
		list.uses[place] = last
		last.user.usePlaces[last.arg] = place
		list.uses = list.uses[:len(list.uses)-1]
	}
}

func (i *Instr) addUses() {
	i.usePlaces = i.fn.storage.places.take(len(i.Args))
	for arg := range i.Args {
		i.addUse(arg)
	}
}

func (i *Instr) removeUses() {
	for arg := range i.Args {
		i.removeUse(arg)
	}
}

// ReplaceAllUses makes every user of old, an *Instr or a *Param, use
// replacement instead. Debug records follow.
func ReplaceAllUses(old, replacement Value) {
	list := usesOf(old)
	if list == nil || old == replacement {
		return
	}
	uses, debugUses := list.uses, list.debugUses
	*list = useList{}
	for _, u := range uses {
		u.user.Args[u.arg] = replacement
		u.user.addUse(u.arg)
	}
	for _, operand := range debugUses {
		operand.set(replacement)
	}
}
