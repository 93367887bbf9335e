package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cockroachdb/errors"
	"github.com/spf13/cobra"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/campaign"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

const maxGenerated = 200_000

func genCommand() *cobra.Command {
	var llc llcFlags
	var families []string
	var cpu string
	var kernels int
	var seed uint64
	cmd := &cobra.Command{
		Use:   "gen [flags] [-- LLC FLAGS]",
		Short: "Print generated kernels as one module",
		Long: "Print kernels for the target that llc's flags name. Every llc with that backend takes them. With --llc\n" +
			"they use all that this llc has, and are the kernels that 'run --pass none' starts with.\n\nFamilies:\n" + describeFamilies(),
		Args:                  ownArgs(0, 0),
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			_, given := splitArgs(cmd, args)
			flags, err := campaign.Pin(given, cpu)
			if err != nil {
				return err
			}
			if kernels < 1 || kernels > maxGenerated {
				return errors.WithHint(errors.Newf("--kernels must be from 1 to %d", maxGenerated), "For more, use several seeds.")
			}
			pipeline := runner.Plain(&llvmbridge.LLC{}, flags)
			if len(llc.names) > 0 {
				found, err := llc.choose(cmd)
				if err != nil {
					return err
				}
				pipeline.LLC = found[0]
			}
			target, err := pipeline.GenTarget(cmd.Context())
			if err != nil {
				return err
			}
			funcs, err := campaign.Generate(families, target, seed, kernels)
			if err != nil {
				return err
			}
			for i, f := range funcs {
				f.Name = "k" + strconv.Itoa(i)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "; RUN: llc %s < %%s\n\n%s", corpus.ShellWords(flags), ir.Print(pipeline.Dialect(), funcs...))
			return err
		},
	}
	llc.register(cmd)
	cmd.Flags().StringSliceVar(&families, "family", nil, "families of kernels (default: all)")
	cmd.Flags().StringVar(&cpu, "cpu", runner.MainCPUs[0], "the CPU, unless llc's flags name one")
	cmd.Flags().IntVar(&kernels, "kernels", 1, "how many")
	cmd.Flags().Uint64Var(&seed, "seed", 0, "the same seed gives the same kernels")
	complete(cmd, "family", gen.Families())
	complete(cmd, "cpu", cpuNames())
	return cmd
}

func describeFamilies() string {
	var b strings.Builder
	for _, name := range gen.Families() {
		fmt.Fprintf(&b, "  %-14s %s\n", name, gen.Describe(name))
	}
	return b.String()
}
