package ir

import (
	"slices"
	"strings"
)

// Info is a row of the op table: all that the verifier, the generator, the mutator and the reducer
// know of an operation.
type Info struct {
	Name string
	// Builtin is the mangled name of the OpenCL function that spells it for SPIR-V, if one does.
	Builtin string
	Form    Form
	// Scheme is nil where the fields of the Value decide the types.
	*Scheme
	// Flags are those that it may carry.
	Flags  Flags
	Traits Trait
}

// Form is how an operation is written.
type Form uint8

// The forms. The first three are intrinsics.
const (
	FormCall     Form = iota
	FormOverflow      // gives a value and its overflow flags
	FormReduce        // folds a vector
	FormBinary
	FormCast
	FormSpecial // syntax of its own
	FormLeaf    // in no block
)

// Trait is a set of facts about an operation.
type Trait uint32

// The traits.
const (
	Commutes Trait = 1 << iota
	Terminator
	Effect // it stays even when nothing uses it

	Reads        // memory
	Writes       // memory
	Synchronizes // it orders memory or work-items
	Hint         // it only steers the compiler or the timing

	Divergent     // its result may differ between lanes even if its operands do not
	AlwaysUniform // its result is the same in all active lanes of a wave
	CrossLane     // its result depends on other lanes
	Dispatch      // it tells of the launch, which only kernels and their callees are told of
	HasDim        // Value.Dim picks x, y or z

	Approximate // its result is only near the exact one
	Partial     // some numbers give poison, and no operand's role says which

	AMDGCNOnly
	SPIRVOnly
	NeedsDot // only CPUs with dot products have it
	FewCPUs  // only some generations have it, so it is never generated
	Optional // some llc that we support lacks it
	bareI32  // for i32, its name carries no type: that is how every llc reads it
)

// Role is what an operand must be for its operation to be defined. Zero means anything.
type Role uint16

// The roles.
const (
	Immediate    Role = 1 << iota // a constant
	PoisonSwitch                  // if true, some other operands give poison
	Address                       // within an object
	Offset                        // it moves an address
	Divisor                       // not zero, nor -1 under the least Dividend
	Dividend                      // of a signed division
	ShiftAmount                   // less than the width
	ElementIndex                  // less than the length
	Uniform                       // the same in all lanes
	LaneIndex                     // an active lane
	LaneMask                      // as wide as the wave; this goes for results too
	Assumed                       // true
	Condition                     // of a branch: not poison
)

// Scheme is the types of an operation, in terms of up to two that it is overloaded on, T and U.
type Scheme struct {
	T, U     Class
	Result   Slot
	Operands []Slot
	// Relation, if set, must also hold.
	Relation func(t, u Type) bool
}

// Class reports whether an operation may be overloaded on a type.
type Class func(Type) bool

// Slot is the result or one operand of a Scheme.
type Slot struct {
	Role Role
	// Type is the slot's type for a given T and U.
	Type func(t, u Type) Type
	// binds finds T and U in the slot's type, or Void for one that it does not show.
	binds func(Type) (t, u Type)
}

func (s Slot) as(r Role) Slot {
	s.Role = r
	return s
}

// bind finds T and U for a result and operands. The result may be Void if it is not known.
func (s *Scheme) bind(result Type, args []*Value) (t, u Type) {
	see := func(slot Slot, typ Type) {
		if slot.binds == nil {
			return
		}
		newT, newU := slot.binds(typ)
		if t.Kind == KindVoid {
			t = newT
		}
		if u.Kind == KindVoid {
			u = newU
		}
	}
	for i, a := range args[:min(len(args), len(s.Operands))] {
		see(s.Operands[i], a.Type)
	}
	see(s.Result, result)
	return t, u
}

// Allows reports whether the operation may be overloaded on T and U. Those that it has none of are ignored.
func (s *Scheme) Allows(t, u Type) bool {
	return (s.T == nil || s.T(t)) && (s.U == nil || s.U(u)) && (s.Relation == nil || s.Relation(t, u))
}

// fits reports whether v has the scheme's types.
func (s *Scheme) fits(v *Value) bool {
	t, u := s.bind(v.Type, v.Args)
	return s.Allows(t, u) && v.Type == s.Result.Type(t, u) &&
		slices.EqualFunc(v.Args, s.Operands, func(a *Value, slot Slot) bool { return a.Type == slot.Type(t, u) })
}

// Info is the operation's row.
func (o Op) Info() *Info { return &ops[o] }

// Is reports whether the operation has any of the traits.
func (o Op) Is(t Trait) bool { return ops[o].Traits&t != 0 }

// IsIntrinsic reports whether the operation is written as a call of an intrinsic or a built-in.
func (o Op) IsIntrinsic() bool { return ops[o].Form <= FormReduce }

// String is the operation's name without "llvm." and "amdgcn.".
func (o Op) String() string {
	return strings.TrimPrefix(strings.TrimPrefix(ops[o].Name, "llvm."), "amdgcn.")
}

// Role is the role of operand i.
func (v *Value) Role(i int) Role {
	switch s := ops[v.Op].Scheme; {
	case v.Op == Switch && i == 0:
		return Condition
	case v.Op == Switch:
		return Immediate
	case v.Op == CallIndirect && i == 0:
		return Address
	case s != nil && i < len(s.Operands):
		return s.Operands[i].Role
	}
	return 0
}

// IsFixed reports whether operand i of v must be a constant.
func (v *Value) IsFixed(i int) bool { return v.Role(i)&Immediate != 0 }

// Operand is the first operand that has one of the roles, or nil.
func (v *Value) Operand(r Role) *Value {
	for i, a := range v.Args {
		if v.Role(i)&r != 0 {
			return a
		}
	}
	return nil
}

// Accessed is the type that an operation with an Address reads or writes.
func (v *Value) Accessed() Type {
	switch {
	case v.Type == Void:
		return v.Args[0].Type
	case v.Op == CmpXchg:
		return v.Args[1].Type
	}
	return v.Type
}

// Stored is the operand that a store, an atomic or a return puts in place, or from which it computes that.
func (v *Value) Stored() *Value {
	if v.Type == Void {
		return v.Args[0]
	}
	return v.Args[len(v.Args)-1]
}

// AllowedFlags are those that v may carry. Fast-math flags need floats.
func (v *Value) AllowedFlags() Flags {
	if v.Op != FCmp && !v.Type.IsFloat() {
		return ops[v.Op].Flags &^ FastMath
	}
	return ops[v.Op].Flags
}

// IsItemID reports whether v numbers the work-item along x, in its work-group or in the grid.
func (v *Value) IsItemID() bool { return v.Op.Is(HasDim) && v.Op.Is(Divergent) && v.Dim == 0 }
