; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: slsr-index-wrap
; title: [AMDGPU] slsr miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1513754334957655191
; launch-arg: d9000000 00000000*531
; launch-arg: 00000000*32
; launch-arg: 7f

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %table, i32 512
  %v1 = getelementptr i32, ptr addrspace(1) %v0, i8 %a
  %v2 = load <4 x i8>, ptr addrspace(1) %v1, align 4
  %v3 = sext i8 %a to i32
  %v4 = add i32 %v3, 1
  %v5 = trunc i32 %v4 to i8
  %v6 = getelementptr i32, ptr addrspace(1) %v0, i8 %v5
  %v7 = load <4 x i8>, ptr addrspace(1) %v6, align 4
  %v8 = add <4 x i8> %v2, %v7
  store <4 x i8> %v8, ptr addrspace(1) %out2, align 4
  ret void
}

