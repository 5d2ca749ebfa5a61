; Code generated from hosted.c by parallel/runtime/generate. DO NOT EDIT.

@processors.allowed = global [256 x i32] zeroinitializer, align 16
@sleep_mutex = global [32 x i64] zeroinitializer, align 16
@sleep_condition = global [32 x i64] zeroinitializer, align 16

define i32 @process_id() #0 {
entry:
  %call = tail call i32 @getpid() #5
  ret i32 %call
}

declare i32 @getpid() #1

define i32 @processor() #0 {
entry:
  %call = tail call i32 @sched_getcpu() #5
  %add = add nsw i32 %call, 1
  ret i32 %add
}

declare i32 @sched_getcpu() #1

define i32 @processors() #0 {
entry:
  %call = tail call i32 @sched_getaffinity(i64 0, i64 1024, i8* bitcast ([256 x i32]* @processors.allowed to i8*)) #5
  br label %for.body

for.body:
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.body ]
  %count.04 = phi i32 [ 0, %entry ], [ %add, %for.body ]
  %arrayidx = getelementptr inbounds [256 x i32], [256 x i32]* @processors.allowed, i64 0, i64 %indvars.iv
  %0 = load i32, i32* %arrayidx, align 4
  %1 = tail call i32 @llvm.ctpop.i32(i32 %0)
  %add = add i32 %1, %count.04
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 256
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  ret i32 %add
}

declare i32 @sched_getaffinity(i64, i64, i8*) #1

declare i32 @llvm.ctpop.i32(i32) #2

define i64 @fault_signals() #3 {
entry:
  ret i64 1073743064
}

define i64 @now() #0 {
entry:
  %time = alloca [4 x i64], align 16
  %arrayidx = getelementptr inbounds [4 x i64], [4 x i64]* %time, i64 0, i64 2
  store i64 0, i64* %arrayidx, align 16
  %arrayidx1 = getelementptr inbounds [4 x i64], [4 x i64]* %time, i64 0, i64 1
  store i64 0, i64* %arrayidx1, align 8
  %arrayidx2 = getelementptr inbounds [4 x i64], [4 x i64]* %time, i64 0, i64 0
  store i64 0, i64* %arrayidx2, align 16
  %call = call i32 @clock_gettime(i64 1, i64* nonnull %arrayidx2) #5
  %0 = load i64, i64* %arrayidx2, align 16
  %mul = mul i64 %0, 1000000000
  %1 = load i64, i64* %arrayidx1, align 8
  %add = add i64 %mul, %1
  %2 = load i64, i64* %arrayidx, align 16
  %add6 = add i64 %add, %2
  ret i64 %add6
}

declare i32 @clock_gettime(i64, i64*) #1

define i64 @nanoseconds() #0 {
entry:
  %time.i = alloca [4 x i64], align 16
  %0 = bitcast [4 x i64]* %time.i to i8*
  %arrayidx.i = getelementptr inbounds [4 x i64], [4 x i64]* %time.i, i64 0, i64 2
  store i64 0, i64* %arrayidx.i, align 16
  %arrayidx1.i = getelementptr inbounds [4 x i64], [4 x i64]* %time.i, i64 0, i64 1
  store i64 0, i64* %arrayidx1.i, align 8
  %arrayidx2.i = getelementptr inbounds [4 x i64], [4 x i64]* %time.i, i64 0, i64 0
  store i64 0, i64* %arrayidx2.i, align 16
  %call.i = call i32 @clock_gettime(i64 1, i64* nonnull %arrayidx2.i) #5
  %1 = load i64, i64* %arrayidx2.i, align 16
  %mul.i = mul i64 %1, 1000000000
  %2 = load i64, i64* %arrayidx1.i, align 8
  %add.i = add i64 %mul.i, %2
  %3 = load i64, i64* %arrayidx.i, align 16
  %add6.i = add i64 %add.i, %3
  ret i64 %add6.i
}

define void @relax() #3 {
entry:
  ret void
}

define void @prepare_sleep() #0 {
entry:
  %call = tail call i32 @pthread_mutex_init(i8* bitcast ([32 x i64]* @sleep_mutex to i8*), i8* null) #5
  %call1 = tail call i32 @pthread_cond_init(i8* bitcast ([32 x i64]* @sleep_condition to i8*), i8* null) #5
  ret void
}

declare i32 @pthread_mutex_init(i8*, i8*) #1

declare i32 @pthread_cond_init(i8*, i8*) #1

define void @sleep_while(i32* nocapture readonly %word, i32 %value) #0 {
entry:
  %state = alloca i32, align 4
  %call = tail call i32 @pthread_mutex_lock(i8* bitcast ([32 x i64]* @sleep_mutex to i8*)) #5
  %0 = load atomic i32, i32* %word seq_cst, align 4
  %cmp = icmp eq i32 %0, %value
  br i1 %cmp, label %do.body, label %if.end

