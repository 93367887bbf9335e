; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: mad-fpext
; title: [AMDGPU] wrong code for fpext on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6697053446344308093
; launch-arg: 1300
; launch-arg: fe63
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(half %arg0, half %arg1, ptr addrspace(1) %out2, float %a) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = fmul half %arg0, %arg1
  %v1 = fpext half %v0 to float
  %v2 = fadd float %a, %v1
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

