; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O1 < %s
; wavefuzz-format: 1
; id: ce06956197
; title: [AMDGPU] si-fold-operands miscompiles a funnel shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_not_b32 edit:v_or_b32 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fshr op:or op:xor op:zext pass:si-fold-operands right:-O0 right:-O2 right:GlobalISel type:32 type:64 use:fshr>zext use:xor>or use:zext>xor
; launch-lanes: 1
; launch-seed: 8884007324760487551
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = call i32 @llvm.fshr.i32(i32 %arg1, i32 %arg0, i32 24)
  %v1 = zext i32 %v0 to i64
  %v2 = xor i64 %v1, -1
  %v3 = or i64 %a, %v2
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.fshr.i32(i32, i32, i32)
