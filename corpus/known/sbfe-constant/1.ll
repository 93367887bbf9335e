; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: 545d6fe8bc
; title: [AMDGPU] wrong code for a bit-field intrinsic
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_bfe_i32 edit:s_lshr_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:lshr op:sbfe pass:amdgpu-isel right:-O0 right:GlobalISel type:32 use:sbfe>lshr
; launch-lanes: 1
; launch-seed: 17849658053251707441
; launch-arg: 00000000*4
; launch-arg: 09000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.sbfe.i32(i32 -1, i32 31, i32 1)
  %v1 = lshr i32 %v0, %a
  store i32 %v1, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.sbfe.i32(i32, i32, i32)
