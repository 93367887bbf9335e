package corpus

import (
	"math"
	"slices"
	"strings"
	"sync"
)

// SameBug is the Likeness from which a signature belongs to a bug. It and the weights in Likeness
// come from a logistic fit on the built-in reproducers, each held against the others.
const SameBug = 0.48

// rarity weighs each token, and each whole set of verdicts, by how few of the built-in bugs have it.
var rarity = sync.OnceValue(func() func(token string) float64 {
	repros, _ := BuiltIn() // a test holds that they are whole
	bugsWith, all := map[string]map[string]bool{}, map[string]bool{}
	for _, r := range repros {
		tokens := r.Signature.tokens()
		for _, token := range append(tokens, verdictsIn(tokens)) {
			if bugsWith[token] == nil {
				bugsWith[token] = map[string]bool{}
			}
			bugsWith[token][r.ID], all[r.ID] = true, true
		}
	}
	return func(token string) float64 {
		return math.Log(float64(len(all)+2) / float64(max(len(bugsWith[token]), 1)+1))
	}
})

// Weighed is a signature with the rarity of each token. A message has no tokens.
type Weighed struct {
	Signature
	words    []string
	rarities []float64
	total    float64
	verdicts string
}

// mirrored makes one of two operations that a backend treats alike.
var mirrored = strings.NewReplacer("max", "min", "fshr", "fshl")

func (s Signature) tokens() []string {
	if s.IsMessage() {
		return nil
	}
	return slices.Compact(slices.Sorted(strings.FieldsSeq(mirrored.Replace(string(s)))))
}

// verdictsIn joins the tokens that say where a reproducer fails. Together they tell more than each does.
func verdictsIn(tokens []string) (verdicts string) {
	for _, token := range tokens {
		if kind, _, _ := strings.Cut(token, ":"); opposite[kind] != "" {
			verdicts += token + " "
		}
	}
	return verdicts
}

// Weighed prepares a signature for comparisons.
func (s Signature) Weighed() *Weighed {
	w := &Weighed{Signature: s, words: s.tokens()}
	w.verdicts = verdictsIn(w.words)
	for _, token := range w.words {
		w.rarities, w.total = append(w.rarities, rarity()(token)), w.total+rarity()(token)
	}
	return w
}

// overlap is the Jaccard index of two sets of tokens, weighted by rarity.
func (w *Weighed) overlap(other *Weighed) (both float64) {
	for i, j := 0, 0; i < len(w.words) && j < len(other.words); {
		switch order := strings.Compare(w.words[i], other.words[j]); {
		case order < 0:
			i++
		case order > 0:
			j++
		default:
			both, i, j = both+w.rarities[i], i+1, j+1
		}
	}
	return both / max(w.total+other.total-both, 1)
}

// Profile is the signatures of one bug. Its zero value is ready.
type Profile struct {
	messages []Signature
	members  []*Weighed
	// traits are the members' tokens, and index has each one's place there.
	traits []trait
	index  map[string]int
}

type trait struct {
	token  string
	rarity float64
	count  int
}

// Add takes one more signature, unless that is empty.
func (p *Profile) Add(s Signature) {
	if s.IsMessage() {
		p.messages = append(p.messages, s)
	}
	w := s.Weighed()
	if len(w.words) == 0 {
		return
	}
	if p.members = append(p.members, w); p.index == nil {
		p.index = map[string]int{}
	}
	for i, token := range w.words {
		if !p.Has(token) {
			p.index[token], p.traits = len(p.traits), append(p.traits, trait{token: token, rarity: w.rarities[i]})
		}
		p.traits[p.index[token]].count++
	}
}

// Has reports whether some signature has a token.
func (p *Profile) Has(token string) bool {
	_, has := p.index[token]
	return has
}

// Likeness says how well a signature fits the bug. It is 1 for one of its own, and less for any other.
func (p *Profile) Likeness(s *Weighed) float64 {
	likeness := p.Resemblance(s)
	if likeness == 0 || likeness == 1 {
		return likeness
	}
	var verdicts, operation float64
	if slices.ContainsFunc(p.members, func(m *Weighed) bool { return m.verdicts == s.verdicts }) {
		verdicts = rarity()(s.verdicts)
	}
	for i, token := range s.words {
		if strings.HasPrefix(token, "op:") && p.Has(token) {
			operation = max(operation, s.rarities[i])
		}
	}
	return min(0.99, 0.75*likeness+0.02*verdicts+0.034*operation)
}

// Resemblance is the part of Likeness that holds before a reduction, when verdicts are missing and needless operations are left.
func (p *Profile) Resemblance(s *Weighed) float64 {
	if slices.Contains(p.messages, s.Signature) || slices.ContainsFunc(p.members, func(m *Weighed) bool { return m.Signature == s.Signature }) {
		return 1
	}
	var covered, guiltyPass, nearest float64
	shared, conflicts := make([]bool, len(p.traits)), map[string]float64{}
	for i, token := range s.words {
		at, has := p.index[token]
		switch kind, value, _ := strings.Cut(token, ":"); {
		case has:
			if shared[at], covered = true, covered+s.rarities[i]; kind == "pass" {
				guiltyPass = s.rarities[i]
			}
		case kind == "backend":
			return 0
		case kind == "wrong":
			conflicts["symptom"] = 1
		case opposite[kind] != "" && p.Has(opposite[kind]+":"+value):
			conflicts[axisOf(value)]++
		}
	}
	if covered == 0 {
		return 0
	}
	for _, member := range p.members {
		nearest = max(nearest, s.overlap(member))
	}
	core, hallmark, lacking := p.agreement(shared)
	conflict := min(conflicts["selector"], 2) + min(conflicts["cpu"], 2)/2 + conflicts["level"]/2 + conflicts["symptom"]
	return min(0.99, 0.39*nearest+0.27*covered/max(s.total, 1)+0.25*core+0.062*hallmark-0.076*lacking+0.028*guiltyPass-0.104*conflict)
}

// agreement looks at what nearly all of the bug's reproducers have; the rest only made their operands.
// core is the part of that which is shared, hallmark the most telling trait that is, and lacking the most telling one that is not.
func (p *Profile) agreement(shared []bool) (core, hallmark, lacking float64) {
	n, whole := float64(len(p.members)), 0.0
	for i, t := range p.traits {
		share, sure := float64(t.count)/n, float64(t.count)/(n+1)
		weight, telling := share*share*share*share*t.rarity, sure*sure*t.rarity
		if whole += weight; shared[i] {
			core, hallmark = core+weight, max(hallmark, telling)
		} else if kind, _, _ := strings.Cut(t.token, ":"); opposite[kind] == "" {
			lacking = max(lacking, telling)
		}
	}
	return core / max(whole, 1), hallmark, lacking
}

var opposite = map[string]string{"fails": "right", "right": "fails"}

func axisOf(value string) string {
	switch {
	case strings.HasPrefix(value, "gfx"):
		return "cpu"
	case strings.HasPrefix(value, "-O"):
		return "level"
	}
	return "selector"
}
