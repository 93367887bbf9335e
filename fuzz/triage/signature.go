package triage

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

// panel are the CPUs that a signature speaks of.
var panel = []string{"gfx900", "gfx950", "gfx1030", "gfx1100", "gfx1200"}

func backendOf(p runner.Pipeline) string {
	if p.Flags.SPIRV() {
		return "spirv"
	}
	return "amdgcn"
}

// messageOf is the signature of a failure that needs no reduction to be told from others, or "".
func messageOf(c *Case) corpus.Signature {
	r, words := c.Result, []string{backendOf(c.Pipeline)}
	if c.Pipeline.Pass != nil {
		words = append(words, "Go pass", c.Pipeline.Pass.Name)
	}
	switch {
	case c.Pipeline.HasNeighbors() && isWrongCode(r):
		words = append(words, "beside other functions")
	case r.Verdict == oracle.Crash:
		words = append(words, "crash", r.Detail, reasonOf(r))
	case !isWrongCode(r), r.BreaksRule():
		words = append(words, string(r.Verdict), rejected.ReplaceAllString(r.Reason, "$1$2:"))
	case c.Pipeline.Pass == nil:
		return ""
	}
	return corpus.MessageSignature(words...)
}

// rejected matches an opcode in llvm-mc's complaint. Its predicate and its type tell no bug from another.
var rejected = regexp.MustCompile(`(rejects v_[a-z]+)_\w+?(_dpp|_sdwa)?:`)

// oddWidths is the signature of all wrong code for such types on SPIR-V. See odd.go.
var oddWidths = corpus.MessageSignature("spirv", "odd widths")

// Sign gives a stored reproducer's signature with an llc, or "" if that does not fail on it.
func (w *Worker) Sign(ctx context.Context, repro *corpus.Repro, llc *llvmbridge.LLC) (corpus.Signature, error) {
	c, err := w.Replay(ctx, repro, llc)
	if c == nil {
		return "", err
	}
	r := &Reduced{Case: c, Finding: &corpus.Finding{}}
	err = w.sign(ctx, r)
	return r.Finding.Signature, err
}

// sign blames a pass, and collects the signals that together tell one bug from another.
func (w *Worker) sign(ctx context.Context, r *Reduced) (err error) {
	f := r.Finding
	if f.Blame, err = w.blame(ctx, r.Case); err != nil {
		return err
	}
	if f.Signature = messageOf(r.Case); f.Signature == "" && hasOddWidths(r.Case) {
		f.Signature = oddWidths
	}
	if f.Signature != "" {
		return nil
	}
	tokens, culprit := irTokens(r.Func), backendOf(r.Pipeline)
	if b := f.Blame; b != nil {
		culprit = cmp.Or(b.Tool, culprit)
		tokens = append(tokens, "pass:"+cmp.Or(b.Pass, "required"))
		tokens = append(tokens, opcodeTokens("edit:", changedOpcodes(b.Before, b.After))...)
	}
	tokens = append(tokens, "backend:"+culprit)
	for _, flag := range r.Pipeline.Flags.Without("mtriple", "march", "mcpu", "O", llvmbridge.GlobalISel, llvmbridge.Verify) {
		if flag != llvmbridge.Wave64 { // a reproducer keeps its wave size, needed or not
			tokens = append(tokens, "flag:"+flag)
		}
	}
	// The first CPU that fails stands for all, so that two reproducers have their opcodes in common.
	var shown runner.Result
	for _, v := range variations(r.Case, panel, []string{"-O0", "-O2"}) {
		result, err := w.vary(ctx, r, v)
		if err != nil {
			return err
		}
		if isWrongCode(result.Result) && shown.Program == nil {
			shown = result
		}
		if result.Verdict.IsFinding() {
			tokens = append(tokens, "fails:"+v.value)
		} else if result.Verdict == oracle.Match {
			tokens = append(tokens, "right:"+v.value)
		}
	}
	code, err := w.codeTokens(r.Func, shown)
	f.Signature = corpus.NewSignature(append(tokens, code...))
	return err
}

// sketch is the part of a signature that takes no run of llc.
func (w *Worker) sketch(m *suspect) (corpus.Signature, error) {
	p := m.alone.Pipeline
	tokens := append(irTokens(m.part.Func), "backend:"+suspectOf(p))
	for _, axis := range placeOf(p) {
		if len(axis) == 1 {
			tokens = append(tokens, "fails:"+axis[0])
		}
	}
	code, err := w.codeTokens(m.part.Func, m.result)
	return corpus.NewSignature(append(tokens, code...)), err
}

// codeTokens say how a value is wrong and which opcodes fed it, or list all of a function that faults.
func (w *Worker) codeTokens(f *ir.Func, r runner.Result) (tokens []string, err error) {
	var opcodes []string
	if r.Verdict == oracle.WrongValue {
		witness, err := w.executor.Explain(f, r)
		if err != nil {
			return nil, err
		}
		for _, step := range witness.Steps {
			opcodes = append(opcodes, step.Opcode)
		}
		tokens = symptomTokens(witness)
	} else if r.Program != nil {
		opcodes, tokens = slices.Collect(r.Program.Opcodes), []string{"wrong:fault"}
		if r.Reason == "trap" {
			tokens = append(tokens, "wrong:trap")
		}
	}
	for _, token := range opcodeTokens("code:", opcodes) {
		tokens = append(tokens, token)
		for _, m := range stem.FindAllStringSubmatch(token, -1) {
			tokens = append(tokens, "stem:"+m[1]+m[2])
		}
	}
	return tokens, nil
}

