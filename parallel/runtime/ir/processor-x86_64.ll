; Code generated from processor.c by parallel/runtime/generate. DO NOT EDIT.

define i64 @now() #0 {
entry:
  %0 = tail call i64 @llvm.x86.rdtsc()
  %div = lshr i64 %0, 1
  ret i64 %div
}

declare i64 @llvm.x86.rdtsc() #1

define void @relax() #0 {
entry:
  tail call void asm sideeffect "pause", "~{dirflag},~{fpsr},~{flags}"() #1
  ret void
}

define void @save_modes(i64* %modes) #0 {
entry:
  %word.i = alloca i32, align 4
  %0 = bitcast i32* %word.i to i8*
  store i32 0, i32* %word.i, align 4
  call void asm sideeffect "stmxcsr ($0)", "r,~{memory},~{dirflag},~{fpsr},~{flags}"(i32* nonnull %word.i) #1
  %1 = load i32, i32* %word.i, align 4
  %and = and i32 %1, -64
  %conv = zext i32 %and to i64
  store i64 %conv, i64* %modes, align 8
  %arrayidx1 = getelementptr inbounds i64, i64* %modes, i64 1
  call void asm sideeffect "fnstcw ($0)", "r,~{memory},~{dirflag},~{fpsr},~{flags}"(i64* nonnull %arrayidx1) #1
  ret void
}

define void @adopt_modes(i64* %modes) #0 {
entry:
  %word.addr.i = alloca i32, align 4
  %0 = load i64, i64* %modes, align 8
  %conv = trunc i64 %0 to i32
  %1 = bitcast i32* %word.addr.i to i8*
  store i32 %conv, i32* %word.addr.i, align 4
  call void asm sideeffect "ldmxcsr ($0)", "r,~{memory},~{dirflag},~{fpsr},~{flags}"(i32* nonnull %word.addr.i) #1
  %arrayidx1 = getelementptr inbounds i64, i64* %modes, i64 1
  call void asm sideeffect "fnclex; fldcw ($0)", "r,~{memory},~{dirflag},~{fpsr},~{flags}"(i64* nonnull %arrayidx1) #1
  ret void
}

define zeroext i1 @has_traps() #0 {
entry:
  %word.i = alloca i32, align 4
  %control = alloca i16, align 2
  store i16 0, i16* %control, align 2
  call void asm sideeffect "fnstcw ($0)", "r,~{memory},~{dirflag},~{fpsr},~{flags}"(i16* nonnull %control) #1
  %0 = load i16, i16* %control, align 2
  %1 = bitcast i32* %word.i to i8*
  store i32 0, i32* %word.i, align 4
  call void asm sideeffect "stmxcsr ($0)", "r,~{memory},~{dirflag},~{fpsr},~{flags}"(i32* nonnull %word.i) #1
  %2 = load i32, i32* %word.i, align 4
  %shr = lshr i32 %2, 7
  %3 = and i16 %0, 63
  %and = zext i16 %3 to i32
  %and1 = and i32 %shr, %and
  %cmp = icmp ne i32 %and1, 63
  ret i1 %cmp
}

define i32 @exception_flags() #0 {
entry:
  %word.i = alloca i32, align 4
  %0 = tail call i16 asm sideeffect "fnstsw $0", "={ax},~{memory},~{dirflag},~{fpsr},~{flags}"() #1
  %1 = bitcast i32* %word.i to i8*
  store i32 0, i32* %word.i, align 4
  call void asm sideeffect "stmxcsr ($0)", "r,~{memory},~{dirflag},~{fpsr},~{flags}"(i32* nonnull %word.i) #1
  %2 = load i32, i32* %word.i, align 4
  %conv = zext i16 %0 to i32
  %or = or i32 %2, %conv
  %and = and i32 %or, 63
  ret i32 %and
}

define void @add_exception_flags(i32 %flags) #0 {
entry:
  %word.addr.i = alloca i32, align 4
  %word.i = alloca i32, align 4
  %0 = bitcast i32* %word.i to i8*
  store i32 0, i32* %word.i, align 4
  call void asm sideeffect "stmxcsr ($0)", "r,~{memory},~{dirflag},~{fpsr},~{flags}"(i32* nonnull %word.i) #1
  %1 = load i32, i32* %word.i, align 4
  %neg = xor i32 %1, -1
  %and = and i32 %neg, %flags
  %tobool.not = icmp eq i32 %and, 0
  br i1 %tobool.not, label %if.end, label %if.then

if.then:
  %or = or i32 %1, %flags
  %2 = bitcast i32* %word.addr.i to i8*
  store i32 %or, i32* %word.addr.i, align 4
  call void asm sideeffect "ldmxcsr ($0)", "r,~{memory},~{dirflag},~{fpsr},~{flags}"(i32* nonnull %word.addr.i) #1
  br label %if.end

if.end:
  ret void
}

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

