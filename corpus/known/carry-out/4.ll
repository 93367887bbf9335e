; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: 32e2ac82aa
; title: [AMDGPU] wrong code for a carry
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204362
; launch-lanes: 1
; launch-seed: 151258258248323753
; launch-arg: 00000000
; launch-arg: 000000ff
; launch-arg: 00000000*4
; launch-arg: 0000007f

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %arg0, i32 %a)
  %v1 = extractvalue { i32, i1 } %v0, 1
  %v2 = zext i1 %v1 to i32
  %v3 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %arg1)
  %v4 = extractvalue { i32, i1 } %v3, 0
  %v5 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v4, i32 %v2)
  %v6 = extractvalue { i32, i1 } %v5, 1
  %v7 = zext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
