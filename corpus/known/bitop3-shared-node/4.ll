; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: e009445202
; title: [AMDGPU][GlobalISel] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 4657701795134470815
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 47000000 00000000*3

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = load i32, ptr addrspace(1) %x, align 1
  %v1 = xor i32 %v0, %arg1
  %v2 = xor i32 %v1, %arg0
  %v3 = xor i32 %v0, %v2
  %v4 = xor i32 %v3, -1
  %v5 = xor i32 %v4, %v2
  store i32 %v5, ptr addrspace(1) %out2, align 1
  ret void
}

