; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1102 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: or-all-ones
; title: [AMDGPU] si-fold-operands miscompiles a bit count
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:s_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 op:and op:br op:cttz op:icmp op:lshr pass:si-fold-operands right:-O0 right:SelectionDAG right:gfx900 right:gfx950 type:1 type:32 use:and>br use:cttz>icmp use:icmp>and use:lshr>icmp
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10966224646633702449
; launch-arg: 73bc7d40
; launch-arg: 00000000*4
; launch-arg: 73bc7d40
; launch-arg: fe
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i8 %b, i32 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = lshr i32 %v0, 29
  %v2 = call i32 @llvm.cttz.i32(i32 %c, i1 false)
  %v3 = icmp slt i32 %v2, %v1
  %v4 = icmp eq i32 %a, %arg0
  %v5 = and i1 %v3, %v4
  br i1 %v5, label %bb1, label %bb2
bb1:
  ret void
bb2:
  store i8 %b, ptr addrspace(1) %out2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.cttz.i32(i32, i1)
