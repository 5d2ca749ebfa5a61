package ir

import "sync"

// A slab hands out zeroed elements from larger allocations.
type slab[T any] struct {
	chunk []T
	used  int
}

func (s *slab[T]) take(n int) []T {
	const smallest, largest = 32, 8192
	if s.used+n > len(s.chunk) {
		s.chunk, s.used = make([]T, max(n, min(2*len(s.chunk), largest), smallest)), 0
	}
	s.used += n
	return s.chunk[s.used-n : s.used : s.used]
}

func (s *slab[T]) one() *T { return &s.take(1)[0] }

// reset lets the slab hand out its latest elements again.
func (s *slab[T]) reset() {
	clear(s.chunk[:s.used])
	s.used = 0
}

// storage holds the small parts of one function. Most functions are read and
// dropped, and allocating would be half of the time that this takes.
type storage struct {
	instrs slab[Instr]
	lists  slab[*Instr]
	values slab[Value]
	places slab[int32]
	uses   slab[use]
	fields slab[MDField]
	blocks slab[Block]
	edges  slab[*Block]
	params slab[Param]
	syntax slab[syntax]
	attrs  slab[attr]
	texts  slab[string]
}

var spareStorage = sync.Pool{New: func() any { return new(storage) }}

// Release lets [Module.Body] reuse the memory of f. It is optional. Afterwards
// neither f nor any of its blocks and instructions may be used.
func (f *Function) Release() {
	s := f.storage
	*f = Function{}
	s.instrs.reset()
	s.lists.reset()
	s.values.reset()
	s.places.reset()
	s.uses.reset()
	s.fields.reset()
	s.blocks.reset()
	s.edges.reset()
	s.params.reset()
	s.syntax.reset()
	s.texts.reset()
	s.attrs.reset()
	spareStorage.Put(s)
}

// localTable holds the names of the function that is being read.
type localTable struct {
	named    map[string]*local
	numbered numberTable[local]
	locals   slab[local]
	params   [8]headerParam
}

var spareTables = sync.Pool{New: func() any {
	return &localTable{named: map[string]*local{}}
}}

func (t *localTable) release() {
	const largest = 1000 // clearing a map takes as long as its greatest size
	if len(t.named) <= largest {
		clear(t.named)
		t.numbered.reset()
		t.locals.reset()
		spareTables.Put(t)
	}
}
