package passes

import (
	"math/bits"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// In memory and in a bitcast, narrow values keep their layout: elements packed without gaps, in as many
// bytes as before.

// elements takes a value apart.
func (w *widener) elements(x *ir.Value) []*ir.Value {
	if !x.Type.IsVec() {
		return []*ir.Value{x}
	}
	parts := make([]*ir.Value, x.Type.Len)
	for i := range parts {
		parts[i] = w.Op(ir.ExtractElement, x, ir.ConstOf(ir.I32, int64(i)))
	}
	return parts
}

// assemble makes a value of the containers of t from parts of another width, the lowest first.
func (w *widener) assemble(t ir.Type, parts []*ir.Value, width int) *ir.Value {
	parts = w.regroup(parts, width, t.Bits, t.Elems())
	if !t.IsVec() {
		return parts[0]
	}
	vector := ir.PoisonOf(containerOf(t))
	for i, part := range parts {
		vector = w.Op(ir.InsertElement, vector, part, ir.ConstOf(ir.I32, int64(i)))
	}
	return vector
}

// regroup cuts a run of bits anew, from parts of one width into n of another. Zeros pad its end.
func (w *widener) regroup(parts []*ir.Value, from, to, n int) []*ir.Value {
	groups := make([]*ir.Value, n)
	for g := range groups {
		first := g * to / from
		groups[g] = ir.ConstOf(ir.Int(container(to)), 0)
		for i := first; i < len(parts) && i*from < (g+1)*to; i++ {
			piece, offset := w.extend(boxed{parts[i], ir.Int(from)}, unsigned), i*from-g*to
			if offset < 0 {
				piece = w.by(ir.LShr, piece, -offset)
			}
			piece = w.Resize(piece, container(to), ir.ZExt)
			if i > first {
				piece = w.Op(ir.Or, groups[g], w.by(ir.Shl, piece, offset))
			}
			groups[g] = piece
		}
	}
	return groups
}

// settled is the elements of x. One that is poison must not spoil those that it is packed with.
func (w *widener) settled(x boxed) []*ir.Value {
	parts := w.elements(x.Value)
	if x.was.IsVec() && x.was.Bits%8 != 0 {
		for i, part := range parts {
			parts[i] = w.Op(ir.Freeze, part)
		}
	}
	return parts
}

func widenBitcast(w *widener, v *ir.Value, x []boxed) *ir.Value {
	return w.assemble(w.was[v.ID], w.elements(x[0].Value), x[0].was.Bits)
}

// accessSize is the bytes that one load or store of a part of t moves. A vector goes byte by byte,
// since poison in memory does.
func accessSize(t ir.Type) int {
	if t.IsVec() {
		return 1
	}
	return 1 << bits.TrailingZeros(uint(t.Size()))
}

// partOf makes a load or a store the access to part i of what the original v moved.
func (w *widener) partOf(v *ir.Value, i, size int) *ir.Value {
	part := &ir.Value{Op: v.Op, Flags: v.Flags, Align: min(v.Align, size), Args: slices.Clone(v.Args)}
	if ptr := &part.Args[len(part.Args)-1]; i > 0 {
		*ptr = w.GEP(*ptr, ir.ConstOf(ir.I32, int64(i)), size)
	}
	return w.Emit(part)
}

func widenLoad(w *widener, v *ir.Value, _ []boxed) *ir.Value {
	t := w.was[v.ID]
	size := accessSize(t)
	parts := make([]*ir.Value, t.Size()/size)
	for i := range parts {
		parts[i] = w.partOf(v, i, size)
		parts[i].Type = ir.Int(8 * size)
	}
	return w.assemble(t, parts, 8*size)
}

func widenStore(w *widener, v *ir.Value, x []boxed) *ir.Value {
	t := x[0].was
	size := accessSize(t)
	for i, part := range w.regroup(w.settled(x[0]), t.Bits, 8*size, t.Size()/size) {
		w.partOf(v, i, size).Args[0] = part
	}
	return v
}
