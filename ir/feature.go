package ir

import "slices"

// Features is a set of the things that only some llc has. Each has a Probe.
type Features uint64

// The features that are more than one row or one flag.
const (
	AnyLaneTypes   Features = 1 << iota // readlane and its like take more than i32
	WideWaveFolds                       // wave reductions take i64
	NaNMinMax                           // minimum and maximum compile
	IntRounding                         // lround and lrint compile
	NewAtomics                          // usub_cond and the like
	BufferPointers                      // make.buffer.rsrc has its form of LLVM 22
	DynamicStack                        // an alloca may have a variable count
	firstOptional                       // flags and rows take the bits from here on

	AllFeatures = ^Features(0)
)

// optionalFlags are those that came after LLVM 16.
var optionalFlags = []struct {
	ops   []Op
	flags Flags
}{
	{[]Op{Or}, Disjoint}, {[]Op{ZExt}, NonNeg}, {[]Op{UIToFP}, NonNeg}, {[]Op{Trunc}, NUW | NSW}, {[]Op{GEP}, NUW},
	{[]Op{ICmp}, SameSign}, {[]Op{FPTrunc, FPExt}, FastMath},
}

// opFeatures has, for each operation, what it needs to be there at all.
var opFeatures = func() (features [NumOps]Features) {
	next := firstOptional << len(optionalFlags)
	for op := range NumOps {
		if op.Is(Optional) {
			features[op], next = next, next<<1
		}
	}
	return features
}()

// Needs is what an llc must have to take the operation at a type.
func (o Op) Needs(t Type) Features {
	needs := opFeatures[o]
	switch {
	case o.Is(CrossLane) && o.Is(bareI32) && t != I32:
		needs |= AnyLaneTypes
	case ops[o].Scheme == waveFold && t != I32:
		needs |= WideWaveFolds
	case o == Minimum, o == Maximum, o == ReduceFMinimum, o == ReduceFMaximum:
		needs |= NaNMinMax
	case o == MakeBufferRsrc, o.IsBufferAddress():
		needs |= BufferPointers
	case o == DynAlloca:
		needs |= DynamicStack
	case o >= LRound && o <= LLRint:
		needs |= IntRounding
	}
	return needs
}

// FlagsWithout is those of the operation's flags that an llc reads which lacks some features.
func (o Op) FlagsWithout(lacks Features) Flags {
	flags := ops[o].Flags
	for i, optional := range optionalFlags {
		if lacks&(firstOptional<<i) != 0 && slices.Contains(optional.ops, o) {
			flags &^= optional.flags
		}
	}
	return flags
}

// Probe is a function that needs one feature.
type Probe struct {
	Feature Features
	Func    *Func
	Shows   Stage
}

// Stage is how far llc must get with a Probe to show that it has the feature.
type Stage uint8

// The stages.
const (
	Declared Stage = iota // it knows the intrinsic, where it would take an unknown one for a plain function
	Parsed
	Compiled // for amdgcn
)

// Probes has those of each feature. An llc that fails one lacks it.
func Probes() []Probe {
	probes := []Probe{
		{AnyLaneTypes, example(ReadFirstLane, I64), Declared},
		{WideWaveFolds, example(WaveUMin, I64), Compiled},
		{BufferPointers, example(MakeBufferRsrc, GlobalPtr, Ptr(BufferResource)), Declared},
		{BufferPointers, example(MakeBufferRsrc, GlobalPtr, Ptr(BufferResource)), Parsed},
		{DynamicStack, example(DynAlloca, Ptr(Private)), Compiled},
		{NaNMinMax, example(Minimum, Float), Compiled},
		{IntRounding, example(LRint, Float), Compiled},
	}
	atomic := example(AtomicRMW, Float, GlobalPtr)
	atomic.Blocks[0].Values[0].RMW, atomic.Blocks[0].Values[0].Ordering = RMWFMaximum, Monotonic
	probes = append(probes, Probe{NewAtomics, atomic, Parsed})
	for i, optional := range optionalFlags {
		f := example(optional.ops[0])
		f.Blocks[0].Values[0].Flags = optional.flags
		probes = append(probes, Probe{firstOptional << i, f, Parsed})
	}
	for op := range NumOps {
		if op.Is(Optional) {
			probes = append(probes, Probe{opFeatures[op], example(op), Declared})
		}
	}
	return probes
}

// example is a function that returns an operation on its arguments, at the first types that the
// row allows.
func example(op Op, preferred ...Type) *Func {
	s, b := op.Info().Scheme, NewFunc("probe", Callable)
	types := slices.Concat(preferred, []Type{I32, Float, I64, Double, Vec(2, 32), Float.WithLen(2), GlobalPtr})
	for _, t := range types {
		for _, u := range types {
			if !s.Allows(t, u) {
				continue
			}
			v := &Value{Op: op, Type: s.Result.Type(t, u), Stride: 1, Align: 4}
			for _, slot := range s.Operands {
				if slot.Role&Immediate != 0 {
					v.Args = append(v.Args, ConstOf(slot.Type(t, u), 0))
				} else {
					v.Args = append(v.Args, b.Func.AddParam(Param{Type: slot.Type(t, u)}))
				}
			}
			if b.Func.Result = b.Emit(v).Type; v.Type == Void {
				b.Op(Ret)
			} else {
				b.Op(Ret, v)
			}
			b.Func.Number()
			return b.Func
		}
	}
	panic("no example of " + op.String())
}
