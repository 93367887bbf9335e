// Package campaign plans batches of kernels, runs them, and keeps the record.
package campaign

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/passes"
)

// Defaults of a campaign.
const (
	DefaultTime   = time.Minute
	DefaultTriage = 0.75
)

// Options describe a campaign. Only LLCs must be set.
type Options struct {
	LLCs []*llvmbridge.LLC
	// Baseline, if set, limits the findings to what it gets right, and adds what only it gets wrong.
	Baseline *llvmbridge.LLC
	// Previous, if set, gets the kernels that fail. What it does better on is a regression, whatever that resembles.
	Previous *llvmbridge.LLC
	Families []string // all, if empty
	CPUs     []string // all, if empty; "spirv64" and "spirv32" count as CPUs
	// Flags pin one configuration, or one for each of CPUs.
	Flags llvmbridge.Flags
	// Verify runs the machine verifier on every batch, and not on a sample.
	Verify bool
	// Passes run on every kernel. If nil, each built-in pass runs on some kernels of its family.
	// An empty slice runs none.
	Passes []passes.Pass
	// From are functions to mutate, in place of generating kernels.
	From []*source.File

	// The campaign ends after Time or after Kernels, whichever comes first. With neither it takes DefaultTime.
	Time    time.Duration
	Kernels int
	Seed    uint64
	// AnySeed lets the campaign go on with the seed of one that was cut short in Out.
	AnySeed bool
	// Shard, from 1 to Shards, picks one of so many disjoint parts of the seed's kernels.
	Shard, Shards int
	Jobs          int // one a core, if 0
	// NoFeedback turns the steering off.
	NoFeedback bool

	// Out is the campaign's folder. Without one, failures are counted and not triaged.
	Out   string
	Known []*corpus.Repro
	// Triage is the share of the time that triage may take: DefaultTriage if 0, and at 1 all it needs.
	Triage float64

	// Progress, if set, is called five times a second. It must not keep the record.
	Progress func(*corpus.Campaign)
	// Log, if set, gets a line for each new finding and whatever else the user should know.
	Log func(line string)
}

func (o *Options) complete() error {
	for _, family := range o.Families {
		if gen.Describe(family) == "" {
			return errors.WithHintf(errors.Newf("there is no family %q", family), "The families are %s.", strings.Join(gen.Families(), ", "))
		}
	}
	if o.Baseline != nil && o.Previous != nil {
		return errors.WithHint(errors.New("--baseline and --previous do not go together"), "--baseline alone reports every regression.")
	}
	if o.Baseline != nil && o.Passes == nil { // they say nothing of a patch
		o.Passes = []passes.Pass{}
	}
	if o.Time == 0 && o.Kernels == 0 {
		o.Time = DefaultTime
	}
	if o.Jobs == 0 {
		o.Jobs = runtime.GOMAXPROCS(0)
	}
	if o.Triage == 0 {
		o.Triage = DefaultTriage
	}
	if o.Shards == 0 {
		o.Shard, o.Shards = 1, 1
	}
	if o.Log == nil {
		o.Log = func(string) {}
	}
	return nil
}

// settings is a hash of all that decides which kernels a seed gives, and what becomes of them.
func (o *Options) settings() string {
	text := fmt.Sprint(o.Families, o.CPUs, o.Flags, o.Verify, o.Passes == nil, o.Kernels, o.Shard, o.Shards, o.NoFeedback)
	for _, llc := range o.LLCs {
		text += llc.Identity()
	}
	if o.Baseline != nil {
		text += " against " + o.Baseline.Identity()
	}
	if o.Previous != nil {
		text += " after " + o.Previous.Identity()
	}
	for _, pass := range o.Passes {
		text += pass.Name
	}
	for _, file := range o.From {
		text += corpus.IDOf(string(file.Text))
	}
	return corpus.IDOf(text)
}

// passesInPlay are those that the user chose, or else those of the chosen families, or else all.
func (o *Options) passesInPlay() []passes.Pass {
	if o.Passes != nil {
		return o.Passes
	}
	if own := o.ownPasses(); len(own) > 0 {
		return own
	}
	return passes.All()
}

func (o *Options) ownPasses() []passes.Pass {
	return slices.DeleteFunc(slices.Clone(passes.All()), func(p passes.Pass) bool { return !slices.Contains(o.Families, p.Family) })
}
