package gen

import "github.com/wavefuzz/wavefuzz/ir"

var waveFamily = family{
	name:   "wave",
	about:  "readlane, writelane, bpermute, permlane, swizzles, mbcnt, inverse ballots, wave reductions, and DPP moves under operations that absorb them",
	shapes: []shape{movedByDPP, movedByDPP, movedByDPP, reducedWave, reducedWave, readLane, pulledLane, permutedLanes, permutedLanes, writtenLane, lanePosition, invertedBallot, usedBallot, firstOfValue},
	types:  []ir.Type{ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I16, ir.Vec(2, 16)},
	flow:   []int{0, 15, 30},
}

// dppControl is quad_perm, row_shl, row_shr, row_ror, row_mirror or row_half_mirror, and from gfx10 on row_share or row_xmask.
func (g *generator) dppControl() int {
	if g.target.Generation >= 10 && g.chance(20) {
		return 0x150 + g.intn(32)
	}
	return pick(g, g.intn(0x100), 0x100+g.between(1, 15), 0x110+g.between(1, 15), 0x120+g.between(1, 15), 0x140+g.intn(2))
}

// movedByDPP gives the lanes that read nothing a value that may be the next operation's identity.
func movedByDPP(g *generator, t ir.Type) *ir.Value {
	if !g.can(ir.UpdateDPP) {
		return usedBallot(g, t)
	}
	if t != ir.I64 {
		t = ir.I32
	}
	x, old := g.val(t), g.num(t, pick(g, 0, 0, -1, 1, int64(ones(t.Bits-1)), -1<<(t.Bits-1)))
	if g.chance(25) {
		old = pick(g, x, g.val(t))
	}
	rows, banks := 15, 15
	if g.coin() {
		rows, banks = pick(g, 15, g.intn(16)), pick(g, 15, g.intn(16))
	}
	v := g.op(ir.UpdateDPP, old, x, i32(g.dppControl()), i32(rows), i32(banks), boolean(g.coin()))
	for range pick(g, 1, 1, 0, 2) {
		y := pick(g, x, g.val(t))
		switch g.intn(8) {
		case 4:
			g.op(g.shiftOp(), y, g.low(v, 5))
		case 5:
			g.cmp(g.pred(), v, y)
		case 6:
			g.op(ir.Mul, g.low(v, 24), g.low(y, 24))
		case 7:
			g.apply(g.supported(t, elementwise...), v)
		default:
			g.either(pick(g, ir.Add, ir.Sub, g.logicOp(), g.minMaxOp()), v, y)
		}
	}
	return v
}

func reducedWave(g *generator, t ir.Type) *ir.Value {
	op := ir.WaveUMin + ir.Op(g.intn(int(ir.WaveXor-ir.WaveUMin)+1))
	if !g.can(op) {
		return firstOfValue(g, t)
	}
	if t != ir.I64 || !g.target.hasAt(op, t) {
		t = ir.I32
	}
	defer g.setScalar(g.chance(35))()
	return g.op(op, g.operand(t), i32(g.intn(2)))
}

// activeLane is the number of a lane that runs.
func (g *generator) activeLane() *ir.Value {
	if !g.masked && g.chance(25) {
		return i32(0)
	}
	active := g.ballot(boolean(true))
	switch {
	case !g.masked && g.coin(): // the active lanes are the first few
		last := g.imm(ir.Add, g.zext(g.op(ir.CtPop, active), 32), -1)
		return g.op(ir.UMin, last, g.uniformVal(ir.I32))
	case g.coin():
		return g.op(ir.Sub, i32(g.target.Wave-1), g.zext(g.op(ir.Ctlz, active, boolean(true)), 32))
	}
	return g.zext(g.op(ir.Cttz, active, boolean(g.coin())), 32)
}

func readLane(g *generator, t ir.Type) *ir.Value {
	if !g.can(ir.ReadLane) {
		return firstOfValue(g, t)
	}
	return g.op(ir.ReadLane, g.crossing(g.val(t)), g.activeLane())
}

