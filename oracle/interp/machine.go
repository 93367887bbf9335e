// Package interp says what IR means for a whole wave. It is the reference for all verdicts.
//
// Every element of every value is either defined or poison. undef and frozen poison count as
// poison too, since no particular bits can be expected of them. Lanes run in lockstep and rejoin at
// the immediate post-dominator; where LLVM promises less, the launch is undecided.
package interp

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Limits of one launch.
const (
	MaxSteps   = 20_000  // instructions that the wave executes
	maxColumns = 100_000 // elements of all values, at about 1 KiB each
)

// Machine interprets one function at a time. Its zero value is ready for Load.
type Machine struct {
	f       *ir.Func
	wave    int
	flow    *ir.Flow
	code    []instruction // by value ID
	columns []column
	spare   []column // where a result waits while its old value is still needed
	objects []object
	parted  bool   // some branch of this launch has diverged
	tangled []bool // see tangledBlocks
	// disputes caches disputedBy, by block ID.
	disputes [][]bool

	n       int // lanes in the launch
	active  lanes
	steps   int
	visited []lanes     // by block ID
	open    []*ir.Block // divergent branches whose lanes have not rejoined
	outcome ir.Outcome
	watch   watch
}

// instruction is a value with its columns found and its rules looked up.
type instruction struct {
	*ir.Value
	result []column
	args   [][]column
	rule   rule
	tests  []test // of its flags, or of an overflow intrinsic
	object int    // of an alloca or a built-in pointer
}

func columnsOf(t ir.Type) int {
	switch t.Kind {
	case ir.KindVoid:
		return 0
	}
	return t.Elems()
}

func isWide(t ir.Type) bool {
	return t.Bits > 64 || t.IsPtr() || t.IsAggregate() && isWide(t.Field(0))
}

func supported(v *ir.Value) bool {
	for _, a := range append([]*ir.Value{v}, v.Args...) {
		if t := a.Type; t.IsFloat() || t.Space == ir.Local || a.Op == ir.GlobalAddr ||
			t.IsAggregate() && (t.NumFields() != 2 || !t.Field(0).IsInt() || t.Field(1) != t.Field(0).WithBits(1) || v.Op.Is(ir.Reads|ir.Writes)) {
			return false
		}
	}
	return !v.Op.Is(ir.Synchronizes) && v.Op != ir.Call && v.Op != ir.InsertValue && v.Op != ir.WaveBarrier
}

// Load prepares to run f, which must pass ir.Verify, on waves of the given size.
func (m *Machine) Load(f *ir.Func, wave int) error {
	need, spare, operands := 0, 2*ir.MaxLen, 0
	for _, a := range f.Args {
		if need += columnsOf(a.Type); a.Type.IsFloat() {
			return ir.Unsupported.Because("IR: floating point")
		}
	}
	for v := range f.Values {
		need, operands = need+columnsOf(v.Type), operands+len(v.Args)
		if v.Op == ir.Ballot && v.Type.TotalBits() < wave || v.Op == ir.InverseBallot && v.Args[0].Type.Bits != wave {
			return errNarrowMask
		}
		if !supported(v) {
			return ir.Unsupported.Because("IR: " + v.Op.String() + " of type " + v.Type.String())
		}
		if v.Op == ir.Phi {
			spare += columnsOf(v.Type)
		}
		for _, a := range v.Args {
			if a.IsLiteral() {
				need += columnsOf(a.Type)
			}
		}
	}
	if need > maxColumns {
		return ir.Unsupported.Because("IR: a function whose values have over 100,000 elements")
	}
	m.f, m.wave, m.flow = f, wave, f.Flow()
	m.tangled = tangledBlocks(f, m.flow)
	m.columns, m.spare = resized(m.columns, need), resized(m.spare, spare)
	m.code, m.visited = resized(m.code, f.NumValues()), resized(m.visited, len(f.Blocks))
	m.disputes = make([][]bool, len(f.Blocks))

	free := m.columns
	take := func(t ir.Type) []column {
		taken := free[:columnsOf(t)]
		free = free[len(taken):]
		for i := range taken {
			taken[i].wide = isWide(t)
		}
		return taken
	}
	for _, a := range f.Args {
		m.code[a.ID] = instruction{Value: a, result: take(a.Type)}
	}
	for v := range f.Values {
		m.code[v.ID] = instruction{Value: v, result: take(v.Type)}
	}
	args := make([][]column, 0, operands)
	for v := range f.Values {
		for _, a := range v.Args {
			if a.IsLiteral() {
				args = append(args, literal(a, take(a.Type)))
			} else {
				args = append(args, m.code[a.ID].result)
			}
		}
		m.code[v.ID].args = args[len(args)-len(v.Args):]
		m.code[v.ID].findRules()
	}
	m.planMemory()
	return nil
}

