; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O3 -mattr=+real-true16 < %s
; wavefuzz-format: 1
; id: d54f568d35
; title: [AMDGPU] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 code:v_lshlrev_b32 edit:global_load_d16_b16 fails:SelectionDAG fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:bitcast op:br op:icmp op:insertelement op:loop pass:dead-mi-elimination right:-O0 right:-O2 right:gfx1030 right:gfx900 right:gfx950 stem:and stem:lshlrev type:0 type:1 type:32 type:v16 use:icmp>br use:insertelement>bitcast use:insertelement>insertelement
; launch-lanes: 1
; launch-seed: 7255241226857455317
; launch-arg: 01000000 00000000*255
; launch-arg: 00000000*64
; launch-arg: 01000000
; launch-arg: 01000000
; launch-arg: 00000000*32
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, i32 %b, i32 %d, ptr addrspace(1) %x, <2 x i16> %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 2
  br label %bb1
bb1:
  %v4 = load i16, ptr addrspace(1) %in, align 2
  %v5 = insertelement <2 x i16> %a, i16 %v4, i32 0
  %v6 = insertelement <2 x i16> %v5, i16 %v2, i32 1
  %v7 = bitcast <2 x i16> %v6 to i32
  %v8 = icmp ne i32 %d, %b
  br i1 %v8, label %bb1, label %bb2
bb2:
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
