; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-trunc-type
; title: [SPIR-V] wrong code for a vector reduction
; verdict: fault
; found-with: 22.1.8
; launch-group-size: 64
; launch-groups: 1
; launch-seed: 4207924037133226849
; launch-arg: 00000000*64
; launch-arg: 00000000*6

define spir_kernel void @k(ptr addrspace(1) %out2, <3 x i64> %a) {
entry:
  %v0 = call spir_func i32 @_Z13get_global_idj(i32 0)
  %v1 = trunc <3 x i64> %a to <3 x i32>
  %v2 = call i32 @llvm.vector.reduce.umin.v3i32(<3 x i32> %v1)
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v2, ptr addrspace(1) %v3, align 2
  ret void
}

declare spir_func i32 @_Z13get_global_idj(i32) convergent nounwind
declare i32 @llvm.vector.reduce.umin.v3i32(<3 x i32>)
