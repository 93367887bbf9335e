package ir

import (
	"encoding/hex"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// typed reads a type and a value of it.
func (p *parser) typed() *Value { return p.value(p.typ()) }

func (p *parser) value(t Type) *Value {
	switch word := p.peek(); {
	case strings.HasPrefix(word, "%"):
		if p.next(); p.values[word] != nil {
			return p.values[word]
		}
		v := PoisonOf(t)
		p.forward[v] = word
		return v
	case strings.HasPrefix(word, "@") && p.bodies[word[1:]] != nil:
		return FuncPointer(p.mention(p.next()[1:]))
	case t.IsPtr() && (p.accept("null") || p.accept("zeroinitializer")):
		return NullOf(t)
	case strings.HasPrefix(word, "@"):
		return AddressOf(p.global(p.next()))
	case word == "getelementptr", word == "addrspacecast", word == "inttoptr", word == "ptrtoint":
		return p.expression()
	case t == Void, t.IsPtr() && word != "poison" && word != "undef":
		p.lacks("a constant of type " + t.String())
	}
	return p.literal(t, p.elements(t, nil))
}

// expression reads a constant expression, as instructions at the function's start.
func (p *parser) expression() *Value {
	defer p.descend()()
	outer := p.b
	defer func() { p.b = outer }()
	if p.depth == 1 { // an inner one goes in front of the same instruction
		p.b = p.atStart()
	}
	p.spend(1)
	op, flags := opsByName[p.next()], p.flags()
	p.expect("(")
	var v *Value
	if op == GEP {
		v = p.address(flags)
	} else {
		v = p.plainInstruction(op)
	}
	p.expect(")")
	return v
}

// atStart is a builder for what must come before all else.
func (p *parser) atStart() *Builder {
	b := &Builder{Func: p.b.Func, Block: p.b.Func.Blocks[0]}
	if len(b.Block.Values) > 0 {
		b.Before = b.Block.Values[0]
	}
	return b
}

// element is one of a constant.
type element struct {
	Word
	poison bool
}

func isPoison(e element) bool  { return e.poison }
func isDefined(e element) bool { return !e.poison }

func wordsOf(elems []element) []Word {
	words := make([]Word, len(elems))
	for i, e := range elems {
		words[i] = e.Word
	}
	return words
}

// literal makes a constant. One that is partly poison is put together at the function's start.
func (p *parser) literal(t Type, elems []element) *Value {
	switch {
	case !slices.ContainsFunc(elems, isDefined):
		return PoisonOf(t)
	case !slices.ContainsFunc(elems, isPoison):
		return ConstWords(t, wordsOf(elems)...)
	case t.IsVec():
		mask := make([]int, t.Len)
		for i, e := range elems {
			if mask[i] = i; e.poison {
				mask[i] = -1
			}
		}
		return p.atStart().Shuffle(ConstWords(t, wordsOf(elems)...), PoisonOf(t), mask)
	}
	b, whole := p.atStart(), PoisonOf(t)
	for i := range t.NumFields() {
		whole = b.WithField(whole, i, p.literal(t.Field(i), elems[t.FieldStart(i):][:t.Field(i).Elems()]))
	}
	return whole
}

var escapedByte = regexp.MustCompile(`\\(\\|[[:xdigit:]]{2})`)

func unescape(quoted string) []byte {
	return escapedByte.ReplaceAllFunc([]byte(strings.Trim(quoted, `"`)), func(escape []byte) []byte {
		if b, err := hex.DecodeString(string(escape[1:])); err == nil {
			return b
		}
		return escape[1:]
	})
}

// elements reads a constant of type t, and appends its elements.
func (p *parser) elements(t Type, elems []element) []element {
	start := len(elems)
	switch word := p.next(); {
	case word == "poison", word == "undef":
		return append(elems, slices.Repeat([]element{{poison: true}}, t.Elems())...)
	case t.Kind == KindPtr:
		p.lacks("a constant that holds a pointer")
	case word == "zeroinitializer":
		for _, leaf := range t.Leaves() {
			if !leaf.IsNumeric() {
				p.lacks("a constant that holds a pointer")
			}
		}
		return append(elems, make([]element, t.Elems())...)
	case word == "c" && t.Kind == KindArray:
		for _, b := range unescape(p.next()) {
			elems = append(elems, element{Word: Word{Lo: uint64(b)}})
		}
	case word == "bitcast" && t.IsNumeric() && !t.IsVec():
		p.expect("(")
		from := p.typ()
		if !from.IsNumeric() || from.IsVec() || from.Bits != t.Bits {
			p.badConstant(word)
		}
		elems = p.elements(from, elems)
		p.expect("to", t.String(), ")")
	case word == "splat" && t.IsVec():
		p.expect("(", t.Elem().String())
		elems = append(elems, slices.Repeat(p.elements(t.Elem(), nil), t.Len)...)
		p.expect(")")
	case word == "<", word == "[", word == "{":
		elems = p.members(t, elems, word == "<" && p.accept("{"))
	case t.IsFloat():
		elems = append(elems, element{Word: Word{Lo: p.float(t, word)}})
	default:
		elems = append(elems, element{Word: p.integer(word)})
	}
	if len(elems)-start != t.Elems() {
		p.lacks("a constant that does not fit its type")
	}
	return elems
}

// members reads the parts of a vector or an aggregate, after the opening bracket.
func (p *parser) members(t Type, elems []element, packed bool) []element {
	for i := range t.Len + t.NumFields() {
		part := t.Elem()
		if t.IsAggregate() {
			part = t.Field(i)
		}
		if p.memoryType() != part {
			p.lacks("a constant that does not fit its type")
		}
		elems = p.elements(part, elems)
		p.accept(",")
	}
	if p.next(); packed {
		p.expect(">")
	}
	return elems
}

// longestNumber is more digits than any i128 has; big.Int is slow on thousands.
const longestNumber = 64

func (p *parser) badConstant(word string) {
	p.lacks("constant " + word[:min(len(word), longestNumber)])
}

func (p *parser) integer(word string) Word {
	digits, base := word, 10
	switch hex, isHex := strings.CutPrefix(word, "u0x"); {
	case word == "true":
		return Word{Lo: 1}
	case word == "false":
		return Word{}
	case isHex:
		digits, base = hex, 16
	}
	n, ok := new(big.Int).SetString(digits[:min(len(digits), longestNumber)], base)
	if !ok || len(digits) > longestNumber {
		p.badConstant(word)
	}
	low := new(big.Int).SetUint64(^uint64(0))
	return Word{new(big.Int).And(n, low).Uint64(), low.And(low, n.Rsh(n, 64)).Uint64()}
}

var (
	floatBitsText = regexp.MustCompile(`^(0x[HR]|f0x|0x)([[:xdigit:]]{1,16})$`)
	nanText       = regexp.MustCompile(`^([+-])(qnan|nan|snan)$`)
)

// float reads the bits of a float: its own in hex, those of a double, a number, or trunk's +inf,
// -qnan and +snan(0x1).
func (p *parser) float(t Type, word string) uint64 {
	if m := floatBitsText.FindStringSubmatch(word); m != nil {
		bits, _ := strconv.ParseUint(m[2], 16, 64)
		if m[1] == "0x" {
			return t.FloatBits(math.Float64frombits(bits))
		}
		return bits
	}
	if m := nanText.FindStringSubmatch(word); m != nil {
		bits := p.float(t, m[1]+"inf")
		if m[2] != "snan" {
			bits |= 1 << (t.FractionBits() - 1)
		}
		if p.accept("(") {
			payload, _ := strconv.ParseUint(p.next(), 0, 64)
			bits |= payload
			p.expect(")")
		}
		return bits
	}
	x, err := strconv.ParseFloat(word, max(t.Bits, 32))
	if err != nil {
		p.badConstant(word)
	}
	return t.FloatBits(x)
}

// global reads a global variable when it is first named.
func (p *parser) global(name string) *GlobalVar {
	if p.globals[name] != nil {
		return p.globals[name]
	}
	if len(p.named[name]) == 0 {
		p.lacks("the address of a function that the module does not define")
	}
	g := &GlobalVar{Name: name[1:], Ptr: p.dialect.Ptr(p.dialect.spaceNumbered(0))}
	p.within(p.named[name], func() {
		for line := p.token(0).line; p.peek() != "global" && p.peek() != "constant"; {
			switch word := p.peek(); {
			case strings.HasPrefix(word, "extern"), word == "alias", word == "thread_local", p.token(0).line != line:
				p.lacks("a global variable that the module does not define")
			case word == "addrspace":
				g.Ptr = p.pointerType()
			case slices.Contains(linkages, word):
				g.Linkage = p.next()
			default:
				p.next()
			}
		}
		g.ReadOnly = p.next() == "constant"
		p.initializer(g)
	})
	p.globals[name] = g
	return g
}

func (p *parser) initializer(g *GlobalVar) {
	t := p.memoryType()
	if t.Size() == 0 || t.Size() > MaxGlobalBytes || t.Elems() > 8*MaxGlobalBytes || beyond(g.Ptr) != "" {
		p.lacks("a global variable that is empty, over 64 KiB or in an unusual address space")
	}
	elems := p.elements(t, nil)
	if slices.ContainsFunc(elems, isDefined) && slices.ContainsFunc(elems, isPoison) {
		p.lacks("a global variable that is partly undefined")
	}
	for _, leaf := range t.Leaves() {
		if leaf.Bits > MaxBits {
			p.lacks("type " + leaf.String())
		}
	}
	g.Type, g.Align, g.Init = t, t.Align(), p.literal(t, elems)
	for line := p.tokens[p.at-1].line; p.token(0).line == line; {
		if p.next() == "align" {
			g.Align = p.number()
		}
	}
}
