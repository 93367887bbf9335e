; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1151 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_pack_lh_b32_b16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 op:bitcast op:call pass:required right:SelectionDAG right:gfx1200 right:gfx950 stem:pack type:32 type:v16 use:bitcast>bitcast
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 551273427728578682
; launch-arg: cd000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out) {
entry:
  call fastcc void @f1(i32 inreg %arg0, ptr addrspace(1) %out)
  ret void
}

define internal fastcc void @f1(i32 inreg %arg0, ptr addrspace(1) %arg1) noinline {
entry:
  %v0 = bitcast i32 %arg0 to <4 x i8>
  %v1 = bitcast <4 x i8> %v0 to <2 x i16>
  store <2 x i16> %v1, ptr addrspace(1) %arg1, align 4
  ret void
}

