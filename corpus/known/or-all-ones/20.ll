; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 4bbce34628
; title: [AMDGPU] si-fold-operands miscompiles a bit count
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_not_b32 edit:v_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ctpop op:or op:usub.sat op:xor op:zext pass:si-fold-operands right:-O0 right:GlobalISel type:32 type:64 use:ctpop>xor use:usub.sat>zext use:xor>or use:zext>ctpop use:zext>or
; launch-lanes: 1
; launch-seed: 5853674359397147018
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.usub.sat.i32(i32 %a, i32 %b)
  %v1 = zext i32 %v0 to i64
  %v2 = call i64 @llvm.ctpop.i64(i64 %v1)
  %v3 = xor i64 %v2, -1
  %v4 = or i64 %v1, %v3
  store i64 %v4, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.ctpop.i64(i64)
declare i32 @llvm.usub.sat.i32(i32, i32)
