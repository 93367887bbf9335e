; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=instcombine -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2
; wavefuzz-format: 2
; id: opt-fmul-legacy
; title: [AMDGPU] instcombine miscompiles fmul.legacy
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203567
; signature: backend:opt code:v_mul_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-passes=instcombine op:fmul.legacy pass:instcombine stem:mul type:float wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16226757089527571250
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %b) {
entry:
  %v0 = call float @llvm.amdgcn.fmul.legacy(float %b, float -3.0)
  store float %v0, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.amdgcn.fmul.legacy(float, float)
