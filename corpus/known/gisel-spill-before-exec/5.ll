; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-spill-before-exec
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:br op:icmp op:loop op:sext pass:required right:-O2 right:SelectionDAG type:0 type:1 type:32 type:v32 use:icmp>br use:icmp>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16177204140625148641
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %x, ptr addrspace(1) %y, ptr addrspace(1) %w, i32 %d, ptr addrspace(1) %out2, ptr addrspace(1) %out3, <2 x i32> %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out3, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v3 = getelementptr i64, ptr addrspace(1) %w, i32 %v0
  %v4 = load <2 x i32>, ptr addrspace(1) %v3, align 8
  %v5 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v6 = load i32, ptr addrspace(1) %v5, align 4
  %v7 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v8 = load i32, ptr addrspace(1) %v7, align 4
  br label %bb1
bb1:
  %v10 = icmp eq i32 %v8, %d
  %v11 = add <2 x i32> %v4, %a
  %v12 = icmp ne i32 %v8, %v6
  br i1 %v12, label %bb1, label %bb2
bb2:
  %v14 = sext i1 %v10 to i32
  store i32 %v14, ptr addrspace(1) %v2, align 4
  store <2 x i32> %v11, ptr addrspace(1) %v1, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
