package mir

import (
	"slices"
	"strconv"
	"strings"
)

// Reg is the register of that name, such as "$exec".
func (f *Function) Reg(name string) *Reg {
	r := f.regs[name]
	if r == nil {
		r = &Reg{Name: name}
		f.regs[name] = r
		if r.IsVirtual() {
			f.reserve(name[1:])
		}
	}
	return r
}

// reserve keeps NewReg clear of a number.
func (f *Function) reserve(number string) {
	if n, err := strconv.ParseInt(number, 10, 32); err == nil {
		f.nextReg = max(f.nextReg, int(n)+1)
	}
}

// NewReg makes a virtual register. Its type is empty after instruction selection.
func (f *Function) NewReg(class, typ string) *Reg {
	r := f.Reg("%" + strconv.Itoa(f.nextReg))
	r.Class, r.Type = class, typ
	return r
}

// Use is an operand that reads r.
func Use(r *Reg) Operand { return Operand{Reg: r} }

// Imm is an immediate operand.
func Imm(n int64) Operand { return Operand{Text: strconv.FormatInt(n, 10)} }

// Tied is the operand, tied to its instruction's first definition.
func (o Operand) Tied() Operand {
	o.suffix = "(tied-def 0)"
	return o
}

// Clobber is an implicit definition that nothing reads.
func Clobber(r *Reg) Operand { return Operand{Reg: r, flags: "implicit-def dead "} }

// Builder inserts instructions in front of one, with its source location.
type Builder struct {
	*Function
	before *Instr
}

// Before is a builder that inserts in front of mi.
func Before(mi *Instr) Builder { return Builder{mi.Block.Func, mi} }

// Build adds "dst = opcode args", and returns an operand that reads dst. The arguments may come from
// other instructions: their registers live longer now, and lose their kill flags everywhere.
func (b Builder) Build(dst *Reg, opcode string, args ...Operand) Operand {
	def := Operand{Reg: dst}
	if dst.IsVirtual() {
		def.suffix = ":" + dst.Class
	}
	if dst.Type != "" {
		def.suffix += "(" + dst.Type + ")"
	}
	mi := &Instr{Opcode: opcode, Defs: []Operand{def}, Args: slices.Clone(args)}
	if i := slices.IndexFunc(b.before.Args, isLocation); i >= 0 {
		mi.Args = append(mi.Args, b.before.Args[i])
	}
	b.before.Block.insert(mi, b.before)
	for _, o := range args {
		o.Reg.clearKills()
	}
	return Use(dst)
}

func isLocation(o Operand) bool { return strings.HasPrefix(o.Text, "debug-location ") }

// SetArg replaces one argument.
func (mi *Instr) SetArg(i int, o Operand) {
	mi.eachList(remove)
	mi.Args[i], mi.line = o, ""
	mi.eachList(add)
	o.Reg.clearKills()
}

// Erase removes the instruction. A register that it leaves without a definition has no value for
// a debugger any more.
func (mi *Instr) Erase() {
	b := mi.Block
	*b.after(mi.Prev), *b.before(mi.Next) = mi.Next, mi.Prev
	mi.Block = nil
	mi.eachList(remove)
	for _, def := range mi.Defs {
		if def.Reg != nil && len(def.Reg.defs) == 0 {
			def.Reg.editUses(func(user *Instr, i int) {
				if user.IsDebug() {
					user.SetArg(i, Use(b.Func.Reg("$noreg")))
				}
			})
		}
	}
}

// ReplaceWith makes every reader of r read another register of the same class and type.
func (r *Reg) ReplaceWith(other *Reg) {
	r.editUses(func(user *Instr, i int) {
		o := user.Args[i]
		o.Reg = other
		user.SetArg(i, o)
	})
}

func (r *Reg) clearKills() {
	if !r.IsVirtual() {
		return
	}
	r.editUses(func(user *Instr, i int) {
		if o := &user.Args[i]; strings.Contains(o.flags, "killed ") {
			o.flags, user.line = strings.Replace(o.flags, "killed ", "", 1), ""
		}
	})
}

func (r *Reg) editUses(edit func(user *Instr, i int)) {
	for _, user := range slices.Clone(r.uses) {
		for i, o := range user.Args {
			if o.Reg == r && !o.isDef() {
				edit(user, i)
			}
		}
	}
}

// insert links mi in before next, or at the end if that is nil.
func (b *Block) insert(mi, next *Instr) {
	mi.Block, mi.Prev, mi.Next = b, *b.before(next), next
	*b.after(mi.Prev), *b.before(next) = mi, mi
	mi.eachList(add)
}

// after is the link to what follows mi, where nil stands for the block's edge.
func (b *Block) after(mi *Instr) **Instr {
	if mi == nil {
		return &b.First
	}
	return &mi.Next
}

// before is the link to what precedes mi, where nil stands for the block's edge.
func (b *Block) before(mi *Instr) **Instr {
	if mi == nil {
		return &b.Last
	}
	return &mi.Prev
}

// eachList updates the lists of definitions and uses that the instruction's operands belong on.
func (mi *Instr) eachList(update func([]*Instr, *Instr) []*Instr) {
	for _, o := range mi.Defs {
		if o.Reg.IsVirtual() {
			o.Reg.defs = update(o.Reg.defs, mi)
		}
	}
	for _, o := range mi.Args {
		switch {
		case !o.Reg.IsVirtual():
		case o.isDef():
			o.Reg.defs = update(o.Reg.defs, mi)
		default:
			o.Reg.uses = update(o.Reg.uses, mi)
		}
	}
}

func add(list []*Instr, mi *Instr) []*Instr { return append(list, mi) }

func remove(list []*Instr, mi *Instr) []*Instr {
	return slices.DeleteFunc(list, func(other *Instr) bool { return other == mi })
}
