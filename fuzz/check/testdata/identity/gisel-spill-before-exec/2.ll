; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for an atomic update up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16086338862880901396
; launch-arg: 00000000*4
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) inreg %counters, i16 inreg %arg1) {
entry:
  %v0 = addrspacecast ptr addrspace(1) %counters to ptr
  %v1 = atomicrmw add ptr %v0, i16 %arg1 syncscope("agent") seq_cst, align 2
  %v2 = add i16 %v1, %arg1
  %v3 = atomicrmw add ptr addrspace(1) %counters, i16 %v2 syncscope("agent") monotonic, align 2
  ret void
}