do.body:
  store i32 0, i32* %state, align 4
  %call1 = call i32 @pthread_setcancelstate(i64 1, i32* nonnull %state) #5
  %call2 = call i32 @pthread_cond_wait(i8* bitcast ([32 x i64]* @sleep_condition to i8*), i8* bitcast ([32 x i64]* @sleep_mutex to i8*)) #5
  %1 = load i32, i32* %state, align 4
  %conv = sext i32 %1 to i64
  %call3 = call i32 @pthread_setcancelstate(i64 %conv, i32* nonnull %state) #5
  br label %if.end

if.end:
  %call4 = call i32 @pthread_mutex_unlock(i8* bitcast ([32 x i64]* @sleep_mutex to i8*)) #5
  ret void
}

declare i32 @pthread_mutex_lock(i8*) #1

declare i32 @pthread_setcancelstate(i64, i32*) #1

declare i32 @pthread_cond_wait(i8*, i8*) #1

declare i32 @pthread_mutex_unlock(i8*) #1

define void @wake(i32* nocapture readnone %word, i32 %sleepers) #0 {
entry:
  %call = tail call i32 @pthread_mutex_lock(i8* bitcast ([32 x i64]* @sleep_mutex to i8*)) #5
  %call1 = tail call i32 @pthread_mutex_unlock(i8* bitcast ([32 x i64]* @sleep_mutex to i8*)) #5
  %call2 = tail call i32 @pthread_cond_broadcast(i8* bitcast ([32 x i64]* @sleep_condition to i8*)) #5
  ret void
}

declare i32 @pthread_cond_broadcast(i8*) #1

define i64 @blocked_signals() #0 {
entry:
  %signals = alloca [32 x i64], align 16
  %call = tail call i32* @error_number() #5
  %0 = load i32, i32* %call, align 4
  %1 = bitcast [32 x i64]* %signals to i8*
  %call1 = call i32 @sigemptyset(i8* nonnull %1) #5
  %call3 = call i32 @pthread_sigmask(i64 0, i8* null, i8* nonnull %1) #5
  br label %for.body

for.body:
  %indvars.iv = phi i64 [ 1, %entry ], [ %indvars.iv.next, %for.body ]
  %blocked.013 = phi i64 [ 0, %entry ], [ %or, %for.body ]
  %call5 = call i32 @sigismember(i8* nonnull %1, i64 %indvars.iv) #5
  %cmp6 = icmp eq i32 %call5, 1
  %2 = add nsw i64 %indvars.iv, -1
  %shl = shl nuw i64 1, %2
  %cond = select i1 %cmp6, i64 %shl, i64 0
  %or = or i64 %cond, %blocked.013
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 65
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  %call8 = call i32* @error_number() #5
  store i32 %0, i32* %call8, align 4
  ret i64 %or
}

declare i32* @error_number() #1

declare i32 @sigemptyset(i8*) #1

declare i32 @pthread_sigmask(i64, i8*, i8*) #1

declare i32 @sigismember(i8*, i64) #1

define void @block_faults(i64 %faults, i1 zeroext %blocked) #0 {
entry:
  %signals = alloca [32 x i64], align 16
  %0 = bitcast [32 x i64]* %signals to i8*
  %call = call i32 @sigemptyset(i8* nonnull %0) #5
  %tobool.not12 = icmp eq i64 %faults, 0
  br i1 %tobool.not12, label %for.end, label %for.body

for.body:
  %faults.addr.013 = phi i64 [ %and, %for.body ], [ %faults, %entry ]
  %conv = trunc i64 %faults.addr.013 to i32
  %1 = call i32 @llvm.cttz.i32(i32 %conv, i1 true)
  %add = add nuw nsw i32 %1, 1
  %conv2 = zext i32 %add to i64
  %call3 = call i32 @sigaddset(i8* nonnull %0, i64 %conv2) #5
  %sub = add i64 %faults.addr.013, -1
  %and = and i64 %sub, %faults.addr.013
  %tobool.not = icmp eq i64 %and, 0
  br i1 %tobool.not, label %for.end, label %for.body

for.end:
  %not.blocked = xor i1 %blocked, true
  %2 = zext i1 %not.blocked to i64
  %call8 = call i32 @pthread_sigmask(i64 %2, i8* nonnull %0, i8* null) #5
  ret void
}

declare i32 @sigaddset(i8*, i64) #1

declare i32 @llvm.cttz.i32(i32, i1 immarg) #2

