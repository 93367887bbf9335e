package amdgcn

import (
	"math"
	"strconv"
	"strings"
)

// Scalar registers. Up to exec, these are the hardware's numbers.
const (
	numSGPRs       = 106
	regVCC         = 106
	regTTMP        = 108
	regM0          = 124
	regExec        = 126
	regFlatScratch = 128
	regSCC         = 130
	regNull        = 132 // takes what is written to null
	numScalars     = regNull + maxTuple
)

// Vector registers.
const (
	numVGPRs   = 256
	regAGPR    = numVGPRs
	regShadow  = regAGPR + numVGPRs // a pair that keeps what the first half of a dual issue overwrites
	numVectors = regShadow + 2
)

const maxTuple = 32

type kind uint8

const (
	absent kind = iota
	constant
	scalarReg
	vectorReg
)

// part is the piece of a register that an operand stands for.
type part uint8

const (
	whole part = iota
	byte0
	byte1
	byte2
	byte3
	lowHalf
	highHalf
	// The rest are rearrangements for packed operations.
	bothLow
	bothHigh
	swapped
)

// field gives the part's position, for those up to highHalf.
func (p part) field() (shift, width uint) {
	switch {
	case p == whole:
		return 0, 32
	case p <= byte3:
		return 8 * uint(p-byte0), 8
	}
	return 16 * uint(p-lowHalf), 16
}

// halves has bit 0 set if the part touches the low half, and bit 1 for the high half.
func (p part) halves() uint8 {
	return [...]uint8{whole: 3, byte0: 1, byte1: 1, byte2: 2, byte3: 2, lowHalf: 1, highHalf: 2, bothLow: 1, bothHigh: 2, swapped: 3}[p]
}

// mod is a set of operand modifiers.
type mod uint8

const (
	modSext  mod = 1 << iota // the part's sign fills the bits above it
	modAbs                   // of a source
	modNeg                   // of a source
	modKeep                  // a destination keeps the bits outside its part, which are else cleared
	modShort                 // a source of which the operation reads 16 bits
	modMask                  // a source that is a lane mask
)

type operand struct {
	value  uint64 // of a constant
	reg    uint16
	n      uint8 // of registers
	kind   kind
	part   part
	mods   mod
	format format // of a float operation's source
	// shaped says that a source's bits need work before the operation sees them.
	shaped bool
}

func scalars(reg, n int) operand { return operand{kind: scalarReg, reg: uint16(reg), n: uint8(n)} }

func (o *operand) isReg() bool { return o.kind >= scalarReg }

// readHalves and writtenHalves say which halves of each register a source or destination touches.
func (o *operand) readHalves() uint8 {
	if o.part == whole && o.mods&modShort != 0 {
		return lowHalf.halves()
	}
	return o.part.halves()
}

func (o *operand) writtenHalves() uint8 {
	if o.mods&modKeep == 0 {
		return whole.halves()
	}
	return o.part.halves()
}

func (o *operand) overlaps(p *operand) bool {
	return o.isReg() && o.kind == p.kind && o.reg < p.reg+uint16(p.n) && p.reg < o.reg+uint16(o.n)
}

// hash has a bit for each register, so that two operands overlap only if their hashes do.
func (o *operand) hash() uint64 {
	if !o.isReg() {
		return 0
	}
	run := (uint64(1)<<o.n - 1) << (o.reg % 32)
	h := uint64(uint32(run) | uint32(run>>32))
	if o.kind == vectorReg {
		return h << 32
	}
	return h
}

var namedRegisters = map[string]operand{
	"vcc": scalars(regVCC, 2), "vcc_lo": scalars(regVCC, 1), "vcc_hi": scalars(regVCC+1, 1),
	"exec": scalars(regExec, 2), "exec_lo": scalars(regExec, 1), "exec_hi": scalars(regExec+1, 1),
	"flat_scratch":    scalars(regFlatScratch, 2),
	"flat_scratch_lo": scalars(regFlatScratch, 1), "flat_scratch_hi": scalars(regFlatScratch+1, 1),
	"m0": scalars(regM0, 1), "src_scc": scalars(regSCC, 1), "null": scalars(regNull, 1),
}

var registerFiles = [...]struct {
	prefix      string
	kind        kind
	first, size int
}{
	{"v", vectorReg, 0, numVGPRs},
	{"s", scalarReg, 0, numSGPRs},
	{"a", vectorReg, regAGPR, numVGPRs},
	{"ttmp", scalarReg, regTTMP, regM0 - regTTMP},
}

