; What users bring besides kernels: a shader, a plain function with debug info, inline assembly and
; an odd name. Each has work for each pass. WAVE stands for the wave size.

define amdgpu_cs i32 @"a shader's name"(i32 inreg %a, i32 inreg %b, i32 %x) {
  %sum = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  %carry = extractvalue { i32, i1 } %sum, 1
  %n = zext i1 %carry to i32
  %less = icmp slt i32 %a, %b
  %all = sext i1 %less to i32
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %all)
  %bit = shl i32 1, %n
  %votes = call iWAVE @llvm.amdgcn.ballot.iWAVE(i1 %less)
  call void asm sideeffect "; x = $0, (\22 :: $1", "s,v"(iWAVE %votes, i32 %bit)
  %mask = shl i32 1, %a
  %r = or i32 %first, %mask
  ret i32 %r
}

define void @plain(ptr addrspace(1) %out, i32 %x, i32 %y) !dbg !3 {
entry:
  %a = call i32 @llvm.amdgcn.readfirstlane(i32 %x), !dbg !6
  %b = call i32 @llvm.amdgcn.readfirstlane(i32 %y), !dbg !6
  %less = icmp ult i32 %a, %b, !dbg !6
  %one = zext i1 %less to i32, !dbg !6
  call void @llvm.dbg.value(metadata i32 %one, metadata !5, metadata !DIExpression()), !dbg !6
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %one), !dbg !6
  store volatile i32 %first, ptr addrspace(1) %out, !dbg !6
  %mask = shl i32 1, %a, !dbg !6
  call void @llvm.dbg.value(metadata i32 %mask, metadata !5, metadata !DIExpression()), !dbg !6
  %set = or i32 %mask, %b, !dbg !6
  store volatile i32 %set, ptr addrspace(1) %out, !dbg !6
  %aa = zext i32 %a to i64, !dbg !6
  %bb = mul i64 %aa, 12345678901, !dbg !6
  %far = icmp slt i64 %bb, 77, !dbg !6
  br i1 %far, label %then, label %done, !dbg !6
then:
  %votes = call iWAVE @llvm.amdgcn.ballot.iWAVE(i1 %less), !dbg !6
  %next = getelementptr inbounds i64, ptr addrspace(1) %out, i32 %x, !dbg !6
  store volatile iWAVE %votes, ptr addrspace(1) %next, !dbg !6
  br label %done, !dbg !6
done:
  ret void, !dbg !6
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare i32 @llvm.amdgcn.readfirstlane(i32)
declare iWAVE @llvm.amdgcn.ballot.iWAVE(i1)
declare void @llvm.dbg.value(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "plain.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "plain", file: !1, type: !4, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DISubroutineType(types: !{null})
!5 = !DILocalVariable(name: "v", scope: !3, type: !7)
!6 = !DILocation(line: 1, scope: !3)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
