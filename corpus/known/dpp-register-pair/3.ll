; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: d1464ce1a8
; title: [AMDGPU] gcn-dpp-combine miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfe_i32_dpp edit:v_bfe_i32 edit:v_bfe_i32_e64_dpp edit:v_mov_b32_dpp fails:-O2 fails:SelectionDAG fails:gfx1100 fails:gfx1200 op:add op:sext op:trunc op:update.dpp pass:gcn-dpp-combine right:-O0 right:GlobalISel right:gfx1030 right:gfx900 right:gfx950 stem:bfe stem:dpp type:32 use:sext>add use:trunc>sext use:update.dpp>trunc
; launch-lanes: 2
; launch-seed: 11557173360998991426
; launch-arg: 00000000*512
; launch-arg: 00000400

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %b, i32 %b, i32 17, i32 15, i32 15, i1 true)
  %v1 = trunc i32 %v0 to i16
  %v2 = sext i16 %v1 to i32
  %v3 = add i32 %b, %v2
  %v4 = getelementptr i8, ptr addrspace(1) %out, i32 40
  store i32 %v0, ptr addrspace(1) %v4, align 4
  %v6 = getelementptr i8, ptr addrspace(1) %out, i32 44
  store i32 %v3, ptr addrspace(1) %v6, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