define zeroext i1 @has_handler(i32 %signal, i64* nocapture writeonly %masked) #0 {
entry:
  %action = alloca [32 x i64], align 16
  %call = tail call i32* @error_number() #5
  %0 = load i32, i32* %call, align 4
  %conv = zext i32 %signal to i64
  %arraydecay = getelementptr inbounds [32 x i64], [32 x i64]* %action, i64 0, i64 0
  %1 = bitcast [32 x i64]* %action to i8*
  %call1 = call i32 @sigaction(i64 %conv, i8* null, i8* nonnull %1) #5
  %tobool.not = icmp eq i32 %call1, 0
  %2 = load i64, i64* %arraydecay, align 16
  %cmp = icmp ugt i64 %2, 1
  %3 = select i1 %tobool.not, i1 %cmp, i1 false
  %call4 = call i32* @error_number() #5
  store i32 %0, i32* %call4, align 4
  store i64 -1, i64* %masked, align 8
  ret i1 %3
}

declare i32 @sigaction(i64, i8*, i8*) #1

define void @save_modes(i64* %modes) #0 {
entry:
  %0 = bitcast i64* %modes to i8*
  %call = tail call i32 @fegetenv(i8* %0) #5
  ret void
}

declare i32 @fegetenv(i8*) #1

define void @adopt_modes(i64* %modes) #0 {
entry:
  %0 = bitcast i64* %modes to i8*
  %call = tail call i32 @fesetenv(i8* %0) #5
  ret void
}

declare i32 @fesetenv(i8*) #1

define zeroext i1 @has_traps() #0 {
entry:
  %own = alloca [16 x i64], align 16
  %cleared = alloca [16 x i64], align 16
  %held = alloca [16 x i64], align 16
  br label %for.body

for.body:
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds [16 x i64], [16 x i64]* %held, i64 0, i64 %indvars.iv
  store i64 0, i64* %arrayidx, align 8
  %arrayidx2 = getelementptr inbounds [16 x i64], [16 x i64]* %cleared, i64 0, i64 %indvars.iv
  store i64 0, i64* %arrayidx2, align 8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 16
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  %0 = bitcast [16 x i64]* %own to i8*
  %call = call i32 @fegetenv(i8* nonnull %0) #5
  %call3 = call i32 @feclearexcept(i64 -1) #5
  %1 = bitcast [16 x i64]* %cleared to i8*
  %call5 = call i32 @feholdexcept(i8* nonnull %1) #5
  %2 = bitcast [16 x i64]* %held to i8*
  %call7 = call i32 @fegetenv(i8* nonnull %2) #5
  %call9 = call i32 @fesetenv(i8* nonnull %0) #5
  br label %for.body13

for.body13:
  %indvars.iv32 = phi i64 [ 0, %for.end ], [ %indvars.iv.next33, %for.body13 ]
  %changed.029 = phi i64 [ 0, %for.end ], [ %or, %for.body13 ]
  %arrayidx15 = getelementptr inbounds [16 x i64], [16 x i64]* %cleared, i64 0, i64 %indvars.iv32
  %3 = load i64, i64* %arrayidx15, align 8
  %arrayidx17 = getelementptr inbounds [16 x i64], [16 x i64]* %held, i64 0, i64 %indvars.iv32
  %4 = load i64, i64* %arrayidx17, align 8
  %xor = xor i64 %4, %3
  %or = or i64 %xor, %changed.029
  %indvars.iv.next33 = add nuw nsw i64 %indvars.iv32, 1
  %exitcond35.not = icmp eq i64 %indvars.iv.next33, 16
  br i1 %exitcond35.not, label %for.end20, label %for.body13

for.end20:
  %tobool = icmp ne i64 %or, 0
  ret i1 %tobool
}

declare i32 @feclearexcept(i64) #1

declare i32 @feholdexcept(i8*) #1

define i32 @exception_flags() #0 {
entry:
  %call = tail call i32 @fetestexcept(i64 -1) #5
  ret i32 %call
}

declare i32 @fetestexcept(i64) #1

define void @add_exception_flags(i32 %flags) #0 {
entry:
  %call.i = tail call i32 @fetestexcept(i64 -1) #5
  %neg = xor i32 %call.i, -1
  %and = and i32 %neg, %flags
  %tobool.not = icmp eq i32 %and, 0
  br i1 %tobool.not, label %if.end, label %if.then

if.then:
  %conv = zext i32 %and to i64
  %call1 = tail call i32 @feraiseexcept(i64 %conv) #5
  br label %if.end

if.end:
  ret void
}

declare i32 @feraiseexcept(i64) #1

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }
attributes #3 = { nounwind optsize }
attributes #4 = { nounwind optsize }
attributes #5 = { nounwind optsize }

