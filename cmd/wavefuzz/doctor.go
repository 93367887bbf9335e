package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

func doctorCommand() *cobra.Command {
	var llc llcFlags
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "List each llc found, its version and targets, and what is missing",
		Args:  ownArgs(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			chosen, err := llc.choose(cmd)
			listed := chosen
			if len(llc.names) == 0 {
				listed = llvmbridge.Installed(cmd.Context(), llc.timeout)
			}
			w := cmd.OutOrStdout()
			for _, l := range listed {
				fmt.Fprintf(w, "%s  %s\n", l, l.Path)
				if err := l.Usable(); err != nil {
					fmt.Fprintf(w, "  not usable: %v\n", err)
					continue
				}
				known, err := l.Knows(cmd.Context())
				if err != nil {
					return err
				}
				assembler, err := l.ToolPath(cmd.Context(), llvmbridge.Assembler)
				if err != nil {
					return err
				}
				fmt.Fprintln(w, "  llvm-mc:", cmp.Or(assembler, "missing: amdgcn code is run but not assembled; build or install it beside llc"))
				has := func(cpu string) bool { return known[cpu] || l.SPIRV && strings.HasPrefix(cpu, "spirv") }
				fmt.Fprintf(w, "  targets: %s\n", strings.Join(slices.DeleteFunc(cpuNames(), func(cpu string) bool { return !has(cpu) }), " "))
				if lacks := slices.DeleteFunc(cpuNames(), has); len(lacks) > 0 {
					fmt.Fprintf(w, "  lacks:   %s\n", strings.Join(lacks, " "))
				}
			}
			fmt.Fprintln(w, "spirv-val ", cmp.Or(llvmbridge.Validator(), "missing: SPIR-V is run but not validated; install spirv-tools"))
			if err == nil && len(llc.names) == 0 {
				fmt.Fprintf(w, "Without --llc, wavefuzz uses %s.\n", chosen[0].Name)
			}
			return err
		},
	}
	llc.register(cmd)
	return cmd
}
