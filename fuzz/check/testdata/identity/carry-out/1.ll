; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: carry-out
; title: [AMDGPU] wrong code for a carry
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7181673550568932793
; launch-arg: 00000000*4
; launch-arg: 7f000000
; launch-arg: 00000000
; launch-arg: 86ffffff
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c, i32 %d) {
entry:
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %c, i32 %a)
  %v1 = extractvalue { i32, i1 } %v0, 0
  %v2 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %b, i32 %d)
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
