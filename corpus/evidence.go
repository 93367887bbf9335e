package corpus

import "github.com/wavefuzz/wavefuzz/ir"

// Evidence is what lets a reader confirm wrong code without wavefuzz. All of it is about the
// work-item that shows the failure.
type Evidence struct {
	// Launch says what ran, such as "3 work-items, in waves of 64".
	Launch string `json:"launch"`
	// Values is the entry function, with a comment on what each value holds. Where lanes depend on
	// each other, that is given for the whole wave.
	Values string `json:"values"`
	// Trace is the last instructions that its wave ran, and Earlier counts those before them.
	Trace   []ir.Step `json:"trace"`
	Earlier int       `json:"earlier,omitempty"`
	Culprit *Culprit  `json:"culprit,omitempty"`
	// NotStored says that the code never writes the wrong byte, and Stray that only the code does.
	NotStored bool `json:"not_stored,omitempty"`
	Stray     bool `json:"stray,omitempty"`
	// Module prints the expected value when lli runs it. NoModule says why there is none.
	Module   string `json:"module,omitempty"`
	NoModule string `json:"no_module,omitempty"`
	// Readings are wavefuzz's own readings of the hardware that the instructions in the trace need.
	Readings []string `json:"readings,omitempty"`
}

// Culprit is the first machine instruction that is known to give a wrong value.
type Culprit struct {
	Step int `json:"step"` // its index in Evidence.Trace
	// Part is the part of its result that is wrong, such as "v1" or "bit 3 of vcc".
	Part     string `json:"part"`
	Actual   string `json:"actual"`
	Expected string `json:"expected"`
	// Value is the IR's value that the part stands for, and Samples the runs on other inputs that show
	// so. Without them the part is just what gets stored or returned, and the fault may lie earlier.
	Value   string `json:"value,omitempty"`
	Samples int    `json:"samples,omitempty"`
}
