package amdgcn

import (
	"fmt"
	"strings"
)

// accessExamples runs each width of load and store in each space, under each generation's name.
// Memory is first set to the bytes 80, 81 and so on, and read back whole after a store.
func accessExamples() (all []example) {
	type width struct{ early, local, late, registers, after string }
	loads := []width{
		{"ubyte", "u8", "u8", "v4", "v4=80"},
		{"sbyte", "i8", "i8", "v4", "v4=ffffff80"},
		{"ushort", "u16", "u16", "v4", "v4=8180"},
		{"sshort", "i16", "i16", "v4", "v4=ffff8180"},
		{"ubyte_d16", "u8_d16", "d16_u8", "v4", "v4=44330080"},
		{"sbyte_d16", "i8_d16", "d16_i8", "v4", "v4=4433ff80"},
		{"short_d16", "u16_d16", "d16_b16", "v4", "v4=44338180"},
		{"ubyte_d16_hi", "u8_d16_hi", "d16_hi_u8", "v4", "v4=802211"},
		{"sbyte_d16_hi", "i8_d16_hi", "d16_hi_i8", "v4", "v4=ff802211"},
		{"short_d16_hi", "u16_d16_hi", "d16_hi_b16", "v4", "v4=81802211"},
		{"dword", "b32", "b32", "v4", "v4=83828180 v5=5"},
		{"dwordx2", "b64", "b64", "v[4:5]", "v[4:5]=8786858483828180 v6=6"},
		{"dwordx3", "b96", "b96", "v[4:6]", "v[4:5]=8786858483828180 v6=8b8a8988 v7=7"},
		{"dwordx4", "b128", "b128", "v[4:7]", "v[4:5]=8786858483828180 v[6:7]=8f8e8d8c8b8a8988"},
	}
	stores := []width{
		{"byte", "b8", "b8", "v4", "v8=83828111"},
		{"short", "b16", "b16", "v4", "v8=83822211"},
		{"byte_d16_hi", "b8_d16_hi", "d16_hi_b8", "v4", "v8=83828133"},
		{"short_d16_hi", "b16_d16_hi", "d16_hi_b16", "v4", "v8=83824433"},
		{"dword", "b32", "b32", "v4", "v8=44332211 v9=87868584"},
		{"dwordx2", "b64", "b64", "v[4:5]", "v8=44332211 v9=5 v10=8b8a8988"},
		{"dwordx3", "b96", "b96", "v[4:6]", "v8=44332211 v9=5 v10=6 v11=8f8e8d8c"},
		{"dwordx4", "b128", "b128", "v[4:7]", "v8=44332211 v9=5 v10=6 v11=7"},
	}
	const before = "v[0:1]=buffer s[0:1]=buffer v2=10 v4=44332211 v5=5 v6=6 v7=7 v[8:9]=8786858483828180 v[10:11]=8f8e8d8c8b8a8988"
	for _, cpu := range []string{"gfx900", "gfx1100"} {
		for _, space := range []struct{ prefix, load, store string }{
			{"flat", "%s, v[0:1] offset:16", "v[0:1], %s offset:16"},
			{"global", "%s, v2, s[0:1]", "v[0:1], %s, off offset:16"},
			{"buffer", "%s, v2, s[96:99], 0 offen", "%s, off, s[96:99], 0 offset:16"},
			{"scratch", "%s, v2, off", "v2, %s, off"},
			{"ds", "%s, v2 offset:16", "v2, %s offset:16"},
		} {
			instruction := func(verb, operands string, w width, registers string) string {
				name := w.early
				switch {
				case space.prefix == "ds" && cpu == "gfx900":
					verb, name = map[string]string{"load": "read", "store": "write"}[verb], w.local
				case space.prefix == "ds":
					name = w.local
				case cpu == "gfx1100":
					name = w.late
				}
				return fmt.Sprintf("%s_%s_%s "+operands, space.prefix, verb, name, registers)
			}
			fill := instruction("store", space.store, stores[len(stores)-1], "v[8:11]") + " / "
			readBack := " / " + instruction("load", space.load, loads[len(loads)-1], "v[8:11]")
			for _, w := range loads {
				all = append(all, example{cpu, fill + instruction("load", space.load, w, w.registers), before, w.after})
			}
			for _, w := range stores {
				all = append(all, example{cpu, fill + instruction("store", space.store, w, w.registers) + readBack, before, w.after})
			}
		}
	}
	return all
}

