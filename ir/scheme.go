package ir

import "slices"

// The words that the op table's types are written in.

func is(t Type) Slot { return Slot{Type: func(_, _ Type) Type { return t }} }

func fromT(derive func(Type) Type) Slot { return Slot{Type: func(t, _ Type) Type { return derive(t) }} }

var (
	tT = Slot{Type: func(t, _ Type) Type { return t }, binds: func(t Type) (_, _ Type) { return t, Void }}
	tU = Slot{Type: func(_, u Type) Type { return u }, binds: func(u Type) (_, _ Type) { return Void, u }}

	elemOfT   = fromT(Type.Elem)
	boolsOfT  = fromT(func(t Type) Type { return t.WithBits(1) })
	tAndBools = fromT(func(t Type) Type { return Struct(t, t.WithBits(1)) })
	tAndU     = Slot{Type: func(t, u Type) Type { return Struct(t, u) }, binds: func(pair Type) (t, u Type) {
		if pair.NumFields() == 2 {
			t, u = pair.Field(0), pair.Field(1)
		}
		return t, u
	}}

	void, i1, i32, f32 = is(Void), is(I1), is(I32), is(Float)
	resource, offset   = is(Ptr(BufferResource)), i32.as(Offset)
	v2i16              = is(Vec(2, 16))
	immI1, immI32      = i1.as(Immediate), i32.as(Immediate)
)

func oneOf(types ...Type) Class { return func(t Type) bool { return slices.Contains(types, t) } }

func vectorOf(c Class) Class { return func(t Type) bool { return t.IsVec() && c(t) } }

var (
	anyType   Class = func(t Type) bool { return t != Void }
	ints      Class = Type.IsInt
	floats    Class = Type.IsFloat
	numbers   Class = Type.IsNumeric
	pointers  Class = Type.IsPtr
	indices   Class = Type.IsScalar
	bytePairs Class = func(t Type) bool { return t.IsInt() && t.Bits%16 == 0 }
	ordered   Class = func(t Type) bool { return t.IsInt() || t.IsPtr() }
	onlyI32         = oneOf(I32)
	i32OrI64        = oneOf(I32, I64)
	halfFloat       = oneOf(Float, Half)
	ieeeFloat       = oneOf(Float, Half, Double)
)

func sameLen(t, u Type) bool   { return t.Len == u.Len }
func narrows(t, u Type) bool   { return t.Len == u.Len && u.Bits < t.Bits }
func widens(t, u Type) bool    { return narrows(u, t) }
func holdsSign(t, u Type) bool { return t.Len == u.Len && u.Bits > 1 }

func masks(ptr, mask Type) bool { return mask.Bits == ptr.Bits || ptr.Space == BufferFat }

func chooses(t, cond Type) bool { return cond == I1 || cond == t.WithBits(1) }

func recasts(t, u Type) bool {
	return t.IsPtr() && u.IsPtr() || t.IsNumeric() && u.IsNumeric() && t.TotalBits() == u.TotalBits()
}

// plain is the scheme of an operation that is not overloaded.
func plain(result Slot, operands ...Slot) *Scheme { return over(nil, result, operands...) }

// over is the scheme of an operation that is overloaded on T.
func over(t Class, result Slot, operands ...Slot) *Scheme {
	return over2(t, nil, nil, result, operands...)
}

// over2 is the scheme of an operation that is overloaded on T and U.
func over2(t, u Class, relation func(t, u Type) bool, result Slot, operands ...Slot) *Scheme {
	return &Scheme{T: t, U: u, Relation: relation, Result: result, Operands: operands}
}

// converts is the scheme T -> U.
func converts(from, to Class, relation func(t, u Type) bool) *Scheme {
	return over2(from, to, relation, tU, tT)
}

var (
	int1, int2, int3       = over(ints, tT, tT), over(ints, tT, tT, tT), over(ints, tT, tT, tT, tT)
	float1, float2, float3 = over(floats, tT, tT), over(floats, tT, tT, tT), over(floats, tT, tT, tT, tT)

	shift            = over(ints, tT, tT, tT.as(ShiftAmount))
	unsignedDivision = over(ints, tT, tT, tT.as(Divisor))
	signedDivision   = over(ints, tT, tT.as(Dividend), tT.as(Divisor))
	mayPoison        = over(ints, tT, tT, i1.as(Immediate|PoisonSwitch))
	overflow         = over(ints, tAndBools, tT, tT)
	extension        = converts(ints, ints, widens)
	threeWay         = over2(ints, ints, holdsSign, tU, tT, tT)
	intFold          = over(vectorOf(ints), elemOfT, tT)
	floatFold        = over(vectorOf(floats), elemOfT, tT)
	floatFoldFrom    = over(vectorOf(floats), elemOfT, elemOfT, tT)
	floatToInt       = converts(floats, ints, sameLen)
	intToFloat       = converts(ints, floats, sameLen)
	lifetime         = over(pointers, void, tT.as(Address))

	spaceTest      = plain(i1, is(Ptr(Flat)))
	launchSize     = over(i32OrI64, tT)
	packet         = plain(is(Ptr(Constant)))
	waveFold       = over(ints, tT, tT, immI32)
	rowPermutation = over(numbers, tT, tT, tT, i32.as(Uniform), i32.as(Uniform), immI1, immI1)
	bitField       = over(onlyI32, tT, tT, i32.as(ShiftAmount), i32.as(ShiftAmount))
	word2, word3   = plain(i32, i32, i32), plain(i32, i32, i32, i32)
	multiply24     = over(i32OrI64, tT, i32, i32)
	dot2, dot4     = plain(i32, v2i16, v2i16, i32, immI1), plain(i32, i32, i32, i32, immI1)
	hardware1      = over(ieeeFloat, tT, tT)
	narrow1        = over(halfFloat, tT, tT)
	narrow3        = over(halfFloat, tT, tT, tT, tT)
)
