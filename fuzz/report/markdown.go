package report

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

var (
	backticks = regexp.MustCompile("`+")
	// Titles are full of brackets, and opcodes of underscores. Brackets are markup only before a
	// link's address, and an underscore inside a word never is.
	markup  = regexp.MustCompile("[\\\\`*<>&|~$#]|\\][(:]|\\b_+|_+\\b|@\\w[\\w@.-]*\\b")
	webLink = regexp.MustCompile(`^https?://[\w./#?=&%~+:-]+$`)
)

// markdown builds a document, block by block. Text from outside goes through escape, code or fenced.
type markdown struct{ bytes.Buffer }

func (m *markdown) block(format string, args ...any) {
	if m.Len() > 0 {
		m.WriteByte('\n')
	}
	fmt.Fprintf(m, format+"\n", args...)
}

func (m *markdown) fenced(language, text string) {
	fence := fenceFor(text, 3)
	m.block("%s%s\n%s%s", fence, language, tidy(text), fence)
}

// table starts a table. A column whose name ends in a colon is aligned to the right.
func (m *markdown) table(columns ...string) {
	var names, rules string
	for _, column := range columns {
		name, right := strings.CutSuffix(column, ":")
		names, rules = names+"| "+name+" ", rules+"|---"
		if right {
			rules += ":"
		}
	}
	m.block("%s|\n%s|", names, rules)
}

func (m *markdown) row(cells ...string) { fmt.Fprintf(m, "| %s |\n", strings.Join(cells, " | ")) }

// fenceFor is longer than any run of backticks in text.
func fenceFor(text string, least int) string {
	for _, run := range backticks.FindAllString(tidy(text), -1) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}

// escape makes text read as itself within a line or a table's cell.
func escape(text string) string {
	return markup.ReplaceAllStringFunc(oneLine(text), func(signs string) string {
		if signs[0] == '@' { // GitHub takes @name for a mention even when escaped
			return code(signs)
		}
		return `\` + strings.Join(strings.Split(signs, ""), `\`)
	})
}

// code is text as a code span. It is not for tables, where a bar would end the cell.
func code(text string) string {
	text = oneLine(text)
	fence := fenceFor(text, 1)
	if len(fence) > 1 || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

func link(address string) string {
	if webLink.MatchString(address) {
		return "<" + address + ">"
	}
	return code(address)
}
