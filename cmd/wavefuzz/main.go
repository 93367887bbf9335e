// Command wavefuzz finds wrong code in LLVM's AMDGPU and SPIR-V backends.
package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/cockroachdb/errors"
	"github.com/spf13/cobra"
)

// version is set by scripts/release.
var version string

// exitStatus ends the program with no message: the output has said it all.
type exitStatus int

// The exit statuses besides 0.
const (
	foundBug  exitStatus = 1
	couldNot  exitStatus = 2
	notJudged exitStatus = 3
)

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

func main() {
	// The heap is small and short-lived, so at Go's default pace the collector would take a good part of our time.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(150)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	var status exitStatus
	switch err := rootCommand().ExecuteContext(ctx); {
	case err == nil, errors.As(err, &status):
	case ctx.Err() != nil:
		status = couldNot
		fmt.Fprintln(os.Stderr, "wavefuzz: interrupted")
	default:
		status = couldNot
		complain(os.Stderr, err)
	}
	os.Exit(int(status))
}

func complain(w io.Writer, err error) {
	fmt.Fprintln(w, "wavefuzz:", err)
	for _, hint := range errors.GetAllHints(err) {
		fmt.Fprintln(w, "  "+hint)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "wavefuzz",
		Short: "Find wrong code in LLVM's AMDGPU and SPIR-V backends, without a GPU",
		Long: "wavefuzz generates LLVM IR kernels, compiles them with the real llc, runs the output on a wave\n" +
			"simulator, and compares it with a reference interpreter. Start with 'wavefuzz run'.",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		root.Version = cmp.Or(version, info.Main.Version, "(devel)")
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return errors.WithHintf(err, "See '%s --help'. llc's own flags go after '--'.", cmd.CommandPath())
	})
	root.AddCommand(runCommand(), checkCommand(), reduceCommand(), reportCommand(), genCommand(), simCommand(), doctorCommand())
	return root
}
