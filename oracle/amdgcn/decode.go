package amdgcn

import (
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// decoder turns the text of one function into a Program.
type decoder struct {
	p      *Program
	major  int
	line   string
	labels map[string]int
	fixups []fixup
	links
	// indexed is the mode that s_set_gpr_idx_on last set.
	indexed uint8
	// otherWave says that a lane mask had the size of the other wave.
	otherWave bool
	err       *ir.HaltError

	operandText [6]string
}

// fixup is a source that names labels.
type fixup struct {
	inst, src int
	text      string
}

func (m *Module) decode(f *function) (*Program, error) {
	if m.cpu.Name == "" {
		return nil, ir.Unsupported.Because(strings.TrimSpace("unknown CPU " + m.target.CPU))
	}
	p := &Program{module: m, declared: f.declared, wave: m.cpu.Waves[0]}
	p.desc.readConfig(f.config)
	body, fields := f.cutDescriptor()
	p.body = body
	p.desc.readFields(fields)
	switch {
	case len(m.cpu.Waves) == 1:
	case p.desc.known[fieldWave32]:
		p.wave = 64 - 32*min(p.desc.value[fieldWave32], 1)
	case m.target.Wave != 0:
		p.wave = m.target.Wave
	}
	d := decodeBody(*p)
	if d.otherWave && len(m.cpu.Waves) > 1 && !p.desc.known[fieldWave32] {
		p.wave = 32 + 64 - p.wave
		d = decodeBody(*p)
	}
	if d.err != nil {
		return nil, d.err
	}
	if d.p.breach = d.p.checkRegisters(d.p.code[:d.p.ownCode()]); d.p.breach == nil {
		d.p.breach = d.p.checkHazards()
	}
	return d.p, nil
}

func decodeBody(p Program) *decoder {
	d := &decoder{p: &p, major: p.module.cpu.Major, labels: map[string]int{}}
	p.code = make([]inst, 0, strings.Count(p.body, "\n")+1)
	d.read(p.body)
	d.link()
	for _, f := range d.fixups {
		d.resolve(f)
	}
	for i := range p.code {
		p.account(&p.code[i])
	}
	p.readings = p.doubts.combinations()
	return d
}

// read appends the instructions of one function.
func (d *decoder) read(body string) {
	p := d.p
	for rest := body; rest != "" && d.err == nil; {
		switch d.line, rest = nextLine(rest); {
		case d.line == "":
		case d.line[len(d.line)-1] == ':':
			d.labels[d.line[:len(d.line)-1]] = len(p.code)
		case d.line[0] == '.':
			d.directive()
		case d.line[0] == ';':
			d.assemblyOperand()
		case strings.HasPrefix(d.line, "v_dual_"):
			p.length++
			d.dual()
		default:
			p.length++
			mnemonic, args := cutWord(d.line)
			d.instruction(mnemonic, args, d.line)
		}
	}
}

func (d *decoder) unsupported(what string) {
	if d.err == nil {
		d.err = ir.Unsupported.Because(what).At(d.line)
	}
}

func (d *decoder) badOperands(in *inst) { d.unsupported("operands of " + in.op.name) }

func (d *decoder) directive() {
	switch name, _ := cutWord(d.line); name {
	case ".p2align", ".fill":
		// Hardware that preloads arguments starts past the 256 bytes that do without, which gfx125 never needs.
		if d.p.desc.value[fieldPreload] > 0 && d.p.entry == 0 && !d.p.module.cpu.gfx125 {
			d.p.entry = len(d.p.code)
		}
	case ".byte", ".short", ".long", ".quad":
		d.unsupported("data among the instructions")
	}
}

func (d *decoder) instruction(mnemonic, args, text string) {
	op, enc := lookupOpcode(mnemonic, d.major)
	if op == nil {
		d.unsupported("instruction " + mnemonic)
		return
	}
	d.p.code = append(d.p.code, inst{op: op, unit: op.unit, text: text, enc: enc, run: op.run, lanes: op.lanes})
	in := &d.p.code[len(d.p.code)-1]
	switch {
	case op.scalar != nil:
		in.run = runScalar
	case op.lanes != nil && op.run == nil:
		in.run, in.indexed = runLanes, d.indexed
	}
	if enc != plainEncoding && !op.isVector() {
		d.unsupported("instruction " + mnemonic)
	}
	if enc == dppEncoding && disputesDPP(op.name, d.major) {
		in.run = func(m *Machine, in *inst) {
			m.halt(ir.Undecided, "DPP on an operation with reversed operands", in.text)
		}
	}
	if op.traits&indexesSrc != 0 {
		in.indexed = 1 | indexedByAllOfM0
	}
	if op.traits&indexesDst != 0 {
		in.indexed = indexedDst | indexedByAllOfM0
	}
	if op.decode != nil {
		op.decode(d, in, args)
	} else {
		d.operands(in, args)
	}
}

// dual decodes a dual issue as two instructions. Both read before either writes, so what the
// first overwrites and the second reads is set aside.
func (d *decoder) dual() {
	first, second, _ := strings.Cut(d.line, " :: ")
	for _, text := range [...]string{first, second} {
		mnemonic, args := cutWord(text)
		if mnemonic == "v_dual_cndmask_b32" && strings.Count(args, ",") == 2 {
			args += ", vcc_lo"
		}
		d.instruction("v_"+strings.TrimPrefix(mnemonic, "v_dual_"), args, text)
	}
	if d.err != nil {
		return
	}
	at := len(d.p.code) - 2
	x, y := &d.p.code[at], &d.p.code[at+1]
	if x.dst.kind != vectorReg || !y.op.isVector() || y.dst.n != 1 {
		d.badOperands(x)
		return
	}
	y.uses |= usesDual
	clash := false
	for i := range y.sources() {
		if o := &y.src[i]; o.overlaps(&x.dst) && o.n == 1 {
			o.reg, clash = regShadow+o.reg-x.dst.reg, true
		}
	}
	if clash {
		save := d.move([...]string{1: "v_mov_b32", 2: "v_mov_b64"}[x.dst.n], operand{kind: vectorReg, reg: regShadow, n: x.dst.n}, x.dst)
		save.text = ""
		d.p.code = slices.Insert(d.p.code, at, save)
	}
}

// cutToken cuts text at its first comma or space outside brackets.
func cutToken(text string) (token, rest string, comma bool) {
	depth := 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '[' || c == '(':
			depth++
		case c == ']' || c == ')':
			depth--
		case depth == 0 && (c == ',' || c <= ' '):
			end := i + 1
			for end < len(text) && text[end] <= ' ' {
				end++
			}
			return text[:i], text[end:], c == ','
		}
	}
	return text, "", false
}

