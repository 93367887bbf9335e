package evidence

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Nothing says which machine instruction computes which value of the IR. So the two are held
// against each other on inputs that the code gets right, and an instruction is blamed only if
//
//   - it gives a value of the IR on all of those, and they vary enough to mean something,
//   - on the failing input it gives something else, which no later instruction corrects, and
//   - the IR, with that in the place of its value, writes the same wrong byte as the code.

const (
	sampleRounds = 3
	leastSamples = 8
)

// part is up to 32 bits of one element of a value of the IR.
type part struct {
	value       *ir.Value
	element     int
	shift, bits int
}

// sample is one lane's run, in the IR and in the machine.
type sample struct {
	values map[*ir.Value][]interp.Element
	results
}

func (s sample) expected(p part) (bits uint32, ok bool) {
	elems := s.values[p.value]
	if elems == nil || elems[p.element].Poison {
		return 0, false
	}
	return uint32([]uint64{elems[p.element].Lo, elems[p.element].Hi}[p.shift/64] >> (p.shift % 64)), true
}

// agrees reports whether a slot holds a part. known is false if the lane lacks either.
func (s sample) agrees(p part, at slot) (same, known bool) {
	want, defined := s.expected(p)
	got, undefined, written := s.read(at)
	return got == want && undefined == 0, defined && written
}

func (c *failure) sample(trace []ir.Step, lane int) sample {
	s := sample{map[*ir.Value][]interp.Element{}, resultsOf(trace, lane)}
	for _, v := range numbers(c.f) {
		s.values[v] = c.valueIn(v, lane)
	}
	return s
}

// rightSamples come from the generator's launches that the code gets right. A launch that is wrong
// in some lane gets another try with a single one.
func (c *failure) rightSamples() (samples []sample) {
	judge := oracle.Oracle{Hurried: true}
	for round := range sampleRounds {
		for i, l := range inputs.Launches(c.f, c.waveSize, round) {
			right := func() bool { return !judge.Judge(c.f, c.waveSize, []ir.Launch{l}, c.program)[0].Verdict.IsFinding() }
			if !right() {
				if l.Local, l.Groups = (ir.Dim{1}), (ir.Dim{}); !right() {
					continue
				}
			}
			lane := 7 * i % min(l.Local.Count(), c.waveSize)
			if _, err := c.reference.Run(&l); err != nil { // then the code need not end either
				continue
			}
			if trace, err := c.simulator.Trace(c.program, &c.f.Signature, &l, lane); err == nil {
				samples = append(samples, c.sample(trace[max(len(trace)-maxTrace, 0):], lane))
			}
		}
	}
	return samples
}

// support counts the samples that show a slot to hold a part, or gives 0 if they do not.
func support(samples []sample, p part, at slot) (n int) {
	seen := map[uint32]int{}
	for _, s := range samples {
		if same, known := s.agrees(p, at); known && !same {
			return 0
		} else if known {
			want, _ := s.expected(p)
			seen[want]++
			n++
		}
	}
	if n < leastSamples || len(seen) < 4 && (len(seen) < 2 || slices.ContainsFunc(slices.Collect(maps.Values(seen)), func(k int) bool { return k < leastSamples/2 })) {
		return 0
	}
	return n
}

func partsOf(f *ir.Func) (parts []part) {
	for _, v := range numbers(f) {
		for e, t := range v.Type.ElementTypes() {
			for shift := 0; shift < t.Bits; shift += 32 {
				parts = append(parts, part{v, e, shift, min(t.Bits-shift, 32)})
			}
		}
	}
	return parts
}

// culprit looks for the first wrong instruction. It leaves the reference on another launch.
func (c *failure) culprit() (*corpus.Culprit, error) {
	failing := c.sample(c.trace, c.writer.Lane)
	outcome, err := c.simulator.Run(c.program, &c.f.Signature, c.Launch)
	if err != nil {
		return nil, err
	}
	actual := memoryAt(outcome, c.Place.Param)
	actual = ir.Memory{Bytes: slices.Clone(actual.Bytes), Undefined: slices.Clone(actual.Undefined)}
	first := c.lastBeforeStore(failing, actual)
	samples, parts := c.rightSamples(), partsOf(c.f)
	for _, p := range parts {
		step, at, n := suspect(failing, samples, parts, p)
		if n == 0 || first != nil && (step > first.Step || step == first.Step && first.Value != "") {
			continue
		}
		if got, undefined, _ := failing.read(at); undefined == 0 && c.reproduces(failing, p, got, actual) {
			first = c.blame(failing, step, at, p)
			first.Value, first.Samples = c.partName(p), n
		}
	}
	return first, nil
}

