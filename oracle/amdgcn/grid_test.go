package amdgcn_test

import (
	"encoding/binary"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

// kernel compiles text whose kernel @k takes two buffers.
func (b build) kernel(t *testing.T, text string, edit *strings.Replacer) compiled {
	t.Helper()
	module, err := amdgcn.Parse([]byte(edit.Replace(string(b.assembly(t, text)))), amdgcn.Target{CPU: b.cpu})
	if err != nil {
		t.Fatal(err)
	}
	p, err := module.Program("k")
	if err != nil {
		t.Fatal(err)
	}
	sig := &ir.Signature{Name: b.String(), Conv: ir.Kernel, Params: []ir.Param{{Type: ir.GlobalPtr}, {Type: ir.GlobalPtr}}}
	return compiled{p, sig}
}

var unedited = strings.NewReplacer()

// mirror has each work-item put its ids in the LDS and on its stack, meet the others, and store its
// own ids and those of the work-item at the other end of the group. It also counts the work-items.
const mirror = `
@tile = internal addrspace(3) global [1024 x i32] poison
@count = internal addrspace(1) global i32 7
@where = addrspace(4) constant ptr addrspace(1) @count

define internal i32 @ids() noinline {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %z = call i32 @llvm.amdgcn.workitem.id.z()
  %a = mul i32 %z, 5
  %b = add i32 %a, %y
  %c = mul i32 %b, 10
  %d = add i32 %c, %x
  ret i32 %d
}
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %tickets) {
  %slot = alloca i32, addrspace(5)
  %local = call i32 @ids()
  %gx = call i32 @llvm.amdgcn.workgroup.id.x()
  %gy = call i32 @llvm.amdgcn.workgroup.id.y()
  %gz = call i32 @llvm.amdgcn.workgroup.id.z()
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %gridp = getelementptr i8, ptr addrspace(4) %packet, i32 12
  %gridx = load i32, ptr addrspace(4) %gridp
  %nx = udiv i32 %gridx, 10
  %ny64 = call i64 @_Z14get_num_groupsj(i32 1)
  %ny = trunc i64 %ny64 to i32
  %g0 = mul i32 %gz, %ny
  %g1 = add i32 %g0, %gy
  %g2 = mul i32 %g1, %nx
  %group = add i32 %g2, %gx
  %first = mul i32 %group, 150
  %item = add i32 %first, %local
  %mine = getelementptr i32, ptr addrspace(3) @tile, i32 %local
  store i32 %item, ptr addrspace(3) %mine
  store volatile i32 %item, ptr addrspace(5) %slot
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %other = sub i32 149, %local
  %theirs = getelementptr i32, ptr addrspace(3) @tile, i32 %other
  %flat = addrspacecast ptr addrspace(3) %theirs to ptr
  %v = load volatile i32, ptr %flat
  %again = load volatile i32, ptr addrspace(5) %slot
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %again
  store i32 %v, ptr addrspace(1) %p
  %counter = load volatile ptr addrspace(1), ptr addrspace(4) @where
  %ticket = atomicrmw add ptr addrspace(1) %counter, i32 1 monotonic
  %q = getelementptr i8, ptr addrspace(1) %tickets, i32 %ticket
  store i8 1, ptr addrspace(1) %q
  ret void
}
declare i64 @_Z14get_num_groupsj(i32)
declare ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.workitem.id.y()
declare i32 @llvm.amdgcn.workitem.id.z()
declare i32 @llvm.amdgcn.workgroup.id.x()
declare i32 @llvm.amdgcn.workgroup.id.y()
declare i32 @llvm.amdgcn.workgroup.id.z()
declare void @llvm.amdgcn.s.barrier()
`

func mirrorLaunch(seed uint64) *ir.Launch {
	const items = 150 * 12
	return &ir.Launch{Local: ir.Dim{10, 5, 3}, Groups: ir.Dim{2, 3, 2}, Seed: seed, Args: [][]byte{make([]byte, 4*items), make([]byte, 7+items)}}
}

func TestGrid(t *testing.T) {
	m := new(amdgcn.Machine)
	for seed, b := range []build{
		{22, hsa, "gfx900", ""}, {22, hsa, "gfx1200", ""}, {19, hsa, "gfx942", "-O0"}, {16, hsa, "gfx1030", ""},
		{22, hsa, "gfx1100", "-global-isel -mattr=+wavefrontsize64"}, {22, hsa, "fiji", ""},
	} {
		f, l := b.kernel(t, mirror, unedited), mirrorLaunch(uint64(seed))
		outcome := f.run(t, m, l)
		for item := range l.Items() {
			got, want := binary.LittleEndian.Uint32(outcome.Buffers[0].Bytes[4*item:]), item/150*150+149-item%150
			if int(got) != want || outcome.Buffers[1].Bytes[7+item] != 1 {
				t.Fatalf("%v: work-item %d stored %d, not %d, or nobody drew its ticket", b, item, got, want)
			}
		}
		item, steps, err := m.Explain(f.Program, f.sig, l, ir.Place{Offset: 4 * 1000})
		if names := strings.Join(opcodes(steps), " "); err != nil || item != 1000 || !strings.Contains(names, "ds_") {
			t.Errorf("%v: work-item %d, %s, %v", b, item, names, err)
		}
		if steps, err := m.Trace(f.Program, f.sig, l, 1000); err != nil || strings.Count(strings.Join(opcodes(steps), " "), "s_endpgm") != 1 {
			t.Errorf("%v: a trace of %d steps, %v", b, len(steps), err)
		}
	}
}

func TestBrokenBarriers(t *testing.T) {
	m, b, l := new(amdgcn.Machine), build{22, hsa, "gfx1200", ""}, mirrorLaunch(1)
	f := b.kernel(t, mirror, strings.NewReplacer("s_barrier_signal -1", ""))
	_, err := m.Run(f.Program, f.sig, l)
	if halt, ok := errors.AsType[*ir.HaltError](err); !ok || halt.Halt != ir.Fault || !strings.HasPrefix(halt.Reason, "deadlock") {
		t.Errorf("without the signal: %v", err)
	}
	stored := b.kernel(t, mirror, strings.NewReplacer("s_barrier_wait -1", "")).run(t, m, l).Buffers[0].Bytes
	if binary.LittleEndian.Uint32(stored) == 149 && binary.LittleEndian.Uint32(stored[4*149:]) == 0 {
		t.Error("without the wait, both ends of a group still saw each other")
	}
}

const quotients = `
define amdgpu_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b) "amdgpu-flat-work-group-size"="1,1024" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i64, ptr addrspace(1) %a, i32 %id
  %q = getelementptr i64, ptr addrspace(1) %b, i32 %id
  %x = load TYPE, ptr addrspace(1) %p
  %y = load TYPE, ptr addrspace(1) %q
  %quotient = fdiv TYPE %x, %y
  %root = call TYPE @llvm.sqrt(TYPE %x)
  store TYPE %quotient, ptr addrspace(1) %p
  store TYPE %root, ptr addrspace(1) %q
  ret void
}
`

// sweepValue has any exponent, most often one at an end of the range, and often few bits set or clear.
func sweepValue(r *rand.Rand, exponentBits, fractionBits int) uint64 {
	top := uint64(1)<<exponentBits - 1
	exponent := [...]uint64{r.Uint64N(top), r.Uint64N(top), r.Uint64N(3), top - r.Uint64N(4), top/2 + r.Uint64N(4)}[r.IntN(5)]
	fraction := [...]uint64{r.Uint64(), r.Uint64(), r.Uint64N(8), ^r.Uint64N(4), r.Uint64N(8) << (fractionBits - 3)}[r.IntN(5)]
	return (r.Uint64N(2)<<exponentBits|exponent)<<fractionBits | fraction&(1<<fractionBits-1)
}

// llc's sequences for division and square root must give what IEEE 754 says.
func TestDivisionAndRootSweep(t *testing.T) {
	le, m, random := binary.LittleEndian, new(amdgcn.Machine), rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		name               string
		exponent, fraction int
		value              func(uint64) float64
		round              func(float64) float64
	}{
		{"float", 8, 23, func(b uint64) float64 { return float64(math.Float32frombits(uint32(b))) }, func(v float64) float64 { return float64(float32(v)) }},
		{"double", 11, 52, math.Float64frombits, func(v float64) float64 { return v }},
	} {
		same := func(got uint64, want float64) bool {
			return math.Float64bits(c.value(got)) == math.Float64bits(c.round(want)) || math.IsNaN(c.value(got)) && math.IsNaN(want)
		}
		for _, b := range []build{{22, hsa, "gfx900", ""}, {22, hsa, "gfx1200", "-global-isel"}, {22, hsa, "tahiti", ""}} {
			f := b.kernel(t, strings.ReplaceAll(quotients, "TYPE", c.name), unedited)
			for range 100 {
				l := &ir.Launch{Local: ir.Dim{1024}, Args: make([][]byte, 2)}
				for i := range 2 * l.Items() {
					l.Args[i%2] = le.AppendUint64(l.Args[i%2], sweepValue(random, c.exponent, c.fraction))
				}
				out := f.run(t, m, l).Buffers
				for at := 0; at < len(l.Args[0]); at += 8 {
					x, y := c.value(le.Uint64(l.Args[0][at:])), c.value(le.Uint64(l.Args[1][at:]))
					if quotient, root := le.Uint64(out[0].Bytes[at:]), le.Uint64(out[1].Bytes[at:]); !same(quotient, x/y) || !same(root, math.Sqrt(x)) {
						t.Fatalf("%v: %x / %x gives %x, and the first's root %x", b, x, y, c.value(quotient), c.value(root))
					}
				}
			}
		}
	}
}

