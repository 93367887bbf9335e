package corpus

import (
	"slices"
	"time"
)

// Counts are numbers of kernels, by verdict or by message.
type Counts map[string]int

// Campaign is the record of a run: campaign.json, and the output of "run --json".
type Campaign struct {
	Format  int       `json:"format"`
	Started time.Time `json:"started"`
	Seconds float64   `json:"seconds"`
	Seed    uint64    `json:"seed"`
	Shard   string    `json:"shard,omitempty"` // "I/N"
	Jobs    int       `json:"jobs"`
	// LLCs and Baseline read like "llc-22 (22.1.8)".
	LLCs     []string `json:"llcs"`
	Baseline string   `json:"baseline,omitempty"`
	// Finished is false while the run goes on, and stays so if it is cut short.
	Finished bool `json:"finished"`
	// Interrupted says that the user cut it short, and it could still report.
	Interrupted bool `json:"interrupted,omitempty"`
	// NextBatch is where a run that was cut short goes on.
	NextBatch int `json:"next_batch"`

	// Kernels counts kernel × configuration, as do all Counts.
	Kernels  int    `json:"kernels"`
	Verdicts Counts `json:"verdicts"`
	// Reasons has, for the verdicts that come with a message, the count of each message.
	Reasons map[string]Counts `json:"reasons"`
	// Grid has the verdicts by CPU, then by selector and level, such as "GlobalISel -O2".
	Grid     map[string]map[string]Counts `json:"grid"`
	Launches Launches                     `json:"launches"`
	// Features is how many distinct opcodes llc's output held.
	Features int `json:"features"`
	Kept     int `json:"kept"` // kernels that an earlier release kept for mutation
	// CutOff are the kernels that were under way when the run ended. They are not among Kernels.
	CutOff int `json:"cut_off,omitempty"`
	// Unvalidated are those of Kernels on which spirv-val or llvm-mc gave no answer.
	Unvalidated int `json:"unvalidated,omitempty"`
	// LeftOut has the reason for each target, option or input that the run could not use.
	LeftOut map[string]string `json:"left_out,omitempty"`
	// Comparison is set if there is a baseline.
	*Comparison

	Passes map[string]*PassCounts `json:"passes"`
	Triage Triage                 `json:"triage"`
	// Findings are those that this run met, in the order that it first did.
	Findings []Sighting `json:"findings"`
	// Fixed are the baseline's bugs that the llc under test does not have.
	Fixed []Sighting `json:"fixed,omitempty"`

	// Pending are the failures that wait for triage. The next run in the folder takes them up.
	Pending []Pending `json:"pending,omitempty"`
	// Resume is set until the run has finished.
	Resume *Resume `json:"resume,omitempty"`
}

// Comparison counts kernels against a baseline.
type Comparison struct {
	Changed   int `json:"changed"`   // their code differs
	Regressed int `json:"regressed"` // their verdict got worse
	Improved  int `json:"improved"`
	Shared    int `json:"shared"` // they fail, and the baseline does no better
	// ChangedIn has Changed by "cpu", by "selector" with its level, and by "origin".
	ChangedIn map[string]Counts `json:"changed_in,omitempty"`
	// Before and After sum the "instructions", "sgprs" and "vgprs" of the changed kernels that both compile.
	Before Counts `json:"before,omitempty"`
	After  Counts `json:"after,omitempty"`
	// Lost has those that only the baseline's code let us judge, by reason, and LostTargets what only it compiles for.
	Lost        Counts   `json:"lost,omitempty"`
	LostTargets []string `json:"lost_targets,omitempty"`
}

// Resume is what a run that was cut short needs to plan the kernels that it would have.
type Resume struct {
	// Settings is a hash of the options and the llcs. Only a run with the same ones goes on.
	Settings string `json:"settings"`
	// Early sums the batches that every later plan takes into account, and Recent has the others that are done.
	Early  Tally         `json:"early"`
	Recent map[int]Tally `json:"recent"`
}

// Tally says how the kernels with each option fared. The option "" is that of all.
type Tally map[string]Yield

