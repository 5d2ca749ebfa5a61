; Code generated from hosted.c by parallel/runtime/generate. DO NOT EDIT.

@processors.allowed = global [256 x i32] zeroinitializer, align 4
@sleep_mutex = global [32 x i64] zeroinitializer, align 8
@sleep_condition = global [32 x i64] zeroinitializer, align 8

define i32 @process_id() #0 {
entry:
  %call = tail call i32 @getpid() #4
  ret i32 %call
}

declare i32 @getpid() #1

define i32 @processor() #0 {
entry:
  %call = tail call i32 @sched_getcpu() #4
  %add = add nsw i32 %call, 1
  ret i32 %add
}

declare i32 @sched_getcpu() #1

define i32 @processors() #0 {
entry:
  %call = tail call i32 @sched_getaffinity(i32 0, i32 1024, i8* bitcast ([256 x i32]* @processors.allowed to i8*)) #4
  br label %for.body

for.body:
  %word.05 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %count.04 = phi i32 [ 0, %entry ], [ %add, %for.body ]
  %arrayidx = getelementptr inbounds [256 x i32], [256 x i32]* @processors.allowed, i32 0, i32 %word.05
  %0 = load i32, i32* %arrayidx, align 4
  %1 = tail call i32 @llvm.ctpop.i32(i32 %0)
  %add = add i32 %1, %count.04
  %inc = add nuw nsw i32 %word.05, 1
  %exitcond.not = icmp eq i32 %inc, 256
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  ret i32 %add
}

declare i32 @sched_getaffinity(i32, i32, i8*) #1

declare i32 @llvm.ctpop.i32(i32) #2

define i64 @fault_signals() #3 {
entry:
  ret i64 1073743064
}

define i64 @now() #0 {
entry:
  %time = alloca [4 x i32], align 4
  %arrayidx = getelementptr inbounds [4 x i32], [4 x i32]* %time, i32 0, i32 2
  store i32 0, i32* %arrayidx, align 4
  %arrayidx1 = getelementptr inbounds [4 x i32], [4 x i32]* %time, i32 0, i32 1
  store i32 0, i32* %arrayidx1, align 4
  %arrayidx2 = getelementptr inbounds [4 x i32], [4 x i32]* %time, i32 0, i32 0
  store i32 0, i32* %arrayidx2, align 4
  %call = call i32 @clock_gettime(i32 1, i32* nonnull %arrayidx2) #4
  %0 = load i32, i32* %arrayidx2, align 4
  %conv = sext i32 %0 to i64
  %mul = mul nsw i64 %conv, 1000000000
  %1 = load i32, i32* %arrayidx1, align 4
  %conv5 = sext i32 %1 to i64
  %add = add nsw i64 %mul, %conv5
  %2 = load i32, i32* %arrayidx, align 4
  %conv7 = sext i32 %2 to i64
  %add8 = add nsw i64 %add, %conv7
  ret i64 %add8
}

declare i32 @clock_gettime(i32, i32*) #1

define i64 @nanoseconds() #0 {
entry:
  %call = tail call i64 @now() #5
  ret i64 %call
}

define void @relax() #3 {
entry:
  ret void
}

define void @prepare_sleep() #0 {
entry:
  %call = tail call i32 @pthread_mutex_init(i8* bitcast ([32 x i64]* @sleep_mutex to i8*), i8* null) #4
  %call1 = tail call i32 @pthread_cond_init(i8* bitcast ([32 x i64]* @sleep_condition to i8*), i8* null) #4
  ret void
}

declare i32 @pthread_mutex_init(i8*, i8*) #1

declare i32 @pthread_cond_init(i8*, i8*) #1

define void @sleep_while(i32* nocapture readonly %word, i32 %value) #0 {
entry:
  %state = alloca i32, align 4
  %call = tail call i32 @pthread_mutex_lock(i8* bitcast ([32 x i64]* @sleep_mutex to i8*)) #4
  %0 = load atomic i32, i32* %word seq_cst, align 4
  %cmp = icmp eq i32 %0, %value
  br i1 %cmp, label %do.body, label %if.end

do.body:
  store i32 0, i32* %state, align 4
  %call1 = call i32 @pthread_setcancelstate(i32 1, i32* nonnull %state) #4
  %call2 = call i32 @pthread_cond_wait(i8* bitcast ([32 x i64]* @sleep_condition to i8*), i8* bitcast ([32 x i64]* @sleep_mutex to i8*)) #4
  %1 = load i32, i32* %state, align 4
  %call3 = call i32 @pthread_setcancelstate(i32 %1, i32* nonnull %state) #4
  br label %if.end

