; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx11-generic -O2 < %s
; wavefuzz-format: 2
; id: sbfe-constant
; title: [AMDGPU] wrong code for a bit-field intrinsic
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7834015736041582503
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.sbfe.i32(i32 -1, i32 28, i32 4)
  %v1 = zext i32 %v0 to i64
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.sbfe.i32(i32, i32, i32)
