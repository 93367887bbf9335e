// Package oracle runs a function in the reference interpreter and its compiled code in a simulator,
// and gives the verdict.
package oracle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Verdict is the judgement on one function in one configuration.
type Verdict string

// The verdicts.
const (
	Match       Verdict = "match"
	WrongValue  Verdict = "wrong-value"
	Fault       Verdict = "fault"
	Crash       Verdict = "crash"
	Invalid     Verdict = "invalid"
	Refused     Verdict = "refused"
	Unsupported Verdict = "unsupported"
	Undecided   Verdict = "undecided"
)

// Verdicts lists them all.
var Verdicts = []Verdict{Match, WrongValue, Fault, Crash, Invalid, Refused, Unsupported, Undecided}

// IsFinding reports whether the verdict shows a bug.
func (v Verdict) IsFinding() bool {
	return slices.Contains([]Verdict{WrongValue, Fault, Crash, Invalid}, v)
}

// IsJudged reports whether the verdict says right or wrong.
func (v Verdict) IsJudged() bool { return v == Match || v.IsFinding() }

// Result is a verdict with its grounds.
type Result struct {
	Verdict Verdict
	// Reason is the same wherever the cause is. Detail says where.
	Reason, Detail string
	// Launch is the first that showed a wrong value or a fault, and Place its first wrong byte.
	Launch *ir.Launch
	Place  ir.Place
	// Coverage is what a match rests on.
	Coverage Coverage
}

// BreaksRule reports whether the code breaks a rule of the machine, which no wrong value could have led to.
func (r *Result) BreaksRule() bool {
	return strings.HasSuffix(r.Reason, "before its wait") || strings.HasPrefix(r.Reason, "breach: ")
}

// Coverage counts a function's launches, and those of them that were discarded or gave nothing to compare.
type Coverage struct {
	Launches int    `json:"launches,omitempty"`
	Unjudged int    `json:"unjudged_launches,omitempty"`
	Why      string `json:"unjudged_reason,omitempty"` // of the first
}

func (c *Coverage) skip(why string) {
	c.Unjudged++
	c.Why = cmp.Or(c.Why, why)
}

var haltVerdicts = map[ir.Halt]Verdict{
	ir.Unsupported: Unsupported, ir.Undefined: Undecided, ir.Undecided: Undecided, ir.Fault: Fault, ir.Malformed: Invalid,
}

// Halted is the result for an error of the parser, the interpreter or a simulator.
func Halted(err error) Result {
	var halt *ir.HaltError
	if errors.As(err, &halt) {
		return Result{Verdict: haltVerdicts[halt.Halt], Reason: halt.Reason, Detail: halt.Detail}
	}
	return Result{Verdict: Unsupported, Reason: err.Error()}
}

// Counts says how much of the interpreter's work could be used.
type Counts struct {
	// Run counts launches, and Discarded those with undefined behaviour or an open result.
	Run, Discarded int
	// PoisonBytes were left out of comparisons.
	PoisonBytes int
	// Floats counts the float elements stored or returned, and ExactFloats those that were held to
	// one value or a small set.
	Floats, ExactFloats int
}

// Oracle judges. Its zero value is ready; it reuses its memory, and serves one goroutine.
type Oracle struct {
	Counts
	// Hurried gives up sooner on code that does not end, at the risk of being wrong about it.
	Hurried bool

	reference  interp.Machine
	simulators []*Simulator // one for each program of a call, so that none switches between launches
}

func (o *Oracle) simulator(i int) *Simulator {
	for len(o.simulators) <= i {
		o.simulators = append(o.simulators, &Simulator{})
	}
	o.simulators[i].amdgcn.Hurried, o.simulators[i].amdgcn.AtomicsOnly = o.Hurried, false
	return o.simulators[i]
}

// Admits says why the interpreter cannot take f on waves of this size, if it cannot.
func (o *Oracle) Admits(f *ir.Func, wave int) error { return o.reference.Load(f, wave) }

// manyOrders is in how many orders of its atomics a launch must give one outcome, for a mismatch to count.
const manyOrders = 32

// storesAtomically reports whether f has an atomic access that may rightly become a plain store.
func storesAtomically(f *ir.Func) bool {
	for v := range f.Module().Values {
		if v.Op == ir.Store && v.Ordering != 0 || v.Op == ir.AtomicRMW && v.RMW == ir.RMWXchg {
			return true
		}
	}
	return false
}

// Judge gives a result for each of several builds of f, which share the interpreter's runs.
func (o *Oracle) Judge(f *ir.Func, wave int, launches []ir.Launch, programs ...Program) []Result {
	if err := o.reference.Load(f, wave); err != nil {
		return slices.Repeat([]Result{Halted(err)}, len(programs))
	}
	results, mayStore := make([]Result, len(programs)), storesAtomically(f)
	widened := f.Conv != ir.Kernel && slices.ContainsFunc(programs, widensHalves)
	open := func(r Result) bool { return r.Verdict == "" || r.Verdict == Undecided }
	// Until some launch has told us something, agreement means nothing.
	fallback, coverage := Result{Verdict: Undecided}, Coverage{Launches: len(launches)}
	for i := 0; i < len(launches) && slices.ContainsFunc(results, open); i++ {
		l := &launches[i]
		if o.Run++; widened {
			l = withQuietArguments(&f.Signature, l)
		}
		expected, err := o.reference.Run(l)
		if err != nil {
			o.Discarded++
			if fallback = Halted(err); fallback.Verdict == Unsupported {
				return slices.Repeat([]Result{fallback}, len(programs))
			}
			if coverage.skip(fallback.Reason); o.Hurried && errors.Is(err, interp.ErrTooLong) {
				coverage.Launches = i + 1 // a reduction can make a loop endless, and each launch would then cost the limit
				break
			}
			continue
		}
		o.PoisonBytes, o.Floats, o.ExactFloats = o.PoisonBytes+expected.PoisonBytes, o.Floats+expected.Floats, o.ExactFloats+expected.ExactFloats
		if widened {
			allowQuietResult(&f.Signature, expected)
		}
		// A launch that tells nothing can still show a fault or a stray write.
		if why := tellsNothing(expected, l); why != "" {
			coverage.skip(why)
			fallback.Reason = cmp.Or(fallback.Reason, why)
		}
		for j, p := range programs {
			if !open(results[j]) {
				continue
			}
			s := o.simulator(j)
			s.amdgcn.AtomicsOnly = expected.Contended && !mayStore
			r := s.compare(p, &f.Signature, l, expected)
			if r.Verdict.IsFinding() && expected.Doubt != nil {
				r = Halted(expected.Doubt)
			}
			if r.Verdict.IsFinding() && expected.Contended {
				if expected, err = o.reference.RunInOrders(l, manyOrders); err != nil {
					coverage.skip(Halted(err).Reason)
					fallback = Halted(err)
					break
				}
			}
			if r.Verdict != Match {
				results[j] = r
			}
		}
	}
	if coverage.Unjudged < coverage.Launches {
		fallback = Result{Verdict: Match, Coverage: coverage}
	}
	for j := range results {
		if results[j].Verdict == "" {
			results[j] = fallback
		}
	}
	return results
}