if.end:
  %call4 = call i32 @pthread_mutex_unlock(i8* bitcast ([32 x i64]* @sleep_mutex to i8*)) #4
  ret void
}

declare i32 @pthread_mutex_lock(i8*) #1

declare i32 @pthread_setcancelstate(i32, i32*) #1

declare i32 @pthread_cond_wait(i8*, i8*) #1

declare i32 @pthread_mutex_unlock(i8*) #1

define void @wake(i32* nocapture readnone %word, i32 %sleepers) #0 {
entry:
  %call = tail call i32 @pthread_mutex_lock(i8* bitcast ([32 x i64]* @sleep_mutex to i8*)) #4
  %call1 = tail call i32 @pthread_mutex_unlock(i8* bitcast ([32 x i64]* @sleep_mutex to i8*)) #4
  %call2 = tail call i32 @pthread_cond_broadcast(i8* bitcast ([32 x i64]* @sleep_condition to i8*)) #4
  ret void
}

declare i32 @pthread_cond_broadcast(i8*) #1

define i64 @blocked_signals() #0 {
entry:
  %signals = alloca [32 x i64], align 8
  %call = tail call i32* @error_number() #4
  %0 = load i32, i32* %call, align 4
  %1 = bitcast [32 x i64]* %signals to i8*
  %call1 = call i32 @sigemptyset(i8* nonnull %1) #4
  %call3 = call i32 @pthread_sigmask(i32 0, i8* null, i8* nonnull %1) #4
  br label %for.body

for.body:
  %signal.013 = phi i32 [ 1, %entry ], [ %inc, %for.body ]
  %blocked.012 = phi i64 [ 0, %entry ], [ %or, %for.body ]
  %call5 = call i32 @sigismember(i8* nonnull %1, i32 %signal.013) #4
  %cmp6 = icmp eq i32 %call5, 1
  %sub = add nsw i32 %signal.013, -1
  %sh_prom = zext i32 %sub to i64
  %shl = shl nuw i64 1, %sh_prom
  %cond = select i1 %cmp6, i64 %shl, i64 0
  %or = or i64 %cond, %blocked.012
  %inc = add nuw nsw i32 %signal.013, 1
  %exitcond.not = icmp eq i32 %inc, 65
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  %call7 = call i32* @error_number() #4
  store i32 %0, i32* %call7, align 4
  ret i64 %or
}

declare i32* @error_number() #1

declare i32 @sigemptyset(i8*) #1

declare i32 @pthread_sigmask(i32, i8*, i8*) #1

declare i32 @sigismember(i8*, i32) #1

define void @block_faults(i64 %faults, i1 zeroext %blocked) #0 {
entry:
  %signals = alloca [32 x i64], align 8
  %0 = bitcast [32 x i64]* %signals to i8*
  %call = call i32 @sigemptyset(i8* nonnull %0) #4
  %tobool.not10 = icmp eq i64 %faults, 0
  br i1 %tobool.not10, label %for.end, label %for.body

for.body:
  %faults.addr.011 = phi i64 [ %and, %for.body ], [ %faults, %entry ]
  %conv = trunc i64 %faults.addr.011 to i32
  %1 = call i32 @llvm.cttz.i32(i32 %conv, i1 true)
  %add = add nuw nsw i32 %1, 1
  %call2 = call i32 @sigaddset(i8* nonnull %0, i32 %add) #4
  %sub = add i64 %faults.addr.011, -1
  %and = and i64 %sub, %faults.addr.011
  %tobool.not = icmp eq i64 %and, 0
  br i1 %tobool.not, label %for.end, label %for.body

for.end:
  %not.blocked = xor i1 %blocked, true
  %cond = zext i1 %not.blocked to i32
  %call6 = call i32 @pthread_sigmask(i32 %cond, i8* nonnull %0, i8* null) #4
  ret void
}

declare i32 @sigaddset(i8*, i32) #1

declare i32 @llvm.cttz.i32(i32, i1 immarg) #2

