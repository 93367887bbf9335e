; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: copysign-v2f64
; title: [AMDGPU] wrong code for copysign on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 968721072798421036
; launch-arg: 00000000*64
; launch-arg: 00000000 00000080 00000000*2
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x double> %a, <2 x half> %b) {
entry:
  %v0 = fptrunc <2 x double> %a to <2 x half>
  %v1 = call <2 x half> @llvm.copysign.v2f16(<2 x half> %b, <2 x half> %v0)
  store <2 x half> %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.copysign.v2f16(<2 x half>, <2 x half>)
