; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: ecd64c2e94
; title: [AMDGPU][GlobalISel] wrong code for a compare over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfe_i32 code:v_cmp_le_i64 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:icmp op:zext pass:required right:SelectionDAG stem:bfe stem:cmp stem:cndmask type:32 type:odd use:icmp>zext
; launch-lanes: 1
; launch-seed: 13817553601940297565
; launch-arg: 00ff0000 00000000*255
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2) {
entry:
  %v0 = load i48, ptr addrspace(1) %in, align 1
  %v1 = icmp sge i48 %v0, 0
  %v2 = zext i1 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

