; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2
; wavefuzz-format: 2
; id: opt-minnum-snan
; title: [AMDGPU] instcombine miscompiles minnum
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:minnum pass:instcombine type:float use:minnum>minnum use:zero>minnum wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16432053717661992552
; launch-arg: 00000000*4
; launch-arg: fa000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = call float @llvm.minnum.f32(float 0x7FF0040000000000, float %a)
  %v1 = call float @llvm.minnum.f32(float %v0, float 0.0)
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.minnum.f32(float, float)