// resized keeps the storage, with whatever it holds, if that is large enough.
func resized[S ~[]E, E column | instruction | byte | lanes | ir.Memory](s S, n int) S {
	return slices.Grow(s[:0], n)[:n]
}

func literal(v *ir.Value, columns []column) []column {
	for i := range columns {
		if v.Op == ir.Const {
			columns[i].fill(word{v.Words[i].Lo, v.Words[i].Hi}, false)
		} else {
			columns[i].fill(word{}, true)
		}
	}
	return columns
}

// Run runs the loaded function. Errors are of type *ir.HaltError.
func (m *Machine) Run(l *ir.Launch) (*ir.Outcome, error) {
	if !l.IsOneWave(m.wave) {
		return nil, ir.Unsupported.Because("launch that is not one wave")
	}
	for {
		m.n, m.steps, m.open, m.parted = l.Items(), 0, m.open[:0], false
		clear(m.visited)
		m.bind(l)
		switch halt := m.region(m.f.Blocks[0], ^lanes(0)>>(ir.MaxLanes-l.Items()), len(m.f.Blocks)); halt {
		case nil:
			if m.f.IsShader() && !m.resultIsUniform() {
				return nil, errDivergentResult
			}
			return &m.outcome, nil
		case errNeedsTracking:
		default:
			return nil, halt
		}
	}
}

// resultIsUniform reports whether all lanes returned the same.
func (m *Machine) resultIsUniform() bool {
	r, size := m.outcome.Result, m.f.Result.Size()
	shifted := func(b []byte) bool { return bytes.Equal(b[size:], b[:len(b)-size]) }
	return shifted(r.Bytes) && shifted(r.Undefined)
}

var (
	errDivergentResult = ir.Undecided.Because("a shader's lanes return different values in one scalar register")
	errTooLong         = ir.Undecided.Because("the IR runs for over 20,000 instructions")
	errBranchOnPoison  = ir.Undefined.Because("a branch on poison")
	errUnreachable     = ir.Undefined.Because("unreachable is reached")
)

// edge is the lanes that take one way out of a block.
type edge struct {
	to    *ir.Block
	taken lanes
}

// region runs some lanes from b until they reach the block numbered until, or return.
func (m *Machine) region(b *ir.Block, active lanes, until int) *ir.HaltError {
	for b.ID != until {
		m.active = active
		if halt := m.block(b); halt != nil {
			return halt
		}
		var buffer [2]edge
		edges, halt := m.branch(&m.code[b.Terminator().ID], buffer[:0])
		if halt != nil || len(edges) == 0 {
			return halt
		}
		for _, e := range edges {
			m.cross(b, e)
		}
		if len(edges) == 1 {
			b = edges[0].to
			continue
		}
		join := m.flow.Ipdom[b.ID]
		m.open, m.parted = append(m.open, b), true
		for _, e := range edges {
			if halt := m.region(e.to, e.taken, join); halt != nil {
				return halt
			}
		}
		m.open = m.open[:len(m.open)-1]
		if join < 0 || join == len(m.f.Blocks) {
			return nil
		}
		b = m.f.Blocks[join]
	}
	return nil
}

