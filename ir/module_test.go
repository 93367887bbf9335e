package ir_test

import (
	"bytes"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/ir"
)

func parseFirst(t *testing.T, text []byte) *ir.Func {
	t.Helper()
	f, err := ir.ParseFunc(text)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func wholeModule(t *testing.T) []byte {
	t.Helper()
	text, err := os.ReadFile("testdata/module.ll")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ = bytes.Cut(text, []byte("\n"))
	return text
}

func TestModuleSurvivesPrintingCloningAndLLVM(t *testing.T) {
	ours := wholeModule(t)
	for _, text := range [][]byte{ours, throughOpt(t, ours)} {
		if diff := cmp.Diff(string(ours), parseFirst(t, text).Clone().String()); diff != "" {
			t.Error(diff)
		}
	}
}

func TestEntriesOfABatchShareNothing(t *testing.T) {
	first := parseFirst(t, wholeModule(t))
	second := *first
	second.Name = "swap"
	text := string(throughOpt(t, ir.Print(ir.AMDGCN, first, &second)))
	for _, name := range []string{"@k(", "@k.swap(", "@k.tile =", "@swap(", "@swap.swap(", "@swap.tile ="} {
		if !strings.Contains(text, name) {
			t.Errorf("no %s in\n%s", name, text)
		}
	}
	throughOpt(t, ir.Print(ir.AMDGCN, &second)) // it has the name of its callee
}

func TestLayout(t *testing.T) {
	inner := ir.Struct(ir.I8, ir.Ptr(ir.Local), ir.Vec(3, 32))
	for _, c := range []struct {
		typ                ir.Type
		size, align, elems int
	}{
		{inner, 32, 16, 5},
		{ir.Array(3, inner), 96, 16, 15},
		{ir.PackedStruct(ir.I8, ir.Double, ir.Int(24)), 13, 1, 3},
		{ir.Struct(ir.I8, ir.SPIRV64.Ptr(ir.Local)), 16, 8, 2},
		{ir.Ptr(ir.BufferFat), 32, 32, 1},
	} {
		if c.typ.AllocSize() != c.size || c.typ.Align() != c.align || c.typ.Elems() != c.elems {
			t.Errorf("%s has %d bytes, alignment %d and %d elements", c.typ, c.typ.AllocSize(), c.typ.Align(), c.typ.Elems())
		}
	}
	if inner != ir.Struct(ir.I8, ir.Ptr(ir.Local), ir.Vec(3, 32)) || ir.Struct(ir.I8) == ir.PackedStruct(ir.I8) {
		t.Error("aggregates do not compare by their structure")
	}
}

func TestFloatSpellings(t *testing.T) {
	for text, want := range map[string]uint64{
		"float 1.000000e+00": 0x3f800000, "float 0x36A0000000000000": 1, "half 0xH8001": 0x8001, "bfloat 0xR3F80": 0x3f80,
		"half 6.5504e+04": 0x7bff, "double -0.0": 1 << 63,
		// Trunk's.
		"float f0x3F800001": 0x3f800001, "float 0.1": 0x3dcccccd, "half -inf": 0xfc00, "float +qnan": 0x7fc00000,
		"float -snan(0x1)": 0xff800001, "half +nan(0x3)": 0x7e03, "double 0x1.8p1": math.Float64bits(3),
	} {
		typ, _, _ := strings.Cut(text, " ")
		f := parseFirst(t, []byte("define "+typ+" @f() {\n ret "+text+"\n}"))
		if got := f.Blocks[0].Values[0].Args[0].Words[0].Lo; got != want {
			t.Errorf("%s is %#x, want %#x", text, got, want)
		}
	}
	for _, typ := range []ir.Type{ir.Half, ir.BFloat} {
		for bits := range uint64(1 << 16) {
			if got := typ.FloatBits(typ.FloatValue(bits)); got != bits {
				t.Fatalf("%s %#x comes back as %#x", typ, bits, got)
			}
		}
	}
}

func TestTrunksAttributes(t *testing.T) {
	f := parseFirst(t, []byte(`define float @f(float nofpclass(nan pinf) %x) #0 {
  %r = fdiv float 1.0, %x, !fpmath !0
  ret float %r
}
attributes #0 = { denormal_fpenv(dynamic, float: preservesign|ieee) "no-signed-zeros-fp-math"="true" }`))
	text := f.String()
	for _, want := range []string{`"denormal-fp-math"="dynamic,dynamic" "denormal-fp-math-f32"="preserve-sign,ieee"`, "(float %x, i32 515)", "fdiv nsz afn"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in\n%s", want, text)
		}
	}
}
