package spirv

import (
	"slices"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
)

// observer follows a run. A call's begin and end enclose those of the callee's instructions.
type observer interface {
	begin()
	ran(u *micro)
	end(in *inst, err *ir.HaltError)
}

func (m *Machine) observe(o observer, p *Program, sig *ir.Signature, l *ir.Launch) error {
	m.observer = o
	defer func() { m.observer = nil }()
	_, err := m.Run(p, sig, l)
	return err
}

// Trace lists the instructions that a work-item runs, each as it ends: a call follows its callee's
// instructions. After a halt it returns the steps so far, and the error.
func (m *Machine) Trace(p *Program, sig *ir.Signature, l *ir.Launch, lane int) ([]ir.Step, error) {
	if lane < 0 || lane >= l.Items() {
		return nil, errors.Newf("there is no lane %d in a launch of %d lanes", lane, l.Items())
	}
	r := newRecorder(m, p, l, lane)
	err := m.observe(r, p, sig, l)
	return r.report(func(*step) bool { return true }), err
}

// Explain finds the lane that last wrote a byte of the outcome, or -1, and the instructions that
// computed the byte there. It leaves out those that only fed addresses, branches, the unselected
// side of a select or other components of a vector.
func (m *Machine) Explain(p *Program, sig *ir.Signature, l *ir.Launch, at ir.Place) (lane int, steps []ir.Step, err error) {
	address := uint64(p.regionOf(at.Param))<<regionBits(p.module.pointerBits) + uint64(at.Offset)
	w := &watcher{machine: m, address: address, lane: -1}
	if err := m.observe(w, p, sig, l); err != nil {
		return -1, nil, err
	}
	lane, t := w.lane, sig.Result
	if at.Param == ir.ResultParam {
		lane = -1
		if at.Offset >= 0 && at.Offset < len(m.result.bytes) {
			lane = at.Offset / t.Size()
		}
	}
	if lane < 0 {
		return -1, nil, nil
	}
	r := newRecorder(m, p, l, lane)
	if err := m.observe(r, p, sig, l); err != nil {
		return -1, nil, err
	}
	roots := []int32{r.stored[address]}
	if at.Param == ir.ResultParam {
		result, first := p.functions[0].result, at.Offset%t.Size()*8
		roots = r.written[result.at(first/t.Bits):result.at(min((first+7)/t.Bits+1, result.scalars))]
	}
	r.markSlice(roots)
	return lane, r.report(func(s *step) bool { return s.inSlice }), nil
}

// watcher finds the last lane that stores to an address.
type watcher struct {
	machine *Machine
	address uint64
	lane    int
}

func (*watcher) begin()                   {}
func (*watcher) end(*inst, *ir.HaltError) {}

func (w *watcher) ran(u *micro) {
	if u.access != writes {
		return
	}
	for lane := range each(w.machine.active) {
		if w.address-w.machine.regs[u.src[0]][lane]-uint64(u.n) < u.size() {
			w.lane = w.machine.wave.Item + lane
		}
	}
}

// step is one run of an instruction.
type step struct {
	inst    *inst
	values  span // in recorder.values
	halt    *ir.HaltError
	inSlice bool
}

// event is one run of a micro-operation.
type event struct {
	step    int32 // -1 on an edge of the entry function
	sources span  // in recorder.sources
	inSlice bool
}

type span struct{ from, to int32 }

// recorder keeps what one lane does. Event 0 stands for whatever was there before the run.
type recorder struct {
	machine *Machine
	program *Program
	first   int // the work-item in lane 0 of its wave
	lane    int
	steps   []step
	open    []int32 // the steps that have begun
	ended   []int32
	values  []constant
	events  []event
	sources []int32
	written []int32          // the event behind each register
	stored  map[uint64]int32 // and behind each byte
}

func newRecorder(m *Machine, p *Program, l *ir.Launch, item int) *recorder {
	wave, lane := l.WaveOf(item, p.module.Wave)
	return &recorder{
		machine: m, program: p, first: wave.Item, lane: lane, open: []int32{-1}, events: []event{{inSlice: true}},
		written: make([]int32, p.registers), stored: map[uint64]int32{},
	}
}

func (r *recorder) inWave() bool { return r.machine.wave.Item == r.first }
func (r *recorder) active() bool { return r.inWave() && r.machine.active>>r.lane&1 != 0 }

