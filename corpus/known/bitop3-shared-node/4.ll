; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O0 -global-isel < %s
; wavefuzz-format: 1
; id: e009445202
; title: [AMDGPU][GlobalISel] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198556
; signature: backend:amdgcn code:v_bitop3_b32 fails:-O0 fails:GlobalISel fails:gfx950 op:and op:or op:zext pass:required right:-O2 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 stem:bitop3 type:32 type:8 use:and>and use:and>or use:or>zext
; launch-lanes: 1
; launch-seed: 11664682260785990555
; launch-arg: 00
; launch-arg: 00000000*4
; launch-arg: 81000000 00000000*3

define amdgpu_kernel void @k(i8 %arg0, ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = load i8, ptr addrspace(1) %x, align 1
  %v1 = and i8 %v0, %arg0
  %v2 = and i8 %v1, %arg0
  %v3 = or i8 %v1, %v2
  %v4 = zext i8 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 4
  ret void
}