// split separates the operands from the modifiers that follow them.
func (d *decoder) split(args string) (operands []string, modifiers string) {
	operands = d.operandText[:0]
	for more := args != ""; more; {
		var token string
		token, args, more = cutToken(args)
		operands = append(operands, token)
	}
	return operands, args
}

// operands reads the operands that the opcode's shape lists, and the modifiers.
func (d *decoder) operands(in *inst, args string) {
	texts, modifiers := d.split(args)
	shape := in.op.shape
	if in.op.traits&mixesFormats != 0 {
		shape = mixedShape(shape, modifiers, in.op.narrowFormat())
	}
	if in.op.traits&writesExec != 0 {
		in.dst = scalars(regExec, d.p.wave/32)
		if d.major >= 10 {
			shape = shape[1:]
		}
	}
	for _, letter := range []byte(shape) {
		switch {
		case letter == '=':
			in.addSource(in.dst)
		case letter == 'c':
			in.addSource(scalars(regSCC, 1))
		case letter == 'v':
			in.addSource(operand{kind: scalarReg, reg: regVCC, n: uint8(d.p.wave / 32), mods: modMask})
		case letter == '!' || letter == '?':
			in.dst2 = scalars(regSCC, 1)
		case len(texts) == 0:
			d.badOperands(in)
			return
		case letter < 'a' && in.dst.kind == absent:
			in.dst, texts = d.destination(in, texts[0], letter), texts[1:]
		case letter < 'a':
			in.dst2, texts = d.destination(in, texts[0], letter), texts[1:]
		default:
			in.addSource(d.source(in, texts[0], letter))
			texts = texts[1:]
		}
	}
	if len(texts) > 0 {
		d.badOperands(in)
	}
	if in.lanes == nil && modifiers != "" {
		d.unknownModifier(in, modifiers)
	} else if in.lanes != nil {
		d.laneModifiers(in, shape, modifiers)
	}
}

// registersFor is the number of registers in an operand with the given letter.
func (d *decoder) registersFor(letter byte) uint8 {
	switch letter {
	case 'W', 'D', 'q', 'l', 'w', 'd', 'g':
		return 2
	case 'M', 'm':
		return uint8(d.p.wave / 32)
	}
	return 1
}

func (d *decoder) destination(in *inst, text string, letter byte) operand {
	o, ok := parseRegister(text)
	n, want := d.registersFor(letter), scalarReg
	if letter == 'V' || letter == 'W' || letter == 'H' {
		want = vectorReg
	}
	if o.kind == scalarReg && o.reg == regNull {
		o.n = n
	}
	if !ok || o.kind != want || o.n != n || o.part != whole && letter != 'H' {
		d.otherWave = d.otherWave || letter == 'M'
		d.badOperands(in)
	}
	if letter == 'H' && (in.op.traits&zeroesHigh == 0 || d.major > 9) {
		o.part, o.mods = max(o.part, lowHalf), modKeep
	}
	if in.op.traits&writesHigh != 0 {
		o.part = highHalf
	}
	return o
}

