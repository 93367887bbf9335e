; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: fptoui-i1
; title: [AMDGPU] wrong code for fptoui on double
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3095399025298467998
; launch-arg: 00000000*4
; launch-arg: 00000000 0000f83f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a) {
entry:
  %v0 = fptoui double %a to i1
  %v1 = zext i1 %v0 to i32
  store i32 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

