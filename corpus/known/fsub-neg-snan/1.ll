; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fsub-neg-snan
; title: [AMDGPU] wrong code for minimumnum on double
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f64 code:v_min_f64 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fsub op:minimumnum op:nsz pass:required right:GlobalISel right:gfx1200 stem:max stem:min type:double use:fsub>minimumnum use:zero>fsub wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9707255338364905446
; launch-arg: 00000000*128
; launch-arg: 00000000 0000f4ff
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a, double %b) "denormal-fp-math"="preserve-sign,preserve-sign" "denormal-fp-math-f32"="ieee,ieee" {
entry:
  %v0 = fsub nsz double 0.0, %a
  %v1 = call double @llvm.minimumnum.f64(double %v0, double %b)
  store double %v1, ptr addrspace(1) %out2, align 8
  ret void
}

declare double @llvm.minimumnum.f64(double, double)
