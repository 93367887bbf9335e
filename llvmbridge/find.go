// Package llvmbridge runs the real llc: text in, bytes out. It finds and probes binaries, compiles
// in batches, pins a failure on its function, and stops and resumes the pipeline. Everything goes
// through pipes, so there is no temporary file to leave behind.
package llvmbridge

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cockroachdb/errors"
)

// The major versions of LLVM that matter.
const (
	Oldest      = 16
	OldestSPIRV = 20
)

// DefaultTimeout is how long llc may take on a small module.
const DefaultTimeout = 10 * time.Second

// InstallHint says how to get an llc.
const InstallHint = "Install one (Debian: apt-get install llvm-22; conda-forge: llvm-tools), or run scripts/fuzz, which does. " +
	"--llc takes a path or a name on PATH, and 'wavefuzz doctor' lists what is there."

// LLC is a probed llc.
type LLC struct {
	Name    string // as the user gave it
	Path    string
	Version string // such as "22.1.8"
	Major   int
	AMDGCN  bool
	SPIRV   bool
	// Timeout is the time for one run. It grows by a tenth for each 20 KB of input.
	Timeout time.Duration

	mu    sync.Mutex
	runs  map[string]*probeRun // by flags and input
	names map[string]bool      // that Knows has read
	// quickest is the shortest compilation so far, which is about llc's time to start.
	quickest atomic.Int64
	tools    sync.Map // the answers of ToolPath
}

func (l *LLC) String() string { return l.Name + " (" + l.Version + ")" }

var (
	versionLine  = regexp.MustCompile(`LLVM version ((\d+)\.\S+)`)
	amdgcnTarget = regexp.MustCompile(`(?m)^ +amd(gcn|gpu) `)
)

// Find probes the llc at a path, or of a name on PATH.
func Find(ctx context.Context, name string, timeout time.Duration) (*LLC, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return nil, errors.WithHint(errors.Newf("cannot find the llc %q", name), InstallHint)
	}
	l := &LLC{Name: name, Path: path, Timeout: cmp.Or(timeout, DefaultTimeout), runs: map[string]*probeRun{}}
	p, err := command{path, []string{"--version"}, nil, l.Timeout, true}.runSurely(ctx)
	if err != nil {
		return nil, err
	}
	if p.stopped != "" {
		return nil, l.hung("--version", p)
	}
	version := versionLine.FindSubmatch(p.stdout)
	if version == nil || !bytes.Contains(p.stdout, []byte("Registered Targets")) {
		return nil, errors.WithHint(errors.Newf("%s is not an llc: its --version names no LLVM version and targets", name), InstallHint)
	}
	l.Version = string(version[1])
	l.Major, _ = strconv.Atoi(string(version[2]))
	l.AMDGCN = amdgcnTarget.Match(p.stdout)
	l.SPIRV = bytes.Contains(p.stdout, []byte(" spirv64 ")) && l.Major >= OldestSPIRV
	return l, nil
}

// Usable says why wavefuzz cannot test this llc, if it cannot.
func (l *LLC) Usable() error {
	switch {
	case l.Major < Oldest:
		return errors.WithHint(errors.Newf("%s is LLVM %s, and wavefuzz needs %d or later", l.Name, l.Version, Oldest), InstallHint)
	case !l.AMDGCN && !l.SPIRV:
		return errors.WithHint(errors.Newf("%s has neither the AMDGPU nor the SPIR-V backend", l.Name),
			"Build it with -DLLVM_TARGETS_TO_BUILD='AMDGPU;SPIRV'.")
	}
	return nil
}

var helpEntry = regexp.MustCompile(`(?m)^  (\S+) +- `)

// Knows lists the names of the amdgcn CPUs and features that this llc has.
func (l *LLC) Knows(ctx context.Context) (map[string]bool, error) {
	target, err := l.spell(ctx, Flags{"-mtriple=amdgcn", "-mcpu=gfx900"})
	if err != nil {
		return nil, err
	}
	p, err := l.ask(ctx, target.Without("mcpu").With("-mcpu=help"), "", "-mcpu=help")
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.names == nil {
		l.names = map[string]bool{}
		for _, m := range helpEntry.FindAllStringSubmatch(p.stderr, -1) {
			l.names[m[1]] = true
		}
	}
	return l.names, nil
}

