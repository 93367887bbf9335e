; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: f13f3ba893
; title: [AMDGPU] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198556
; signature: backend:amdgcn code:v_and_b32 code:v_bitop3_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx950 op:or op:xor pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 stem:and stem:bitop3 type:32 use:or>xor use:xor>or use:xor>xor
; launch-lanes: 1
; launch-seed: 10094447434386169368
; launch-arg: 00000000*64
; launch-arg: 0000ba00
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %a, %b
  %v2 = xor i32 %v0, %v1
  %v3 = or i32 %v0, %v2
  %v4 = xor i32 %v2, %v3
  store i32 %v4, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
