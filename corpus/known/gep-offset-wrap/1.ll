; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: gep-offset-wrap
; title: [AMDGPU] separate-const-offset-from-gep miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_add_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:sext op:trunc pass:separate-const-offset-from-gep right:-O0 type:32 use:add>trunc use:trunc>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11518456982967613859
; launch-arg: 00000000*64 83000000 00000000*255
; launch-arg: 00000000*4
; launch-arg: 7f000000

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out, i32 %b) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %table, i32 512
  %v1 = add i32 %b, 1
  %v2 = trunc i32 %v1 to i8
  %v3 = sext i8 %v2 to i32
  %v4 = getelementptr inbounds i16, ptr addrspace(1) %v0, i32 %v3
  %v5 = load <2 x i8>, ptr addrspace(1) %v4, align 2
  store <2 x i8> %v5, ptr addrspace(1) %out, align 2
  ret void
}

