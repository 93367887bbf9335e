; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: ubfe-sign-bits
; title: [AMDGPU] wrong code for a bit-field intrinsic
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13931538340447765686
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.ubfe.i32(i32 -1, i32 0, i32 1)
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.ubfe.i32(i32, i32, i32)
