; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-funnel-shift
; title: [SPIR-V] wrong code for a funnel shift
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11988509220994475523
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define spir_kernel void @k(ptr addrspace(1) %out, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = call i32 @llvm.fshl.i32(i32 %a, i32 %c, i32 %b)
  store i32 %v0, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
