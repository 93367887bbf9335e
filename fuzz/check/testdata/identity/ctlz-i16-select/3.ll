; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: ctlz-i16-select
; title: [AMDGPU] wrong code for a bit count up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15451917921440729812
; launch-arg: 00000000*32
; launch-arg: ff00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = icmp eq i16 %a, 0
  %v1 = call i16 @llvm.ctlz.i16(i16 %a, i1 false)
  %v2 = select i1 %v0, i16 -1, i16 %v1
  store i16 %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare i16 @llvm.ctlz.i16(i16, i1)
