; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 < %s
; wavefuzz-format: 2
; id: bf16-truncated-gfx7
; title: [AMDGPU] wrong code for fptrunc on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_lshrrev_b32 code:v_mul_f32 fails:-O0 fails:-O2 fails:SelectionDAG op:fptrunc pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:lshrrev stem:mul type:float
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 260974997089131698
; launch-arg: 00000000*4
; launch-arg: 00b70000

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %x) {
entry:
  %v0 = fptrunc float %x to bfloat
  store bfloat %v0, ptr addrspace(1) %out, align 2
  ret void
}

