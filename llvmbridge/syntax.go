package llvmbridge

import (
	"context"
	"regexp"
	"strings"
)

// reread has llc parse a module and print it again, before any pass that needs a CPU.
func (l *LLC) reread(ctx context.Context, module string) (*process, error) {
	c := Config{LLC: l, Flags: Flags{"-mtriple=" + AMDHSA, "-stop-after=pre-isel-intrinsic-lowering"}}
	if !l.AMDGCN {
		c.Flags[0] = "-mtriple=" + SPIRV64
	}
	return c.ask(ctx, module, "a probe of its syntax")
}

// Accepts reports whether llc reads a module as valid IR.
func (l *LLC) Accepts(ctx context.Context, module string) (bool, error) {
	p, err := l.reread(ctx, module)
	return err == nil && !p.failed(), err
}

var (
	declaredName = regexp.MustCompile(`@([\w.]+)\(`)
	// llc gives an intrinsic that it knows its attributes, and takes any other for a plain function.
	withAttributes = regexp.MustCompile(`(?m)^\s*declare .*?@([\w.]+)\(.*\) #\d+$`)
)

// UnknownIntrinsics has, by declaration and by name, those of some intrinsics that llc lacks.
// Each declaration is a line such as "declare i32 @llvm.scmp.i32.i32(i32, i32)".
func (l *LLC) UnknownIntrinsics(ctx context.Context, declarations []string) (map[string]bool, error) {
	p, err := l.reread(ctx, strings.Join(declarations, "\n")+"\n")
	if err != nil {
		return nil, err
	}
	known, unknown := map[string]bool{}, map[string]bool{}
	for _, m := range withAttributes.FindAllSubmatch(p.stdout, -1) {
		known[string(m[1])] = true
	}
	for _, d := range declarations {
		if m := declaredName.FindStringSubmatch(d); m != nil && !known[m[1]] {
			unknown[d], unknown[m[1]] = true, true
		}
	}
	return unknown, nil
}
