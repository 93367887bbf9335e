; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: ctlz-i16-select
; title: [AMDGPU] wrong code for a bit count up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4256593370000223537
; launch-arg: 00000000*4
; launch-arg: c500

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = icmp ne i16 %a, 0
  %v1 = call i16 @llvm.ctlz.i16(i16 %a, i1 true)
  %v2 = select i1 %v0, i16 %v1, i16 -1
  store i16 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare i16 @llvm.ctlz.i16(i16, i1)
