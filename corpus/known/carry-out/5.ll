; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 32e2ac82aa
; title: [AMDGPU] wrong code for a carry
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204362
; launch-lanes: 1
; launch-seed: 12594178280095400762
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: feffffff
; launch-arg: 00000000
; launch-arg: 05000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c, i32 %d) {
entry:
  %v0 = add i32 %a, %c
  %v1 = icmp ult i32 %v0, %c
  %v2 = zext i1 %v1 to i32
  %v3 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %b, i32 %d)
  %v4 = extractvalue { i32, i1 } %v3, 0
  %v5 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v2, i32 %v4)
  %v6 = extractvalue { i32, i1 } %v5, 1
  %v7 = zext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
