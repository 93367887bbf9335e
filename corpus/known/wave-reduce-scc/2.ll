; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: d54f568d35
; title: [AMDGPU] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_and_b64 edit:s_cbranch_scc1 edit:s_cbranch_vccnz edit:s_cselect_b64 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:loop op:mul op:trunc op:wave.reduce.or pass:amdgpu-annotate-uniform right:GlobalISel type:0 type:1 type:32 use:mul>trunc use:trunc>br use:wave.reduce.or>mul
; launch-lanes: 1
; launch-seed: 932187541412245587
; launch-arg: a5000000 00000000*63
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %d) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %d to i1
  %v2 = call i32 @llvm.amdgcn.wave.reduce.or.i32(i32 %v0, i32 0)
  %v3 = mul i32 %v2, %a
  br i1 %v1, label %bb1, label %bb2
bb1:
  store i32 %b, ptr addrspace(1) %out2, align 4
  br label %bb4
bb2:
  br label %bb3
bb3:
  %v8 = trunc i32 %v3 to i1
  br i1 %v8, label %bb3, label %bb4
bb4:
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.or.i32(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