// suspect goes back over the instructions that hold a part, as long as they have the same wrong value.
func suspect(failing sample, samples []sample, parts []part, p part) (step int, at slot, samplesFor int) {
	for i, s := range slices.Backward(failing.sites) {
		for _, candidate := range failing.slots(s, p.bits) {
			same, known := failing.agrees(p, candidate)
			n := support(samples, p, candidate)
			if !known || n == 0 {
				continue
			}
			got, _, _ := failing.read(candidate)
			later, _, _ := failing.read(at)
			// It may be another value, which differs from this one only on such inputs as the failing one.
			innocent := slices.ContainsFunc(parts, func(other part) bool {
				same, known := failing.agrees(other, candidate)
				return other.bits == p.bits && same && known && support(samples, other, candidate) > 0
			})
			if same || innocent || samplesFor > 0 && got != later {
				return step, at, samplesFor
			}
			step, at, samplesFor = i, candidate, n
		}
	}
	return step, at, samplesFor
}

// reproduces reports whether the IR writes the code's wrong byte once a part has other bits.
func (c *failure) reproduces(failing sample, p part, bits uint32, actual ir.Memory) bool {
	if p.value.Op == ir.Arg {
		return false
	}
	words := wordsIn(failing.values[p.value])
	half := []*uint64{&words[p.element].Lo, &words[p.element].Hi}[p.shift/64]
	*half = *half&^(0xffffffff<<(p.shift%64)) | uint64(bits)<<(p.shift%64)
	f := c.f.Clone()
	f.Replace(slices.Collect(f.Values)[p.value.ID-len(f.Args)], ir.ConstWords(p.value.Type, words...))
	var m interp.Machine
	if m.Load(f, c.waveSize) != nil {
		return false
	}
	expected, err := m.Run(c.Launch)
	if err != nil {
		return false
	}
	return oracle.Hex(memoryAt(&expected.Outcome, c.Place.Param), c.Place.Offset, 1) == oracle.Hex(actual, c.Place.Offset, 1)
}

// lastBeforeStore is the instruction that made the wrong word which is stored or returned. Its right
// value is known without any samples.
func (c *failure) lastBeforeStore(failing sample, actual ir.Memory) *corpus.Culprit {
	if c.writer.Instr == nil || c.writer.Instr.Op.Is(ir.Reads) {
		return nil
	}
	stored := c.writer.Instr.Stored()
	if stored.Op == ir.Const {
		for _, w := range stored.Words {
			failing.values[stored] = append(failing.values[stored], interp.Element{Word: w})
		}
	}
	t, bit := stored.Type, 8*(c.Place.Offset-c.writer.Offset)
	if failing.values[stored] == nil || !t.IsNumeric() || t.IsVec() && t.Bits%8 != 0 {
		return nil
	}
	p := part{value: stored, element: bit / t.Bits, shift: bit % t.Bits &^ 31}
	p.bits = min(t.Bits-p.shift, 32)
	want, defined := failing.expected(p)
	got := parseWord(strings.Fields(oracle.Hex(actual, c.writer.Offset+(p.element*t.Bits+p.shift)/8, (p.bits+7)/8))[0][len("0x"):])
	if mask := uint32(1<<p.bits - 1); !defined || (got.value^want|got.undefined)&mask == 0 {
		return nil
	}
	// The slice has only what flowed into the wrong byte, so equal bits there are no coincidence.
	next, found := len(c.trace), (*corpus.Culprit)(nil)
	for _, fed := range slices.Backward(c.fed) {
		for next--; next >= 0 && (!strings.Contains(c.trace[next].Text, fed.Text) || c.trace[next].Values != fed.Values); {
			next--
		}
		if next < 0 {
			break
		}
		slots := failing.slots(failing.sites[next], p.bits)
		i := slices.IndexFunc(slots, func(at slot) bool {
			value, undefined, _ := failing.read(at)
			return value == got.value && undefined == got.undefined
		})
		if i < 0 || found != nil && !stores.MatchString(c.trace[found.Step].Opcode) {
			break
		}
		found = c.blame(failing, next, slots[i], p)
	}
	return found
}

var stores = regexp.MustCompile(`_store|^OpStore|^OpReturnValue`)

func (c *failure) blame(failing sample, step int, at slot, p part) *corpus.Culprit {
	got, undefined, _ := failing.read(at)
	want, _ := failing.expected(p)
	culprit := &corpus.Culprit{Step: step, Part: failing.name(at), Actual: fmt.Sprintf("%#x", got), Expected: fmt.Sprintf("%#x", want)}
	if undefined != 0 {
		culprit.Actual = "an undefined value"
	}
	return culprit
}

func (c *failure) partName(p part) string {
	name, types := nameOf(c.f, p.value), p.value.Type.ElementTypes()
	if len(types) > 1 {
		name = fmt.Sprintf("element %d of %s", p.element, name)
	}
	if types[p.element].Bits > 32 {
		name = fmt.Sprintf("bits %d-%d of %s", p.shift, p.shift+p.bits-1, name)
	}
	return name
}

func wordsIn(elems []interp.Element) (words []ir.Word) {
	for _, e := range elems {
		words = append(words, e.Word)
	}
	return words
}

func memoryAt(o *ir.Outcome, param int) ir.Memory {
	if param == ir.ResultParam {
		return o.Result
	}
	return o.Buffers[param]
}
