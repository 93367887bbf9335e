package interp

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

// floatOp is a floatRule for the types, the flags and the denormal modes of one instruction.
type floatOp struct {
	*floatRule
	flags    ir.Flags
	pred     ir.FPred
	operands []floatOperand
	in       *format // of operand 0
	out      *format // nil for an integer
	width    *width  // of the result
	flush    flushes // of the result
	// canonical says that llvm.canonicalize is bound to flush, and quiets that it is bound to quiet.
	canonical, quiets bool
	// reassociates says that the result is known only where all orders of evaluation agree.
	reassociates bool
	// plain says that the rule's eval is all there is to exact operands; plainIfNormal, where
	// none of them is delicate, nor the result.
	plain, plainIfNormal bool
	second               *floatOp // for the second field of a result
}

type floatOperand struct {
	format *format // nil for an integer
	width  *width
	flush  flushes
}

// flushes is the zeros that a denormal may be taken for.
type flushes uint8

const (
	toSignedZero flushes = 1 << iota
	toPositiveZero
)

var flushesOf = [...]flushes{ir.DenormalPreserveSign: toSignedZero, ir.DenormalPositiveZero: toPositiveZero, ir.DenormalDynamic: toSignedZero | toPositiveZero}

// each yields the zeros that x may be taken for.
func (fl flushes) each(f *format, x float64, yield func(float64)) {
	if fl&toSignedZero != 0 && f.isDenormal(x) {
		yield(math.Copysign(0, x))
	}
	if fl&toPositiveZero != 0 && f.isDenormal(x) {
		yield(0)
	}
}

// flushesIn is what may become of a type's denormals in f. LLVM drops and merges operations without
// regard to flushing, so both halves of a mode are taken to allow it anywhere, and none to demand it.
func (m *Machine) flushesIn(f *ir.Func, t ir.Type) (fl flushes) {
	// A callee runs in its kernel's mode, and bfloat is computed as float.
	for _, f := range []*ir.Func{f, m.entry()} {
		mode := f.DenormalsOf(t)
		if fl |= flushesOf[mode.Input] | flushesOf[mode.Output]; t.Kind == ir.KindBFloat {
			fl |= m.flushesIn(f, ir.Float)
		}
	}
	return fl
}

// floatOpOf is the floatOp of an instruction in f, or nil if it needs none.
func (m *Machine) floatOpOf(f *ir.Func, v *ir.Value) *floatOp {
	rule, t := floatRules[v.Op], v.Type
	if rule == nil && !t.IsFloat() {
		return nil
	}
	var types []ir.Type
	for _, a := range v.Args {
		types = append(types, a.Type)
	}
	switch fold, isFold := folds[v.Op]; {
	case isFold:
		rule, types = floatRules[fold], []ir.Type{t, t}
	case rule == nil && v.Flags&(ir.NoNaNs|ir.NoInfs|ir.NoSignedZeros) == 0:
		return nil
	case v.Op == ir.Select:
		rule, types = unchanged, []ir.Type{t, t, t}
	case rule == nil:
		rule, types = unchanged, []ir.Type{t}
	case rule.traits&packs != 0:
		types = types[:1]
	}
	if rule.second == nil {
		return m.newFloatOp(f, v, rule, t, types)
	}
	op := m.newFloatOp(f, v, rule, t.Field(0), types)
	op.second = m.newFloatOp(f, v, rule.second, t.Field(1), types)
	return op
}

