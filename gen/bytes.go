package gen

import "github.com/wavefuzz/wavefuzz/ir"

var bytesFamily = family{
	name:  "bytes",
	about: "bytes and halves picked, moved, merged and computed on: what becomes v_perm and SDWA",
	shapes: []shape{
		gatheredBytes, gatheredBytes, gatheredBytes, maskedMerge, maskedMerge, mergedMoves, mergedMoves,
		partOperands, partOperands, partResult, shiftedByteMask, permuted,
	},
	types:   []ir.Type{ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I16},
	uniform: []int{0, 0, 0, 15, 60},
}

// wordType is t if it is a scalar of two bytes or more, and else i32.
func wordType(t ir.Type) ir.Type {
	if t.IsVec() || !ordinary(t) || t.Bits < 16 || t.Bits > 64 {
		return ir.I32
	}
	return t
}

// byteSource is a value to take parts from, which the backend may be able to look through.
func (g *generator) byteSource(t ir.Type) *ir.Value {
	switch g.intn(10) {
	case 5, 6:
		return g.moveBytes(g.val(t))
	case 7:
		return g.cast(g.val(ir.Int(pick(g, 8, 16, 16))), t.Bits)
	case 8:
		return g.val(g.fit(pick(g, ir.I64, ir.Vec(4, 8), ir.Vec(2, 16), ir.Vec(8, 8), ir.Vec(4, 16), ir.Vec(2, 32), ir.Vec(2, 8))))
	}
	return g.val(t)
}

// part is element i of x, seen as elements of so many bits, extended to the scalar type t.
func (g *generator) part(x *ir.Value, i, width int, t ir.Type, ext ir.Op) *ir.Value {
	total := x.Type.TotalBits()
	if total <= width {
		return g.resize(g.bitcast(x, ir.Int(total)), t.Bits, ext)
	}
	i %= total / width
	if x.Type.IsVec() && x.Type.Bits > width {
		per := x.Type.Bits / width
		x, i = g.extract(x, i/per), i%per
	} else if x.Type.IsVec() || g.chance(10) {
		return g.resize(g.extract(g.bitcast(x, ir.Vec(total/width, width)), i), t.Bits, ext)
	}
	top := x.Type.Bits - width
	switch way := g.intn(6); {
	case way >= 4:
		x = g.resize(g.zext(g.shift(mostly(g, ir.LShr, ir.AShr), x, i*width), width), t.Bits, ext)
	case i*width == top || ext == ir.SExt:
		x = g.shift(shiftRight(ext), g.shift(ir.Shl, x, top-i*width), top)
	default:
		x = g.low(g.shift(pick(g, ir.LShr, ir.LShr, ir.AShr), x, i*width), width)
	}
	return g.resize(x, t.Bits, ext)
}

// anyPart is a byte or a half of some value.
func (g *generator) anyPart(t ir.Type) *ir.Value {
	return g.part(g.byteSource(t), g.intn(8), min(pick(g, 8, 16), max(8, t.Bits/2)), t, g.ext())
}

// byteShift is a whole number of bytes.
func (g *generator) byteShift(t ir.Type) int { return 8 * g.between(1, t.Bits/8-1) }

func (g *generator) byteMask(t ir.Type) int64 {
	m := g.bytewise(t.Bits, 0xff, 0)
	if m == 0 || m == ones(t.Bits) {
		m ^= 0xff << (8 * g.intn(t.Bits/8))
	}
	return int64(m ^ mostly[uint64](g, 0, 0, 0, 1<<g.intn(t.Bits)))
}

