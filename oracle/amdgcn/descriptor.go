package amdgcn

import (
	"strconv"
	"strings"
)

// field is a number in a kernel descriptor. Those up to fieldWaveOffset are in the order of the
// scalar registers that they enable.
type field uint8

const (
	fieldScratchBuffer field = iota
	fieldDispatch
	fieldQueue
	fieldKernarg
	fieldDispatchID
	fieldFlatScratch
	fieldPrivateSizeSGPR
	fieldPreload
	fieldGroupX
	fieldGroupY
	fieldGroupZ
	fieldGroupInfo
	fieldWaveOffset

	fieldUserSGPRs
	fieldPreloadOffset
	fieldWorkitemIDs
	fieldPrivateSize
	fieldDynamicStack // the stack may outgrow that size
	fieldGroupSize
	fieldLocalGranules // the same, in a unit of up to 2 KiB
	fieldKernargSize
	fieldVGPRs
	fieldFirstAGPR
	fieldSGPRs
	fieldReserveVCC
	fieldWave32
	fieldFloatMode // the next four in one
	fieldRounding32
	fieldRounding16
	fieldDenormals32
	fieldDenormals16
	fieldDX10Clamp
	fieldIEEE
	fieldPixelInputs
	numFields
)

// fieldNames has the spellings of .amdhsa_kernel, then those of the older .amd_kernel_code_t.
var fieldNames = map[string]field{
	".amdhsa_user_sgpr_private_segment_buffer":             fieldScratchBuffer,
	".amdhsa_user_sgpr_dispatch_ptr":                       fieldDispatch,
	".amdhsa_user_sgpr_queue_ptr":                          fieldQueue,
	".amdhsa_user_sgpr_kernarg_segment_ptr":                fieldKernarg,
	".amdhsa_user_sgpr_dispatch_id":                        fieldDispatchID,
	".amdhsa_user_sgpr_flat_scratch_init":                  fieldFlatScratch,
	".amdhsa_user_sgpr_private_segment_size":               fieldPrivateSizeSGPR,
	".amdhsa_user_sgpr_kernarg_preload_length":             fieldPreload,
	".amdhsa_user_sgpr_kernarg_preload_offset":             fieldPreloadOffset,
	".amdhsa_user_sgpr_count":                              fieldUserSGPRs,
	".amdhsa_system_sgpr_workgroup_id_x":                   fieldGroupX,
	".amdhsa_system_sgpr_workgroup_id_y":                   fieldGroupY,
	".amdhsa_system_sgpr_workgroup_id_z":                   fieldGroupZ,
	".amdhsa_system_sgpr_workgroup_info":                   fieldGroupInfo,
	".amdhsa_system_sgpr_private_segment_wavefront_offset": fieldWaveOffset,
	".amdhsa_system_vgpr_workitem_id":                      fieldWorkitemIDs,
	".amdhsa_private_segment_fixed_size":                   fieldPrivateSize,
	".amdhsa_uses_dynamic_stack":                           fieldDynamicStack,
	".amdhsa_group_segment_fixed_size":                     fieldGroupSize,
	".amdhsa_kernarg_size":                                 fieldKernargSize,
	".amdhsa_next_free_vgpr":                               fieldVGPRs,
	".amdhsa_accum_offset":                                 fieldFirstAGPR,
	".amdhsa_next_free_sgpr":                               fieldSGPRs,
	".amdhsa_reserve_vcc":                                  fieldReserveVCC,
	".amdhsa_wavefront_size32":                             fieldWave32,
	".amdhsa_float_denorm_mode_32":                         fieldDenormals32,
	".amdhsa_float_denorm_mode_16_64":                      fieldDenormals16,
	".amdhsa_float_round_mode_32":                          fieldRounding32,
	".amdhsa_float_round_mode_16_64":                       fieldRounding16,
	".amdhsa_dx10_clamp":                                   fieldDX10Clamp,
	".amdhsa_ieee_mode":                                    fieldIEEE,

	"enable_sgpr_private_segment_buffer":           fieldScratchBuffer,
	"enable_sgpr_dispatch_ptr":                     fieldDispatch,
	"enable_sgpr_queue_ptr":                        fieldQueue,
	"enable_sgpr_kernarg_segment_ptr":              fieldKernarg,
	"enable_sgpr_dispatch_id":                      fieldDispatchID,
	"enable_sgpr_flat_scratch_init":                fieldFlatScratch,
	"enable_sgpr_private_segment_size":             fieldPrivateSizeSGPR,
	"user_sgpr_count":                              fieldUserSGPRs,
	"enable_sgpr_workgroup_id_x":                   fieldGroupX,
	"enable_sgpr_workgroup_id_y":                   fieldGroupY,
	"enable_sgpr_workgroup_id_z":                   fieldGroupZ,
	"enable_sgpr_workgroup_info":                   fieldGroupInfo,
	"enable_sgpr_private_segment_wave_byte_offset": fieldWaveOffset,
	"enable_vgpr_workitem_id":                      fieldWorkitemIDs,
	"workitem_private_segment_byte_size":           fieldPrivateSize,
	"is_dynamic_callstack":                         fieldDynamicStack,
	"workgroup_group_segment_byte_size":            fieldGroupSize,
	"enable_wavefront_size32":                      fieldWave32,
	"float_mode":                                   fieldFloatMode,
	"enable_dx10_clamp":                            fieldDX10Clamp,
	"enable_ieee_mode":                             fieldIEEE,
}

