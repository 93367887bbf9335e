; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: perm-wrong-element
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_perm_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:add op:and op:extractelement op:sext op:shl pass:required right:GlobalISel stem:perm type:16 type:8 use:and>add use:extractelement>sext use:sext>shl use:shl>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7975526059979700244
; launch-arg: 00000000*2 f7000000 00000000*253
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr [8 x i32], ptr addrspace(1) %in, i32 %v0
  %v3 = getelementptr i8, ptr addrspace(1) %v2, i32 8
  %v4 = load <2 x i8>, ptr addrspace(1) %v3, align 2
  %v5 = getelementptr i8, ptr addrspace(1) %v2, i32 10
  %v6 = load i16, ptr addrspace(1) %v5, align 2
  %v7 = and i16 %v6, 255
  %v8 = extractelement <2 x i8> %v4, i32 1
  %v9 = sext i8 %v8 to i16
  %v10 = shl i16 %v9, 8
  %v11 = add i16 %v10, %v7
  store i16 %v11, ptr addrspace(1) %v1, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
