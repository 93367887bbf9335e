; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 545d6fe8bc
; title: [AMDGPU] wrong code for a bit-field intrinsic
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/216310
; signature: backend:amdgcn edit:s_bfe_u32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ubfe pass:amdgpu-isel right:-O0 right:GlobalISel type:32
; launch-lanes: 1
; launch-seed: 12480715142790304815
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.ubfe.i32(i32 -1, i32 0, i32 1)
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.ubfe.i32(i32, i32, i32)
