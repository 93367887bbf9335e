; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3105687672647852092
; launch-arg: 00000000*4
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %c) {
entry:
  %v0 = trunc i64 %c to i48
  %v1 = call { i48, i1 } @llvm.ssub.with.overflow.i48(i48 %v0, i48 1)
  %v2 = extractvalue { i48, i1 } %v1, 1
  %v3 = zext i1 %v2 to i32
  store i32 %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare { i48, i1 } @llvm.ssub.with.overflow.i48(i48, i48)
