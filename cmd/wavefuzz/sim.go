package main

import (
	"fmt"
	"math"

	"github.com/cockroachdb/errors"
	"github.com/spf13/cobra"

	"github.com/wavefuzz/wavefuzz/fuzz/sim"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
)

func simCommand() *cobra.Command {
	var s sim.Simulation
	cmd := &cobra.Command{
		Use:   "sim FILE.s|FILE.spv [ARGUMENT...]",
		Short: "Run compiled code, and print its buffers or a trace",
		Long: "Run a kernel from llc's amdgcn assembly or SPIR-V binary. Give its arguments in order.\n" + sim.ArgumentHelp +
			"\nExit status: 0 it ran, 1 the code faulted, 2 bad usage or input, 3 the simulator lacks something.",
		Example: "  wavefuzz sim k.s 256xi32=1,2,3,4 64xi64 i32=7\n  wavefuzz sim k.s --launch repro.ll --trace",
		Args:    ownArgs(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, args []string) error {
			s.File, s.Args = args[0], args[1:]
			err := s.Run(cmd.OutOrStdout())
			if !errors.HasType(err, &ir.HaltError{}) {
				return err
			}
			verdict := oracle.Halted(err).Verdict
			if fmt.Fprintf(cmd.OutOrStdout(), "%s: %v\n", verdict, err); verdict.IsFinding() {
				return foundBug
			}
			return notJudged
		},
	}
	f := cmd.Flags()
	f.StringVar(&s.Function, "function", "", "the function to run, if the file has several")
	f.StringVar(&s.Repro, "launch", "", "take the signature and the arguments from this `REPRO.ll`")
	f.StringVar(&s.Lanes, "lanes", "", "the `SIZE` of a work-group, such as 1, 256 or 8x8 (default: a whole wave)")
	f.StringVar(&s.Groups, "groups", "", "the work-groups of the grid, as a `SIZE` too (default 1)")
	f.BoolVar(&s.Trace, "trace", false, "print each instruction with what it wrote")
	f.IntVar(&s.Lane, "lane", 0, "the lane to trace")
	f.StringVar(&s.Target.CPU, "cpu", "", "the CPU, if the assembly does not name it")
	f.IntVar(&s.Target.Wave, "wave", 0, "the wave size, if the assembly does not name it")
	complete(cmd, "cpu", cpuNames())
	return cmd
}
