package ir

// Attributes are those of a function that bear on its code or its launches.
type Attributes struct {
	Linkage  string // as LLVM spells it; empty for external
	Inlining string // "noinline", "alwaysinline" or empty

	// GroupSize is !reqd_work_group_size, or zeros for any.
	GroupSize [3]int
	// MinGroupSize and MaxGroupSize are "amdgpu-flat-work-group-size", or zeros for the default.
	MinGroupSize, MaxGroupSize int

	// Denormals is "denormal-fp-math", and DenormalsF32 what holds for float instead. See DenormalsOf.
	Denormals, DenormalsF32 DenormalMode
	// IEEE and DX10Clamp are "amdgpu-ieee" and "amdgpu-dx10-clamp": "true", "false", or empty for the default.
	IEEE, DX10Clamp string
	// FastMath is what attributes such as "no-nans-fp-math" allow. The parser also puts these flags
	// on every instruction that can carry them.
	FastMath Flags
}

// DenormalMode says what may become of denormal results and operands.
type DenormalMode struct{ Output, Input Denormal }

// Denormal is one half of a DenormalMode.
type Denormal uint8

// The values of Denormal.
const (
	DenormalIEEE         Denormal = iota // kept
	DenormalPreserveSign                 // flushed to a zero of the same sign
	DenormalPositiveZero
	DenormalDynamic // as the caller has it
)

var denormalNames = []string{"ieee", "preserve-sign", "positive-zero", "dynamic"}

func (m DenormalMode) String() string { return denormalNames[m.Output] + "," + denormalNames[m.Input] }

// DenormalsOf is the mode for a float type.
func (a *Attributes) DenormalsOf(t Type) DenormalMode {
	if t.Elem() == Float {
		return a.DenormalsF32
	}
	return a.Denormals
}

// GroupLimit is the most work-items that a work-group may have, or 0 if the attributes do not say.
func (a *Attributes) GroupLimit() int {
	if n := a.GroupSize[0] * a.GroupSize[1] * a.GroupSize[2]; n > 0 {
		return n
	}
	return a.MaxGroupSize
}

// fastMathAttributes are the function attributes that stand for fast-math flags.
var fastMathAttributes = []struct {
	name  string
	flags Flags
}{
	{"no-nans-fp-math", NoNaNs}, {"no-infs-fp-math", NoInfs}, {"no-signed-zeros-fp-math", NoSignedZeros},
	{"approx-func-fp-math", ApproxFunc}, {"unsafe-fp-math", FastMath &^ (NoNaNs | NoInfs)},
}
