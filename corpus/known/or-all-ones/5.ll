; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 3cc77f7e17
; title: [AMDGPU] si-fold-operands miscompiles a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn code:v_bfe_i32 code:v_xor_b32 edit:v_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1200 fails:gfx900 fails:gfx950 op:or op:select op:trunc pass:si-fold-operands right:-O0 right:SelectionDAG stem:bfe stem:xor type:32 type:64 use:select>or use:trunc>select
; launch-lanes: 1
; launch-seed: 8651447223087130841
; launch-arg: 00000000*4
; launch-arg: ff000000 00000000*3

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = load i32, ptr addrspace(1) %x, align 1
  %v1 = trunc i32 %v0 to i1
  %v2 = select i1 %v1, i64 -6117814134741775608, i64 -1040187393
  %v3 = or i64 %v2, 2305843009213693951
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

