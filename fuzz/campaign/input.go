package campaign

import (
	"context"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// A fuzzer's input is a header, which picks the configuration, and then the choices of each kernel.
const (
	headerBytes     = 3
	kernelsPerInput = 8
	// InputBytes is the size of an input that leaves no choice open.
	InputBytes = headerBytes + kernelsPerInput*gen.BytesPerKernel
)

// ErrOpen marks the reasons why an input neither passes nor fails.
var ErrOpen = errors.New("the input is not judged")

func open(why string) error { return errors.Mark(errors.New(why), ErrOpen) }

// Driven is a campaign whose batches are a fuzzer's inputs. It serves one goroutine.
type Driven struct {
	options  *Options
	planner  *planner
	executor runner.Executor
	triager  *triage.Triager
	worker   triage.Worker
	// unknown are the bugs that an input has found, by id, so that it fails again when it is replayed.
	unknown map[string]*triage.Reduced
}

// NewDriven takes one family, and the Go passes to try on it.
func NewDriven(ctx context.Context, o Options) (*Driven, error) {
	if err := o.complete(); err != nil {
		return nil, err
	}
	m, err := newMatrix(ctx, &o)
	if err != nil {
		return nil, err
	}
	installed := sync.OnceValue(func() []*llvmbridge.LLC { return llvmbridge.Usable(ctx, o.LLCs[0].Timeout) })
	triager, err := triage.New(triage.Options{Known: o.Known, Installed: installed})
	return &Driven{options: &o, planner: newPlanner(&o, m), triager: triager, unknown: map[string]*triage.Reduced{}}, err
}

// Run explains an input's failures within a time, up to the first that has an unknown cause. It may
// give both that failure's findings and an error.
func (d *Driven) Run(ctx context.Context, input []byte, limit time.Duration) (unknown []*triage.Reduced, err error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if unknown, err = d.run(ctx, input); err != nil && ctx.Err() != nil {
		err = open("the input ran out of time before all was judged and explained")
	}
	return unknown, err
}

func (d *Driven) run(ctx context.Context, input []byte) (unknown []*triage.Reduced, err error) {
	b, err := d.decode(ctx, input)
	if err != nil {
		return nil, err
	}
	out := newOutcome()
	if err := compare(ctx, &d.executor, b, b.recipes, d.options, out); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(oracle.Verdicts, func(v oracle.Verdict) bool { return v.IsJudged() && out.Verdicts[string(v)] > 0 }) {
		return nil, open("no kernel of the input got a verdict")
	}
	for _, c := range out.failures {
		deadline, _ := ctx.Deadline()
		d.triager.ReduceFor = time.Until(deadline) / 2
		f := triage.NewFailure(c)
		failed := d.triager.Explain(ctx, &d.worker, f)
		for _, r := range f.Unknown {
			d.unknown[r.Finding.ID] = r
			failed = errors.CombineErrors(failed, d.worker.Survey(ctx, r, nil))
		}
		for _, cause := range f.Causes {
			if r := d.unknown[cause.ID]; r != nil {
				unknown = append(unknown, r)
			}
		}
		if len(unknown) > 0 || failed != nil {
			return unknown, failed
		}
		if f.Elusive {
			err = open("a kernel failed, but not again")
		}
	}
	return nil, err
}

// decode gives an input's batch. If its first byte is even, the configuration is one where a Go pass
// applies, provided that the llc has one.
func (d *Driven) decode(ctx context.Context, input []byte) (*batch, error) {
	var header [headerBytes]byte
	input = input[copy(header[:], input):]
	b := &batch{}
	if header[0]%2 == 0 {
		b.passes = d.options.Passes
	}
	if err := d.planner.configure(ctx, b, rand.New(rand.NewPCG(uint64(header[1]), uint64(header[2]))), unsteered); err != nil {
		return nil, err
	}
	family := d.options.Families[0]
	for choices := range slices.Chunk(input[:min(len(input), InputBytes-headerBytes)], gen.BytesPerKernel) {
		b.recipes = append(b.recipes, recipe{corpus.Genes{Origin: family}, func(corpus.Genes) *ir.Func { return gen.Kernel(gen.FromBytes(choices), family, b.target) }})
	}
	b.passes = d.options.Passes
	return b, nil
}

// Save writes a finding to a folder that the fuzzer's other processes write to as well, and lists it
// as new in that folder's record, so that 'wavefuzz report' takes it like a campaign's.
func Save(r *triage.Reduced, out string) error {
	store, err := corpus.Open(out)
	for tries := 0; err != nil && tries < 50; tries++ {
		time.Sleep(20 * time.Millisecond) // each holds the lock only while it writes one folder
		store, err = corpus.Open(out)
	}
	if err != nil {
		return err
	}
	defer store.Close()
	record, err := corpus.ReadCampaign(out)
	if errors.Is(err, fs.ErrNotExist) {
		record = new(corpus.EmptyCampaign())
		record.Started, record.Jobs, record.Finished, record.LLCs = time.Now().UTC(), 1, true, []string{r.Pipeline.LLC.String()}
	} else if err != nil {
		return err
	}
	if f := r.Finding; !slices.ContainsFunc(record.Findings, func(s corpus.Sighting) bool { return s.ID == f.ID }) {
		record.Findings = append(record.Findings, corpus.Sighting{
			ID: f.ID, Title: f.Title, Verdict: f.Verdict, New: true, Hits: 1, Repro: filepath.Join(out, f.Folder(), corpus.ReproFile),
		})
	}
	return errors.CombineErrors(r.Save(store), store.SaveCampaign(record))
}