// moveBytes applies one operation that moves, clears or fills whole bytes.
func (g *generator) moveBytes(x *ir.Value) *ir.Value {
	t := x.Type
	switch g.intn(12) {
	case 3, 4, 5:
		return g.imm(pick(g, ir.And, ir.And, ir.Or), x, g.byteMask(t))
	case 6:
		return g.op(ir.BSwap, x)
	case 7:
		return g.op(pick(g, ir.FShl, ir.FShr), x, pick(g, x, g.val(t)), g.num(t, int64(g.byteShift(t))))
	case 8:
		return g.inReg(x, g.byteShift(t), ir.SExt)
	case 9:
		narrow := g.zext(x, max(8, t.Bits/2))
		return g.cast(g.shift(g.shiftOp(), narrow, pick(g, 8, 0)), t.Bits)
	}
	return g.shift(g.shiftOp(), x, g.byteShift(t))
}

// join combines values whose set bits do not overlap, in a chain or as a tree.
func (g *generator) join(parts []*ir.Value) *ir.Value {
	if len(parts) == 1 {
		return parts[0]
	}
	cut := pick(g, len(parts)-1, len(parts)/2)
	return g.either(mostly(g, ir.Or, ir.Or, ir.Add, ir.Xor), g.join(parts[:cut]), g.join(parts[cut:]))
}

// gatheredBytes fills a word with bytes and halves of a source or two.
func gatheredBytes(g *generator, t ir.Type) *ir.Value {
	t = wordType(t)
	sources := []*ir.Value{g.byteSource(t), g.byteSource(t)}
	if t.Bits <= 32 && g.chance(15) {
		width := pick(g, 8, t.Bits/2)
		return g.bitcast(g.build(ir.Vec(t.Bits/width, width), func(int) *ir.Value {
			return g.part(pick(g, sources...), g.intn(8), width, ir.Int(width), ir.ZExt)
		}), t)
	}
	var parts []*ir.Value
	for at, width := 0, 0; at < t.Bits; at += width {
		if width = pick(g, 8, 8, 16) * max(1, t.Bits/32); at+width > t.Bits || width == t.Bits {
			width /= 2
		}
		x := pick(g, sources...)
		switch {
		case at > 0 && g.chance(g.miss/2): // a gap
		case x.Type == t && g.chance(40):
			from := 8 * g.intn((t.Bits-width)/8+1)
			x = g.shift(ir.Shl, g.shift(pick(g, ir.LShr, ir.AShr), x, mostly(g, from-at, g.byteShift(t))), at-from)
			parts = append(parts, g.op(ir.And, x, g.mask(t, at, width)))
		default:
			ext := ir.ZExt
			if at+width == t.Bits || g.chance(g.miss/2) {
				ext = g.ext()
			}
			parts = append(parts, g.shift(ir.Shl, g.part(x, g.intn(8), width, t, ext), at))
		}
	}
	return g.join(parts)
}

func (g *generator) moved(t ir.Type, most int) *ir.Value {
	x := g.val(t)
	for range g.between(0, most) {
		x = g.moveBytes(x)
	}
	return x
}

// maskedMerge takes each byte from one of two values.
func maskedMerge(g *generator, t ir.Type) *ir.Value {
	t = wordType(t)
	m := g.byteMask(t)
	other := mostly(g, ^m, g.byteMask(t))
	if g.chance(25) {
		return g.op(ir.And, g.imm(ir.Or, g.moved(t, 1), m), g.imm(pick(g, ir.Or, ir.Or, ir.And), g.moved(t, 1), other))
	}
	v := g.join([]*ir.Value{g.imm(ir.And, g.moved(t, 2), m), g.imm(ir.And, g.moved(t, 2), other)})
	if g.chance(30) {
		return g.moveBytes(v)
	}
	return v
}

func mergedMoves(g *generator, t ir.Type) *ir.Value {
	t = wordType(t)
	if g.coin() { // the two ends of a word
		n := g.byteShift(t)
		low := pick(g, func() *ir.Value { return g.low(g.moved(t, 1), n) }, func() *ir.Value {
			return g.shift(mostly(g, ir.LShr, ir.AShr), g.moved(t, 1), t.Bits-n)
		})
		return g.join([]*ir.Value{low(), g.shift(ir.Shl, g.moved(t, 1), n)})
	}
	v := g.op(pick(g, ir.Or, ir.And), g.moveBytes(g.moved(t, 1)), g.moveBytes(g.moved(t, 1)))
	if g.chance(30) {
		return g.moveBytes(v)
	}
	return v
}

