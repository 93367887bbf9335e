; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: gep-offset-wrap
; title: [AMDGPU] separate-const-offset-from-gep miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_add_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:sext pass:separate-const-offset-from-gep right:-O0 space:4 type:32 type:8 use:add>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10822311917181978165
; launch-arg: 00000000*96 21000000 00000000*127
; launch-arg: 00000000*4
; launch-arg: 7f

define amdgpu_kernel void @k(ptr addrspace(4) %table, ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(4) %table, i32 512
  %v1 = add i8 %a, 1
  %v2 = sext i8 %v1 to i32
  %v3 = getelementptr inbounds i8, ptr addrspace(4) %v0, i32 %v2
  %v4 = load i8, ptr addrspace(4) %v3, align 1
  store i8 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

