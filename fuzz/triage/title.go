package triage

import (
	"strings"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/fuzz/trial"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// scope is the tags that start a title, in the way of LLVM's tracker.
func scope(s trial.Setup) string {
	switch {
	case s.Pass != nil:
		return "[Go pass " + s.Pass.Name + "] "
	case s.Flags.SPIRV():
		return "[SPIR-V] "
	case s.Flags.GlobalISel():
		return "[AMDGPU][GlobalISel] "
	}
	return "[AMDGPU] "
}

// plainTitle is the title of a failure that its message alone names, or "".
func plainTitle(c *Case) string {
	r := c.Result
	switch {
	case r.Verdict == oracle.Crash && r.Detail != "":
		return scope(c.Setup) + "crash in " + r.Detail + ": " + r.Reason
	case r.Verdict == oracle.Crash, r.Verdict == oracle.Invalid:
		return scope(c.Setup) + string(r.Verdict) + ": " + r.Reason
	}
	return ""
}

func title(c *Case, f *corpus.Finding) string {
	if t := plainTitle(c); t != "" {
		return t
	}
	var ops []string
	for v := range c.Func.Values {
		if reduce.IsCore(v) {
			ops = append(ops, v.Op.String()+"."+v.Type.String())
		}
	}
	t := scope(c.Setup) + string(c.Result.Verdict) + " " + strings.Join(ops, " ")
	if f.Blame != nil {
		t += " @" + f.Blame.Pass
	}
	return t
}

// blamedOn comes before the guilty pass in a title.
const blamedOn = " @"
