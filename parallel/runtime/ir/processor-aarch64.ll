; Code generated from processor.c by parallel/runtime/generate. DO NOT EDIT.

define i64 @now() #0 {
entry:
  %0 = tail call i64 asm sideeffect "mrs $0, cntvct_el0", "=r,~{memory}"() #1
  %1 = tail call i64 asm sideeffect "mrs $0, cntfrq_el0", "=r,~{memory}"() #1
  %or = or i64 %1, 1
  %div = udiv i64 1500000000, %or
  %or3 = or i64 %div, 1
  %mul = mul i64 %or3, %0
  ret i64 %mul
}

define void @relax() #0 {
entry:
  tail call void asm sideeffect "isb", ""() #1
  ret void
}

define void @save_modes(i64* nocapture writeonly %modes) #0 {
entry:
  %0 = tail call i64 asm sideeffect "mrs $0, S3_3_C4_C4_0", "=r,~{memory}"() #1
  store i64 %0, i64* %modes, align 8
  ret void
}

define void @adopt_modes(i64* nocapture readonly %modes) #0 {
entry:
  %0 = load i64, i64* %modes, align 8
  tail call void asm sideeffect "msr S3_3_C4_C4_0, $0", "r,~{memory}"(i64 %0) #1
  tail call void asm sideeffect "msr S3_3_C4_C4_1, $0", "r,~{memory}"(i64 0) #1
  ret void
}

define i1 @has_traps() #0 {
entry:
  %0 = tail call i64 asm sideeffect "mrs $0, S3_3_C4_C4_0", "=r,~{memory}"() #1
  %and = and i64 %0, 40704
  %tobool = icmp ne i64 %and, 0
  ret i1 %tobool
}

define i32 @exception_flags() #0 {
entry:
  %0 = tail call i64 asm sideeffect "mrs $0, S3_3_C4_C4_1", "=r,~{memory}"() #1
  %conv = trunc i64 %0 to i32
  ret i32 %conv
}

define void @add_exception_flags(i32 %flags) #0 {
entry:
  %0 = tail call i64 asm sideeffect "mrs $0, S3_3_C4_C4_1", "=r,~{memory}"() #1
  %conv = zext i32 %flags to i64
  %or = or i64 %0, %conv
  tail call void asm sideeffect "msr S3_3_C4_C4_1, $0", "r,~{memory}"(i64 %or) #1
  ret void
}

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }

