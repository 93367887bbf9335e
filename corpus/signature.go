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

// SameBug is the Likeness from which a signature belongs to a bug.
const SameBug = 0.5

var kindWeights = map[string]float64{"pass": 1, "edit": 1, "flag": 1, "fails": 1, "right": 1, "op": 1, "type": 1, "use": 1, "code": 1}

// rarity weighs each token by how few of the built-in bugs have it.
var rarity = sync.OnceValue(func() func(token string) float64 {
	repros, _ := BuiltIn() // a test holds that they are whole
	bugsWith, all := map[string]map[string]bool{}, map[string]bool{}
	for _, r := range repros {
		for _, token := range r.Signature.Tokens() {
			if bugsWith[token] == nil {
				bugsWith[token] = map[string]bool{}
			}
			bugsWith[token][r.ID], all[r.ID] = true, true
		}
	}
	return func(token string) float64 { return math.Log(float64(len(all)+2) / float64(len(bugsWith[token])+1)) }
})

// Likeness says, from 0 to 1, how well s fits the bug that has some signatures.
func (s Signature) Likeness(bug ...Signature) (best float64) {
	for _, other := range bug {
		if s == other && s != "" {
			return 1
		}
		if s.IsMessage() || other.IsMessage() || other == "" {
			continue
		}
		a, b := s.Tokens(), other.Tokens()
		var both, either float64
		for _, token := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b)))) {
			kind, _, _ := strings.Cut(token, ":")
			weight := kindWeights[kind] * rarity()(token)
			if either += weight; slices.Contains(a, token) && slices.Contains(b, token) {
				both += weight
			} else if kind == "backend" {
				either = math.Inf(1)
			}
		}
		best = max(best, both/either)
	}
	return best
}
