; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx904 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx904 -O2
; wavefuzz-format: 2
; id: opt-clamp-twice-nan
; title: [AMDGPU] instcombine miscompiles a float compare
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:s_and_b64 code:s_cselect_b32 code:v_cmp_ngt_f64 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:fcmp op:select pass:instcombine stem:and stem:cmp stem:cselect type:double use:fcmp>select use:select>fcmp use:select>select wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18226492705514837298
; launch-arg: 00000000*128
; launch-arg: 00000000 0000f87f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a) {
entry:
  %v0 = fcmp ogt double %a, 0x000FFFFFFFFFFFFF
  %v1 = select i1 %v0, double 0x000FFFFFFFFFFFFF, double %a
  %v2 = fcmp ole double %v1, 0x000FFFFFFFFFFFFF
  %v3 = select i1 %v2, double %v1, double 0x000FFFFFFFFFFFFF
  store double %v3, ptr addrspace(1) %out2, align 8
  ret void
}

