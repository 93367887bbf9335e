package ir

import (
	"strconv"
	"strings"
)

// token is a word, a name with its sigil, a string with its quotes, or one mark.
// A quoted name has lost its quotes. The zero token ends the input.
type token struct {
	text         string
	line, offset int
}

func isWordByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '_' || c == '.' || c == '$' || c == '-'
}

func lex(src string) []token {
	var tokens []token
	line := 1
	// past is the offset after the next mark, or the end.
	past := func(from int, mark string) int {
		if n := strings.Index(src[from:], mark); n >= 0 {
			return from + n + len(mark)
		}
		return len(src)
	}
	for i := 0; i < len(src) && len(tokens) <= MaxTokens; {
		start, c := i, src[i]
		sigil := c == '%' || c == '@' || c == '!' || c == '#'
		text := ""
		switch i++; {
		case c <= ' ':
		case c == ';':
			i = past(i, "\n")
		case strings.HasPrefix(src[start:], "/*"):
			i = past(i, "*/")
		case c == '"':
			i = past(i, `"`)
			text = src[start:i]
		case sigil && strings.HasPrefix(src[i:], `"`):
			i = past(i+1, `"`)
			text = string(c) + strings.Trim(src[start+1:i], `"`)
		case sigil || isWordByte(c) || c == '+':
			for i < len(src) && (isWordByte(src[i]) || src[i] == '+') {
				i++
			}
			fallthrough
		default:
			text = src[start:i]
		}
		if text != "" {
			tokens = append(tokens, token{text, line, start})
		}
		line += strings.Count(src[start:i], "\n")
	}
	return tokens
}

// cursor reads tokens. Its methods panic with a *HaltError, which Parse pins on one function.
type cursor struct {
	tokens []token
	at     int
}

func (c *cursor) token(ahead int) token {
	if c.at+ahead >= len(c.tokens) {
		return token{}
	}
	return c.tokens[c.at+ahead]
}

func (c *cursor) peek() string { return c.token(0).text }

func (c *cursor) next() string {
	text := c.peek()
	if text == "" {
		c.lacks("a function that ends early")
	}
	c.at++
	return text
}

// accept consumes the words if they come next.
func (c *cursor) accept(words ...string) bool {
	for i, word := range words {
		if c.token(i).text != word {
			return false
		}
	}
	c.at += len(words)
	return true
}

func (c *cursor) expect(words ...string) {
	if !c.accept(words...) {
		c.lacks("syntax " + strconv.Quote(c.peek()))
	}
}

func (c *cursor) number() int {
	n, err := strconv.ParseUint(c.peek(), 10, 31)
	if err != nil {
		c.lacks("number " + strconv.Quote(c.peek()))
	}
	c.at++
	return int(n)
}

// skipGroup passes one token and, if that opens a bracket, all up to its partner.
func (c *cursor) skipGroup() {
	for depth := 0; c.peek() != ""; {
		switch c.next() {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		if depth <= 0 {
			return
		}
	}
}

// lacks gives up on the function, naming the construct.
func (c *cursor) lacks(construct string) {
	line := c.tokens[max(0, min(c.at, len(c.tokens))-1)].line
	panic(Unsupported.Because("IR: " + construct).At("line " + strconv.Itoa(line)))
}
