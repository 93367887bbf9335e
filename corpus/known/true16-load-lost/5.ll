; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 1
; id: a62512394a
; title: [AMDGPU] wrong code for a 16-bit load into half a register
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:global_load_d16_b16 fails:-O2 fails:SelectionDAG fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:freeze pass:dead-mi-elimination right:-O0 right:gfx1030 right:gfx900 right:gfx950 type:16
; launch-lanes: 1
; launch-seed: 10531408198073954736
; launch-arg: 00000000*128
; launch-arg: 00000000*128
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, ptr addrspace(1) %x) {
entry:
  %v0 = load i16, ptr addrspace(1) %x, align 2
  %v1 = load i16, ptr addrspace(1) %in, align 2
  %v2 = freeze i16 %v1
  %v3 = getelementptr i8, ptr addrspace(1) %out, i32 4
  store i16 %v2, ptr addrspace(1) %v3, align 2
  %v5 = getelementptr i8, ptr addrspace(1) %out, i32 6
  store i16 %v0, ptr addrspace(1) %v5, align 2
  ret void
}

