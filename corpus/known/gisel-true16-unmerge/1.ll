; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 1
; id: b8d84891ed
; title: [AMDGPU][GlobalISel] wrong code for 16-bit halves packed in a scalar register
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_pack_ll_b32_b16 edit:s_pack_ll_b32_b16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:bitcast pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 stem:pack type:v16
; launch-lanes: 1
; launch-seed: 17945416618204637281
; launch-arg: 21000000 00000000
; launch-arg: 00000000*128

define amdgpu_kernel void @k(<8 x i8> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = bitcast <8 x i8> %arg0 to <4 x i16>
  store <4 x i16> %v0, ptr addrspace(1) %out2, align 8
  ret void
}

