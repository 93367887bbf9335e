// Package interp says what IR means for a launch. It is the reference for all verdicts.
//
// Every element of every value is defined, poison, or a float with a set of allowed values. undef,
// frozen poison and whatever else could be any bits count as poison. Lanes run in lockstep and rejoin
// at the immediate post-dominator; where LLVM promises less, the launch is undecided.
package interp

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Limits of one launch.
const (
	MaxSteps     = 20_000  // instructions that one wave executes
	maxRegisters = 100_000 // elements of all values in all live waves, at about 1 KiB each
	maxDepth     = 64      // of calls
)

var (
	errTooLarge        = ir.Unsupported.Because("IR: a work-group whose values have over 100,000 elements")
	errGroupSize       = ir.Undefined.Because("a work-group size that the function's attributes forbid")
	errPrivateParam    = ir.Undecided.Because("a parameter that points to private memory, on several waves")
	errBarrier         = ir.Undefined.Because("a barrier that not all work-items reach")
	errDivergentResult = ir.Undecided.Because("a shader's lanes return different values in one scalar register")
)

// Expected is what a launch may leave behind. It lasts until the machine's next run.
type Expected struct {
	// Outcome has the bytes that can have only one value. All others are undefined in it.
	ir.Outcome
	// Choices are the floats among those others that are not free to be anything.
	Choices []Choice
	// PoisonBytes counts the rest.
	PoisonBytes int
	// Stored says that some store to a buffer, or a return, was of a value other than poison.
	Stored bool
	// Contended says that atomics of several work-items met, so that their order may matter.
	Contended bool
	// Doubt, if set, is why other outcomes are allowed too. This one is still the one that was meant.
	Doubt error
	// Floats counts the float elements stored or returned, and ExactFloats those that have one
	// allowed value or a small set of them.
	Floats, ExactFloats int
}

// Choice is a float in an Outcome that has several allowed values.
type Choice struct {
	ir.Place
	Type ir.Type
	Allowed
}

// Machine interprets one module at a time. Its zero value is ready for Load.
type Machine struct {
	waveSize    int
	functions   []*function // the entry first
	globals     []*ir.GlobalVar
	hasBarriers bool
	registers   int // of one wave

	dispatch
	waves    []*wave // each is used again once its wave has ended
	prepared int     // how many of them hold the loaded module
	watch    watch
}

// dispatch is the state of a launch that its waves share.
type dispatch struct {
	launch    *ir.Launch
	scheduler ir.Scheduler
	objects   []object
	parts     []part
	floats    floatTable
	scratch   floatScratch
	clock     clock
	group     group
	expected  Expected

	// presumesAcquire takes a two-way fence just before a barrier to acquire after it too, as libclc means it to.
	presumesAcquire bool
	contended       bool
	order           int // see runInOrder
	shuffler        rand.PCG
	outcomes        [2][]byte
}

// group is the state of the work-group that is running. Its local memory is among the objects.
type group struct {
	waves []*wave // by index
	round int     // of the last Resume
	// released says, of each class of memory, that all waves at the barrier have fenced their accesses.
	released [numClasses]bool
}

func (m *Machine) entry() *ir.Func { return m.functions[0].Func }

// Load prepares to run f, which must pass ir.Verify, on waves of the given size.
func (m *Machine) Load(f *ir.Func, waveSize int) error {
	module := f.Module()
	m.waveSize, m.globals, m.functions = waveSize, module.Globals, m.functions[:0]
	m.hasBarriers, m.registers, m.prepared = false, 0, 0
	for _, f := range module.Funcs {
		if halt := m.addFunction(f); halt != nil {
			return halt
		}
	}
	if m.registers > maxRegisters {
		return errTooLarge
	}
	if halt := m.planMemory(module); halt != nil {
		return halt
	}
	m.watch.wave = m.wave(0)
	return nil
}

// wave is the state with this number, ready for the loaded module.
func (m *Machine) wave(i int) *wave {
	for ; m.prepared <= i; m.prepared++ {
		if m.prepared == len(m.waves) {
			m.waves = append(m.waves, &wave{})
		}
		m.waves[m.prepared].prepare(m)
	}
	return m.waves[i]
}

