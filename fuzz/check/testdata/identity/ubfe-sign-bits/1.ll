; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1031 -O2 < %s
; wavefuzz-format: 2
; id: ubfe-sign-bits
; title: [AMDGPU] wrong code for a bit-field intrinsic
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6820724798940308616
; launch-arg: 00000000*64
; launch-arg: 000000ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.ubfe.i32(i32 %a, i32 0, i32 31)
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.ubfe.i32(i32, i32, i32)
