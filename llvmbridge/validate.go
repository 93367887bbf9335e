package llvmbridge

import (
	"context"
	"encoding/binary"
	"fmt"
	"iter"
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

// Complaints that depend on the age of spirv-val.
var (
	// It cannot read a module whose extension is newer than itself, or has since been renamed or revised.
	newerExtension = regexp.MustCompile(`Invalid capability operand|operand (LongConstantComposite|OptNone)INTEL\S* requires|AliasDomainDeclINTEL must appear in a block`)
	// llc writes index 0 as OpConstantNull. Newer validators take that, though the specification does not.
	structIndex = "to index into a structure must be an OpConstant"
)

// validate runs spirv-val on an object, and adds each rejection to pinned under its function's
// name. It returns the failure if that lies outside the tests.
func (b *Batch) validate(ctx context.Context, object *Object, some []int, pinned map[string]*Failure) (*Failure, error) {
	validator, module := Validator(), object.Code
	if object.Unvalidated = validator == ""; object.Unvalidated {
		return nil, nil
	}
	// spirv-val stops at its first complaint. Emptying that function in the binary is far cheaper
	// than compiling again without it.
	for {
		p, err := command{validator, []string{"-"}, module, b.LLC.Timeout, true}.runSurely(ctx)
		if err != nil || !p.failed() {
			return nil, err
		}
		if object.Unvalidated = p.state.ExitCode() != 1 || newerExtension.MatchString(p.stderr); object.Unvalidated {
			return nil, nil
		}
		if strings.Contains(p.stderr, structIndex) {
			if plain := withPlainZeros(module); len(plain) > len(module) {
				module = plain
				continue
			}
		}
		failure := &Failure{Kind: Invalid, Message: strings.TrimPrefix(firstLine(p.stderr), "error: "), Pass: "spirv-val", Log: p.stderr}
		var line int
		_, _ = fmt.Sscanf(failure.Message, "line %d:", &line) // without one, it is about the whole module
		name := functionAt(module, line)
		if len(some) == 1 || pinned[name] != nil || !slices.ContainsFunc(some, func(i int) bool { return b.Uses(i, name) }) {
			return failure, nil
		}
		pinned[name], module = failure, withoutBody(module, name)
	}
}

// SPIR-V's opcodes, as far as this file needs them.
const (
	opName         = 5
	opTypeInt      = 21
	opConstant     = 43
	opConstantNull = 46
	opFunction     = 54
	opFunctionEnd  = 56
	opDecorate     = 71
	opLabel        = 248
	opUnreachable  = 255
)

// resultless are the instructions in a block that define no id and have more than one operand: OpLine,
// OpStore, the copies, the barriers, the merges, the branches and the lifetime markers.
var resultless = []uint32{8, 62, 63, 64, 224, 225, 246, 247, 250, 251, 256, 257}

const headerBytes = 20

// instruction is one of a SPIR-V module's.
type instruction []byte

func (in instruction) word(i int) uint32 {
	if len(in) < 4*(i+1) {
		return 0
	}
	return binary.LittleEndian.Uint32(in[4*i:])
}

func (in instruction) op() uint32 { return in.word(0) & 0xffff }

// instructions yields each with the name of the function that it is in.
func instructions(module []byte) iter.Seq2[instruction, string] {
	return func(yield func(instruction, string) bool) {
		names, function := map[uint32]string{}, ""
		for rest := instruction(module[min(headerBytes, len(module)):]); len(rest) >= 4; {
			in := rest[:min(max(4*int(rest.word(0)>>16), 4), len(rest))]
			switch rest = rest[len(in):]; {
			case in.op() == opName && len(in) > 8:
				names[in.word(1)], _, _ = strings.Cut(string(in[8:]), "\x00")
			case in.op() == opFunction:
				function = names[in.word(2)]
			}
			if !yield(in, function) {
				return
			}
		}
	}
}

// functionAt names the function at one of spirv-val's lines, which count instructions from 1.
func functionAt(module []byte, line int) string {
	for _, function := range instructions(module) {
		if line--; line == 0 {
			return function
		}
	}
	return ""
}

// withPlainZeros turns each OpConstantNull of a 32-bit integer, as a struct's index is, into an OpConstant.
func withPlainZeros(module []byte) []byte {
	out, isInt32 := slices.Clone(module[:headerBytes]), map[uint32]bool{}
	for in := range instructions(module) {
		switch {
		case in.op() == opTypeInt:
			isInt32[in.word(1)] = in.word(2) == 32
		case in.op() == opConstantNull && isInt32[in.word(1)]:
			in = slices.Concat(binary.LittleEndian.AppendUint32(nil, 4<<16|opConstant), in[4:], make([]byte, 4))
		}
		out = append(out, in...)
	}
	return out
}

// withoutBody gives a function a body of one OpUnreachable.
func withoutBody(module []byte, name string) []byte {
	var kept []instruction
	gone, inBody := map[uint32]bool{}, false
	for in, function := range instructions(module) {
		switch op := in.op(); {
		case op == opFunctionEnd:
			inBody = false
		case inBody:
			if op == opLabel {
				gone[in.word(1)] = true
			} else if !slices.Contains(resultless, op) {
				gone[in.word(2)] = true
			}
			continue
		case op == opLabel && function == name:
			inBody = true
			in = binary.LittleEndian.AppendUint32(slices.Clone(in), 1<<16|opUnreachable)
		}
		kept = append(kept, in)
	}
	out := slices.Clone(module[:headerBytes])
	for _, in := range kept {
		if in.op() != opName && in.op() != opDecorate || !gone[in.word(1)] {
			out = append(out, in...)
		}
	}
	return out
}
