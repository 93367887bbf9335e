package llvmbridge

import (
	"context"
	"encoding/binary"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

// Validator is the path of spirv-val, or "" if it is not on PATH.
func Validator() string {
	path, _ := exec.LookPath("spirv-val")
	return path
}

// outdated are the complaints of an old spirv-val that later ones have dropped: a capability that it
// does not know, and OpConstantNull as a struct's index.
var outdated = regexp.MustCompile(`Invalid capability operand|to index into a structure must be an OpConstant`)

// validate runs spirv-val on a module, and adds each rejection to pinned under its function's
// name. It returns the failure if that lies outside the functions.
func (b *Batch) validate(ctx context.Context, module []byte, some []int, pinned map[string]*Failure) (*Failure, error) {
	validator := Validator()
	if validator == "" {
		return nil, nil
	}
	var err error
	check := func(module []byte) *Failure {
		var p *process
		if err == nil {
			p, err = execute(ctx, validator, []string{"-"}, module, b.LLC.Timeout)
		}
		if err != nil || p.state.ExitCode() != 1 || outdated.MatchString(p.stderr) {
			return nil
		}
		return &Failure{Kind: Invalid, Message: strings.TrimPrefix(firstLine(p.stderr), "error: "), Pass: "spirv-val", Log: p.stderr}
	}
	failure := check(module)
	if failure == nil || len(some) == 1 {
		return failure, err
	}
	// spirv-val stops at its first complaint. Emptying functions in the binary is far cheaper than
	// compiling again without them.
	only := func(keep []int) *Failure {
		emptied := map[string]bool{}
		for _, i := range some {
			emptied[b.Names[i]] = !slices.Contains(keep, i)
		}
		return check(withoutBodies(module, emptied))
	}
	if only(nil) != nil {
		return failure, err
	}
	var search func(suspects []int)
	search = func(suspects []int) {
		for part := range slices.Chunk(suspects, (len(suspects)+3)/4) {
			if f := only(part); f != nil && len(part) == 1 {
				pinned[b.Names[part[0]]] = f
			} else if f != nil {
				search(part)
			}
		}
	}
	if search(some); len(pinned) == 0 {
		return failure, err
	}
	return nil, err
}

// SPIR-V's opcodes, as far as withoutBodies needs them.
const (
	opName        = 5
	opFunction    = 54
	opFunctionEnd = 56
	opDecorate    = 71
	opLabel       = 248
	opUnreachable = 255
)

// resultless are the instructions in a block that define no id and have more than one operand: OpLine,
// OpStore, the copies, the barriers, the merges, the branches and the lifetime markers.
var resultless = []uint32{8, 62, 63, 64, 224, 225, 246, 247, 250, 251, 256, 257}

// withoutBodies gives the named functions a body of one OpUnreachable.
func withoutBodies(module []byte, emptied map[string]bool) []byte {
	const header = 20
	word := func(instr []byte, i int) uint32 { return binary.LittleEndian.Uint32(instr[4*i:]) }
	var kept [][]byte
	names, gone := map[uint32]string{}, map[uint32]bool{}
	emptying, inBody := false, false
	for rest := module[min(header, len(module)):]; len(rest) >= 4; {
		instr := rest[:min(max(4*int(word(rest, 0)>>16), 4), len(rest))]
		rest = rest[len(instr):]
		switch op, long := word(instr, 0)&0xffff, len(instr) >= 12; {
		case op == opName && long:
			names[word(instr, 1)], _, _ = strings.Cut(string(instr[8:]), "\x00")
		case op == opFunction && long:
			emptying = emptied[names[word(instr, 2)]]
		case op == opFunctionEnd:
			inBody = false
		case inBody:
			if op == opLabel && len(instr) == 8 {
				gone[word(instr, 1)] = true
			} else if long && !slices.Contains(resultless, op) {
				gone[word(instr, 2)] = true
			}
			continue
		case op == opLabel && emptying:
			inBody = true
			instr = binary.LittleEndian.AppendUint32(slices.Clone(instr), 1<<16|opUnreachable)
		}
		kept = append(kept, instr)
	}
	out := slices.Clone(module[:min(header, len(module))])
	for _, instr := range kept {
		if op := word(instr, 0) & 0xffff; op != opName && op != opDecorate || len(instr) < 8 || !gone[word(instr, 1)] {
			out = append(out, instr...)
		}
	}
	return out
}
