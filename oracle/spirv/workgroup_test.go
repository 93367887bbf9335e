package spirv

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
)

const (
	barrier  = "OpControlBarrier i32(2) i32(2) i32(272);"
	deadlock = "fault: a work-group deadlocks: not all of it comes to a barrier"
	relaxed  = " i32(1) i32(0) "
)

// atomic is an example on a byte that holds 6, in three lanes. Each result is the old and the last value.
func atomic(name, operands, want string) example {
	return example{"%p = OpPtrAccessChain %gi8 %buffer i32(6); %n = OpUConvert %i8 %lane; %old = " + name + " %i8 %p" + relaxed + operands +
		"; %last = OpAtomicLoad %i8 %p" + relaxed + "; %r = OpCompositeConstruct %v2i8 %old %last", want}
}

var workgroupExamples = []example{
	{barrier + "OpMemoryBarrier i32(2) i32(272)", "0|1"},
	{ifOdd + barrier + endIf, deadlock + "|"},
	{ifOdd + "OpControlBarrier i32(3) i32(3) i32(0)" + endIf + "%r = OpCopyObject %i32 %lane", "0|1"},
	{"%r = OpLoad %i8 %g --- %g = OpVariable %wi8 Workgroup", "??"},
	{"%r = OpLoad %i8 %g --- %g = OpVariable %gi8 CrossWorkgroup", "0"},
	{"%n = OpUConvert %i8 %lane; OpStore %g %n; %r = OpLoad %i8 %g --- %g = OpVariable %wi8 Workgroup", "1|1"},
	{"%r = OpLoad %v3i4 %g --- %g = OpVariable %gv3i4 CrossWorkgroup v3i4(1,undef,3)", "<1, ?, 3>"},
	{`%q = OpLoad %gi8 %h; %r = OpLoad %i8 %q --- %g = OpVariable %ga3i8 CrossWorkgroup a3i8(7,8,9)
		%e = OpSpecConstantOp %gi8 InBoundsPtrAccessChain %g i32(1) i8(0xff); %h = OpVariable %ggi8 CrossWorkgroup %e`, "9"},
	{`%slot = OpVariable %fgi8 Function; %p = OpPtrAccessChain %gi8 %buffer %lane; OpStore %slot %p; %q = OpLoad %gi8 %slot` + loadByte, "0|1"},
	{`OpDecorate %g LinkageAttributes "g" Import; %r = OpLoad %i8 %g --- %g = OpVariable %gi8 CrossWorkgroup`,
		"unsupported: a global that the module does not define"},
	{array + "%b = OpBitcast %ga2i8 %buffer; OpCopyMemory %a %b; %r = OpLoad %a2i8 %a", "<0, 1>"},
	{array + "OpCopyMemorySized %a %buffer %lane; %r = OpLoad %a2i8 %a", "<??, ??>|<0, ??>|<0, 1>"},
	{array + "OpCopyMemorySized %a %buffer i32(3)", "fault: a store leaves its buffer"},

	{"OpAtomicStore %buffer" + relaxed + "i8(9); %r = OpLoad %i8 %buffer", "9"},
	atomic("OpAtomicExchange", "%n", "<6, 2>|<0, 2>|<1, 2>"),
	atomic("OpAtomicCompareExchange", "i32(0) %n i8(6)", "<6, 0>|<0, 0>|<0, 0>"),
	atomic("OpAtomicCompareExchangeWeak", "i32(0) i8(9) %n", "<6, 6>|<6, 6>|<6, 6>"),
	atomic("OpAtomicIIncrement", "", "<6, 9>|<7, 9>|<8, 9>"),
	atomic("OpAtomicIDecrement", "", "<6, 3>|<5, 3>|<4, 3>"),
	atomic("OpAtomicIAdd", "%n", "<6, 9>|<6, 9>|<7, 9>"),
	atomic("OpAtomicISub", "%n", "<6, 3>|<6, 3>|<5, 3>"),
	atomic("OpAtomicSMin", "i8(0xff)", "<6, ff>"),
	atomic("OpAtomicUMin", "i8(0xff)", "<6, 6>"),
	atomic("OpAtomicSMax", "i8(0xff)", "<6, 6>"),
	atomic("OpAtomicUMax", "i8(0xff)", "<6, ff>"),
	atomic("OpAtomicAnd", "i8(3)", "<6, 2>"),
	atomic("OpAtomicOr", "i8(3)", "<6, 7>"),
	atomic("OpAtomicXor", "i8(3)", "<6, 5>"),
}