// descriptor is what the text says about how a function is started.
type descriptor struct {
	text    string // its fields
	present bool   // it has a kernel descriptor, which names each initial register
	known   [numFields]bool
	value   [numFields]int
}

func (d *descriptor) set(f field, v uint64) { d.known[f], d.value[f] = true, int(v) }

// read takes one line of a kernel descriptor. A value that is an expression stays unknown.
func (d *descriptor) read(name, value string) {
	if f, ok := fieldNames[name]; ok {
		if v, err := strconv.ParseUint(strings.TrimPrefix(value, "= "), 0, 31); err == nil {
			d.set(f, v)
		}
	}
}

// Hardware registers in an .AMDGPU.config section.
const (
	computePgmRsrc1 = 0xb848
	computePgmRsrc2 = 0xb84c
	spiPSInputAddr  = 0x286d0
)

// readConfig reads the pairs of register and value at the start of text.
func (d *descriptor) readConfig(text string) {
	next := func() (v uint64, ok bool) {
		var line string
		line, text = nextLine(text)
		directive, number := cutWord(line)
		v, err := strconv.ParseUint(number, 0, 32)
		return v, directive == ".long" && err == nil
	}
	for register, ok := next(); ok; register, ok = next() {
		switch v, ok := next(); {
		case ok && register == computePgmRsrc1 && v != 0: // it is 0 for a function that is no entry point
			d.set(fieldFloatMode, v>>12&0xff)
			d.set(fieldDX10Clamp, v>>21&1)
			d.set(fieldIEEE, v>>23&1)
		case ok && register == computePgmRsrc2:
			d.set(fieldUserSGPRs, v>>1&31)
			d.set(fieldGroupX, v>>7&1)
			d.set(fieldGroupY, v>>8&1)
			d.set(fieldGroupZ, v>>9&1)
			d.set(fieldGroupInfo, v>>10&1)
			d.set(fieldWorkitemIDs, v>>11&3)
			d.set(fieldLocalGranules, v>>15&0x1ff)
		case ok && register == spiPSInputAddr:
			d.set(fieldPixelInputs, v)
		}
	}
}

// cutDescriptor separates a function's code from its kernel descriptor. The older kind of
// descriptor stands before the code, and the newer in a section before or after the end label.
func (f *function) cutDescriptor() (code, fields string) {
	code, fields = f.body, f.descriptor
	if first, _ := nextLine(code); first == ".amd_kernel_code_t" || strings.HasSuffix(first, ":") {
		if before, after, ok := strings.Cut(code, ".end_amd_kernel_code_t"); ok {
			fields, code = before, after
		}
	}
	if before, after, ok := strings.Cut(code, ".amdhsa_kernel "); ok {
		_, fields = nextLine(after) // past the name
		code = before
	}
	code, _, _ = strings.Cut(code, ".section")
	return code, fields
}

func (d *descriptor) readFields(fields string) {
	d.present = fields != ""
	fields, _, _ = strings.Cut(fields, ".end_amdhsa_kernel")
	d.text = fields
	for line := ""; fields != ""; {
		line, fields = nextLine(fields)
		d.read(cutWord(line))
	}
}

// or gives a field, or otherwise if the text does not.
func (d *descriptor) or(f field, otherwise int) int {
	if d.known[f] {
		return d.value[f]
	}
	return otherwise
}
