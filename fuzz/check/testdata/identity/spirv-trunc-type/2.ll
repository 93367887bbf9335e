; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-trunc-type
; title: [SPIR-V] wrong code for a cast up to 16 bits
; verdict: fault
; found-with: 22.1.8
; launch-group-size: 64
; launch-groups: 1
; launch-seed: 15009045901414835631
; launch-arg: 00000000*64

define spir_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = trunc i64 0 to i16
  %v1 = zext i16 %v0 to i32
  %v2.all = call spir_func i64 @_Z13get_global_idj(i32 0)
  %v2 = trunc i64 %v2.all to i32
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v2
  store i32 %v1, ptr addrspace(1) %v3, align 4
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32) convergent nounwind