// waitExamples has each wait twice: strict enough, and one operation too lax.
func waitExamples() (all []example) {
	const (
		two     = "global_load_dword v1, v0, s[0:1] / global_load_dword v2, v0, s[0:1] / "
		store   = "global_load_dword v1, v0, s[0:1] / global_store_dword v0, v0, s[0:1] / "
		scalar  = "s_load_dword s2, s[0:1], 0x0 / s_load_dword s3, s[0:1], 0x0 / "
		local   = "ds_write_b32 v0, v4 / ds_read_b32 v1, v0 / ds_read_b32 v2, v0 / "
		use     = " / v_mov_b32 v3, v1"
		useSGPR = " / v_mov_b32 v3, s2"
	)
	for _, w := range []struct{ cpu, code, enough, lax string }{
		{"gfx900", two + "s_waitcnt ?" + use, "vmcnt(1)", "vmcnt(2)"},
		{"gfx900", two + "s_waitcnt ?" + use, "vmcnt(0) expcnt(0)", "lgkmcnt(0)"},
		{"gfx900", store + "s_waitcnt ?" + use, "vmcnt(1)", "vmcnt(2)"},
		{"gfx1030", store + "s_waitcnt ?" + use, "vmcnt(0)", "vmcnt(1)"},
		{"gfx900", scalar + "s_waitcnt ?" + useSGPR, "lgkmcnt(0)", "lgkmcnt(1)"},
		{"gfx900", local + "s_waitcnt ?" + use, "lgkmcnt(1)", "lgkmcnt(2)"},
		{"gfx900", two + "s_waitcnt ? / v_mov_b32 v1, v4" + use, "vmcnt(1)", "vmcnt(2)"},
		{"gfx900", scalar + "s_waitcnt ? / s_load_dword s2, s[0:1], 0x0 / s_waitcnt lgkmcnt(0)" + useSGPR, "lgkmcnt(0)", "vmcnt(0)"},
		{"gfx900", two + "global_load_dword v1, v0, s[0:1] / s_waitcnt ?" + use, "vmcnt(0)", "vmcnt(1)"},
		{"gfx1200", two + "s_wait_loadcnt ?" + use, "0x1", "0x2"},
		{"gfx1200", two + "s_wait_? 0x0" + use, "loadcnt", "storecnt"},
		{"gfx1200", scalar + "s_wait_? 0x0" + useSGPR, "kmcnt", "dscnt"},
		{"gfx1200", local + "s_wait_dscnt ?" + use, "0x1", "0x2"},
		{"gfx1200", two + "s_wait_loadcnt_dscnt ?" + use, "0x102", "0x201"},
		{"gfx1100", "global_load_d16_hi_b16 v4, v0, s[0:1] / v_mov_b16 v3.l, v4.?", "l", "h"},
	} {
		const before = "s[0:1]=buffer v0=0 v3=83820000 v4=83828180"
		all = append(all,
			example{w.cpu, strings.Replace(w.code, "?", w.enough, 1), before, "v3=83828180"},
			example{w.cpu, strings.Replace(w.code, "?", w.lax, 1), before, "fault"})
	}
	return all
}

