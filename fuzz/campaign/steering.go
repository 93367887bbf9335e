package campaign

import (
	"maps"
	"slices"

	"github.com/wavefuzz/wavefuzz/corpus"
)

// A campaign steers away from the options whose kernels keep failing: by the time that shows, their
// bugs are known. It goes by verdicts alone, never by triage or the clock, so that a seed replays.

// lag is how many batches pass before one's verdicts count. It goes by the batch's number, so that
// what is planned does not depend on which job is quicker. It also bounds the batches under way.
func lag(number int) int { return min(4+number/8, 64) }

// horizon is the first batch that the plan of another does not take into account.
func horizon(number int) int { return max(number-lag(number)+1, 0) }

// allOptions is the key under which a tally counts every kernel.
const allOptions = ""

func addTally(total, part corpus.Tally) {
	for option, y := range part {
		sum := total[option]
		if y.Flags == nil {
			y.Flags = sum.Flags
		}
		total[option] = corpus.Yield{
			Kernels: sum.Kernels + y.Kernels, Failed: sum.Failed + y.Failed, Refused: sum.Refused + y.Refused, Changed: sum.Changed + y.Changed,
			Kept: bestKept(slices.Concat(sum.Kept, y.Kept)), Flags: y.Flags,
		}
	}
}

// tallyBefore sums the batches below a number, which must all be done.
func tallyBefore(r *corpus.Resume, number int) corpus.Tally {
	total := maps.Clone(r.Early)
	for n, part := range r.Recent {
		if n < number {
			addTally(total, part)
		}
	}
	return total
}

// steering gives the factor on an option's weight.
type steering func(option string) float64

func unsteered(string) float64 { return 1 }

// wasted counts the kernels that told little. A refusal needs no triage.
func wasted(y corpus.Yield) float64 { return float64(y.Failed) + float64(y.Refused)/10 }

func steeringOf(t corpus.Tally) steering {
	return func(option string) float64 {
		const prior = 200 // kernels that did well, so that one batch decides nothing
		y := t[option]
		kernels := float64(y.Kernels + prior)
		return favour(t, option) * max((1-float64(y.Refused)/kernels)/(1+16*wasted(y)/kernels), 0.1)
	}
}
