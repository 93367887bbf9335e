; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: 98173a9c89
; title: [AMDGPU] wrong code for a bit count up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_flbit_i32_b32 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:s_lshl_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ctlz op:icmp op:select pass:amdgpu-isel right:-O0 right:GlobalISel stem:and stem:flbit type:16 use:ctlz>select use:icmp>select
; launch-lanes: 1
; launch-seed: 148861246621239039
; launch-arg: 00000000*4
; launch-arg: 0700

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = call i16 @llvm.ctlz.i16(i16 %a, i1 true)
  %v1 = icmp ne i16 %a, 0
  %v2 = select i1 %v1, i16 %v0, i16 -1
  store i16 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

declare i16 @llvm.ctlz.i16(i16, i1)
