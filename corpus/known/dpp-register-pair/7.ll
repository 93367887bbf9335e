; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: c6b06eb090
; title: [AMDGPU] machine-scheduler miscompiles a DPP move
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O2 fails:SelectionDAG fails:gfx1100 fails:gfx1200 op:sext op:trunc op:update.dpp pass:machine-scheduler right:-O0 right:GlobalISel right:gfx1030 right:gfx900 right:gfx950 type:32 use:trunc>sext use:update.dpp>trunc
; launch-lanes: 1
; launch-seed: 12003057673876548813
; launch-arg: 00000000*8
; launch-arg: ff000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %arg1) {
entry:
  %v0 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %arg1, i32 %arg1, i32 263, i32 15, i32 15, i1 true)
  %v1 = trunc i32 %v0 to i16
  %v2 = sext i16 %v1 to i32
  %v3 = getelementptr i8, ptr addrspace(1) %out, i32 20
  store i32 %v0, ptr addrspace(1) %v3, align 4
  %v5 = getelementptr i8, ptr addrspace(1) %out, i32 24
  store i32 %v2, ptr addrspace(1) %v5, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
