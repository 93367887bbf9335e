package llvmbridge

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"
)

// Config is an llc with its flags.
type Config struct {
	LLC   *LLC
	Flags Flags
	// Timeout, if set, takes the place of the LLC's.
	Timeout time.Duration
	// Cold starts llc from its file, as the reader of a report will, and not from a fork server.
	Cold bool

	// provisional says that running out of time is no verdict, and so needs no confirmation.
	provisional bool
}

func (c Config) String() string { return c.LLC.Name + " " + c.Flags.String() }

// With is a copy that has more flags.
func (c Config) With(more ...string) Config {
	c.Flags = c.Flags.With(more...)
	return c
}

// Hurried is a copy with a shorter time limit, which still lets this llc start.
func (c Config) Hurried(limit time.Duration) Config {
	if quickest := time.Duration(c.LLC.quickest.Load()); quickest > 0 {
		const slowdown = 50 // a build that is slow to start is as slow to compile
		c.Timeout = min(max(limit, slowdown*quickest), c.LLC.Timeout)
	}
	return c
}

// arguments are the flags as this llc spells them, for output on a pipe.
func (c Config) arguments(ctx context.Context) (Flags, error) {
	args, err := c.LLC.spell(ctx, c.Flags)
	if args = args.Without("o", "filetype", Optimizer).With("-o", "-"); c.Flags.SPIRV() {
		args = append(args, "-filetype=obj")
	}
	return args, err
}

func (c Config) run(ctx context.Context, input []byte) (*process, error) {
	args, err := c.arguments(ctx)
	if err != nil {
		return nil, err
	}
	return c.execute(ctx, c.LLC.Path, args, input)
}

func (c Config) execute(ctx context.Context, tool string, args Flags, input []byte) (*process, error) {
	const bytesPerTimeout = 200_000
	timeout := cmp.Or(c.Timeout, c.LLC.Timeout)
	cmd := command{tool, args, input, timeout + timeout/bytesPerTimeout*time.Duration(len(input)), c.Cold}
	if c.provisional {
		return cmd.run(ctx)
	}
	return cmd.runSurely(ctx)
}

// Rejects gives llc's complaint if it does not take the module as valid IR.
func (c Config) Rejects(ctx context.Context, module []byte) (complaint string, err error) {
	p, err := c.With("-stop-after=pre-isel-intrinsic-lowering").run(ctx, module)
	if err != nil || !p.failed() {
		return "", err
	}
	if f := diagnose(p, c.Flags); f.Kind == Rejected {
		return f.Message, nil
	}
	return "", nil
}

const (
	limitFlag = "-opt-bisect-limit="
	noLimit   = 1 << 30
)

// Limit is the flag that lets only the first n optional passes run.
func Limit(n int) string { return limitFlag + strconv.Itoa(n) }

// OptionalPasses lists, in order, the runs of llc's passes on a module that Limit can switch off.
func (c Config) OptionalPasses(ctx context.Context, module []byte) ([]string, error) {
	p, err := c.With(Limit(noLimit)).runStages(ctx, []Stage{Whole()}, module)
	if err != nil {
		return nil, err
	}
	return p.optionalPasses(), nil
}

func (p *process) optionalPasses() (passes []string) {
	for line := range strings.Lines(p.stderr) {
		if run, ok := strings.CutPrefix(line, "BISECT: running pass ("); ok {
			_, name, _ := strings.Cut(run, ") ")
			passes = append(passes, passName(name[:max(strings.LastIndex(name, " on "), 0)]))
		}
	}
	return passes
}
