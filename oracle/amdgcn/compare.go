package amdgcn

import "math/bits"

// relation is a set of the ways in which two numbers can stand to each other.
type relation uint8

const (
	less relation = 1 << iota
	equal
	greater
	unordered
)

type predicate struct {
	names string
	holds relation
}

var integerPredicates = []predicate{
	{"lt", less}, {"eq", equal}, {"le", less | equal}, {"gt", greater}, {"ne lg", less | greater}, {"ge", greater | equal},
}

var floatPredicates = []predicate{
	{"lt", less}, {"eq", equal}, {"le", less | equal}, {"gt", greater}, {"lg", less | greater}, {"ge", greater | equal},
	{"nge", unordered | less}, {"nlg", unordered | equal}, {"ngt", unordered | less | equal},
	{"nle", unordered | greater}, {"neq", unordered | less | greater}, {"nlt", unordered | greater | equal},
	{"o", less | equal | greater}, {"u", unordered},
}

func relate[T int64 | uint64 | float32 | float64](a, b T) relation {
	switch {
	case a < b:
		return less
	case a == b:
		return equal
	case a > b:
		return greater
	}
	return unordered
}

// integerType is an operand type of the vector compares. Flipping the sign bit of two signed
// numbers lets them be compared as unsigned.
type integerType struct {
	name, shape string
	mask, sign  u32 // of the top dword
	wide        bool
}

func (t *integerType) lessLanes(x *alu) (lanes uint64) {
	a, b, mask, sign := x.src[0][:x.n], x.src[1][:], t.mask, t.sign
	if t.wide {
		aHi, bHi := x.hi[0][:], x.hi[1][:]
		for i := len(a) - 1; i >= 0; i-- {
			_, borrow := bits.Sub64(join(a[i], aHi[i]^sign), join(b[i], bHi[i]^sign), 0)
			lanes = 2*lanes + borrow
		}
		return lanes
	}
	for i := len(a) - 1; i >= 0; i-- {
		lanes = 2*lanes + (uint64(a[i]&mask^sign)-uint64(b[i]&mask^sign))>>63
	}
	return lanes
}

func equalLanes(a []u32, b *vec, mask u32) (lanes uint64) {
	for i := len(a) - 1; i >= 0; i-- {
		lanes = 2*lanes + (uint64((a[i]^b[i&63])&mask)-1)>>63
	}
	return lanes
}

// compare makes a vector compare out of one test, for less, equal or greater, or its opposite.
func (t *integerType) compare(holds relation) func(*alu) {
	var opposite uint64
	if bits.OnesCount8(uint8(holds)) == 2 {
		holds, opposite = holds^(less|equal|greater), ^uint64(0)
	}
	switch holds {
	case less:
		return func(x *alu) { x.maskOut = t.lessLanes(x) ^ opposite }
	case greater:
		return func(x *alu) { x.maskOut = t.lessLanes(x.reversed()) ^ opposite }
	}
	return func(x *alu) {
		lanes := equalLanes(x.src[0][:x.n], x.src[1], t.mask)
		if t.wide {
			lanes &= equalLanes(x.hi[0][:x.n], x.hi[1], t.mask)
		}
		x.maskOut = lanes ^ opposite
	}
}

func compareOps() (rows []opcode) {
	addRows := func(p predicate, typeName, shape string, lanes func(*alu)) {
		rows = append(rows,
			opcode{names: spell("v_cmp_", p.names, "_"+typeName), shape: shape, lanes: lanes},
			opcode{names: spell("v_cmpx_", p.names, "_"+typeName), shape: shape, lanes: lanes, traits: writesExec})
	}
	for _, t := range []*integerType{
		{name: "u16", shape: "Mhh", mask: 0xffff},
		{name: "i16", shape: "Mhh", mask: 0xffff, sign: 1 << 15},
		{name: "u32", shape: "Mii", mask: 1<<32 - 1},
		{name: "i32", shape: "Mii", mask: 1<<32 - 1, sign: 1 << 31},
		{name: "u64", shape: "Mqq", mask: 1<<32 - 1, wide: true},
		{name: "i64", shape: "Mll", mask: 1<<32 - 1, sign: 1 << 31, wide: true},
	} {
		for _, p := range integerPredicates {
			addRows(p, t.name, t.shape, t.compare(p.holds))
		}
	}
	return rows
}

func scalarCompareOps() (rows []opcode) {
	for _, p := range integerPredicates {
		unsigned := func(a, b, _ uint64) (uint64, bool) { return 0, relate(a, b)&p.holds != 0 }
		signed := func(a, b, _ uint64) (uint64, bool) { return 0, relate(signed32(a), signed32(b))&p.holds != 0 }
		rows = append(rows,
			opcode{names: spell("s_cmp_", p.names, "_u32"), shape: "ii?", scalar: unsigned},
			opcode{names: spell("s_cmp_", p.names, "_i32"), shape: "ii?", scalar: signed},
			opcode{names: spell("s_cmpk_", p.names, "_u32"), shape: "iu?", scalar: unsigned},
			opcode{names: spell("s_cmpk_", p.names, "_i32"), shape: "ik?", scalar: signed})
		if p.holds == equal || p.holds == less|greater {
			rows = append(rows, opcode{names: spell("s_cmp_", p.names, "_u64"), shape: "qq?", scalar: unsigned})
		}
	}
	return rows
}
