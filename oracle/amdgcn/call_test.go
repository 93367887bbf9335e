package amdgcn_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

// Floats and aggregates come back as they went in, from behind another argument of their type.
func TestFloatsAndAggregatesAreReturned(t *testing.T) {
	types := []ir.Type{
		ir.Half, ir.BFloat, ir.Float, ir.Double, ir.Half.WithLen(3), ir.BFloat.WithLen(3), ir.Float.WithLen(3), ir.Double.WithLen(2),
		ir.Struct(ir.Half, ir.I32, ir.Array(2, ir.Float), ir.I64),
	}
	m := new(amdgcn.Machine)
	for _, c := range []struct {
		build
		conv  ir.Conv
		inreg string
	}{
		{build{22, hsa, "gfx900", ""}, ir.Callable, ""}, {build{19, hsa, "gfx1100", ""}, ir.Callable, ""},
		{build{22, "amdgcn", "gfx1200", ""}, "amdgpu_cs", "inreg"},
	} {
		text := ""
		for i, typ := range types {
			text += fmt.Sprintf("define %s %v @f%d(%[2]v %[4]s %%a, %[2]v %[4]s %%b) {\n  ret %[2]v %%b\n}\n", c.conv, typ, i, c.inreg)
		}
		module, err := amdgcn.Parse(c.assembly(t, text), amdgcn.Target{CPU: c.cpu})
		if err != nil {
			t.Fatal(err)
		}
		for i, typ := range types {
			param := ir.Param{Type: typ, InReg: c.inreg != ""}
			f := compiled{sig: &ir.Signature{Conv: c.conv, Params: []ir.Param{param, param}, Result: typ}}
			if f.Program, err = module.Program(fmt.Sprint("f", i)); err != nil {
				t.Fatal(err)
			}
			l := f.launch(0)
			outcome, err := m.Run(f.Program, f.sig, l)
			if disputed := f.sig.IsShader() && typ == ir.BFloat.WithLen(3); disputed != (err != nil) {
				t.Fatalf("%v, %v: %v", c, typ, err)
			} else if disputed {
				continue
			}
			for at, leaf := range typ.Leaves() {
				if got, want := outcome.Result.Bytes[5*typ.Size()+at:], f.value(l, 1, 5)[at:][:leaf.Size()]; !bytes.HasPrefix(got, want) {
					t.Errorf("%v, %v: byte %d on is wrong:\n%s", c, typ, at, f.Text())
				}
			}
		}
	}
}

func TestModeOfAFunctionComesFromItsAttributes(t *testing.T) {
	const text = `
define float @keeps(float %a) {
  %r = fmul float %a, 2.0
  ret float %r
}
define float @flushes(float %a) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %r = fmul float %a, 2.0
  ret float %r
}
`
	l := &ir.Launch{Args: [][]byte{{1, 0, 0, 0}}}
	for i, f := range (build{22, hsa, "gfx900", ""}).compile(t, text) {
		if got := f.run(t, new(amdgcn.Machine), l).Result.Bytes[0]; got != [...]byte{2, 0}[i] {
			t.Errorf("%s: %d", f.sig.Name, got)
		}
	}
}

func TestLocalPointersFollowTheVariables(t *testing.T) {
	const text = `
@v = internal addrspace(3) global i8 poison
define amdgpu_kernel void @k(ptr addrspace(3) %a, ptr addrspace(3) %b) {
  store volatile i8 9, ptr addrspace(3) @v
  %x = load i8, ptr addrspace(3) %a
  store i8 %x, ptr addrspace(3) %b
  ret void
}
`
	f := build{22, hsa, "gfx900", ""}.kernel(t, text, unedited)
	f.sig.Params[0].Type, f.sig.Params[1].Type = ir.Ptr(ir.Local), ir.Ptr(ir.Local)
	if got := f.run(t, new(amdgcn.Machine), &ir.Launch{Args: [][]byte{{1}, {2, 3}}}).Buffers[1].Bytes; !bytes.Equal(got, []byte{1, 3}) {
		t.Error(got)
	}
}

// Trunk packs 16-bit elements on gfx7, where llc 22 gives each a register.
func TestHalvesOnEarlyCPUs(t *testing.T) {
	sig := &ir.Signature{Params: []ir.Param{{Type: ir.Vec(2, 16)}}, Result: ir.I16}
	for packs, code := range map[bool]string{false: "v_mov_b32 v0, v1", true: "v_lshrrev_b32 v0, 16, v0"} {
		module, _ := amdgcn.Parse([]byte("f:\n"+code+"\ns_setpc_b64 s[30:31]"), amdgcn.Target{CPU: "gfx700", PacksHalves: packs})
		p, err := module.Program("f")
		if err != nil {
			t.Fatal(err)
		}
		if got := (compiled{p, sig}).run(t, new(amdgcn.Machine), &ir.Launch{Args: [][]byte{{1, 2, 3, 4}}}).Result.Bytes; !bytes.Equal(got, []byte{3, 4}) {
			t.Errorf("%s: %v", code, got)
		}
	}
}