// parseRegister reads v1, v1.h, s[4:7], vcc and the like.
func parseRegister(text string) (operand, bool) {
	for i := range registerFiles {
		file := &registerFiles[i]
		rest, ok := strings.CutPrefix(text, file.prefix)
		if !ok || rest == "" || rest[0] > '[' {
			continue
		}
		var first, last int
		if rest[0] == '[' {
			first, rest = cutNumber(rest[1:])
			last, rest = cutNumber(strings.TrimPrefix(rest, ":"))
			rest, ok = strings.CutPrefix(rest, "]")
		} else {
			first, rest = cutNumber(rest)
			last = first
		}
		o := operand{kind: file.kind, reg: uint16(file.first + first), n: uint8(last - first + 1)}
		switch rest {
		case "":
		case ".l":
			o.part = lowHalf
		case ".h":
			o.part = highHalf
		default:
			ok = false
		}
		return o, ok && 0 <= first && first <= last && last < file.size && last-first < maxTuple
	}
	o, ok := namedRegisters[text]
	return o, ok
}

// cutNumber cuts up to three digits off text. It gives -1 if there is none.
func cutNumber(text string) (n int, rest string) {
	i := 0
	for ; i < min(len(text), 3) && text[i]-'0' < 10; i++ {
		n = n*10 + int(text[i]-'0')
	}
	if i == 0 {
		return -1, text
	}
	return n, text[i:]
}

func parseInteger(text string) (uint64, bool) {
	digits, negative := strings.CutPrefix(text, "-")
	v, err := strconv.ParseUint(digits, 0, 64)
	if negative {
		v = -v
	}
	return v, err == nil
}

// inlineFloats are the float constants that need no literal. llc also uses them for integers with
// the same bits.
var inlineFloats = map[string]float64{
	"0.5": 0.5, "1.0": 1, "2.0": 2, "4.0": 4, "-0.5": -0.5, "-1.0": -1, "-2.0": -2, "-4.0": -4,
	"0.15915494": 0.15915494, "0.15915494309189532": math.Float64frombits(0x3fc45f306dc9c882),
}

// parseConstant gives the bits that the hardware feeds to a source with the given letter.
func parseConstant(text string, letter byte) (uint64, bool) {
	if strings.IndexByte(text, '.') >= 0 {
		f, ok := inlineFloats[text]
		switch letter {
		case 'q', 'l', 'd':
			return math.Float64bits(f), ok
		case 'x', 'y':
			return layouts[fp16].narrow(f, toNearest), ok
		}
		// Operations on 16-bit integers and on bfloats get the single-precision bits too.
		return uint64(math.Float32bits(float32(f))), ok
	}
	v, ok := parseInteger(text)
	inline := -16 <= int64(v) && int64(v) <= 64
	switch {
	case letter == 'k':
		return uint64(uint32(int16(v))), ok
	case letter == 'u':
		return uint64(uint16(v)), ok
	case letter == 'd' && v>>32 == 0 && (!inline || strings.HasPrefix(text, "0x")): // a literal is the upper dword
		return v << 32, ok
	case letter == 'l', inline && strings.ContainsRune("qmdg", rune(letter)):
		return uint64(int32(v)), ok
	}
	// A literal has 32 bits, whatever the text shows.
	if letter == 'd' {
		return v &^ math.MaxUint32, ok
	}
	return uint64(uint32(v)), ok
}

// cutWrapper takes text out of an operand modifier, such as sext(v1).
func cutWrapper(text, before, after string) (string, bool) {
	if len(text) > len(before)+len(after) && strings.HasPrefix(text, before) && strings.HasSuffix(text, after) {
		return text[len(before) : len(text)-len(after)], true
	}
	return text, false
}

var wrappers = [...]struct {
	before, after string
	mod           mod
}{{"neg(", ")", modNeg}, {"|", "|", modAbs}, {"abs(", ")", modAbs}, {"sext(", ")", modSext}, {"lit(", ")", 0}, {"lit64(", ")", 0}}

// parseSource reads a register or a constant with its modifiers.
func parseSource(text string, letter byte) (o operand, ok bool) {
	var mods mod
	if len(text) > 1 && text[0] == '-' && text[1] > '9' {
		text, mods = text[1:], modNeg
	}
	if strings.HasSuffix(text, ")") || strings.HasSuffix(text, "|") {
		for _, w := range wrappers {
			if text, ok = cutWrapper(text, w.before, w.after); ok {
				mods |= w.mod
			}
		}
	}
	if text != "" && text[0] <= '9' {
		o.kind = constant
		o.value, ok = parseConstant(text, letter)
	} else if o, ok = parseRegister(text); o.kind == scalarReg && o.reg == regNull {
		o = operand{kind: constant}
	}
	o.mods = mods
	return o, ok
}
