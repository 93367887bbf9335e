package interp

import "github.com/wavefuzz/wavefuzz/ir"

var (
	errDivision = ir.Undefined.Because("a division by zero or poison, or one that overflows")
	errAssume   = ir.Undefined.Because("an assumption or a range does not hold")
)

// absent stands for the operands that an operation does not have.
var absent = &column{uniform: true}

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
func (in *instruction) operand(i, e int) *column {
	if i >= len(in.args) {
		return absent
	}
	return &in.args[i][min(e, len(in.args[i])-1)]
}

// execute computes an instruction into dst. Inactive lanes may get anything.
func (m *Machine) execute(in *instruction, dst []column) *ir.HaltError {
	switch in.Op {
	case ir.Load:
		return m.load(in, dst)
	case ir.Store:
		return m.store(in)
	case ir.GEP:
		m.offset(in, &dst[0])
	case ir.ICmp:
		if !in.Args[0].Type.IsPtr() {
			return m.compute(in, dst)
		}
		m.comparePointers(in.Pred, &dst[0], in.operand(0, 0), in.operand(1, 0))
	case ir.Alloca, ir.DispatchPtr, ir.ImplicitArgPtr:
		dst[0].fill(word{hi: uint64(in.object)}, false)
	case ir.Assume:
		if c := in.operand(0, 0); (c.poison|^c.nonzero(m.n))&m.active != 0 {
			return errAssume
		}
	case ir.Select:
		for e := range dst {
			m.choose(&dst[e], in.operand(0, e), in.operand(1, e), in.operand(2, e))
		}
	case ir.Freeze:
		for e := range dst {
			dst[e].copy(in.operand(0, e))
		}
	case ir.ExtractValue:
		for e := range dst {
			dst[e].copy(in.operand(0, in.Index*len(dst)+e))
		}
	case ir.Bitcast:
		m.recast(dst, in.Type, in.args[0], in.Args[0].Type)
		if in.Type == ir.Ptr(ir.Private) {
			m.keepPrivate(&dst[0])
		}
	case ir.ExtractElement, ir.InsertElement, ir.Shuffle:
		m.rearrange(in, dst)
	case ir.LocalID, ir.GlobalID, ir.MbcntLo, ir.MbcntHi, ir.InverseBallot, ir.WriteLane:
		return m.byLaneNumber(in, dst)
	case ir.UDot2, ir.SDot2:
		packed := m.spare[len(m.spare)-2:]
		for i := range packed {
			packed[i].wide = false
			m.recast(packed[i:i+1], ir.I32, in.args[i], in.Args[i].Type)
		}
		m.apply(in, &dst[0], &packed[0], &packed[1], in.operand(2, 0))
	default:
		return m.compute(in, dst)
	}
	return nil
}

func (m *Machine) compute(in *instruction, dst []column) *ir.HaltError {
	switch form := in.Op.Info().Form; {
	case in.Op.Is(ir.CrossLane):
		return m.acrossLanes(in, dst)
	case form == ir.FormReduce:
		dst[0].copy(in.operand(0, 0))
		for e := 1; e < len(in.args[0]); e++ {
			m.apply(in, &dst[0], &dst[0], in.operand(0, e), absent)
		}
	case form == ir.FormOverflow:
		n := len(dst) / 2
		for e := range n {
			m.withOverflow(in, &dst[e], &dst[n+e], in.operand(0, e), in.operand(1, e))
		}
	default:
		for e := range dst {
			x, y := in.operand(0, e), in.operand(1, e)
			if in.Op >= ir.UDiv && in.Op <= ir.SRem && !m.mayDivide(in, x, y) {
				return errDivision
			}
			m.apply(in, &dst[e], x, y, in.operand(2, e))
		}
	}
	return nil
}

