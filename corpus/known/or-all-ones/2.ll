; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 0ace5a4d2b
; title: [AMDGPU] si-fold-operands miscompiles a select
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn code:v_cmp_ge_u64 code:v_cndmask_b32 edit:v_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:icmp op:select op:xor pass:si-fold-operands right:-O0 right:SelectionDAG stem:cmp stem:cndmask type:64 use:icmp>select use:select>xor
; launch-lanes: 1
; launch-seed: 4638561237309396126
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 01000000 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = icmp ult i64 %a, %b
  %v1 = select i1 %v0, i64 256, i64 1
  %v2 = xor i64 -2, %v1
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

