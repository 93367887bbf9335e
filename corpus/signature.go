package corpus

import (
	"math"
	"slices"
	"strings"
	"sync"
)

// Signature is what tells one bug from another: the sorted tokens of one reproducer, such as
// "pass:si-fold-operands" and "op:or". docs/triage.md lists their kinds.
type Signature string

const messagePrefix = "message:"

// NewSignature is a set of tokens.
func NewSignature(tokens []string) Signature {
	return Signature(strings.Join(slices.Compact(slices.Sorted(slices.Values(tokens))), " "))
}

// MessageSignature is one that is like no other but itself, as a crash's is.
func MessageSignature(words ...string) Signature {
	return Signature(messagePrefix + strings.Join(strings.Fields(strings.Join(words, " ")), "_"))
}

// IsMessage reports whether MessageSignature made it.
func (s Signature) IsMessage() bool { return strings.HasPrefix(string(s), messagePrefix) }

// Tokens lists them.
func (s Signature) Tokens() []string { return strings.Fields(string(s)) }

// Without leaves out some kinds of token.
func (s Signature) Without(kinds ...string) Signature {
	return Signature(strings.Join(slices.DeleteFunc(s.Tokens(), func(token string) bool {
		kind, _, _ := strings.Cut(token, ":")
		return slices.Contains(kinds, kind)
	}), " "))
}

// SameBug is the Likeness from which a signature belongs to a bug. It and the weights in Likeness
// come from a logistic fit on the built-in reproducers, each held against the others.
const SameBug = 0.47

// rarity weighs each token by how few of the built-in bugs have it.
var rarity = sync.OnceValue(func() func(token string) float64 {
	repros, _ := BuiltIn() // a test holds that they are whole
	bugsWith, all := map[string]map[string]bool{}, map[string]bool{}
	for _, r := range slices.DeleteFunc(repros, func(r *Repro) bool { return r.Signature.IsMessage() }) {
		for _, token := range r.Signature.Tokens() {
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

// Likeness says how well s fits the bug that has some signatures. It is about 1 for one of them.
func (s Signature) Likeness(bug ...Signature) float64 {
	switch {
	case s != "" && slices.Contains(bug, s):
		return 1
	case s == "" || s.IsMessage():
		return 0
	}
	own, share, nearest := s.Tokens(), map[string]float64{}, 0.0
	bug = slices.DeleteFunc(slices.Clone(bug), func(other Signature) bool { return other == "" || other.IsMessage() })
	for _, other := range bug {
		nearest = max(nearest, overlap(own, other.Tokens()))
		for _, token := range other.Tokens() {
			share[token] += 1 / float64(len(bug))
		}
	}
	// The core of a bug is what most of its reproducers have. The rest is what made their operands.
	var core, ofCore, agreement float64
	for token, part := range share {
		if core += part * part * rarity()(token); slices.Contains(own, token) {
			ofCore += part * part * rarity()(token)
		}
	}
	conflicts := map[string]float64{}
	for _, token := range own {
		switch kind, value, _ := strings.Cut(token, ":"); {
		case kind == "backend" && share[token] == 0:
			return 0
		case kind == "pass" && share[token] > 0:
			agreement++
		case share[token] == 0 && share[opposite[kind]+":"+value] > 0:
			conflicts[axisOf(value)]++
		}
	}
	conflict := min(conflicts["selector"], 2) + min(conflicts["cpu"], 2)/2 + conflicts["level"]/2
	return 0.55*nearest + 0.45*ofCore/max(core, 1) + 0.07*agreement - 0.08*conflict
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

// overlap is the Jaccard index of two sets of tokens, weighted by rarity.
func overlap(a, b []string) float64 {
	var both, either float64
	for _, token := range a {
		if either += rarity()(token); slices.Contains(b, token) {
			both += rarity()(token)
		}
	}
	for _, token := range b {
		either += rarity()(token)
	}
	return both / max(either-both, 1)
}
