; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: gep-offset-wrap
; title: [AMDGPU] separate-const-offset-from-gep miscompiles a cast of a pointer
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6329067595874217228
; launch-arg: d9000000 00000000*511
; launch-arg: 00000000*64
; launch-arg: 7f000000

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = addrspacecast ptr addrspace(1) %table to ptr
  %v1 = getelementptr i8, ptr %v0, i32 512
  %v2 = add i32 %a, 1
  %v3 = trunc i32 %v2 to i8
  %v4 = sext i8 %v3 to i64
  %v5 = getelementptr inbounds i32, ptr %v1, i64 %v4
  %v6 = load i32, ptr %v5, align 4
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