// Yield counts kernels.
type Yield struct {
	Kernels int `json:"kernels"`
	Failed  int `json:"failed,omitempty"`
	Refused int `json:"refused,omitempty"`
	Changed int `json:"changed,omitempty"`
	// Kept are kernels whose code differs from the baseline's under Flags.
	Kept  []Genes  `json:"kept,omitempty"`
	Flags []string `json:"flags,omitempty"`
}

// Genes are what makes a kernel again, given the seed and the configuration.
type Genes struct {
	// Origin is a family, or the file of the user's function whose number, from 1, is Given.
	Origin    string   `json:"origin"`
	Given     int      `json:"given,omitempty"`
	Serial    uint64   `json:"serial"`
	Mutations []uint64 `json:"mutations,omitempty"`
}

// HasNew reports whether the run met a new finding, or a kernel that does worse than with the baseline.
func (c *Campaign) HasNew() bool {
	return slices.ContainsFunc(c.Findings, func(s Sighting) bool { return s.New }) || c.Comparison != nil && c.Regressed > 0
}

// IsInconclusive reports whether a failure is unexplained, or the run could not judge what the baseline could.
func (c *Campaign) IsInconclusive() bool {
	return c.Triage.Unexplained() > 0 || c.Comparison != nil && len(c.Lost)+len(c.LostTargets) > 0
}

// Launches counts what the reference interpreter did.
type Launches struct {
	Run         int `json:"run"`
	Discarded   int `json:"discarded"`    // undefined behaviour, or undecided
	PoisonBytes int `json:"poison_bytes"` // stored, and so not compared
	// Floats counts the float elements stored, and ExactFloats those held to one value or a small set.
	Floats      int `json:"floats,omitempty"`
	ExactFloats int `json:"exact_floats,omitempty"`
}

// PassCounts is how a Go pass fared, in kernels.
type PassCounts struct {
	Tried             int `json:"tried"` // compiled in a configuration where it applies
	Fired             int `json:"fired"`
	Repaired          int `json:"repaired"`
	Broke             int `json:"broke"`
	Unjudged          int `json:"unjudged"` // it fired, but one of the two builds got no verdict
	InstructionsSaved int `json:"instructions_saved"`
	// Skipped has the kernels where it did not apply, by reason.
	Skipped Counts `json:"skipped,omitempty"`
}

// Triage accounts for the kernels that failed.
type Triage struct {
	Seconds float64 `json:"seconds"` // summed over the jobs
	Failed  int     `json:"failed"`
	Traced  int     `json:"traced"`  // to a finding
	Reduced int     `json:"reduced"` // runs of the reducer
	// Flaky did not fail again, alone or in their module.
	Flaky int `json:"flaky"`
	// Inherited are those of Failed that an earlier run left pending. Cleared of them no longer fail.
	Inherited int `json:"inherited,omitempty"`
	Cleared   int `json:"cleared,omitempty"`
}

// Untraced is how many failed kernels there was no time for.
func (t Triage) Untraced() int { return t.Failed - t.Traced - t.Flaky - t.Cleared }

// Unexplained is how many failed kernels have no cause.
func (t Triage) Unexplained() int { return t.Untraced() + t.Flaky }

// Sighting is a finding as one run met it.
type Sighting struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Verdict string `json:"verdict"`
	// Known is the id of the built-in bug that it is, if any.
	Known string `json:"known,omitempty"`
	// New says that neither the known bugs nor an earlier run in the same folder had it.
	New   bool    `json:"new"`
	Repro string  `json:"repro"` // the path of repro.ll
	Hits  int     `json:"hits"`
	At    float64 `json:"at"` // seconds into the run
}

// EmptyCampaign is a record with nothing counted.
func EmptyCampaign() Campaign {
	return Campaign{
		Format: Format, Findings: []Sighting{},
		Verdicts: Counts{}, Reasons: map[string]Counts{}, Grid: map[string]map[string]Counts{}, Passes: map[string]*PassCounts{},
	}
}
