package campaign

import (
	"cmp"
	"context"
	"crypto/sha256"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes"
)

// An input is a header, which picks the configuration, and then the choices of each kernel.
const (
	headerBytes     = 3
	kernelsPerInput = 8
	inputBytes      = headerBytes + kernelsPerInput*gen.BytesPerKernel
	seedsPerTarget  = 4
)

// Go's fuzzer kills a worker that spends 10 s on an input, and loses what it had to say.
const workerLimit = 7 * time.Second

// target is a family of kernels, the Go pass to try on them, and the CPUs if not all.
type target struct {
	family, pass string
	cpus         []string
}

// seeds are random inputs of full size, since Go's fuzzer hardly makes an input longer.
func (aim target) seeds() (inputs [][]byte) {
	random := rand.NewChaCha8(sha256.Sum256([]byte(aim.family)))
	for i := range seedsPerTarget {
		input := make([]byte, inputBytes)
		_, _ = random.Read(input)
		input[0] = byte(i) // with the Go pass and without, in turn
		inputs = append(inputs, input)
	}
	return inputs
}

// harness runs one target's inputs in one process.
type harness struct {
	target
	goPass  passes.Pass
	planner *planner
	limit   time.Duration // for one input
	oracle  oracle.Oracle
	bench   triage.Bench
	// desk has a store of its own, since several of the fuzzer's processes run at once.
	desk *triage.Desk
}

func describe(err error) string { return err.Error() + "\n" + errors.FlattenHints(err) }

func newHarness(t testing.TB, aim target, llcName string, known []*corpus.Repro) *harness {
	t.Helper()
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(describe(err))
		}
	}
	llc, err := llvmbridge.Find(t.Context(), llcName, 0)
	must(err)
	must(llc.Usable())
	o := &Options{LLCs: []*llvmbridge.LLC{llc}, CPUs: aim.cpus}
	m, err := newMatrix(t.Context(), o)
	if errors.Is(err, llvmbridge.ErrUnknownTarget) {
		t.Skip(err)
	}
	must(err)
	store, err := corpus.Open(t.TempDir())
	must(err)
	t.Cleanup(func() { store.Close() })
	// As the store's own findings, the known bugs are only recognized, and not reduced once more.
	folder := filepath.Join(store.Dir, corpus.FindingsDir, "known")
	must(os.MkdirAll(folder, 0o755))
	for i, r := range known {
		must(os.WriteFile(filepath.Join(folder, strconv.Itoa(i)+".ll"), r.IR, 0o644))
	}

	h := &harness{target: aim, planner: newPlanner(o, m), limit: 5 * time.Minute}
	h.goPass, _ = passes.Named(aim.pass)
	h.desk = &triage.Desk{Store: store, Installed: func() []*llvmbridge.LLC { return o.LLCs }}
	if inWorker() {
		h.limit = workerLimit
	}
	must(h.desk.Open(nil))
	return h
}

// Reasons why an input neither passes nor fails.
var (
	errNoTime   = errors.New("the input ran out of time before all was judged and traced")
	errUnjudged = errors.New("no kernel of the input got a verdict")
	errFlaky    = errors.New("a kernel failed in its batch, but not alone")
)

func isOpen(err error) bool { return errors.IsAny(err, errNoTime, errUnjudged, errFlaky) }

// run traces an input's failures, up to the first that is no known bug. It may give both that
// failure's findings and an error.
func (h *harness) run(ctx context.Context, input []byte) (news []*corpus.Finding, err error) {
	deadline := time.Now().Add(h.limit)
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	failures, err := h.judge(ctx, input)
	// One at a time, so that none is left waiting for the next input to be blamed for.
	for _, f := range failures {
		h.desk.ReduceFor = time.Until(deadline) / 2
		var failed error
		news, failed = h.trace(ctx, f)
		if err = cmp.Or(failed, err); len(news) > 0 || err != nil && !isOpen(err) {
			break
		}
	}
	if err != nil && ctx.Err() != nil {
		err = errNoTime
	}
	return news, err
}

// failure is a case with its code.
type failure struct {
	triage.Case
	program oracle.Program
}

