; Code generated from kernel.c by parallel/runtime/generate. DO NOT EDIT.

@processors.allowed = global [128 x i64] zeroinitializer, align 8

define i64 @map_memory(i64 %bytes) #0 {
entry:
  %0 = tail call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 222, i64 %bytes, i64 3, i64 34, i64 -1, i64 0, i64 0) #4
  %1 = icmp sgt i64 %0, 0
  %cond = select i1 %1, i64 %0, i64 0
  ret i64 %cond
}

define void @unmap_memory(i64 %start, i64 %bytes) #0 {
entry:
  %0 = tail call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 215, i64 %bytes, i64 0, i64 0, i64 0, i64 0, i64 %start) #4
  ret void
}

define i1 @populate(i64 %start, i64 %bytes, i1 %written) #0 {
entry:
  %0 = select i1 %written, i64 23, i64 22
  %1 = tail call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 233, i64 %bytes, i64 %0, i64 0, i64 0, i64 0, i64 %start) #4
  %tobool1.not = icmp eq i64 %1, 0
  ret i1 %tobool1.not
}

define i32 @process_id() #0 {
entry:
  %0 = tail call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 172, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0) #4
  %conv = trunc i64 %0 to i32
  ret i32 %conv
}

define i64 @nanoseconds() #0 {
entry:
  %time = alloca [2 x i64], align 8
  %arrayidx = getelementptr inbounds [2 x i64], [2 x i64]* %time, i64 0, i64 1
  store i64 0, i64* %arrayidx, align 8
  %arrayidx1 = getelementptr inbounds [2 x i64], [2 x i64]* %time, i64 0, i64 0
  store i64 0, i64* %arrayidx1, align 8
  %0 = ptrtoint [2 x i64]* %time to i64
  %1 = call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 113, i64 %0, i64 0, i64 0, i64 0, i64 0, i64 1) #4
  %2 = load i64, i64* %arrayidx1, align 8
  %mul = mul i64 %2, 1000000000
  %3 = load i64, i64* %arrayidx, align 8
  %add = add i64 %mul, %3
  ret i64 %add
}

define i32 @processors() #0 {
entry:
  %0 = tail call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 123, i64 1024, i64 ptrtoint ([128 x i64]* @processors.allowed to i64), i64 0, i64 0, i64 0, i64 0) #4
  %div = sdiv i64 %0, 8
  %cmp4 = icmp sgt i64 %0, 7
  br i1 %cmp4, label %for.body, label %for.end

for.body:
  %word.06 = phi i64 [ %inc, %for.body ], [ 0, %entry ]
  %count.05 = phi i32 [ %add, %for.body ], [ 0, %entry ]
  %arrayidx = getelementptr inbounds [128 x i64], [128 x i64]* @processors.allowed, i64 0, i64 %word.06
  %1 = load i64, i64* %arrayidx, align 8
  %2 = tail call i64 @llvm.ctpop.i64(i64 %1)
  %cast = trunc i64 %2 to i32
  %add = add i32 %count.05, %cast
  %inc = add nuw nsw i64 %word.06, 1
  %exitcond.not = icmp eq i64 %inc, %div
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  %count.0.lcssa = phi i32 [ 0, %entry ], [ %add, %for.body ]
  ret i32 %count.0.lcssa
}

declare i64 @llvm.ctpop.i64(i64) #1

define i32 @processor() #0 {
entry:
  %number = alloca i32, align 4
  store i32 -1, i32* %number, align 4
  %0 = ptrtoint i32* %number to i64
  %1 = call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 168, i64 0, i64 0, i64 0, i64 0, i64 0, i64 %0) #4
  %2 = load i32, i32* %number, align 4
  %add = add i32 %2, 1
  ret i32 %add
}

define void @prepare_sleep() #2 {
entry:
  ret void
}

define void @sleep_while(i32* %word, i32 %value) #0 {
entry:
  %0 = ptrtoint i32* %word to i64
  %conv = zext i32 %value to i64
  %1 = tail call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 98, i64 128, i64 %conv, i64 0, i64 0, i64 0, i64 %0) #4
  ret void
}

define void @wake(i32* %word, i32 %sleepers) #0 {
entry:
  %0 = ptrtoint i32* %word to i64
  %conv = zext i32 %sleepers to i64
  %1 = tail call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 98, i64 129, i64 %conv, i64 0, i64 0, i64 0, i64 %0) #4
  ret void
}

define i64 @blocked_signals() #0 {
entry:
  %signals.addr.i = alloca i64, align 8
  %before.i = alloca i64, align 8
  %0 = bitcast i64* %signals.addr.i to i8*
  %1 = bitcast i64* %before.i to i8*
  store i64 0, i64* %signals.addr.i, align 8
  store i64 0, i64* %before.i, align 8
  %2 = ptrtoint i64* %signals.addr.i to i64
  %3 = ptrtoint i64* %before.i to i64
  %4 = call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 135, i64 %2, i64 %3, i64 8, i64 0, i64 0, i64 0) #4
  %5 = load i64, i64* %before.i, align 8
  ret i64 %5
}

define void @block_faults(i64 %faults, i1 %blocked) #0 {
entry:
  %signals.addr.i = alloca i64, align 8
  %before.i = alloca i64, align 8
  %not.blocked = xor i1 %blocked, true
  %0 = zext i1 %not.blocked to i64
  %1 = bitcast i64* %signals.addr.i to i8*
  %2 = bitcast i64* %before.i to i8*
  store i64 %faults, i64* %signals.addr.i, align 8
  store i64 0, i64* %before.i, align 8
  %3 = ptrtoint i64* %signals.addr.i to i64
  %4 = ptrtoint i64* %before.i to i64
  %5 = call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 135, i64 %3, i64 %4, i64 8, i64 0, i64 0, i64 %0) #4
  ret void
}

define i64 @fault_signals() #2 {
entry:
  ret i64 1073743064
}

define i1 @has_handler(i32 %signal, i64* nocapture writeonly %masked) #0 {
entry:
  %action = alloca [4 x i64], align 8
  %arrayidx = getelementptr inbounds [4 x i64], [4 x i64]* %action, i64 0, i64 3
  store i64 0, i64* %arrayidx, align 8
  %arrayidx1 = getelementptr inbounds [4 x i64], [4 x i64]* %action, i64 0, i64 0
  store i64 0, i64* %arrayidx1, align 8
  %conv = zext i32 %signal to i64
  %0 = ptrtoint [4 x i64]* %action to i64
  %1 = call i64 asm sideeffect "svc 0", "={x0},{x8},{x1},{x2},{x3},{x4},{x5},{x0},~{memory}"(i64 134, i64 0, i64 %0, i64 8, i64 0, i64 0, i64 %conv) #4
  %2 = load i64, i64* %arrayidx, align 8
  store i64 %2, i64* %masked, align 8
  %3 = load i64, i64* %arrayidx1, align 8
  %cmp = icmp ugt i64 %3, 1
  ret i1 %cmp
}

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }
attributes #3 = { nounwind optsize }
attributes #4 = { nounwind optsize }

