; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: 83028a5fc8
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; launch-lanes: 1
; launch-seed: 12088112868688100119
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 000000e6 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = ashr i32 %v2, 8
  %v5 = shl i32 %b, 24
  %v6 = or i32 %v4, %v5
  store i32 %v6, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
