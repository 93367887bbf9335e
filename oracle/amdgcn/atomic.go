package amdgcn

import (
	"math/bits"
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
}

func atomicOps() (rows []opcode) {
	for _, op := range atomics {
		for _, width := range []struct {
			size        int
			early, late string
		}{{4, "", "32"}, {8, "_x2", "64"}} {
			addRow := func(s space, names, shape string) {
				a := access{space: s, store: true, size: width.size, atomic: op.f, operands: op.operands}
				rows = append(rows, opcode{names: spell(families[s].prefix, names, ""), shape: shape, access: a, run: families[s].run, decode: decodeAccess})
			}
			for s := spaceGlobal; s <= spaceBuffer && op.early != ""; s++ {
				addRow(s, spell("atomic_", op.early+width.early+" "+op.late+width.late, ""), families[s].store)
			}
			local, shape := spell("", op.local, width.late), "VD2"[:1+op.operands]
			addRow(spaceLocal, strings.ReplaceAll(local, "_", "_rtn_"), "R"+shape)
			if op.early != "swap" {
				addRow(spaceLocal, local, shape)
			}
		}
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
