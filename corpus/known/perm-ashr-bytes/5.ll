; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: 83028a5fc8
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; launch-lanes: 1
; launch-seed: 67964337812336252
; launch-arg: 00000000*32
; launch-arg: 00000000
; launch-arg: 02000000 00000000*31

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = ashr i32 %v2, 24
  %v5 = and i32 %a, 255
  %v6 = and i32 %v4, 16776960
  %v7 = shl i32 %a, 24
  %v8 = add i32 %v5, %v6
  %v9 = add i32 %v7, %v8
  store i32 %v9, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
