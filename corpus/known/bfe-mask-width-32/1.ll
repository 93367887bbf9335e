; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: 234e14437e
; title: [AMDGPU] wrong code for a shift
; verdict: wrong-value
; found-with: 19.1.7
; upstream: https://github.com/llvm/llvm-project/pull/116115
; signature: backend:amdgcn code:v_bfe_u32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:and op:lshr op:sub pass:required right:GlobalISel stem:bfe type:32 use:lshr>and use:sub>lshr
; launch-lanes: 2
; launch-seed: 4766831436092550351
; launch-arg: 20000000
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i32 %c, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = sub i32 32, %c
  %v3 = lshr i32 -1, %v2
  %v4 = and i32 %v3, %v0
  store i32 %v4, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
