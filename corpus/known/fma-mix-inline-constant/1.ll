; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: fma-mix-inline-constant
; title: [AMDGPU] si-fold-operands miscompiles a fused multiply-add
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_fma_mix_f32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:fma op:fpext pass:si-fold-operands right:-O0 right:gfx900 stem:fma type:float use:fpext>fma
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8306671837802248661
; launch-arg: 4000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fpext half %arg0 to float
  %v1 = call float @llvm.fma.f32(float %v0, float 0x3798000000000000, float %a)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.fma.f32(float, float, float)