define zeroext i1 @has_handler(i32 %signal, i64* nocapture writeonly %masked) #0 {
entry:
  %action = alloca [32 x i64], align 8
  %call = tail call i32* @error_number() #4
  %0 = load i32, i32* %call, align 4
  %1 = bitcast [32 x i64]* %action to i8*
  %call1 = call i32 @sigaction(i32 %signal, i8* null, i8* nonnull %1) #4
  %tobool.not = icmp eq i32 %call1, 0
  %2 = bitcast [32 x i64]* %action to i32*
  %3 = load i32, i32* %2, align 8
  %cmp = icmp ugt i32 %3, 1
  %4 = select i1 %tobool.not, i1 %cmp, i1 false
  %call3 = call i32* @error_number() #4
  store i32 %0, i32* %call3, align 4
  store i64 -1, i64* %masked, align 4
  ret i1 %4
}

declare i32 @sigaction(i32, i8*, i8*) #1

define void @save_modes(i64* %modes) #0 {
entry:
  %0 = bitcast i64* %modes to i8*
  %call = tail call i32 @fegetenv(i8* %0) #4
  ret void
}

declare i32 @fegetenv(i8*) #1

define void @adopt_modes(i64* %modes) #0 {
entry:
  %0 = bitcast i64* %modes to i8*
  %call = tail call i32 @fesetenv(i8* %0) #4
  ret void
}

declare i32 @fesetenv(i8*) #1

define zeroext i1 @has_traps() #0 {
entry:
  %own = alloca [16 x i64], align 8
  %cleared = alloca [16 x i64], align 8
  %held = alloca [16 x i64], align 8
  br label %for.body

for.body:
  %word.025 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %arrayidx = getelementptr inbounds [16 x i64], [16 x i64]* %held, i32 0, i32 %word.025
  store i64 0, i64* %arrayidx, align 8
  %arrayidx1 = getelementptr inbounds [16 x i64], [16 x i64]* %cleared, i32 0, i32 %word.025
  store i64 0, i64* %arrayidx1, align 8
  %inc = add nuw nsw i32 %word.025, 1
  %exitcond.not = icmp eq i32 %inc, 16
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  %0 = bitcast [16 x i64]* %own to i8*
  %call = call i32 @fegetenv(i8* nonnull %0) #4
  %call2 = call i32 @feclearexcept(i32 -1) #4
  %1 = bitcast [16 x i64]* %cleared to i8*
  %call4 = call i32 @feholdexcept(i8* nonnull %1) #4
  %2 = bitcast [16 x i64]* %held to i8*
  %call6 = call i32 @fegetenv(i8* nonnull %2) #4
  %call8 = call i32 @fesetenv(i8* nonnull %0) #4
  br label %for.body12

for.body12:
  %word9.027 = phi i32 [ 0, %for.end ], [ %inc16, %for.body12 ]
  %changed.026 = phi i64 [ 0, %for.end ], [ %or, %for.body12 ]
  %arrayidx13 = getelementptr inbounds [16 x i64], [16 x i64]* %cleared, i32 0, i32 %word9.027
  %3 = load i64, i64* %arrayidx13, align 8
  %arrayidx14 = getelementptr inbounds [16 x i64], [16 x i64]* %held, i32 0, i32 %word9.027
  %4 = load i64, i64* %arrayidx14, align 8
  %xor = xor i64 %4, %3
  %or = or i64 %xor, %changed.026
  %inc16 = add nuw nsw i32 %word9.027, 1
  %exitcond28.not = icmp eq i32 %inc16, 16
  br i1 %exitcond28.not, label %for.end17, label %for.body12

for.end17:
  %tobool = icmp ne i64 %or, 0
  ret i1 %tobool
}

declare i32 @feclearexcept(i32) #1

declare i32 @feholdexcept(i8*) #1

define i32 @exception_flags() #0 {
entry:
  %call = tail call i32 @fetestexcept(i32 -1) #4
  ret i32 %call
}

declare i32 @fetestexcept(i32) #1

define void @add_exception_flags(i32 %flags) #0 {
entry:
  %call.i = tail call i32 @fetestexcept(i32 -1) #4
  %neg = xor i32 %call.i, -1
  %and = and i32 %neg, %flags
  %tobool.not = icmp eq i32 %and, 0
  br i1 %tobool.not, label %if.end, label %if.then

if.then:
  %call1 = tail call i32 @feraiseexcept(i32 %and) #4
  br label %if.end

if.end:
  ret void
}

declare i32 @feraiseexcept(i32) #1

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }
attributes #3 = { nounwind optsize }
attributes #4 = { nounwind optsize }
attributes #5 = { nounwind optsize }

