package amdgcn

import (
	"strings"
)

// modifierSet says which modifiers an instruction has.
type modifierSet uint16

const (
	usesOpSel modifierSet = 1 << iota
	usesClamp             // on a float result
	usesDual              // it is the second half of a dual issue
	usesMode              // it names the mode register
	usesOffen
	usesIdxen
	usesAddr64
	usesScale // its offset register counts elements, not bytes
)

var partNames = map[string]part{
	"DWORD": whole, "WORD_0": lowHalf, "WORD_1": highHalf,
	"BYTE_0": byte0, "BYTE_1": byte1, "BYTE_2": byte2, "BYTE_3": byte3,
}

var outputModifiers = map[string]float32{"mul:2": 2, "mul:4": 4, "div:2": 0.5}

var unusedModes = map[string]mod{"UNUSED_PAD": 0, "UNUSED_SEXT": modSext, "UNUSED_PRESERVE": modKeep}

func (d *decoder) unknownModifier(in *inst, text string) {
	name, _, _ := cutToken(text)
	name, _, _ = strings.Cut(name, ":")
	d.unsupported("modifier " + name + " on " + in.op.name)
}

// parseList reads [a,b,...] into fields of the given width, the first lowest.
func parseList(text string, width int) (fields uint32, n int, ok bool) {
	if text, ok = cutWrapper(text, "[", "]"); !ok {
		return 0, 0, false
	}
	for item := range strings.SplitSeq(text, ",") {
		v, rest := cutNumber(item)
		ok = ok && rest == "" && v >= 0 && v < 1<<width
		fields |= uint32(v) << (n * width)
		n++
	}
	return fields, n, ok
}

// laneModifiers reads the modifiers of a vector ALU instruction.
func (d *decoder) laneModifiers(in *inst, shape, text string) {
	var opSel uint32
	opSelHi, selections := uint32(7), 0
	float := in.op.float
	floatResult := float != nil && float.to.isFloat()
	if in.enc == dppEncoding {
		in.dpp = newDPP()
	}
	for text != "" {
		var token string
		token, text, _ = cutToken(text)
		name, value, _ := strings.Cut(token, ":")
		ok := false
		switch {
		case name == "clamp" && in.op.clamped != nil:
			in.lanes, ok = in.op.clamped, true
		case name == "clamp" && floatResult:
			in.uses, ok = in.uses|usesClamp, true
		case outputModifiers[token] != 0 && floatResult:
			in.omod, ok = outputModifiers[token], true
		case (name == "neg_lo" || name == "neg_hi") && float != nil && strings.ContainsAny(shape, "yzg"):
			signs, _, valid := parseList(value, 1)
			in.negates[bit(name == "neg_hi")], ok = uint8(signs), valid
		case name == "op_sel_hi" && in.op.traits&mixesFormats != 0: // the shape has it
			_, _, ok = parseList(value, 1)
		case name == "op_sel":
			opSel, selections, ok = parseList(value, 1)
			in.uses |= usesOpSel
		case name == "op_sel_hi" && strings.ContainsAny(shape, "pwyzg"):
			opSelHi, _, ok = parseList(value, 1)
			in.uses |= usesOpSel
		case name == "bitop3" && in.op.traits&takesTable != 0:
			table, valid := parseInteger(value)
			in.imm, ok = int32(table), valid
		case name == "neg_lo" && in.op.traits&takesSigns != 0:
			signs, _, valid := parseList(value, 1)
			in.imm, ok = int32(signs), valid && signs < 4
		case in.enc == sdwaEncoding:
			ok = in.readSDWA(name, value)
		case in.enc == dppEncoding:
			ok = in.dpp.read(name, value)
		}
		if !ok {
			d.unknownModifier(in, token)
		}
	}
	in.picks = [2]uint8{uint8(opSel), uint8(opSelHi)}
	if in.uses&usesOpSel != 0 && !in.selectHalves(shape, opSel, opSelHi, selections) {
		d.unknownModifier(in, "op_sel")
	}
	if float != nil {
		in.setFormats(shape)
	}
	if in.enc == sdwaEncoding && (in.src[0].n > 1 || in.src[1].n > 1 || in.dst.kind == vectorReg && in.dst.n > 1) {
		d.badOperands(in)
	}
	for i := range in.sources() {
		o := &in.src[i]
		if o.kind != vectorReg && d.p.module.cpu.gfx125 { // a scalar gives both elements of a pair its first dword
			in.picks[0], in.picks[1] = in.picks[0]&^(1<<i), in.picks[1]&^(1<<i)
		}
		o.shaped = o.mods&(modAbs|modNeg) != 0 || o.part != whole && (o.part != lowHalf || o.mods&modShort == 0)
	}
}

// mixedShape gives the shape of a mixed-precision instruction, with the narrow format for each source that
// op_sel_hi names.
func mixedShape(shape, modifiers string, narrow format) string {
	_, list, _ := strings.Cut(modifiers, "op_sel_hi:")
	list, _, _ = cutToken(list)
	isHalf, _, _ := parseList(list, 1)
	letters := []byte(shape)
	for i := range letters[1:] {
		if isHalf>>i&1 != 0 {
			letters[1+i] = formats[narrow].source[0]
		}
	}
	return string(letters)
}

// narrowFormat is that of a mixed-precision instruction's 16-bit sources.
func (op *spelling) narrowFormat() format {
	if strings.HasSuffix(op.name, "bf16") {
		return bf16
	}
	return fp16
}

// setFormats completes the sources of a float operation.
func (in *inst) setFormats(shape string) {
	for i, f := range in.op.float.from {
		if in.src[i].format = f; in.op.traits&mixesFormats != 0 && shape[1+i] != 'f' {
			in.src[i].format = in.op.narrowFormat()
		}
	}
	if shape[len(shape)-1] == '=' && shape[0] == 'H' { // op_sel may since have moved the destination
		in.src[2].part, in.src[2].mods = max(in.dst.part, lowHalf), modShort
	}
}

func (in *inst) readSDWA(name, value string) (ok bool) {
	switch name {
	case "src0_sel":
		in.src[0].part, ok = partNames[value]
	case "src1_sel":
		in.src[1].part, ok = partNames[value]
	case "dst_sel":
		in.dst.part, ok = partNames[value]
	case "dst_unused":
		in.dst.mods, ok = unusedModes[value]
	}
	return ok
}

// selectHalves applies op_sel, which has n entries, and op_sel_hi.
func (in *inst) selectHalves(shape string, low, high uint32, n int) bool {
	letters := strings.TrimRight(strings.TrimLeft(shape, "VWHSDM"), "mv=")
	if n > len(letters) && low>>(n-1) != 0 { // the last entry is the destination's
		if in.op.shape[0] != 'H' {
			return false
		}
		in.dst.part, in.dst.mods = highHalf, modKeep
		low &^= 1 << (n - 1)
	}
	if strings.HasSuffix(shape, "=") { // that source is the destination
		low &^= 1 << len(letters)
	}
	for i, letter := range []byte(letters) {
		switch o := &in.src[i]; {
		case letter == 'p' || letter == 'y' || letter == 'z':
			o.part = [2][2]part{{bothLow, whole}, {swapped, bothHigh}}[low>>i&1][high>>i&1]
		case low>>i&1 == 0, letter == 'g':
		case letter == 'w' && o.isReg():
			in.imm |= 1 << i
		case o.mods&modShort != 0:
			o.part = highHalf
		default:
			return false
		}
	}
	return low>>len(letters) == 0
}
