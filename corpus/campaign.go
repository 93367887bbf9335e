package corpus

import "time"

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
	// Features is how many distinct opcodes, modifiers and def-use pairs llc's output held.
	Features int `json:"features"`
	Kept     int `json:"kept"` // kernels kept for mutation

	Passes map[string]*PassCounts `json:"passes"`
	Triage Triage                 `json:"triage"`
	// Findings are those that this run met, in the order that it first did.
	Findings []Sighting `json:"findings"`
	// Fixed are the baseline's bugs that the llc under test does not have.
	Fixed []Sighting `json:"fixed,omitempty"`
}

// Launches counts what the reference interpreter did.
type Launches struct {
	Run         int `json:"run"`
	Discarded   int `json:"discarded"`    // undefined behaviour, or undecided
	PoisonBytes int `json:"poison_bytes"` // stored, and so not compared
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
	// Flaky failed in their batch but not alone.
	Flaky int `json:"flaky"`
}

// Untraced is how many failed kernels there was no time for.
func (t Triage) Untraced() int { return t.Failed - t.Traced - t.Flaky }

// Sighting is a finding as one run met it.
type Sighting struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Verdict string `json:"verdict"`
	// New says that neither the known bugs nor an earlier run in the same folder had it.
	New   bool    `json:"new"`
	Repro string  `json:"repro"` // the path of repro.ll
	Hits  int     `json:"hits"`
	At    float64 `json:"at"` // seconds into the run
}
