; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: dcbb80887f
; title: [SPIR-V] wrong code for fshr at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 15204548213828172127
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 02000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %c) {
entry:
  %v0 = trunc i32 %c to i23
  %v1 = trunc i32 %a to i23
  %v2 = call i23 @llvm.fshr.i23(i23 %v0, i23 1004815, i23 %v1)
  %v3 = zext i23 %v2 to i32
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare i23 @llvm.fshr.i23(i23, i23, i23)
