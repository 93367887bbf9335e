package amdgcn

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// exactBits spells a value that all three formats hold exactly, as a normal number.
func exactBits(v float64, suffix string) uint64 {
	b := uint64(math.Float32bits(float32(v)))
	switch {
	case suffix == "f64":
		return math.Float64bits(v)
	case suffix == "f32" || v == 0:
		return b
	case suffix == "bf16":
		return b >> 16
	}
	return b>>31<<15 | (b&0x7fffffff-112<<23)>>13
}

// arithmeticExamples gives each case to every form of its operation.
func arithmeticExamples() (all []example) {
	for _, c := range []struct {
		cpu, stem string
		want      float64
		sources   []float64
	}{
		{"gfx950", "add", 3.5, []float64{5, -1.5}}, {"gfx950", "sub", 6.5, []float64{5, -1.5}}, {"gfx950", "subrev", -6.5, []float64{5, -1.5}},
		{"gfx950", "mul", -7.5, []float64{5, -1.5}}, {"gfx950", "fma", 13, []float64{2, 3, 7}}, {"gfx900", "mad", 13, []float64{2, 3, 7}},
		{"gfx900", "mul_legacy", 6, []float64{2, 3}}, {"gfx1200", "fma_dx9_zero", 13, []float64{2, 3, 7}},
		{"gfx950", "min", -3, []float64{2, -3}}, {"gfx950", "max", 2, []float64{2, -3}},
		{"gfx950", "min3", 1, []float64{2, 3, 1}}, {"gfx950", "max3", 3, []float64{2, 3, 1}}, {"gfx950", "med3", 2, []float64{2, 3, 1}},
		{"gfx1200", "minmax_num", 2, []float64{2, 3, 1}}, {"gfx1200", "maxmin_num", 3, []float64{2, 3, 4}},
		{"gfx1200", "minimum", -3, []float64{2, -3}}, {"gfx1200", "maximum", 2, []float64{2, -3}},
		{"gfx1200", "minimum3", 1, []float64{2, 3, 1}}, {"gfx1200", "maximum3", 3, []float64{2, 3, 1}},
		{"gfx1200", "minimummaximum", 2, []float64{2, 3, 1}}, {"gfx1200", "maximumminimum", 3, []float64{2, 3, 4}},
		{"gfx950", "trunc", -2, []float64{-2.75}}, {"gfx950", "ceil", 3, []float64{2.25}}, {"gfx950", "floor", -3, []float64{-2.25}},
		{"gfx950", "rndne", 2, []float64{2.5}}, {"gfx950", "rndne", 4, []float64{3.5}}, {"gfx950", "fract", 0.75, []float64{-2.25}},
		{"gfx950", "frexp_mant", -0.75, []float64{-6}}, {"gfx950", "div_fixup", -3, []float64{3, -2, 6}},
		{"gfx950", "rcp", 0.25, []float64{4}}, {"gfx950", "rsq", 0.5, []float64{4}}, {"gfx950", "sqrt", 3, []float64{9}},
		{"gfx950", "exp", 8, []float64{3}}, {"gfx950", "log", 3, []float64{8}},
		{"gfx950", "sin", -1, []float64{2.75}}, {"gfx950", "cos", -1, []float64{1.5}},
		{"gfx950", "cubeid", 3, []float64{1, -4, 2}}, {"gfx950", "cubesc", 1, []float64{1, -4, 2}},
		{"gfx950", "cubetc", -2, []float64{1, -4, 2}}, {"gfx950", "cubema", -8, []float64{1, -4, 2}},
	} {
		for _, prefix := range []string{"v_", "v_pk_", "s_", "v_s_"} {
			for _, suffix := range []string{"f16", "bf16", "f32", "f64"} {
				name, cpu := prefix+c.stem+"_"+suffix, c.cpu
				if spellings[name] == nil {
					continue
				}
				register, copies := func(n int) string { return fmt.Sprint("v", n) }, uint64(1)
				switch {
				case strings.HasSuffix(prefix, "s_"):
					cpu, register = "gfx1200", func(n int) string { return fmt.Sprint("s", n) }
				case suffix == "f64" || prefix+suffix == "v_pk_f32":
					register = func(n int) string { return fmt.Sprintf("v[%d:%d]", n, n+1) }
				}
				if prefix == "v_pk_" {
					copies = map[string]uint64{"f16": 1<<16 + 1, "bf16": 1<<16 + 1, "f32": 1<<32 + 1}[suffix]
				}
				if prefix == "v_pk_" && strings.HasSuffix(c.stem, "mum3") {
					cpu = "gfx950"
				}
				if suffix == "bf16" || prefix == "v_pk_" && (c.stem == "min3" || c.stem == "max3") {
					cpu, name = "gfx1250", strings.NewReplacer("min3", "min3_num", "max3", "max3_num", "min", "min_num", "max", "max_num").Replace(name)
				}
				e := example{cpu, name + " " + register(0), register(0) + "=0", fmt.Sprintf("%s=%x", register(0), copies*exactBits(c.want, suffix))}
				for i, v := range c.sources {
					e.code += ", " + register(2+2*i)
					e.before += fmt.Sprintf(" %s=%x", register(2+2*i), copies*exactBits(v, suffix))
				}
				all = append(all, e)
			}
		}
	}
	return all
}

