; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 32a4540f4e
; title: [AMDGPU] wrong code for a select over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 16522394117265385692
; launch-arg: 00000000*4
; launch-arg: 00000000 000000ea

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = or i64 %a, 1
  %v1 = sub i64 1, %v0
  %v2 = sub i64 %v0, 1
  %v3 = icmp uge i64 1, %v0
  %v4 = select i1 %v3, i64 %v1, i64 %v2
  store i64 %v4, ptr addrspace(1) %out2, align 8
  ret void
}

