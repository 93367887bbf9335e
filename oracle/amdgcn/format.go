package amdgcn

import "math"

// format says how a float operation reads the bits of a source, or writes those of its result.
// In between, every value is a float64, which holds each of the others exactly. A NaN keeps its
// sign and payload there, so a signalling one can still be told.
type format uint8

const (
	noFormat format = iota
	fp16
	bf16
	fp32
	fp64
	sint16
	uint16f
	sint32
	uint32f
	truth // a bit of a lane mask, or SCC
)

func (f format) isFloat() bool { return fp16 <= f && f <= fp64 }

// floats is a value for each lane.
type floats [64]float64

// fields is the layout of a float format.
type fields struct {
	fraction uint // its width
	bias     int
	sign     uint64
}

var layouts = [...]fields{fp16: {10, 15, 1 << 15}, bf16: {7, 127, 1 << 15}, fp32: {23, 127, 1 << 31}, fp64: {52, 1023, 1 << 63}}

const (
	quietBit   = 1 << 51
	infinity64 = 0x7ff << 52
)

func (l *fields) infinity() uint64 { return l.sign - 1<<l.fraction }

func (l *fields) leastNormal() float64 { return math.Float64frombits(uint64(1024-l.bias) << 52) }

// exponent is the exponent field that a finite v has in this format.
func (l *fields) exponent(v float64) int {
	return max(int(math.Float64bits(v)>>52&0x7ff)-1023+l.bias, 0)
}

func (l *fields) flush(b uint64) uint64 {
	if b&l.infinity() == 0 {
		return b & l.sign
	}
	return b
}

// widen gives the value of a float narrower than 64 bits.
func (l *fields) widen(b uint64) float64 {
	magnitude := b & (l.sign - 1)
	wide, bias := magnitude<<(52-l.fraction), uint64(1023-l.bias)<<52
	if magnitude >= l.infinity() {
		bias = infinity64 - l.infinity()<<(52-l.fraction)
	}
	denormal := math.Float64bits(float64(int64(magnitude)) * math.Float64frombits(uint64(1024-l.bias-int(l.fraction))<<52))
	if wide += bias; magnitude>>l.fraction == 0 { // a conditional move, where a branch would be mispredicted
		wide = denormal
	}
	return math.Float64frombits(wide | uint64(bit(b&l.sign != 0))<<63)
}

// rounding is a rounding mode, in the mode register's numbering.
type rounding uint8

const (
	toNearest rounding = iota
	upward
	downward
	towardZero
)

// narrow rounds v to a format narrower than 64 bits. A NaN comes out quiet.
func (l *fields) narrow(v float64, r rounding) uint64 {
	wide := math.Float64bits(v)
	sign, magnitude := wide>>63*l.sign, wide&^(1<<63)
	switch {
	case magnitude > infinity64:
		return sign | (magnitude|quietBit)>>(52-l.fraction)&(l.sign-1)
	case magnitude == infinity64:
		return sign | l.infinity()
	case magnitude == 0:
		return sign
	}
	exponent, significand := int(magnitude>>52)-1023+l.bias, magnitude&(1<<52-1)|1<<52
	dropped := min(52-l.fraction+uint(max(1-exponent, 0)), 62)
	largest := l.infinity()
	switch {
	case r == toNearest:
		significand += 1<<(dropped-1) - 1 + significand>>dropped&1
	case r == upward && sign == 0, r == downward && sign != 0:
		significand += 1<<dropped - 1
	default:
		largest--
	}
	return sign | min(uint64(max(exponent-1, 0))<<l.fraction+significand>>dropped, largest)
}

// unpack reads the bits from shift on of low, or for 64 bits all of low and high.
func (f format) unpack(dst []float64, low, high *vec, shift uint, flush bool) {
	src := low[:len(dst)]
	switch f {
	case sint16:
		for i, b := range src {
			dst[i] = float64(int16(b))
		}
	case uint16f:
		for i, b := range src {
			dst[i] = float64(uint16(b))
		}
	case sint32:
		for i, b := range src {
			dst[i] = float64(int32(b))
		}
	case uint32f:
		for i, b := range src {
			dst[i] = float64(b)
		}
	case fp64:
		for i, b := range src {
			dst[i] = math.Float64frombits(join(b, high[i]))
		}
	case fp32:
		for i, b := range src {
			v := math.Float32frombits(b)
			if dst[i] = float64(v); v != v { // the conversion would quiet it
				dst[i] = layouts[fp32].widen(uint64(b))
			}
		}
	default:
		for i, b := range src {
			dst[i] = layouts[f].widen(uint64(b >> shift))
		}
	}
	if flush && f.isFloat() {
		least := layouts[f].leastNormal()
		for i, v := range dst {
			if math.Abs(v) < least {
				dst[i] = math.Copysign(0, v)
			}
		}
	}
}

var integerRanges = [...]struct {
	lowest, highest float64
	mask            u32
}{
	sint16: {math.MinInt16, math.MaxInt16, 0xffff}, uint16f: {0, math.MaxUint16, 0xffff},
	sint32: {math.MinInt32, math.MaxInt32, math.MaxUint32}, uint32f: {0, math.MaxUint32, math.MaxUint32},
}

// pack writes values as bits. An integer is truncated and saturates, and a NaN gives it 0.
func (f format) pack(low, high *vec, values []float64, r rounding, flush bool) {
	dst := low[:len(values)]
	switch {
	case !f.isFloat():
		limits := integerRanges[f]
		for i, v := range values {
			switch {
			case v >= limits.highest:
				v = limits.highest
			case v <= limits.lowest:
				v = limits.lowest
			case math.IsNaN(v):
				v = 0
			}
			dst[i] = u32(int64(v)) & limits.mask
		}
		return
	case f == fp64:
		for i, v := range values {
			b := math.Float64bits(v) | uint64(bit(math.IsNaN(v)))*quietBit
			if flush {
				b = layouts[fp64].flush(b)
			}
			dst[i], high[i] = u32(b), u32(b>>32)
		}
		return
	case f == fp32 && r == toNearest:
		for i, v := range values {
			dst[i] = math.Float32bits(float32(v))
		}
	default:
		for i, v := range values {
			dst[i] = u32(layouts[f].narrow(v, r))
		}
	}
	if flush {
		for i, b := range dst {
			dst[i] = u32(layouts[f].flush(uint64(b)))
		}
	}
}
