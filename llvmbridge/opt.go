package llvmbridge

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/cockroachdb/errors"
)

// Optimizer is the tool that runs before llc if the flags have arguments for it.
const Optimizer = "opt"

// ForOpt spells arguments of opt as they stand among llc's flags, such as "-opt=-O2".
func ForOpt(args ...string) (flags Flags) {
	for _, arg := range args {
		flags = append(flags, "-"+Optimizer+"="+arg)
	}
	return flags
}

// HasOpt reports whether opt runs first.
func (f Flags) HasOpt() bool {
	_, given := f.Value(Optimizer)
	return given
}

// Target is the flags that choose the machine.
func (f Flags) Target() Flags { return f.Only("mtriple", "march", "mcpu", "mattr") }

// OptArguments are opt's own, after those of llc's target that they do not replace.
func (f Flags) OptArguments() Flags {
	target, own := f.Target(), Flags{}
	for _, flag := range f.Only(Optimizer) {
		_, arg := splitFlag(flag)
		name, _ := splitFlag(arg)
		target, own = target.Without(name), append(own, arg)
	}
	if arch, given := target.Value("march"); given { // opt wants a triple
		target = slices.Concat(Flags{"-mtriple=" + arch}, target.Without("march"))
	}
	return target.With(own...).With("-S")
}

var errNoOpt = errors.Mark(errors.New("there is no opt of the same LLVM beside llc or on PATH"), ErrUnknownTarget)

func (c Config) runOpt(ctx context.Context, module []byte) (*process, error) {
	path, err := c.LLC.ToolPath(ctx, Optimizer)
	if path == "" {
		return nil, cmp.Or(err, errors.WithHint(errNoOpt, "Build it too: ninja opt."))
	}
	args, err := c.LLC.spell(ctx, c.Flags.OptArguments())
	if err != nil {
		return nil, err
	}
	return c.execute(ctx, path, args, module)
}

// Optimize gives what opt makes of a module, or nil if it fails, and the passes that Limit can switch off.
func (c Config) Optimize(ctx context.Context, module []byte) (optimized []byte, passes []string, err error) {
	if !slices.ContainsFunc(c.Flags, func(flag string) bool { return strings.HasPrefix(flag, ForOpt(limitFlag)[0]) }) {
		c = c.With(ForOpt(Limit(noLimit))...)
	}
	p, err := c.runOpt(ctx, module)
	if err != nil || p.failed() {
		return nil, nil, err
	}
	return p.stdout, p.optionalPasses(), nil
}

// probeOpt sees that opt takes its arguments.
func (c Config) probeOpt(ctx context.Context) error {
	p, err := c.runOpt(ctx, []byte(emptyKernel(c.Flags)))
	if err == nil && p.failed() {
		err = errors.Mark(errors.Newf("opt %s does not take '%s': %s", c.LLC.Version, c.Flags.OptArguments(), firstLine(p.stderr)), ErrUnknownTarget)
	}
	return err
}
