package amdgcn

import "math/bits"

// alu is what a vector operation works on: its operands, after all modifiers.
//
// An operation computes lanes 0 to n-1, active or not. It is written as one of the loops below
// around a function of one lane. The compiler inlines both, which leaves a plain loop, as long as
// they stay small.
type alu struct {
	n       int
	d, dHi  *vec
	src, hi [3]*vec // hi has the upper dwords of 64-bit sources
	maskIn  uint64
	maskOut uint64
	imm     u32
	reading reading
	major   int

	// For float operations.
	in       *inst
	mode     mode
	to       format
	rounding rounding
	lane     int
	floats   [5]floats // the sources
	results  [2]floats
}

func (x *alu) one(f func(a u32) u32) {
	d, a := x.d[:x.n], x.src[0][:x.n]
	for i := range d {
		d[i] = f(a[i])
	}
}

func (x *alu) two(f func(a, b u32) u32) {
	d, a, b := x.d[:x.n], x.src[0][:x.n], x.src[1][:x.n]
	for i := range d {
		d[i] = f(a[i], b[i])
	}
}

func (x *alu) three(f func(a, b, c u32) u32) {
	d, a, b, c := x.d[:x.n], x.src[0][:], x.src[1][:], x.src[2][:]
	for i := range d {
		d[i] = f(a[i], b[i], c[i])
	}
}

// reversed swaps the first two sources, for the opcodes with "rev" in their names.
func (x *alu) reversed() *alu {
	x.src[0], x.src[1], x.hi[0], x.hi[1] = x.src[1], x.src[0], x.hi[1], x.hi[0]
	return x
}

func eachLane(lanes uint64, f func(i int)) {
	for ; lanes != 0; lanes &= lanes - 1 {
		f(bits.TrailingZeros64(lanes) & 63)
	}
}

func join(low, high u32) uint64 { return uint64(low) | uint64(high)<<32 }

// Uses of Machine.temps.
const (
	tempSrc = 0 // three sources, then their upper dwords
	tempDPP = 6
	tempDst = 8
)

func runLanes(m *Machine, in *inst) {
	x := &m.alu
	exec := m.exec()
	x.n, x.imm, x.maskIn, x.maskOut = bits.Len64(exec), u32(in.imm), 0, 0
	written := exec
	for i := range in.sources() {
		o := &in.src[i]
		switch {
		case o.mods&modMask != 0:
			x.maskIn = m.read(o)
		case o.kind == vectorReg:
			x.src[i] = &m.v[o.reg]
			if o.n == 2 {
				x.hi[i] = &m.v[o.reg+1]
			}
			if i == 0 && in.dpp != nil {
				written = m.permute(in, exec)
			}
			if o.shaped {
				top := &x.src[i]
				if o.n == 2 {
					top = &x.hi[i]
				}
				o.shapeLanes(m.temps[tempSrc+i][:x.n], *top)
				*top = &m.temps[tempSrc+i]
			}
		default:
			v := m.read(o)
			low, high := u32(v), u32(v>>32)
			if o.shaped && o.n == 2 {
				high = o.shape(high)
			} else if o.shaped {
				low = o.shape(low)
			}
			x.src[i] = m.temps[tempSrc+i].fill(low, x.n)
			if o.n == 2 {
				x.hi[i] = m.temps[tempSrc+3+i].fill(high, x.n)
			}
		}
	}
	m.written = written

	switch dst := &in.dst; {
	case dst.kind == scalarReg:
		in.lanes(x)
		m.write(dst, x.maskOut&written)
	case written == 1<<x.n-1 && dst.part == whole: // nothing to keep, so it works in place
		x.d, x.dHi = &m.v[dst.reg], &m.v[dst.reg+uint16(dst.n)-1]
		in.lanes(x)
	default:
		x.d, x.dHi = &m.temps[tempDst], &m.temps[tempDst+1]
		in.lanes(x)
		dst.merge(&m.v[dst.reg], x.d, written)
		if dst.n == 2 {
			dst.merge(&m.v[dst.reg+1], x.dHi, written)
		}
	}
	if in.dst2.kind != absent {
		m.write(&in.dst2, x.maskOut&written)
	}
}

// permute applies DPP to the first source, and returns the lanes that are still written.
func (m *Machine) permute(in *inst, exec uint64) uint64 {
	x := &m.alu
	written := in.dpp.gather(&m.temps[tempDPP], x.src[0], exec)
	x.src[0] = &m.temps[tempDPP]
	if in.src[0].n == 2 {
		in.dpp.gather(&m.temps[tempDPP+1], x.hi[0], exec)
		x.hi[0] = &m.temps[tempDPP+1]
	}
	return written
}

// fill sets at least the first n lanes.
func (v *vec) fill(value u32, n int) *vec {
	four := [4]u32{value, value, value, value}
	for i := 0; i < min(n, len(v)); i += 16 {
		row := (*[16]u32)(v[i:])
		*(*[4]u32)(row[0:]), *(*[4]u32)(row[4:]), *(*[4]u32)(row[8:]), *(*[4]u32)(row[12:]) = four, four, four, four
	}
	return v
}

// shape applies a source's part and modifiers to one value.
func (o *operand) shape(v u32) u32 {
	var from vec
	from[0] = v
	o.shapeLanes(from[:1], &from)
	return from[0]
}

func (o *operand) shapeLanes(dst []u32, from *vec) {
	src := from[:len(dst)]
	switch shift, width := o.part.field(); {
	case o.part == bothLow:
		for i, v := range src {
			dst[i] = v&0xffff | v<<16
		}
	case o.part == bothHigh:
		for i, v := range src {
			dst[i] = v>>16 | v&^0xffff
		}
	case o.part == swapped:
		for i, v := range src {
			dst[i] = bits.RotateLeft32(v, 16)
		}
	case o.mods&modSext != 0:
		sign := u32(1) << (width - 1)
		for i, v := range src {
			dst[i] = v>>(shift&31)&(2*sign-1) ^ sign - sign
		}
	default:
		mask := u32(1)<<width - 1
		for i, v := range src {
			dst[i] = v >> (shift & 31) & mask
		}
	}
	if o.mods&(modAbs|modNeg) != 0 {
		sign := u32(1) << 31
		if o.mods&modShort != 0 {
			sign = 1 << 15
		}
		cleared, flipped := sign*bit(o.mods&modAbs != 0), sign*bit(o.mods&modNeg != 0)
		for i, v := range dst {
			dst[i] = v&^cleared ^ flipped
		}
	}
}

// merge puts results into a destination's part of reg, in the given lanes.
func (o *operand) merge(reg, results *vec, lanes uint64) {
	if o.part == whole {
		eachLane(lanes, func(i int) { reg[i] = results[i] })
		return
	}
	shift, width := o.part.field()
	mask := u32(1)<<width - 1
	kept, sign := ^(mask<<shift)*bit(o.mods&modKeep != 0), bit(o.mods&modSext != 0)<<(width-1)
	eachLane(lanes, func(i int) { reg[i] = reg[i]&kept | (results[i]&mask^sign-sign)<<(shift&31) })
}