// partOperands computes on bytes and halves, which an instruction can select for itself.
func partOperands(g *generator, t ir.Type) *ir.Value {
	t = wordType(t)
	x := g.anyPart(t)
	if t.Bits < 32 && g.coin() {
		t, x = ir.I32, g.cast(x, 32)
	}
	y := pick(g, (*generator).operand, (*generator).anyPart)(g, t)
	switch g.intn(8) {
	case 5:
		return g.sel(g.cmp(g.pred(), x, y), g.operand(t), pick(g, x, y))
	case 6:
		return g.sel(g.cond(t), x, y)
	case 7:
		return g.apply(g.supported(t, elementwise...), x)
	}
	return g.either(pick(g, ir.Add, ir.Sub, ir.Mul, ir.And, ir.Or, ir.Xor, g.minMaxOp()), x, y)
}

// partResult puts a result into one byte or half, and may keep the rest of another word.
func partResult(g *generator, t ir.Type) *ir.Value {
	t = wordType(t)
	width := pick(g, t.Bits/2, 8)
	at, inner := width*g.intn(t.Bits/width), pick(g, t, ir.Int(width), ir.I16)
	v := g.cast(pick(g, partOperands, arithmetic, shifted, minMax)(g, inner), pick(g, t.Bits, width))
	v = g.shift(ir.Shl, g.low(g.zext(v, t.Bits), mostly(g, width, t.Bits)), at)
	switch g.intn(3) {
	case 1:
		return g.join([]*ir.Value{v, g.imm(ir.And, g.val(t), int64(^(ones(width) << at)))})
	case 2:
		return g.either(ir.Or, v, g.shift(ir.Shl, g.low(g.zext(partOperands(g, t), t.Bits), width), width*g.intn(t.Bits/width)))
	}
	return v
}

// shiftedByteMask masks a shifted value with a run of 8 or 16 bits that lies anywhere.
func shiftedByteMask(g *generator, t ir.Type) *ir.Value {
	t = wordType(t)
	at := g.position(t.Bits)
	by := pick(g, g.byteShift(t), roundUp(at+1, 8)-at, g.position(t.Bits))
	return g.op(ir.And, g.shift(pick(g, ir.LShr, ir.LShr, ir.AShr, ir.Shl), g.val(t), by), g.mask(t, at, pick(g, 8, 16)))
}

// permuted uses the byte instructions' own intrinsics, under code that looks through them.
func permuted(g *generator, _ ir.Type) *ir.Value {
	t := ir.I32
	if !g.can(ir.Perm) {
		return maskedMerge(g, t)
	}
	op, selector := ir.Perm, g.num(t, int64(g.bytewise(32, 0, 1, 2, 3, 4, 5, 6, 7, 0, 3, 4, 7, 8, 9, 10, 11, 12, 12, 13, 0xff)))
	switch g.intn(8) {
	case 6:
		op, selector = ir.AlignByte, pick(g, i32(g.intn(4)), g.low(g.val(t), 2))
	case 7:
		selector = g.imm(ir.And, g.val(t), 0x0f0f0f0f)
	}
	v := g.op(op, g.rangedOperand(t), g.rangedOperand(t), selector)
	switch g.intn(4) {
	case 1:
		return g.moveBytes(v)
	case 2:
		m := g.byteMask(t)
		return g.either(ir.Or, pick(g, v, g.imm(ir.And, v, ^m)), g.imm(ir.And, g.moved(t, 1), m))
	case 3:
		return g.probe(v)
	}
	return v
}
