; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-funnel-shift
; title: [SPIR-V] wrong code for a funnel shift
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1293080979150713194
; launch-arg: 00000000*64
; launch-arg: 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0.all = call spir_func i64 @_Z13get_global_idj(i32 0)
  %v0 = trunc i64 %v0.all to i32
  %v1 = call i32 @llvm.fshl.i32(i32 %v0, i32 %v0, i32 %a)
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v1, ptr addrspace(1) %v2, align 4
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32) convergent nounwind
declare i32 @llvm.fshl.i32(i32, i32, i32)
