package main

import (
	"math"

	"github.com/spf13/cobra"

	"github.com/wavefuzz/wavefuzz/fuzz/report"
)

func reportCommand() *cobra.Command {
	var out string
	var asJSON, failOnNew bool
	cmd := &cobra.Command{
		Use:   "report DIR...",
		Short: "Merge campaigns, and write their page and summary",
		Args:  ownArgs(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, dirs []string) error {
			record, err := report.Merge(dirs, out)
			if err != nil {
				return err
			}
			if err := show(cmd, record, out, asJSON); err != nil {
				return err
			}
			return failIfNew(record, failOnNew)
		},
	}
	cmd.Flags().StringVar(&out, "out", "wavefuzz-report", "the `DIR` for the merged findings, index.html and summary.md")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the summary as one JSON object")
	cmd.Flags().BoolVar(&failOnNew, "fail-on-new", false, failOnNewHelp)
	return cmd
}