func (m *Machine) newFloatOp(f *ir.Func, v *ir.Value, rule *floatRule, result ir.Type, operands []ir.Type) *floatOp {
	op := &floatOp{floatRule: rule, flags: v.Flags, pred: v.FPred, in: formatOf(operands[0]), out: formatOf(result), width: &widths[result.Bits]}
	if v.Op == ir.SIToFP || v.Op == ir.UIToFP { // up to LLVM 22 they take no flags, but heed the function's
		op.flags |= f.FastMath & ir.NoSignedZeros
	}
	flushesOf := func(t ir.Type) flushes {
		switch {
		case rule.traits&bitwise != 0:
			return 0
		case rule.traits&mayFlush != 0, op.isApproximated():
			return toSignedZero | m.flushesIn(f, t)
		}
		return m.flushesIn(f, t)
	}
	op.flush = flushesOf(result)
	flush := op.flush
	for _, t := range operands {
		op.operands, flush = append(op.operands, floatOperand{formatOf(t), &widths[t.Bits], flushesOf(t)}), flush|flushesOf(t)
	}
	entry, mode := m.entry(), f.DenormalsOf(result)
	// Only a kernel sets the hardware's mode. Outside IEEE mode the hardware knows no signalling NaNs.
	op.canonical = f == entry && f.Conv == ir.Kernel && op.out != bfloat && mode == ir.DenormalMode{Output: ir.DenormalPreserveSign, Input: ir.DenormalPreserveSign}
	op.quiets = v.Op == ir.Canonicalize && !entry.IsShader() && entry.IEEE != "false" && f.IEEE != "false"
	op.reassociates = m.reassociates(v, rule)
	op.plainIfNormal = rule.eval != nil && !op.isApproximated() && !op.reassociates && (v.Flags&ir.Contract == 0 || rule.leaves == 0)
	op.plain = op.plainIfNormal && rule.choices == nil && flush == 0 && op.flags&(ir.NoNaNs|ir.NoInfs|ir.NoSignedZeros|ir.NonNeg) == 0
	return op
}

func (w *wave) floatwise(in *instruction, dst []register) *ir.HaltError {
	op := in.float
	for e := range dst {
		switch n := len(in.args[0]); {
		case op.traits&packs != 0:
			w.applyFloat(op, &dst[e], in.operand(e, 0), absent, absent)
		case e >= n:
			w.applyFloat(op.second, &dst[e], in.operand(0, e-n), absent, absent)
		default:
			w.applyFloat(op, &dst[e], in.operand(0, e), in.operand(1, e), in.operand(2, e))
		}
		if op.reassociates {
			w.keepIfExact(op.out, &dst[e], func(lane int) float64 { return w.magnitude(in, e, lane, 0) })
		}
	}
	return nil
}

func (w *wave) reduceFloats(in *instruction, dst []register) *ir.HaltError {
	op, total, vector := in.float, &dst[0], in.args[len(in.args)-1]
	rest := vector
	if total.copy(in.operand(0, 0)); len(in.args) == 1 {
		rest = vector[1:]
	}
	for e := range rest {
		w.applyFloat(op, total, total, &rest[e], absent)
	}
	if op.reassociates {
		w.keepIfExact(op.out, total, func(lane int) float64 { return w.reducedMagnitude(in, lane) })
	}
	// The order is free, and a signalling NaN may or may not wipe out all that came before it.
	for e := 0; len(in.args) == 1 && e < len(vector); e++ {
		for lane := range (w.active &^ total.poison).each {
			if x := w.m.valueOf(op.in, vector[e].at(lane)); x.nans == allNaNs || isSignalling(x.value(0)) {
				total.poison, total.uniform = total.poison|1<<lane, false
			}
		}
	}
	return nil
}

// applyFlags holds the value of a phi or a call to its fast-math flags.
func (w *wave) applyFlags(in *instruction, value []register) {
	for e := 0; in.float != nil && e < len(value); e++ {
		w.applyFloat(in.float, &value[e], &value[e], absent, absent)
	}
}

// applyFloat runs an operation on one element in the active lanes, once if it is uniform.
func (w *wave) applyFloat(op *floatOp, dst, x, y, z *register) {
	poison, uniform, todo := x.poison, x.uniform && y.uniform && z.uniform, w.active
	if op.floatRule != unchanged {
		poison |= y.poison | z.poison
	}
	if uniform {
		todo = 1
	}
	for lane := range (todo &^ poison).each {
		operands := [3]word{x.at(lane), y.at(lane), z.at(lane)}
		if op.floatRule == unchanged && (y.poison | z.poison).has(lane) {
			operands[1], operands[2] = operands[0], operands[0]
		}
		result, known := op.plainResult(&operands)
		if !known {
			result, known = w.m.allowedResults(op, &operands)
		}
		if dst.set(lane, result); !known {
			poison |= 1 << lane
		}
	}
	if dst.poison, dst.uniform = poison, false; uniform {
		dst.fill(dst.at(0), poison.has(0))
	}
}

