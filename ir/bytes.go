package ir

import (
	"math/bits"
	"strconv"
)

// IsCopied reports whether v is the load of a memcpy or a memmove.
func (v *Value) IsCopied() bool { return v.Flags&(Memcpy|Memmove) != 0 }

// Copy adds a memcpy or a memmove of up to MaxLen bytes, and gives its load and its store.
func (b *Builder) Copy(kind Flags, to, from *Value, bytes, toAlign, fromAlign int) (load, store *Value) {
	load = b.Load(Array(bytes, I8), from, fromAlign)
	load.Flags = kind
	return load, b.Store(load, to, toAlign)
}

func (p *printer) copyBytes(store, load *Value) {
	name, to, from := "@llvm.memcpy.", store.Args[1], load.Args[0]
	if load.Flags&Memmove != 0 {
		name = "@llvm.memmove."
	}
	name += p.mangled(to.Type) + "." + p.mangled(from.Type) + ".i32("
	p.put("  call void ", name, p.typ(to.Type), " align ", strconv.Itoa(store.Align), " ", p.name(to), ", ",
		p.typ(from.Type), " align ", strconv.Itoa(load.Align), " ", p.name(from), ", i32 ", strconv.Itoa(load.Type.Size()), ", i1 false)\n")
	p.declared[name] = "declare void " + name + p.typ(to.Type) + ", " + p.typ(from.Type) + ", i32, i1)\n"
}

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

// moveBytes turns a memset or a long copy into loads and stores of vectors of bytes, which keep
// poison to the bytes that have it.
func (p *parser) moveBytes(c *call) {
	if len(c.args) < 3 || c.args[2].Op != Const || c.args[2].Words[0].Lo > MaxCopyBytes {
		p.lacks("a memcpy or memset whose length is variable or over 4 KiB")
	}
	const widest = 16
	b, source, n := p.b, c.args[1], int(c.args[2].Words[0].Lo)
	if source.Type.IsPtr() && n > 0 && n <= MaxLen {
		b.Copy(map[bool]Flags{true: Memcpy, false: Memmove}[c.among("llvm.memcpy.")], c.args[0], source, n, max(c.attrs[0].align, 1), max(c.attrs[1].align, 1))
		return
	}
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
			data = append(data, p.splat(source, size))
		}
	}
	for at, size := range chunks(n, widest) {
		ptr, align := place(0, at, size)
		b.Store(data[0], ptr, align)
		data = data[1:]
	}
}
