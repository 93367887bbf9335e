package amdgcn

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

// reading picks one of the behaviours that the manuals allow, or on which the sources disagree.
// The zero value is the likeliest: approximate instructions round correctly, and so on.
type reading uint8

const (
	// ulpUp and ulpDown move each inexact result of an approximate instruction away from zero, or toward it.
	ulpUp reading = 1 << iota
	ulpDown
	otherZero    // where a zero's sign is in doubt, it has the other
	roundsOnce   // an operation of several steps keeps its intermediate results exact
	flushesMixed // mixed-precision operations flush denormals in every mode
	ignoresOmod  // from gfx11 on, as before it, output modifiers do nothing while denormals are kept

	approximate = ulpUp | ulpDown
)

// combinations lists the readings that some doubts allow, the zero one first.
func (doubts reading) combinations() (all []reading) {
	for r := range doubts + 1 {
		if r&^doubts == 0 && r&approximate != approximate {
			all = append(all, r)
		}
	}
	return all
}

// floatFunc computes one lane. A result for a format narrower than 64 bits is exact, or close
// enough that rounding it to that format gives what rounding the exact one would.
type floatFunc func(x *alu, a, b, c float64) float64

// floatOp is the part of a row that describes a float operation.
type floatOp struct {
	f      floatFunc
	to     format
	from   [3]format
	layout layout
	rules  rule
}

// layout says where an operation finds its elements.
type layout uint8

const (
	single   layout = iota
	halves          // it works on both halves of each register
	dwords          // or on both dwords of each pair
	pairs           // it converts two sources, into the halves of the result
	products        // it reads both halves of two sources: the upper ones are alu.floats[3] and [4]
)

// rule is a way in which an operation departs from the mode register.
type rule uint8

const (
	keepsSources   rule = 1 << iota // denormal ones are not flushed
	flushesSources                  // they always are
	flushesResult
	selects   // before gfx9, it flushes nothing
	truncates // it rounds toward zero
	roundsToNearest

	noDenormals = flushesSources | flushesResult
)

// floatLanes is the lanes function of every float operation.
func floatLanes(x *alu) {
	if loop := x.in.op.direct; loop != nil && x.direct() {
		loop(x)
	} else {
		x.general()
	}
}

func (x *alu) general() {
	op := x.in.op.float
	x.to = op.to
	switch x.rounding = x.mode.rounding(op.to); {
	case op.rules&truncates != 0:
		x.rounding = towardZero
	case op.rules&roundsToNearest != 0:
		x.rounding = toNearest
	}
	flush := op.rules&flushesResult != 0 || x.flushes(op.to, x.mode.flushesResult(op.to))
	results := x.compute(0)
	switch {
	case op.to == truth:
		for i, v := range results {
			x.maskOut |= uint64(bit(v != 0)) << i
		}
	case op.layout == single || op.layout == products:
		op.to.pack(x.d, x.dHi, results, x.rounding, flush)
	case op.layout == dwords:
		op.to.pack(x.dHi, nil, x.compute(1), x.rounding, flush)
		op.to.pack(x.d, nil, results, x.rounding, flush)
	default:
		var high vec
		op.to.pack(&high, nil, x.compute(1), x.rounding, flush)
		op.to.pack(x.d, nil, results, x.rounding, flush)
		for i := range results {
			x.d[i] |= high[i] << 16
		}
	}
}

// flushes applies the exceptions to what the mode says of a format's denormals.
func (x *alu) flushes(f format, byMode bool) bool {
	op := x.in.op
	return x.reading&op.doubts&flushesMixed != 0 || byMode && f != bf16 && (op.float.rules&selects == 0 || x.major >= 9)
}

// load unpacks an element of source i.
func (x *alu) load(dst *floats, i, element int) {
	in, op := x.in, x.in.op.float
	f, bits, shift := in.src[i].format, x.src[i], uint(0)
	switch {
	case op.layout == dwords && in.picks[element]>>i&1 != 0:
		bits = x.hi[i]
	case op.layout == halves || op.layout == products:
		shift = 16 * uint(element)
	}
	flush := op.rules&flushesSources != 0 || op.rules&keepsSources == 0 && x.flushes(f, x.mode.flushesSource(f))
	f.unpack(dst[:x.n], bits, x.hi[i], shift, flush)
	if in.negates[element]>>i&1 != 0 {
		for lane, v := range dst[:x.n] {
			dst[lane] = -v
		}
	}
}

