package amdgcn

import (
	"math"
	"math/bits"
	"regexp"
	"strings"
)

// atomicFunc gives the new value in memory. Its operands are sign-extended, which keeps their
// order both as signed and as unsigned numbers. Only a compare-and-swap has the third.
type atomicFunc func(old, data, other uint64) uint64

func compareAndSwap(old, data, expected uint64) uint64 {
	if old == expected {
		return data
	}
	return old
}

// atomics has each operation's stems: up to gfx10, from gfx11 on, and for the LDS. The last two
// end in the letter of their type.
var atomics = []struct {
	early, late, local string
	operands           int
	f                  atomicFunc
}{
	{"swap", "swap_b", "wrxchg_b storexchg_b", 1, func(_, data, _ uint64) uint64 { return data }},
	{"cmpswap", "cmpswap_b", "cmpstore_b", 2, compareAndSwap},
	{"", "", "cmpst_b", 2, func(old, expected, data uint64) uint64 { return compareAndSwap(old, data, expected) }},
	{"add", "add_u", "add_u", 1, func(old, data, _ uint64) uint64 { return old + data }},
	{"sub", "sub_u", "sub_u", 1, func(old, data, _ uint64) uint64 { return old - data }},
	{"smin", "min_i", "min_i", 1, func(old, data, _ uint64) uint64 { return uint64(min(int64(old), int64(data))) }},
	{"smax", "max_i", "max_i", 1, func(old, data, _ uint64) uint64 { return uint64(max(int64(old), int64(data))) }},
	{"umin", "min_u", "min_u", 1, func(old, data, _ uint64) uint64 { return min(old, data) }},
	{"umax", "max_u", "max_u", 1, func(old, data, _ uint64) uint64 { return max(old, data) }},
	{"and", "and_b", "and_b", 1, func(old, data, _ uint64) uint64 { return old & data }},
	{"or", "or_b", "or_b", 1, func(old, data, _ uint64) uint64 { return old | data }},
	{"xor", "xor_b", "xor_b", 1, func(old, data, _ uint64) uint64 { return old ^ data }},
	{"inc", "inc_u", "inc_u", 1, func(old, limit, _ uint64) uint64 { return (old + 1) * uint64(bit(old < limit)) }},
	{"dec", "dec_u", "dec_u", 1, func(old, limit, _ uint64) uint64 { return min(old-1, limit) }},
	{"csub", "csub_u sub_clamp_u", "sub_clamp_u", 1, func(old, data, _ uint64) uint64 { return old - min(old, data) }},
	{"cond_sub", "cond_sub_u", "cond_sub_u", 1, func(old, data, _ uint64) uint64 { return old - data*uint64(bit(old >= data)) }},
}

// floatAtomics has the stems for global memory and for the LDS. Generations and memories differ in
// what they make of NaNs, denormals and zeros, of which the reference therefore expects nothing.
var floatAtomics = []struct {
	global, local string
	size          int
	format        format
	f             func(old, data float64) float64
}{
	{"add_f32", "add_f32", 4, fp32, sum}, {"add_f64", "add_f64", 8, fp64, sum},
	{"pk_add_f16", "pk_add_f16", 4, fp16, sum}, {"pk_add_bf16", "pk_add_bf16", 4, bf16, sum},
	{"fmin min_f32 min_num_f32", "min_f32 min_num_f32", 4, fp32, math.Min}, {"fmin_x2 min_f64 min_num_f64", "min_f64 min_num_f64", 8, fp64, math.Min},
	{"fmax max_f32 max_num_f32", "max_f32 max_num_f32", 4, fp32, math.Max}, {"fmax_x2 max_f64 max_num_f64", "max_f64 max_num_f64", 8, fp64, math.Max},
}

func sum(a, b float64) float64 { return a + b }

// onFloats applies f to each float in so many bytes.
func onFloats(size int, l *fields, f func(a, b float64) float64) atomicFunc {
	return func(old, data, _ uint64) (updated uint64) {
		if size == 8 {
			return math.Float64bits(f(math.Float64frombits(old), math.Float64frombits(data)))
		}
		for at, mask := 0, l.sign|(l.sign-1); at < 8*size; at += bits.Len64(mask) {
			updated |= l.narrow(f(l.widen(old>>at&mask), l.widen(data>>at&mask)), toNearest) << at
		}
		return updated
	}
}

var typeSuffix = regexp.MustCompile(`_([biuf]\d+|bf16)\b`)

func atomicOps() (rows []opcode) {
	add := func(global, local string, a access) {
		addRow := func(s space, names, shape string) {
			a.space, a.store = s, true
			rows = append(rows, opcode{names: spell(families[s].prefix, names, ""), shape: shape, access: a, run: families[s].run, decode: decodeAccess})
		}
		for s := spaceGlobal; s <= spaceBuffer && global != ""; s++ {
			addRow(s, spell("atomic_", global, ""), families[s].store)
		}
		shape := "VD2"[:1+a.operands]
		addRow(spaceLocal, typeSuffix.ReplaceAllString(local, "_rtn_$1"), "R"+shape)
		if !strings.Contains(local, "xchg") {
			addRow(spaceLocal, local, shape)
		}
	}
	for _, op := range atomics {
		a := access{size: 4, atomic: op.f, operands: op.operands}
		add(strings.TrimSpace(op.early+" "+spell("", op.late, "32")), spell("", op.local, "32"), a)
		if a.size = 8; !strings.Contains(op.local, "sub_") || op.early == "sub" {
			add(strings.TrimSpace(spell("", op.early, "_x2")+" "+spell("", op.late, "64")), spell("", op.local, "64"), a)
		}
	}
	for _, op := range floatAtomics {
		add(op.global, op.local, access{size: op.size, atomic: onFloats(op.size, &layouts[op.format], op.f), operands: 1})
	}
	return rows
}

// update runs an atomic operation on m.addr, for one lane after the other.
func (m *Machine) update(in *inst) {
	a := &in.op.access
	words := uint16(a.size / 4)
	for lanes := m.written; lanes != 0; lanes &= lanes - 1 {
		lane := bits.TrailingZeros64(lanes)
		r, ok := m.reach(in, m.addr[lane])
		if !ok {
			return
		}
		value := func(low, high u32) uint64 {
			if words == 1 {
				return uint64(int32(low))
			}
			return join(low, high)
		}
		register := func(reg uint16) uint64 { return value(m.v[reg][lane], m.v[reg+words-1][lane]) }
		other := in.src[srcData].reg + words*uint16(a.operands-1)
		if a.space == spaceLocal && a.operands == 2 {
			other = in.src[srcData2].reg
		}
		b := r.data[m.addr[lane]-r.base:][:a.size]
		r.overlay.Touch(int(m.addr[lane]-r.base), a.size)
		old := value(le.Uint32(b), le.Uint32(b[a.size-4:]))
		updated := a.atomic(old, register(in.src[srcData].reg), register(other))
		for i := range words {
			le.PutUint32(b[4*i:], u32(updated>>(32*i)))
			if in.dst.kind != absent {
				m.v[in.dst.reg+i][lane] = u32(old >> (32 * i))
			}
		}
	}
}