// resized keeps the storage, with whatever it holds, if that is large enough.
func resized[S ~[]E, E any](s S, n int) S { return slices.Grow(s[:0], n)[:n] }

// Run runs the loaded function. Errors are of type *ir.HaltError.
func (m *Machine) Run(l *ir.Launch) (*Expected, error) { return m.RunInOrders(l, 1) }

// RunInOrders is Run with so many other orders of contended atomics, which must all give the same.
func (m *Machine) RunInOrders(l *ir.Launch, orders int) (*Expected, error) {
	f := m.entry()
	switch halt := l.CheckGrid(f.Conv, m.waveSize); {
	case halt != nil:
		return nil, halt
	case !allowsGroup(f, l.Local):
		return nil, errGroupSize
	case !l.IsOneWave(m.waveSize) && slices.ContainsFunc(f.Params, func(p ir.Param) bool { return p.Type.IsPtr() && p.Type.Space == ir.Private }):
		return nil, errPrivateParam
	case m.hasBarriers && m.registers*l.WavesPerGroup(m.waveSize) > maxRegisters:
		return nil, errTooLarge
	}
	m.presumesAcquire = false
	halt := m.runInOrder(l, 0)
	if m.presumesAcquire = halt == errRace && m.hasBarriers; m.presumesAcquire {
		halt = m.runInOrder(l, 0)
	}
	contended := m.contended
	if halt == nil && contended && !m.watch.on {
		halt = m.agreeInOrders(l, orders)
	}
	if m.expected.Contended = contended; m.presumesAcquire {
		m.expected.Doubt = errRace
	}
	if halt != nil {
		return nil, halt
	}
	m.gatherOutcome()
	if f.IsShader() && !m.resultIsUniform() {
		return nil, errDivergentResult
	}
	return &m.expected, nil
}

func allowsGroup(f *ir.Func, size ir.Dim) bool {
	if limit := f.GroupLimit(); limit > 0 && size.Count() > limit {
		return false
	}
	// Any other function may be called by a part of its work-group.
	required := ir.Dim(f.GroupSize)
	return f.Conv != ir.Kernel || size.Count() >= f.MinGroupSize && (required == ir.Dim{} || required.String() == size.String())
}

// resultIsUniform reports whether all lanes returned the same, floats apart: those go in vector registers.
func (m *Machine) resultIsUniform() bool {
	r, t := m.expected.Result, m.entry().Result
	for offset, leaf := range t.Leaves() {
		for at := offset + t.Size(); at < len(r.Bytes) && (!leaf.IsFloat() || leaf.Bits == 64); at += t.Size() {
			same := func(b []byte) bool { return bytes.Equal(b[at:][:leaf.Size()], b[offset:][:leaf.Size()]) }
			// A double that has several allowed values shows here as undefined, and may differ.
			if !same(r.Bytes) || !same(r.Undefined) || leaf.IsFloat() && r.Undefined[at] != 0 {
				return false
			}
		}
	}
	return true
}

// executor is the machine as the scheduler sees it.
type executor struct{ *Machine }

func (e executor) StartGroup(ir.Dim) {
	e.group = group{waves: resized(e.group.waves, e.launch.WavesPerGroup(e.waveSize)), released: allClasses}
	e.clock.startGroup()
	e.clearLocalMemory()
}

func (e executor) StartWave(place ir.Wave) {
	// Without barriers a wave ends before the next starts. State 0 is kept for the one being watched.
	i := 1
	if place.Item == e.watch.item {
		i = 0
	} else if e.hasBarriers {
		i += place.Index
	}
	w := e.wave(i)
	e.group.waves[place.Index] = w
	w.start(place)
}

func (e executor) Resume(place ir.Wave, round int) (int, *ir.HaltError) {
	g := &e.group
	if round != g.round {
		e.clock.passBarrier(g.released)
		g.round, g.released = round, allClasses
	}
	return g.waves[place.Index].resume()
}
