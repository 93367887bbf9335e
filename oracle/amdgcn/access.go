package amdgcn

import (
	"regexp"
	"slices"
	"strings"
)

// space is the way in which a memory instruction forms its address.
type space uint8

const (
	noSpace space = iota
	spaceScalar
	spaceGlobal
	// Only those from here on can reach a lane's stack or the LDS.
	spaceFlat
	spaceBuffer
	spaceScratch
	spaceLocal
	numSpaces
)

// access describes a load or a store.
type access struct {
	space space
	// described says that a scalar load's base is a buffer descriptor.
	described bool
	store     bool
	size      int
	sign      u32  // the sign bit of a load that extends it
	half      part // of the register, for a d16 access
	stride    int  // the unit of a paired LDS access's offsets

	atomic   atomicFunc // an atomic counts as a store
	operands int        // of an atomic
}

// widths has each size of access: as gfx10 and before spell it, as they spell it for the LDS, and
// as gfx11 and later spell both.
var widths = []struct {
	early, local, late string
	access
}{
	{"ubyte", "u8", "u8", access{size: 1}},
	{"sbyte", "i8", "i8", access{size: 1, sign: 1 << 7}},
	{"ushort", "u16", "u16", access{size: 2}},
	{"sshort", "i16", "i16", access{size: 2, sign: 1 << 15}},
	{"ubyte_d16", "u8_d16", "d16_u8", access{size: 1, half: lowHalf}},
	{"sbyte_d16", "i8_d16", "d16_i8", access{size: 1, half: lowHalf, sign: 1 << 7}},
	{"short_d16", "u16_d16", "d16_b16", access{size: 2, half: lowHalf}},
	{"ubyte_d16_hi", "u8_d16_hi", "d16_hi_u8", access{size: 1, half: highHalf}},
	{"sbyte_d16_hi", "i8_d16_hi", "d16_hi_i8", access{size: 1, half: highHalf, sign: 1 << 7}},
	{"short_d16_hi", "u16_d16_hi", "d16_hi_b16", access{size: 2, half: highHalf}},
	{"dword", "b32", "b32", access{size: 4}},
	{"dwordx2", "b64", "b64", access{size: 8}},
	{"dwordx3", "b96", "b96", access{size: 12}},
	{"dwordx4", "b128", "b128", access{size: 16}},

	{"byte", "b8", "b8", access{store: true, size: 1}},
	{"short", "b16", "b16", access{store: true, size: 2}},
	{"byte_d16_hi", "b8_d16_hi", "d16_hi_b8", access{store: true, size: 1, half: highHalf}},
	{"short_d16_hi", "b16_d16_hi", "d16_hi_b16", access{store: true, size: 2, half: highHalf}},
	{"dword", "b32", "b32", access{store: true, size: 4}},
	{"dwordx2", "b64", "b64", access{store: true, size: 8}},
	{"dwordx3", "b96", "b96", access{store: true, size: 12}},
	{"dwordx4", "b128", "b128", access{store: true, size: 16}},
}

// families has the operands of each space's loads and stores, in the order of the text: Data,
// Vector address, scalar Base, scalar Offset. An atomic may start with its Result.
var families = [numSpaces]struct {
	prefix, load, store string
	run                 func(*Machine, *inst)
}{
	spaceScalar:  {"s_", "DBO", "", runScalarLoad},
	spaceFlat:    {"flat_", "DV", "VD", runMemory},
	spaceGlobal:  {"global_", "DVB", "VDB", runMemory},
	spaceBuffer:  {"buffer_", "DVBO", "DVBO", runMemory},
	spaceScratch: {"scratch_", "DVB", "VDB", runMemory},
	spaceLocal:   {"ds_", "DV", "VD", runLocal},
}

func memoryOps() (rows []opcode) {
	addRow := func(s space, stems string, a access) {
		f := &families[s]
		a.space = s
		shape := f.load
		if a.store {
			shape = f.store
		}
		if a.store && a.stride != 0 {
			shape += "2"
		}
		rows = append(rows, opcode{names: spell(f.prefix, stems, ""), shape: shape, access: a, run: f.run, decode: decodeAccess})
	}
	addScalar := func(widths string, a access) {
		addRow(spaceScalar, spell("load_", widths, ""), a)
		a.described = true
		addRow(spaceScalar, spell("buffer_load_", widths, ""), a)
	}
	for _, w := range widths {
		verb, localVerb := "load", "read"
		if w.store {
			verb, localVerb = "store", "write"
		}
		for s := spaceGlobal; s < spaceLocal; s++ {
			addRow(s, spell(verb+"_", w.early+" "+w.late, ""), w.access)
		}
		addRow(spaceLocal, spell("", localVerb+" "+verb, "_"+w.local), w.access)
		if paired := w.access; w.size == 4 || w.size == 8 {
			paired.stride = w.size
			addRow(spaceLocal, spell("", localVerb+"2 "+verb+"_2addr", "_"+w.local), paired)
			paired.stride = 64 * w.size
			addRow(spaceLocal, spell("", localVerb+"2st64 "+verb+"_2addr_stride64", "_"+w.local), paired)
		}
		if !w.store && w.half == whole {
			addScalar(w.early+" "+w.late, w.access)
		}
	}
	addScalar("dwordx8 b256", access{size: 32})
	addScalar("dwordx16 b512", access{size: 64})
	return rows
}

