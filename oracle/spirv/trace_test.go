package spirv

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/ir"
)

func opcodesOf(steps []ir.Step) string {
	var names []string
	for _, s := range steps {
		names = append(names, s.Opcode)
	}
	return strings.Join(names, " ")
}

func TestExplain(t *testing.T) {
	const body = `%slot = OpVariable %fi32 Function; %p = OpBitcast %gv2i32 %buffer; %q = OpPtrAccessChain %gv2i32 %p %lane
		%unselected = OpNot %i32 %lane; %twice = OpFunctionCall %i32 %f %lane; OpStore %slot %twice; %back = OpLoad %i32 %slot
		%chosen = OpSelect %i32 bool(0) %unselected %back; %other = OpSNegate %i32 %lane
		%v = OpCompositeConstruct %v2i32 %other %chosen; OpStore %q %v` + callee
	p := mustDecode(t, assemble(t, 64, body), "k")
	var m Machine
	lane, steps, err := m.Explain(p, testSignature, testLaunch(3), ir.Place{Offset: 21})
	want := []ir.Step{
		{Opcode: "OpLoad", Text: "%1 = OpLoad i32 SubgroupLocalInvocationId", Values: "%1=0x2"},
		{Opcode: "OpIAdd", Text: "%12 = OpIAdd i32 %11 %11", Values: "%12=0x4"},
		{Opcode: "OpReturnValue", Text: "OpReturnValue %12", Values: "0x4"},
		{Opcode: "OpFunctionCall", Text: "%6 = OpFunctionCall i32 @f1 %1", Values: "%6=0x4"},
		{Opcode: "OpStore", Text: "OpStore %2 %6", Values: "0x4"},
		{Opcode: "OpLoad", Text: "%7 = OpLoad i32 %2", Values: "%7=0x4"},
		{Opcode: "OpSelect", Text: "%8 = OpSelect i32 bool(false) %5 %7", Values: "%8=0x4"},
		{Opcode: "OpCompositeConstruct", Text: "%10 = OpCompositeConstruct <2 x i32> %9 %8", Values: "%10=<0xfffffffe, 0x4>"},
		{Opcode: "OpStore", Text: "OpStore %4 %10", Values: "<0xfffffffe, 0x4>"},
	}
	if diff := cmp.Diff(want, steps); lane != 2 || err != nil || diff != "" {
		t.Errorf("lane %d, %v\n%s", lane, err, diff)
	}
	for _, at := range []ir.Place{{Offset: 24}, {Param: ir.ResultParam}, {Param: 7}} {
		if lane, steps, err := m.Explain(p, testSignature, testLaunch(3), at); lane != -1 || steps != nil || err != nil {
			t.Errorf("%v, which nothing wrote, has lane %d, %v, %v", at, lane, steps, err)
		}
	}
}

func TestExplainFollowsPhis(t *testing.T) {
	p := mustDecode(t, assemble(t, 64, loop+"%b = OpUConvert %i8 %next; OpStore %buffer %b"), "k")
	lane, steps, err := new(Machine).Explain(p, testSignature, testLaunch(2), ir.Place{})
	if got := opcodesOf(steps); lane != 1 || err != nil || got != "OpPhi OpIAdd OpPhi OpIAdd OpUConvert OpStore" {
		t.Errorf("lane %d, %s, %v", lane, got, err)
	}
}

func TestTraceEndsAtTheFault(t *testing.T) {
	p := mustDecode(t, assemble(t, 64, ifOdd+"%n = OpNot %i32 %lane"+endIf+"%r = OpUDiv %i32 %lane %lane"), "k")
	var m Machine
	for lane, want := range []string{"", "OpNot OpBranch "} {
		steps, err := m.Trace(p, testSignature, testLaunch(2), lane)
		if got := opcodesOf(steps); err == nil || got != "OpLoad OpBitwiseAnd OpIEqual OpBranchConditional "+want+"OpUDiv" {
			t.Fatalf("lane %d ran %s: %v", lane, got, err)
		}
		if got := steps[len(steps)-1].Values; got != "division by zero (lane 0)" {
			t.Errorf("the last step says %s", got)
		}
	}
	if steps, err := m.Trace(p, testSignature, testLaunch(2), 2); err == nil || steps != nil {
		t.Error("a lane that does not run has a trace")
	}
}

func TestLaunchMustFit(t *testing.T) {
	p := mustDecode(t, assemble(t, 64, ""), "k")
	for want, run := range map[string]struct {
		sig    *ir.Signature
		launch *ir.Launch
	}{
		"over 1,024 work-items":   {testSignature, testLaunch(1025)},
		"0 arguments":             {testSignature, &ir.Launch{Local: ir.Dim{1}}},
		"not those":               {twoBuffers, collatzLaunch()},
		"a parameter of type i32": {&ir.Signature{Params: []ir.Param{{Type: ir.I32}}}, testLaunch(1)},
		"a result of type i8":     {&ir.Signature{Params: testSignature.Params, Result: ir.I8}, testLaunch(1)},
	} {
		if _, err := new(Machine).Run(p, run.sig, run.launch); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
