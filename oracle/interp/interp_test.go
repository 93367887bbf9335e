package interp_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// run gives what each lane stores of the i32 %r, or the reason for a halt. The body starts in the
// entry block, where %id is the lane.
func run(t *testing.T, lanes int, body string) string {
	t.Helper()
	f, err := ir.ParseFunc([]byte(`define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
` + strings.ReplaceAll(body, ";", "\n") + `
  store i32 %r, ptr addrspace(1) %slot
  ret void
}`))
	if err != nil {
		t.Fatal(err)
	}
	var m interp.Machine
	if err := m.Load(f, 64); err != nil {
		return err.Error()
	}
	outcome, err := m.Run(&ir.Launch{Local: ir.Dim{lanes}, Args: [][]byte{make([]byte, 256)}})
	if err != nil {
		return err.Error()
	}
	values := make([]string, lanes)
	for lane := range values {
		values[lane] = fmt.Sprintf("%x", binary.LittleEndian.Uint32(outcome.Buffers[0].Bytes[4*lane:]))
		if binary.LittleEndian.Uint32(outcome.Buffers[0].Undefined[4*lane:]) != 0 {
			values[lane] = "poison"
		}
	}
	return strings.Join(values, " ")
}

func check(t *testing.T, lanes int, cases map[string]string) {
	t.Helper()
	for body, want := range cases {
		if got := run(t, lanes, body); got != want && (len(want) < 12 || !strings.Contains(got, want)) {
			t.Errorf("%s\n got: %s\nwant: %s", body, got, want)
		}
	}
}

// lli cannot show poison or undefined behaviour, so these values come from the LangRef.
func TestPoisonAndUndefinedBehaviour(t *testing.T) {
	check(t, 3, map[string]string{
		"%r = add nuw i32 %id, -2":                                                      "fffffffe ffffffff poison",
		"%r = add nsw i32 %id, 2147483646":                                              "7ffffffe 7fffffff poison",
		"%r = sub nuw i32 1, %id":                                                       "1 0 poison",
		"%r = sub nsw i32 -2147483647, %id":                                             "80000001 80000000 poison",
		"%r = mul nuw i32 %id, -2147483648":                                             "0 80000000 poison",
		"%r = mul nsw i32 %id, -1073741824":                                             "0 c0000000 80000000",
		"%r = mul nsw i32 %id, 1073741824":                                              "0 40000000 poison",
		"%r = shl nuw i32 1073741824, %id":                                              "40000000 80000000 poison",
		"%r = shl nsw i32 1073741824, %id":                                              "40000000 poison poison",
		"%n = add i32 %id, 30; %r = lshr i32 -1, %n":                                    "3 1 poison",
		"%r = ashr exact i32 -2, %id":                                                   "fffffffe ffffffff poison",
		"%r = udiv exact i32 %id, 2":                                                    "0 poison 1",
		"%r = or disjoint i32 %id, 1":                                                   "1 poison 3",
		"%t = trunc nuw i32 %id to i1; %r = zext i1 %t to i32":                          "0 1 poison",
		"%t = trunc nsw i32 %id to i2; %r = zext i2 %t to i32":                          "0 1 poison",
		"%t = trunc i32 %id to i2; %r = zext nneg i2 %t to i32":                         "0 1 poison",
		"%r = call i32 @llvm.ctlz.i32(i32 %id, i1 true)":                                "poison 1f 1e",
		"%r = call i32 @llvm.cttz.i32(i32 %id, i1 false)":                               "20 0 1",
		"%r = extractelement <2 x i32> <i32 5, i32 6>, i32 %id":                         "5 6 poison",
		"%r = extractelement <2 x i32> <i32 5, i32 undef>, i32 %id":                     "5 poison poison",
		"%c = icmp eq i32 %id, 1; %r = select i1 %c, i32 poison, i32 7":                 "7 poison 7",
		"%n = sub i32 %id, 1; %c = icmp samesign ult i32 %n, 1; %r = zext i1 %c to i32": "poison 1 0",
		"%p = alloca i32, addrspace(5); %r = load i32, ptr addrspace(5) %p":             "poison poison poison",
		"%r = freeze i32 poison":                                                        "poison poison poison",

		"%r = udiv i32 1, %id":                                                                      "a division by zero",
		"%n = or i32 %id, -2147483648; %r = srem i32 %n, -1":                                        "one that overflows",
		"br i1 poison, label %a, label %a; a: %r = add i32 0, 0":                                    "a branch on poison",
		"%p = getelementptr i32, ptr addrspace(1) %out, i32 64; %r = load i32, ptr addrspace(1) %p": "out of bounds",
		"%p = getelementptr i8, ptr addrspace(1) %out, i32 1; %r = load i32, ptr addrspace(1) %p":   "out of bounds, misaligned",
		"%r = call range(i32 0, 2) i32 @llvm.amdgcn.workitem.id.x()":                                "a range does not hold",
	})
}

