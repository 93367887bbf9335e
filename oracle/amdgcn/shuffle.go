package amdgcn

import "strings"

// The instructions that move data between lanes, other than by DPP.

// shuffle gives each active lane the first source of the lane that from names.
func (m *Machine) shuffle(in *inst, zeroFill, fetchInactive bool, from func(lane int) int) {
	route := dpp{inRange: ^uint64(0), enabled: ^uint64(0), zeroFill: zeroFill, fetchInactive: fetchInactive}
	for lane := range m.p.wave {
		route.from[lane] = uint8(from(lane))
	}
	m.written = route.gather(&m.temps[tempDst], &m.v[in.src[0].reg], m.exec())
	in.dst.merge(&m.v[in.dst.reg], &m.temps[tempDst], m.written)
}

// permuteRows is v_permlane16 or, with across = 16, v_permlanex16. The selectors are a nibble for
// each lane of a row, or a vector. Their op_sel has DPP's fi and bound_ctrl.
func permuteRows(across int) func(*Machine, *inst) {
	return func(m *Machine, in *inst) {
		selectors := join(u32(m.read(&in.src[1])), u32(m.read(&in.src[2])))
		m.shuffle(in, in.imm&2 != 0, in.imm&1 != 0, func(lane int) int {
			selector := int(selectors >> (lane & 15 * 4))
			if in.src[1].kind == vectorReg {
				selector = int(m.v[in.src[1].reg][lane])
			}
			return lane&^15 ^ across | selector&15
		})
	}
}

func swapHalves(m *Machine, in *inst) {
	if m.written = 0; m.p.wave == 64 {
		m.shuffle(in, false, true, func(lane int) int { return lane ^ 32 })
	}
}

// addressedLane is the lane that a ds_permute or ds_bpermute names. gfx10 and gfx11 stay in a half of the wave.
func (m *Machine) addressedLane(in *inst, lane int) int {
	reach := m.p.wave - 1
	if major := m.p.module.cpu.Major; major == 10 || major == 11 {
		reach = 31
	}
	return lane&^reach | int((m.v[in.src[1].reg][lane]+u32(in.imm))/4)&reach
}

func pullLanes(m *Machine, in *inst) {
	m.shuffle(in, true, false, func(lane int) int { return m.addressedLane(in, lane) })
	m.waits.issue(in, localAccess)
}

func pushLanes(m *Machine, in *inst) {
	var pushed vec
	m.written = m.exec()
	eachLane(m.written, func(lane int) { pushed[m.addressedLane(in, lane)] = m.v[in.src[0].reg][lane] })
	in.dst.merge(&m.v[in.dst.reg], &pushed, m.written)
	m.waits.issue(in, localAccess)
}

// quadMode is the bit of a swizzle's pattern that picks within quads. Without it, the pattern has
// five bits each to and, or and xor a lane's number with.
const quadMode = 0x8000

func swizzle(m *Machine, in *inst) {
	pattern := int(in.imm)
	m.shuffle(in, true, false, func(lane int) int {
		if pattern&quadMode != 0 {
			return dppPatterns["quad_perm"](lane, pattern)
		}
		return lane&32 | ((lane&pattern|pattern>>5)^pattern>>10)&31
	})
	m.waits.issue(in, localAccess)
}

// parseSwizzle reads a pattern, as a number or as swizzle(MODE,...).
func parseSwizzle(text string) (pattern uint64, ok bool) {
	text, named := cutWrapper(text, "swizzle(", ")")
	if !named {
		pattern, ok = parseInteger(text)
		return pattern, ok && pattern < quadMode+0x4000 // above are the rotations and FFT
	}
	name, arguments, _ := strings.Cut(text, ",")
	n, rest := cutNumber(arguments)
	switch name {
	case "QUAD_PERM":
		lanes, count, valid := parseList("["+arguments+"]", 2)
		return quadMode | uint64(lanes), valid && count == 4
	case "SWAP":
		return uint64(31 | n&31<<10), n > 0
	case "REVERSE":
		return uint64(31 | (n-1)&31<<10), n > 0
	case "BROADCAST":
		lane, _ := cutNumber(strings.TrimPrefix(rest, ","))
		return uint64(-n&31 | lane&31<<5), n > 0 && lane >= 0
	case "BITMASK_PERM":
		for _, c := range unquote(arguments) {
			pattern = pattern<<1 | map[rune]uint64{'1': 1 << 5, 'p': 1, 'i': 1<<10 | 1}[c]
		}
		return pattern, len(arguments) == len(`"01pip"`)
	}
	return 0, false
}

// decodeShuffle reads a destination, the data, and what selects; then an offset or op_sel into imm.
func decodeShuffle(d *decoder, in *inst, args string) {
	texts, modifiers := d.split(args)
	if len(texts) != len(in.op.shape) {
		d.badOperands(in)
		return
	}
	in.dst = d.destination(in, texts[0], 'V')
	if in.op.shape == "VAi" {
		texts[1], texts[2] = texts[2], texts[1]
	}
	for i, text := range texts[1:] {
		o, ok := parseSource(text, 'i')
		if in.addSource(o); !ok || o.n > 1 || o.mods != 0 || o.part != whole || (o.kind == vectorReg) != (i == 0 || len(texts) == 3) {
			d.badOperands(in)
		}
	}
	value, ok := uint64(0), modifiers == ""
	switch name, text, _ := strings.Cut(modifiers, ":"); {
	case name == "offset" && in.op.name == "ds_swizzle_b32":
		value, ok = parseSwizzle(text)
	case name == "offset":
		value, ok = parseInteger(text)
	case name == "op_sel":
		list, _, valid := parseList(text, 1)
		value, ok = uint64(list), valid
	}
	if in.imm = int32(value); !ok {
		d.unknownModifier(in, modifiers)
	}
}

// In these shapes, A is a vector of addresses.
var shuffleOps = []opcode{
	{names: "v_permlane16_b32", shape: "Viii", run: permuteRows(0), decode: decodeShuffle},
	{names: "v_permlanex16_b32", shape: "Viii", run: permuteRows(16), decode: decodeShuffle},
	{names: "v_permlane16_var_b32", shape: "Vii", run: permuteRows(0), decode: decodeShuffle},
	{names: "v_permlanex16_var_b32", shape: "Vii", run: permuteRows(16), decode: decodeShuffle},
	{names: "v_permlane64_b32", shape: "Vi", run: swapHalves, decode: decodeShuffle},
	{names: "ds_bpermute_b32", shape: "VAi", run: pullLanes, decode: decodeShuffle, traits: usesLocalQueue},
	{names: "ds_permute_b32", shape: "VAi", run: pushLanes, decode: decodeShuffle, traits: usesLocalQueue},
	{names: "ds_swizzle_b32", shape: "Vi", run: swizzle, decode: decodeShuffle, traits: usesLocalQueue},
}
