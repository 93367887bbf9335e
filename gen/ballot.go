package gen

import "github.com/wavefuzz/wavefuzz/ir"

var ballotFamily = family{
	name:    "ballot",
	about:   "ballots of compares, logic, truncs, constants and phis, under narrower exec masks than their inputs",
	shapes:  []shape{plainBallot, usedBallot, usedBallot, narrowedBallot, narrowedBallot, narrowedBallot},
	types:   []ir.Type{ir.I32, ir.I32, ir.I32, ir.I64, ir.I16},
	uniform: []int{0, 15, 40},
	flow:    []int{0, 0, 15, 30},
	merge:   []int{0, 0, 40, 100},
}

// ballot is the wave's mask of c, where one can be taken.
func (g *generator) ballot(c *ir.Value) *ir.Value {
	if !g.can(ir.Ballot) {
		return g.cast(c, g.target.Wave)
	}
	return g.note(g.b.Typed(ir.Ballot, ir.Int(g.target.Wave), c))
}

// vote is a bool of any of the kinds that a backend keeps in different places.
func (g *generator) vote(t ir.Type) *ir.Value {
	t = t.Elem()
	switch g.intn(12) {
	case 4:
		return g.op(g.logicOp(), g.cond(t), g.cond(t))
	case 5:
		return g.not(g.cond(t))
	case 6:
		return g.zext(g.val(t), 1)
	case 7:
		return boolean(g.chance(70))
	case 8:
		if g.regions < maxRegions {
			return g.ifElse(g.branchCond(), ir.I1, func() *ir.Value { return g.cond(t) })
		}
	case 9:
		defer g.setScalar(true)()
	case 10:
		_, carry := g.overflow(pick(g, ir.UAddO, ir.USubO), g.val(t), g.operand(t))
		return carry
	case 11:
		return g.sel(g.cond(t), g.cond(t), boolean(g.coin()))
	}
	return g.cond(t)
}

func plainBallot(g *generator, t ir.Type) *ir.Value { return g.ballot(g.vote(t)) }

func usedBallot(g *generator, t ir.Type) *ir.Value { return g.useMask(g.ballot(g.vote(t)), t) }

// useMask does what programs do with a ballot.
func (g *generator) useMask(m *ir.Value, t ir.Type) *ir.Value {
	switch g.intn(8) {
	case 1:
		return g.apply(pick(g, ir.CtPop, ir.Cttz, ir.Ctlz), m)
	case 2:
		return g.sel(g.cmpImm(pick(g, ir.NE, ir.EQ), m, mostly[int64](g, 0, -1, 1)), g.operand(t), g.operand(t))
	case 3:
		if g.regions < maxRegions {
			c := g.cmpImm(pick(g, ir.NE, ir.EQ), m, mostly[int64](g, 0, -1, 1))
			return g.ifElse(c, t, func() *ir.Value { return g.stored(g.operand(t)) })
		}
	case 4:
		return g.cmp(pick(g, ir.EQ, ir.NE), m, g.ballot(boolean(true)))
	case 5:
		return g.op(g.logicOp(), m, g.ballot(g.vote(t)))
	case 6:
		if g.lane != nil {
			return g.zext(g.op(ir.LShr, m, g.zext(g.lane, m.Type.Bits)), 1)
		}
	case 7:
		return g.zext(g.shift(ir.LShr, m, pick(g, 0, m.Type.Bits/2)), m.Type.Bits/2)
	}
	return m
}

// narrowedBallot makes a bool in one block, and takes its ballot where fewer lanes run.
func narrowedBallot(g *generator, t ir.Type) *ir.Value {
	c := g.vote(t)
	if g.regions >= maxRegions {
		return g.ballot(c)
	}
	return g.ifElse(g.branchCond(), ir.Int(g.target.Wave), func() *ir.Value {
		if g.chance(20) {
			c = g.op(g.logicOp(), c, g.cond(t.Elem()))
		}
		if g.chance(30) {
			return g.useMask(g.ballot(c), t)
		}
		return g.ballot(c)
	})
}
