package amdgcn

import (
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// mode is the MODE register. Its fields for rounding and denormals have two bits for single
// precision, then two for half and double precision.
type mode u32

const (
	modeRounding  = 0 // where the field starts
	modeDenormals = 4 // its lower bit keeps denormal sources, and its upper bit denormal results

	modeDX10Clamp mode = 1 << 8 // the clamp modifier turns a NaN into 0
	modeIEEE      mode = 1 << 9 // min and max turn a signalling NaN into a quiet one
	modeFloatBits mode = 1<<10 - 1
)

func (m mode) field(start int, f format) mode {
	if f == fp16 || f == fp64 {
		start += 2
	}
	return m >> start & 3
}

func (m mode) rounding(f format) rounding  { return rounding(m.field(modeRounding, f)) }
func (m mode) flushesSource(f format) bool { return m.field(modeDenormals, f)&1 == 0 }
func (m mode) flushesResult(f format) bool { return m.field(modeDenormals, f)&2 == 0 }

func (m mode) with(start, width int, v u32) mode {
	mask := mode(1<<width-1) << start
	return m&^mask | mode(v)<<start&mask
}

// modeFields are the parts of the mode that a kernel descriptor sets.
var modeFields = [...]struct {
	field        field
	start, width int
}{
	{fieldFloatMode, 0, 8}, {fieldRounding32, modeRounding, 2}, {fieldRounding16, modeRounding + 2, 2},
	{fieldDenormals32, modeDenormals, 2}, {fieldDenormals16, modeDenormals + 2, 2}, {fieldDX10Clamp, 8, 1}, {fieldIEEE, 9, 1},
}

// initialMode is what the descriptor says, and else what the function expects of its caller.
func (p *Program) initialMode(sig *ir.Signature) mode {
	keeps := func(d ir.DenormalMode) u32 {
		return bit(d.Input != ir.DenormalPreserveSign) | bit(d.Output != ir.DenormalPreserveSign)<<1
	}
	m := mode(keeps(sig.DenormalsOf(ir.Float))|keeps(sig.DenormalsOf(ir.Double))<<2) << modeDenormals
	if sig.DX10Clamp != "false" {
		m |= modeDX10Clamp
	}
	if sig.IEEE == "true" || sig.IEEE == "" && !sig.IsShader() {
		m |= modeIEEE
	}
	for _, f := range modeFields {
		if p.desc.known[f.field] {
			m = m.with(f.start, f.width, u32(p.desc.value[f.field]))
		}
	}
	return m
}

// setMode sets the wave's mode. gfx12 has lost two bits, and acts as if they were fixed.
func (m *Machine) setMode(to mode) {
	if m.p.module.cpu.Major >= 12 {
		to = to&^modeIEEE | modeDX10Clamp
	}
	m.mode = to
}

// decodeHardwareRegister reads hwreg(HW_REG_MODE, 4, 2) into imm and offset1, and the other operand.
func decodeHardwareRegister(d *decoder, in *inst, args string) {
	texts, _ := d.split(args)
	if len(texts) != 2 {
		d.badOperands(in)
		return
	}
	register := texts[0]
	if in.op.shape == "S" {
		register, in.dst = texts[1], d.destination(in, texts[0], 'S')
	} else {
		in.addSource(d.source(in, texts[1], 'i'))
	}
	register, _ = cutWrapper(register, "hwreg(", ")")
	name, bits, _ := strings.Cut(register, ", ")
	start, width := 0, 32
	if bits != "" {
		start, bits = cutNumber(bits)
		width, _ = cutNumber(strings.TrimPrefix(bits, ", "))
	}
	in.imm, in.offset1 = int32(start), int32(width)
	switch {
	case start < 0 || width < 1 || start+width > 32:
		d.badOperands(in)
	case d.p.module.cpu.gfx125 && register == "HW_REG_WAVE_MODE, 25, 1" && in.op.shape == "i": // how accesses are replayed
		in.run = doNothing
	case strings.HasSuffix(register, "IB_STS2, 6, 4") && in.op.shape == "S": // the cluster's id, which is 0 for none
		in.run = func(m *Machine, in *inst) { m.write(&in.dst, 0) }
	case name == "HW_REG_MODE" || name == "HW_REG_WAVE_MODE":
		in.uses |= usesMode
	case in.op.shape == "i" && (name == "HW_REG_FLAT_SCR_LO" || name == "HW_REG_FLAT_SCR_HI"):
		in.run, d.p.setsFlatScratch = doNothing, true
	default:
		d.badOperands(in)
	}
}

func writeMode(m *Machine, in *inst) {
	to := m.mode.with(int(in.imm), int(in.offset1), u32(m.read(&in.src[0])))
	if m.setMode(to); to&^modeFloatBits != 0 {
		m.halt(ir.Unsupported, "a mode other than those of rounding, denormals and NaNs", in.text)
	}
}

func setModeField(start int) func(*Machine, *inst) {
	return func(m *Machine, in *inst) { m.setMode(m.mode.with(start, 4, u32(in.src[0].value))) }
}

var modeOps = []opcode{
	{names: "s_setreg_b32 s_setreg_imm32_b32", shape: "i", run: writeMode, decode: decodeHardwareRegister},
	{names: "s_getreg_b32", shape: "S", decode: decodeHardwareRegister, run: func(m *Machine, in *inst) {
		m.write(&in.dst, uint64(m.mode)>>in.imm&(1<<in.offset1-1))
	}},
	{names: "s_round_mode", shape: "u", run: setModeField(modeRounding)},
	{names: "s_denorm_mode", shape: "u", run: setModeField(modeDenormals)},
}
