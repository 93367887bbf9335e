package evidence

import (
	"regexp"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// reading is a choice that a simulator makes where its sources leave room. docs/amdgcn.md and
// docs/spirv.md list them all. Those that only ever give "undecided" need no row.
type reading struct {
	opcode string
	// shows, if set, must also match the instruction's text, followed by " ; " and its values.
	shows string
	text  string
}

var readingRows = []reading{
	{`^v_ashr_pk_[iu]8_i32`, "", "v_ashr_pk_u8_i32 and v_ashr_pk_i8_i32 write only the low 16 bits of their destination, as in AMD's pseudo-code. " +
		"If the hardware clears the high half, this code is right."},
	{`^v_(?:(?:cvt_[fiu]16_\w+)|(?:(?:add|sub|mul|mad|mac|fma|min|max|med|lsh|ash|ldexp|div|bitop|rcp|sqrt)\w*_[biuf]16))$`, `^\S+ v\d+,`,
		"A 16-bit result leaves the other half of its register as it was, except that the instructions which gfx8 had clear it on gfx8 and gfx9."},
	{`^v_(?:pk_)?\w+_[biu]16$`, `, -?\d\.\d`, "An inline float constant gives a 16-bit integer operand the bits of its single-precision form."},
	{`^(?:s_(?:mov|and|or|xor|andn2|and_not1|cselect|cmp_\w+|add_nc|sub_nc)|v_(?:mov|cmpx?_\w+))_[biu]64$`, `, 0x[89a-f][0-9a-f]{7}\b.* ;|, 0x[0-9a-f]{9,}.* ;`,
		"A literal in a 64-bit operand has 32 bits, except on gfx1250 outside VOP3. It is sign-extended for signed operations, and else zero-extended."},
	{`^v_(?:s_)?(?:rcp|rsq|sqrt|exp|log|sin|cos)_`, "", "Approximate instructions such as v_rcp_f32 are within 1 ulp. The value is also wrong with their results one ulp up, and one down."},
	{`^v_div_(?:scale|fmas)_`, "", "v_div_scale and v_div_fmas are modelled so that their sequence gives the IEEE quotient, which AMD's pseudo-code does not."},
	{`^v_(?:lshl|lshr|ashr)rev_`, `_dpp `, "From gfx11 on, DPP on a shift permutes the first source, as the manuals say. Earlier hardware is known to permute the second."},
	{`_bf16$`, `, -?\d\.\d`, "On gfx1250 an inline float constant has the bits of its single-precision form, so a bfloat is in the upper half."},
	{`^[sv]_movrel`, "", "A register index that is out of range reads register 0, and writes nothing."},

	{`^OpShift`, `;.*\?`, "A shift by the width or more has no defined value, as the SPIR-V specification says. A driver may well compute the expected one."},
	{`^OpCopyMemorySized`, "", "OpCopyMemorySized goes from the first byte to the last. The specification promises nothing where source and target overlap, " +
		"and Khronos's translator makes a memmove through a temporary."},
	{`^OpConvertFTo`, `;.*\?`, "A conversion to an integer that cannot hold the number has no defined value. A driver may well saturate."},
	{`^f(?:min|max|clamp)$`, "", "fmin and fmax of a number and a NaN, even a signalling one, give the number. Of two zeros they may give either."},
	{`^Op(?:Load|Store)$`, `\b(?:bool|i(?:[1-79]|1[0-57-9]|2\d|3[013-9]|[45]\d|6[0-3]))\b`, "SPIR-V gives bools and odd widths no layout in memory, so they have LLVM's."},
}

// readings are those that some step of a trace needs.
func readings(trace []ir.Step) (texts []string) {
	for _, r := range readingRows {
		opcode, shows := regexp.MustCompile(r.opcode), regexp.MustCompile(r.shows)
		if slices.ContainsFunc(trace, func(s ir.Step) bool { return opcode.MatchString(s.Opcode) && shows.MatchString(s.Text+" ; "+s.Values) }) {
			texts = append(texts, r.text)
		}
	}
	return texts
}
