package amdgcn

import "sync"

// interned holds each string that intern has built. The opcode tables bound its size.
var interned = struct {
	sync.RWMutex
	strings map[[3]string]string
}{strings: map[[3]string]string{}}

// intern joins three strings, and allocates only the first time.
func intern(a, b, c string) string {
	if b == "" && c == "" {
		return a
	}
	key := [3]string{a, b, c}
	interned.RLock()
	s, ok := interned.strings[key]
	interned.RUnlock()
	if !ok {
		s = a + b + c // the key is cut from it, or it would hold on to all of llc's output
		key = [3]string{s[:len(a)], s[len(a):][:len(b)], s[len(a)+len(b):]}
		interned.Lock()
		interned.strings[key] = s
		interned.Unlock()
	}
	return s
}

var partFeatures = [...]string{
	byte0: "byte0", byte1: "byte1", byte2: "byte2", byte3: "byte3", lowHalf: "low", highHalf: "high",
	bothLow: "low,low", bothHigh: "high,high", swapped: "high,low",
}

// Features yields what the code is made of, for a fuzzer's feedback: each opcode ("v_add_u32"),
// its modifiers and kinds of operand ("v_add_u32+clamp"), and the opcodes whose results it reads,
// going by the order of the text ("v_mul_lo_u32>v_add_u32"). A feature may come more than once.
func (p *Program) Features(yield func(string) bool) {
	var definedBy [numScalars + numVectors]string
	definition := func(o *operand) []string {
		first := int(o.reg)
		if o.kind == vectorReg {
			first += numScalars
		} else if o.kind != scalarReg {
			return nil
		}
		return definedBy[first:][:o.n]
	}
	more := true
	emit := func(a, b, c string) { more = more && yield(intern(a, b, c)) }
	for i := 0; i < len(p.code) && more; i++ {
		in := &p.code[i]
		if in.text == "" {
			continue
		}
		name := in.name()
		emit(name, "", "")
		for j, modifier := range modifierNames {
			if in.uses>>j&1 != 0 {
				emit(name, "+", modifier)
			}
		}
		if in.dst.part > whole && in.dst.part != lowHalf {
			emit(name, "+dst:", partFeatures[in.dst.part])
		}
		for j := range in.sources() {
			o := &in.src[j]
			if feature := o.feature(in); feature != "" {
				emit(name, "+", feature)
			}
			if by := definition(o); len(by) > 0 && by[0] != "" {
				emit(by[0], ">", name)
			}
		}
		for _, o := range [...]*operand{&in.dst, &in.dst2} {
			for j := range definition(o) {
				definition(o)[j] = name
			}
		}
	}
}

// feature names what is most unusual about a source, if anything is.
func (o *operand) feature(in *inst) string {
	switch {
	case o.mods&modSext != 0:
		return intern("sext:", partFeatures[o.part], "")
	case o.mods&(modAbs|modNeg) != 0:
		return "sign"
	case o.shaped:
		return partFeatures[o.part]
	case o.kind == constant && (int32(o.value) < -16 || int32(o.value) > 64):
		return "literal"
	case o.kind == constant:
		return "inline"
	case o.kind == scalarReg && o.reg == regExec:
		return "exec"
	case o.kind == scalarReg && in.op.name[0] != 's':
		return "sgpr"
	}
	return ""
}
