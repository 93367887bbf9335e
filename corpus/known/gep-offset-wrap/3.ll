; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: gep-offset-wrap
; title: [AMDGPU] separate-const-offset-from-gep miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_add_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:sext pass:separate-const-offset-from-gep right:-O0 type:32 type:8 use:add>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18212912010062864750
; launch-arg: 00000000*2 0000009e 00000000*125
; launch-arg: 00000000*4
; launch-arg: 72

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %table, i32 128
  %v1 = add i8 %a, 25
  %v2 = sext i8 %v1 to i32
  %v3 = getelementptr inbounds i8, ptr addrspace(1) %v0, i32 %v2
  %v4 = load i8, ptr addrspace(1) %v3, align 1
  store i8 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

