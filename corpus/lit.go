package corpus

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	runLine = regexp.MustCompile(`^\s*(?:;|//|#)+\s*RUN:(.*)`)
	// A word of a command: quoted parts, escapes and plain characters; or an operator.
	shellWord = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|\\.|[^\s|&;<>'"\\])+|[|&;<>]+`)
	quoting   = regexp.MustCompile(`'([^']*)'|"([^"]*)"|\\(.)`)
	notLLC    = regexp.MustCompile(`RUN:.*\bnot +(--crash +)?llc\b`)
	llcWord   = regexp.MustCompile(`^llc(-\d+)?$`)

	// A test file must not make llc load code or touch files, so only the flags that are known to
	// steer code generation are passed on.
	steersCode = regexp.MustCompile(`^(mtriple|march|mcpu|mattr|O\d?|global-isel|new-reg-bank-select|fast-isel|misched|fp-contract|` +
		`spirv-ext|opt-bisect-limit|mem-intrinsic-expand-size|(amdgpu|amdgcn|amdhsa|verify|regbankselect|enable|disable|structurizecfg|simplifycfg|combiner|misched|stress|[sv]gpr|denormal)-[\w-]+)$`)
	touchesFiles = regexp.MustCompile(`file|output|dump|print|plugin|dir|view|dot|stats|summary|report|trace`)
	// These only change how the output is written.
	cosmetic = regexp.MustCompile(`^(o|filetype|asm-verbose|show-mc-encoding|global-isel-abort|pass-remarks.*|debug.*)$`)
	partial  = regexp.MustCompile(`^((stop|start)-(after|before)|run-pass|passes)$`)
	// People write these with a space before the value.
	spacedValue = regexp.MustCompile(`^--?(mtriple|march|mcpu|mattr|O|spirv-ext)$`)
)

// RunLines gives the flags of each distinct whole run of llc in a lit test's RUN lines, which it
// reads and never executes. ignored lists the flags that it does not pass on.
func RunLines(text []byte) (runs [][]string, ignored []string) { return runLines(text, true) }

// PartialRunLines does the same for the runs of only a part of llc's pipeline, less the flags that
// choose the part.
func PartialRunLines(text []byte) (runs [][]string, ignored []string) { return runLines(text, false) }

// ExpectsError reports whether some RUN line wants llc to fail.
func ExpectsError(text []byte) bool { return notLLC.Match(text) }

func runLines(text []byte, wantWhole bool) (runs [][]string, ignored []string) {
	var script strings.Builder
	for line := range bytes.Lines(text) {
		if !bytes.Contains(line, []byte("RUN:")) {
			continue
		}
		if m := runLine.FindSubmatch(line); m != nil {
			command, continued := strings.CutSuffix(strings.TrimSpace(string(m[1])), `\`)
			if script.WriteString(command + " "); !continued {
				script.WriteString("; ")
			}
		}
	}
	for _, command := range commands(script.String()) {
		if command[0] == "%if" { // %if spirv-tools %{ llc ... %}
			command = command[slices.Index(command, "%{")+1:]
		}
		// That passes over "not llc" too, which expects an error.
		if len(command) == 0 || !llcWord.MatchString(path.Base(command[0])) {
			continue
		}
		flags, dropped, whole := sift(command[1:])
		if whole == wantWhole && !slices.ContainsFunc(runs, func(run []string) bool { return slices.Equal(run, flags) }) {
			runs, ignored = append(runs, flags), append(ignored, dropped...)
		}
	}
	slices.Sort(ignored)
	return runs, slices.Compact(ignored)
}

// commands splits a script at its pipes and semicolons.
func commands(script string) (all [][]string) {
	var command []string
	for _, word := range append(shellWord.FindAllString(script, -1), ";") {
		if !strings.ContainsAny(word[:1], "|&;") {
			command = append(command, quoting.ReplaceAllString(word, "$1$2$3"))
		} else if len(command) > 0 {
			all, command = append(all, command), nil
		}
	}
	return all
}

// sift sorts llc's arguments. whole is false if they run only a part of the pipeline.
func sift(words []string) (flags, dropped []string, whole bool) {
	flags, whole = []string{}, true
	for i, word := range words {
		if spacedValue.MatchString(word) && i+1 < len(words) {
			word += "=" + words[i+1]
		}
		switch name, _, _ := strings.Cut(strings.TrimLeft(word, "-"), "="); {
		case !strings.HasPrefix(word, "-") || name == "" || cosmetic.MatchString(name):
		case partial.MatchString(name):
			whole = false
		case steersCode.MatchString(name) && !touchesFiles.MatchString(name) && !strings.ContainsAny(word, `/%`):
			flags = append(flags, word)
		default:
			dropped = append(dropped, word)
		}
	}
	return flags, dropped, whole
}
