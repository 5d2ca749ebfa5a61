; Code generated from pthread.c by parallel/runtime/generate. DO NOT EDIT.

@has_exit_key = global i32 0, align 4
@exit_key = global i32 0, align 4

define void @in_forked_child(void ()* %function) #0 {
entry:
  %call = tail call i32 @pthread_atfork(i8* null, i8* null, void ()* %function) #2
  ret void
}

declare i32 @pthread_atfork(i8*, i8*, void ()*) #1

define i32* @error_number() #0 {
entry:
  %call = tail call i32* @__error() #2
  ret i32* %call
}

declare i32* @__error() #1

define i64 @this_thread() #0 {
entry:
  %call = tail call i64 @pthread_self() #2
  ret i64 %call
}

declare i64 @pthread_self() #1

define zeroext i1 @start_thread(i64* nocapture writeonly %thread, i8* (i8*)* %run, i8* %argument) #0 {
entry:
  %all = alloca [32 x i64], align 16
  %before = alloca [32 x i64], align 16
  %created = alloca i64, align 8
  store i64 0, i64* %created, align 8
  %0 = bitcast [32 x i64]* %all to i8*
  %call = call i32 @sigfillset(i8* nonnull %0) #2
  %1 = bitcast [32 x i64]* %before to i8*
  %call3 = call i32 @pthread_sigmask(i64 3, i8* nonnull %0, i8* nonnull %1) #2
  %call4 = call i32 @pthread_create(i64* nonnull %created, i8* null, i8* (i8*)* %run, i8* %argument) #2
  %call6 = call i32 @pthread_sigmask(i64 3, i8* nonnull %1, i8* null) #2
  %2 = load i64, i64* %created, align 8
  store i64 %2, i64* %thread, align 8
  %tobool.not = icmp eq i32 %call4, 0
  %tobool7 = icmp ne i64 %2, 0
  %3 = select i1 %tobool.not, i1 %tobool7, i1 false
  ret i1 %3
}

declare i32 @sigfillset(i8*) #1

declare i32 @pthread_sigmask(i64, i8*, i8*) #1

declare i32 @pthread_create(i64*, i8*, i8* (i8*)*, i8*) #1

define void @join_thread(i64 %thread) #0 {
entry:
  %state = alloca i32, align 4
  store i32 0, i32* %state, align 4
  %call = call i32 @pthread_setcancelstate(i64 1, i32* nonnull %state) #2
  %call1 = call i32 @pthread_join(i64 %thread, i8* null) #2
  %0 = load i32, i32* %state, align 4
  %conv = sext i32 %0 to i64
  %call2 = call i32 @pthread_setcancelstate(i64 %conv, i32* nonnull %state) #2
  ret void
}

declare i32 @pthread_setcancelstate(i64, i32*) #1

declare i32 @pthread_join(i64, i8*) #1

define zeroext i1 @at_thread_exit(void (i8*)* %function) #0 {
entry:
  %0 = load atomic i32, i32* @has_exit_key seq_cst, align 4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %land.lhs.true, label %if.end

land.lhs.true:
  %call = tail call i32 @pthread_key_create(i32* nonnull @exit_key, void (i8*)* %function) #2
  %tobool1.not = icmp eq i32 %call, 0
  br i1 %tobool1.not, label %if.end, label %return

if.end:
  store atomic i32 1, i32* @has_exit_key seq_cst, align 4
  %1 = load i32, i32* @exit_key, align 4
  %conv = sext i32 %1 to i64
  %call2 = tail call i32 @pthread_setspecific(i64 %conv, i8* bitcast (i32* @exit_key to i8*)) #2
  %tobool3.not = icmp eq i32 %call2, 0
  br label %return

return:
  %retval.0 = phi i1 [ %tobool3.not, %if.end ], [ false, %land.lhs.true ]
  ret i1 %retval.0
}

declare i32 @pthread_key_create(i32*, void (i8*)*) #1

declare i32 @pthread_setspecific(i64, i8*) #1

define void @cancel_at_thread_exit() #0 {
entry:
  %0 = atomicrmw xchg i32* @has_exit_key, i32 0 seq_cst, align 4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %if.end, label %if.then

if.then:
  %1 = load i32, i32* @exit_key, align 4
  %conv = sext i32 %1 to i64
  %call = tail call i32 @pthread_key_delete(i64 %conv) #2
  br label %if.end

if.end:
  ret void
}

declare i32 @pthread_key_delete(i64) #1

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

