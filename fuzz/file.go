package fuzz

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/trial"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// Stdin is the file name that stands for standard input.
const Stdin = "-"

// File is a user's module: a lit test, a compiler's output or a reproducer.
type File struct {
	Name   string
	Text   []byte
	Module *ir.Module
	// Runs are the flags of its RUN lines for the GPU backends, and Ignored the flags left out of them.
	Runs    []llvmbridge.Flags
	Ignored []string
	partial bool          // those lines run only a part of llc, so running all of it is our idea
	Repro   *corpus.Repro // nil unless wavefuzz wrote it
}

// ReadLimited reads a file, or standard input, of up to ir.MaxModuleBytes.
func ReadLimited(name string) ([]byte, error) {
	in := os.Stdin
	if name != Stdin {
		var err error
		if in, err = os.Open(name); err != nil {
			return nil, errors.WithHint(err, "Check the path.")
		}
		defer in.Close()
	}
	data, err := io.ReadAll(io.LimitReader(in, ir.MaxModuleBytes+1))
	if len(data) > ir.MaxModuleBytes {
		return nil, errors.WithHint(errors.Newf("%s is over the limit of %d MiB", name, ir.MaxModuleBytes>>20),
			"Take out the functions that you need with llvm-extract.")
	}
	return data, errors.WithStack(err)
}

// ReadFile reads IR as text, or as bitcode through llc's own llvm-dis.
func ReadFile(ctx context.Context, name string, llc *llvmbridge.LLC) (*File, error) {
	text, err := ReadLimited(name)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(text, []byte("BC\xc0\xde")) {
		text, err = llc.Disassemble(ctx, text)
	}
	f := &File{Name: name, Text: corpus.Clean(text)}
	if err == nil {
		f.Module, err = ir.Parse(f.Text)
	}
	if err == nil {
		f.Repro, err = corpus.DecodeRepro(f.Text)
	}
	if err != nil {
		return nil, errors.Wrap(err, name)
	}
	if f.takeRuns(corpus.RunLines(f.Text)); len(f.Runs) == 0 {
		f.partial = true
		f.takeRuns(corpus.PartialRunLines(f.Text))
	}
	return f, nil
}

func (f *File) takeRuns(runs [][]string, ignored []string) {
	for _, flags := range runs {
		if flags := f.withTriple(flags); flags.Arch() == "amdgcn" || flags.SPIRV() {
			f.Runs, f.Ignored = append(f.Runs, flags), ignored
		}
	}
}

// Expand replaces each folder among some paths by the .ll and .bc files below it.
func Expand(paths []string) (files []string, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		before := len(files)
		err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			if ext := filepath.Ext(name); err == nil && !entry.IsDir() && (ext == ".ll" || ext == ".bc") {
				files = append(files, filepath.Join(path, name))
			}
			return err
		})
		if err != nil {
			return nil, errors.Wrap(err, path)
		}
		if len(files) == before {
			return nil, errors.WithHint(errors.Newf("%s holds no .ll or .bc file", path), "Name the files themselves if they end otherwise.")
		}
	}
	return files, nil
}

// triple is the module's own, or else the one that its functions are written for.
func (f *File) triple() string {
	shader := func(d ir.Definition) bool { return d.Func != nil && d.Func.IsShader() }
	switch {
	case f.Module.Triple != "":
		return f.Module.Triple
	case f.Module.SPIR:
		return llvmbridge.SPIRV64
	case slices.ContainsFunc(f.Module.Definitions, shader):
		return "amdgcn--" // HSA has no graphics shaders
	}
	return llvmbridge.AMDHSA
}

func (f *File) withTriple(flags llvmbridge.Flags) llvmbridge.Flags {
	if flags.Arch() != "" {
		return flags
	}
	return llvmbridge.Flags{"-mtriple=" + f.triple()}.With(flags...)
}

// withTarget adds the triple and the CPU that the user's flags leave out: those of the first RUN
// line, or else the module's.
func (f *File) withTarget(given llvmbridge.Flags) llvmbridge.Flags {
	cpu := f.cpus()[0]
	if len(f.Runs) > 0 && given.Arch() == "" {
		if triple, ok := f.Runs[0].Value("mtriple"); ok {
			given = llvmbridge.Flags{"-mtriple=" + triple}.With(given...)
		} else {
			given = llvmbridge.Flags{"-march=" + f.Runs[0].Arch()}.With(given...)
		}
		cpu = cmp.Or(f.Runs[0].CPU(), cpu)
	}
	given = f.withTriple(given)
	if _, hasCPU := given.Value("mcpu"); hasCPU || given.SPIRV() {
		return given
	}
	return given.With("-mcpu=" + cpu)
}

// cpus are the ones to sweep: that of the functions' attributes, if they name one.
func (f *File) cpus() []string {
	for _, d := range f.Module.Definitions {
		if d.CPU != "" {
			return []string{d.CPU}
		}
	}
	return trial.MainCPUs
}

// keeping gives the text with all other functions emptied, and where the kept ones lie in it.
func (f *File) keeping(keep func(ir.Definition) bool) (text []byte, kept []ir.Definition) {
	from := 0
	for _, d := range f.Module.Definitions {
		if !keep(d) {
			text, from = append(append(text, f.Text[from:d.Body]...), "{ unreachable }"...), d.End
			continue
		}
		shift := len(text) - from
		d.Start, d.Body, d.End = d.Start+shift, d.Body+shift, d.End+shift
		kept = append(kept, d)
	}
	return append(text, f.Text[from:]...), kept
}

// configurations are the user's flags, or else the RUN lines, or else a sweep. swept says that
// they are our choice.
func (f *File) configurations(given llvmbridge.Flags) (all []llvmbridge.Flags, swept bool) {
	target := f.withTriple(nil)
	switch {
	case len(given) > 0:
		return []llvmbridge.Flags{f.withTarget(given)}, false
	case len(f.Runs) > 0:
		return f.Runs, f.partial
	case target.SPIRV():
		if bytes.Contains(f.Text, []byte("@llvm.bitreverse.")) { // llc refuses it otherwise
			target = target.With("-spirv-ext=+SPV_KHR_bit_instructions")
		}
		return []llvmbridge.Flags{target.With("-O0"), target.With("-O2")}, true
	}
	for _, cpu := range f.cpus() {
		for _, more := range []string{"-O0", "-O2", "-O2 " + trial.GlobalISel} {
			all = append(all, target.With("-mcpu="+cpu).With(strings.Fields(more)...))
		}
	}
	return all, true
}
