package mir

import (
	"slices"
	"strings"
)

// MakeReadable rewrites what some llc prints and cannot read. Every llc takes the result: nusw is
// only a promise, so dropping it is always right.
func (f *Function) MakeReadable() {
	for mi := range f.Instrs() {
		if strings.Contains(mi.flags, "nusw ") {
			mi.flags, mi.line = strings.Replace(mi.flags, "nusw ", "", 1), ""
		}
		if strings.HasPrefix(mi.Opcode, "V_") || strings.HasPrefix(mi.Opcode, "S_CBRANCH_VCC") {
			mi.widenVCC()
		}
	}
}

// widenVCC serves wave32, where an opcode's implicit $vcc is printed as $vcc_lo, and the reader
// insists on $vcc. A use gets that as one more operand, marked undef: in the place of $vcc_lo it
// would make llc 16 take the definition for dead.
func (mi *Instr) widenVCC() {
	for i, o := range slices.Clone(mi.Args) {
		if !o.Names("$vcc_lo") || !strings.HasPrefix(o.flags, "implicit") {
			continue
		}
		vcc := mi.Block.Func.Reg("$vcc")
		if mi.line = ""; o.isDef() {
			mi.Args[i].Reg = vcc
			continue
		}
		end := len(mi.Args)
		for mi.Args[end-1].Reg == nil { // such as the source location
			end--
		}
		mi.Args = slices.Insert(mi.Args, end, Operand{Reg: vcc, flags: "implicit undef "})
	}
}
