package ir

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// layout is any LLVM type, as far as address arithmetic needs it.
type layout struct {
	typ         Type
	beyond      string // what it is, if Type cannot hold it
	size, align int
	elem        *layout // of an array or vector
	fields      []*layout
	offsets     []int
}

const maxLayoutBytes = 1 << 31

var floatBytes = map[string]int{"half": 2, "bfloat": 2, "float": 4, "double": 8}

func layoutOf(t Type) *layout {
	l := &layout{typ: t, size: t.AllocSize(), align: t.Align()}
	if t.IsPtr() && !slices.Contains([]int{Flat, Global, Constant}, t.Space) {
		l.size, l.align = 4, 4
	}
	if t.Bits > MaxBits || t.Len > MaxLen {
		l.beyond = "type " + t.String()
	}
	return l
}

// typ reads the type of a value.
func (p *parser) typ() Type {
	l := p.layout()
	if l.beyond != "" {
		p.lacks(l.beyond)
	}
	return l.typ
}

func (p *parser) layout() *layout {
	if p.depth++; p.depth > MaxNesting {
		p.def.OverLimit = true
		p.lacks("a type nested over " + strconv.Itoa(MaxNesting) + " deep")
	}
	l := p.baseLayout()
	p.depth--
	if l.size > maxLayoutBytes {
		p.lacks("a type of over 2 GiB")
	}
	// Pointers as LLVM 16 and earlier could spell them.
	for p.peek() == "*" || p.peek() == "addrspace" && p.token(4).text == "*" {
		l = layoutOf(Ptr(p.addressSpace()))
		p.next()
	}
	return l
}

func (p *parser) addressSpace() int {
	if !p.accept("addrspace", "(") {
		return Flat
	}
	space := p.number()
	p.expect(")")
	const spirConstant = 2
	if p.spir && space == spirConstant {
		return Global // as far as a launch can tell
	}
	return space
}

func (p *parser) baseLayout() *layout {
	word := p.next()
	bits, err := strconv.ParseUint(word[1:], 10, 23)
	switch {
	case word[0] == 'i' && err == nil && bits > 0:
		return layoutOf(Int(int(bits)))
	case word == "void":
		return &layout{align: 1}
	case word == "ptr":
		return layoutOf(Ptr(p.addressSpace()))
	case floatBytes[word] > 0:
		return &layout{beyond: "floating point", size: floatBytes[word], align: floatBytes[word]}
	case word == "{":
		return p.structLayout(false)
	case word == "<" && p.accept("{"):
		defer p.expect(">")
		return p.structLayout(true)
	case word == "<", word == "[":
		return p.sequenceLayout(word == "<")
	case word[0] == '%' && len(p.named[word]) > 0:
		if p.layouts[word] == nil {
			inner := p.parser(p.named[word])
			inner.depth = p.depth
			p.layouts[word] = inner.layout()
		}
		return p.layouts[word]
	}
	p.lacks("type " + word)
	return nil
}

func (p *parser) sequenceLayout(vector bool) *layout {
	n := p.number()
	p.expect("x")
	elem := p.layout()
	p.next()
	l := &layout{beyond: "an array value", size: n * elem.size, align: elem.align}
	switch {
	case vector && elem.typ.IsScalar() && n > 0:
		l = layoutOf(Vec(n, elem.typ.Bits))
	case vector:
		l = layoutOf(Vec(n, 8*max(1, elem.size)))
		if l.beyond = elem.beyond; l.beyond == "" {
			l.beyond = "a vector of pointers"
		}
	}
	l.elem = elem
	return l
}

func (p *parser) structLayout(packed bool) *layout {
	l := &layout{beyond: "a struct value", align: 1}
	pad := func(align int) { l.size = (l.size + align - 1) / align * align }
	for !p.accept("}") {
		field := p.layout()
		if !packed {
			pad(field.align)
			l.align = max(l.align, field.align)
		}
		l.fields, l.offsets = append(l.fields, field), append(l.offsets, l.size)
		l.size += field.size
		p.accept(",")
	}
	pad(l.align)
	if f := l.fields; len(f) == 2 && f[0].beyond+f[1].beyond == "" && f[0].typ.IsInt() && f[1].typ == f[0].typ.WithBits(1) {
		l.typ, l.beyond = f[0].typ.Pair(), ""
	}
	return l
}

// typed reads a type and a value of it.
func (p *parser) typed() *Value { return p.value(p.typ()) }

func (p *parser) value(t Type) *Value {
	word := p.next()
	switch {
	case word[0] == '%':
		if v := p.values[word]; v != nil {
			return v
		}
		v := PoisonOf(t)
		p.forward[v] = reference{p.values, word}
		return v
	case word == "poison", word == "undef":
		return PoisonOf(t)
	case word[0] == '@':
		return p.table(word)
	case word == "getelementptr", word == "addrspacecast", word == "inttoptr":
		p.lacks("a constant " + word)
	case !t.IsInt():
		p.lacks("a constant of type " + t.String())
	case word == "zeroinitializer", word == "false":
		return ConstOf(t, 0)
	case word == "true":
		return ConstOf(t, 1)
	case word == "splat" && t.IsVec():
		p.expect("(")
		defer p.expect(")")
		return p.vector(t, slices.Repeat([]*Value{p.element(t)}, t.Len))
	case word == "<" && t.IsVec():
		return p.vector(t, p.elements(t))
	}
	digits, base := word, 10
	if hex, ok := strings.CutPrefix(word, "u0x"); ok {
		digits, base = hex, 16
	}
	const longest = 64 // more digits than any i128 has; big.Int is slow on thousands
	n, ok := new(big.Int).SetString(digits[:min(len(digits), longest)], base)
	if !ok || len(digits) > longest || t.IsVec() {
		p.lacks("constant " + word[:min(len(word), longest)])
	}
	low := new(big.Int).SetUint64(^uint64(0))
	return ConstWords(t, Word{new(big.Int).And(n, low).Uint64(), low.And(low, n.Rsh(n, 64)).Uint64()})
}

func (p *parser) element(vector Type) *Value {
	p.expect(vector.Elem().String())
	if strings.HasPrefix(p.peek(), "%") {
		p.lacks("a constant that is not constant")
	}
	return p.value(vector.Elem())
}

// elements reads a vector constant after its "<".
func (p *parser) elements(t Type) []*Value {
	elems := make([]*Value, t.Len)
	for i := range elems {
		elems[i] = p.element(t)
		p.accept(",")
	}
	p.expect(">")
	return elems
}

// vector makes a constant. Poison elements come from a shuffle at the function's start.
func (p *parser) vector(t Type, elems []*Value) *Value {
	words, mask := make([]Word, t.Len), make([]int, t.Len)
	for i, e := range elems {
		if mask[i] = -1; e.Op == Const {
			words[i], mask[i] = e.Words[0], i
		}
	}
	c := ConstWords(t, words...)
	if slices.Min(mask) >= 0 {
		return c
	}
	return p.atStart().Shuffle(c, PoisonOf(t), mask)
}
