package ir

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

func (p *printer) constant(t Type, words []Word) string {
	switch {
	case t.IsAggregate() && !slices.ContainsFunc(words, func(w Word) bool { return w != Word{} }):
		return "zeroinitializer"
	case t.IsAggregate():
		return t.enclose(func(i int) string {
			field := t.Field(i)
			return p.typ(field) + " " + p.constant(field, words[t.FieldStart(i):][:field.Elems()])
		})
	case t.IsVec():
		elems := make([]string, len(words))
		for i := range words {
			elems[i] = p.typ(t.Elem()) + " " + p.constant(t.Elem(), words[i:])
		}
		return "<" + strings.Join(elems, ", ") + ">"
	case t.IsFloat():
		return floatText(t, words[0].Lo)
	}
	return wordText(words[0], t.Bits)
}

// floatText is decimal where that is short and exact, as every llc requires.
func floatText(t Type, bits uint64) string {
	x := t.FloatValue(bits)
	switch {
	case math.Abs(x) < 1e10 && x*1024 == math.Trunc(x*1024):
		digits := strings.TrimRight(strconv.FormatFloat(x, 'f', 10, 64), "0")
		if strings.HasSuffix(digits, ".") {
			digits += "0"
		}
		return digits
	case t == Half:
		return fmt.Sprintf("0xH%04X", bits)
	case t == BFloat:
		return fmt.Sprintf("0xR%04X", bits)
	}
	return fmt.Sprintf("0x%016X", math.Float64bits(x))
}

func wordText(w Word, bits int) string {
	switch {
	case bits == 1:
		return strconv.FormatBool(w.Lo != 0)
	case bits <= 64:
		return strconv.FormatInt(w.Signed(bits), 10)
	}
	n := big.NewInt(int64(w.Hi<<(128-bits)) >> (128 - bits))
	return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(w.Lo)).String()
}
