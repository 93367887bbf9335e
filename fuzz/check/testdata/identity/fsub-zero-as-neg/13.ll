; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1012 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fmed3 on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10605984390729179916
; launch-arg: 0000
; launch-arg: 00000000*32
; launch-arg: 0084
; launch-arg: ff00

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2, half %a, half %b) {
entry:
  %v0 = fsub half 0.0, %arg0
  %v1 = call half @llvm.amdgcn.fmed3.f16(half %v0, half %a, half %b)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.amdgcn.fmed3.f16(half, half, half)
