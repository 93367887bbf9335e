package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/check"
	"github.com/wavefuzz/wavefuzz/fuzz/report"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
)

func reduceCommand() *cobra.Command {
	var f fileFlags
	var out string
	cmd := &cobra.Command{
		Use:   "reduce FILE [flags] [-- LLC FLAGS]",
		Short: "Shrink the failing functions in a file, and draft their reports",
		Long: "Check a file as 'wavefuzz check' does, and shrink each function that fails to a reproducer with a report.\n" +
			"Exit status: 0 it saved a finding, 2 nothing fails, or bad usage or input.",
		Example:               "  wavefuzz reduce kernel.ll --llc build/bin/llc -- -mcpu=gfx1100 -O2",
		Args:                  ownArgs(1, 1),
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, o, err := f.options(cmd, args)
			if err != nil {
				return err
			}
			file, err := source.ReadFile(cmd.Context(), paths[0], o.LLCs[0])
			if err != nil {
				return err
			}
			findings, err := check.Reduce(cmd.Context(), file, o, out)
			for _, finding := range findings {
				report.Finding(cmd.OutOrStdout(), finding)
				fmt.Fprintf(cmd.OutOrStdout(), "\nSaved, with report.md beside it: %s\n", filepath.Join(out, finding.Folder(), corpus.ReproFile))
			}
			return err
		},
	}
	f.register(cmd)
	cmd.Flags().StringVar(&out, "out", defaultOut, "the `DIR` for the findings")
	return cmd
}
