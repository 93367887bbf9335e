// Package reduce shrinks a failing module and its launch. It knows nothing of llc: a Test says
// which candidates still fail.
package reduce

import (
	"cmp"
	"slices"
	"time"

	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Case is an entry function with a launch on which it is free of undefined behaviour.
type Case struct {
	Func   *ir.Func
	Launch *ir.Launch // nil only for a crash of a function that has no such launch
	Place  ir.Place   // the wrong byte, if there is one
}

// Candidate is a function to test, with the launches to test it on.
type Candidate struct {
	Func     *ir.Func
	Launches []ir.Launch
}

// Answer is what a Test found for one candidate.
type Answer struct {
	Tried, Fails bool
	Launch       *ir.Launch // that showed it, or nil if it needs none
	Place        ir.Place
}

// Test judges candidates together, since starting llc costs as much as compiling several.
type Test func([]Candidate) ([]Answer, error)

const (
	batchSize = 8
	// maxPlans bounds the edits that are planned in one round, for a user's large function.
	maxPlans = 1500
)

// Reducer reduces one case at a time. Its zero value is ready once Wave is set.
type Reducer struct {
	Wave int
	// Deadline, if set, is when to settle for the best so far.
	Deadline time.Time

	machine interp.Machine
	best    Case
	seen    *Observed
	// refused are the edits that did not keep the failure. They go to the back of the queue.
	refused map[edit]bool
	// passed are the functions, as printed, that did not fail.
	passed map[string]bool
	// keepParams is set when the failure depends on where the arguments lie.
	keepParams bool
}

// plan is edits to apply together, and the result.
type plan struct {
	edits []edit
	*draft
	cost  int
	text  string
	valid *ir.Launch // one without undefined behaviour
}

// Carve cuts away all that the failure does not need, and changes nothing in what is left. Since
// the failing lane computes the same values as before, it cannot slip to a bug that needs others.
func (r *Reducer) Carve(c Case, test Test) (Case, error) { return r.reduce(c, keepsValues, test) }

// Simplify also changes operations, constants, widths and inputs. It is quickest after Carve.
func (r *Reducer) Simplify(c Case, test Test) (Case, error) { return r.reduce(c, changesValues, test) }

func (r *Reducer) inTime() bool { return r.Deadline.IsZero() || time.Now().Before(r.Deadline) }

func (r *Reducer) reduce(c Case, last stage, test Test) (Case, error) {
	r.best, r.refused, r.passed, r.keepParams = c, map[edit]bool{}, map[string]bool{}, false
	r.best.Func = c.Func.Clone()
	if err := r.shrinkGrid(test); err != nil {
		return Case{}, err
	}
	var lucky []edit
	for r.inTime() {
		progress, next, err := r.round(last, lucky, test)
		if err != nil {
			return Case{}, err
		}
		if lucky = next; progress {
			continue
		}
		if r.keepParams || !hasUnused(r.best.Func) {
			break
		}
		r.keepParams = true
	}
	return r.best, nil
}

// shrinkGrid looks for a smaller grid first, since edits are simplest for a single wave.
func (r *Reducer) shrinkGrid(test Test) error {
	for r.inTime() && r.best.Launch != nil && !r.best.Launch.IsOneWave(r.Wave) {
		answers, err := test([]Candidate{{r.best.Func, smallerGrids(r.best.Launch, r.Wave)}})
		if err != nil || !answers[0].Fails || answers[0].Launch == nil {
			return err
		}
		r.best.Launch, r.best.Place = answers[0].Launch, answers[0].Place
	}
	return nil
}

// round tests batches of plans, smallest first, until one fails. lucky are edits that kept the
// failure in the last round but were not the best: they are tried together now.
func (r *Reducer) round(last stage, lucky []edit, test Test) (progress bool, stillLucky []edit, err error) {
	r.seen = Observe(&r.machine, r.best, r.Wave)
	queue := r.plans(last, lucky)
	for len(queue) > 0 && r.inTime() {
		var batch []*plan
		var candidates []Candidate
		for ; len(queue) > 0 && len(batch) < batchSize; queue = queue[1:] {
			if c, ok := r.admit(queue[0], last); ok && !slices.ContainsFunc(batch, func(p *plan) bool { return p.text == queue[0].text }) {
				batch, candidates = append(batch, queue[0]), append(candidates, c)
			}
		}
		if len(batch) == 0 {
			break
		}
		answers, err := test(candidates)
		if err != nil {
			return false, nil, err
		}
		winner := -1
		for i, p := range batch {
			switch {
			case answers[i].Fails:
				if winner < 0 || p.cost < batch[winner].cost {
					winner = i
				}
				stillLucky = append(stillLucky, p.edits...)
			case answers[i].Tried:
				r.passed[p.text] = true
				r.refused[p.edits[0]] = r.refused[p.edits[0]] || len(p.edits) == 1
			}
		}
		if winner >= 0 {
			r.adopt(batch[winner], answers[winner])
			return true, slices.DeleteFunc(stillLucky, func(e edit) bool { return slices.Contains(batch[winner].edits, e) }), nil
		}
	}
	return false, nil, nil
}

// adopt applies a plan to the best function itself, so that its values keep their identity.
func (r *Reducer) adopt(p *plan, a Answer) {
	d := &draft{entry: r.best.Func, seen: r.seen}
	if r.best.Launch != nil { // new buffers are laid out for it
		d.launch = r.best.Launch.Clone()
	}
	d.apply(p.edits, r.keepParams)
	r.best = Case{d.entry, cmp.Or(a.Launch, p.valid), a.Place}
}

func (r *Reducer) plans(last stage, lucky []edit) []*plan {
	limit, alive := cost(r.best.Func), map[*ir.Value]bool{}
	var singles, together []*plan
	add := func(to *[]*plan, edits ...edit) {
		d := r.seen.draft()
		if d.apply(edits, r.keepParams) {
			if p := (&plan{edits: edits, draft: d, cost: cost(d.entry)}); p.cost < limit {
				*to = append(*to, p)
			}
		}
	}
	for v := range r.best.Func.Module().Values {
		alive[v] = true
	}
	for _, e := range edits(r.best.Func, last, r.refused) {
		if len(singles) < maxPlans && r.inTime() {
			add(&singles, e)
		}
	}
	// One of these rules out the others.
	lucky = slices.DeleteFunc(lucky, func(e edit) bool { return !alive[e.value] || e.kind.alone })
	for n := len(lucky); n > 1; n /= 2 {
		add(&together, lucky[:n]...)
	}
	rank := func(p *plan) int {
		if r.refused[p.edits[0]] {
			return p.cost + limit
		}
		return p.cost
	}
	slices.SortStableFunc(singles, func(a, b *plan) int { return rank(a) - rank(b) })
	return append(together, singles...)
}

// admit turns a plan into a candidate, unless it is malformed, has been tested, or cannot run
// without undefined behaviour.
func (r *Reducer) admit(p *plan, last stage) (Candidate, bool) {
	if ir.Verify(p.entry) != nil {
		return Candidate{}, false
	}
	c := Candidate{Func: p.entry}
	if p.text = p.entry.String(); r.passed[p.text] || r.machine.Load(p.entry, r.Wave) != nil {
		return c, false
	}
	if p.launch != nil {
		c.Launches = []ir.Launch{*p.launch}
		if _, err := r.machine.Run(p.launch); err != nil {
			return c, false
		}
		p.valid = p.launch
	}
	// Other inputs may show another bug, so they are only for a candidate that still ends in the same operation.
	if was, is := Root(r.best.Func), Root(p.entry); last == changesValues && (p.launch == nil || was.Op == is.Op && was.Predicate() == is.Predicate()) {
		c.Launches = append(c.Launches, inputs.Launches(p.entry, r.Wave, 0)...)
	}
	if p.valid == nil {
		p.valid = Defined(&r.machine, p.entry, r.Wave)
	}
	return c, p.valid != nil || r.best.Launch == nil
}

// Defined finds a launch on which f has no undefined behaviour, or returns nil.
func Defined(m *interp.Machine, f *ir.Func, wave int) *ir.Launch {
	if m.Load(f, wave) != nil {
		return nil
	}
	for _, l := range inputs.Launches(f, wave, 0) {
		if _, err := m.Run(&l); err == nil {
			return &l
		}
	}
	return nil
}