func (d *decoder) source(in *inst, text string, letter byte) operand {
	o, ok := parseSource(text, letter)
	switch {
	case letter == 't' || strings.HasPrefix(text, "("):
		d.fixups = append(d.fixups, fixup{len(d.p.code) - 1, int(in.nsrc), text})
		o = operand{kind: constant}
	case !ok:
		o = operand{kind: constant, value: d.symbol(in, text, d.registersFor(letter))}
	case o.kind == constant && d.p.module.cpu.gfx125:
		d.readWideLiteral(&o, text, letter)
	}
	// Only for gfx125 is it known, from LLVM, how a float constant becomes a bfloat.
	unknownBits := o.kind == constant && (letter == 'e' || letter == 'z') && strings.Contains(text, ".") && (in.op.float == nil || !d.p.module.cpu.gfx125)
	takesVector := in.op.isVector() && letter != 'm' || in.op.traits&readsOneLane != 0 && in.nsrc == 0
	short := letter == 'h' || letter == 'e' || letter == 'x'
	switch {
	case o.isReg() && o.n != d.registersFor(letter):
		d.otherWave = d.otherWave || letter == 'm'
		d.badOperands(in)
	case o.kind == vectorReg && !takesVector, unknownBits,
		o.kind != vectorReg && in.enc == dppEncoding && in.nsrc == 0,
		o.part != whole && !short,
		o.mods&(modAbs|modNeg) != 0 && strings.IndexByte("fexd", letter) < 0,
		o.mods&modSext != 0 && in.enc != sdwaEncoding:
		d.badOperands(in)
	}
	if o.kind == constant {
		o.n = d.registersFor(letter)
	}
	if short {
		o.mods |= modShort
	}
	if letter == 'm' {
		o.mods |= modMask
	}
	if letter == 'y' && in.op.name == "v_pk_fmac_f16" && d.major >= 11 && strings.Contains(text, ".") {
		o.value |= o.value << 16
	}
	return o
}

// symbol reads a source that the linker or the driver fills in.
func (d *decoder) symbol(in *inst, text string, dwords uint8) uint64 {
	switch {
	case text == "SCRATCH_RSRC_DWORD0":
		return scratchBase & (1<<32 - 1)
	case text == "SCRATCH_RSRC_DWORD1":
		return scratchBase >> 32
	case text == "src_private_base":
		return privateAperture << 32
	case text == "src_flat_scratch_base_lo":
		return flatScratchBase & (1<<(32*dwords) - uint64(1))
	case text == "src_flat_scratch_base_hi":
		return flatScratchBase >> 32
	case text == "src_shared_base":
		d.p.namesLocal = true
		return localAperture << 32
	case strings.Contains(text, "@"):
		d.relocations = append(d.relocations, fixup{len(d.p.code) - 1, int(in.nsrc), text})
	default:
		d.badOperands(in)
	}
	return 0
}

// resolve fills in a branch target, or half the distance of a long branch: (A-B)&4294967295 or
// (A-B)>>32.
func (d *decoder) resolve(f fixup) {
	if d.err != nil {
		return
	}
	in := &d.p.code[f.inst]
	d.line = in.text
	address := func(label string) int {
		at, ok := d.labels[label]
		if !ok {
			d.unsupported("label outside the function")
		}
		return at
	}
	if in.op.traits&branches != 0 {
		in.imm = int32(address(f.text))
		return
	}
	labels, half, _ := strings.Cut(f.text[1:], ")")
	to, from, _ := strings.Cut(labels, "-")
	distance := uint64((address(to) - address(from)) * instBytes)
	switch half {
	case "&4294967295":
		in.src[f.src].value = uint64(uint32(distance))
	case ">>32":
		in.src[f.src].value = distance >> 32
	default:
		d.badOperands(in)
	}
}

// account notes what an instruction needs of the machine.
func (p *Program) account(in *inst) {
	note := func(o *operand) {
		in.hash |= o.hash()
		end := int(o.reg) + int(o.n)
		switch {
		case o.kind != vectorReg || o.reg >= regShadow:
		case o.reg >= regAGPR:
			p.agprs = max(p.agprs, end-regAGPR)
		case in.indexed != 0:
			p.vgprs = max(p.vgprs, min(end+maxTuple, numVGPRs))
		default:
			p.vgprs = max(p.vgprs, end)
		}
	}
	note(&in.dst)
	note(&in.dst2)
	for i := range in.sources() {
		note(&in.src[i])
	}
	p.spaces[in.op.access.space], p.hasAtomics = true, p.hasAtomics || in.op.access.atomic != nil
	p.setsFlatScratch = p.setsFlatScratch || in.dst.kind == scalarReg && in.dst.reg == regFlatScratch
	p.hasBarrier = p.hasBarrier || in.op.traits&yields != 0
	p.doubts |= in.op.doubts
	if in.uses&usesClamp != 0 {
		p.doubts |= otherZero
	}
	if in.omod != 0 {
		p.doubts |= ignoresOmod | roundsOnce
	}
}
