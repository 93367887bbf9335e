; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: f588582396
; title: [AMDGPU] si-shrink-instructions miscompiles a phi
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/215829
; signature: backend:amdgcn code:s_add_u32 code:s_cselect_b32 edit:s_and_b64 fails:-O2 fails:SelectionDAG fails:gfx900 fails:gfx950 op:add op:br op:icmp op:phi op:select pass:si-shrink-instructions right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 stem:add stem:cselect type:0 type:1 type:64 use:icmp>br use:icmp>select use:phi>add use:select>add use:select>icmp
; launch-lanes: 1
; launch-seed: 3152386684420836261
; launch-arg: 00000000*2
; launch-arg: 00000000*4
; launch-arg: 00000000*2
; launch-arg: 00000004 00000000
; launch-arg: 00000000*2

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2, i64 %a, i64 %b, i64 %c) {
entry:
  %v0 = icmp slt i64 %a, %b
  %v1 = select i1 %v0, i64 0, i64 -129
  %v2 = icmp eq i64 %v1, -129
  br i1 %v2, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v5 = phi i64 [ %c, %entry ], [ %arg0, %bb1 ]
  %v6 = add i64 %v5, %v1
  store i64 %v6, ptr addrspace(1) %out2, align 2
  ret void
}

