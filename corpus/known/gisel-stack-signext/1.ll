; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-stack-signext
; title: [AMDGPU][GlobalISel] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:s_sext_i32_i8 code:v_cmp_ge_i32 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:call op:extractelement op:extractvalue op:icmp op:insertvalue op:sext pass:required right:SelectionDAG stem:cmp stem:cndmask stem:lshr stem:sext type:32 type:8 use:call>extractvalue use:extractelement>insertvalue use:icmp>sext use:insertvalue>insertvalue use:sext>insertvalue
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11864378242557042725
; launch-arg: 00000000*16
; launch-arg: fc
; launch-arg: 00
; launch-arg: 00000000*16
; launch-arg: 00000000*16

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %c, i8 %b2, <16 x i32> %a, <16 x i32> %b) {
entry:
  %v0 = call fastcc { i32, i32, i32, i8 } @f4(<16 x i32> %b, <16 x i32> %a, i8 signext %c, i8 %b2)
  %v1 = extractvalue { i32, i32, i32, i8 } %v0, 3
  store i8 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

define internal fastcc { i32, i32, i32, i8 } @f4(<16 x i32> %arg0, <16 x i32> %arg1, i8 signext %arg2, i8 %arg3) noinline {
entry:
  %v0 = extractelement <16 x i32> %arg0, i32 0
  %v1 = extractelement <16 x i32> %arg1, i32 0
  %v2 = icmp sge i8 %arg3, %arg2
  %v3 = sext i1 %v2 to i8
  %v4 = insertvalue { i32, i32, i32, i8 } poison, i32 %v0, 0
  %v5 = insertvalue { i32, i32, i32, i8 } %v4, i32 %v1, 1
  %v6 = insertvalue { i32, i32, i32, i8 } %v5, i8 %v3, 3
  ret { i32, i32, i32, i8 } %v6
}

