; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-fneg-integer-user
; title: [AMDGPU][GlobalISel] wrong code for a float's negation or magnitude on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3701156841888722451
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

