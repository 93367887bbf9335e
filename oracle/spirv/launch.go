package spirv

import (
	"fmt"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
)

// dispatch is the state of a launch that all its subgroups share.
type dispatch struct {
	program   *Program
	signature *ir.Signature
	launch    *ir.Launch
	scheduler ir.Scheduler
	// subgroups has one for each wave of a work-group. Without barriers a wave ends before the next
	// starts, and one serves them all.
	subgroups []*subgroup

	regions    []region
	regionBits uint
	result     region
	outcome    ir.Outcome
}

// Run runs one launch. When the code is the reason that there is no outcome, the error is an
// *ir.HaltError.
func (m *Machine) Run(p *Program, sig *ir.Signature, l *ir.Launch) (*ir.Outcome, error) {
	if err := p.accepts(sig, l); err != nil {
		return nil, err
	}
	m.program, m.signature, m.launch, m.regionBits = p, sig, l, regionBits(p.module.pointerBits)
	waves := p.residentWaves(l)
	for len(m.subgroups) < waves {
		m.subgroups = append(m.subgroups, &subgroup{})
	}
	m.regions = resized(m.regions, p.regionOf(len(sig.Params)))
	for i, v := range p.variables {
		if v.storage == storageFunction {
			m.regions[1+i].reset(v.size, v.size, min(waves*p.module.Wave, l.Local.Count()))
		} else {
			m.regions[1+i].fill(v.initial)
		}
	}
	for i, arg := range l.Args {
		if !sig.Params[i].Type.IsPtr() {
			arg = nil
		}
		m.regions[p.regionOf(i)].borrow(arg)
	}
	m.scheduler.Uneven, m.outcome.Readings = errDeadlock, 0
	if err := m.scheduler.Run(l, p.module.Wave, workgroup{m}); err != nil {
		m.abandon()
		return nil, err
	}
	m.outcome.Buffers = m.outcome.Buffers[:0]
	for i := range sig.Params {
		r := &m.regions[p.regionOf(i)]
		buffer := r.memory()
		if buffer.Untouched = r.overlay.Untouched; r.borrowed {
			buffer.Untouched = ir.AllPages
		}
		m.outcome.Buffers = append(m.outcome.Buffers, buffer)
	}
	m.collect(sig.Result)
	return &m.outcome, nil
}

// residentWaves is how many waves are under way at once.
func (p *Program) residentWaves(l *ir.Launch) int {
	if p.barriers == 0 {
		return 1
	}
	return l.WavesPerGroup(p.module.Wave)
}

func (p *Program) regionOf(param int) int { return 1 + len(p.variables) + param }

// accepts checks that the function, the signature and the launch belong together.
func (p *Program) accepts(sig *ir.Signature, l *ir.Launch) error {
	f, pointerBits := p.functions[0], p.module.pointerBits
	if err := l.CheckGrid(sig.Conv, p.module.Wave); err != nil {
		return err
	}
	switch {
	case p.registers*p.residentWaves(l) > maxRegisters:
		return ir.Unsupported.Because("a function with too many values for a work-group of this size")
	case len(l.Args) != len(sig.Params):
		return errors.Newf("a launch has %d arguments for %d parameters", len(l.Args), len(sig.Params))
	case len(f.params) != len(sig.Params):
		return ir.Unsupported.Because("the function's parameters are not those of the signature").
			At(fmt.Sprintf("%d for %d", len(f.params), len(sig.Params)))
	case sig.Result.IsPtr() || !f.result.carries(sig.Result):
		return ir.Unsupported.Because(fmt.Sprintf("a result of type %s, returned as %s", sig.Result, f.result.name))
	case p.regionOf(len(sig.Params)) > 1<<(uint(pointerBits)-regionBits(pointerBits)):
		return ir.Unsupported.Because("too many variables and parameters")
	}
	for i, param := range sig.Params {
		size := param.Type.Size()
		if sig.PerLane(i) {
			size *= ir.MaxLanes
		}
		switch {
		case !f.params[i].carries(param.Type):
			return ir.Unsupported.Because(fmt.Sprintf("a parameter of type %s, passed as %s", param.Type, f.params[i].name))
		case !param.Type.IsPtr() && len(l.Args[i]) < size:
			return errors.Newf("argument %d has %d bytes, and needs %d", i, len(l.Args[i]), size)
		case len(l.Args[i]) >= 1<<regionBits(pointerBits):
			return ir.Unsupported.Because("a buffer that is too large")
		}
	}
	return nil
}

// carries reports whether t can stand for a type of the IR. llc rounds the width of integers up.
func (t *dataType) carries(u ir.Type) bool {
	switch {
	case u.Kind == ir.KindVoid:
		return t.kind == kindVoid
	case u.IsPtr():
		return t.kind == kindPointer
	case u.IsAggregate():
		same := (t.kind == kindStruct || t.kind == kindArray) && t.len == u.NumFields()
		for i := 0; same && i < t.len; i++ {
			same = !u.Field(i).IsPtr() && t.member(i).carries(u.Field(i))
		}
		return same
	case u.IsFloat():
		return t.of(kindFloat) && t.scalars == u.Elems() && t.bits == u.Bits
	}
	return u.IsInt() && (t.of(kindInt) || t.of(kindBool)) && t.scalars == u.Elems() && t.bits >= u.Bits
}

// eachElement visits the elements of a type of the IR, with the bit at which each lies and its width.
func eachElement(t ir.Type, visit func(e, at, bits int)) {
	e := 0
	for offset, leaf := range t.Leaves() {
		for i := 0; leaf.Bits > 0 && i < leaf.Elems(); i, e = i+1, e+1 {
			visit(e, 8*offset+i*leaf.Bits, leaf.Bits)
		}
	}
}

// pass hands parameter i its argument.
func (m *Machine) pass(i int, l *ir.Launch) {
	t, param, base := m.signature.Params[i].Type, m.program.functions[0].params[i], uint64(m.program.regionOf(i))<<m.regionBits
	eachElement(t, func(e, at, bits int) {
		inLane := func(lane int) uint64 {
			if t.IsPtr() {
				return base + uint64(l.Start(m.signature, i, lane))
			}
			return getBits(l.Args[i][lane*t.Size():], at, bits)
		}
		m.broadcast(param.at(e), inLane(0), 0)
		if m.signature.PerLane(i) {
			for lane := range m.lanes {
				m.regs[param.at(e)][lane] = inLane(lane)
			}
		}
	})
}

// collect packs each lane's result. The spare bits of a wider container are not part of it.
func (m *Machine) collect(t ir.Type) {
	out, result, size := &m.result, m.program.functions[0].result, t.Size()
	out.reset(size, size, m.lanes)
	clear(out.bytes)
	eachElement(t, func(e, at, bits int) {
		for lane := range m.lanes {
			setBits(out.bytes, 8*lane*size+at, m.regs[result.at(e)][lane]&ones(bits))
			if undefined := m.undefinedBits(result.at(e), lane) & ones(bits); undefined != 0 {
				out.track()
				setBits(out.undefined, 8*lane*size+at, undefined)
			}
		}
	})
	m.outcome.Result = out.memory()
}

func getBits(b []byte, at, n int) uint64 {
	b, skip := b[at/8:], at%8
	return (get(b)>>skip | get(b[min(8, len(b)):])<<(64-skip)) & ones(n)
}

// setBits ORs x in at a bit position.
func setBits(b []byte, at int, x uint64) {
	for i, skip := at/8, at%8; x != 0; i, skip = i+1, 0 {
		b[i] |= byte(x << skip)
		x >>= 8 - skip
	}
}
