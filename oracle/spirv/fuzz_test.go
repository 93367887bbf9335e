package spirv

import (
	"slices"
	"testing"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
)

// signatureOf is a signature and a launch that fit a program, as far as the IR has its types.
func signatureOf(p *Program) (*ir.Signature, *ir.Launch) {
	typeOf := func(t *dataType) ir.Type {
		switch t.kind {
		case kindVoid:
			return ir.Void
		case kindPointer:
			return ir.GlobalPtr
		}
		return ir.Vec(t.len, max(t.bits, 1))
	}
	f := p.functions[0]
	sig, launch := &ir.Signature{Conv: ir.Kernel, Result: typeOf(f.result.dataType)}, &ir.Launch{Local: ir.Dim{3}}
	for _, param := range f.params {
		t := typeOf(param.dataType)
		sig.Params = append(sig.Params, ir.Param{Type: t})
		launch.Args = append(launch.Args, slices.Repeat([]byte{1, 0, 0, 0}, max(16, t.Size())))
	}
	return sig, launch
}

// FuzzModule wants every failure on any bytes to be a halt, and the same outcome from a fresh
// machine as from a used one.
func FuzzModule(f *testing.F) {
	f.Add(compile(f, collatz, 32))
	f.Add([]byte("; SPIR-V as text\n\n\n\n"))
	for _, e := range slices.Concat(arithmeticExamples[:8], compositeExamples, memoryExamples, flowExamples, workgroupExamples, floatExamples[:11], vectorExamples) {
		f.Add(assemble(f, 64, e.body))
	}
	var used Machine
	f.Fuzz(func(t *testing.T, binary []byte) {
		halted := func(err error) bool {
			if halt := new(ir.HaltError); err != nil && !errors.As(err, &halt) {
				t.Fatalf("not a halt: %v", err)
			}
			return err != nil
		}
		m, err := Parse(binary)
		if halted(err) {
			return
		}
		for _, name := range m.Names() {
			p, err := m.Program(name)
			if halted(err) {
				continue
			}
			if p.Text() == "" || len(slices.Collect(p.Opcodes)) != p.Len() {
				t.Fatal("an instruction has no text or no opcode")
			}
			sig, launch := signatureOf(p)
			want, err := new(Machine).Run(p, sig, launch)
			if halted(err) {
				continue
			}
			_, _, err = used.Explain(p, sig, launch, ir.Place{Param: len(sig.Params) - 1})
			if err != nil {
				t.Fatal(err)
			}
			for i, b := range used.outcome.Buffers {
				if !slices.Equal(b.Bytes, want.Buffers[i].Bytes) || !slices.Equal(b.Undefined, want.Buffers[i].Undefined) {
					t.Fatalf("buffer %d depends on an earlier run", i)
				}
			}
		}
	})
}

// Inactive lanes hold whatever an earlier program left, of any width.
func TestArithmeticSurvivesStaleLanes(t *testing.T) {
	stale := []uint64{0, 1 << 8, 1 << 63, ^uint64(0), garbage}
	for _, o := range opcodes {
		if o.op == nil {
			continue
		}
		x := alu{d: make([]uint64, len(stale)), a: stale, b: stale, c: stale, bits: 8, spare: 56, mask: 0xff}
		x.apply(&micro{op: o.op, float: &floatRule{from: binary16, to: binary16}, wrap: wrapRule{o.op.signedWrap != nil, o.op.unsignedWrap != nil}})
		if slices.Max(x.d) > x.mask {
			t.Errorf("%s gives %x, which is more than a byte", o.name, x.d)
		}
	}
}