// plainResult is a faster spelling of allowedResults for the usual case. It reports whether this is one.
func (op *floatOp) plainResult(operands *[3]word) (word, bool) {
	if !op.plainIfNormal {
		return word{}, false
	}
	var x [3]float64
	for i := range op.operands {
		switch f := op.operands[i].format; {
		case f == nil && op.flags&ir.NonNeg == 0:
			x[i] = op.integerOperand(i, operands[i])
		case f != nil && operands[i].hi == uint64(quietNaNs) && op.plain && op.traits&bitwise == 0:
			x[i] = quietNaN
		case f == nil || operands[i].hi != exact:
			return word{}, false
		default:
			if x[i] = f.decode(operands[i].lo); !op.plain && op.isDelicate(f, x[i]) {
				return word{}, false
			}
		}
	}
	switch r := op.eval(op, x[0], x[1], x[2]); {
	case op.out == nil:
		return op.integerResult(r)
	case !op.plain && op.isDelicate(op.out, r):
		return word{}, false
	case isNaN(r) && op.traits&bitwise == 0:
		return word{op.out.encode(quietNaN), uint64(op.nansFrom(x[0], x[1], x[2]))}, true
	default:
		return small(op.out.encode(r)), true
	}
}

// isDelicate reports whether flags, denormal modes or choices may bear on an operand, or a result before its rounding.
func (op *floatOp) isDelicate(f *format, x float64) bool {
	if math.IsInf(x, 0) {
		return op.flags&ir.NoInfs != 0 || op.choices != nil
	}
	return !f.isNormal(x) && (x != 0 || op.flags&ir.NoSignedZeros != 0 || op.choices != nil)
}

// nansFrom is the NaNs that an operation may return: signalling ones only if it was given one.
func (op *floatOp) nansFrom(a, b, c float64) nans { return max(nansLike(a), nansLike(b), nansLike(c)) }

func (op *floatOp) integerOperand(i int, x word) float64 {
	w, f := op.operands[i].width, op.out
	if f == nil {
		f = double
	}
	if op.traits&unsigned == 0 && w.negative(x) {
		return -f.fromInteger(w.magnitude(x))
	}
	return f.fromInteger(x)
}

// integerResult converts a whole number. If that does not fit, it saturates or is unknown.
func (op *floatOp) integerResult(x float64) (word, bool) {
	w, saturate := op.width, op.traits&saturates != 0
	least, most, end := w.limit(true), w.limit(false), math.Float64frombits(uint64(1022+w.bits)<<52)
	start := -end
	if op.traits&unsigned != 0 {
		least, most, start, end = word{}, w.mask, 0, 2*end
	}
	switch {
	case isNaN(x):
		return word{}, saturate
	case x < start:
		return least, saturate
	case x >= end:
		return most, saturate
	}
	return w.negateIf(x < 0, toInteger(math.Abs(x))), true
}

func (m *Machine) valueOf(f *format, x word) floatValue {
	if x.hi != exact {
		return *m.floats.at(x.hi)
	}
	return floatValue{Allowed: Allowed{values: [4]uint64{math.Float64bits(f.decode(x.lo))}, n: 1}}
}

// samples are the values of an operand that an operation is tried on.
type samples struct {
	values [12]float64
	n      int
}

func (s *samples) all() []float64 { return s.values[:s.n] }

func (s *samples) add(x float64) {
	for _, old := range s.all() {
		if math.Float64bits(old) == math.Float64bits(x) {
			return
		}
	}
	s.values[s.n] = x
	s.n++
}

// sample lists what operand i may be taken for. A range gives its ends, and the zeros between them.
func (op *floatOp) sample(s *samples, i int, a *Allowed) {
	for j := range int(a.n) {
		s.add(a.value(j))
		op.operands[i].flush.each(op.operands[i].format, a.value(j), s.add)
	}
	hasZero := a.isRange && a.has(0) && a.has(negated(0))
	for _, x := range s.all() {
		hasZero = hasZero || x == 0 && op.flags&ir.NoSignedZeros != 0
	}
	if hasZero {
		s.add(0)
		s.add(negated(0))
	}
	if a.nans != noNaN {
		if s.add(quietNaN); op.traits&bitwise != 0 {
			s.add(negated(quietNaN))
		}
	}
	if a.nans == allNaNs {
		s.add(signallingNaN)
	}
}

