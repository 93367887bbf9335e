package passes

import (
	"maps"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// Variant is a pass with a mistake that its author could have made.
type Variant struct {
	Pass
	Mistake string
	// Flag is one for llc, if the code that the mistake needs does not reach the pass on gfx900 at -O2.
	Flag string
}

// Variants measure the generator and the launches, which must expose every one.
var Variants = []Variant{
	inMIR(ballot, "the exec mask dropped", ballotAsCopy),
	ballotOfTrue("true folded to all ones", func(b mir.Builder, dst *mir.Reg) { buildConstant(b, dst, -1) }),
	ballotOfTrue("half of exec on wave64", func(b mir.Builder, dst *mir.Reg) {
		low := b.Build(sgpr(b, 32), "COPY", mir.Use(b.Reg("$exec_lo")))
		b.Build(dst, map[int]string{32: "COPY", 64: "G_ZEXT"}[dst.Bits()], low)
	}),
	inMIR(ballot, "a compare sunk from under an and", func(mi *mir.Instr) bool {
		if isBallot(mi) && ballotInput(mi).Is("G_AND") {
			if cmp := source(ballotInput(mi).Arg(0)).Def(); cmp.Is("G_ICMP") {
				sinkCompare(cmp, mi)
				return true
			}
		}
		return lowerBallot(mi)
	}),

	inMIR(s1ext, "zext for sext", func(mi *mir.Instr) bool {
		wide, ok := matchS1Ext(mi)
		if ok {
			selectInstead(mi, condition(mir.Before(mi), wide), 1)
		}
		return ok
	}),
	inMIR(s1ext, "a 64-bit sext that fills 32 bits", func(mi *mir.Instr) bool {
		wide, ok := matchS1Ext(mi)
		if !ok || !mi.Is("G_SEXT") || mi.Dst().Bits() != 64 {
			return expandS1Ext(mi)
		}
		selectInstead(mi, condition(mir.Before(mi), wide), 1<<32-1)
		return true
	}),
	inMIR(s1ext, "known bits taken for granted", func(mi *mir.Instr) bool {
		wide, ok := matchS1Ext(mi)
		if !ok || !mi.Is("G_ZEXT") || !sameScalarInt(mi.Dst(), wide.Reg) {
			return expandS1Ext(mi)
		}
		replace(mi, wide)
		return true
	}),

	inMIR(readFirstLane, "zext for sext", func(mi *mir.Instr) bool {
		m, ok := matchBoolRead(mi, laneValue(mi.Arg(0)))
		m.signed = false
		return ok && m.lanesAgree() && m.maskIsCurrent() && !mi.SCCLiveAfter() && done(m.rewrite)
	}),
	inMIR(readFirstLane, "a live SCC ignored", func(mi *mir.Instr) bool {
		m, ok := matchBoolRead(mi, laneValue(mi.Arg(0)))
		return ok && m.lanesAgree() && m.maskIsCurrent() && done(m.rewrite)
	}),
	ProposedReadFirstLane,
	inMIR(readFirstLane, "the wrong half", func(mi *mir.Instr) bool {
		value := source(mi.Arg(0))
		if value.Sub == "sub1" {
			value.Sub = "sub0"
		}
		m, ok := matchBoolRead(mi, laneValue(value))
		return ok && m.lanesAgree() && m.maskIsCurrent() && !mi.SCCLiveAfter() && done(m.rewrite)
	}).with("-O0"),

	bitsetIf("a live SCC ignored", func(c *bitChange) bool { return c.shiftsOne() }),
	bitsetIf("any constant taken for 1", func(c *bitChange) bool {
		_, ok := constant(c.mask[len(c.mask)-1].Arg(0))
		return ok && !c.logic.SCCLiveAfter()
	}),
	bitsetIf("set for clear", func(c *bitChange) bool {
		c.set = true
		return c.shiftsOne() && !c.logic.SCCLiveAfter()
	}),
	bitsetIf("a 64-bit index cut to five bits", func(c *bitChange) bool {
		if !c.shiftsOne() || c.logic.SCCLiveAfter() {
			return false
		}
		b := mir.Before(c.logic)
		c.index = b.Build(b.NewReg("sreg_32", ""), "S_AND_B32", c.index, mir.Imm(31), mir.Clobber(b.Reg(mir.SCC)))
		return true
	}),

	widenBy("zext for sext", ir.AShr, reads(unsigned, unsigned)),
	widenBy("a divisor left as it is", ir.SDiv, reads(signed, dirty)),
	widenBy("dirty bits shifted in", ir.LShr, reads(dirty, unsigned)),
	widenBy("the width read after retyping", ir.ICmp, func(w *widener, v *ir.Value, x []boxed) *ir.Value {
		x[0].was = x[0].Type
		return widenICmp(w, v, x)
	}),
}

// ProposedReadFirstLane has the condition that was proposed for LLVM.
var ProposedReadFirstLane = inMIR(readFirstLane, "the lowest bit taken for every lane's", func(mi *mir.Instr) bool {
	m, ok := matchBoolRead(mi, laneValue(mi.Arg(0)))
	return ok && m.lanes&1 != 0 && m.maskIsCurrent() && !mi.SCCLiveAfter() && done(m.rewrite)
}).with("-mcpu=gfx1030")

// ballotAsCopy takes the lane mask for the ballot.
func ballotAsCopy(mi *mir.Instr) bool {
	if !isBallot(mi) {
		return false
	}
	b := mir.Before(mi)
	replaceBallot(mi, b.Build(laneMask(b, b.Wave), sized("S_MOV", b.Wave), b.Build(laneMask(b, 1), "COPY", mi.Arg(1))))
	return true
}

func ballotOfTrue(mistake string, fold func(mir.Builder, *mir.Reg)) Variant {
	return inMIR(ballot, mistake, func(mi *mir.Instr) bool {
		if !isBallot(mi) || !ballotInput(mi).Is("G_CONSTANT") || isConstant(ballotInput(mi).Arg(0), 0) {
			return lowerBallot(mi)
		}
		fold(mir.Before(mi), mi.Dst())
		return done(mi.Erase)
	})
}

func done(rewrite func()) bool {
	rewrite()
	return true
}

func inMIR(p Pass, mistake string, rewrite func(*mir.Instr) bool) Variant {
	p.MIR = func(f *mir.Function) int { return rewriteEach(f, rewrite) }
	return Variant{Pass: p, Mistake: mistake}
}

func (v Variant) with(flag string) Variant {
	v.Flag = flag
	return v
}

func bitsetIf(mistake string, accept func(*bitChange) bool) Variant {
	return inMIR(bitset, mistake, func(mi *mir.Instr) bool {
		for c := range bitChanges(mi) {
			if c.isScalar() && c.maskDies() && accept(&c) {
				return done(c.rewrite)
			}
		}
		return false
	})
}

func widenBy(mistake string, op ir.Op, wrong rule) Variant {
	p, rules := widen, maps.Clone(widenRules)
	rules[op] = wrong
	p.IR = func(f *ir.Func) int { return widenWith(f, rules) }
	return Variant{Pass: p, Mistake: mistake}
}
