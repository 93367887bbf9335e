package llvmbridge

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
)

// Assembler is the tool that reads llc's assembly back, and the Pass of its failures.
const Assembler = "llvm-mc"

// Subtarget is a function's own CPU and features. Its CPU beats llc's flags, whose features follow its own.
type Subtarget struct{ CPU, Features string }

// listing is the instructions of the functions that share a subtarget.
type listing struct {
	text      bytes.Buffer
	functions []string // one for each line
}

var functionType = regexp.MustCompile(`^\t\.type\t(.*),@function`)

// listings leaves out directives, which hold for one subtarget only, and inline assembly, which is not llc's.
func (b *Batch) listings(code []byte) map[Subtarget]*listing {
	all, function, skipping := map[Subtarget]*listing{}, "", false
	var own *listing
	for line := range strings.Lines(string(code)) {
		switch word := strings.TrimSpace(line); {
		case word == ";;#ASMSTART" || word == ".amd_kernel_code_t":
			skipping = true
		case word == ";;#ASMEND" || word == ".end_amd_kernel_code_t":
			skipping = false
		case strings.HasPrefix(word, ".Lfunc_end"):
			own = nil
		case strings.HasPrefix(word, ".type"):
			if m := functionType.FindStringSubmatch(line); m != nil {
				function = strings.Trim(m[1], `"`)
				target := b.Subtargets[function]
				target = Subtarget{cmp.Or(target.CPU, b.Flags.CPU()), strings.Trim(target.Features+","+b.Flags.Features(), ",")}
				own = cmp.Or(all[target], &listing{})
				all[target] = own
			}
		case own != nil && !skipping && line[0] == '\t' && word != "" && word[0] != '.' && word[0] != ';':
			own.text.WriteString(line)
			own.functions = append(own.functions, function)
		}
	}
	return all
}

var assemblerError = regexp.MustCompile(`(?m)^<stdin>:(\d+):\d+: error: (.*)\n(.*)\n.*\n`)

// assemble runs llvm-mc on an object, and gives its first complaint about each function.
func (b *Batch) assemble(ctx context.Context, object *Object) (map[string]*Failure, error) {
	assembler, err := b.LLC.ToolPath(ctx, Assembler)
	if object.Unvalidated = assembler == ""; object.Unvalidated {
		return nil, err
	}
	rejected := map[string]*Failure{}
	for target, l := range b.listings(object.Code) {
		if target.CPU == "" { // llc's default is no real CPU, and llvm-mc lacks some of its instructions
			object.Unvalidated = true
			continue
		}
		args := []string{"-triple=amdgcn", "-mcpu=" + target.CPU, "-mattr=" + target.Features, "-o", os.DevNull}
		p, err := command{assembler, args, l.text.Bytes(), b.LLC.Timeout, b.Cold}.runSurely(ctx)
		if err != nil {
			return nil, err
		}
		complaints := assemblerError.FindAllStringSubmatch(p.stderr, -1)
		if p.failed() && (p.state.ExitCode() != 1 || complaints == nil) {
			object.Unvalidated = true
		}
		for _, m := range complaints {
			line, _ := strconv.Atoi(m[1])
			if line < 1 || line > len(l.functions) || rejected[l.functions[line-1]] != nil {
				continue
			}
			mnemonic, _, _ := strings.Cut(strings.TrimSpace(m[3]), " ")
			if !strings.Contains(mnemonic, "_") && mnemonic != "exp" && mnemonic != "export" {
				mnemonic = "an instruction with no mnemonic"
			}
			name := l.functions[line-1]
			rejected[name] = &Failure{Kind: Invalid, Message: fmt.Sprintf("%s rejects %s: %s", Assembler, mnemonic, m[2]), Pass: Assembler, Function: name, Log: m[0]}
		}
	}
	return rejected, nil
}
