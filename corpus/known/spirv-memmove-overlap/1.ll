; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-memmove-overlap
; title: [SPIR-V] wrong code for a memcpy or a memmove
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv code:OpCopyMemorySized fails:-O0 fails:-O2 op:alloca op:copy pass:required space:5 type:64
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14601397512736304520
; launch-arg: 00000000*4
; launch-arg: 54000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = alloca [4 x i32], align 16
  store i32 %a, ptr %v0, align 8
  %v2 = getelementptr i8, ptr %v0, i32 1
  call void @llvm.memmove.p0.p0.i32(ptr align 1 %v2, ptr align 2 %v0, i32 13, i1 false)
  %v5 = load i32, ptr %v0, align 4
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