// Each 16-bit value survives the way through float64, and the midpoint between two neighbours
// rounds as each mode says.
func TestNarrowFormats(t *testing.T) {
	for _, l := range []fields{layouts[fp16], layouts[bf16]} {
		for b := range l.infinity() {
			v, next := l.widen(b), l.widen(b+1)
			if b+1 == l.infinity() {
				next = 2*v - l.widen(b-1)
			}
			middle := (v + next) / 2
			got := [...]uint64{
				l.narrow(v, upward), l.narrow(-v, downward), l.narrow(middle, toNearest), l.narrow(math.Nextafter(middle, next), toNearest),
				l.narrow(middle, upward), l.narrow(-middle, upward), l.narrow(middle, towardZero),
			}
			if want := [...]uint64{b, b | l.sign, b + b&1, b + 1, b + 1, b | l.sign, b}; got != want || v >= next {
				t.Fatalf("%#x: %x, not %x", b, got, want)
			}
		}
	}
	if got := layouts[bf16].widen(0x3f81); got != float64(math.Float32frombits(0x3f810000)) {
		t.Error(got)
	}
}

func TestReadings(t *testing.T) {
	for _, c := range []struct {
		text  string
		input u32
		want  []u32 // under each reading
	}{
		{"v_rcp_f32 v0, v0", 0x40400000, []u32{0x3eaaaaab, 0x3eaaaaac, 0x3eaaaaaa}},
		{"v_rcp_f32 v0, v0", 0x40800000, []u32{0x3e800000, 0x3e800000, 0x3e800000}},
		{"v_sqrt_f16 v0, v0", 0x4000, []u32{0x3da8, 0x3da9, 0x3da7}},
		{"v_med3_f32 v0, v0, 0, -1.0", 1 << 31, []u32{1 << 31, 0}},
		{"v_max_f32_e64 v0, v0, v0 clamp", 1 << 31, []u32{0, 1 << 31}},
		{"v_fma_mixlo_f16 v0, v0, 1.0, 1", 0x3f801000, []u32{0x3f803c00, 0x3f803c01}},
		{"v_mad_mix_f32 v0, v0, 1.0, 0 op_sel_hi:[1,0,0]", 1, []u32{0x33800000, 0}},
		{"v_add_f32 v0, v0, v0", 1, []u32{2}},
	} {
		for i, want := range c.want {
			m := &Machine{Reading: i}
			if got := result(t, m, c.text, oneLane(c.input, 0)); got != want || m.outcome.Readings != len(c.want)-1 {
				t.Errorf("%s, reading %d of %d: %#x, not %#x", c.text, i, m.outcome.Readings, got, want)
			}
		}
	}
}

func TestDirectLoopsAgreeWithTheGeneralOne(t *testing.T) {
	edges := []u32{0, 1, 0x7fffff, 0x800000, 0x1f800001, 0x3f800000, 0x3f800801, 0x4f7fffff, 0x4f800000, 0x7e800001, 0x7f7fffff, 0x7f800000, 0x7f800001}
	random := rand.New(rand.NewPCG(1, 1))
	for name, loop := range directLoops {
		var sources [3]vec
		var got, want vec
		in := inst{op: spellings[name]}
		in.setFormats(in.op.shape)
		x := alu{n: len(got), in: &in, mode: 0xf << modeDenormals, src: [...]*vec{&sources[0], &sources[1], &sources[2]}}
		for range 200 {
			for i := range 3 * len(got) {
				sources[i%3][i/3] = [...]u32{random.Uint32(), edges[random.IntN(len(edges))] | random.Uint32()<<31}[random.IntN(2)]
			}
			x.d = &got
			loop(&x)
			x.d = &want
			x.general()
			for i := range got {
				if nan := func(a u32) bool { return a<<1 >= 0x7fc00000<<1 }; got[i] != want[i] && (!nan(got[i]) || !nan(want[i])) {
					t.Fatalf("%s of %#x, %#x and %#x: %#x, not %#x", name, sources[0][i], sources[1][i], sources[2][i], got[i], want[i])
				}
			}
		}
	}
}
