package interp_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

var abbreviations = strings.NewReplacer(";", "\n", "GLOBAL", "ptr addrspace(1)", "LOCAL", "ptr addrspace(3)", "PRIVATE", "ptr addrspace(5)",
	"RELEASE", `fence syncscope("workgroup") release`, "ACQUIRE", `fence syncscope("workgroup") acquire`, "BARRIER", "call void @llvm.amdgcn.s.barrier()")

// runGrid gives what some work-items store of the i32 %r, or the reason for a halt. In the body %id is
// the work-item's x, and %item its number in a grid of rows. Waves have 32 lanes.
func runGrid(t *testing.T, l ir.Launch, prelude, body string, items ...int) string {
	t.Helper()
	file, err := ir.Parse([]byte(abbreviations.Replace(prelude + `
define amdgpu_kernel void @k(GLOBAL %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x(); %y = call i32 @llvm.amdgcn.workitem.id.y(); %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %rows = mul i32 %group, ` + fmt.Sprint(l.Local.Size(1)) + `; %row = add i32 %rows, %y
  %start = mul i32 %row, ` + fmt.Sprint(l.Local.Size(0)) + `; %item = add i32 %start, %id
  %slot = getelementptr i32, GLOBAL %out, i32 %item;` + body + `; store i32 %r, GLOBAL %slot; ret void
}`)))
	if err != nil {
		t.Fatal(err)
	}
	d := file.Definitions[len(file.Definitions)-1]
	if d.Func == nil {
		t.Fatal(d.Err)
	}
	var m interp.Machine
	if err := m.Load(d.Func, 32); err != nil {
		return err.Error()
	}
	l.Args = [][]byte{make([]byte, 4*l.Items())}
	// Each order of the waves must give the same, and so must a machine that has run before.
	var answer string
	for l.Seed = range 4 {
		e, err := m.Run(&l)
		var values []string
		for _, item := range items {
			switch {
			case err != nil:
				values = []string{err.Error()}
			case e.Buffers[0].Undefined[4*item] != 0:
				values = append(values, "poison")
			default:
				values = append(values, fmt.Sprint(binary.LittleEndian.Uint32(e.Buffers[0].Bytes[4*item:])))
			}
		}
		got := strings.Join(values, " ")
		if l.Seed > 0 && got != answer {
			t.Errorf("%s\nseed %d gives %s, and the one before %s", body, l.Seed, got, answer)
		}
		answer = got
	}
	return answer
}

func checkGrid(t *testing.T, l ir.Launch, prelude string, items []int, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := runGrid(t, l, prelude, c[0], items...); got != c[1] && (len(c[1]) < 12 || !strings.Contains(got, c[1])) {
			t.Errorf("%s\n got: %s\nwant: %s", c[0], got, c[1])
		}
	}
}

func TestIDsAndSizes(t *testing.T) {
	packet := func(name, typ string, offset int) string {
		return fmt.Sprintf("%%p = call ptr addrspace(4) @llvm.amdgcn.%s.ptr(); %%q = getelementptr i8, ptr addrspace(4) %%p, i32 %d; %%v = load %s, ptr addrspace(4) %%q; %%r = zext %[3]s %%v to i32", name, offset, typ)
	}
	checkGrid(t, ir.Launch{Local: ir.Dim{10, 5}, Groups: ir.Dim{3}}, "", []int{9, 33, 149}, [][2]string{
		{"%r = add i32 %id, 0", "9 3 9"},
		{"%r = add i32 %y, 0", "0 3 4"},
		{"%r = add i32 %group, 0", "0 0 2"},
		{"%r = call i32 @llvm.amdgcn.readfirstlane(i32 %item)", "0 32 132"},
		{packet("dispatch", "i16", 6), "5 5 5"},
		{packet("dispatch", "i16", 12), "30 30 30"},
		{packet("implicitarg", "i16", 0), "3 3 3"},
	})
}

