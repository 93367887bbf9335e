; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 -global-isel -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for an atomic update up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:GlobalISel fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:alloca op:atomic.or op:atomic.udec_wrap op:atomicrmw op:bitcast pass:required right:-O2 right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 space:0 space:5 type:32 type:64 use:bitcast>atomicrmw
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15440105496105804379
; launch-arg: 00000000*2304
; launch-arg: 00000000*4
; launch-arg: 00000000*32
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %counters, ptr addrspace(1) %x, i16 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 2
  %v3 = alloca [4 x i32], align 16, addrspace(5)
  %v4 = getelementptr [12 x i32], ptr addrspace(1) %out, i32 %v0
  %v5 = atomicrmw udec_wrap ptr addrspace(1) %v4, i16 %a monotonic, align 2
  %v6 = addrspacecast ptr addrspace(1) %counters to ptr
  %v7 = atomicrmw or ptr %v6, i16 %v2 syncscope("workgroup") monotonic, align 2
  store atomic i16 %v2, ptr addrspace(5) %v3 syncscope("agent") monotonic, align 2
  %v9 = load atomic i16, ptr addrspace(5) %v3 syncscope("workgroup") monotonic, align 2
  store i16 %v9, ptr addrspace(1) %v4, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