// compute gives the lower or upper element of the result, before it is rounded.
func (x *alu) compute(element int) []float64 {
	in, op := x.in, x.in.op.float
	for i, f := range op.from {
		switch {
		case f == noFormat:
		case op.layout != pairs:
			x.load(&x.floats[i], i, element)
		case i == element:
			x.load(&x.floats[0], i, 0)
		}
	}
	if op.layout == products {
		x.load(&x.floats[3], 0, 1)
		x.load(&x.floats[4], 1, 1)
	}
	results := x.results[element][:x.n]
	if f, a, b, c := op.f, &x.floats[0], &x.floats[1], &x.floats[2]; f == nil {
		copy(results, a[:])
	} else {
		for i := range results {
			x.lane = i
			results[i] = f(x, a[i], b[i], c[i])
		}
	}
	if x.reading&in.op.doubts&approximate != 0 {
		for i, v := range results {
			results[i] = x.skew(v)
		}
	}
	if in.omod != 0 {
		x.scaleResults(results)
	}
	if in.uses&usesClamp != 0 {
		x.clampResults(results)
	}
	return results
}

// skew moves an inexact result by an ulp.
func (x *alu) skew(v float64) float64 {
	step := uint64(1)
	if x.reading&ulpDown != 0 {
		step = math.MaxUint64
	}
	if b := math.Float64bits(v); x.to == fp64 {
		if b<<12 == 0 || math.IsNaN(v) { // a power of two is exact
			return v
		}
		return math.Float64frombits(b + step)
	}
	l := &layouts[x.to]
	if b := l.narrow(v, toNearest); l.widen(b) != v && b&^l.sign != 0 && b&^l.sign < l.infinity() {
		return l.widen(b + step)
	}
	return v
}

// scaleResults applies the output modifier, which has neither denormals nor a negative zero.
func (x *alu) scaleResults(results []float64) {
	if x.mode&modeIEEE != 0 || !x.mode.flushesResult(x.to) && (x.major < 11 || x.reading&ignoresOmod != 0) {
		return
	}
	least := layouts[x.to].leastNormal()
	for i, v := range results {
		if x.reading&roundsOnce == 0 {
			v = x.round(v, x.to, true)
		}
		if results[i] = v * float64(x.in.omod); math.Abs(results[i]) < least {
			results[i] = 0
		}
	}
}

func (x *alu) clampResults(results []float64) {
	for i, v := range results {
		switch {
		case v > 1:
			results[i] = 1
		case v < 0, v == 0 && x.reading&otherZero == 0, math.IsNaN(v) && x.mode&modeDX10Clamp != 0:
			results[i] = 0
		}
	}
}

// round gives an intermediate result the precision of a format.
func (x *alu) round(v float64, f format, flush bool) float64 {
	l := &layouts[f]
	switch {
	case f == fp32 && x.rounding == toNearest:
		v = float64(float32(v))
	case f != fp64:
		v = l.widen(l.narrow(v, x.rounding))
	}
	if flush && math.Abs(v) < l.leastNormal() {
		return math.Copysign(0, v)
	}
	return v
}

// prepareFloat reports whether the simulator can round as the mode says.
func (m *Machine) prepareFloat(in *inst) bool {
	m.alu.in, m.alu.mode = in, m.mode
	switch op := in.op.float; {
	case m.mode.rounding(fp32) == toNearest && m.mode.rounding(fp64) == toNearest:
	case op.to == fp64 && m.mode.rounding(fp64) != toNearest:
		m.halt(ir.Unsupported, "double precision that does not round to nearest", in.text)
	case op.to == fp32 && op.from[0] == fp64 && m.mode.rounding(fp32) != m.mode.rounding(fp64):
		m.halt(ir.Undecided, "a conversion between formats whose rounding modes differ", in.text)
	}
	return m.err == nil
}

func runFloat(m *Machine, in *inst) {
	if m.prepareFloat(in) {
		runLanes(m, in)
	}
}

// runScalarFloat runs a float operation on scalar registers, as one lane.
func runScalarFloat(m *Machine, in *inst) {
	if !m.prepareFloat(in) {
		return
	}
	x := &m.alu
	x.n, x.maskOut, x.d, m.written = 1, 0, &m.temps[tempDst], m.waveMask
	for i := range in.sources() {
		x.src[i] = &m.temps[tempSrc+i]
		x.src[i][0] = in.src[i].shape(u32(m.read(&in.src[i])))
	}
	if floatLanes(x); in.op.float.to == truth {
		m.s[regSCC] = u32(x.maskOut)
	} else {
		m.write(&in.dst, uint64(x.d[0]))
	}
}
