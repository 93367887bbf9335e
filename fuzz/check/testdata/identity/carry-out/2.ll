; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: carry-out
; title: [AMDGPU] wrong code for a carry
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18374244465645406698
; launch-arg: 000000e2
; launch-arg: 00000000
; launch-arg: 00000079
; launch-arg: 00000000*4

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, i32 %arg2, ptr addrspace(1) %out2) {
entry:
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %arg2, i32 %arg0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  %v2 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %arg0, i32 %arg1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  %v4 = zext i1 %v3 to i32
  %v5 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v1, i32 %v4)
  %v6 = extractvalue { i32, i1 } %v5, 1
  %v7 = zext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
