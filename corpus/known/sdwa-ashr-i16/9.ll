; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: 49178b7acb
; title: [AMDGPU] si-peephole-sdwa miscompiles logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:v_add_u32_sdwa edit:v_add_u32 edit:v_add_u32_sdwa fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx900 fails:gfx950 op:add op:ashr op:bitcast op:insertelement op:sext op:trunc op:zext pass:si-peephole-sdwa right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 stem:add stem:sdwa type:16 type:32 type:v8 use:ashr>zext use:bitcast>sext use:insertelement>bitcast use:trunc>insertelement use:zext>add
; launch-lanes: 1
; launch-seed: 3615842452089374752
; launch-arg: 00800000 00000000*31
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %x, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out3, i32 %v0
  %v2 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v3 = load i16, ptr addrspace(1) %v2, align 2
  %v4 = trunc i16 %v3 to i8
  %v5 = insertelement <2 x i8> poison, i8 %v4, i32 %a
  %v6 = bitcast <2 x i8> %v5 to i16
  %v7 = ashr i16 %v3, 8
  %v8 = zext i16 %v7 to i32
  %v9 = add i32 %v8, %b
  %v10 = sext i16 %v6 to i32
  store i32 %v10, ptr addrspace(1) %out2, align 4
  store i32 %v9, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
