; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: mbcnt-known-bits
; title: [AMDGPU][GlobalISel] wrong code for mbcnt
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_mbcnt_hi_u32_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:mbcnt.hi op:sext op:trunc pass:required right:SelectionDAG stem:mbcnt type:32 use:mbcnt.hi>trunc use:trunc>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13861316265793738719
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00004000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.mbcnt.hi(i32 %a, i32 %b)
  %v1 = trunc i32 %v0 to i16
  %v2 = sext i16 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.mbcnt.hi(i32, i32)
