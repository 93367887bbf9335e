; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -global-isel < %s
; wavefuzz-format: 2
; id: sdwa-ashr-i16
; title: [AMDGPU] si-peephole-sdwa miscompiles uitofp
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5218137157614811291
; launch-arg: 00000000*64
; launch-arg: 00ff0000 00000000*31

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = load i16, ptr addrspace(1) %x, align 2
  %v1 = ashr i16 %v0, 8
  %v2 = uitofp i16 %v1 to float
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

