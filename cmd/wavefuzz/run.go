package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/errors"
	"github.com/spf13/cobra"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/campaign"
	"github.com/wavefuzz/wavefuzz/fuzz/report"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
)

type runFlags struct {
	campaign.Options
	llc                       llcFlags
	passes, known, from       []string
	baseline, previous, shard string
	json, failOnNew           bool
}

func runCommand() *cobra.Command {
	var r runFlags
	cmd := &cobra.Command{
		Use:   "run [flags] [-- LLC FLAGS]",
		Short: "Generate kernels, and report those that llc gets wrong",
		Long: "Run a campaign. It sweeps CPUs, levels and selectors, unless llc's own flags after '--' pin one\n" +
			"configuration. Exit status: 0 it ran, 1 a new finding under --fail-on-new, 2 it could not run\n" +
			"or judged nothing, 3 under --fail-on-new nothing is new but something is unexplained or unjudged.",
		Example: "  wavefuzz run\n  wavefuzz run --llc build/bin/llc --baseline llc-22 --time 10m\n" +
			"  wavefuzz run --family ballot -- -mcpu=gfx1100 -O2 -global-isel",
		Args:                  ownArgs(0, 0),
		DisableFlagsInUseLine: true,
		RunE:                  r.run,
	}
	r.llc.register(cmd)
	f := cmd.Flags()
	f.StringSliceVar(&r.Families, "family", nil, "families of kernels (default: all): "+strings.Join(gen.Families(), ", "))
	f.StringSliceVar(&r.CPUs, "cpu", nil, "CPUs, such as gfx900,spirv64 (default: gfx9 to gfx12 and SPIR-V)")
	f.StringSliceVar(&r.passes, "pass", nil, "Go passes to run on every kernel, or none (default: each on some kernels of its family, and none with --baseline)")
	f.DurationVar(&r.Time, "time", 0, "stop after this long (default 1m, unless --kernels is given)")
	f.IntVar(&r.Kernels, "kernels", 0, "stop after so many kernels, counted once for each llc")
	f.Uint64Var(&r.Seed, "seed", 0, "the same seed gives the same kernels (default: a fresh one)")
	f.IntVar(&r.Jobs, "jobs", 0, "workers (default: one a core)")
	f.StringVar(&r.Out, "out", defaultOut, "the `DIR` for findings; a later run goes on from it")
	f.BoolVar(&r.json, "json", false, "print the summary as one JSON object")
	registerKnown(cmd, &r.known)
	f.BoolVar(&r.failOnNew, "fail-on-new", false, failOnNewHelp)
	f.StringVar(&r.baseline, "baseline", "", "report only what differs from the llc at this `PATH`")
	f.StringVar(&r.previous, "previous", "", "report all that fails, and as a regression what the llc at this `PATH` does better on")
	f.StringVar(&r.shard, "shard", "", "run part `I/N` of the seed's kernels")
	f.StringArrayVar(&r.from, "from", nil, "mutate the functions in this `FILE` or folder, in place of generating kernels")
	f.BoolVar(&r.Verify, "verify", false, "run the machine verifier on every kernel, not on a sample")
	f.Float64Var(&r.Triage, "triage", campaign.DefaultTriage, "the `SHARE` of the time that triage may take; 1 traces every failure")
	f.BoolVar(&r.NoFeedback, "no-feedback", false, "neither steer away from what keeps failing, nor aim at what differs from the baseline")
	complete(cmd, "family", gen.Families())
	complete(cmd, "cpu", cpuNames())
	complete(cmd, "pass", append(passNames(), "none"))
	return cmd
}

