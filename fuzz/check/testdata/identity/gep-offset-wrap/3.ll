; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: gep-offset-wrap
; title: [AMDGPU] separate-const-offset-from-gep miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6473190371810979506
; launch-arg: d9000000 00000000*511
; launch-arg: 7f000000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(4) %table, i32 %a2, ptr addrspace(1) %out2) {
entry:
  %v0 = getelementptr i8, ptr addrspace(4) %table, i32 512
  %v1 = add i32 %a2, 1
  %v2 = trunc i32 %v1 to i8
  %v3 = sext i8 %v2 to i64
  %v4 = getelementptr inbounds i32, ptr addrspace(4) %v0, i64 %v3
  %v5 = load <4 x i8>, ptr addrspace(4) %v4, align 4
  store <4 x i8> %v5, ptr addrspace(1) %out2, align 4
  ret void
}