// symptoms are tried in order on the expected and the actual value, as a witness spells them.
var symptoms = []struct {
	name    string
	pattern *regexp.Regexp
}{
	{"undefined", regexp.MustCompile(`\n.*(\?|undefined)`)},
	{"quieted", regexp.MustCompile(`signalling NaN\)\n.*\(NaN`)},
	{"other-nan", regexp.MustCompile(`NaN.*\n.*NaN`)},
	{"lost-nan", regexp.MustCompile(`^[^,]*NaN\)?\n`)},
	{"made-nan", regexp.MustCompile(`\n.*NaN`)},
	{"zero-sign", regexp.MustCompile(`\(-?0\).*\n.*\(-?0\)`)},
}

func symptomTokens(w *oracle.Witness) []string {
	for _, s := range symptoms {
		if s.pattern.MatchString(w.Expected + "\n" + w.Actual) {
			return []string{"wrong:" + s.name}
		}
	}
	return nil
}

var (
	// plumbing are the opcodes that any kernel has.
	plumbing = regexp.MustCompile(`^(global_|buffer_|flat_|scratch_|s_(load|wait|delay|nop|endpgm|clause|sendmsg)|[sv]_mov_b32$|Op(Load|Store|.*AccessChain))`)
	// stem is what stays of an opcode across types and generations.
	stem = regexp.MustCompile(`^code:[sv]_([a-z0-9]+)|(sdwa|dpp)$`)
)

func opcodeTokens(kind string, opcodes []string) (tokens []string) {
	for _, opcode := range opcodes {
		if !plumbing.MatchString(opcode) || strings.Contains(opcode, "d16") || strings.Contains(opcode, "atomic") {
			tokens = append(tokens, kind+opcode)
		}
	}
	return tokens
}

// irTokens are the operations, with their types and with those that they feed.
func irTokens(f *ir.Func) (tokens []string) {
	for _, g := range f.Module().Funcs {
		tokens = append(tokens, bodyTokens(g)...)
		for _, p := range g.Params {
			if p.By != "" {
				tokens = append(tokens, "op:"+string(p.By))
			}
		}
	}
	return tokens
}

func bodyTokens(f *ir.Func) (tokens []string) {
	for v := range f.Values {
		if closesLoop(f, v) {
			tokens = append(tokens, "op:loop")
		}
		if ptr := v.Operand(ir.Address); ptr != nil && ptr.Type.Space != ir.Global {
			tokens = append(tokens, "space:"+strconv.Itoa(int(ptr.Type.Space)))
		}
		if v.IsCopied() {
			tokens = append(tokens, "op:copy")
		}
		if v.Op == ir.AtomicRMW {
			tokens = append(tokens, "op:atomic."+v.RMW.String())
		}
		if !reduce.IsCore(v) {
			continue
		}
		t := v.Type.First()
		if len(v.Args) > 0 && v.Args[0].Type.First().Bits > t.Bits {
			t = v.Args[0].Type.First()
		}
		tokens = append(tokens, "op:"+v.Op.String(), "type:"+typeClass(t))
		for flag := range strings.FieldsSeq((v.Flags & ir.FastMath).String()) {
			tokens = append(tokens, "op:"+flag)
		}
		for _, a := range v.Args {
			if reduce.IsCore(a) {
				tokens = append(tokens, "use:"+a.Op.String()+">"+v.Op.String())
			} else if a.Op == ir.Const && a.Type.IsFloat() && a.Type.FloatValue(a.Words[0].Lo) == 0 {
				tokens = append(tokens, "use:zero>"+v.Op.String())
			}
		}
	}
	return tokens
}

func typeClass(t ir.Type) string {
	class := strconv.Itoa(t.Bits)
	if isOdd(t) {
		class = "odd"
	}
	if t.IsFloat() {
		class = t.Elem().String()
	}
	if t.IsVec() {
		class = "v" + class
	}
	return class
}

var opcodeInText = regexp.MustCompile(`(?m)^\t(\w+?)(?:_e32|_e64)?\b|\b(Op\w+)`)

// changedOpcodes are those that one listing has more often than the other.
func changedOpcodes(before, after string) []string {
	counts := map[string]int{}
	for sign, text := range map[int]string{-1: before, 1: after} {
		for _, m := range opcodeInText.FindAllStringSubmatch(text, -1) {
			counts[m[1]+m[2]] += sign
		}
	}
	maps.DeleteFunc(counts, func(_ string, n int) bool { return n == 0 })
	return slices.Collect(maps.Keys(counts))
}

// placeOf gives the CPUs of the panel, the level and the selector that stand for a pipeline.
func placeOf(p runner.Pipeline) [][]string {
	level, cpus := "-O2", []string{p.Flags.CPU()}
	if p.Flags.Opt() == 0 {
		level = "-O0"
	}
	if p.Flags.SPIRV() {
		return [][]string{{level}}
	}
	if own, _ := amdgcn.Lookup(cpus[0]); !slices.Contains(panel, own.Name) {
		cpus = slices.DeleteFunc(slices.Clone(panel), func(name string) bool {
			other, _ := amdgcn.Lookup(name)
			return other.Major != own.Major
		})
	}
	selector, _, _ := strings.Cut(p.Selector(), "+")
	return [][]string{cpus, {level}, {selector}}
}

// showsIn reports whether some reproducer of the bug fails in a configuration like p. The caller holds the lock.
func (b *Bug) showsIn(p runner.Pipeline) bool {
	if !b.signatures.Has("backend:" + suspectOf(p)) {
		return false
	}
	for _, axis := range placeOf(p) {
		seen := func(prefix string) bool {
			return slices.ContainsFunc(axis, func(value string) bool { return b.signatures.Has(prefix + value) })
		}
		if seen("right:") && !seen("fails:") {
			return false
		}
	}
	return true
}
