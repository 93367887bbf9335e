; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: crash-gisel-mix-bus
; title: [AMDGPU][GlobalISel] crash: Illegal instruction detected: VOP* instruction violates constant bus restriction
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_Illegal_instruction_detected:_VOP*_instruction_violates_constant_bus_restriction

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2, <2 x float> %a, <2 x half> %b) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = fpext <2 x half> %b to <2 x float>
  %v1 = fpext <2 x half> %arg0 to <2 x float>
  %v2 = call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %v0, <2 x float> %v1, <2 x float> %a)
  store <2 x float> %v2, ptr addrspace(1) %out2, align 8
  ret void
}

declare <2 x float> @llvm.fmuladd.v2f32(<2 x float>, <2 x float>, <2 x float>)
