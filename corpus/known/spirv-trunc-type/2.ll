; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 1
; id: 19e0e3e521
; title: [SPIR-V] wrong code for a cast up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:spirv fails:-O0 fails:-O2 op:trunc op:zext pass:required type:32 type:64 use:trunc>zext
; launch-lanes: 1
; launch-seed: 1955915049104017220
; launch-arg: 00000000 b4000000 00000000*254

define spir_kernel void @k(ptr addrspace(1) %out) {
entry:
  %v0 = trunc i64 0 to i16
  %v1 = zext i16 %v0 to i32
  store i32 %v1, ptr addrspace(1) %out, align 4
  ret void
}