// apply runs an instruction's rule and the tests of its flags on one element, once if it is uniform.
func (m *Machine) apply(in *instruction, dst, x, y, z *column) {
	n, uniform := m.n, x.uniform && y.uniform && z.uniform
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

func (m *Machine) withOverflow(in *instruction, value, flag, x, y *column) {
	w, poison := &widths[in.Args[0].Type.Bits], x.poison|y.poison
	result := func(lane int) (word, word) {
		a, b := x.at(lane), y.at(lane)
		r, _ := in.rule(w, a, b, word{})
		return w.wrap(r), truth(in.tests[0](w, a, b))
	}
	if x.uniform && y.uniform {
		r, overflow := result(0)
		value.fill(r, poison != 0)
		flag.fill(overflow, poison != 0)
		return
	}
	for lane := range m.n {
		r, overflow := result(lane)
		value.set(lane, r)
		flag.set(lane, overflow)
	}
	value.poison, value.uniform, flag.poison, flag.uniform = poison, false, poison, false
}

func (m *Machine) mayDivide(in *instruction, x, y *column) bool {
	w, signed := &widths[in.Type.Bits], in.Op == ir.SDiv || in.Op == ir.SRem
	for lane := range m.active.each {
		divisor := y.at(lane)
		// A poison dividend could be the minimum.
		if divisor.isZero() || signed && divisor == w.mask && (x.at(lane) == w.sign || x.poison.has(lane)) {
			return false
		}
	}
	return y.poison&m.active == 0
}

func (m *Machine) choose(dst, cond, x, y *column) {
	if cond.uniform && cond.poison == 0 {
		if cond.lo[0] == 0 {
			x = y
		}
		dst.copy(x)
		return
	}
	blend := func(d, a, b *[ir.MaxLanes]uint64) {
		for i, c := range cond.lo[:m.n] {
			d[i] = b[i] ^ (a[i]^b[i])&-(c&1)
		}
	}
	if blend(&dst.lo, &x.lo, &y.lo); dst.wide {
		blend(&dst.hi, &x.hi, &y.hi)
	}
	dst.poison, dst.uniform = cond.poison, false
	if x.poison|y.poison != 0 {
		first := cond.nonzero(m.n)
		dst.poison |= x.poison&first | y.poison&^first
	}
}

// recast regroups bits, with element 0 lowest. One poison element spoils all that it overlaps.
func (m *Machine) recast(dst []column, to ir.Type, src []column, from ir.Type) {
	mask := widths[to.Bits].mask
	for e := range dst {
		d, start := &dst[e], e*to.Bits
		if to.Bits == from.Bits {
			d.copy(&src[e])
			continue
		}
		d.fill(word{}, false)
		for s := start / from.Bits; s*from.Bits < start+to.Bits; s++ {
			up, down := uint64(max(s*from.Bits-start, 0)), uint64(max(start-s*from.Bits, 0))
			for lane := range m.n {
				d.set(lane, d.at(lane).or(src[s].at(lane).shr(down).shl(up).and(mask)))
			}
			d.poison, d.uniform = d.poison|src[s].poison, d.uniform && src[s].uniform
		}
	}
}

// rearrange moves vector elements. An index that is out of range gives poison.
func (m *Machine) rearrange(in *instruction, dst []column) {
	vector := in.args[0]
	if in.Op == ir.Shuffle {
		for e, from := range in.Mask {
			if from < 0 {
				dst[e].fill(word{}, true)
			} else {
				dst[e].copy(in.operand(from/len(vector), from%len(vector)))
			}
		}
		return
	}
	index := in.operand(len(in.args)-1, 0)
	var users [ir.MaxLen]lanes // of each element
	lost := index.poison
	for lane := range m.active.each {
		some := everyone(index.uniform) | 1<<lane
		if at := index.at(lane); at.below(len(vector)) {
			users[at.lo] |= some
		} else {
			lost |= some
		}
		if index.uniform {
			break
		}
	}
	for e := range dst {
		dst[e].copy(&vector[e])
	}
	for e, some := range users[:len(vector)] {
		to, from := &dst[0], &vector[e]
		if in.Op == ir.InsertElement {
			to, from = &dst[e], in.operand(1, 0)
		}
		if some == everyone(true) && index.uniform {
			to.copy(from)
		} else if some != 0 {
			to.merge(from, some)
		}
	}
	for e := range dst {
		dst[e].poison, dst[e].uniform = dst[e].poison|lost, dst[e].uniform && lost == 0
	}
}
