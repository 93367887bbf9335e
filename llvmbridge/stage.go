package llvmbridge

import "context"

// Stage is one step from IR to code. It reads what the stage before it wrote.
type Stage struct {
	flags   Flags // for llc, besides the configuration's
	rewrite func([]byte) ([]byte, error)
}

// Whole is all of llc.
func Whole() Stage { return Stage{} }

// StopAfter is llc up to a pass. It writes MIR.
func StopAfter(pass string) Stage { return Stage{flags: Flags{"-stop-after=" + pass}} }

// StartAfter is the rest of llc. It reads MIR.
func StartAfter(pass string) Stage { return Stage{flags: Flags{"-x=mir", "-start-after=" + pass}} }

// Rewrite is a stage in Go. Its error ends the batch.
func Rewrite(rewrite func([]byte) ([]byte, error)) Stage { return Stage{rewrite: rewrite} }

// runStages gives the last process that ran, with the messages of all. The last stage must run a tool.
// opt comes before them all.
func (c Config) runStages(ctx context.Context, stages []Stage, text []byte) (last *process, err error) {
	if c.Flags.HasOpt() {
		if last, err = c.runOpt(ctx, text); err != nil || last.failed() {
			return last, err
		}
		text = last.stdout
	}
	messages := ""
	for _, stage := range stages {
		if stage.rewrite != nil {
			if text, err = stage.rewrite(text); err != nil {
				return nil, err
			}
			continue
		}
		if last, err = c.With(stage.flags...).run(ctx, text); err != nil {
			return nil, err
		}
		text, messages = last.stdout, messages+last.stderr
		if last.stderr = messages; last.failed() {
			break
		}
	}
	return last, nil
}
