package passes

import "github.com/wavefuzz/wavefuzz/ir"

// The intrinsics here become shifts, logic, compares and selects. At the container's width llc's
// SPIR-V backend refuses many of them, and gets others wrong.

func order(e extension) rule {
	less := ir.ULT
	if e == signed {
		less = ir.SLT
	}
	return func(w *widener, v *ir.Value, x []boxed) *ir.Value {
		a, b := w.extend(x[0], e), w.extend(x[1], e)
		above := w.Op(ir.Select, w.ICmp(less, b, a), ir.ConstOf(v.Type, 1), ir.ConstOf(v.Type, 0))
		return w.Op(ir.Select, w.ICmp(less, a, b), ir.ConstOf(v.Type, -1), above)
	}
}

func (w *widener) isNegative(x *ir.Value) *ir.Value {
	return w.ICmp(ir.SLT, x, ir.ConstOf(x.Type, 0))
}

// checked is the result of an Add, Sub, Shl or Mul, and whether the narrow type is too small for it.
func (w *widener) checked(op ir.Op, e extension, x []boxed) (result, overflows *ir.Value) {
	a := w.extend(x[0], e)
	if op == ir.Shl {
		back, n := ir.LShr, w.extend(x[1], unsigned)
		if e == signed {
			back = ir.AShr
		}
		result = w.Op(op, a, n)
		return result, w.ICmp(ir.NE, w.Op(back, w.extend(boxed{result, x[0].was}, e), n), a)
	}
	b := w.extend(x[1], e)
	result = w.Op(op, a, b)
	if op == ir.Mul && 2*x[0].was.Bits > a.Type.Bits {
		return result, w.productOverflows(a, b, x[0].was.Bits, e)
	}
	// The container has room for the exact result.
	return result, w.ICmp(ir.NE, w.extend(boxed{result, x[0].was}, e), result)
}

// productOverflows serves where the container may be too small for a*b as well.
func (w *widener) productOverflows(a, b *ir.Value, width int, e extension) *ir.Value {
	t, half := a.Type, a.Type.Bits/2
	limit := lowBits(t, width)
	if e == signed {
		// A negative product may be greater by one.
		limit = w.Op(ir.Add, lowBits(t, width-1), w.by(ir.LShr, w.Op(ir.Xor, a, b), t.Bits-1))
		a, b = w.magnitude(a), w.magnitude(b)
	}
	aLo, aHi := w.Op(ir.And, a, lowBits(t, half)), w.by(ir.LShr, a, half)
	bLo, bHi := w.Op(ir.And, b, lowBits(t, half)), w.by(ir.LShr, b, half)
	// Unless aHi*bHi tells already, one of the cross products is 0 and this sum cannot wrap.
	middle := w.Op(ir.Add, w.Op(ir.Mul, aHi, bLo), w.Op(ir.Mul, aLo, bHi))
	middle = w.Op(ir.Add, middle, w.by(ir.LShr, w.Op(ir.Mul, aLo, bLo), half))
	beyond := w.Op(ir.Or, w.Op(ir.Mul, aHi, bHi), w.by(ir.LShr, middle, half))
	product := w.Op(ir.Select, w.ICmp(ir.EQ, beyond, ir.ConstOf(t, 0)), w.Op(ir.Mul, a, b), ir.ConstOf(t, -1))
	return w.ICmp(ir.UGT, product, limit)
}

func (w *widener) magnitude(x *ir.Value) *ir.Value {
	return w.Op(ir.Select, w.isNegative(x), w.Op(ir.Sub, ir.ConstOf(x.Type, 0), x), x)
}

func saturate(op ir.Op, e extension) rule {
	return func(w *widener, v *ir.Value, x []boxed) *ir.Value {
		result, overflows := w.checked(op, e, x)
		t, width := v.Type, x[0].was.Bits
		bound := ir.ConstOf(t, -1)
		switch {
		case e == signed:
			// All three overflow to the side of their first operand.
			bound = w.Op(ir.Select, w.isNegative(w.extend(x[0], e)), highBits(t, width-1), lowBits(t, width-1))
		case op == ir.Sub:
			bound = ir.ConstOf(t, 0)
		}
		return w.Op(ir.Select, overflows, bound, result)
	}
}

// overflow keeps the flag in the top bit of the value's container, which is always spare. So a phi
// or a select of pairs needs no rule.
func overflow(op ir.Op, e extension) rule {
	return func(w *widener, v *ir.Value, x []boxed) *ir.Value {
		result, overflows := w.checked(op, e, x)
		t, top := v.Type, v.Type.Bits-1
		return w.Op(ir.Select, overflows, w.Op(ir.Or, result, highBits(t, top)), w.Op(ir.And, result, lowBits(t, top)))
	}
}

func widenField(w *widener, v *ir.Value, x []boxed) *ir.Value {
	if v.Index == 0 {
		return x[0].Value
	}
	return w.isNegative(x[0].Value)
}

func widenCtlz(w *widener, _ *ir.Value, x []boxed) *ir.Value {
	return w.by(ir.Sub, w.Op(ir.Ctlz, w.extend(x[0], unsigned), x[1].Value), x[0].spare())
}

func widenCttz(w *widener, v *ir.Value, x []boxed) *ir.Value {
	v.Args[0] = w.Op(ir.Or, x[0].Value, highBits(v.Type, x[0].was.Bits))
	return w.Emit(v)
}

// reverse turns the container's groups of so many bits around, by swapping ever smaller halves.
func reverse(group int) rule {
	return func(w *widener, v *ir.Value, x []boxed) *ir.Value {
		r, mask := x[0].Value, lowBits(v.Type, v.Type.Bits/2)
		for half := v.Type.Bits / 2; ; half /= 2 {
			r = w.Op(ir.Or, w.by(ir.Shl, w.Op(ir.And, r, mask), half), w.Op(ir.And, w.by(ir.LShr, r, half), mask))
			if half == group {
				return w.by(ir.LShr, r, x[0].spare())
			}
			mask = w.Op(ir.Xor, mask, w.by(ir.Shl, mask, half/2))
		}
	}
}

// widenFunnel may shift by the whole narrow width, which is less than the container's.
func widenFunnel(w *widener, v *ir.Value, x []boxed) *ir.Value {
	width := x[0].was.Bits
	left := w.by(ir.URem, w.extend(x[2], unsigned), width)
	right := w.Op(ir.Sub, ir.ConstOf(v.Type, int64(width)), left)
	if v.Op == ir.FShr {
		left, right = right, left
	}
	return w.Op(ir.Or, w.Op(ir.Shl, x[0].Value, left), w.Op(ir.LShr, w.extend(x[1], unsigned), right))
}
