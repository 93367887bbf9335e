package triage

import (
	"cmp"
	"slices"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// The tags that start a title, in the way of LLVM's tracker.
const (
	amdgpuTag     = "[AMDGPU] "
	globalISelTag = "[AMDGPU][GlobalISel] "
	spirvTag      = "[SPIR-V] "
)

func scope(s runner.Pipeline) string {
	switch {
	case s.Pass != nil:
		return "[Go pass " + s.Pass.Name + "] "
	case s.Flags.SPIRV():
		return spirvTag
	case s.Flags.GlobalISel():
		return globalISelTag
	}
	return amdgpuTag
}

// plainTitle is the title of a failure that its message alone names, or "".
func plainTitle(c *Case) string {
	r := c.Result
	switch {
	case r.Verdict == oracle.Crash && r.Detail != "":
		return scope(c.Pipeline) + "crash in " + r.Detail + ": " + r.Reason
	case !isWrongCode(r):
		return scope(c.Pipeline) + string(r.Verdict) + ": " + r.Reason
	}
	return ""
}

// What comes before the subject in a title, without a guilty pass and with one.
const (
	wrongCode   = "wrong code for "
	miscompiles = " miscompiles "
)

// exposers are the passes that mostly bring out a bug which lies elsewhere, or that other
// reproducers of the same bug show without them. They stay out of titles.
var exposers = []string{
	"", "amdgpu-annotate-uniform", "amdgpu-codegenprepare", "amdgpu-isel", "amdgpu-late-codegenprepare",
	"amdgpu-postlegalizer-combiner", "amdgpu-prelegalizer-combiner", "amdgpu-regbank-combiner", "codegenprepare",
	"dead-mi-elimination", "early-cse", "gvn", "instruction-select", "load-store-vectorizer", "machine-cse", "sroa",
}

// title describes a reduced case. A fault is described as a wrong value is, since it is mostly
// a wrong address or a wrong loop bound.
func title(c *Case, f *corpus.Finding) string {
	if t := plainTitle(c); t != "" {
		return t
	}
	tags := scope(c.Pipeline)
	what, types := subjectOf(c.Func, f.Assembly, c.Pipeline.Flags.SPIRV())
	switch {
	case c.Pipeline.HasNeighbors():
		return tags + wrongCode + "a function beside another"
	case c.Result.BreaksRule():
		return tags + c.Result.Reason
	case c.Pipeline.Pass != nil:
		return tags + "the pass makes right code wrong"
	case f.Blame != nil && f.Blame.Tool != "":
		return amdgpuTag + cmp.Or(f.Blame.Pass, f.Blame.Tool) + miscompiles + what
	case f.Blame == nil || slices.Contains(exposers, f.Blame.Pass):
		return tags + wrongCode + what + types
	case tags == globalISelTag: // the pass runs behind either selector
		tags = amdgpuTag
	}
	return tags + f.Blame.Pass + miscompiles + what
}
