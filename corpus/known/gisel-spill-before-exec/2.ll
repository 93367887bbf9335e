; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 -global-isel < %s
; wavefuzz-format: 1
; id: 1b383d0510
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:extractvalue op:icmp op:loop op:sext op:trunc op:umul.with.overflow op:xor pass:required right:-O2 right:SelectionDAG type:0 type:1 type:32 use:icmp>br use:trunc>xor use:umul.with.overflow>extractvalue use:xor>sext
; launch-lanes: 1
; launch-seed: 12509381259566951219
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %c, i32 %b, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i32 %d) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = trunc i32 %c to i1
  br label %bb1
bb1:
  %v4 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v0, i32 %b)
  %v5 = extractvalue { i32, i1 } %v4, 0
  %v6 = xor i1 true, %v2
  %v7 = icmp ult i32 %v0, %d
  br i1 %v7, label %bb1, label %bb2
bb2:
  store i32 %v5, ptr addrspace(1) %v1, align 4
  %v10 = sext i1 %v6 to i32
  store i32 %v10, ptr addrspace(1) %out3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
