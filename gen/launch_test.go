package gen_test

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Functions of the kinds that users bring.
const (
	callable = `define i32 @f(i32 %x, i7 %y, ptr addrspace(1) %p, <3 x i16> inreg %v) {
  %n = zext i7 %y to i32
  %s = shl i32 %x, %n
  %d = load i32, ptr addrspace(1) %p
  %q = udiv i32 %s, %d
  store <3 x i16> %v, ptr addrspace(1) %p
  ret i32 %q
}`
	shader = `define amdgpu_ps i64 @f(i64 inreg %x, i64 inreg %y) {
  %a = and i64 %x, %y
  %b = add i64 %a, 12345
  ret i64 %b
}`
	countedLoop = `define amdgpu_kernel void @f(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %sum = phi i32 [0, %entry], [%more, %loop]
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %i
  %x = load i32, ptr addrspace(1) %at
  %more = add i32 %sum, %x
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  store i32 %more, ptr addrspace(1) %q
  ret void
}`
	gather = `define amdgpu_kernel void @f(ptr addrspace(1) %index, ptr addrspace(1) %table, ptr addrspace(1) %result) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %pi = getelementptr i32, ptr addrspace(1) %index, i32 %id
  %i = load i32, ptr addrspace(1) %pi
  %pt = getelementptr i64, ptr addrspace(1) %table, i32 %i
  %x = load i64, ptr addrspace(1) %pt
  %pr = getelementptr i64, ptr addrspace(1) %result, i32 %id
  store i64 %x, ptr addrspace(1) %pr
  ret void
}`
	pairs = `define amdgpu_kernel void @f(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %px = getelementptr [2 x i32], ptr addrspace(1) %in, i32 %id, i32 0
  %py = getelementptr [2 x i32], ptr addrspace(1) %in, i32 %id, i32 1
  %x = load i32, ptr addrspace(1) %px
  %y = load i32, ptr addrspace(1) %py
  %t = trunc i32 %x to i12
  %c = icmp eq i32 %y, 987654
  %r = select i1 %c, i12 %t, i12 0
  %e = zext i12 %r to i16
  %po = getelementptr i16, ptr addrspace(1) %out, i32 %id
  store i16 %e, ptr addrspace(1) %po
  ret void
}`
)

func parse(t *testing.T, text string) *ir.Func {
	t.Helper()
	f, err := ir.ParseFunc([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestLaunchesDependOnCodeAndRoundAlone(t *testing.T) {
	f := kernel("mixed", amdgcn, 7)
	renamed := parse(t, f.String())
	renamed.Name = "other"
	launches := gen.Launches(f, 64)
	if diff := cmp.Diff(launches, gen.MoreLaunches(renamed, 64, 0)); diff != "" {
		t.Errorf("printing, parsing and renaming changed the launches:\n%s", diff)
	}
	if cmp.Equal(launches[0].Args, gen.MoreLaunches(f, 64, 1)[0].Args) {
		t.Error("round 1 repeats round 0")
	}
}

func TestLaunchesSizeBuffersAndWaves(t *testing.T) {
	for _, wave := range []int{32, 64} {
		launches := gen.Launches(parse(t, pairs), wave)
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
	for _, l := range gen.Launches(parse(t, callable), 32) {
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
	for round := range 3 {
		for _, l := range gen.MoreLaunches(f, 64, round) {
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
		var c tally
		if c.run(t, &m, parse(t, text), 64, 1); (c.halted+c.poisoned)*3 > c.launches*2 || c.halted*4 > c.launches {
			t.Errorf("%+v\n%s", c, text)
		}
	}
}
