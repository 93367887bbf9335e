package corpus

import (
	"slices"
	"strings"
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

// Without leaves out some kinds of token.
func (s Signature) Without(kinds ...string) Signature {
	return Signature(strings.Join(slices.DeleteFunc(strings.Fields(string(s)), func(token string) bool {
		kind, _, _ := strings.Cut(token, ":")
		return slices.Contains(kinds, kind)
	}), " "))
}
