; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: perm-ashr-bytes
; title: [AMDGPU] wrong code for a perm or alignbyte intrinsic
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_perm_b32 edit:v_alignbit_b32 edit:v_ashrrev_i32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ashr op:fshr op:perm pass:amdgpu-isel right:-O0 right:GlobalISel stem:perm type:32 use:ashr>perm use:perm>fshr
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3841889753921199002
; launch-arg: 00000000*64
; launch-arg: 53000000 00000000*63
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = ashr i32 %v2, 8
  %v4 = call i32 @llvm.amdgcn.perm(i32 %a, i32 %v3, i32 184747779)
  %v5 = call i32 @llvm.fshr.i32(i32 %v4, i32 %b, i32 8)
  %v6 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v5, ptr addrspace(1) %v6, align 4
  ret void
}

declare i32 @llvm.amdgcn.perm(i32, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.fshr.i32(i32, i32, i32)
