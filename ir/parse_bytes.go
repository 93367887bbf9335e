package ir

import "math/bits"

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
	if len(c.args) < 3 || c.args[2].Op != Const || c.args[2].Words[0].Lo > MaxCopyBytes {
		p.lacks("a memcpy or memset whose length is variable or over 4 KiB")
	}
	const widest = 16
	b, source, n := p.b, c.args[1], int(c.args[2].Words[0].Lo)
	place := func(arg, at, size int) (*Value, int) {
		return b.GEP(c.args[arg], ConstOf(I32, int64(at)), 1), min(max(c.attrs[arg].align, 1), size)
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