// trace gives the causes of a failure that were not known when the process began.
func (h *harness) trace(ctx context.Context, f failure) (news []*corpus.Finding, err error) {
	var before, after corpus.Campaign
	h.desk.Record(&before)
	if err = h.desk.Submit(ctx, &h.bench, &f.Case, f.program); err == nil {
		_, err = h.desk.Next(ctx, &h.bench)
	}
	if h.desk.Record(&after); err == nil && after.Triage.Traced == before.Triage.Traced {
		err = errFlaky
	}
	for i, s := range after.Findings {
		if !s.New || i < len(before.Findings) && s.Hits == before.Findings[i].Hits {
			continue
		}
		saved, unreadable := corpus.ReadFindings(h.desk.Store.Dir)
		at := slices.IndexFunc(saved, func(f *corpus.Finding) bool { return f.ID == s.ID })
		if at < 0 {
			return news, cmp.Or(unreadable, err, errors.Newf("the finding %q was not saved", s.Title))
		}
		news = append(news, saved[at])
	}
	return news, err
}

// decode gives an input's configuration and kernels. If its first byte is even, the configuration
// is one where the Go pass applies, provided that the llc has one.
func (h *harness) decode(ctx context.Context, input []byte) (runner.Setup, []*ir.Func, error) {
	var header [headerBytes]byte
	input = input[copy(header[:], input):]
	var b batch
	if header[0]%2 == 0 {
		b.passes = []passes.Pass{h.goPass}
	}
	if err := h.planner.configure(ctx, &b, rand.New(rand.NewPCG(uint64(header[1]), uint64(header[2])))); err != nil {
		return runner.Setup{}, nil, err
	}
	var funcs []*ir.Func
	for choices := range slices.Chunk(input[:min(len(input), inputBytes-headerBytes)], gen.BytesPerKernel) {
		funcs = append(funcs, gen.Kernel(gen.FromBytes(choices), h.family, b.target))
	}
	if len(funcs) == 0 {
		return runner.Setup{}, nil, errUnjudged
	}
	return b.setups[0], funcs, nil
}

// judge compares the interpreter, llc, and llc with the Go pass. What the pass breaks or repairs
// is the target's own subject, so it comes first.
func (h *harness) judge(ctx context.Context, input []byte) ([]failure, error) {
	plain, funcs, err := h.decode(ctx, input)
	if err != nil {
		return nil, err
	}
	alone, err := plain.Build(ctx, funcs...)
	if err != nil {
		return nil, err
	}
	with := make([]runner.Build, len(funcs))
	edited, err := plain.WithPass(ctx, &h.goPass)
	if err == nil {
		with, err = edited.Build(ctx, funcs...)
	}
	if _, skipped := runner.Skipped(err); err != nil && !skipped {
		return nil, err
	}
	var own, others []failure
	judged := false
	for i, f := range funcs {
		if with[i].Fired == 0 {
			with[i] = runner.Build{}
		}
		results := runner.Judge(&h.oracle, f, inputs.Launches(f, plain.Wave(f), 0), alone[i], with[i])
		before, after := results[0].Verdict, results[1].Verdict
		ofLLVM := failure{triage.Case{Setup: plain, Func: f, Result: results[0], Origin: h.family}, alone[i].Program}
		switch judged = judged || before.IsJudged(); {
		case before == oracle.WrongValue && after == oracle.Match:
			own = append(own, ofLLVM)
		case before.IsFinding():
			others = append(others, ofLLVM)
		case before == oracle.Match && after.IsFinding():
			// What an unedited stop and resume also breaks is not the pass's doing.
			_, idle, err := edited.RoundTrip().Try(ctx, &h.oracle, f, nil)
			if err != nil {
				return nil, err
			}
			if idle.Verdict == oracle.Match {
				own = append(own, failure{triage.Case{Setup: edited, Func: f, Result: results[1], Origin: h.family}, with[i].Program})
			}
		}
	}
	if !judged {
		return nil, errUnjudged
	}
	return append(own, others...), nil
}

// export copies a finding's folder to a store that the fuzzer's other processes write to as well.
func (h *harness) export(f *corpus.Finding, out string) error {
	folder, files := filepath.Join(h.desk.Store.Dir, f.Folder()), map[string][]byte{}
	entries, err := os.ReadDir(folder)
	for i := 0; i < len(entries) && err == nil; i++ {
		files[entries[i].Name()], err = os.ReadFile(filepath.Join(folder, entries[i].Name()))
	}
	if err != nil {
		return errors.WithStack(err)
	}
	store, err := corpus.Open(out)
	for tries := 0; err != nil && tries < 50; tries++ {
		time.Sleep(20 * time.Millisecond) // each holds the lock only while it writes one folder
		store, err = corpus.Open(out)
	}
	if err != nil {
		return errors.Wrap(err, "WAVEFUZZ_OUT")
	}
	return errors.CombineErrors(store.SaveFinding(f, files), store.Close())
}
