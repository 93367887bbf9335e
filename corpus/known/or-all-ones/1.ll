; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 0ace5a4d2b
; title: [AMDGPU] si-fold-operands miscompiles a select
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn code:v_cmp_lt_u64 code:v_cndmask_b32 edit:v_mov_b64 edit:v_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:icmp op:select pass:si-fold-operands right:-O0 right:SelectionDAG stem:cmp stem:cndmask type:64 use:icmp>select
; launch-lanes: 1
; launch-seed: 11606082290464465878
; launch-arg: 00000000*2
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = icmp ult i64 %a, %arg0
  %v1 = select i1 %v0, i64 -1, i64 -2147483647
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

