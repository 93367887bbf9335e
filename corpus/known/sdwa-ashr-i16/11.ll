; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: c74aa0db77
; title: [AMDGPU] si-peephole-sdwa miscompiles saturating arithmetic
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:v_add_u16 code:v_add_u32_sdwa edit:v_add_u32 edit:v_add_u32_sdwa fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx900 fails:gfx950 op:add op:ashr op:uadd.sat op:zext pass:si-peephole-sdwa right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 stem:add stem:sdwa type:16 type:32 use:ashr>zext use:uadd.sat>ashr use:zext>add
; launch-lanes: 1
; launch-seed: 4670117440921950285
; launch-arg: 00000000*64
; launch-arg: 0000
; launch-arg: 00ff0000 00000000*31
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a, ptr addrspace(1) %x, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 2
  %v3 = call i16 @llvm.uadd.sat.i16(i16 %v2, i16 %a)
  %v4 = ashr i16 %v3, 8
  %v5 = zext i16 %v4 to i32
  %v6 = add i32 %b, %v5
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i16 @llvm.uadd.sat.i16(i16, i16)
