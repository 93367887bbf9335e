package ir

import (
	"encoding/binary"
	"iter"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// members describes a struct or an array. Equal types share one, so that == compares them.
type members struct {
	id      uint64
	fields  []Type // an array has one
	offsets []int  // of a struct's fields
	count   int
	packed  bool

	size, align, elems int
	nodes              int // the types in its spelling
}

var (
	aggregates     sync.Map // of *members, by their key
	aggregateCount atomic.Uint64
)

// Struct is the type { fields }.
func Struct(fields ...Type) Type { return aggregate(KindStruct, false, len(fields), fields) }

// PackedStruct is the type <{ fields }>, which has no padding.
func PackedStruct(fields ...Type) Type { return aggregate(KindStruct, true, len(fields), fields) }

// Array is the type [n x elem].
func Array(n int, elem Type) Type { return aggregate(KindArray, false, n, []Type{elem}) }

func aggregate(kind Kind, packed bool, count int, fields []Type) Type {
	key := binary.AppendUvarint([]byte{byte(kind), 0}, uint64(count))
	if packed {
		key[1] = 1
	}
	for _, f := range fields {
		for _, n := range [...]int{int(f.Kind), f.Bits, f.Len, int(f.Space)} {
			key = binary.AppendUvarint(key, uint64(n))
		}
		if f.IsAggregate() {
			key = binary.AppendUvarint(key, f.members.id)
		}
	}
	m, known := aggregates.Load(string(key))
	if !known {
		m, _ = aggregates.LoadOrStore(string(key), layOut(kind, packed, count, slices.Clone(fields)))
	}
	return Type{category: category{Kind: kind}, members: m.(*members)}
}

func layOut(kind Kind, packed bool, count int, fields []Type) *members {
	m := &members{id: aggregateCount.Add(1), fields: fields, count: count, packed: packed, align: 1, nodes: 1}
	for _, f := range fields {
		if !packed {
			m.size, m.align = alignUp(m.size, f.Align()), max(m.align, f.Align())
		}
		m.offsets = append(m.offsets, m.size)
		m.size, m.elems, m.nodes = m.size+f.AllocSize(), m.elems+f.Elems(), m.nodes+f.nodes()
	}
	if m.size = alignUp(m.size, m.align); kind == KindArray {
		m.size, m.elems = m.size*count, m.elems*count
	}
	return m
}

func (t Type) nodes() int {
	if t.IsAggregate() {
		return t.members.nodes
	}
	return 1
}

// NumFields is the number of a struct's fields or an array's items, and 0 for other types.
func (t Type) NumFields() int {
	if !t.IsAggregate() {
		return 0
	}
	return t.members.count
}

// Field is the type of a struct's field or an array's item.
func (t Type) Field(i int) Type {
	if t.Kind == KindArray {
		i = 0
	}
	return t.members.fields[i]
}

// FieldOffset is the byte at which a field starts.
func (t Type) FieldOffset(i int) int {
	if t.Kind == KindArray {
		return i * t.Field(0).AllocSize()
	}
	return t.members.offsets[i]
}

// FieldStart is the place of a field's first element among the aggregate's Elems.
func (t Type) FieldStart(i int) int {
	if t.Kind == KindArray {
		return i * t.Field(0).Elems()
	}
	start := 0
	for _, f := range t.members.fields[:i] {
		start += f.Elems()
	}
	return start
}

// Leaves yields the scalars, vectors and pointers that t is made of, each after its offset in
// bytes. A value of an aggregate is the elements of its leaves, in this order.
func (t Type) Leaves() iter.Seq2[int, Type] {
	return func(yield func(int, Type) bool) { t.walk(0, yield) }
}

func (t Type) walk(at int, yield func(int, Type) bool) bool {
	if !t.IsAggregate() {
		return yield(at, t)
	}
	for i := 0; t.Elems() > 0 && i < t.NumFields(); i++ {
		if !t.Field(i).walk(at+t.FieldOffset(i), yield) {
			return false
		}
	}
	return true
}

// Map is t with each leaf changed.
func (t Type) Map(change func(leaf Type) Type) Type {
	if !t.IsAggregate() {
		return change(t)
	}
	fields := make([]Type, len(t.members.fields))
	for i, f := range t.members.fields {
		fields[i] = f.Map(change)
	}
	return aggregate(t.Kind, t.members.packed, t.members.count, fields)
}

// enclose spells an aggregate's fields between its brackets.
func (t Type) enclose(field func(i int) string) string {
	parts := make([]string, t.NumFields())
	for i := range parts {
		parts[i] = field(i)
	}
	switch text := strings.Join(parts, ", "); {
	case t.Kind == KindArray:
		return "[" + text + "]"
	case t.members.packed:
		return "<{ " + text + " }>"
	default:
		return "{ " + text + " }"
	}
}

// ElementTypes has the type of each of a value's Elems.
func (t Type) ElementTypes() (types []Type) {
	for _, leaf := range t.Leaves() {
		types = append(types, slices.Repeat([]Type{leaf.Elem()}, leaf.Elems())...)
	}
	return types
}