func (m *Machine) block(b *ir.Block) *ir.HaltError {
	if m.steps += len(b.Values); m.steps > MaxSteps {
		return errTooLong
	}
	// Operations write all lanes, so a second visit must put back those that are elsewhere by now.
	preserve := m.visited[b.ID]&^m.active != 0
	m.visited[b.ID] |= m.active
	for _, v := range b.Values[len(b.Phis()) : len(b.Values)-1] {
		in := &m.code[v.ID]
		if v.Op.Is(ir.CrossLane) && m.disputed(b) {
			return errDisputed
		}
		dst := in.result
		if preserve {
			dst = like(m.spare, dst)
		}
		if halt := m.execute(in, dst); halt != nil {
			return halt
		}
		if preserve {
			for i := range dst {
				in.result[i].merge(&dst[i], m.active)
			}
		}
	}
	return nil
}

func (m *Machine) isWhole(some lanes) bool { return some == ^lanes(0)>>(ir.MaxLanes-m.n) }

// like is the first spare columns, ready to hold the same type as model.
func like(spare, model []column) []column {
	for i := range model {
		spare[i].wide = model[i].wide
	}
	return spare[:len(model)]
}

// branch appends the edges that at least one lane takes.
func (m *Machine) branch(in *instruction, edges []edge) ([]edge, *ir.HaltError) {
	add := func(to *ir.Block, taken lanes) {
		if i := slices.IndexFunc(edges, func(e edge) bool { return e.to == to }); i >= 0 {
			edges[i].taken |= taken
		} else if taken != 0 {
			edges = append(edges, edge{to, taken})
		}
	}
	switch in.Op {
	case ir.Unreachable:
		return nil, errUnreachable
	case ir.Ret:
		m.giveResult(in)
		return nil, nil
	case ir.Br:
		return append(edges, edge{in.Blocks[0], m.active}), nil
	}
	on := &in.args[0][0]
	if on.poison&m.active != 0 {
		return nil, errBranchOnPoison
	}
	if in.Op == ir.CondBr {
		taken := on.nonzero(m.n) & m.active
		add(in.Blocks[0], taken)
		add(in.Blocks[1], m.active&^taken)
		return edges, nil
	}
	for lane := range m.active.each {
		// Case i is operand i; no case at all gives -1+1, the default.
		match := slices.IndexFunc(in.args[1:], func(c []column) bool { return c[0].at(0) == on.at(lane) })
		add(in.Blocks[match+1], 1<<lane)
	}
	return edges, nil
}

// cross sets the phis at an edge's end. They all read before any is written.
func (m *Machine) cross(from *ir.Block, e edge) {
	phis, spare := e.to.Phis(), m.spare
	for _, phi := range phis {
		incoming := m.code[phi.ID].args[slices.Index(phi.Blocks, from)]
		for i := range like(spare, incoming) {
			spare[i].copy(&incoming[i])
		}
		spare = spare[len(incoming):]
	}
	spare = m.spare
	for _, phi := range phis {
		result := m.code[phi.ID].result
		for i := range result {
			if m.isWhole(e.taken) {
				result[i].copy(&spare[i])
			} else {
				result[i].merge(&spare[i], e.taken)
			}
		}
		spare = spare[len(result):]
	}
}

// Element is one element of a value, as one lane saw it.
type Element struct {
	ir.Word
	Poison bool
}

// Ran reports whether a lane ran an instruction in the last launch.
func (m *Machine) Ran(v *ir.Value, lane int) bool {
	block, _ := slices.BinarySearchFunc(m.f.Blocks, v.ID, func(b *ir.Block, id int) int { return b.Terminator().ID - id })
	return m.visited[block].has(lane)
}

// Value is what v, an argument or an instruction that the lane ran, last held.
func (m *Machine) Value(v *ir.Value, lane int) []Element {
	columns := m.code[v.ID].result
	elems := make([]Element, len(columns))
	for i := range columns {
		w := columns[i].at(lane)
		elems[i] = Element{ir.Word{Lo: w.lo, Hi: w.hi}.Trunc(cmp.Or(v.Type.Bits, ir.MaxBits)), columns[i].poison.has(lane)}
	}
	return elems
}
