package ir

import "iter"

// A wordTable maps the words of the language. Its hash reads only the ends of a
// word, which is quicker than a map's and good enough for a fixed set.
type wordTable[V comparable] [256][]wordEntry[V]

type wordEntry[V comparable] struct {
	word  string
	value V
}

func newWordTable[V comparable](words map[string]V) *wordTable[V] {
	var t wordTable[V]
	for word, value := range words {
		t[wordHash(word)] = append(t[wordHash(word)], wordEntry[V]{word, value})
	}
	return &t
}

func wordHash(word string) byte {
	if word == "" {
		return 0
	}
	return word[0]*37 + word[len(word)-1]*11 + byte(len(word))
}

// get returns the zero value for an unknown word.
func (t *wordTable[V]) get(word string) (value V) {
	for _, entry := range t[wordHash(word)] {
		if entry.word == word {
			return entry.value
		}
	}
	return value
}

// A numberTable maps numbers that mostly count up from 0. Its memory follows the
// number of entries, however large a number is.
type numberTable[T any] struct {
	dense  []*T
	sparse map[int]*T
	count  int
}

func (t *numberTable[T]) get(number int) *T {
	if number < len(t.dense) && t.dense[number] != nil {
		return t.dense[number]
	}
	return t.sparse[number]
}

// add enters a number that the table lacks.
func (t *numberTable[T]) add(number int, value *T) {
	const slack, spread = 1024, 16
	if t.count++; number > slack+spread*t.count {
		if t.sparse == nil {
			t.sparse = map[int]*T{}
		}
		t.sparse[number] = value
		return
	}
	for len(t.dense) <= number {
		t.dense = append(t.dense, nil)
	}
	t.dense[number] = value
}

// all visits the entries in no fixed order.
func (t *numberTable[T]) all() iter.Seq2[int, *T] {
	return func(yield func(int, *T) bool) {
		for number, value := range t.dense {
			if value != nil && !yield(number, value) {
				return
			}
		}
		for number, value := range t.sparse {
			if !yield(number, value) {
				return
			}
		}
	}
}

func (t *numberTable[T]) reset() { *t = numberTable[T]{dense: t.dense[:0]} }
