; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: carry-i128
; title: [AMDGPU] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11468883657457784183
; launch-arg: 00000000*4
; launch-arg: 00000000*2 ff000000 00000000*125

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %x, i32 %v0
  %v2 = load i128, ptr addrspace(1) %v1, align 8
  %v3 = trunc i128 %v2 to i65
  %v4 = or i65 %v3, 18446744073709551615
  %v5 = call { i65, i1 } @llvm.sadd.with.overflow.i65(i65 %v4, i65 -18446744073709551615)
  %v6 = extractvalue { i65, i1 } %v5, 1
  %v7 = zext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare { i65, i1 } @llvm.sadd.with.overflow.i65(i65, i65)