// cachePolicies change nothing without caches.
var cachePolicies = []string{"glc", "slc", "dlc", "scc", "sc0", "sc1", "nt", "nv", "th", "scope"}

// returnsOld matches the policies that make an atomic return what was in memory.
var returnsOld = regexp.MustCompile(`\b(glc|sc0)\b|RETURN`)

func decodeAccess(d *decoder, in *inst, args string) {
	a := &in.op.access
	texts, modifiers := d.split(args)
	shape := in.op.shape
	if last := texts[max(len(texts)-1, 0):]; a.space == spaceFlat && len(last) == 1 && strings.HasPrefix(last[0], "s[") {
		shape += "B"
	}
	if a.atomic != nil && (a.space == spaceGlobal || a.space == spaceFlat) && len(texts) > len(shape) {
		shape = "R" + shape
	}
	if len(texts) != len(shape) {
		d.badOperands(in)
		return
	}
	in.nsrc = uint8(len(in.src))
	for i, text := range texts {
		if text == "off" {
			continue
		}
		o, ok := parseSource(text, 'i')
		if !ok || o.mods != 0 || o.part != whole {
			d.badOperands(in)
		}
		switch shape[i] {
		case 'R':
			in.dst = o
		case 'D':
			*in.data() = o
		case '2':
			in.src[srcData2] = o
		case 'V':
			in.src[srcVector] = o
		case 'B':
			in.src[srcBase] = o
		case 'O':
			in.src[srcOffset] = o
		}
	}
	d.accessModifiers(in, modifiers)
	if a.atomic != nil && a.space == spaceBuffer && returnsOld.MatchString(modifiers) {
		in.dst = in.src[srcData]
		in.dst.n = uint8(a.size / 4)
	}
	if !in.wellFormedAccess() {
		d.badOperands(in)
	}
	if data := in.data(); a.half != whole {
		data.part, data.mods = a.half, modKeep
	} else if a.store && a.size < 4 {
		data.part = lowHalf
	}
	if offset := &in.src[srcOffset]; a.space == spaceScalar && offset.kind == constant {
		if d.major < 8 {
			offset.value *= 4
			offset.value &= 1<<32 - 1
		} else {
			offset.value = uint64(int32(offset.value))
		}
	}
}

func (d *decoder) accessModifiers(in *inst, text string) {
	a := &in.op.access
	for text != "" {
		var token string
		token, text, _ = cutToken(text)
		name, value, _ := strings.Cut(token, ":")
		var n uint64
		ok := true
		if strings.HasPrefix(name, "offset") {
			n, ok = parseInteger(value)
		}
		switch {
		case name == "offset" && a.stride == 0:
			in.imm = int32(n)
		case name == "offset0" && a.stride != 0:
			in.imm = int32(int(n) * a.stride)
		case name == "offset1" && a.stride != 0:
			in.offset1 = int32(int(n) * a.stride)
		case name == "offen" && a.space == spaceBuffer:
			in.uses |= usesOffen
		case name == "idxen" && a.space == spaceBuffer:
			in.uses |= usesIdxen
		case name == "addr64" && a.space == spaceBuffer:
			in.uses |= usesAddr64
		case name == "scale_offset" && a.space != spaceBuffer && a.space != spaceLocal:
			in.uses |= usesScale
		default:
			ok = slices.Contains(cachePolicies, name)
		}
		if !ok {
			d.unknownModifier(in, token)
		}
	}
}

// wellFormedAccess reports whether each operand has the kind and size that the opcode needs.
func (in *inst) wellFormedAccess() bool {
	a := &in.op.access
	is := func(o *operand, k kind, n int) bool {
		return n == 0 && o.kind == absent || o.kind == k && int(o.n) == n
	}
	vector, base, offset := &in.src[srcVector], &in.src[srcBase], &in.src[srcOffset]
	scalarOffset := offset.kind == constant || is(offset, scalarReg, 1)
	words := (a.size + 3) / 4
	if a.space == spaceScalar {
		return is(&in.dst, scalarReg, words) && is(base, scalarReg, 2<<bit(a.described)) && scalarOffset
	}
	if a.stride != 0 && !a.store {
		words *= 2
	}
	if a.atomic != nil && in.dst.kind != absent && !is(&in.dst, vectorReg, words) {
		return false
	}
	if a.atomic != nil && a.space != spaceLocal {
		words *= a.operands
	}
	if !is(in.data(), vectorReg, words) {
		return false
	}
	switch a.space {
	case spaceBuffer:
		n := bit(in.uses&usesOffen != 0) + bit(in.uses&usesIdxen != 0) + 2*bit(in.uses&usesAddr64 != 0)
		return is(vector, vectorReg, int(n)) && is(base, scalarReg, 4) && scalarOffset
	case spaceScratch:
		return (vector.kind == absent || is(vector, vectorReg, 1)) && (base.kind == absent || is(base, scalarReg, 1))
	case spaceLocal:
		return is(vector, vectorReg, 1) && (!strings.HasSuffix(in.op.shape, "2") || is(&in.src[srcData2], vectorReg, words))
	}
	return is(vector, vectorReg, 2) && base.kind == absent || is(vector, vectorReg, 1) && is(base, scalarReg, 2)
}
