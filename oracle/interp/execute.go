package interp

import "github.com/wavefuzz/wavefuzz/ir"

var (
	errDivision = ir.Undefined.Because("a division by zero or poison, or one that overflows")
	errAssume   = ir.Undefined.Because("an assumption or a range does not hold")
)

// absent stands for the operands that an operation does not have.
var absent = &register{uniform: true}

func (in *instruction) findRules() {
	in.rule = rules[in.Op]
	switch form := in.Op.Info().Form; {
	case in.Op == ir.ICmp:
		in.rule = compareRule(in.Pred)
	case in.Op >= ir.UDot2 && in.Op <= ir.SDot4:
		in.rule = dotRule(in.Op, in.Args[3].Words[0].Lo != 0)
	case form == ir.FormOverflow:
		in.rule, in.tests = rules[overflows[in.Op].op], []test{broken[overflows[in.Op]]}
	case in.rule == nil && in.Op.IsIntrinsic():
		in.rule = rules[folds[in.Op]]
	}
	for flags := in.Flags; flags != 0; flags &= flags - 1 {
		if test := broken[flagged{in.Op, flags & -flags}]; test != nil {
			in.tests = append(in.tests, test)
		}
	}
}

// operand is element e of operand i. A scalar stands beside every element of a vector.
func (in *instruction) operand(i, e int) *register {
	if i >= len(in.args) {
		return absent
	}
	return &in.args[i][min(e, len(in.args[i])-1)]
}

// handler computes an instruction into dst. Inactive lanes may get anything.
type handler func(w *wave, in *instruction, dst []register) *ir.HaltError

// handlers has one for each operation that has a meaning and does not move control. Those that have
// a rule need no entry here.
var handlers = func() [ir.NumOps]handler {
	all := [ir.NumOps]handler{
		ir.Alloca: (*wave).alloca, ir.GEP: (*wave).offset, ir.Load: (*wave).load, ir.Store: (*wave).store,
		ir.LifetimeStart: (*wave).markLifetime, ir.LifetimeEnd: (*wave).markLifetime,
		ir.DynAlloca: (*wave).dynamicAlloca, ir.StackSave: (*wave).saveStack, ir.StackRestore: (*wave).restoreStack,
		ir.AtomicRMW: (*wave).atomically, ir.CmpXchg: (*wave).atomically,
		ir.PtrToInt: unknownAddress, ir.IntToPtr: unknownAddress, ir.PtrMask: (*wave).maskPointer, ir.IsShared: (*wave).testSpace, ir.IsPrivate: (*wave).testSpace,
		ir.MakeBufferRsrc: (*wave).makeResource, ir.RawAddress: (*wave).bufferAddress, ir.StructAddress: (*wave).bufferAddress, ir.ScalarAddress: (*wave).bufferAddress,
		ir.SetInactive: (*wave).moveField, ir.StrictWWM: (*wave).moveField,
		ir.DispatchPtr: pointTo(packetObject), ir.ImplicitArgPtr: pointTo(hiddenObject),
		ir.Fence: (*wave).fence,

		ir.Assume: (*wave).assume, ir.ICmp: (*wave).compare, ir.Select: (*wave).selectValue, ir.Bitcast: (*wave).bitcast,
		ir.Freeze: (*wave).moveField, ir.ExtractValue: (*wave).moveField, ir.InsertValue: (*wave).moveField,
		ir.Shuffle: (*wave).shuffle, ir.ExtractElement: (*wave).moveElement, ir.InsertElement: (*wave).moveElement,
		ir.UDot2: (*wave).dot2, ir.SDot2: (*wave).dot2, ir.UDot4: (*wave).elementwise, ir.SDot4: (*wave).elementwise,

		ir.Ballot: (*wave).acrossLanes, ir.ReadFirstLane: (*wave).acrossLanes, ir.ReadLane: (*wave).acrossLanes, ir.UpdateDPP: (*wave).acrossLanes,
		ir.BPermute: (*wave).pull, ir.PermLane16: (*wave).permuteRows, ir.PermLaneX16: (*wave).permuteRows, ir.PermLane64: (*wave).swapHalves, ir.Swizzle: (*wave).swizzle,
		ir.MbcntLo: (*wave).byLaneNumber, ir.MbcntHi: (*wave).byLaneNumber, ir.InverseBallot: (*wave).byLaneNumber, ir.WriteLane: (*wave).byLaneNumber,
	}
	for op := range ir.NumOps {
		switch fold, isFold := folds[op]; {
		case op.Is(ir.Hint):
			all[op] = func(*wave, *instruction, []register) *ir.HaltError { return nil }
		case rules[op] != nil:
			all[op] = (*wave).elementwise
		case floatRules[op] != nil:
			all[op] = (*wave).floatwise
		case positions[op] != nil:
			all[op] = (*wave).position
		case op.Info().Form == ir.FormOverflow:
			all[op] = (*wave).withOverflow
		case !isFold:
		case floatRules[fold] != nil:
			all[op] = (*wave).reduceFloats
		case op.Is(ir.CrossLane):
			all[op] = (*wave).acrossLanes
		default:
			all[op] = (*wave).reduce
		}
	}
	return all
}()

