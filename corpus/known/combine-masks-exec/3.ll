; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: combine-masks-exec
; title: [AMDGPU][GlobalISel] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b64 edit:s_and_b64 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ballot op:br op:inverse.ballot op:trunc pass:machine-cse right:-O0 right:SelectionDAG stem:and type:0 type:1 type:32 type:64 use:ballot>inverse.ballot use:inverse.ballot>ballot use:inverse.ballot>br use:trunc>ballot
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3789617542431586355
; launch-arg: 00000000*2
; launch-arg: 00000000*128
; launch-arg: 00000000*32
; launch-arg: 0000

define amdgpu_kernel void @k(i64 %a, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i16 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %a)
  br i1 %v1, label %bb1, label %bb2
bb1:
  store i16 %b, ptr addrspace(1) %out3, align 2
  br label %bb2
bb2:
  %v5 = trunc i32 %v0 to i1
  %v6 = call i64 @llvm.amdgcn.ballot.i64(i1 %v5)
  %v7 = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %v6)
  %v8 = call i64 @llvm.amdgcn.ballot.i64(i1 %v7)
  store i64 %v8, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i1 @llvm.amdgcn.inverse.ballot.i64(i64)
declare i32 @llvm.amdgcn.workitem.id.x()
