// Package gen turns choices into kernels that are free of undefined behaviour, makes the launches
// that run any function, and mutates functions.
//
// There is one generator. It grows a kernel shape by shape, where a shape is a few instructions of
// a kind that the backends combine, and takes its operands from inputs, earlier values or other
// shapes. A family is a policy: which shapes and types to favour. Every kernel draws its own
// weights from its family's.
package gen

import (
	"cmp"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// A shape emits some code around a type, which it is free to bend or ignore, and returns the result.
type shape func(g *generator, t ir.Type) *ir.Value

// A family is a policy over the generator.
type family struct {
	name, about string
	shapes      []shape
	types       []ir.Type
	grid        gridKind
	// The choices for these weights, if not the usual ones.
	uniform, flow, merge []int
}

var integerFamilies = []*family{
	&ballotFamily, &uaddoFamily, &readFirstLaneFamily, &bitsetFamily, &subPow2Family, &mixedFamily,
	&bytesFamily, &bitfieldFamily, &logicFamily, &divideFamily, &multiplyFamily, &clampFamily, &compareFamily, &knownBitsFamily,
	&wideFamily, &vectorFamily, &halfFamily, &flowFamily, &memoryFamily, &waveFamily, &pressureFamily, &castFamily,
}

var floatFamilies = []*family{
	&floatSignFamily, &floatClampFamily, &floatCompareFamily, &floatFusedFamily, &floatConvertFamily, &floatPackedFamily, &floatMathFamily,
}

var kernelFamilies = []*family{&addressFamily, &stackFamily, &callFamily, &groupFamily, &atomicFamily}

// mixedFamily has no shapes of its own: each of its kernels borrows from a few other families.
var mixedFamily = family{name: "mixed", about: "the shapes of several other families, feeding each other"}

// floatMixedFamily borrows from two float families and one other.
var floatMixedFamily = family{name: "fmixed", about: "the shapes of several float families and an integer one, feeding each other"}

// FloatFamilies lists the families that compute with floats.
func FloatFamilies() []string { return namesOf(append(slices.Clone(floatFamilies), &floatMixedFamily)) }

// KernelFamilies lists those with addresses, calls, work-groups and atomics.
func KernelFamilies() []string { return namesOf(kernelFamilies) }

// IntegerFamilies lists the others.
func IntegerFamilies() []string { return namesOf(integerFamilies) }

// Families lists the names that Kernel takes.
func Families() []string { return namesOf(families) }

func namesOf(families []*family) []string {
	names := make([]string, len(families))
	for i, f := range families {
		names[i] = f.name
	}
	return names
}

// Describe says in a line what a family generates. It is empty for an unknown name.
func Describe(name string) string {
	if f := familyNamed(name); f != nil {
		return f.about
	}
	return ""
}

var families = slices.Concat(integerFamilies, floatFamilies, []*family{&floatMixedFamily}, kernelFamilies)

func familyNamed(name string) *family {
	if i := slices.IndexFunc(families, func(f *family) bool { return f.name == name }); i >= 0 {
		return families[i]
	}
	return nil
}

// weights are one kernel's habits. Rates are percentages.
type weights struct {
	own      []move   // the family's shapes
	general  []move   // the code around them
	focus    int      // of shapes, those that are the family's
	uniform  int      // of shapes, those with only uniform operands
	nest     int      // of operands, those that are a new shape
	reuse    int      // of the other operands, those that are an earlier value and not an input
	share    int      // of used values, those that are also stored
	miss     int      // of the places where a rule wants one thing, those that get its neighbour
	flag     int      // of instructions, those that carry the flags that hold
	flow     int      // of statements, those that are a branch or a loop
	merge    int      // of branches, those whose arms give their value to a phi and not to a store
	split    int      // of instructions, those that a new block starts with
	hint     int      // of statements, those that follow a hint for scheduling
	fast     ir.Flags // the fast-math flags that instructions may carry
	fastRate int      // of instructions, those that do
	inputs   int      // how many inputs of a kind are read before the first is used again
}

// A move is a shape with a type. A few moves, drawn with repeats, are a set of weights.
type move struct {
	shape shape
	typ   ir.Type
}

type generator struct {
	*Source
	weights
	target Target
	b      *ir.Builder
	io
	group
	symbols *symbols // nil in a mutant

	// Of a callee.
	nesting   int               // how many calls lead to it
	arguments map[int]*ir.Value // by parameter, those that its caller has in mind
	inRegs    bool              // its uniform inputs are inreg

	facts     []fact      // by Value.ID
	pool      []*ir.Value // defined values that dominate the insertion point, oldest first
	last      *ir.Value   // the operand that was handed out last
	forced    *ir.Value   // if not nil, the next operand
	constants []uint64    // those used so far

	budget     int  // instructions to stop at
	depth      int  // of nested shapes
	regions    int  // of nested branches and loops
	scalar     bool // operands should be uniform
	masked     bool // a divergent branch may have switched lanes off
	irregular  bool // the active set is open to dispute, so cross-lane operations are out
	callee     bool // the function has callers, so it can get no more parameters
	largeFrame bool
	oddWidths  bool // widths such as i7 are welcome
}

// Kernel generates a kernel named "k". The family is one of Families; any other name means "mixed".
//
// Parameter 0 points to a row of inputs for each lane, and parameter 1 to a row of results.
func Kernel(src *Source, family string, t Target) *ir.Func {
	g := &generator{Source: src, target: t, b: ir.NewKernel("k"), facts: make([]fact, 0, 128), symbols: &symbols{}}
	policy := cmp.Or(familyNamed(family), &mixedFamily)
	g.drawWeights(policy)
	if g.own[0].typ.IsFloat() {
		g.drawFloatMode()
	}
	g.budget = g.between(28, 52)
	g.openRows(policy.grid)
	g.statement(g.own)
	for range g.budget {
		if !g.hasRoom() {
			break
		}
		g.step()
	}
	g.observe(0)
	if policy.grid != anyGrid && !t.SPIRV && g.chance(20) {
		g.preload()
	}
	return g.finish()
}

func (g *generator) finish() *ir.Func {
	g.b.Op(ir.Ret)
	g.b.Func.Sweep()
	return g.b.Func
}

func (g *generator) drawWeights(f *family) {
	g.oddWidths = !g.target.SPIRV || f == &subPow2Family
	policies := []*family{f}
	if f == &mixedFamily {
		g.oddWidths = g.oddWidths || g.chance(2)
		policies = []*family{g.anyFamily(), g.anyFamily(), g.anyFamily()}
	}
	if f == &floatMixedFamily {
		policies = []*family{pick(g, floatFamilies...), pick(g, floatFamilies...), pick(g, &flowFamily, g.anyFamily())}
	}
	for _, p := range policies {
		types := [2]ir.Type{g.drawType(p), g.drawType(p)}
		for range g.between(2, 6/len(policies)) {
			t := types[g.intn(3)/2]
			g.own = append(g.own, move{pick(g, p.shapes...), t})
			general := generalShapesOf(t)
			g.general = append(g.general, move{pick(g, general...), t}, move{pick(g, general...), g.relative(t)})
		}
	}
	usual := func(own []int, choices ...int) int {
		if own != nil {
			choices = own
		}
		return pick(g, choices...)
	}
	g.focus = pick(g, 85, 70, 50)
	g.uniform = usual(policies[0].uniform, 0, 0, 10, 25, 50, 100)
	g.flow = usual(policies[0].flow, 0, 0, 0, 0, 0, 15)
	g.nest = pick(g, 5, 12, 25)
	g.reuse = pick(g, 15, 30, 55)
	g.share = pick(g, 0, 0, 4, 12)
	g.miss = pick(g, 10, 20, 35)
	g.flag = pick(g, 0, 0, 30, 100)
	g.merge = usual(policies[0].merge, 100, 60, 0)
	g.split = pick(g, 0, 0, 0, 0, 0, 0, 0, 5)
	if g.inputs = g.between(3, 5); g.can(ir.SchedBarrier) && g.chance(4) {
		g.hint = 40
	}
}

func (g *generator) drawType(f *family) ir.Type {
	t := g.fit(pick(g, f.types...))
	if g.target.SPIRV && !ordinary(t) && !g.chance(15) {
		return t.Elem() // its backend refuses most vectors of odd widths
	}
	return t
}

// anyFamily is a family with shapes of its own.
func (g *generator) anyFamily() *family {
	f := pick(g, integerFamilies...)
	if f == &mixedFamily || f == &pressureFamily || f == &subPow2Family && !g.oddWidths {
		return pick(g, &bytesFamily, &logicFamily, &multiplyFamily)
	}
	return f
}

func (g *generator) hasRoom() bool { return len(g.facts) < g.budget }

// step adds a statement or a region at the kernel's top level.
func (g *generator) step() {
	switch {
	case g.chance(g.flow / 5):
		g.earlyReturn()
	case g.chance(g.flow):
		g.region()
	default:
		g.statement(g.moves())
	}
}

func (g *generator) moves() []move {
	if g.chance(100 - g.focus) {
		return g.general
	}
	return g.own
}

// statement plays a move. Its result is stored unless a later shape uses it.
func (g *generator) statement(moves []move) *ir.Value {
	if g.hint > 0 && g.chance(g.hint) {
		g.hintSchedule()
	}
	defer g.setScalar(g.chance(g.uniform))()
	return g.play(pick(g, moves...))
}

// play emits a move's shape. Half have no near miss at all, or a long shape would never match its rule.
func (g *generator) play(c move) *ir.Value {
	defer func(miss int) { g.miss = miss }(g.miss)
	if !g.coin() {
		g.miss = 0
	}
	return c.shape(g, c.typ)
}

// setScalar says whether operands should be uniform, until the function that it returns is called.
func (g *generator) setScalar(scalar bool) func() {
	was := g.scalar
	g.scalar = scalar
	return func() { g.scalar = was }
}

// fit is t, or the nearest type that suits the target.
func (g *generator) fit(t ir.Type) ir.Type {
	easy := g.target.GlobalISel && !g.target.SPIRV
	if t.Kind == ir.KindBFloat && (g.target.SPIRV || g.target.GlobalISel) { // both refuse it
		t.Kind = ir.KindFloat
	}
	if t.Bits > 1 && (!g.oddWidths || easy && (t.IsVec() || t.Bits > 64)) {
		t.Bits = container(t.Bits)
	}
	if g.target.SPIRV {
		t.Bits = min(t.Bits, 64)
	}
	if !g.target.holds(t) || easy && !slices.Contains(spirvLengths, t.Len) {
		t.Len = 4
	}
	return t
}

// relative is t, or a type that t often meets.
func (g *generator) relative(t ir.Type) ir.Type {
	switch {
	case !g.chance(40):
		return t
	case t.IsFloat():
		return g.otherFloat(t.Elem())
	default:
		return ir.Int(pick(g, 32, 32, 32, 16, 64, 8))
	}
}