func (r *runFlags) run(cmd *cobra.Command, args []string) error {
	_, r.Flags = splitArgs(cmd, args)
	if err := r.resolve(cmd); err != nil {
		return err
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		const perJob = 200 << 20
		debug.SetMemoryLimit(perJob * int64(max(cmp.Or(r.Jobs, runtime.GOMAXPROCS(0)), 2)))
	}
	status := newStatus(cmd.ErrOrStderr())
	r.Progress, r.Log = status.update, status.log
	record, err := campaign.Run(cmd.Context(), r.Options)
	if status.clear(); err != nil {
		return err
	}
	if err := show(cmd, record, r.Out, r.json); err != nil {
		return err
	}
	fails := r.failOnNew && (record.HasNew() || record.IsInconclusive())
	if !fails && !slices.ContainsFunc(oracle.Verdicts, func(v oracle.Verdict) bool { return v.IsJudged() && record.Verdicts[string(v)] > 0 }) {
		return errors.WithHint(errors.New("no kernel was judged"), "The summary gives the reasons. Give it more time, or try other flags.")
	}
	return failIfNew(record, r.failOnNew)
}

// resolve turns names and paths into the things that they stand for.
func (r *runFlags) resolve(cmd *cobra.Command) (err error) {
	if err := r.checkNumbers(cmd); err != nil {
		return err
	}
	if r.AnySeed = !cmd.Flags().Changed("seed"); r.AnySeed {
		r.Seed = uint64(rand.Uint32())
	}
	if r.Passes, err = namedPasses(r.passes); err != nil {
		return err
	}
	if r.Known, err = corpus.KnownBugs(r.known); err != nil {
		return err
	}
	if r.LLCs, err = r.llc.choose(cmd); err != nil {
		return err
	}
	if slices.ContainsFunc(r.LLCs, func(l *llvmbridge.LLC) bool { return l.SPIRV }) {
		warnWithoutValidator(cmd)
	}
	for llc, name := range map[**llvmbridge.LLC]string{&r.Baseline: r.baseline, &r.Previous: r.previous} {
		if name == "" {
			continue
		}
		found, err := llvmbridge.Choose(cmd.Context(), []string{name}, r.llc.timeout)
		if err != nil {
			return err
		}
		*llc = found[0]
	}
	paths, err := source.Expand(r.from)
	for _, path := range paths {
		file, err := source.ReadFile(cmd.Context(), path, r.LLCs[0])
		if err != nil {
			return err
		}
		r.From = append(r.From, file)
	}
	return err
}

func (r *runFlags) checkNumbers(cmd *cobra.Command) error {
	for flag, value := range map[string]float64{"time": r.Time.Seconds(), "kernels": float64(r.Kernels), "jobs": float64(r.Jobs), "triage": r.Triage} {
		if cmd.Flags().Changed(flag) && !(value > 0) {
			return errors.WithHint(errors.Newf("--%s must be more than 0", flag), "Leave it out for the default.")
		}
	}
	if r.Out == "" {
		return errors.WithHint(errors.New("--out is empty"), "Name a folder, or leave it out for "+defaultOut+".")
	}
	if r.shard == "" {
		return nil
	}
	part, whole, _ := strings.Cut(r.shard, "/")
	i, errPart := strconv.Atoi(part)
	n, errWhole := strconv.Atoi(whole)
	if errPart != nil || errWhole != nil || n < 1 || i < 0 || i > n {
		return errors.WithHint(errors.Newf("--shard %q is not a part of a whole", r.shard), "Give I/N with I from 1 to N, such as 1/4.")
	}
	r.Shard, r.Shards = (i+n-1)%n+1, n // 0/N is N/N, so counting from 0 works too
	return nil
}

// show prints a campaign's summary.
func show(cmd *cobra.Command, c *corpus.Campaign, dir string, asJSON bool) error {
	if asJSON {
		return jsonTo(cmd).Encode(c)
	}
	findings, err := corpus.ReadFindings(dir)
	if err != nil {
		return err
	}
	report.Text(cmd.OutOrStdout(), c, findings)
	fmt.Fprintln(cmd.OutOrStdout(), "\nAll on one page:", filepath.Join(dir, "index.html"))
	return nil
}

const failOnNewHelp = "exit with 1 on a new finding or a regression, and with 3 if a failure is unexplained or only the baseline could be judged"

func failIfNew(c *corpus.Campaign, asked bool) error {
	switch {
	case asked && c.HasNew():
		return foundBug
	case asked && c.IsInconclusive():
		return notJudged
	}
	return nil
}
