; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1031 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8533417406032613315
; launch-arg: 00000000*64
; launch-arg: 00002701

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i25
  %v1 = srem i25 %v0, 16715648
  %v2 = zext i25 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