// scratchRegisters is how many spare ones a handler may use.
const scratchRegisters = 2

func pointTo(object uint64) handler {
	return func(_ *wave, _ *instruction, dst []register) *ir.HaltError {
		dst[0].fill(word{hi: object}, false)
		return nil
	}
}

func (w *wave) assume(in *instruction, _ []register) *ir.HaltError {
	if c := in.operand(0, 0); (c.poison|^c.nonzero(w.Lanes))&w.active != 0 {
		return errAssume
	}
	return nil
}

func (w *wave) compare(in *instruction, dst []register) *ir.HaltError {
	if !in.Args[0].Type.IsPtr() {
		return w.elementwise(in, dst)
	}
	w.comparePointers(in.Pred, &dst[0], in.operand(0, 0), in.operand(1, 0))
	return nil
}

func (w *wave) dot2(in *instruction, dst []register) *ir.HaltError {
	packed := w.spare[len(w.spare)-scratchRegisters:]
	for i := range packed {
		packed[i].wide = false
		w.recast(packed[i:i+1], ir.I32, in.args[i], in.Args[i].Type)
	}
	w.apply(in, &dst[0], &packed[0], &packed[1], in.operand(2, 0))
	return nil
}

func (w *wave) reduce(in *instruction, dst []register) *ir.HaltError {
	dst[0].copy(in.operand(0, 0))
	for e := 1; e < len(in.args[0]); e++ {
		w.apply(in, &dst[0], &dst[0], in.operand(0, e), absent)
	}
	return nil
}

func (w *wave) elementwise(in *instruction, dst []register) *ir.HaltError {
	for e := range dst {
		x, y := in.operand(0, e), in.operand(1, e)
		if in.Op >= ir.UDiv && in.Op <= ir.SRem && !w.mayDivide(in, x, y) {
			return errDivision
		}
		w.apply(in, &dst[e], x, y, in.operand(2, e))
	}
	return nil
}

// apply runs an instruction's rule and the tests of its flags on one element, once if it is uniform.
func (w *wave) apply(in *instruction, dst, x, y, z *register) {
	n, uniform := w.Lanes, x.uniform && y.uniform && z.uniform
	if uniform {
		n = 1
	}
	from, mask := &widths[in.Args[0].Type.Bits], widths[in.Type.Bits].mask
	dst.poison, dst.uniform = x.poison|y.poison|z.poison, uniform
	if !tight(in.Value, n, dst, x, y) {
		for lane := range n {
			r, poison := in.rule(from, x.at(lane), y.at(lane), z.at(lane))
			dst.set(lane, r.and(mask))
			if poison {
				dst.poison |= 1 << lane
			}
		}
	}
	for _, isBroken := range in.tests {
		for lane := range n {
			if isBroken(from, x.at(lane), pick(in.Op == ir.Trunc, mask, y.at(lane))) {
				dst.poison |= 1 << lane
			}
		}
	}
	if uniform {
		dst.fill(dst.at(0), dst.poison.has(0))
	}
}

func (w *wave) withOverflow(in *instruction, dst []register) *ir.HaltError {
	n := len(dst) / 2
	for e := range n {
		w.overflowElement(in, &dst[e], &dst[n+e], in.operand(0, e), in.operand(1, e))
	}
	return nil
}

func (w *wave) overflowElement(in *instruction, value, flag, x, y *register) {
	typ, poison := &widths[in.Args[0].Type.Bits], x.poison|y.poison
	result := func(lane int) (word, word) {
		a, b := x.at(lane), y.at(lane)
		r, _ := in.rule(typ, a, b, word{})
		return typ.wrap(r), truth(in.tests[0](typ, a, b))
	}
	if x.uniform && y.uniform {
		r, overflow := result(0)
		value.fill(r, poison != 0)
		flag.fill(overflow, poison != 0)
		return
	}
	for lane := range w.Lanes {
		r, overflow := result(lane)
		value.set(lane, r)
		flag.set(lane, overflow)
	}
	value.poison, value.uniform, flag.poison, flag.uniform = poison, false, poison, false
}

func (w *wave) mayDivide(in *instruction, x, y *register) bool {
	typ, signed := &widths[in.Type.Bits], in.Op == ir.SDiv || in.Op == ir.SRem
	for lane := range w.active.each {
		divisor := y.at(lane)
		// A poison dividend could be the minimum.
		if divisor.isZero() || signed && divisor == typ.mask && (x.at(lane) == typ.sign || x.poison.has(lane)) {
			return false
		}
	}
	return y.poison&w.active == 0
}
