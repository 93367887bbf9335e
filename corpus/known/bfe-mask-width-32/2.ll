; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: bfe-mask-width-32
; title: [AMDGPU] wrong code for a shift
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_bfe_i32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:ashr op:shl op:sub pass:required right:GlobalISel stem:bfe type:32 use:shl>ashr use:sub>ashr use:sub>shl
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 2276270084461819665
; launch-arg: 20000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %c, ptr addrspace(1) %out) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out, i32 %v0
  %v2 = sub i32 32, %c
  %v3 = shl i32 %v0, %v2
  %v4 = ashr i32 %v3, %v2
  store i32 %v4, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