// forbids reports whether the flags make poison of an operand or a result.
func (op *floatOp) forbids(x float64) bool {
	return op.flags&ir.NoNaNs != 0 && isNaN(x) || op.flags&ir.NoInfs != 0 && math.IsInf(x, 0)
}

// results gathers what an operation may return.
type results struct {
	floatValue
	op *floatOp
	// given is the NaNs that the present operands allow, and computedNaN says that operand 0 has a class of them.
	given       nans
	computedNaN bool
	integer     word
	hasInteger  bool
	// unknown says that the result may be poison or anything at all.
	unknown bool
	// ranged says that all between the results is allowed too.
	ranged bool
}

// allow adds a result, before its rounding.
func (r *results) allow(x float64) {
	op := r.op
	if op.out == nil {
		n, ok := op.integerResult(x)
		r.unknown = r.unknown || !ok || r.hasInteger && n != r.integer
		r.integer, r.hasInteger = n, true
		return
	}
	precise := x
	x = op.out.round(x)
	switch {
	case op.forbids(x):
		r.unknown = true
	case !isNaN(x):
		r.addNumber(x)
		op.flush.each(op.out, precise, r.addNumber) // IEEE lets a result count as tiny before it is rounded
	case op.traits&bitwise == 0:
		r.nans = max(r.nans, r.given)
	case r.computedNaN:
		r.nans = max(r.nans, nansLike(x))
	default:
		r.add(x)
	}
}

func (r *results) addNumber(x float64) {
	if r.add(x); x == 0 && (r.op.flags&ir.NoSignedZeros != 0 || r.op.reassociates) {
		r.add(-x)
	}
}

// allowedResults tries an operation on all that its operands may be. It reports whether the result is known.
func (m *Machine) allowedResults(op *floatOp, operands *[3]word) (word, bool) {
	s := &m.scratch
	s.results = results{op: op}
	r := &s.results
	for i := range s.samples {
		s.samples[i].n, s.operands[i].unrounded = 0, unrounded{}
		switch {
		case i >= len(op.operands):
			s.samples[i].add(0)
		case op.operands[i].format == nil:
			s.samples[i].add(op.integerOperand(i, operands[i]))
			r.unknown = r.unknown || op.flags&ir.NonNeg != 0 && op.operands[i].width.negative(operands[i])
		default:
			if v, x := &s.operands[i], operands[i]; x.hi == exact { // in place, since it is large
				v.values, v.n, v.isRange, v.nans = [4]uint64{math.Float64bits(op.operands[i].format.decode(x.lo))}, 1, false, noNaN
			} else {
				*v = *m.floats.at(x.hi)
			}
			allowed := op.contracted(&s.operands[i])
			op.sample(&s.samples[i], i, &allowed)
			for _, x := range s.samples[i].all() {
				r.unknown = r.unknown || op.forbids(x)
			}
			if op.floatRule == unchanged && i > 0 {
				s.samples[i].n = 1
			} else if allowed.isRange {
				r.ranged, r.unknown = true, r.unknown || !op.isMonotone()
			}
		}
	}
	if r.unknown {
		return word{}, false
	}
	r.computedNaN = s.operands[0].nans != noNaN
	for _, a := range s.samples[0].all() {
		for _, b := range s.samples[1].all() {
			for _, c := range s.samples[2].all() {
				r.try(a, b, c)
			}
		}
	}
	s.contract()
	if r.unknown || op.out == nil {
		return r.integer, !r.unknown
	}
	if r.ranged {
		r.fillGaps()
	}
	return m.floats.word(op.out, &r.floatValue)
}

// floatScratch is the working state of allowedResults, which is too large to clear for each lane.
type floatScratch struct {
	operands [3]floatValue
	samples  [3]samples
	results  results
}

func (r *results) try(a, b, c float64) {
	op := r.op
	switch r.given = op.nansFrom(a, b, c); {
	case op.isApproximated():
		r.approximate(a, b, c)
	case op.choices != nil:
		op.choices(r, a, b, c)
	default:
		r.allow(op.eval(op, a, b, c))
	}
}

// isMonotone reports whether a range's samples bound the results of all its values.
func (op *floatOp) isMonotone() bool {
	order := op.pred &^ ir.Unordered
	return op.traits&jumps == 0 && order != ir.Equal && order != ir.Less|ir.Greater
}
