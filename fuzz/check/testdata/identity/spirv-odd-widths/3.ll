; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-odd-widths
; title: [SPIR-V] wrong code for srem at odd widths
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15753800934379792816
; launch-arg: 00000000*64
; launch-arg: 81000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i23
  %v1 = srem i23 %v0, -16
  %v2 = zext i23 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