// atomicExamples applies each atomic, in one lane, to a word with its top bit set.
func atomicExamples() (all []example) {
	const old = 0x8786858483828180
	for _, c := range []struct {
		early, local string
		want         func(old uint64) uint64 // with 5 as the data
	}{
		{"swap", "wrxchg_b", func(uint64) uint64 { return 5 }}, {"cmpswap", "cmpst_b", func(uint64) uint64 { return 5 }},
		{"", "cmpstore_b", func(uint64) uint64 { return 5 }},
		{"add", "add_u", func(v uint64) uint64 { return v + 5 }}, {"sub", "sub_u", func(v uint64) uint64 { return v - 5 }},
		{"smin", "min_i", func(v uint64) uint64 { return v }}, {"smax", "max_i", func(uint64) uint64 { return 5 }},
		{"umin", "min_u", func(uint64) uint64 { return 5 }}, {"umax", "max_u", func(v uint64) uint64 { return v }},
		{"and", "and_b", func(uint64) uint64 { return 0 }}, {"or", "or_b", func(v uint64) uint64 { return v + 5 }},
		{"xor", "xor_b", func(v uint64) uint64 { return v + 5 }},
		{"inc", "inc_u", func(uint64) uint64 { return 0 }}, {"dec", "dec_u", func(uint64) uint64 { return 5 }},
	} {
		for words, suffix := range map[int]string{1: "", 2: "_x2"} {
			regs := func(first, n int) string { return (&operand{kind: vectorReg, reg: uint16(first), n: uint8(n)}).name() }
			initial, r, data, other := uint64(old)<<(64-32*words)>>(64-32*words), regs(8, words), regs(4, words), regs(4+words, words)
			before := fmt.Sprintf("exec=1 s[0:1]=buffer s2=ffff s3=0 v0=0 v[2:3]=buffer %s=5 %s=%x", data, other, initial)
			add := func(cpu, code, load, returned string) {
				after := fmt.Sprintf("%s@0=%x", regs(10, words), c.want(initial))
				if returned != "" {
					after += fmt.Sprintf(" %s@0=%x", returned, initial)
				}
				all = append(all, example{cpu, code + " / " + load, before, after})
			}
			operands, cpu, local := data, "gfx900", data
			switch c.local {
			case "cmpst_b":
				operands, local = regs(4, 2*words), other+", "+data
			case "cmpstore_b":
				cpu, local = "gfx1100", data+", "+other
			}
			if name, load := "_atomic_"+c.early+suffix, "global_load_dword"+strings.Trim(suffix, "_")+" "+regs(10, words)+", v0, s[0:1]"; c.early != "" {
				add(cpu, "global"+name+" "+r+", v0, "+operands+", s[0:1] glc", load, r)
				add(cpu, "flat"+name+" v[2:3], "+operands, load, "")
				add(cpu, "buffer"+name+" "+operands+", off, s[0:3], 0 glc", load, data)
			}
			bits := fmt.Sprint(32 * words)
			store, load := "ds_write_b"+bits+" v0, "+other+" / ds_", "ds_read_b"+bits+" "+regs(10, words)+", v0"
			add(cpu, store+strings.Replace(c.local, "_", "_rtn_", 1)+bits+" "+r+", v0, "+local, load, r)
			if c.early != "swap" {
				add(cpu, store+c.local+bits+" v0, "+local, load, "")
			}
		}
	}
	return all
}

// laterAtomicExamples does the same for the atomics that only some CPUs have. Floats are 1.5 and 2.
func laterAtomicExamples() (all []example) {
	for _, c := range []struct {
		cpu, global, local string
		old, data, want    uint64
	}{
		{"gfx1200", "sub_clamp_u32", "sub_clamp_u32", 3, 5, 0},
		{"gfx1200", "cond_sub_u32", "cond_sub_u32", 3, 5, 3},
		{"gfx1200", "add_f32", "add_f32", 0x3fc00000, 0x40000000, 0x40600000},
		{"gfx1200", "min_num_f32", "min_num_f32", 0x40000000, 0x3fc00000, 0x3fc00000},
		{"gfx1200", "max_num_f32", "max_num_f32", 0x3fc00000, 0x40000000, 0x40000000},
		{"gfx1200", "pk_add_f16", "pk_add_f16", 0x3e004000, 0x40004000, 0x43004400},
		{"gfx1200", "pk_add_bf16", "pk_add_bf16", 0x3fc04000, 0x40004000, 0x40604080},
		{"gfx90a", "add_f64", "add_f64", 0x3ff8 << 48, 0x4000 << 48, 0x400c << 48},
		{"gfx90a", "min_f64", "min_f64", 0x4000 << 48, 0x3ff8 << 48, 0x3ff8 << 48},
		{"gfx90a", "max_f64", "max_f64", 0x3ff8 << 48, 0x4000 << 48, 0x4000 << 48},
	} {
		old, data, result, late, early, offset := "v4", "v6", "v8", "b32", "b32", "null"
		if c.cpu == "gfx90a" {
			old, data, result, late, early, offset = "v[4:5]", "v[6:7]", "v[8:9]", "dwordx2", "b64", "0"
		}
		add := func(store, update, load string) {
			all = append(all, example{c.cpu, store + " / " + update + " / " + load,
				fmt.Sprintf("exec=1 s[0:1]=buffer s2=ffff s3=0 v0=0 v[2:3]=buffer %s=%x %s=%x", old, c.old, data, c.data), fmt.Sprintf("%s@0=%x", result, c.want)})
		}
		store, load := "global_store_"+late+" v0, "+old+", s[0:1]", "global_load_"+late+" "+result+", v0, s[0:1]"
		add(store, "global_atomic_"+c.global+" v0, "+data+", s[0:1]", load)
		add(store, "flat_atomic_"+c.global+" v[2:3], "+data, load)
		add(store, "buffer_atomic_"+c.global+" "+data+", off, s[0:3], "+offset, load)
		store, load = "ds_write_"+early+" v0, "+old, "ds_read_"+early+" "+result+", v0"
		add(store, "ds_"+c.local+" v0, "+data, load)
		add(store, "ds_"+typeSuffix.ReplaceAllString(c.local, "_rtn_$1")+" "+old+", v0, "+data, load)
	}
	return all
}
