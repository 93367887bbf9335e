package corpus

import (
	"cmp"
	"maps"
	"slices"
)

// maxKeys bounds the distinct messages that one Counts holds.
const maxKeys = 500

// Add adds the counts of a batch, or of another campaign.
func (c *Campaign) Add(part *Campaign) {
	c.Kernels += part.Kernels
	c.Kept += part.Kept
	c.CutOff += part.CutOff
	c.Unvalidated += part.Unvalidated
	c.Features = max(c.Features, part.Features) // a lower bound: the sets overlap, and only their sizes are recorded
	c.Verdicts = addCounts(c.Verdicts, part.Verdicts)
	c.Reasons = addTables(c.Reasons, part.Reasons)
	for cpu, row := range part.Grid {
		c.Grid[cpu] = addTables(c.Grid[cpu], row)
	}
	for name, p := range part.Passes {
		c.Passes[name] = addPass(c.Passes[name], p)
	}
	if c.LeftOut == nil && len(part.LeftOut) > 0 {
		c.LeftOut = map[string]string{}
	}
	maps.Copy(c.LeftOut, part.LeftOut)
	if part.Comparison != nil {
		c.Comparison = cmp.Or(c.Comparison, &Comparison{})
		c.Changed += part.Changed
		c.Regressed += part.Regressed
		c.Improved += part.Improved
		c.Shared += part.Shared
		c.ChangedIn = addTables(c.ChangedIn, part.ChangedIn)
		c.Before, c.After = addCounts(c.Before, part.Before), addCounts(c.After, part.After)
		c.Lost = addCounts(c.Lost, part.Lost)
		c.LostTargets = slices.Compact(slices.Sorted(slices.Values(append(c.LostTargets, part.LostTargets...))))
	}
	c.Launches.Run += part.Launches.Run
	c.Launches.Discarded += part.Launches.Discarded
	c.Launches.PoisonBytes += part.Launches.PoisonBytes
	c.Launches.Floats += part.Launches.Floats
	c.Launches.ExactFloats += part.Launches.ExactFloats
	c.Triage.Seconds += part.Triage.Seconds
	c.Triage.Failed += part.Triage.Failed
	c.Triage.Traced += part.Triage.Traced
	c.Triage.Reduced += part.Triage.Reduced
	c.Triage.Flaky += part.Triage.Flaky
	c.Triage.Inherited += part.Triage.Inherited
	c.Triage.Cleared += part.Triage.Cleared
}

func addCounts(total, part Counts) Counts {
	for key, n := range part {
		if total == nil {
			total = Counts{}
		}
		if len(total) >= maxKeys && total[key] == 0 {
			key = "other reasons"
		}
		total[key] += n
	}
	return total
}

func addTables(total, part map[string]Counts) map[string]Counts {
	if total == nil {
		total = map[string]Counts{}
	}
	for key, counts := range part {
		total[key] = addCounts(total[key], counts)
	}
	return total
}

func addPass(total, part *PassCounts) *PassCounts {
	total, part = cmp.Or(total, &PassCounts{}), cmp.Or(part, &PassCounts{})
	total.Tried += part.Tried
	total.Fired += part.Fired
	total.Repaired += part.Repaired
	total.Broke += part.Broke
	total.Unjudged += part.Unjudged
	total.InstructionsSaved += part.InstructionsSaved
	total.Skipped = addCounts(total.Skipped, part.Skipped)
	return total
}
