; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-shl-of-sext
; title: [AMDGPU][GlobalISel] wrong code for a shift over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b64 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:ashr op:lshr op:sext op:shl op:trunc op:zext pass:required right:SelectionDAG stem:and type:128 type:32 type:64 use:and>zext use:ashr>trunc use:lshr>ashr use:sext>and use:sext>shl use:trunc>sext use:zext>lshr use:zext>shl
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18133866372897701713
; launch-arg: 03000000 00000000
; launch-arg: 00000000*256
; launch-arg: 00000000*4
; launch-arg: 00000000*2
; launch-arg: 00000000

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2, i128 %a, i64 %c, i32 %b) {
entry:
  %v0 = trunc i64 %arg0 to i1
  %v1 = sext i1 %v0 to i128
  %v2 = zext i64 %c to i128
  %v3 = lshr i128 %v2, %a
  %v4 = ashr i128 %v3, 64
  %v5 = trunc i128 %v4 to i8
  %v6 = sext i8 %v5 to i32
  %v7 = and i32 %v6, %b
  %v8 = zext i32 %v7 to i128
  %v9 = shl i128 %v1, %v8
  store i128 %v9, ptr addrspace(1) %out2, align 8
  ret void
}

