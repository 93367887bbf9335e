package oracle

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
	"github.com/wavefuzz/wavefuzz/oracle/spirv"
)

// Target is the machine that code was compiled for.
type Target struct {
	SPIRV         bool
	amdgcn.Target // of which SPIR-V has only the Wave
}

// Module is llc's output for either backend.
type Module struct {
	amdgcn *amdgcn.Module
	spirv  *spirv.Module
	err    error
}

// Load reads assembly text or a SPIR-V binary. If it cannot, Program says so.
// defined has the names of the IR's functions, in their order.
func Load(code []byte, t Target, defined ...string) *Module {
	m := &Module{}
	if t.SPIRV {
		if m.spirv, m.err = spirv.Parse(code, defined...); m.err == nil && t.Wave != 0 {
			m.spirv.Wave = t.Wave
		}
	} else {
		m.amdgcn, m.err = amdgcn.Parse(code, t.Target)
	}
	return m
}

// Names lists the module's functions.
func (m *Module) Names() ([]string, error) {
	switch {
	case m.err != nil:
		return nil, m.err
	case m.spirv != nil:
		return m.spirv.Names(), nil
	}
	return m.amdgcn.Names(), nil
}

// Program is one compiled function.
type Program interface {
	Text() string
	// Metadata is what else decides how the code runs: a kernel descriptor, and data.
	Metadata() string
	Len() int
	// Registers are those that a kernel's descriptor declares.
	Registers() (scalar, vector int)
	Opcodes(yield func(string) bool)
}

// Program decodes one function.
func (m *Module) Program(name string) (Program, error) {
	switch {
	case m.err != nil:
		return nil, m.err
	case m.spirv != nil:
		return m.spirv.Program(name)
	}
	return m.amdgcn.Program(name)
}

// Simulator runs programs of either backend. Its zero value is ready.
type Simulator struct {
	amdgcn amdgcn.Machine
	spirv  spirv.Machine
}

var errFlagOnStack = ir.Unsupported.Because("an i1 argument of amdgpu_gfx, which goes on the stack")

// read sets how approximate and disputed instructions are read. See ir.Outcome.Readings.
func (s *Simulator) read(reading int) { s.amdgcn.Reading, s.spirv.Reading = reading, reading }

// Run runs one launch.
func (s *Simulator) Run(p Program, sig *ir.Signature, l *ir.Launch) (*ir.Outcome, error) {
	if p, ok := p.(*spirv.Program); ok {
		return s.spirv.Run(p, sig, l)
	}
	if sig.Conv == ir.Graphics && slices.ContainsFunc(sig.Params, func(p ir.Param) bool { return p.Type.TotalBits() == 1 }) {
		return nil, errFlagOnStack
	}
	return s.amdgcn.Run(p.(*amdgcn.Program), sig, l)
}

// Trace lists all that one lane runs, up to a halt if there is one.
func (s *Simulator) Trace(p Program, sig *ir.Signature, l *ir.Launch, lane int) ([]ir.Step, error) {
	if p, ok := p.(*spirv.Program); ok {
		return s.spirv.Trace(p, sig, l, lane)
	}
	return s.amdgcn.Trace(p.(*amdgcn.Program), sig, l, lane)
}

// Explain finds the work-item that last wrote a byte, or -1, and the instructions that flowed into it.
func (s *Simulator) Explain(p Program, sig *ir.Signature, l *ir.Launch, at ir.Place) (lane int, steps []ir.Step, err error) {
	if p, ok := p.(*spirv.Program); ok {
		return s.spirv.Explain(p, sig, l, at)
	}
	return s.amdgcn.Explain(p.(*amdgcn.Program), sig, l, at)
}
