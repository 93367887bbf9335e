package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/check"
	"github.com/wavefuzz/wavefuzz/fuzz/report"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// fileFlags are what check and reduce share.
type fileFlags struct {
	llc   llcFlags
	pass  string
	known []string
}

func (f *fileFlags) register(cmd *cobra.Command) {
	f.llc.register(cmd)
	cmd.Flags().StringVar(&f.pass, "pass", "none", "compile with the Go pass of this `NAME`: "+strings.Join(passNames(), ", "))
	registerKnown(cmd, &f.known)
	complete(cmd, "pass", passNames())
}

func (f *fileFlags) options(cmd *cobra.Command, args []string) (paths []string, o check.Options, err error) {
	paths, o.Flags = splitArgs(cmd, args)
	chosen, err := namedPasses([]string{f.pass})
	if err != nil {
		return nil, o, err
	}
	if len(chosen) > 0 {
		o.Pass = &chosen[0]
	}
	if o.LLCs, err = f.llc.choose(cmd); err != nil {
		return nil, o, err
	}
	known, err := corpus.KnownBugs(f.known)
	if err == nil && (len(known) > 0 || cmd.Name() == "reduce") {
		o.Known, err = check.Knowing(cmd.Context(), known, f.llc.timeout)
	}
	return paths, o, err
}

type checkFlags struct {
	fileFlags
	json, show, quiet bool
}

func checkCommand() *cobra.Command {
	var c checkFlags
	cmd := &cobra.Command{
		Use:   "check FILE... [flags] [-- LLC FLAGS]",
		Short: "Say whether llc compiles each function in some files correctly",
		Long: "Check IR: reproducers, lit tests, clang's output, bitcode, folders of those, or - for standard input.\n" +
			"It uses the flags after '--', or else the file's RUN lines, or else a sweep of CPUs.\n" +
			"Exit status: 0 all match, 1 a finding, 2 bad usage or input, 3 no finding but not all judged.",
		Example:               "  wavefuzz check repro.ll --llc build/bin/llc\n  wavefuzz check uaddo.ll -- -mcpu=gfx1100 -O0\n  wavefuzz check --quiet llvm/test/CodeGen/AMDGPU/GlobalISel",
		Args:                  ownArgs(1, math.MaxInt),
		DisableFlagsInUseLine: true,
		RunE:                  c.run,
	}
	c.register(cmd)
	cmd.Flags().BoolVar(&c.json, "json", false, "print a line of JSON for each function and configuration")
	cmd.Flags().BoolVarP(&c.quiet, "quiet", "q", false, "leave out the functions that match")
	cmd.Flags().BoolVar(&c.show, "show", false, "print the assembly too; with --pass, the MIR and the assembly before and after")
	return cmd
}

func (c *checkFlags) run(cmd *cobra.Command, args []string) error {
	given, o, err := c.options(cmd, args)
	if err != nil {
		return err
	}
	paths, err := source.Expand(given)
	if err != nil {
		return err
	}
	total := checkTotals{verdicts: map[oracle.Verdict]int{}}
	progress, done := newStatus(cmd.ErrOrStderr()), 0
	for checked := range checkFiles(cmd.Context(), paths, o) {
		progress.clear()
		if total.add(cmd.ErrOrStderr(), checked, o); checked.err != nil { // the other files still get their answer
			complain(cmd.ErrOrStderr(), checked.err)
			if slices.Contains(given, checked.path) {
				total.badInput = true
			} else {
				total.verdicts[oracle.Unsupported]++ // a folder may well hold files that are not for us
			}
		}
		rows := slices.DeleteFunc(checked.Rows, func(row check.Checked) bool { return c.quiet && row.Verdict == oracle.Match })
		for i, row := range rows {
			if !c.json {
				c.print(cmd.OutOrStdout(), row, i == 0 || rows[i-1].LLC != row.LLC || rows[i-1].Flags != row.Flags)
			} else if err := jsonTo(cmd).Encode(row); err != nil {
				return err
			}
		}
		if done++; done < len(paths) {
			progress.show(fmt.Sprintf("%d of %d files", done, len(paths)))
		}
	}
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	total.warn(cmd.ErrOrStderr())
	if !c.json {
		total.print(cmd.OutOrStdout())
	}
	return total.status()
}

func (c *checkFlags) print(w io.Writer, row check.Checked, heading bool) {
	if heading {
		fmt.Fprintf(w, "%s: %s %s\n", row.File, row.LLC, row.Flags)
	}
	var notes []string
	if row.Known != "" {
		notes = append(notes, "known: "+row.Known)
	}
	if row.Reason != "" {
		notes = append(notes, row.Reason)
	}
	switch {
	case row.Pass != "" && row.Fired == 0:
		notes = append(notes, row.Pass+" did not fire")
	case row.Pass != "":
		notes = append(notes, fmt.Sprintf("rewrites by %s: %d; without it: %s", row.Pass, row.Fired, row.WithoutPass))
	}
	switch {
	case row.SameCode == nil:
	case *row.SameCode:
		notes = append(notes, "the same code as the first llc")
	default:
		notes = append(notes, fmt.Sprintf("other code than the first llc: %d instructions", row.Instructions))
	}
	if row.Unjudged > 0 {
		notes = append(notes, fmt.Sprintf("%d of %d launches not judged (first: %s)", row.Unjudged, row.Launches, row.Why))
	}
	fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("  %-12s @%s  %s", row.Verdict, row.Function, strings.Join(notes, "; ")), " "))
	if row.Witness != nil {
		report.Witness(w, "    ", row.Witness)
	}
	if c.show {
		showCode(w, row)
	}
}

func showCode(w io.Writer, row check.Checked) {
	section := func(title, text string) {
		if text != "" {
			fmt.Fprintf(w, "--- %s\n%s\n", title, strings.TrimRight(text, "\n"))
		}
	}
	if row.Fired > 0 {
		section("before "+row.Pass, row.Build.Before)
		section("after "+row.Pass, row.Build.After)
		if row.Alone.Program != nil {
			section("assembly without "+row.Pass, row.Alone.Program.Text())
		}
	}
	if row.Build.Program != nil {
		section("assembly", row.Build.Program.Text())
	} else if row.Build.Failure != nil {
		section("log", row.Build.Failure.Log)
	}
}
