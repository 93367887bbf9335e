; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: sdwa-ashr-i16
; title: [AMDGPU] si-peephole-sdwa miscompiles a shift
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 456765858568601562
; launch-arg: 00000000*64
; launch-arg: 00dd0000 00000000*3
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y, i32 %a) {
entry:
  %v0 = load i16, ptr addrspace(1) %y, align 2
  %v1 = ashr i16 %v0, 8
  %v2 = zext i16 %v1 to i32
  %v3 = add i32 %v2, %a
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

