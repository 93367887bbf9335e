; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: gep-offset-wrap
; title: [AMDGPU] separate-const-offset-from-gep miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4222312736665934157
; launch-arg: 00000000*2 006f0000 00000000*125
; launch-arg: 00000000*16
; launch-arg: 6a

define amdgpu_kernel void @k(ptr addrspace(4) %table, ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(4) %table, i32 128
  %v1 = add i8 %a, 31
  %v2 = sext i8 %v1 to i32
  %v3 = getelementptr inbounds i8, ptr addrspace(4) %v0, i32 %v2
  %v4 = load i8, ptr addrspace(4) %v3, align 1
  store i8 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

