; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: 83028a5fc8
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; launch-lanes: 1
; launch-seed: 9959354591962117889
; launch-arg: 00000000*64
; launch-arg: fe000000 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = lshr i32 %v2, 16
  %v5 = ashr i32 %v2, 16
  %v6 = and i32 %v5, 16711680
  %v7 = shl i32 %v2, 24
  %v8 = add i32 %v4, %v6
  %v9 = add i32 %v7, %v8
  store i32 %v9, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
