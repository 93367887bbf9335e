; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-mul-i128
; title: [AMDGPU][GlobalISel] wrong code for a multiply over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:mul op:sext pass:required right:-O2 right:SelectionDAG type:128 type:32 use:add>sext use:sext>mul
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11068531045595924822
; launch-arg: 00000000*4
; launch-arg: 000000af
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = add i32 %a, %b
  %v1 = sext i32 %v0 to i128
  %v2 = mul i128 %v1, 1
  store i128 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