func (r *recorder) begin() {
	if !r.inWave() {
		return
	}
	s := int32(-1)
	if r.active() {
		s, r.steps = int32(len(r.steps)), append(r.steps, step{})
	}
	r.open = append(r.open, s)
}

func (r *recorder) end(in *inst, err *ir.HaltError) {
	if !r.inWave() {
		return
	}
	s := r.open[len(r.open)-1]
	r.open = r.open[:len(r.open)-1]
	if s < 0 {
		return
	}
	from := len(r.values)
	if in.shown.dataType != nil && err == nil {
		for i := range in.shown.scalars {
			at := in.shown.at(i)
			r.values = append(r.values, constant{at, r.machine.regs[at][r.lane], r.machine.undefinedBits(at, r.lane)})
		}
	}
	r.steps[s] = step{inst: in, values: span{int32(from), int32(len(r.values))}, halt: err}
	r.ended = append(r.ended, s)
}

func (r *recorder) ran(u *micro) {
	this := int32(len(r.events))
	if u.access == writes {
		r.noteStore(u, this)
	}
	if !r.active() {
		return
	}
	from, first := len(r.sources), r.machine.regs[u.src[0]][r.lane]
	switch {
	case u.access == reads:
		for i := range u.size() {
			r.sources = append(r.sources, r.stored[first+uint64(u.n)+i])
		}
	case u.access == writes:
		r.sources = append(r.sources, r.written[u.src[1]])
	case u.access == forgets:
		for address := range r.stored {
			if address-first < uint64(u.n) {
				delete(r.stored, address)
			}
		}
	case u.op == choose:
		r.sources = append(r.sources, r.written[u.src[0]], r.written[u.src[2-first]])
	default:
		r.sources = append(r.sources, r.written[u.src[0]], r.written[u.src[1]], r.written[u.src[2]])
	}
	r.events = append(r.events, event{step: r.open[len(r.open)-1], sources: span{int32(from), int32(len(r.sources))}})
	if u.dst != zeroReg {
		r.written[u.dst] = this
	}
}

// noteStore also forgets the lane's stores that other lanes overwrite.
func (r *recorder) noteStore(u *micro, this int32) {
	m := r.machine
	for lane := range each(m.active) {
		address := m.regs[u.src[0]][lane] + uint64(u.n)
		shared := m.regions[address>>m.regionBits].stride == 0
		for i := range u.size() {
			if lane == r.lane && r.inWave() {
				r.stored[address+i] = this
			} else if shared {
				delete(r.stored, address+i)
			}
		}
	}
}

// markSlice marks the steps that some events depend on.
func (r *recorder) markSlice(roots []int32) {
	for work := slices.Clone(roots); len(work) > 0; {
		e := &r.events[work[len(work)-1]]
		work = work[:len(work)-1]
		if e.inSlice {
			continue
		}
		e.inSlice, work = true, append(work, r.sources[e.sources.from:e.sources.to]...)
		if e.step >= 0 {
			r.steps[e.step].inSlice = true
		}
	}
}

func (r *recorder) report(keep func(*step) bool) []ir.Step {
	pr, texts := newPrinter(r.program), map[*inst]string{}
	var steps []ir.Step
	for _, i := range r.ended {
		s := &r.steps[i]
		if !keep(s) {
			continue
		}
		if texts[s.inst] == "" {
			texts[s.inst] = pr.inst(s.inst)
		}
		values := showValues(r.values[s.values.from:s.values.to])
		switch {
		case s.halt != nil:
			values = s.halt.Error()
		case s.inst.id != 0 && values != "":
			values = pr.names[s.inst.id] + "=" + values
		}
		steps = append(steps, ir.Step{Opcode: s.inst.name, Text: texts[s.inst], Values: values})
	}
	return steps
}

// showValues writes "?" for each hexadecimal digit that has an undefined bit.
func showValues(values []constant) string {
	parts := make([]string, len(values))
	for i, v := range values {
		digits := []byte(hex(v.bits | v.undefined))
		for j := range len(digits) - len("0x") {
			if v.undefined>>(4*j)&15 != 0 {
				digits[len(digits)-1-j] = '?'
			}
		}
		parts[i] = string(digits)
	}
	if len(parts) > 1 {
		return "<" + strings.Join(parts, ", ") + ">"
	}
	return strings.Join(parts, "")
}
