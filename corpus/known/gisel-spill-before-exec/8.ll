; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for an atomic update over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_u16 fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:add op:atomic.min op:atomic.xor op:atomicrmw op:sext pass:required right:-O2 right:SelectionDAG right:gfx1200 stem:add type:16 type:64 use:sext>atomicrmw
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7887557445706538098
; launch-arg: 00000000*16
; launch-arg: 0000
; launch-arg: 00000000*48
; launch-arg: 00000000*48
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %counters, i16 %a, ptr addrspace(1) %out2, ptr addrspace(1) %x, i16 %b) {
entry:
  %v0 = load i16, ptr addrspace(1) %x, align 2
  %v1 = sext i16 %v0 to i64
  %v2 = atomicrmw min ptr addrspace(1) %counters, i16 %b seq_cst, align 2
  %v3 = add i16 %v0, %a
  store i16 %v3, ptr addrspace(1) %out2, align 2
  %v5 = atomicrmw xor ptr addrspace(1) %counters, i64 %v1 syncscope("agent") seq_cst, align 8
  ret void
}

