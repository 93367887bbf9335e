// Package source reads the modules that users give: lit tests, compilers' output and reproducers.
package source

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// Stdin is the file name that stands for standard input.
const Stdin = "-"

// File is a user's module: a lit test, a compiler's output or a reproducer.
type File struct {
	Name   string
	Text   []byte
	Module *ir.File
	// Runs are the flags of its RUN lines for the GPU backends, and Ignored the flags left out of them.
	Runs    []llvmbridge.Flags
	Ignored []string
	// Partial says that no line runs all of llc on the file, so that doing so is our idea.
	Partial      bool
	ExpectsError bool
	NotRun       []Skipped
	Repro        *corpus.Repro // nil unless wavefuzz wrote it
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
	f := &File{Name: name, Text: ir.MarkAssembly(corpus.Clean(text))}
	if err == nil {
		f.Module, err = ir.Parse(f.Text)
	}
	if err == nil {
		f.Repro, err = corpus.DecodeRepro(f.Text)
	}
	runs := corpus.Runs(f.Text)
	if err == nil && len(runs) == 0 && f.Module.Dialect == ir.AMDGCN { // a test means its calls to stay calls
		err = f.linkLibrary()
	}
	if err != nil {
		return nil, errors.Wrap(err, name)
	}
	f.takeRuns(runs)
	return f, nil
}

// linkLibrary stands in for the device library that clang was run without. Its functions are no test cases.
func (f *File) linkLibrary() (err error) {
	linked, own := ir.WithLibrary(f.Text), len(f.Module.Definitions)
	if len(linked) == len(f.Text) {
		return nil
	}
	if f.Module, err = ir.Parse(linked); err == nil {
		f.Text, f.Module.Definitions = linked, f.Module.Definitions[:own]
	}
	return err
}

// Skipped is a RUN line that is not run.
type Skipped struct {
	Line int
	Why  string
	// Unjudged says that it makes code for one of our targets, which thus goes unseen.
	Unjudged bool
}

var whyNotRun = map[corpus.RunKind]string{
	corpus.RunPartial: "it runs only a part of llc",
	corpus.RunEdited:  "llc gets what another tool made of the file",
	corpus.RunFailing: "it expects a failure",
	corpus.RunNoLLC:   "it does not run llc",
}

func (f *File) takeRuns(runs []corpus.Run) {
	isOurs := func(run corpus.Run) bool {
		flags := f.WithTriple(run.Flags)
		return flags.Arch() == "amdgcn" || flags.SPIRV()
	}
	f.Partial = !slices.ContainsFunc(runs, func(run corpus.Run) bool { return run.Kind == corpus.RunWhole && isOurs(run) })
	for _, run := range runs {
		flags, why := f.WithTriple(run.Flags), whyNotRun[run.Kind]
		if flags.HasOpt() && flags.Arch() == "amdgcn" && flags.CPU() == "" { // many tests of opt alone name none
			flags = flags.With("-mcpu=" + cmp.Or(flags.OptArguments().CPU(), "gfx900"))
		}
		f.ExpectsError = f.ExpectsError || run.Kind == corpus.RunFailing
		lends := f.Partial && (run.Kind == corpus.RunPartial || run.Kind == corpus.RunEdited)
		switch {
		case !isOurs(run) && run.Kind != corpus.RunNoLLC:
			why = "its target is " + flags.Arch()
		case run.Kind == corpus.RunWhole || lends:
			if f.Ignored = append(f.Ignored, run.Ignored...); !slices.ContainsFunc(f.Runs, func(other llvmbridge.Flags) bool { return slices.Equal(other, flags) }) {
				f.Runs = append(f.Runs, flags)
			}
			if lends {
				why += "; all of llc runs on the file itself instead"
			}
		}
		if why != "" {
			f.NotRun = append(f.NotRun, Skipped{run.Line, why, run.Kind == corpus.RunEdited && isOurs(run)})
		}
	}
	f.Ignored = slices.Compact(slices.Sorted(slices.Values(f.Ignored)))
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
			if ext := filepath.Ext(name); err == nil && !entry.IsDir() && (ext == ".ll" || ext == ".bc") && !isHostModule(filepath.Join(path, name)) {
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

// isHostModule reports whether a file is the one that a finding has for lli.
func isHostModule(path string) bool {
	if filepath.Base(path) != corpus.ModuleFile {
		return false
	}
	_, err := os.Stat(filepath.Join(filepath.Dir(path), corpus.FindingFile))
	return err == nil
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

// WithTriple adds the module's triple to flags that name none.
func (f *File) WithTriple(flags llvmbridge.Flags) llvmbridge.Flags {
	if flags.Arch() != "" {
		return flags
	}
	return llvmbridge.Flags{"-mtriple=" + f.triple()}.With(flags...)
}
