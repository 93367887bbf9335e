package ir

import "strconv"

// Limits on types in memory.
const (
	maxTypeBytes = 1 << 31
	maxTypeNodes = 100_000
)

// typ reads the type of a value.
func (p *parser) typ() Type {
	t := p.memoryType()
	if what := beyond(t); t != Void && what != "" {
		p.lacks(what)
	}
	return t
}

// descend counts one more level of a type or a constant, until the function that it returns is called.
func (p *parser) descend() func() {
	if p.depth++; p.depth > MaxNesting {
		p.def.OverLimit = true
		p.lacks("a type or constant nested over " + strconv.Itoa(MaxNesting) + " deep")
	}
	return func() { p.depth-- }
}

// memoryType reads any type that has a size.
func (p *parser) memoryType() Type {
	defer p.descend()()
	t := p.baseType()
	if t.Size() > maxTypeBytes || t.nodes() > maxTypeNodes {
		p.lacks("a type of over 2 GiB or 100,000 parts")
	}
	// Pointers as LLVM 16 and earlier could spell them.
	for p.peek() == "*" || p.peek() == "addrspace" && p.token(4).text == "*" {
		t = p.pointerType()
		p.next()
	}
	return t
}

// pointerType reads an address space, if one comes next.
func (p *parser) pointerType() Type {
	n := 0
	if p.accept("addrspace", "(") {
		n = p.number()
		p.expect(")")
	}
	return p.dialect.Ptr(p.dialect.spaceNumbered(n))
}

var simpleTypes = map[string]Type{"void": Void, "half": Half, "bfloat": BFloat, "float": Float, "double": Double}

func (p *parser) baseType() Type {
	word := p.next()
	t, simple := simpleTypes[word]
	bits, err := strconv.ParseUint(word[1:], 10, 23)
	switch {
	case simple:
	case word[0] == 'i' && err == nil && bits > 0:
		t = Int(int(bits))
	case word == "ptr":
		t = p.pointerType()
	case word == "{":
		t = Struct(p.fieldTypes()...)
	case word == "<" && p.accept("{"):
		t = PackedStruct(p.fieldTypes()...)
		p.expect(">")
	case word == "<", word == "[":
		t = p.sequenceType(word == "<")
	case word[0] == '%' && len(p.named[word]) > 0:
		if p.types[word] == Void {
			p.within(p.named[word], func() { p.types[word] = p.memoryType() })
		}
		t = p.types[word]
	default:
		p.lacks("type " + word)
	}
	return t
}

func (p *parser) sequenceType(vector bool) Type {
	n := p.number()
	p.expect("x")
	elem := p.memoryType()
	p.next()
	switch {
	case !vector && elem != Void:
		return Array(n, elem)
	case n == 0 || elem.Bits == 0 || elem.IsVec():
		p.lacks("a vector or array of " + elem.String())
	case elem.IsPtr() && elem.Bits <= 64 && p.dialect == AMDGCN:
		// Pointers that are only moved are their bits. Any other use of them then has the wrong type.
		return Vec(n, elem.Bits)
	}
	return elem.WithLen(n)
}

func (p *parser) fieldTypes() (fields []Type) {
	for ; !p.accept("}"); p.accept(",") {
		fields = append(fields, p.memoryType())
	}
	return fields
}