func TestBarriersAndRaces(t *testing.T) {
	const (
		prelude = "@tile = addrspace(3) global [64 x i32] poison; @flag = addrspace(1) global i32 7"
		write   = "%mine = getelementptr i32, LOCAL @tile, i32 %id; store i32 %item, LOCAL %mine;"
		read    = "; %other = xor i32 %id, 32; %theirs = getelementptr i32, LOCAL @tile, i32 %other; %r = load i32, LOCAL %theirs"
		sync    = "RELEASE; BARRIER; ACQUIRE"
		race    = "race on memory"
		uneven  = "a barrier that not all"
	)
	only := func(below int, code string) string {
		return fmt.Sprintf("%%c = icmp ult i32 %%item, %d; br i1 %%c, label %%then, label %%join; then:; %s; br label %%join; join:;", below, code)
	}
	checkGrid(t, ir.Launch{Local: ir.Dim{64}, Groups: ir.Dim{2}}, prelude, []int{1, 40, 65}, [][2]string{
		{write + sync + read, "33 8 97"},
		{write + read, race},
		{write + "BARRIER" + read, race},
		{write + "RELEASE; BARRIER" + read, race},
		{write + "BARRIER; ACQUIRE" + read, race},
		{write + sync + read + "; store i32 999, LOCAL %mine", race},
		{write + sync + read + ";" + sync + "; store i32 999, LOCAL %mine", "33 8 97"},
		{only(32, "BARRIER") + "%r = add i32 0, 0", uneven},
		{only(70, "BARRIER") + "%r = add i32 0, 0", uneven},
		{only(64, "BARRIER") + "%r = add i32 0, 0", "0 0 0"},
		// Each group has local memory of its own, and no barrier orders two groups.
		{only(1, "store i32 5, LOCAL @tile") + sync + "; %r = load i32, LOCAL @tile", "5 5 poison"},
		{only(1, "store i32 5, GLOBAL @flag") + sync + "; %r = load i32, GLOBAL @flag", race},
		{"%r = load i32, GLOBAL @flag", "7 7 7"},
	})
}

func TestCallsAndPrivateMemory(t *testing.T) {
	const prelude = `
@table = addrspace(4) constant [3 x i32] [i32 10, i32 20, i32 30]
define { i32, i8 } @pair(i32 %x) noinline {
  %odd = trunc i32 %x to i1; br i1 %odd, label %a, label %b
a:; ret { i32, i8 } { i32 5, i8 1 }
b:; %s = insertvalue { i32, i8 } { i32 0, i8 2 }, i32 %x, 0; ret { i32, i8 } %s
}
define void @put(PRIVATE %p, i32 %x) noinline { store i32 %x, PRIVATE %p; ret void }
define PRIVATE @dangling() noinline { %p = alloca i32, addrspace(5); store i32 1, PRIVATE %p; ret PRIVATE %p }
define i32 @first(i32 %x) noinline convergent { %r = call i32 @llvm.amdgcn.readfirstlane(i32 %x); ret i32 %r }`
	const (
		variable = "%p = alloca i64, addrspace(5);"
		start    = "call void @llvm.lifetime.start.p5(PRIVATE %p);"
		end      = "call void @llvm.lifetime.end.p5(PRIVATE %p);"
		set, get = "store i32 %id, PRIVATE %p;", "%r = load i32, PRIVATE %p"
		pointer  = variable + "%t = getelementptr i32, ptr addrspace(4) @table, i32 %id; store ptr addrspace(4) %t, PRIVATE %p;"
		follow   = "%u = load ptr addrspace(4), PRIVATE %p; %r = load i32, ptr addrspace(4) %u"
		dead     = "outside its lifetime"
	)
	checkGrid(t, ir.Launch{Local: ir.Dim{3}}, prelude, []int{0, 1, 2}, [][2]string{
		{"%s = call { i32, i8 } @pair(i32 %id); %r = extractvalue { i32, i8 } %s, 0", "0 5 2"},
		{variable + "%s = call { i32, i8 } @pair(i32 %id); store { i32, i8 } %s, PRIVATE %p; %q = getelementptr i8, PRIVATE %p, i32 4; %b = load i8, PRIVATE %q; %r = zext i8 %b to i32", "2 1 2"},
		{variable + "call void @put(PRIVATE %p, i32 %id);" + get, "0 1 2"},
		{"%p = call PRIVATE @dangling();" + get, dead},
		{"%c = icmp ne i32 %id, 0; br i1 %c, label %a, label %b; a:; %v = call i32 @first(i32 %id); br label %b; b:; %r = phi i32 [ %v, %a ], [ 9, %entry ]", "9 1 1"},

		{variable + start + set + get, "0 1 2"},
		{variable + start + set + end + start + get, "poison poison poison"},
		{variable + start + set + end + get, dead},
		{variable + set + start + get, dead},

		{pointer + follow, "10 20 30"},
		{pointer + get, "poison poison poison"},
		{pointer + "store i8 0, PRIVATE %p;" + follow, "through poison"},
		{"store i32 0, ptr addrspace(4) @table; %r = add i32 0, 0", "out of bounds"},

		// An i4 is stored as a byte, and loaded from one that has no more.
		{variable + "store i4 -1, PRIVATE %p; %b = load i8, PRIVATE %p; %r = zext i8 %b to i32", "15 15 15"},
		{variable + "%v = mul i32 %id, 9; store i32 %v, PRIVATE %p; %b = load i4, PRIVATE %p; %r = zext i4 %b to i32", "0 9 poison"},
	})
}

