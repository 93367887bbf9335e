package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cockroachdb/errors"
	"github.com/spf13/cobra"

	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
	"github.com/wavefuzz/wavefuzz/passes"
)

const defaultOut = "wavefuzz-out"

// llcFlags are the flags that choose llc.
type llcFlags struct {
	names   []string
	timeout time.Duration
}

func (f *llcFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.names, "llc", nil, "an llc, as a `PATH` or a name on PATH; repeat for several (default: the newest installed)")
	cmd.Flags().DurationVar(&f.timeout, "llc-timeout", llvmbridge.DefaultTimeout, "llc's time for a small module; it grows with the input")
}

func (f *llcFlags) choose(cmd *cobra.Command) ([]*llvmbridge.LLC, error) {
	return llvmbridge.Choose(cmd.Context(), f.names, f.timeout)
}

// splitArgs parts a command's own arguments from llc's flags, which follow "--".
func splitArgs(cmd *cobra.Command, args []string) (own []string, flags llvmbridge.Flags) {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		return args[:dash], llvmbridge.ParseFlags(args[dash:])
	}
	return args, nil
}

// ownArgs checks the number of arguments before "--", and that all after it are flags.
func ownArgs(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		own, flags := splitArgs(cmd, args)
		stray := slices.IndexFunc(flags, func(flag string) bool { return !strings.HasPrefix(flag, "-") })
		var err error
		switch {
		case len(own) < least:
			err = errors.Newf("%s needs a file or folder", cmd.Name())
		case len(own) > most:
			err = errors.Newf("%s does not take the argument %q", cmd.Name(), own[most])
		case stray >= 0:
			err = errors.Newf("%q after '--' is not a flag for llc; write a flag's value after '='", flags[stray])
		}
		return errors.WithHint(err, "Usage: "+cmd.UseLine())
	}
}

func passNames() (names []string) {
	for _, p := range passes.All() {
		names = append(names, p.Name)
	}
	return names
}

// namedPasses is nil for no names, and empty for "none".
func namedPasses(names []string) ([]passes.Pass, error) {
	if slices.Equal(names, []string{"none"}) {
		return []passes.Pass{}, nil
	}
	var chosen []passes.Pass
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		p, ok := passes.Named(name)
		if !ok {
			return nil, errors.WithHintf(errors.Newf("there is no Go pass %q", name), "The passes are %s; or give none.", strings.Join(passNames(), ", "))
		}
		chosen = append(chosen, p)
	}
	return chosen, nil
}

func cpuNames() (names []string) {
	for _, cpu := range amdgcn.CPUs() {
		names = append(names, cpu.Name)
	}
	return append(names, "spirv64", "spirv32")
}

// complete offers a flag's values to the shell.
func complete(cmd *cobra.Command, flag string, values []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

func jsonTo(cmd *cobra.Command) *json.Encoder {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder
}

// warnWithoutValidator says that SPIR-V goes unvalidated, if it does.
func warnWithoutValidator(cmd *cobra.Command) {
	if llvmbridge.Validator() == "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "spirv-val is not on PATH, so SPIR-V is run but not validated; install spirv-tools")
	}
}

func registerKnown(cmd *cobra.Command, dirs *[]string) {
	cmd.Flags().StringArrayVar(dirs, "known", nil, "a `DIR` of reproducers to know besides the built-in ones, or none to do without those")
}
