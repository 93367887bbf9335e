; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 85a5209864
; title: [SPIR-V] wrong code for uadd.with.overflow at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; signature: message:spirv_odd_widths
; launch-lanes: 1
; launch-seed: 5138013085029180542
; launch-arg: 00000000*16
; launch-arg: 73

define spir_kernel void @k(ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = trunc i8 %a to i7
  %v1 = call { i7, i1 } @llvm.uadd.with.overflow.i7(i7 %v0, i7 31)
  %v2 = extractvalue { i7, i1 } %v1, 1
  %v3 = zext i1 %v2 to i8
  store i8 %v3, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i7, i1 } @llvm.uadd.with.overflow.i7(i7, i7)
