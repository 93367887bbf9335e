; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: carry-out
; title: [AMDGPU] wrong code for a carry
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9143351795455674876
; launch-arg: 00800000
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 0080ffff

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %arg0, i32 %b)
  %v1 = extractvalue { i32, i1 } %v0, 0
  %v2 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %arg0)
  %v3 = extractvalue { i32, i1 } %v2, 1
  %v4 = zext i1 %v3 to i32
  %v5 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v1, i32 %v4)
  %v6 = extractvalue { i32, i1 } %v5, 1
  %v7 = zext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
