; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 0ace5a4d2b
; title: [AMDGPU] si-fold-operands miscompiles a select
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; launch-lanes: 1
; launch-seed: 4638561237309396126
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 01000000 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = icmp ult i64 %a, %b
  %v1 = select i1 %v0, i64 256, i64 1
  %v2 = xor i64 -2, %v1
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

