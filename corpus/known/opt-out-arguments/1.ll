; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -amdgpu-rewrite-out-arguments -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2
; wavefuzz-format: 2
; id: opt-out-arguments
; title: [AMDGPU] amdgpu-rewrite-out-arguments miscompiles a private array
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-amdgpu-rewrite-out-arguments op:alloca op:call pass:amdgpu-rewrite-out-arguments space:5 type:32 use:alloca>call
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18225369226175532536
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 0b000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %b, i32 %c) {
entry:
  %v0 = alloca i32, align 4, addrspace(5)
  %v1 = alloca i32, align 4, addrspace(5)
  call void @put(ptr addrspace(5) %v0, ptr addrspace(5) %v1, i32 %c, i32 %b)
  %v3 = load i32, ptr addrspace(5) %v0, align 4
  store i32 %v3, ptr addrspace(1) %out, align 4
  ret void
}

define void @put(ptr addrspace(5) %p, ptr addrspace(5) %q, i32 %u, i32 %v) {
entry:
  store i32 %u, ptr addrspace(5) %p, align 4
  store i32 %v, ptr addrspace(5) %q, align 4
  ret void
}