func TestAtomics(t *testing.T) {
	const (
		prelude = "@n = addrspace(1) global i32 100; @f = addrspace(1) global float 0.0"
		total   = `; RELEASE; BARRIER; ACQUIRE; %r = load i32, GLOBAL @n`
	)
	update := func(op string) string { return "%old = atomicrmw " + op + " GLOBAL @n, i32 %id monotonic" + total }
	checkGrid(t, ir.Launch{Local: ir.Dim{40}}, prelude, []int{0, 39}, [][2]string{
		{update("add"), "880 880"},
		{update("umin"), "0 0"},
		{update("or"), "127 127"},
		{"%old = atomicrmw uinc_wrap GLOBAL @n, i32 109 monotonic" + total, "30 30"},
		{"%old = cmpxchg GLOBAL @n, i32 100, i32 5 monotonic monotonic" + total, "5 5"},
		{"%old = atomicrmw add GLOBAL @n, i32 1 monotonic; %r = load i32, GLOBAL @n", "race on memory"},
		{"%p = alloca i32, addrspace(5); store i32 %id, PRIVATE %p; %old = atomicrmw sub PRIVATE %p, i32 50 monotonic; %new = load i32, PRIVATE %p; %r = sub i32 %old, %new", "50 50"},
	})
}

func TestFramesAndAddressSpaces(t *testing.T) {
	const prelude = `
@word = addrspace(3) global i32 poison
define i32 @sum(i32 %n) noinline {
  %done = icmp eq i32 %n, 0; br i1 %done, label %a, label %b
a:; ret i32 0
b:; %m = sub i32 %n, 1; %s = call i32 @sum(i32 %m); %t = add i32 %s, %n; ret i32 %t
}
define void @spoil(PRIVATE byval(i32) %p) noinline { store i32 9, PRIVATE %p; ret void }`
	const array = "%n = add i32 %id, 1; %a = alloca i32, i32 %n, addrspace(5);"
	checkGrid(t, ir.Launch{Local: ir.Dim{4}}, prelude, []int{0, 3}, [][2]string{
		{"%r = call i32 @sum(i32 %id)", "0 6"},
		{"%r = call i32 @sum(i32 64)", "calls nest over 64 deep"},
		{"%p = alloca i32, addrspace(5); store i32 %id, PRIVATE %p; call void @spoil(PRIVATE byval(i32) %p); %r = load i32, PRIVATE %p", "0 3"},
		{array + "%p = getelementptr i32, PRIVATE %a, i32 %id; store i32 %n, PRIVATE %p; %r = load i32, PRIVATE %p", "1 4"},
		{array + "%p = getelementptr i32, PRIVATE %a, i32 %n; %r = load i32, PRIVATE %p", "out of bounds"},
		{"%p = addrspacecast ptr null to LOCAL; %q = addrspacecast LOCAL %p to ptr; %c = icmp eq ptr %q, null; %r = zext i1 %c to i32", "1 1"},
		{"%p = addrspacecast LOCAL @word to ptr; %is = call i1 @llvm.amdgcn.is.shared(ptr %p); %r = zext i1 %is to i32", "1 1"},
		{"%v = call i32 @llvm.amdgcn.set.inactive.i32(i32 %id, i32 77); %w = call i32 @llvm.amdgcn.readlane(i32 %v, i32 20); %r = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %w)", "77 77"},
	})
}
