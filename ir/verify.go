package ir

import (
	"slices"
	"strconv"

	"github.com/cockroachdb/errors"
)

// Verify checks the structure, types and dominance of a function and of those that it reaches, as
// LLVM's verifier would. They must be numbered.
func Verify(f *Func) error {
	for _, reached := range f.Module().Funcs {
		if err := verifyBody(reached); err != nil {
			return err
		}
	}
	return nil
}

func verifyBody(f *Func) error {
	type place struct {
		value *Value
		block *Block
	}
	places := make([]place, 0, f.NumValues())
	if len(f.Blocks) == 0 || len(f.Args) != len(f.Params) {
		return errors.Newf("@%s has no body, or arguments that differ from its parameters", f.Name)
	}
	for i, a := range f.Args {
		if a.Type != f.Params[i].Type || a.Index != i || a.ID != i {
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
			if v.ID != len(places) || foreign || v.Op.Is(Terminator) != (i == len(b.Values)-1) || v.Op == Phi && i >= phis || v.Op == Alloca && id > 0 {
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
			return a.Op != Const || !a.Type.IsPtr() && len(a.Words) == a.Type.Elems()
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
			if !available(a, v, i) || a.IsCopied() && (v.Op != Store || v.ID != a.ID+1 || v.Ordering != 0 || a.Type != Array(a.Type.Size(), I8)) {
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
	t, x := v.Type, v.operand(0)
	if v.Flags&^v.AllowedFlags() != 0 || t != Void && beyond(t) != "" || v.Dim > 2 {
		return false
	}
	for i, a := range v.Args {
		if v.IsFixed(i) && a.Op != Const {
			return false
		}
	}
	if s := v.Op.Info().Scheme; s != nil && !s.fits(v) || !fitsBuffers(v) {
		return false
	}
	switch v.Op {
	case Shuffle:
		return x.IsVec() && v.takes(x, x) && t.IsVec() && t == x.WithLen(len(v.Mask)) &&
			slices.Min(v.Mask) >= -1 && slices.Max(v.Mask) < 2*x.Len
	case ExtractValue:
		return uint(v.Index) < uint(x.NumFields()) && v.takes(x) && t == x.Field(v.Index)
	case InsertValue:
		return uint(v.Index) < uint(t.NumFields()) && v.takes(t, t.Field(v.Index))
	case Alloca:
		return v.Size > 0 && isPowerOfTwo(v.Align)
	case DynAlloca:
		return v.Stride > 0 && isPowerOfTwo(v.Align)
	case GEP:
		return v.Stride > 0
	case Load, Store, AtomicRMW, CmpXchg:
		return wellAligned(v)
	case Fence:
		return v.Ordering != 0 && v.Ordering != Monotonic
	case Call:
		return v.Callee != nil && mayCall(&v.Callee.Signature, t, v.Args)
	case CallIndirect:
		return v.Proto != nil && x.IsPtr() && mayCall(v.Proto, t, v.Args[1:])
	case Phi:
		return t != Void && v.takes(slices.Repeat([]Type{t}, len(v.Blocks))...)
	case Br:
		return len(v.Blocks) == 1
	case CondBr:
		return len(v.Blocks) == 2
	case Switch:
		return x.IsScalar() && v.takes(slices.Repeat([]Type{x}, len(v.Blocks))...) && distinct(v.Args[1:])
	case Ret:
		return f.Result == Void && v.takes() || f.Result != Void && v.takes(f.Result)
	}
	return v.Op.Info().Form != FormLeaf
}

func wellAligned(access *Value) bool {
	t := access.Accessed()
	if access.Ordering == 0 {
		return isPowerOfTwo(access.Align) && access.Op <= Store
	}
	return isPowerOfTwo(access.Align) && !t.IsAggregate() && t.Bits >= 8 && isPowerOfTwo(t.TotalBits()) && (access.Op != AtomicRMW || access.RMW.takes(t))
}

func mayCall(s *Signature, result Type, args []*Value) bool {
	return s.Conv != Kernel && !s.IsShader() && result == s.Result &&
		slices.EqualFunc(args, s.Params, func(a *Value, p Param) bool { return a.Type == p.Type })
}

// beyond names what keeps values from having a type, and is empty if nothing does.
func beyond(t Type) string {
	if t.IsAggregate() && (t.Elems() > MaxElems || t.Elems() == 0) {
		return "a struct or array value that is empty or has over " + strconv.Itoa(MaxElems) + " elements"
	}
	for _, leaf := range t.Leaves() {
		switch {
		case leaf.Kind == KindPtr && leaf.IsVec():
			return "a vector of pointers"
		case leaf.IsPtr() && !slices.Contains([]Space{Flat, Global, Local, Constant, Private, BufferFat, BufferResource}, leaf.Space),
			leaf.IsFloat() && floatNames[leaf.Elem()] == "", leaf.Bits < 1, leaf.Bits > MaxBits && !leaf.IsPtr(), leaf.Len > MaxLen:
			return "type " + leaf.String()
		}
	}
	return ""
}

func isPowerOfTwo(n int) bool { return n > 0 && n&(n-1) == 0 }

func distinct(constants []*Value) bool {
	seen := map[Word]bool{}
	for _, c := range constants {
		seen[c.Words[0]] = true
	}
	return len(seen) == len(constants)
}
