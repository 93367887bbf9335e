; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=hawaii -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-canonicalize-gfx7
; title: [AMDGPU][GlobalISel] wrong code for canonicalize on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel op:canonicalize pass:required right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 type:half wrong:other-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16499500739791845820
; launch-arg: 00000000*32
; launch-arg: 01fc

define amdgpu_kernel void @test_canonicalize_value_f16_denorm(ptr addrspace(1) %out, half %a) {
entry:
  %v0 = call half @llvm.canonicalize.f16(half %a)
  store half %v0, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.canonicalize.f16(half)
