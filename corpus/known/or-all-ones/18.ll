; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1034 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: be1babb15a
; title: [AMDGPU] si-fold-operands miscompiles saturating arithmetic
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_not_b32 edit:v_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:or op:ssub.sat op:xor op:zext pass:si-fold-operands right:-O0 right:GlobalISel type:32 type:64 use:ssub.sat>zext use:xor>or use:zext>xor
; launch-lanes: 1
; launch-seed: 9593485975294759163
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000*2
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i64 %b, i32 %c) {
entry:
  %v0 = call i32 @llvm.ssub.sat.i32(i32 %c, i32 %a)
  %v1 = zext i32 %v0 to i64
  %v2 = xor i64 %v1, -1
  %v3 = or i64 %b, %v2
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.ssub.sat.i32(i32, i32)
