; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: 46a271ff65
; title: [AMDGPU] si-fold-operands miscompiles logic
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_not_b32 edit:v_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:icmp op:or op:xor op:zext pass:si-fold-operands right:-O0 right:GlobalISel type:32 type:64 use:icmp>zext use:xor>or use:zext>xor
; launch-lanes: 1
; launch-seed: 15925918358010405256
; launch-arg: 00000000
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %a, ptr addrspace(1) %out2, i64 %b, i32 %c) {
entry:
  %v0 = icmp eq i32 %a, %c
  %v1 = zext i1 %v0 to i64
  %v2 = xor i64 %v1, -1
  %v3 = or i64 %v2, %b
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

