package amdgcn

// OpenCL's math functions, for tests that only declare them. opt's folds make calls of others.

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

type mathFunc func(x, y float64) float64

func ofOne(f func(float64) float64) mathFunc { return func(x, _ float64) float64 { return f(x) } }

// mathFunctions are computed in float64, and rounded.
var mathFunctions = map[string]mathFunc{
	"sqrt": ofOne(math.Sqrt), "cbrt": ofOne(math.Cbrt), "rsqrt": ofOne(func(x float64) float64 { return 1 / math.Sqrt(x) }),
	"exp": ofOne(math.Exp), "exp2": ofOne(math.Exp2), "exp10": ofOne(func(x float64) float64 { return math.Pow(10, x) }),
	"log": ofOne(log), "log2": ofOne(math.Log2), "log10": ofOne(func(x float64) float64 { return log(x) / math.Ln10 }), "sin": ofOne(math.Sin), "cos": ofOne(math.Cos),
	"floor": ofOne(math.Floor), "ceil": ofOne(math.Ceil), "trunc": ofOne(math.Trunc), "rint": ofOne(math.RoundToEven), "round": ofOne(math.Round),
	"pow": pow, "pown": math.Pow, "powr": powr, "rootn": rootn,
}

// log and pow keep denormals from math.Log, which misreads them on amd64.
func log(x float64) float64 {
	if x > 0 && x < layouts[fp64].leastNormal() {
		return math.Log2(x) * math.Ln2
	}
	return math.Log(x)
}

func pow(x, y float64) float64 {
	if x > 0 && x < layouts[fp64].leastNormal() {
		return math.Exp2(y * math.Log2(x))
	}
	return math.Pow(x, y)
}

func powr(x, y float64) float64 {
	if x < 0 || math.IsNaN(y*math.Log(x)) {
		return math.NaN()
	}
	return pow(math.Abs(x), y)
}

func rootn(x, n float64) float64 {
	switch root := pow(math.Abs(x), 1/n); {
	case math.Mod(n, 2) != 0:
		return math.Copysign(root, x)
	case x < 0 || n == 0:
		return math.NaN()
	default:
		return root
	}
}

// mathSymbol has the name, the vectors' length, their format, and a second operand of that format or of int.
var mathSymbol = regexp.MustCompile(`^_Z(\d+)(\w+?)(?:Dv(\d+)_)?(f|d|Dh)(f|d|Dh|S_|(?:Dv\d+_)?i)?$`)

// mathCall is one such function at one type.
type mathCall struct {
	f        mathFunc
	elems    int
	operands []format
}

func (d *decoder) mathCall(symbol string) (c mathCall, known bool) {
	m := mathSymbol.FindStringSubmatch(symbol)
	if m == nil || m[1] != strconv.Itoa(len(m[2])) {
		return c, false
	}
	c.elems, _ = strconv.Atoi(m[3])
	c.f, c.elems, c.operands = mathFunctions[m[2]], max(c.elems, 1), []format{map[string]format{"f": fp32, "d": fp64, "Dh": fp16}[m[4]]}
	if strings.HasSuffix(m[5], "i") {
		c.operands = append(c.operands, sint32)
	} else if m[5] != "" {
		c.operands = append(c.operands, c.operands[0])
	}
	return c, c.f != nil && c.registers(c.operands...) < argumentVGPRs && (m[4] != "Dh" || d.p.module.packsHalves())
}

func (f format) bits() int { return map[format]int{fp16: 16, fp32: 32, fp64: 64, sint32: 32}[f] }

func (c mathCall) registers(operands ...format) (n int) {
	for _, f := range operands {
		n += (c.elems*f.bits() + 31) / 32
	}
	return n
}

// run takes its operands from v0 on, and leaves the result there.
func (c mathCall) run(m *Machine, _ *inst) {
	m.written = m.exec()
	var values [2]floats
	result := c.operands[0]
	for e := range c.elems {
		for i, f := range c.operands {
			at := 32*c.registers(c.operands[:i]...) + e*f.bits()
			f.unpack(values[i][:], &m.v[at/32], &m.v[at/32+1], uint(at%32), false)
		}
		at := e * result.bits()
		eachLane(m.written, func(lane int) {
			v, low := c.f(values[0][lane], values[1][lane]), &m.v[at/32][lane]
			if result == fp64 {
				*low, m.v[at/32+1][lane] = u32(math.Float64bits(v)), u32(math.Float64bits(v)>>32)
			} else {
				*low = *low&^u32((1<<result.bits()-1)<<(at%32)) | u32(layouts[result].narrow(v, toNearest))<<(at%32)
			}
		})
	}
}
