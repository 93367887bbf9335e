; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 4dba6ad8cf
; title: [AMDGPU] si-fold-operands miscompiles a phi
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; launch-lanes: 1
; launch-seed: 16602567146052937622
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000*128
; launch-arg: 01000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %b, ptr addrspace(1) %y, i32 %d) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %d to i1
  %v2 = getelementptr i64, ptr addrspace(1) %y, i32 %v0
  %v3 = load i64, ptr addrspace(1) %v2, align 8
  %v4 = or i64 %v3, -8388608
  br i1 %v1, label %bb1, label %bb2
bb1:
  %v6 = or i64 %v4, %b
  br label %bb2
bb2:
  %v8 = phi i64 [ %v4, %entry ], [ %v6, %bb1 ]
  store i64 %v8, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
