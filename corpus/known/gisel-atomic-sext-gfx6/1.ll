; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=tahiti -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-atomic-sext-gfx6
; title: [AMDGPU][GlobalISel] wrong code for a cast up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel op:sext pass:required right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 type:32
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17190902927701681427
; launch-arg: f4000000 00000000*1023

define i32 @atomic_load_global_monotonic_i16_sext_to_i32(ptr addrspace(1) %ptr) {
entry:
  %v0 = load atomic i16, ptr addrspace(1) %ptr monotonic, align 2
  %v1 = sext i16 %v0 to i32
  ret i32 %v1
}

