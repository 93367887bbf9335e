; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 -global-isel < %s
; wavefuzz-format: 1
; id: 91046ab334
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 11997824943160940453
; launch-arg: 00000000*4
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = call i64 @llvm.sshl.sat.i64(i64 %a, i64 1)
  store i64 %v0, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.sshl.sat.i64(i64, i64)
