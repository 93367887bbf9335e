; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -O2
; wavefuzz-format: 2
; id: gisel-divergent-phi
; title: [AMDGPU] branch-folder miscompiles an atomic update
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_subrev_co_u32 edit:s_branch edit:s_cbranch_execz fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 flag:-opt=-O2 op:atomic.udec_wrap op:atomicrmw op:bitcast op:br op:icmp pass:branch-folder right:-O0 right:SelectionDAG right:gfx950 space:0 stem:subrev type:1 type:32 type:64 use:bitcast>atomicrmw use:icmp>br
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16590602112352325067
; launch-arg: 00000000*16
; launch-arg: 00005400
; launch-arg: 01000000
; launch-arg: 00000000

@lds1 = internal addrspace(3) global [3 x i32] poison, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %arg1, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne i32 %v0, %a
  %v2 = atomicrmw udec_wrap ptr addrspace(1) %out, i32 %arg1 syncscope("agent") seq_cst, align 4
  br i1 %v1, label %bb1, label %bb2
bb1:
  %v4 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store i32 %v2, ptr addrspace(1) %v4, align 4
  ret void
bb2:
  %v7 = addrspacecast ptr addrspace(3) @lds1 to ptr
  %v8 = atomicrmw udec_wrap ptr %v7, i32 %b monotonic, align 4
  %v9 = getelementptr i8, ptr addrspace(1) %out, i32 1
  store i32 %v8, ptr addrspace(1) %v9, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
