; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: frexp-of-frexp
; title: [AMDGPU] wrong code for frexp on float
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_frexp_exp_i32_f32 edit:v_frexp_mant_f32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:extractvalue op:frexp pass:early-cse right:-O0 stem:frexp type:32 type:float use:extractvalue>frexp use:frexp>extractvalue
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18411274365187331369
; launch-arg: 00000000*4
; launch-arg: 00008000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = call { float, i32 } @llvm.frexp.f32.i32(float %a)
  %v1 = extractvalue { float, i32 } %v0, 0
  %v2 = call { float, i32 } @llvm.frexp.f32.i32(float %v1)
  %v3 = extractvalue { float, i32 } %v2, 1
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare { float, i32 } @llvm.frexp.f32.i32(float)
