; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: gep-offset-wrap
; title: [AMDGPU] separate-const-offset-from-gep miscompiles an indexed load
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn edit:s_add_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:add op:trunc op:zext pass:separate-const-offset-from-gep right:-O0 type:32 use:add>trunc use:trunc>zext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10188014987337978998
; launch-arg: d9000000 00000000*511
; launch-arg: 00000000*4
; launch-arg: ff000000

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = add nuw i32 %a, 1
  %v1 = trunc i32 %v0 to i8
  %v2 = zext i8 %v1 to i32
  %v3 = getelementptr i32, ptr addrspace(1) %table, i32 %v2
  %v4 = load i32, ptr addrspace(1) %v3, align 4
  store i32 %v4, ptr addrspace(1) %out2, align 4
  ret void
}

