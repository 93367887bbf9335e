package ir

import (
	"slices"

	"github.com/cockroachdb/errors"
)

// Verify checks a numbered function's structure, types and dominance, as LLVM's verifier would.
func Verify(f *Func) error {
	type place struct {
		value *Value
		block *Block
	}
	places := make([]place, 0, f.NumValues())
	if len(f.Blocks) == 0 || len(f.Args) != len(f.Params) {
		return errors.Newf("@%s has no body, or arguments that differ from its parameters", f.Name)
	}
	for i, a := range f.Args {
		if a.Type != f.Params[i].Type || a.N != i || a.ID != i {
			return errors.Newf("@%s: argument %d differs from its parameter", f.Name, i)
		}
		places = append(places, place{a, f.Blocks[0]})
	}
	for id, b := range f.Blocks {
		if b.ID != id || len(b.Values) == 0 {
			return errors.Newf("@%s: block %d is empty or not numbered", f.Name, id)
		}
		phis := len(b.Phis())
		for i, v := range b.Values {
			foreign := slices.ContainsFunc(v.Blocks, func(s *Block) bool { return s.ID >= len(f.Blocks) || f.Blocks[s.ID] != s })
			if v.ID != len(places) || foreign || v.Op.Is(Terminator) != (i == len(b.Values)-1) || v.Op == Phi && i >= phis {
				return errors.Newf("@%s: %s is out of place in block %d, or not numbered", f.Name, v.Op, id)
			}
			places = append(places, place{v, b})
		}
	}
	flow := f.Flow()
	if len(flow.Preds[0]) > 0 {
		return errors.Newf("@%s branches to its entry", f.Name)
	}
	available := func(a, user *Value, i int) bool {
		if a.IsLiteral() {
			return a.Op == Poison || a.Type.IsInt() && len(a.Words) == a.Type.Elems()
		}
		if a.ID >= len(places) || places[a.ID].value != a {
			return false
		}
		def, use := places[a.ID].block, places[user.ID].block
		if user.Op == Phi {
			return flow.Dominates(def, user.Blocks[i])
		}
		return flow.Dominates(def, use) && (def != use || a.ID < user.ID)
	}
	for v := range f.Values {
		if !wellTyped(f, v) {
			return errors.Newf("@%s: %s (value %d) has wrong operands, flags or type", f.Name, v.Op, v.ID)
		}
		if v.Op == Phi && !coversEdges(v, flow.Preds[places[v.ID].block.ID]) {
			return errors.Newf("@%s: phi (value %d) needs one value for each edge", f.Name, v.ID)
		}
		for i, a := range v.Args {
			if !available(a, v, i) {
				return errors.Newf("@%s: operand %d of %s (value %d) does not dominate it", f.Name, i, v.Op, v.ID)
			}
		}
	}
	return nil
}

func coversEdges(phi *Value, preds []*Block) bool {
	byID := func(a, b *Block) int { return a.ID - b.ID }
	for i, b := range phi.Blocks {
		if !Same(phi.Args[i], phi.Args[slices.Index(phi.Blocks, b)]) {
			return false
		}
	}
	return slices.Equal(slices.SortedFunc(slices.Values(phi.Blocks), byID), preds)
}

// Same reports whether two operands are one value, or equal literals.
func Same(a, b *Value) bool {
	return a == b || a.IsLiteral() && a.Op == b.Op && a.Type == b.Type && slices.Equal(a.Words, b.Words)
}

// takes reports whether v's operands have exactly these types.
func (v *Value) takes(types ...Type) bool {
	return slices.EqualFunc(v.Args, types, func(a *Value, t Type) bool { return a.Type == t })
}

// operand is the type of operand i, or Void if there is none.
func (v *Value) operand(i int) Type {
	if i >= len(v.Args) {
		return Void
	}
	return v.Args[i].Type
}

