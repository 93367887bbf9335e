package corpus

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Repro is a reproducer: a module that llc compiles as it is, with all else in its comments.
type Repro struct {
	ID, Title, Verdict string
	Flags              []string
	Pass               string // the Go pass that it needs to fail
	Version            string // of the llc that it was found with
	Upstream           string
	Signature          Signature
	// Function is the one that fails, if that is not the module's only entry point.
	Function string
	// BuiltIn says that it comes with wavefuzz. Its ID is then the name of its folder.
	BuiltIn bool
	Launch  *ir.Launch // nil for a failure to compile
	IR      []byte
}

const (
	formatKey = "wavefuzz-format"
	// maxArgBytes bounds the buffers of a launch, since a short line can describe a huge one.
	maxArgBytes = 16 << 20
)

// notes are the comments that hold a line of text each.
func (r *Repro) notes() []note {
	return []note{
		{"id", &r.ID}, {"title", &r.Title}, {"verdict", &r.Verdict}, {"found-with", &r.Version}, {"go-pass", &r.Pass},
		{"upstream", &r.Upstream}, {"signature", (*string)(&r.Signature)}, {"function", &r.Function},
	}
}

type note struct {
	key  string
	text *string
}

// Encode gives the file's text.
func (r *Repro) Encode() []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "; RUN: %s\n; %s: %d\n", Command("llc", r.Flags, "%s"), formatKey, Format)
	for _, n := range r.notes() {
		if *n.text != "" {
			fmt.Fprintf(&b, "; %s: %s\n", n.key, strings.Join(strings.Fields(*n.text), " "))
		}
	}
	if l := r.Launch; l != nil {
		fmt.Fprintf(&b, "; launch-group-size: %s\n; launch-groups: %s\n; launch-seed: %d\n", l.Local, l.Groups, l.Seed)
		if l.Lead != 0 {
			fmt.Fprintf(&b, "; launch-lead: %d\n", l.Lead)
		}
		for _, arg := range l.Args {
			fmt.Fprintf(&b, "; launch-arg: %s\n", EncodeBytes(arg))
		}
	}
	b.WriteString("\n")
	b.Write(r.IR)
	return b.Bytes()
}

// DecodeRepro reads a reproducer. It returns nil for IR that wavefuzz did not write.
func DecodeRepro(text []byte) (*Repro, error) {
	r, marked, budget := &Repro{IR: text}, false, maxArgBytes
	var launch ir.Launch
	for line := range bytes.Lines(text) {
		comment, ok := strings.CutPrefix(strings.TrimSpace(string(line)), ";")
		key, value, _ := strings.Cut(strings.TrimSpace(comment), ":")
		value = strings.TrimSpace(value)
		var err error
		switch {
		case ok && key == formatKey:
			marked = true
			if n, _ := strconv.Atoi(value); !isKnownFormat(n) {
				return nil, newerFormat(value)
			}
		case !ok || !marked:
		case key == "launch-group-size", key == "launch-lanes": // the latter is format 1's
			r.Launch = &launch
			launch.Local, err = ir.ParseDim(value)
		case key == "launch-groups":
			launch.Groups, err = ir.ParseDim(value)
		case key == "launch-seed":
			launch.Seed, err = strconv.ParseUint(value, 10, 64)
		case key == "launch-lead":
			var lead uint64
			lead, err = strconv.ParseUint(value, 10, 16)
			launch.Lead = int(lead)
		case key == "launch-arg":
			var arg []byte
			arg, err = DecodeBytes(value, budget)
			launch.Args, budget = append(launch.Args, arg), budget-len(arg)
		default:
			for _, n := range r.notes() {
				if n.key == key {
					*n.text = value
				}
			}
		}
		if err != nil {
			return nil, errors.WithHint(errors.Wrapf(err, "the '; %s:' comment is damaged", key), DeleteLaunchHint)
		}
	}
	if !marked {
		return nil, nil
	}
	if halt := launch.CheckGrid(ir.Kernel, ir.MaxLanes); halt != nil {
		return nil, errors.WithHint(errors.Newf("the launch in the comments is %s", halt), DeleteLaunchHint)
	}
	r.Flags = RunFlags(text)
	return r, nil
}

// Funcs are the module's functions that no other calls, and entry is the index of the one that fails.
func (r *Repro) Funcs() (funcs []*ir.Func, entry int, err error) {
	m, err := ir.Parse(r.IR)
	if err != nil {
		return nil, 0, err
	}
	for _, d := range m.Definitions {
		switch {
		case d.Name == r.Function:
			entry = len(funcs)
		case slices.ContainsFunc(m.Definitions, func(caller ir.Definition) bool {
			return caller.Name != d.Name && slices.Contains(caller.Callees, d.Name)
		}):
			continue
		}
		if d.Func == nil {
			return nil, 0, d.Err
		}
		funcs = append(funcs, d.Func)
	}
	if len(funcs) == 0 {
		return nil, 0, errors.New("every function is called by another, and no '; function:' comment names one")
	}
	return funcs, entry, nil
}

// DeleteLaunchHint is the cure for a reproducer's launch that cannot be used.
const DeleteLaunchHint = "Fix or delete the '; launch-' comments. Without them, wavefuzz makes up launches of its own."

func isKnownFormat(n int) bool { return n >= 1 && n <= Format }

func newerFormat(version string) error {
	return errors.WithHint(errors.Newf("it has format %q, and this wavefuzz reads formats 1 to %d", version, Format), "Use a newer wavefuzz.")
}

// EncodeBytes writes memory as hexadecimal bytes in address order, in groups of four.
// "*N" after a group repeats it N times.
func EncodeBytes(data []byte) string {
	var groups []string
	for len(data) > 0 {
		group := data[:min(4, len(data))]
		n := 0
		for ; bytes.HasPrefix(data, group); n++ {
			data = data[len(group):]
		}
		if groups = append(groups, hex.EncodeToString(group)); n > 1 {
			groups[len(groups)-1] += "*" + strconv.Itoa(n)
		}
	}
	return strings.Join(groups, " ")
}

// DecodeBytes undoes EncodeBytes, for up to limit bytes.
func DecodeBytes(text string, limit int) ([]byte, error) {
	data := []byte{}
	for field := range strings.FieldsSeq(text) {
		digits, times, repeated := strings.Cut(field, "*")
		group, err := hex.DecodeString(digits)
		n := uint64(1)
		if err == nil && repeated {
			n, err = strconv.ParseUint(times, 10, 31)
		}
		if err != nil {
			return nil, errors.Newf("%q is not hexadecimal bytes with an optional *COUNT", field)
		}
		if len(data)+len(group)*int(n) > limit {
			return nil, errors.Newf("it describes over %d bytes", limit)
		}
		data = append(data, bytes.Repeat(group, int(n))...)
	}
	return data, nil
}

// ShellWords joins words so that a shell, or lit, reads each back as it is.
func ShellWords(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; word == "" || strings.ContainsFunc(word, needsQuotes) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

func needsQuotes(r rune) bool {
	return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_=+,./:@", r)
}
