; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: d1464ce1a8
; title: [AMDGPU] gcn-dpp-combine miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:v_ffbl_b32 edit:v_ffbl_b32_dpp edit:v_mov_b32_dpp fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:cttz op:update.dpp pass:gcn-dpp-combine right:-O0 right:GlobalISel type:32 use:update.dpp>cttz
; launch-lanes: 8
; launch-seed: 13674722567208381765
; launch-arg: 00000000*512
; launch-arg: 12000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %c, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %a, i32 %c, i32 321, i32 15, i32 15, i1 true)
  %v1 = call i32 @llvm.cttz.i32(i32 %v0, i1 false)
  %v2 = getelementptr i8, ptr addrspace(1) %out, i32 20
  store i32 %v0, ptr addrspace(1) %v2, align 4
  %v4 = getelementptr i8, ptr addrspace(1) %out, i32 24
  store i32 %v1, ptr addrspace(1) %v4, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.cttz.i32(i32, i1)
