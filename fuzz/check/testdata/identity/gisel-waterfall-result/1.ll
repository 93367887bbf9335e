; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-waterfall-result
; title: [AMDGPU] si-opt-vgpr-liverange miscompiles an indirect call
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2915987162224575987
; launch-arg: 47000000
; launch-arg: 00000000
; launch-arg: 0000
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %a2, i32 %d2, i16 %a3, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i32 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %c to i1
  br label %bb1
bb1:
  %v3 = call fastcc { i32, i32, i32 } @f2(i32 %a2)
  %v4 = extractvalue { i32, i32, i32 } %v3, 0
  %v5 = extractvalue { i32, i32, i32 } %v3, 2
  br i1 %v1, label %bb1, label %bb2
bb2:
  %v7 = trunc i32 %v0 to i1
  %v8 = select i1 %v7, ptr @f4, ptr @f5
  %v9 = call i32 %v8(i32 %d2, i16 %a3, i32 %d2)
  %v10 = zext i32 %v5 to i64
  store i64 %v10, ptr addrspace(1) %out2, align 8
  store i32 %v4, ptr addrspace(1) %out3, align 4
  ret void
}

define fastcc { i32, i32, i32 } @f2(i32 %arg0) noinline {
entry:
  %v0 = insertvalue { i32, i32, i32 } poison, i32 %arg0, 0
  ret { i32, i32, i32 } %v0
}

define i32 @f4(i32 %arg0, i16 %arg1, i32 %arg2) noinline {
entry:
  ret i32 0
}

define i32 @f5(i32 %arg0, i16 %arg1, i32 %arg2) noinline {
entry:
  ret i32 0
}

declare i32 @llvm.amdgcn.workitem.id.x()
