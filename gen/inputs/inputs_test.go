package inputs_test

import (
	_ "embed"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Functions of the kinds that users bring.
var (
	//go:embed testdata/callable.ll
	callable string
	//go:embed testdata/shader.ll
	shader string
	//go:embed testdata/counted-loop.ll
	countedLoop string
	//go:embed testdata/gather.ll
	gather string
	//go:embed testdata/pairs.ll
	pairs string
)

func kernel(index int) *ir.Func {
	return gen.Kernel(gen.FromSeed(1, uint64(index)), "mixed", gen.Target{Wave: 64, Dot: true})
}

func parse(t *testing.T, text string) *ir.Func {
	t.Helper()
	f, err := ir.ParseFunc([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestLaunchesDependOnCodeAndRoundAlone(t *testing.T) {
	f := kernel(7)
	renamed := parse(t, f.String())
	renamed.Name = "other"
	launches := inputs.Launches(f, 64, 0)
	if diff := cmp.Diff(launches, inputs.Launches(renamed, 64, 0)); diff != "" {
		t.Errorf("printing, parsing and renaming changed the launches:\n%s", diff)
	}
	if cmp.Equal(launches[0].Args, inputs.Launches(f, 64, 1)[0].Args) {
		t.Error("round 1 repeats round 0")
	}
}

func TestLaunchesSizeBuffersAndWaves(t *testing.T) {
	for _, wave := range []int{32, 64} {
		launches := inputs.Launches(parse(t, pairs), wave, 0)
		var full, single int
		for _, l := range launches {
			if len(l.Args[0]) != 8*wave || len(l.Args[1]) != 2*wave || slices.Contains(l.Args[1], 0) || l.Items() < 1 || l.Items() > wave {
				t.Fatalf("wave %d: %d lanes, buffers of %d and %d bytes", wave, l.Items(), len(l.Args[0]), len(l.Args[1]))
			}
			full, single = full+l.Items()/wave, single+1/l.Items()
		}
		if len(launches) < 32 || full < 20 || single == 0 || full+single == len(launches) {
			t.Errorf("wave %d: of %d launches %d are full and %d have one lane", wave, len(launches), full, single)
		}
	}
	for _, l := range inputs.Launches(parse(t, callable), 32, 0) {
		if len(l.Args[0]) != 4*64 || slices.Max(l.Args[1]) > 127 || len(l.Args[2])%(64*64) != 0 || len(l.Args[3]) != 6 {
			t.Fatalf("arguments of a callable function: %x", l.Args)
		}
	}
}

func TestLaunchesHoldTheValuesThatMatter(t *testing.T) {
	wanted := map[string]func(x, y uint32) bool{
		"the least i32 with -1":             func(x, y uint32) bool { return x == 1<<31 && y == 1<<32-1 },
		"the least i12 under dirty bits":    func(x, _ uint32) bool { return x&0xfff == 0x800 && x>>12 > 0x100 && x>>12 < 0xfff00 },
		"the least i8 with -1":              func(x, y uint32) bool { return x&0xff == 0x80 && y&0xff == 0xff },
		"the kernel's constant":             func(_, y uint32) bool { return y == 987654 },
		"its neighbour":                     func(_, y uint32) bool { return y == 987655 || y == 987653 },
		"equal operands":                    func(x, y uint32) bool { return x == y && x%0x1001 > 300 },
		"an operand and its negation":       func(x, y uint32) bool { return x == -y && x%0x1001 > 300 },
		"an operand and its complement":     func(x, y uint32) bool { return x == ^y && x%0x1001 > 300 },
		"one short of a multiple":           func(x, y uint32) bool { return y > 1000 && x/y > 2 && x%y == y-1 },
		"a boundary in the high half alone": func(x, _ uint32) bool { return x>>16 == 0x8000 && x&0xffff > 0x100 },
	}
	f := parse(t, pairs)
	for round := range 6 {
		for _, l := range inputs.Launches(f, 64, round) {
			for lane := range l.Items() {
				row := l.Args[0][8*lane:]
				for name, is := range wanted {
					if is(binary.LittleEndian.Uint32(row), binary.LittleEndian.Uint32(row[4:])) {
						delete(wanted, name)
					}
				}
			}
		}
	}
	for name := range wanted {
		t.Errorf("no lane has %s", name)
	}
}

func TestLaunchesKeepUsersFunctionsDefined(t *testing.T) {
	var m interp.Machine
	for _, text := range []string{callable, shader, countedLoop, gather} {
		f, halted := parse(t, text), 0
		if err := m.Load(f, 64); err != nil {
			t.Fatal(err)
		}
		launches := inputs.Launches(f, 64, 0)
		for _, l := range launches {
			if _, err := m.Run(&l); err != nil {
				halted++
			}
		}
		if halted*4 > len(launches) {
			t.Errorf("%d of %d launches are discarded\n%s", halted, len(launches), text)
		}
	}
}

func BenchmarkLaunches(b *testing.B) {
	var kernels [256]*ir.Func
	for i := range kernels {
		kernels[i] = kernel(i)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		inputs.Launches(kernels[i%len(kernels)], 64, 0)
	}
}

func TestLaunchesSuitTheGrid(t *testing.T) {
	const id = "%id = call i32 @llvm.amdgcn.workitem.id.x()\n"
	for _, c := range []struct {
		attributes, body string
		round            int
		all, some        func(l ir.Launch) bool
	}{
		{"", id, 0, func(l ir.Launch) bool { return l.IsOneWave(32) }, nil},
		{"", id, 1, nil, func(l ir.Launch) bool { return l.Local[0] > 32 }},
		{`"amdgpu-flat-work-group-size"="70,80"`, id, 0, func(l ir.Launch) bool { return l.Items() >= 70 && l.Items() <= 80 }, nil},
		{"!reqd_work_group_size !0", id, 0, func(l ir.Launch) bool { return l.Local == ir.Dim{3, 20, 1} }, nil},
		{"", id + "call void @llvm.amdgcn.s.barrier()", 0, nil, func(l ir.Launch) bool { return l.WavesPerGroup(32) > 1 }},
		{"", "%z = call i32 @llvm.amdgcn.workitem.id.z()", 0, nil, func(l ir.Launch) bool { return l.Local.Rank() == 3 }},
		{"", "%y = call i32 @llvm.amdgcn.workgroup.id.y()", 0, nil, func(l ir.Launch) bool { return l.Groups.Rank() == 2 }},
	} {
		f := parse(t, "define amdgpu_kernel void @k() "+c.attributes+" {\n"+c.body+"\nret void\n}\n!0 = !{i32 3, i32 20, i32 1}")
		launches := inputs.Launches(f, 32, c.round)
		if c.some != nil && !slices.ContainsFunc(launches, c.some) || c.all != nil && slices.ContainsFunc(launches, func(l ir.Launch) bool { return !c.all(l) }) {
			t.Errorf("round %d of\n%s gives %v", c.round, f, launches)
		}
	}
}

func TestFloatInputsStartWithSpecialValues(t *testing.T) {
	launches := inputs.Launches(parse(t, "define i8 @f(half %x) {\n%r = call i8 @llvm.fptosi.sat.i8.f16(half %x)\nret i8 %r\n}"), 64, 0)
	has := func(launches []ir.Launch, wanted ...uint16) {
		for _, l := range launches {
			for lane := range l.Items() {
				wanted = slices.DeleteFunc(wanted, func(x uint16) bool { return x == binary.LittleEndian.Uint16(l.Args[0][2*lane:]) })
			}
		}
		if len(wanted) > 0 {
			t.Errorf("the first %d launches lack %#x", len(launches), wanted)
		}
	}
	has(launches[:2], 0, 0x8000, 0x7c00, 0xfc00, 0x7e00)
	has(launches, 1, 0x3800, 0x5800, 0xd800) // the least denormal, a tie, and ±128
}

func TestEqualityIsSolved(t *testing.T) {
	f := parse(t, "define amdgpu_kernel void @k(i32 %a) {\n%m = mul i32 %a, 7\n%s = xor i32 %m, 99\n%c = icmp eq i32 %s, 123459\nret void\n}")
	if !slices.ContainsFunc(inputs.Launches(f, 64, 0), func(l ir.Launch) bool { return binary.LittleEndian.Uint32(l.Args[0])*7^99 == 123459 }) {
		t.Error("no launch makes the test true")
	}
}
