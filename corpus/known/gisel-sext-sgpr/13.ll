; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1010 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:sext op:trunc pass:required right:-O0 right:SelectionDAG type:0 type:1 type:64 type:odd use:sext>trunc use:trunc>br use:trunc>sext use:trunc>trunc
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15558235205859282696
; launch-arg: 00000000*4
; launch-arg: 01000000 00000000
; launch-arg: 42000000 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %b, i64 %c) {
entry:
  %v0 = trunc i64 %b to i48
  %v1 = trunc i48 %v0 to i16
  %v2 = sext i16 %v1 to i48
  %v3 = trunc i48 %v2 to i1
  br i1 %v3, label %bb1, label %bb2
bb1:
  store i64 %c, ptr addrspace(1) %out2, align 8
  br label %bb2
bb2:
  ret void
}

