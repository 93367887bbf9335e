; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 2
; id: true16-load-lost
; title: [AMDGPU] wrong code for copysign on double
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_cselect_b32 code:v_bfi_b32 code:v_cmp_eq_f64 fails:-O2 fails:SelectionDAG fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:copysign op:fcmp op:fpext op:select pass:required right:-O0 right:gfx1030 right:gfx900 right:gfx950 stem:and stem:bfi stem:cmp stem:cselect type:double use:copysign>fcmp use:fcmp>select use:fpext>copysign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12243937954194205416
; launch-arg: 00fc0000 00000000*3
; launch-arg: 00000000 0000f03f
; launch-arg: 00000000*4
; launch-arg: 00000000 0000f000
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %in, double %arg1, ptr addrspace(1) %out2, double %a, double %b) {
entry:
  %v0 = load half, ptr addrspace(1) %in, align 2
  %v1 = fpext half %v0 to double
  %v2 = call double @llvm.copysign.f64(double 1.0, double %v1)
  %v3 = fcmp oeq double %v2, %arg1
  %v4 = select i1 %v3, double %b, double %a
  store double %v4, ptr addrspace(1) %out2, align 8
  ret void
}

declare double @llvm.copysign.f64(double, double)