// The atomic optimizer sums a wave with DPP and whole-wave code, as trunk's wave reductions do.
func TestReductionByDPP(t *testing.T) {
	const text = `
define amdgpu_kernel void @k(ptr addrspace(1) %sum, ptr addrspace(1) %seen) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %before = atomicrmw add ptr addrspace(1) %sum, i32 %id syncscope("agent") monotonic
  %p = getelementptr i32, ptr addrspace(1) %seen, i32 %id
  store i32 %before, ptr addrspace(1) %p
  ret void
}
`
	const dpp, lanes = "-amdgpu-atomic-optimizer-strategy=DPP", 59
	wave64 := dpp + " -mattr=+wavefrontsize64"
	for _, b := range []build{{22, hsa, "gfx900", dpp}, {22, hsa, "gfx1030", wave64}, {22, hsa, "gfx1100", wave64}, {22, hsa, "gfx1200", wave64}} {
		f := b.kernel(t, text, unedited)
		out := f.run(t, new(amdgcn.Machine), &ir.Launch{Local: ir.Dim{lanes}, Args: [][]byte{make([]byte, 4), make([]byte, 4*lanes)}}).Buffers
		for lane := range lanes + 1 {
			got := binary.LittleEndian.Uint32(append(out[1].Bytes[:4*lanes:4*lanes], out[0].Bytes...)[4*lane:])
			if int(got) != lane*(lane-1)/2 || !strings.Contains(f.Text(), "row_shr") {
				t.Fatalf("%v: the sum before lane %d is %d:\n%s", b, lane, got, f.Text())
			}
		}
	}
}