func TestBuiltIns(t *testing.T) {
	// Work-item 67 of the group (1, 2, 0) is lane 3 of its second wave.
	launch := &ir.Launch{Local: ir.Dim{5, 7, 2}, Groups: ir.Dim{2, 3}, Args: testLaunch(1).Args}
	want := map[string]string{
		"NumWorkgroups": "<2, 3, 1>", "WorkgroupSize": "<5, 7, 2>", "WorkgroupId": "<1, 2, 0>",
		"LocalInvocationId": "<2, 6, 1>", "GlobalInvocationId": "<7, 14, 1>", "LocalInvocationIndex": "43",
		"WorkDim": "3", "GlobalSize": "<a, 15, 2>", "EnqueuedWorkgroupSize": "<5, 7, 2>", "GlobalOffset": "<0, 0, 0>",
		"GlobalLinearId": "1a1", "SubgroupSize": "6", "SubgroupMaxSize": "40", "NumSubgroups": "2", "NumEnqueuedSubgroups": "2",
		"SubgroupId": "1", "SubgroupLocalInvocationId": "3",
	}
	for _, b := range builtIns {
		typ := "%i32"
		if strings.HasPrefix(want[b.name], "<") {
			typ = "%v3i64"
		}
		body := "OpDecorate %b BuiltIn " + b.name + "; %r = OpLoad " + typ + " %b" +
			"--- %p = OpTypePointer Input " + typ + "; %b = OpVariable %p Input"
		steps, err := new(Machine).Trace(mustDecode(t, assemble(t, 64, body), "k"), testSignature, launch, 5*70+67)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.ReplaceAll(steps[1].Values, "0x", ""); got != "%2="+want[b.name] {
			t.Errorf("%s is %s, want %s", b.name, got, want[b.name])
		}
	}
}

// reverse turns each work-group's share of a buffer around, through local memory, with a barrier
// inside a call. A value waits in a private variable meanwhile.
const reverse = `
@tile = internal addrspace(3) global [100 x i32] poison
@bias = internal addrspace(1) global [2 x i32] [i32 0, i32 1000]
declare spir_func size_t @_Z13get_global_idj(i32)
declare spir_func size_t @_Z12get_local_idj(i32)
declare spir_func void @_Z7barrierj(i32) convergent

define internal spir_func void @meet() convergent noinline {
  call spir_func void @_Z7barrierj(i32 1)
  ret void
}

define spir_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
entry:
  %slot = alloca size_t
  %id = call spir_func size_t @_Z13get_global_idj(i32 0)
  %local = call spir_func size_t @_Z12get_local_idj(i32 0)
  store volatile size_t %id, ptr %slot
  %p = getelementptr i32, ptr addrspace(1) %in, size_t %id
  %x = load i32, ptr addrspace(1) %p
  %mine = getelementptr [100 x i32], ptr addrspace(3) @tile, size_t 0, size_t %local
  store i32 %x, ptr addrspace(3) %mine
  %leaves = icmp uge i32 %x, 500
  br i1 %leaves, label %end, label %stay
stay:
  call spir_func void @meet()
  %mirror = sub size_t 99, %local
  %other = getelementptr [100 x i32], ptr addrspace(3) @tile, size_t 0, size_t %mirror
  %y = load i32, ptr addrspace(3) %other
  %odd = and size_t %local, 1
  %b = getelementptr [2 x i32], ptr addrspace(1) @bias, size_t 0, size_t %odd
  %z = load i32, ptr addrspace(1) %b
  %sum = add i32 %y, %z
  %back = load volatile size_t, ptr %slot
  %q = getelementptr i32, ptr addrspace(1) %out, size_t %back
  store i32 %sum, ptr addrspace(1) %q
  br label %end
end:
  ret void
}`

func TestWavesMeetAtABarrier(t *testing.T) {
	var in, want []uint64
	for i := range uint64(300) {
		in, want = append(in, i), append(want, i/100*100+99-i%100+i%2*1000)
	}
	var m Machine
	for _, pointerBits := range []int{32, 64} {
		p := mustDecode(t, compile(t, reverse, pointerBits, "-O2"), "k")
		p.module.Wave = pointerBits
		launch := &ir.Launch{Local: ir.Dim{100}, Groups: ir.Dim{3}, Args: [][]byte{littleEndian(4, in...), make([]byte, 1200)}}
		for launch.Seed = range 4 {
			if out, err := m.Run(p, twoBuffers, launch); err != nil || !bytes.Equal(out.Buffers[1].Bytes, littleEndian(4, want...)) {
				t.Fatalf("spirv%d, seed %d: %v, %v", pointerBits, launch.Seed, out, err)
			}
		}
		item, steps, err := m.Explain(p, twoBuffers, launch, ir.Place{Param: 1, Offset: 4 * 170})
		if got := opcodesOf(steps); item != 170 || err != nil || got != "OpLoad OpLoad OpIAdd OpStore" {
			t.Errorf("work-item %d ran %s: %v", item, got, err)
		}
		// Whole waves end early, while the others wait.
		launch.Args[0] = littleEndian(4, slices.Concat(slices.Repeat([]uint64{500}, 64), in)...)
		if _, err := m.Run(p, twoBuffers, launch); err == nil || "fault: "+err.Error() != deadlock {
			t.Errorf("got %v, want a deadlock", err)
		}
		for i, s := range m.subgroups {
			if _, waits := s.resume(); waits {
				t.Errorf("wave %d still waits", i)
			}
		}
	}
}
