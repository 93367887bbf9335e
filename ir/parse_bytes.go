package ir

import (
	"encoding/binary"
	"encoding/hex"
	"math/bits"
	"regexp"
	"slices"
	"strings"
)

// chunks yields the offsets and sizes of the accesses that cover n bytes, the widest first.
func chunks(n, widest int) func(yield func(at, size int) bool) {
	return func(yield func(at, size int) bool) {
		for at, size := 0, 0; at < n; at += size {
			if size = min(widest, 1<<(bits.Len(uint(n-at))-1)); !yield(at, size) {
				return
			}
		}
	}
}

// moveBytes turns a memcpy, memmove or memset into loads and stores of vectors of bytes, which keep
// poison to the bytes that have it.
func (p *parser) moveBytes(c *call) {
	if len(c.args) < 3 || c.args[2].Op != Const || c.args[2].Words[0].Lo > MaxTableBytes {
		p.lacks("a memcpy or memset whose length is variable or over 4 KiB")
	}
	const widest = 16
	b, source, n := p.b, c.args[1], int(c.args[2].Words[0].Lo)
	place := func(arg, at, size int) (*Value, int) {
		return b.GEP(c.args[arg], ConstOf(I32, int64(at)), 1), min(max(c.aligns[arg], 1), size)
	}
	var data []*Value
	for at, size := range chunks(n, widest) {
		p.spend(4)
		switch t := Vec(size, 8); {
		case source.Type.IsPtr():
			if size == 1 {
				t = I8
			}
			ptr, align := place(1, at, size)
			data = append(data, b.Load(t, ptr, align))
		case size == 1:
			data = append(data, source)
		default:
			data = append(data, b.Shuffle(b.Op(InsertElement, PoisonOf(t), source, ConstOf(I32, 0)), PoisonOf(t), make([]int, size)))
		}
	}
	for at, size := range chunks(n, widest) {
		ptr, align := place(0, at, size)
		b.Store(data[0], ptr, align)
		data = data[1:]
	}
}

// table stands for a constant global: a private array that the function starts by filling.
func (p *parser) table(name string) *Value {
	if p.tables[name] != nil {
		return p.tables[name]
	}
	g := p.parser(p.named[name])
	for line := g.token(0).line; !g.accept("constant"); g.next() {
		if word := g.peek(); word == "" || word == "global" || strings.HasPrefix(word, "extern") || g.token(0).line != line {
			p.lacks("a global variable")
		}
	}
	l := g.layout()
	if l.size == 0 || l.size > MaxTableBytes {
		p.lacks("a constant global that is empty or over 4 KiB")
	}
	data := make([]byte, l.size+8)
	g.initializer(l, data[:l.size])
	b := p.atStart()
	table := p.alloca(b, Ptr(Private), l.size)
	for at, size := range chunks(l.size, 8) {
		p.spend(2)
		b.Store(ConstWords(Int(8*size), Word{Lo: binary.LittleEndian.Uint64(data[at:])}), b.GEP(table, ConstOf(I32, int64(at)), 1), size)
	}
	p.tables[name] = table
	return table
}

var escapedByte = regexp.MustCompile(`\\(\\|[[:xdigit:]]{2})`)

// initializer reads a constant into data. Padding stays zero, as in llc's output.
func (p *parser) initializer(l *layout, data []byte) {
	parts, offsets := l.fields, l.offsets
	switch {
	case p.accept("zeroinitializer"):
		return
	case p.accept("c"):
		copy(data, escapedByte.ReplaceAllFunc([]byte(strings.Trim(p.next(), `"`)), func(escape []byte) []byte {
			if b, err := hex.DecodeString(string(escape[1:])); err == nil {
				return b
			}
			return escape[1:]
		}))
		return
	case l.typ.IsScalar() && l.typ.Bits <= 64 && !strings.HasPrefix(p.peek(), "@"):
		if v := p.value(l.typ); v.Op == Const {
			copy(data, binary.LittleEndian.AppendUint64(nil, v.Words[0].Lo))
			return
		}
	case l.elem != nil && l.elem.size > 0 && !l.typ.IsVec():
		parts = slices.Repeat([]*layout{l.elem}, l.size/l.elem.size)
		for i := range parts {
			offsets = append(offsets, i*l.elem.size)
		}
	}
	packed := p.accept("<")
	if len(parts) == 0 || !p.accept("[") && !p.accept("{") {
		p.lacks("a constant global that holds more than integers")
	}
	for i, part := range parts {
		p.layout()
		p.initializer(part, data[offsets[i]:][:part.size])
		p.next() // a comma, or the closing bracket
	}
	if packed {
		p.expect(">")
	}
}