func wellTyped(f *Func, v *Value) bool {
	t, x, y := v.Type, v.operand(0), v.operand(1)
	info := v.Op.Info()
	if v.Flags&^info.Flags != 0 || t != Void && (t.Bits < 1 || t.Bits > MaxBits || t.Len > MaxLen) || v.Op.Is(Effect) != (t == Void) {
		return false
	}
	for i, a := range v.Args {
		if v.IsFixed(i) && a.Op != Const {
			return false
		}
	}
	switch v.Op {
	case Trunc:
		return t.IsInt() && v.takes(t.WithBits(x.Bits)) && t.Bits < x.Bits
	case ZExt, SExt:
		return t.IsInt() && v.takes(t.WithBits(x.Bits)) && t.Bits > x.Bits
	case Bitcast:
		return v.takes(x) && t.Kind == x.Kind && t.Kind != KindPair && t.TotalBits() == x.TotalBits()
	case ICmp:
		return (x.IsInt() || x.IsPtr()) && v.takes(x, x) && t == x.WithBits(1)
	case Select:
		return v.takes(I1, t, t) || t.IsVec() && v.takes(t.WithBits(1), t, t)
	case Freeze:
		return v.takes(t)
	case ExtractElement:
		return x.IsVec() && y.IsScalar() && v.takes(x, y) && t == x.Elem()
	case InsertElement:
		return t.IsVec() && v.operand(2).IsScalar() && v.takes(t, t.Elem(), v.operand(2))
	case Shuffle:
		return x.IsVec() && v.takes(x, x) && t.IsVec() && t == Vec(len(v.Mask), x.Bits) &&
			slices.Min(v.Mask) >= -1 && slices.Max(v.Mask) < 2*x.Len
	case ExtractValue:
		return x.Kind == KindPair && v.takes(x) && uint(v.N) < 2 && t == fieldType(x, v.N)
	case Alloca:
		return t.IsPtr() && v.takes() && v.N > 0
	case GEP:
		return t.IsPtr() && y.IsScalar() && v.takes(t, y) && v.N > 0
	case Load:
		return x.IsPtr() && v.takes(x) && t.Kind != KindPair && isPowerOfTwo(v.N)
	case Store:
		return y.IsPtr() && v.takes(x, y) && (x.IsInt() || x.IsPtr()) && isPowerOfTwo(v.N)
	case Phi:
		return v.takes(slices.Repeat([]Type{t}, len(v.Blocks))...)
	case Br:
		return v.takes() && len(v.Blocks) == 1
	case CondBr:
		return v.takes(I1) && len(v.Blocks) == 2
	case Switch:
		return x.IsScalar() && v.takes(slices.Repeat([]Type{x}, len(v.Blocks))...) && distinct(v.Args[1:])
	case Ret:
		return f.Result == Void && v.takes() || f.Result.IsInt() && v.takes(f.Result)
	case Unreachable:
		return v.takes()
	}
	if info.Form == FormBinary {
		return t.IsInt() && v.takes(t, t)
	}
	return v.Op.IsCall() && wellTypedCall(v)
}

func wellTypedCall(v *Value) bool {
	info, t, own := v.Op.Info(), v.Type, v.own()
	operands := slices.Clone(info.Operands)
	for i := range operands {
		if operands[i] == Own {
			operands[i] = own
		}
	}
	if !v.takes(operands...) {
		return false
	}
	switch v.Op {
	case LaneID:
		return t == I32 || t == I64
	case Ballot:
		return t == I32 || t == I64 || t == Vec(4, 32)
	case SCmp, UCmp:
		return own.IsInt() && t == own.WithBits(t.Bits) && t.Bits > 1
	case MulU24, MulI24:
		return t == I32 || t == I64
	}
	switch {
	case t != impliedType(v.Op, v.Args):
		return false
	case v.Op == BSwap:
		return own.IsInt() && own.Bits%16 == 0
	case info.Form == FormReduce:
		return own.IsVec()
	case v.Op == UBFE, v.Op == SBFE, v.Op == SFFBH:
		return own == I32
	case v.Op == InverseBallot:
		return own == I32 || own == I64
	}
	return v.Op.Is(Unmangled) || own.IsInt()
}

// own is the type that an intrinsic is overloaded on.
func (v *Value) own() Type {
	if v.Op.Info().Form == FormCall {
		return v.Type
	}
	return v.operand(0)
}

func isPowerOfTwo(n int) bool { return n > 0 && n&(n-1) == 0 }

func distinct(constants []*Value) bool {
	seen := map[Word]bool{}
	for _, c := range constants {
		seen[c.Words[0]] = true
	}
	return len(seen) == len(constants)
}