func (l *LLC) hung(doing string, p *process) error {
	return errors.WithHint(errors.Newf("%s %s on %s (the limit is %v)", l.Name, p.stopped, doing, l.Timeout),
		"Check that this llc works, or raise --llc-timeout for a slow build.")
}

var llcName = regexp.MustCompile(`^llc(-\d+)?$`)

// Installed probes each llc and llc-N on PATH once, and lists them newest first.
func Installed(ctx context.Context, timeout time.Duration) []*LLC {
	var found []*LLC
	seen := map[string]bool{}
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range slices.Backward(entries) { // llc-22 before the plain llc that links to it
			if !llcName.MatchString(entry.Name()) {
				continue
			}
			target, err := filepath.EvalSymlinks(filepath.Join(dir, entry.Name()))
			if err != nil || seen[target] || seen[entry.Name()] {
				continue
			}
			seen[target], seen[entry.Name()] = true, true
			if l, err := Find(ctx, entry.Name(), timeout); err == nil {
				found = append(found, l)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *LLC) int { return b.Major - a.Major })
	return found
}

// Choose probes the named llcs, or with no name takes the newest that is installed.
func Choose(ctx context.Context, names []string, timeout time.Duration) ([]*LLC, error) {
	if len(names) == 0 {
		for _, l := range Installed(ctx, timeout) {
			if l.Usable() == nil {
				return []*LLC{l}, nil
			}
		}
		return nil, errors.WithHint(errors.Newf("no llc of LLVM %d or later with a GPU backend is on PATH", Oldest), InstallHint)
	}
	var chosen []*LLC
	for _, name := range names {
		l, err := Find(ctx, name, timeout)
		if err != nil {
			return nil, err
		}
		if err := l.Usable(); err != nil {
			return nil, err
		}
		chosen = append(chosen, l)
	}
	return chosen, nil
}

// Disassemble turns bitcode into text with the llvm-dis of l's own LLVM.
func (l *LLC) Disassemble(ctx context.Context, bitcode []byte) ([]byte, error) {
	llc, err := filepath.EvalSymlinks(l.Path)
	if err != nil {
		return nil, errors.WithStack(err)
	}
	p, err := command{filepath.Join(filepath.Dir(llc), "llvm-dis"), []string{"-o", "-", "-"}, bitcode, l.Timeout, true}.run(ctx)
	if err != nil {
		return nil, errors.WithHint(err, "Bitcode needs llvm-dis beside llc. Install it, or give the IR as text.")
	}
	if p.failed() {
		return nil, errors.WithHint(errors.Newf("llvm-dis %s cannot read this bitcode: %s", l.Version, firstLine(p.stderr)),
			"Use an llc that is at least as new as the compiler that wrote it.")
	}
	return p.stdout, nil
}

// Identity tells this binary from a rebuilt one.
func (l *LLC) Identity() string {
	info, err := os.Stat(l.Path)
	if err != nil {
		return l.String()
	}
	return fmt.Sprint(l, info.Size(), info.ModTime().UnixNano())
}

// Usable is those of Installed that wavefuzz can test.
func Usable(ctx context.Context, timeout time.Duration) []*LLC {
	return slices.DeleteFunc(Installed(ctx, timeout), func(l *LLC) bool { return l.Usable() != nil })
}

// Is reports whether two llcs are one binary.
func (l *LLC) Is(other *LLC) bool {
	a, errA := os.Stat(l.Path)
	b, errB := os.Stat(other.Path)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

// ToolPath is a tool of l's own LLVM, or "" if there is none. It lies beside llc, or for a script that
// wraps llc, on PATH. Another version would reject what is only new to it.
func (l *LLC) ToolPath(ctx context.Context, tool string) (string, error) {
	if found, asked := l.tools.Load(tool); asked {
		return found.(string), nil
	}
	llc, _ := filepath.EvalSymlinks(l.Path) // if that fails, PATH is left
	found := ""
	for _, name := range []string{filepath.Join(filepath.Dir(llc), tool), tool + "-" + strconv.Itoa(l.Major), tool} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		p, err := command{path, []string{"--version"}, nil, l.Timeout, true}.runSurely(ctx)
		if err != nil {
			return "", err
		}
		// opt lists no targets.
		if version := versionLine.FindSubmatch(p.stdout); version != nil && string(version[1]) == l.Version && (tool == Optimizer || amdgcnTarget.Match(p.stdout)) {
			found = path
			break
		}
	}
	l.tools.Store(tool, found)
	return found, nil
}
