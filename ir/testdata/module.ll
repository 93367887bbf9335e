; All that a module can hold, as the printer spells it.
@tile = internal addrspace(3) global [64 x float] poison, align 16

@table = private addrspace(4) constant { i8, [2 x half], <{ i16, double }> } { i8 -1, [2 x half] [half 1.5, half 0xH7C01], <{ i16, double }> zeroinitializer }, align 4

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 inreg %n) "amdgpu-flat-work-group-size"="64,128" "denormal-fp-math-f32"="preserve-sign,ieee" "amdgpu-ieee"="false" !reqd_work_group_size !0 {
entry:
  %v0 = alloca [6 x i32], align 64, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workgroup.id.z()
  call void @llvm.lifetime.start.p5(i64 -1, ptr addrspace(5) %v0)
  %v3 = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %v1
  %v4 = atomicrmw fadd ptr addrspace(3) %v3, float 0x7FF4000000000000 syncscope("workgroup") monotonic, align 4, !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}
  fence syncscope("agent") release
  call void @llvm.amdgcn.s.barrier()
  %v7 = cmpxchg volatile ptr addrspace(1) %out, i32 0, i32 %n acq_rel acquire, align 4
  %v8 = load atomic i8, ptr addrspace(4) @table acquire, align 1
  %v9 = alloca i16, i32 %n, align 2, addrspace(5)
  %v10 = addrspacecast ptr addrspace(5) %v9 to ptr
  %v11 = icmp eq ptr %v10, null
  %v12 = select i1 %v11, ptr @swap, ptr null
  %v13 = call fastcc { float, i32 } %v12(ptr addrspace(5) byval([6 x i32]) align 4 %v0, i8 signext %v8)
  %v14 = extractvalue { float, i32 } %v13, 0
  %v15 = fcmp nnan ule float %v14, -0.0
  %v16 = call nsz float @llvm.ldexp.f32.i8(float %v4, i8 %v8)
  %v17 = call i16 @llvm.fptosi.sat.i16.f32(float %v16)
  %v18 = ptrtoint ptr %v10 to i64
  %v19 = call ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1) %out, i64 -4)
  store atomic i16 %v17, ptr addrspace(1) %v19 seq_cst, align 2
  ret void
}

define internal fastcc { float, i32 } @swap(ptr addrspace(5) byval([6 x i32]) align 4 %p, i8 signext %c) noinline {
entry:
  %v0 = icmp eq i8 %c, 0
  br i1 %v0, label %bb1, label %bb2
bb1:
  %v2 = insertvalue { float, i32 } { float 0x3FB99999A0000000, i32 2 }, i32 7, 1
  ret { float, i32 } %v2
bb2:
  %v4 = tail call fastcc { float, i32 } @swap(ptr addrspace(5) byval([6 x i32]) align 4 %p, i8 signext 0)
  ret { float, i32 } %v4
}

declare void @llvm.amdgcn.s.barrier()
declare i32 @llvm.amdgcn.workgroup.id.z()
declare i16 @llvm.fptosi.sat.i16.f32(float)
declare float @llvm.ldexp.f32.i8(float, i8)
declare void @llvm.lifetime.start.p5(i64, ptr addrspace(5))
declare ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1), i64)
!0 = !{i32 32, i32 2, i32 1}
