; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-trunc-type
; title: [SPIR-V] wrong code for a vector reduction
; verdict: fault
; found-with: 22.1.8
; signature: backend:spirv code:OpBitcast code:OpBitwiseAnd code:OpCompositeExtract code:OpReturn code:OpUConvert fails:-O0 fails:-O2 op:trunc op:vector.reduce.and pass:required type:64 type:8 type:v16 use:trunc>vector.reduce.and wrong:fault
; launch-group-size: 64
; launch-groups: 1
; launch-seed: 7195910854232999667
; launch-arg: 00000000*16
; launch-arg: 00000000 0000

define spir_kernel void @k(ptr addrspace(1) %out2, <3 x i16> %a) {
entry:
  %v0 = trunc <3 x i16> %a to <3 x i8>
  %v1 = call i8 @llvm.vector.reduce.and.v3i8(<3 x i8> %v0)
  %v2.all = call spir_func i64 @_Z13get_global_idj(i32 0)
  %v2 = trunc i64 %v2.all to i32
  %v3 = getelementptr i8, ptr addrspace(1) %out2, i32 %v2
  store i8 %v1, ptr addrspace(1) %v3, align 1
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32) convergent nounwind
declare i8 @llvm.vector.reduce.and.v3i8(<3 x i8>)
