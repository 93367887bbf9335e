; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2
; wavefuzz-format: 2
; id: opt-bf16-class-flush
; title: [AMDGPU] instcombine miscompiles is.fpclass
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:s_lshl_b32 code:v_cmp_eq_f32 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:is.fpclass op:zext pass:instcombine stem:cmp stem:cndmask stem:lshl type:32 type:bfloat use:is.fpclass>zext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2951511318218334805
; launch-arg: 00000000*4
; launch-arg: 7f00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = call i1 @llvm.is.fpclass.bf16(bfloat %a, i32 96)
  %v1 = zext i1 %v0 to i32
  store i32 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

declare i1 @llvm.is.fpclass.bf16(bfloat, i32)