func TestWave(t *testing.T) {
	const oddLanes = "%odd = trunc i32 %id to i1; br i1 %odd, label %then, label %join; then: "
	const join = "; br label %join; join: %r = phi i32 [ %v, %then ], [ 0, %entry ]"
	check(t, 4, map[string]string{
		oddLanes + "%m = call i64 @llvm.amdgcn.ballot.i64(i1 true); %v = trunc i64 %m to i32" + join:   "0 a 0 a",
		oddLanes + "%v = call i32 @llvm.amdgcn.readfirstlane(i32 %id)" + join:                          "0 1 0 1",
		oddLanes + "%v = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %id, i32 0)" + join:             "0 4 0 4",
		oddLanes + "%v = call i32 @llvm.amdgcn.readlane(i32 %id, i32 2)" + join:                        "an inactive lane",
		"%a = mul i32 %id, 8; %r = call i32 @llvm.amdgcn.ds.bpermute(i32 %a, i32 %id)":                 "0 2 poison poison",
		"%r = call i32 @llvm.amdgcn.readlane(i32 %id, i32 %id)":                                        "must be uniform",
		"%r = call i32 @llvm.amdgcn.writelane(i32 9, i32 2, i32 %id)":                                  "0 1 9 3",
		oddLanes + "%v = call i32 @llvm.amdgcn.writelane(i32 9, i32 3, i32 %id)" + join:                "0 1 0 9",
		oddLanes + "%v = call i32 @llvm.amdgcn.writelane(i32 9, i32 2, i32 %id)" + join:                "an inactive lane",
		"%r = call i32 @llvm.amdgcn.writelane(i32 9, i32 63, i32 %id)":                                 "0 1 2 3",
		"%r = call i32 @llvm.amdgcn.writelane(i32 9, i32 64, i32 %id)":                                 "an inactive lane",
		"%r = call i32 @llvm.amdgcn.writelane(i32 %id, i32 2, i32 0)":                                  "must be uniform",
		"%r = call i32 @llvm.amdgcn.writelane(i32 9, i32 %id, i32 0)":                                  "must be uniform",
		"%r = call i32 @llvm.amdgcn.mbcnt.lo(i32 5, i32 16)":                                           "10 11 11 12",
		"%r = call i32 @llvm.amdgcn.update.dpp.i32(i32 9, i32 %id, i32 338, i32 15, i32 15, i1 false)": "2 2 2 2",
		"%r = call i32 @llvm.amdgcn.update.dpp.i32(i32 9, i32 %id, i32 355, i32 15, i32 15, i1 false)": "3 2 1 0",
		"%r = call i32 @llvm.amdgcn.permlane16(i32 9, i32 %id, i32 20787, i32 0, i1 false, i1 false)":  "3 3 1 9",
		"%r = call i32 @llvm.amdgcn.permlane16(i32 9, i32 %id, i32 20787, i32 0, i1 false, i1 true)":   "3 3 1 0",
		"%r = call i32 @llvm.amdgcn.permlanex16(i32 9, i32 %id, i32 20787, i32 0, i1 false, i1 false)": "9 9 9 9",
		"%r = call i32 @llvm.amdgcn.ds.swizzle(i32 %id, i32 32795)":                                    "3 2 1 0",
		"%r = call i32 @llvm.amdgcn.ds.swizzle(i32 %id, i32 1118)":                                     "3 3 3 3",
		"%r = call i32 @llvm.amdgcn.update.dpp.i32(i32 9, i32 %id, i32 257, i32 15, i32 15, i1 false)": "1 2 3 9",
		"%r = call i32 @llvm.amdgcn.update.dpp.i32(i32 9, i32 %id, i32 273, i32 15, i32 15, i1 true)":  "0 0 1 2",
		"%r = call i32 @llvm.amdgcn.ballot.i32(i1 true)":                                               "does not fit the wave",

		// A lane that leaves a loop keeps the ballot of its last round.
		`br label %loop; loop: %i = phi i32 [ 0, %entry ], [ %next, %loop ]; %m = call i64 @llvm.amdgcn.ballot.i64(i1 true);
		 %next = add i32 %i, 1; %more = icmp ult i32 %i, %id; br i1 %more, label %loop, label %done; done: %r = trunc i64 %m to i32`: "f e c 8",
		// Lanes reach %early in different rounds, and LLVM may or may not gather them there.
		`br label %loop; loop: %i = phi i32 [ 0, %entry ], [ %next, %latch ]; %hit = icmp eq i32 %i, %id; br i1 %hit, label %early, label %latch;
		 latch: %next = add i32 %i, 1; %more = icmp ult i32 %next, 3; br i1 %more, label %loop, label %done;
		 early: %v = call i32 @llvm.amdgcn.readfirstlane(i32 %id); br label %done; done: %r = phi i32 [ %v, %early ], [ 0, %latch ]`: "leaves the active lanes open",
		"br label %loop; loop: br i1 true, label %loop, label %done; done: %r = add i32 0, 0": "over 20,000 instructions",

		"%p = getelementptr i32, ptr addrspace(1) %out, i32 9; store i32 %id, ptr addrspace(1) %p; %r = add i32 0, 0":                "race on memory",
		"%p = getelementptr i32, ptr addrspace(1) %out, i32 9; store i32 7, ptr addrspace(1) %p; %r = load i32, ptr addrspace(1) %p": "7 7 7 7",
		"%r = load i32, ptr addrspace(1) %out": "race on memory",
	})
}

func TestLanesNeedNotMeetInATangledCycle(t *testing.T) {
	const (
		odd    = "%odd = trunc i32 %id to i1;"
		ballot = "%b = call i64 @llvm.amdgcn.ballot.i64(i1 true); %r = trunc i64 %b to i32;"
		loop   = "br label %h; h:; %first = phi i1 [true, %entry], [false, %h]"
		again  = "; %stay = and i1 %first, %odd; br i1 %stay, label %h, label %j; j:;"
	)
	check(t, 2, map[string]string{
		odd + "br i1 %odd, label %a, label %j; a:; br label %j; j:;" + ballot + "br i1 false, label %a, label %end; end:": "leaves the active lanes open",
		odd + loop + ", [false, %j]" + again + ballot + "br i1 false, label %h, label %end; end:":                         "leaves the active lanes open",
		odd + loop + again + ballot: "3 3",
	})
}
