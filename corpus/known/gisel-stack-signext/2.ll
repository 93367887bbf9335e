; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-stack-signext
; title: [AMDGPU][GlobalISel] wrong code for a call
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_sext_i32_i8 code:v_add3_u32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:add op:call op:extractelement op:sext pass:required right:SelectionDAG stem:add3 stem:sext type:32 type:v32 use:add>add use:extractelement>add use:sext>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17213258537008663019
; launch-arg: 00000000*16
; launch-arg: 00000000*64
; launch-arg: ec
; launch-arg: 00000000*16

define amdgpu_kernel void @k(<16 x i32> %a, ptr addrspace(1) %out, i8 %b, <16 x i32> %c) {
entry:
  call fastcc void @f2(<16 x i32> %a, <16 x i32> %c, i8 signext %b, ptr addrspace(1) %out)
  ret void
}

define internal fastcc void @f2(<16 x i32> %arg0, <16 x i32> %arg1, i8 signext %arg2, ptr addrspace(1) %arg3) noinline {
entry:
  %v0 = extractelement <16 x i32> %arg0, i32 0
  %v1 = extractelement <16 x i32> %arg1, i32 0
  %v2 = add i32 %v0, %v1
  %v3 = sext i8 %arg2 to i32
  %v4 = add i32 %v3, %v2
  store i32 %v4, ptr addrspace(1) %arg3, align 4
  ret void
}

