package fuzz

import (
	"bytes"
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
	runs, ignored := corpus.RunLines(f.Text)
	for _, flags := range runs {
		if flags := f.withTriple(flags); flags.Arch() == "amdgcn" || flags.SPIRV() {
			f.Runs, f.Ignored = append(f.Runs, flags), ignored
		}
	}
	return f, nil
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
	spir := func(d ir.Definition) bool {
		return bytes.Contains(f.Text[d.Start:max(d.Start, d.Body)], []byte(" spir_"))
	}
	switch {
	case f.Module.Triple != "":
		return f.Module.Triple
	case slices.ContainsFunc(f.Module.Definitions, spir):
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

// cpus are the ones to sweep: that of the functions' attributes, if they name one.
func (f *File) cpus() []string {
	for _, d := range f.Module.Definitions {
		if d.CPU != "" {
			return []string{d.CPU}
		}
	}
	return trial.MainCPUs
}

// configurations are the user's flags, or else the RUN lines, or else a sweep.
func (f *File) configurations(given llvmbridge.Flags) (all []llvmbridge.Flags, swept bool) {
	target := f.withTriple(given)
	if _, hasCPU := target.Value("mcpu"); len(given) > 0 && !hasCPU && !target.SPIRV() {
		target = target.With("-mcpu=" + f.cpus()[0])
	}
	switch {
	case len(given) > 0:
		return []llvmbridge.Flags{target}, false
	case len(f.Runs) > 0:
		return f.Runs, false
	case target.SPIRV():
		return []llvmbridge.Flags{target.With("-O0"), target.With("-O2")}, true
	}
	for _, cpu := range f.cpus() {
		for _, more := range []string{"-O0", "-O2", "-O2 " + trial.GlobalISel} {
			all = append(all, target.With("-mcpu="+cpu).With(strings.Fields(more)...))
		}
	}
	return all, true
}
