package corpus

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

var (
	runLine = regexp.MustCompile(`^\s*(?:;|//|#)+\s*RUN:(.*)`)
	// A word of a command: quoted parts, escapes and plain characters; or an operator.
	shellWord = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|\\.|[^\s|&;<>'"\\])+|[|&;<>]+`)
	quoting   = regexp.MustCompile(`'([^']*)'|"([^"]*)"|\\(.)`)
	llcWord   = regexp.MustCompile(`^(llc(-\d+)?|%llc\w*)$`)
	optWord   = regexp.MustCompile(`^opt(-\d+)?$`)
	// These hand a module on as it is.
	copies = regexp.MustCompile(`^(cat|llvm-as|llvm-dis)(-\d+)?$`)

	// A test file must not make llc load code or touch files, so only the flags that are known to
	// steer code generation are passed on.
	steersCode = regexp.MustCompile(`^(mtriple|march|mcpu|mattr|O\d?|global-isel(-abort)?|new-reg-bank-select|fast-isel|misched|fp-contract|` +
		`spirv-ext|opt-bisect-limit|mem-intrinsic-expand-size|code-model|relocation-model|frame-pointer|early-live-intervals|` +
		`(amdgpu|amdgcn|amdhsa|verify|regbankselect|enable|disable|structurizecfg|simplifycfg|combiner|misched|stress|[sv]gpr|denormal)-[\w-]+)$`)
	touchesFiles = regexp.MustCompile(`file|output|dump|print|plugin|dir|view|dot|stats|summary|report|trace|gcov|profil`)
	// These only change how the output is written.
	cosmetic = regexp.MustCompile(`^(o|S|filetype|asm-verbose|show-mc-encoding|pass-remarks.*|debug.*)$`)
	partial  = regexp.MustCompile(`^((stop|start)-(after|before)|run-pass|passes)$`)
	// People write these with a space before the value.
	spacedValue = regexp.MustCompile(`^--?(mtriple|march|mcpu|mattr|O|spirv-ext|global-isel-abort|passes)$`)
)

// RunKind is what a RUN line does with llc.
type RunKind uint8

// The kinds of Run.
const (
	RunWhole   RunKind = iota // it compiles the file to the end
	RunPartial                // it runs only a part of the pipeline
	RunEdited                 // it compiles what another tool made of the file
	RunFailing                // it expects llc or opt to fail
	RunNoLLC
)

// Run is one run of llc in a RUN line, or a line that has none.
type Run struct {
	Line int
	Kind RunKind
	// Flags are those that are passed on, less the ones that choose a part of the pipeline.
	Flags, Ignored []string
}

// Runs reads a lit test's RUN lines, and never executes them.
func Runs(text []byte) (runs []Run) {
	number, first, script := 0, 0, ""
	for line := range bytes.Lines(text) {
		if number++; !bytes.Contains(line, []byte("RUN:")) {
			continue
		}
		m := runLine.FindSubmatch(line)
		if m == nil {
			continue
		}
		if script == "" {
			first = number
		}
		command, continued := strings.CutSuffix(strings.TrimSpace(string(m[1])), `\`)
		if script += command + " "; !continued {
			runs, script = append(runs, runsIn(script, first)...), ""
		}
	}
	if script != "" {
		runs = append(runs, runsIn(script, first)...)
	}
	return runs
}

// RunFlags are the flags of the first whole run, if there is one.
func RunFlags(text []byte) []string {
	for _, run := range Runs(text) {
		if run.Kind == RunWhole {
			return run.Flags
		}
	}
	return nil
}

func runsIn(script string, line int) (runs []Run) {
	var command []string
	edited := false // by an earlier command in the pipe
	var opt *Run    // that command, if it is an opt that we can run too
	for _, word := range append(shellWord.FindAllString(script, -1), ";") {
		if !strings.ContainsAny(word[:1], "|&;") {
			command = append(command, quoting.ReplaceAllString(word, "$1$2$3"))
			continue
		}
		tool, args, failing := unwrap(command)
		switch {
		case llcWord.MatchString(tool):
			run := sift(args)
			if run.Line = line; failing {
				run.Kind = RunFailing
			} else if run.Kind == RunWhole && opt != nil {
				run.Flags = append(run.Flags, forOpt(opt.Flags, run.Flags)...)
			} else if run.Kind == RunWhole && (edited || readsTemporary(args)) {
				run.Kind = RunEdited
			}
			runs = append(runs, run)
		case failing && optWord.MatchString(tool):
			runs = append(runs, Run{Line: line, Kind: RunFailing, Flags: sift(args).Flags})
		case opt != nil && tool == "FileCheck" && len(llvmbridge.Flags(opt.Flags).Target()) > 0: // llc is our way to run what it made
			target := llvmbridge.Flags(opt.Flags).Target()
			runs = append(runs, Run{Line: line, Flags: target.With(forOpt(opt.Flags, target)...)})
		}
		if opt = nil; optWord.MatchString(tool) && word == "|" && !edited && !failing && !readsTemporary(args) {
			opt = siftOpt(args)
		}
		command, edited = nil, word == "|" && (edited || !copies.MatchString(tool) || readsTemporary(args))
	}
	if len(runs) == 0 {
		return []Run{{Line: line, Kind: RunNoLLC}}
	}
	return runs
}

// unwrap looks through what only starts another command.
func unwrap(command []string) (tool string, args []string, failing bool) {
	if i := slices.Index(command, "%{"); i >= 0 { // %if spirv-tools %{ llc ... %}
		command = command[i+1:]
	}
	for i, word := range command {
		if failing = failing || word == "not"; word != "not" && word != "env" && !strings.HasPrefix(word, "-") && !strings.Contains(word, "=") {
			return path.Base(word), command[i+1:], failing
		}
	}
	return "", nil, failing
}

func readsTemporary(args []string) bool {
	for i, word := range args {
		if strings.HasPrefix(word, "%t") && (i == 0 || args[i-1] != "-o" && !strings.HasPrefix(args[i-1], ">")) {
			return true
		}
	}
	return false
}

// sift sorts llc's arguments.
func sift(words []string) Run {
	run := Run{Flags: []string{}}
	for i, word := range words {
		if spacedValue.MatchString(word) && i+1 < len(words) {
			word += "=" + words[i+1]
		}
		switch name, _, _ := strings.Cut(strings.TrimLeft(word, "-"), "="); {
		case !strings.HasPrefix(word, "-") || name == "" || cosmetic.MatchString(name):
		case partial.MatchString(name):
			run.Kind = RunPartial
		case steersCode.MatchString(name) && !touchesFiles.MatchString(name) && !strings.ContainsAny(word, `/%`):
			run.Flags = append(run.Flags, word)
		default:
			run.Ignored = append(run.Ignored, word)
		}
	}
	return run
}

// siftOpt gives nil unless all of opt's arguments may be passed on, and they ask for some pass.
func siftOpt(words []string) *Run {
	run := sift(words)
	for _, flag := range llvmbridge.ParseFlags(words).Only("passes") {
		if touchesFiles.MatchString(flag) || strings.ContainsAny(flag, `/%`) {
			return nil
		}
		run.Flags = append(run.Flags, flag)
	}
	if len(run.Ignored) > 0 || len(llvmbridge.Flags(run.Flags).Target()) == len(run.Flags) {
		return nil
	}
	return &run
}

// forOpt leaves out the target where it is llc's, so that the two change together.
func forOpt(args []string, llc llvmbridge.Flags) []string {
	return llvmbridge.ForOpt(slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return slices.Contains(llc.Target(), arg) })...)
}

// Command is the shell's words for compiling the input with some flags. llc is that tool's name.
func Command(llc string, flags llvmbridge.Flags, input string) string {
	last := ShellWords(append([]string{llc}, flags.Without(llvmbridge.Optimizer)...))
	if input != "" {
		input = " < " + input
	}
	if !flags.HasOpt() {
		return last + input
	}
	return llvmbridge.Optimizer + " " + ShellWords(flags.OptArguments()) + input + " | " + last
}
