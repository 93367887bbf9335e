package interp_test

import (
	_ "embed"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

//go:embed testdata/vectors.txt
var vectors string

var startsWithType = regexp.MustCompile(`^(i\d|half|float|[<{])`)

// kernelOf stores the value of a vector's last instruction.
func kernelOf(t *testing.T, text, attributes string) (*ir.Func, ir.Type) {
	t.Helper()
	if startsWithType.MatchString(text) {
		text = "call " + text
	}
	lines := strings.Split(text, ";")
	lines[len(lines)-1] = "%r = " + lines[len(lines)-1]
	parse := func(store string) *ir.Func {
		f, err := ir.ParseFunc(fmt.Appendf(nil, "define amdgpu_kernel void @k(ptr addrspace(1) %%out) %s {\n%s\n%s\nret void\n}", attributes, strings.Join(lines, "\n"), store))
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		return f
	}
	values := parse("").Blocks[0].Values
	typ := values[len(values)-2].Type
	return parse(fmt.Sprintf("store %s %%r, ptr addrspace(1) %%out", typ)), typ
}

func spell(t ir.Type, bits uint64) string {
	if x := t.FloatValue(bits); !math.IsNaN(x) {
		return strconv.FormatFloat(x, 'g', -1, max(t.Bits, 32))
	}
	return fmt.Sprintf("NaN %#x", bits)
}

// describe lists the elements that a kernel of kernelOf stores.
func describe(t *testing.T, f *ir.Func, typ ir.Type) (string, []interp.Choice) {
	t.Helper()
	var m interp.Machine
	if err := m.Load(f, 64); err != nil {
		t.Fatal(err)
	}
	e, err := m.Run(&ir.Launch{Args: [][]byte{make([]byte, 64)}})
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for offset, leaf := range typ.Leaves() {
		elem := leaf.Elem()
		for at := offset; at < offset+leaf.Size(); at += elem.Size() {
			data := slices.Clone(e.Buffers[0].Bytes[at:][:elem.Size()])
			slices.Reverse(data)
			number := new(big.Int).SetBytes(data)
			switch i := slices.IndexFunc(e.Choices, func(c interp.Choice) bool { return c.Offset == at }); {
			case i >= 0:
				texts = append(texts, e.Choices[i].Describe(elem, func(bits uint64) string { return spell(elem, bits) }))
			case e.Buffers[0].Undefined[at] != 0:
				texts = append(texts, "poison")
			case elem.IsFloat():
				texts = append(texts, spell(elem, number.Uint64()))
			default:
				texts = append(texts, fmt.Sprintf("%#x", number))
			}
		}
	}
	return strings.Join(texts, ", "), e.Choices
}

func TestVectors(t *testing.T) {
	var tested [ir.NumOps]bool
	for line := range strings.Lines(vectors) {
		text, want, isVector := strings.Cut(strings.TrimSpace(line), " => ")
		if !isVector {
			continue
		}
		f, typ := kernelOf(t, text, "")
		for v := range f.Values {
			tested[v.Op] = true
		}
		got, choices := describe(t, f, typ)
		right := got == want
		if x, err := strconv.ParseFloat(strings.TrimPrefix(want, "about "), 64); err == nil && strings.HasPrefix(want, "about ") && len(choices) == 1 {
			has := func(factor float64) bool { return choices[0].Has(typ, typ.FloatBits(x*factor)) }
			right = has(0.9999) && has(1.0001) && !has(0.99) && !has(1.01)
		}
		if !right {
			t.Errorf("%s\n got: %s\nwant: %s", text, got, want)
		}
	}
	for op := range ir.NumOps {
		onPointers := op == ir.PtrMask || op >= ir.IsShared && op <= ir.MakeBufferRsrc
		if op.IsIntrinsic() && !onPointers && !op.Is(ir.Effect|ir.Dispatch|ir.CrossLane|ir.Divergent) && !tested[op] {
			t.Errorf("%s has no test vector", op)
		}
	}
}

func TestDenormalModes(t *testing.T) {
	const flush, flushFloat = `"denormal-fp-math"="preserve-sign"`, `"denormal-fp-math-f32"="preserve-sign"`
	for _, c := range [][3]string{
		{flush, "fmul half 0xH8400, 0.5", "-3.0517578e-05 or -0"},
		{flush, "fptrunc float 0x3F0FFFF000000000 to half", "6.1035156e-05 or 0"},
		{flush, "fmul half 0xH0200, 4.0", "0.00012207031 or 0"},
		{flush, "fcmp oeq half 0xH0200, 0.0", "poison"},
		{flush, "fneg half 0xH0200", "-3.0517578e-05"},
		{flush, "half @llvm.minnum.f16(half 0.0, half 0xH0200)", "0"},
		{flush, "half @llvm.canonicalize.f16(half 0xH8200)", "-0"},
		{flushFloat, "fmul half 0xH0200, 4.0", "0.00012207031"},
		{flushFloat, "fadd bfloat 0xR0040, 0.0", "5.877472e-39 or 0"},
		{`"denormal-fp-math"="positive-zero"`, "fmul half 0xH8400, 0.5", "-3.0517578e-05 or 0"},
	} {
		f, typ := kernelOf(t, c[1], c[0])
		if got, _ := describe(t, f, typ); got != c[2] {
			t.Errorf("%s under %s: got %s, want %s", c[1], c[0], got, c[2])
		}
	}
}
