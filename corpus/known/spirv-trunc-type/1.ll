; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 901e5c2c0f
; title: [SPIR-V] wrong code for a cast on i1
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv fails:-O0 fails:-O2 op:trunc op:zext pass:required type:16 type:8 use:trunc>zext
; launch-lanes: 1
; launch-seed: 13796927399374038464
; launch-arg: 00c30000 00000000*1023

define spir_kernel void @k(ptr addrspace(1) %out) {
entry:
  %v0 = trunc i16 0 to i1
  %v1 = zext i1 %v0 to i8
  store i8 %v1, ptr addrspace(1) %out, align 1
  ret void
}

