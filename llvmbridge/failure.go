package llvmbridge

import (
	"regexp"
	"strings"
	"syscall"
)

// Kind is how a function failed to compile.
type Kind uint8

// The kinds of Failure.
const (
	Crashed  Kind = iota // llc died, asserted, hit a fatal error or passed a limit
	Invalid              // the machine verifier, llvm-mc or spirv-val rejects the output
	Refused              // the backend says that it cannot legalize or select this
	Rejected             // llc does not take the input as valid IR
)

// Failure is why llc gave no code for a function.
type Failure struct {
	Kind     Kind
	Message  string // one line, in the tool's words
	Pass     string // that was running, if llc says
	Function string // likewise
	Log      string // the start of all that the tool said
}

// TimedOut reports whether llc ran out of time.
func (f *Failure) TimedOut() bool { return f.Message == OutOfTime }

const maxLog = 6000

// symptoms are tried in order on llc's stderr. The groups are the message.
var symptoms = []struct {
	kind    Kind
	pattern *regexp.Regexp
}{
	{Invalid, regexp.MustCompile(`\*\*\* Bad machine code: (.*) \*\*\*`)},
	{Crashed, regexp.MustCompile("(Assertion `.*' failed)")},
	{Crashed, regexp.MustCompile(`(.*)\nUNREACHABLE executed`)},
	{Refused, regexp.MustCompile(`LLVM ERROR: ((?:unable to (?:legalize|lower|translate|map)|cannot select|Cannot select: intrinsic|(?:No )?AMDGPU ?RegBankLegalize|.*requires the following SPIR-V extension).*)`)},
	{Crashed, regexp.MustCompile(`LLVM ERROR: (.*)`)},
	{Rejected, regexp.MustCompile(`<stdin>:(\d+:\d+: error: .*)`)},
	{Rejected, regexp.MustCompile(`(?s)^([^\n]*)\n.*input module (?:is broken|cannot be verified)`)},
	{Refused, regexp.MustCompile(`error: (?:.*in function .*\): |<unknown>:0:0: )?(.*(?:not supported|unsupported|non-hsa intrinsic|no libcall available|couldn't allocate .* for constraint).*)`)},
	{Crashed, regexp.MustCompile(`error: (Illegal instruction detected: .*)\n.*\b(BUFFER|DS|FLAT|GLOBAL|SCRATCH)_`)}, // no ALU instruction's bug
	{Crashed, regexp.MustCompile(`error: (?:.*in function .*\): |<unknown>:0:0: )?(.*)`)},
	{Rejected, regexp.MustCompile(`(Unknown command line argument '.*?'|for the --?\S+ option: .*)`)},
}

var (
	runningPass   = regexp.MustCompile(`Running pass ['"](.*?)['"] on (?:function ['"]@?"?(.*?)"?['"]|module)`)
	namedFunction = regexp.MustCompile(`\(in function: (.*)\)|- function: +(.*)|in function '(.*)'|in function @?(\S+) `)
	verifiedAfter = regexp.MustCompile(`(?m)^# After (.*)`)
	fellBack      = regexp.MustCompile(`(?m)^remark: \S+ (.*) \(in function: (.*)\)$|^(?:remark: \S+ (.*)\n)?warning: Instruction selection used fallback path for (.*)$`)
	refusalLine   = regexp.MustCompile(`(?m)^(remark: .*|warning: Instruction selection used fallback.*|Pass Arguments:.*|BISECT: .*)\n`)
	unimplemented = regexp.MustCompile(`(?i)not (yet )?(implemented|supported)|unsupported|unable to`)
)

func diagnose(p *process, flags Flags) *Failure {
	log := refusalLine.ReplaceAllString(p.stderr, "")
	f := &Failure{Kind: Crashed, Message: p.state.String()}
	if status, ok := p.state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		f.Message = status.Signal().String()
	} else if signal := syscall.Signal(p.state.ExitCode() - 128); signal > 0 && signal < 32 { // as a wrapper script passes it on
		f.Message = signal.String()
	}
	for _, s := range symptoms {
		if m := s.pattern.FindStringSubmatch(log); m != nil {
			f.Kind, f.Message = s.kind, strings.TrimSpace(strings.Join(m[1:], " "))
			break
		}
	}
	if f.Kind == Crashed && flags.SPIRV() && strings.Contains(log, "LLVM ERROR") && unimplemented.MatchString(f.Message) {
		f.Kind = Refused
	}
	if p.stopped != "" {
		f.Kind, f.Message = Crashed, p.stopped
	}
	if m := namedFunction.FindStringSubmatch(log); m != nil {
		f.Function = strings.Join(m[1:], "")
		f.Message = strings.TrimSuffix(f.Message, " "+m[0])
	}
	if all := runningPass.FindAllStringSubmatch(log, -1); all != nil {
		f.Pass, f.Function = all[len(all)-1][1], all[len(all)-1][2]
	}
	if f.Kind == Invalid {
		if m := verifiedAfter.FindStringSubmatch(log); m != nil {
			f.Pass = m[1]
		}
		// The verifier first prints the whole function.
		log = log[max(strings.Index(log, "*** Bad machine code"), 0):]
	}
	f.Log = log[:min(len(log), maxLog)]
	return f
}

// refusals are the functions that GlobalISel gave up on and left to SelectionDAG.
func refusals(stderr string) map[string]*Failure {
	refused := map[string]*Failure{}
	for _, m := range fellBack.FindAllStringSubmatch(stderr, -1) {
		message, name := m[1]+m[3], m[2]+m[4]
		if message == "" {
			message = "GlobalISel fell back to SelectionDAG"
		}
		if refused[name] == nil {
			refused[name] = &Failure{Kind: Refused, Message: message, Function: name, Log: m[0]}
		}
	}
	return refused
}

// details are the parts of a message that differ between two cases of one cause.
var details = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`^(unable to \w+ instruction|cannot select|(?:No )?AMDGPU ?RegBankLegalize.*?):.*?\b(G_\w+|Op\w+)(.*?(\(@?llvm\.[\w.]+\)))?.*`), "$1: $2$4"},
	{regexp.MustCompile(`^Cannot select: .* = Atomic\w+<.* on %[\w.]+(, align \d+)?\)>.*`), "Cannot select: a flat atomic"},
	{regexp.MustCompile(`^Cannot select: \S+: (\S+) = (\S+).*`), "Cannot select: $1 = $2"},
	{regexp.MustCompile(` in function '.*'`), ""},
	{regexp.MustCompile(`^(line )?\d+(:\d+)?: (error: )?`), ""},
	// spirv-val names the instruction that uses a wrongly typed value, which is not the one that made it.
	{regexp.MustCompile(`^(Expected .*): \w+( operand index \d+)?$`), "$1"},
	{regexp.MustCompile(`^Expected .* the same (?:component )?bit width.*`), "Expected operands of the same bit width"},
	{regexp.MustCompile(`'?\d*\[?%[\w.]+\]?'?`), "%x"},
	{regexp.MustCompile(`\b0x[0-9a-f]+\b|\b\d+\b`), "N"},
}

// Summary is the message without registers, ids and numbers, so that it can be counted.
func (f *Failure) Summary() string {
	s := f.Message
	if IsRunaway(s) {
		return s
	}
	for _, d := range details {
		s = d.pattern.ReplaceAllString(s, d.with)
	}
	return s[:min(len(s), 160)]
}
