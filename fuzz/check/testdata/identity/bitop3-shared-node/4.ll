; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: bitop3-shared-node
; title: [AMDGPU] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16693358549296689979
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: ff000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %b, i32 %c) {
entry:
  %v0 = and i32 %b, %arg0
  %v1 = xor i32 %arg0, %v0
  %v2 = and i32 %v1, %c
  %v3 = xor i32 %v2, %v1
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

