; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2
; wavefuzz-format: 2
; id: opt-narrowed-denormal
; title: [AMDGPU] instcombine miscompiles fptrunc
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:v_add_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:fadd op:fpext op:fptrunc pass:instcombine stem:add type:float use:fadd>fptrunc use:fpext>fadd wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12655444984162472089
; launch-arg: 00000000*32
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a) "denormal-fp-math"="preserve-sign,preserve-sign" "denormal-fp-math-f32"="ieee,ieee" {
entry:
  %v0 = fpext half %a to float
  %v1 = fadd float %v0, 0xBF00800000000000
  %v2 = fptrunc float %v1 to half
  store half %v2, ptr addrspace(1) %out2, align 2
  ret void
}

