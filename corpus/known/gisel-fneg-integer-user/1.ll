; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-fneg-integer-user
; title: [AMDGPU][GlobalISel] wrong code for a float's negation or magnitude on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_nc_u16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 op:add op:bitcast op:fneg pass:required right:SelectionDAG right:gfx1200 right:gfx900 right:gfx950 stem:add type:16 type:half use:bitcast>add use:fneg>bitcast
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12800244620533034292
; launch-arg: 00000000*32
; launch-arg: 00000000*32
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i16 %a) {
entry:
  %v0 = load half, ptr addrspace(1) %x, align 2
  %v1 = fneg half %v0
  %v2 = bitcast half %v1 to i16
  %v3 = add i16 %v2, %a
  store i16 %v3, ptr addrspace(1) %out2, align 2
  ret void
}