// pulledLane reads a lane at or below its own, which runs, within the same 32.
func pulledLane(g *generator, t ir.Type) *ir.Value {
	if !g.can(ir.BPermute) || g.masked {
		return readLane(g, t)
	}
	own := g.op(ir.MbcntHi, i32(-1), g.op(ir.MbcntLo, i32(-1), i32(0)))
	from := g.op(ir.And, own, g.imm(ir.Or, g.operand(ir.I32), 32))
	return g.op(ir.BPermute, g.imm(ir.Add, g.shift(ir.Shl, from, 2), pick[int64](g, 0, 256, 1024)), g.val(ir.I32))
}

// permutedLanes reads within rows of 16, between two rows, or by a swizzle's pattern.
func permutedLanes(g *generator, t ir.Type) *ir.Value {
	switch op := pick(g, ir.PermLane16, ir.PermLaneX16, ir.PermLane16, ir.PermLane64); {
	case !g.can(ir.Swizzle):
		return firstOfValue(g, t)
	case !g.can(op) || g.chance(25):
		return g.op(ir.Swizzle, g.val(ir.I32), i32(pick(g, 0x8000+g.intn(0x100), g.intn(0x8000), 31+g.intn(32)<<10)))
	case op == ir.PermLane64: // a lane whose partner does not run gets poison
		x := g.crossing(g.val(t))
		partners := g.op(ir.FShl, g.ballot(boolean(true)), g.ballot(boolean(true)), ir.ConstOf(ir.I64, 32))
		own := g.op(ir.MbcntHi, i32(-1), g.op(ir.MbcntLo, i32(-1), i32(0)))
		runs := g.zext(g.op(ir.LShr, partners, g.zext(own, 64)), 1)
		return g.note(g.b.Op(ir.Select, runs, g.hide(g.note(g.b.Op(op, x))), x))
	default:
		x, selectors := g.crossing(g.val(t)), pick(g, g.uniformVal, g.constant)
		return g.op(op, pick(g, x, g.operand(x.Type)), x, selectors(ir.I32), selectors(ir.I32), boolean(false), boolean(g.coin()))
	}
}

func writtenLane(g *generator, t ir.Type) *ir.Value {
	if !g.can(ir.WriteLane) {
		return firstOfValue(g, t)
	}
	others := g.crossing(g.operand(t))
	lane := i32(g.intn(g.target.Wave))
	if g.masked {
		lane = g.activeLane() // the instruction ignores exec, and a waiting lane may keep anything in that register
	} else if g.coin() {
		lane = g.imm(ir.And, g.uniformVal(ir.I32), int64(g.target.Wave-1))
	}
	return g.op(ir.WriteLane, pick(g, g.uniformVal, g.constant)(others.Type), lane, others)
}

// lanePosition counts the bits of a mask below the lane.
func lanePosition(g *generator, t ir.Type) *ir.Value {
	if !g.can(ir.MbcntLo) {
		return usedBallot(g, t)
	}
	low, high := i32(-1), i32(-1)
	switch g.intn(3) {
	case 1:
		low, high = g.operand(ir.I32), g.operand(ir.I32)
	case 2:
		m := g.ballot(g.cond(ir.I1))
		low, high = g.zext(m, 32), g.zext(g.shift(ir.LShr, m, m.Type.Bits-32), 32)
	}
	v := pick(g, i32(0), i32(g.intn(70)), g.rangedOperand(ir.I32))
	if g.chance(85) {
		v = g.op(ir.MbcntLo, low, v)
	}
	if v.Op != ir.MbcntLo || g.chance(60) {
		v = g.op(ir.MbcntHi, high, v)
	}
	if g.coin() {
		return pick(g, g.probe, func(v *ir.Value) *ir.Value { return g.shift(ir.LShr, v, g.between(4, 7)) })(v)
	}
	return v
}

func invertedBallot(g *generator, t ir.Type) *ir.Value {
	if !g.can(ir.InverseBallot) {
		return usedBallot(g, t)
	}
	mask := pick(g, g.uniformVal, g.constant, func(ir.Type) *ir.Value {
		return g.op(pick(g, ir.Xor, ir.Add, ir.Or), g.ballot(g.cond(ir.I1)), g.constant(ir.Int(g.target.Wave)))
	})(ir.Int(g.target.Wave))
	c := g.op(ir.InverseBallot, mask)
	if g.chance(25) {
		return g.ballot(c)
	}
	return g.decide(c, t)
}
