; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O0 < %s
; wavefuzz-format: 2
; id: bitop3-shared-node
; title: [AMDGPU] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12095639303798741830
; launch-arg: 00000080
; launch-arg: 00000000*4
; launch-arg: 00000084
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i32 %d) {
entry:
  %v0 = and i32 %a, %arg0
  %v1 = or i32 %v0, %d
  %v2 = and i32 %v1, %v0
  %v3 = xor i32 %v2, %v1
  store i32 %v3, ptr addrspace(1) %out2, align 2
  ret void
}

