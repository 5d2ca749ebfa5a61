; Code generated from pool.c by parallel/runtime/generate. DO NOT EDIT.

%struct.pool = type { i64, [56 x i8], i64, i64, %struct.event, i32, i32, [32 x i8], [16 x i64], i64, i64, i64, i64, i32, i32, i32, i32, %struct.event, [8 x i8] }
%struct.event = type { i32, i32 }
%struct.member = type { i64, i64, i64, i32, i32, i32, i32, i32, i32, i32, i32, [8 x i8], i32, i32, i32, i32, i32, %struct.event, [36 x i8] }

@pool = global %struct.pool zeroinitializer, align 64

define void @wake_workers(%struct.member* nocapture %me) #0 {
entry:
  %0 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 1) seq_cst, align 4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %lor.lhs.false, label %if.then

lor.lhs.false:
  %processor = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 13
  %1 = load atomic i32, i32* %processor monotonic, align 4
  %tobool2.not = icmp eq i32 %1, 0
  br i1 %tobool2.not, label %if.then, label %if.end

if.then:
  %processor3 = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 13
  %call = tail call i32 @processor() #4
  store atomic i32 %call, i32* %processor3 monotonic, align 4
  br label %if.end

if.end:
  %call4 = tail call zeroext i1 @wants_fixed_team() #4
  %cond = select i1 %call4, i32 2147483647, i32 2
  tail call void @notify(%struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4), i32 %cond) #4
  ret void
}

declare i32 @processor() #1

declare void @notify(%struct.event*, i32) #1

declare zeroext i1 @wants_fixed_team() #1

define void @run_team(i8* %body, i8* %frame, i64 %size) #2 {
entry:
  %masked.i.i = alloca i64, align 8
  %call = tail call zeroext i1 @hold_pool() #5
  br i1 %call, label %if.then, label %if.end3

if.then:
  %0 = bitcast i8* %body to void (i8*, i8*, i64, i64)*
  %conv = trunc i64 %size to i32
  %call.i = tail call i64 @blocked_signals() #4
  %1 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0) seq_cst, align 16
  %and.i = and i32 %1, 2
  %tobool.i = icmp ne i32 %and.i, 0
  %2 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 16), align 4
  %tobool2.not.i = icmp eq i32 %2, 0
  %3 = select i1 %tobool.i, i1 true, i1 %tobool2.not.i
  br i1 %3, label %cond.true.i, label %cond.false.i

cond.true.i:
  %4 = bitcast i64* %masked.i.i to i8*
  %and2.i.i = and i64 %call.i, 136343559
  %cmp3.not.i.i = icmp eq i64 %and2.i.i, 136343559
  br label %for.body.i.i

for.body.i.i:
  %indvars.iv.i.i = phi i64 [ 1, %cond.true.i ], [ %indvars.iv.next.i.i, %for.inc.i.i ]
  %cmp12.i.i = phi i1 [ true, %cond.true.i ], [ %cmp.i.i, %for.inc.i.i ]
  %5 = add nsw i64 %indvars.iv.i.i, -1
  %shl.i.i = shl nuw i64 1, %5
  %and.i.i = and i64 %shl.i.i, %call.i
  %tobool.not.i.i = icmp eq i64 %and.i.i, 0
  br i1 %tobool.not.i.i, label %for.inc.i.i, label %land.lhs.true.i.i

land.lhs.true.i.i:
  %6 = trunc i64 %indvars.iv.i.i to i32
  %call.i.i = call zeroext i1 @has_handler(i32 %6, i64* nonnull %masked.i.i) #4
  br i1 %call.i.i, label %land.lhs.true1.i.i, label %for.inc.i.i

land.lhs.true1.i.i:
  br i1 %cmp3.not.i.i, label %lor.lhs.false.i.i, label %may_be_in_handler.exit.i

lor.lhs.false.i.i:
  %7 = load i64, i64* %masked.i.i, align 8
  %and4.i.i = and i64 %7, 136343559
  %cmp5.i.i = icmp eq i64 %and4.i.i, 136343559
  br i1 %cmp5.i.i, label %may_be_in_handler.exit.i, label %for.inc.i.i

for.inc.i.i:
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %cmp.i.i = icmp ult i64 %indvars.iv.i.i, 64
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.next.i.i, 65
  br i1 %exitcond.not.i.i, label %may_be_in_handler.exit.i, label %for.body.i.i

may_be_in_handler.exit.i:
  %cmp.lcssa.i.i = phi i1 [ %cmp.i.i, %for.inc.i.i ], [ %cmp12.i.i, %land.lhs.true1.i.i ], [ %cmp12.i.i, %lor.lhs.false.i.i ]
  br i1 %cmp.lcssa.i.i, label %if.then2, label %if.end.i

cond.false.i:
  %8 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %tobool6.not.i = icmp eq i32 %8, 0
  br i1 %tobool6.not.i, label %if.then2, label %if.end.i

if.end.i:
  %call7.i = call i32* @error_number() #4
  %9 = load i32, i32* %call7.i, align 4
  br i1 %tobool.i, label %if.then9.i, label %if.end10.i

if.then9.i:
  call void @dismiss() #4
  br label %if.end10.i

if.end10.i:
  call void @form_team(i32 %conv) #4
  %call.i33.i = call zeroext i1 @wants_fixed_team() #4
  call void @fix_team(i1 zeroext %call.i33.i) #4
  call void @save_modes(i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 8, i64 0)) #4
  %10 = ptrtoint i8* %body to i64
  store i64 %10, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 0), align 64
  %11 = ptrtoint i8* %frame to i64
  store i64 %11, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 2), align 64
  store i32 %conv, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 6), align 4
  %call1.i.i = call i64 @fault_signals() #4
  %neg.i.i = xor i64 %call.i, -1
  %and.i34.i = and i64 %call1.i.i, %neg.i.i
  store i64 %and.i34.i, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 3), align 8
  %12 = atomicrmw add i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0), i32 5 seq_cst, align 4
  %13 = add i32 %12, 1
  %and2.i35.i = and i32 %13, 2
  %tobool.not.i36.i = icmp eq i32 %and2.i35.i, 0
  br i1 %3, label %if.then14.i, label %if.end15.i

if.then14.i:
  store i32 1, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 16), align 4
  %call.i37.i = call i64 @this_thread() #4
  store i64 %call.i37.i, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 9), align 64
  %call1.i38.i = call zeroext i1 @at_exit(i32 1, void ()* nonnull @close_pool) #4
  br i1 %call1.i38.i, label %lor.lhs.false.i39.i, label %if.end15.i

lor.lhs.false.i39.i:
  %call2.i.i = call zeroext i1 @at_thread_exit(void (i8*)* nonnull @creator_ends) #4
  br i1 %call2.i.i, label %while.cond.preheader.i.i, label %if.end15.i

while.cond.preheader.i.i:
  %14 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %add17.i.i = add i32 %14, 1
  %cmp18.i.i = icmp ult i32 %add17.i.i, %conv
  br i1 %cmp18.i.i, label %while.body.i.i, label %for.cond.i.i.preheader

while.body.i.i:
  %add19.i.i = phi i32 [ %add.i.i, %if.end8.i.i ], [ %add17.i.i, %while.cond.preheader.i.i ]
  %call4.i.i = call %struct.member* @team_member(i32 %add19.i.i) #4
  %15 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %add5.i.i = add i32 %15, 1
  %number.i.i = getelementptr inbounds %struct.member, %struct.member* %call4.i.i, i64 0, i32 3
  store i32 %add5.i.i, i32* %number.i.i, align 8
  %thread.i.i = getelementptr inbounds %struct.member, %struct.member* %call4.i.i, i64 0, i32 0
  %16 = bitcast %struct.member* %call4.i.i to i8*
  %call6.i.i = call zeroext i1 @start_thread(i64* %thread.i.i, i8* (i8*)* nonnull @work, i8* %16) #4
  br i1 %call6.i.i, label %if.end8.i.i, label %if.end15.i

if.end8.i.i:
  %17 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %inc.i.i = add i32 %17, 1
  store i32 %inc.i.i, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %add.i.i = add i32 %17, 2
  %cmp.i40.i = icmp ult i32 %add.i.i, %conv
  br i1 %cmp.i40.i, label %while.body.i.i, label %for.cond.i.i.preheader

for.cond.i.i.preheader:
  br label %for.cond.i.i

for.cond.i.i:
  %call9.i.i = call zeroext i1 @wants_fixed_team() #4
  br i1 %call9.i.i, label %land.rhs.i.i, label %if.end15.i

land.rhs.i.i:
  %18 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 17, i32 0) seq_cst, align 16
  %19 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %cmp10.i.i = icmp ult i32 %18, %19
  br i1 %cmp10.i.i, label %for.body.i41.i, label %if.end15.i

for.body.i41.i:
  %call11.i.i = call zeroext i1 @spin_while(%struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 17), i32 %18, i64 1000000000) #4
  br i1 %call11.i.i, label %for.cond.i.i, label %if.end15.i

if.end15.i:
  br i1 %tobool.not.i36.i, label %lor.lhs.false.i, label %if.then18.i

lor.lhs.false.i:
  %20 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 17, i32 0) seq_cst, align 16
  %add.i = add i32 %20, 1
  %cmp.i = icmp ult i32 %add.i, %conv
  br i1 %cmp.i, label %if.then18.i, label %if.end19.i

if.then18.i:
  call void @fix_team(i1 zeroext false) #4
  br label %if.end19.i

if.end19.i:
  %call20.i = call i64 @now() #4
  %21 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 8
  %sub.i.i = sub i64 %call20.i, %21
  %22 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 5), align 8
  %conv.i.i = zext i32 %22 to i64
  %call.i42.i = call i64 @spin_time(i64 %conv.i.i) #4
  %cmp.i43.i = icmp ugt i64 %sub.i.i, %call.i42.i
  br i1 %cmp.i43.i, label %if.then.i.i, label %entry.if.end_crit_edge.i.i

entry.if.end_crit_edge.i.i:
  %.pre.i.i = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 11), align 16
  %.pre21.i.i = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10), align 8
  %phi.cmp.i.i = icmp ugt i64 %.pre21.i.i, 79999
  br label %if.end.i.i

if.then.i.i:
  %23 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10), align 8
  store i64 %23, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 11), align 16
  store i64 0, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10), align 8
  br label %if.end.i.i

if.end.i.i:
  %24 = phi i1 [ %phi.cmp.i.i, %entry.if.end_crit_edge.i.i ], [ false, %if.then.i.i ]
  %25 = phi i64 [ %.pre.i.i, %entry.if.end_crit_edge.i.i ], [ %23, %if.then.i.i ]
  %cmp2.i.i = icmp ugt i64 %25, 79999
  %or.cond.i.i = select i1 %cmp2.i.i, i1 true, i1 %24
  br i1 %or.cond.i.i, label %if.then12.i.i, label %lor.end.i.i

lor.end.i.i:
  %call6.i44.i = call zeroext i1 @wants_fixed_team() #4
  br i1 %call6.i44.i, label %if.then12.i.i, label %26

26:
  %add.i45.i = add i64 %call20.i, 80000
  %27 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10), align 8
  %sub9.i.i = sub i64 %add.i45.i, %27
  %call10.i.i = call %struct.member* @team_member(i32 0) #4
  %alone_until.i.i = getelementptr inbounds %struct.member, %struct.member* %call10.i.i, i64 0, i32 1
  store i64 %sub9.i.i, i64* %alone_until.i.i, align 8
  br label %summon.exit.i

if.then12.i.i:
  %call1019.i.i = call %struct.member* @team_member(i32 0) #4
  %alone_until20.i.i = getelementptr inbounds %struct.member, %struct.member* %call1019.i.i, i64 0, i32 1
  store i64 0, i64* %alone_until20.i.i, align 8
  %call13.i.i = call %struct.member* @team_member(i32 0) #4
  call void @wake_workers(%struct.member* %call13.i.i) #4
  br label %summon.exit.i

summon.exit.i:
  %call21.i = call i32* @error_number() #4
  store i32 %9, i32* %call21.i, align 4
  %call22.i = call %struct.member* @team_member(i32 0) #4
  call void @join_team(%struct.member* %call22.i) #4
  %call23.i = call %struct.member* @team_member(i32 0) #4
  %28 = bitcast %struct.member* %call23.i to i8*
  %conv.i = and i64 %size, 4294967295
  call void %0(i8* %frame, i8* %28, i64 0, i64 %conv.i) #4
  %call.i46.i = call i64 @now() #4
  store i64 %call.i46.i, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 8
  %sub.i47.i = sub i64 %call.i46.i, %call20.i
  %cmp.i48.i = icmp ult i64 %sub.i47.i, 8589934590
  %div.i.i = lshr i64 %sub.i47.i, 1
  %phi.cast.i.i = trunc i64 %div.i.i to i32
  %cond.i.i = select i1 %cmp.i48.i, i32 %phi.cast.i.i, i32 -1
  store atomic i32 %cond.i.i, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 5) monotonic, align 8
  %29 = atomicrmw add i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0), i32 -1 seq_cst, align 4
  %30 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10), align 8
  %add.i49.i = add i64 %30, %sub.i47.i
  store i64 %add.i49.i, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10), align 8
  %31 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %cmp3.not35.i.i = icmp eq i32 %31, 0
  br i1 %cmp3.not35.i.i, label %for.end.i.i, label %for.body.i50.i

for.body.i50.i:
  %number.036.i.i = phi i32 [ %inc.i54.i, %for.inc.i56.i ], [ 1, %summon.exit.i ]
  %call5.i.i = call %struct.member* @team_member(i32 %number.036.i.i) #4
  %inside.i.i = getelementptr inbounds %struct.member, %struct.member* %call5.i.i, i64 0, i32 17
  %value.i.i = getelementptr inbounds %struct.event, %struct.event* %inside.i.i, i64 0, i32 0
  %32 = load atomic i32, i32* %value.i.i seq_cst, align 4
  %tobool.not34.i.i = icmp eq i32 %32, 0
  br i1 %tobool.not34.i.i, label %while.end.i.i, label %while.body.i52.i

while.body.i52.i:
  %call7.i.i = call %struct.member* @team_member(i32 0) #4
  call void @wait_while(%struct.member* %call7.i.i, %struct.event* nonnull %inside.i.i, i32 1, i64 50000) #4
  %33 = load atomic i32, i32* %value.i.i seq_cst, align 4
  %tobool.not.i51.i = icmp eq i32 %33, 0
  br i1 %tobool.not.i51.i, label %while.end.i.i, label %while.body.i52.i

while.end.i.i:
  %came.i.i = getelementptr inbounds %struct.member, %struct.member* %call5.i.i, i64 0, i32 14
  %34 = load i32, i32* %came.i.i, align 8
  %tobool9.not.i.i = icmp eq i32 %34, 0
  br i1 %tobool9.not.i.i, label %for.inc.i56.i, label %if.end.i53.i

if.end.i53.i:
  store i32 0, i32* %came.i.i, align 8
  %35 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10), align 8
  %add11.i.i = add i64 %35, %sub.i47.i
  store i64 %add11.i.i, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10), align 8
  %flags.i.i = getelementptr inbounds %struct.member, %struct.member* %call5.i.i, i64 0, i32 15
  %36 = load i32, i32* %flags.i.i, align 4
  call void @add_exception_flags(i32 %36) #4
  %error.i.i = getelementptr inbounds %struct.member, %struct.member* %call5.i.i, i64 0, i32 16
  %37 = load i32, i32* %error.i.i, align 16
  %tobool12.not.i.i = icmp eq i32 %37, 0
  br i1 %tobool12.not.i.i, label %for.inc.i56.i, label %if.then13.i.i

if.then13.i.i:
  %call15.i.i = call i32* @error_number() #4
  store i32 %37, i32* %call15.i.i, align 4
  br label %for.inc.i56.i

for.inc.i56.i:
  %inc.i54.i = add i32 %number.036.i.i, 1
  %38 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %cmp3.not.i55.i = icmp ugt i32 %inc.i54.i, %38
  br i1 %cmp3.not.i55.i, label %for.end.i.i, label %for.body.i50.i

for.end.i.i:
  %call17.i.i = call i32 @take_last_error() #4
  %tobool18.not.i.i = icmp eq i32 %call17.i.i, 0
  br i1 %tobool18.not.i.i, label %run_on_pool.exit.thread, label %if.then19.i.i

if.then19.i.i:
  %call20.i.i = call i32* @error_number() #4
  store i32 %call17.i.i, i32* %call20.i.i, align 4
  br label %run_on_pool.exit.thread

run_on_pool.exit.thread:
  store atomic i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 13) release, align 32
  br label %return

if.then2:
  store atomic i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 13) release, align 32
  call void %0(i8* %frame, i8* null, i64 0, i64 1) #4
  br label %return

if.end3:
  tail call void @count_outsiders(i32 1) #4
  %39 = bitcast i8* %body to void (i8*, i8*, i64, i64)*
  tail call void %39(i8* %frame, i8* null, i64 0, i64 1) #4
  tail call void @count_outsiders(i32 -1) #4
  br label %return

return:
  ret void
}

define zeroext i1 @hold_pool() #0 {
entry:
  %call = tail call i32 @process_id() #4
  %0 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 13) monotonic, align 32
  %cmp = icmp eq i32 %0, %call
  br i1 %cmp, label %return, label %lor.lhs.false

lor.lhs.false:
  %1 = cmpxchg i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 13), i32 %0, i32 %call seq_cst seq_cst, align 4
  %2 = extractvalue { i32, i1 } %1, 1
  br i1 %2, label %if.end, label %return

if.end:
  %3 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 14) monotonic, align 4
  %cmp2.not = icmp eq i32 %3, %call
  br i1 %cmp2.not, label %return, label %if.then3

if.then3:
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 1), align 4
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0), align 16
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 17, i32 0), align 16
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 16), align 4
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %tobool.not = icmp eq i32 %3, 0
  br i1 %tobool.not, label %if.end5, label %if.then4

if.then4:
  tail call void @forget_team() #4
  br label %if.end5

if.end5:
  tail call void @prepare_sleep() #4
  store atomic i32 %call, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 14) monotonic, align 4
  br label %return

return:
  %retval.0 = phi i1 [ false, %lor.lhs.false ], [ false, %entry ], [ true, %if.end5 ], [ true, %if.end ]
  ret i1 %retval.0
}

declare void @count_outsiders(i32) #1

declare i32 @process_id() #1

declare void @forget_team() #1

declare void @prepare_sleep() #1

declare i64 @blocked_signals() #1

declare i32* @error_number() #1

define void @dismiss() #0 {
entry:
  %0 = atomicrmw or i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0), i32 2 seq_cst, align 4
  tail call void @notify(%struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4), i32 2147483647) #4
  %.pr = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %tobool.not1 = icmp eq i32 %.pr, 0
  br i1 %tobool.not1, label %for.end, label %for.body

for.body:
  %1 = phi i32 [ %dec, %for.body ], [ %.pr, %entry ]
  %call = tail call %struct.member* @team_member(i32 %1) #4
  %thread = getelementptr inbounds %struct.member, %struct.member* %call, i64 0, i32 0
  %2 = load i64, i64* %thread, align 64
  tail call void @join_thread(i64 %2) #4
  %3 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %dec = add i32 %3, -1
  store i32 %dec, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 15), align 8
  %tobool.not = icmp eq i32 %dec, 0
  br i1 %tobool.not, label %for.end, label %for.body

for.end:
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 17, i32 0), align 16
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 16), align 4
  store atomic i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0) seq_cst, align 16
  ret void
}

declare void @fix_team(i1 zeroext) #1

declare i64 @now() #1

declare void @join_team(%struct.member*) #1

declare %struct.member* @team_member(i32) #1

declare zeroext i1 @has_handler(i32, i64*) #1

declare void @join_thread(i64) #1

declare void @form_team(i32) #1

declare void @save_modes(i64*) #1

declare i64 @fault_signals() #1

declare i64 @this_thread() #1

declare zeroext i1 @at_exit(i32, void ()*) #1

define void @close_pool() #0 {
entry:
  %call = tail call zeroext i1 @hold_pool() #5
  br i1 %call, label %if.then, label %if.end

if.then:
  tail call void @dismiss() #5
  br label %if.end

if.end:
  tail call void @cancel_at_thread_exit() #4
  ret void
}

declare zeroext i1 @at_thread_exit(void (i8*)*) #1

define void @creator_ends(i8* nocapture readnone %unused) #0 {
entry:
  %call = tail call zeroext i1 @hold_pool() #5
  br i1 %call, label %if.then, label %if.else

if.then:
  tail call void @dismiss() #5
  store atomic i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 13) release, align 32
  br label %if.end

if.else:
  %0 = atomicrmw or i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0), i32 2 seq_cst, align 4
  tail call void @notify(%struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4), i32 2147483647) #4
  br label %if.end

if.end:
  ret void
}

declare zeroext i1 @start_thread(i64*, i8* (i8*)*, i8*) #1

define i8* @work(i8* %member) #0 {
entry:
  %0 = bitcast i8* %member to %struct.member*
  %call = tail call i64 @this_thread() #4
  %1 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 9), align 64
  %cmp = icmp eq i64 %call, %1
  br i1 %cmp, label %return, label %if.end

if.end:
  %2 = atomicrmw add i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 17, i32 0), i32 1 seq_cst, align 4
  %inside = getelementptr inbounds i8, i8* %member, i64 84
  %3 = bitcast i8* %inside to %struct.event*
  %value = bitcast i8* %inside to i32*
  %number.i = getelementptr inbounds i8, i8* %member, i64 24
  %4 = bitcast i8* %number.i to i32*
  %came.i = getelementptr inbounds i8, i8* %member, i64 72
  %5 = bitcast i8* %came.i to i32*
  %error.i = getelementptr inbounds i8, i8* %member, i64 80
  %6 = bitcast i8* %error.i to i32*
  %flags.i = getelementptr inbounds i8, i8* %member, i64 76
  %7 = bitcast i8* %flags.i to i32*
  br label %for.cond.outer

for.cond.outer:
  %done.0.ph = phi i32 [ %and, %if.end10 ], [ 0, %if.end ]
  br label %for.cond

for.cond:
  %8 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0) seq_cst, align 16
  %and = and i32 %8, -3
  %and2 = and i32 %8, 1
  %tobool.not = icmp eq i32 %and2, 0
  %cmp3.not = icmp eq i32 %and, %done.0.ph
  %or.cond = select i1 %tobool.not, i1 true, i1 %cmp3.not
  br i1 %or.cond, label %if.else, label %if.then4

if.then4:
  store atomic i32 1, i32* %value seq_cst, align 4
  %9 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0) seq_cst, align 16
  %and7 = and i32 %9, -3
  %cmp8 = icmp eq i32 %and7, %and
  br i1 %cmp8, label %if.then9, label %if.end10

if.then9:
  tail call void @wake_workers(%struct.member* nonnull %0) #5
  %10 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 3), align 8
  tail call void @join_team(%struct.member* nonnull %0) #4
  tail call void @adopt_modes(i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 8, i64 0)) #4
  %call.i = tail call i32* @error_number() #4
  store i32 0, i32* %call.i, align 4
  tail call void @block_faults(i64 %10, i1 zeroext false) #4
  %11 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 0), align 64
  %12 = inttoptr i64 %11 to void (i8*, i8*, i64, i64)*
  %13 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 2), align 64
  %14 = inttoptr i64 %13 to i8*
  %15 = load i32, i32* %4, align 8
  %conv.i = zext i32 %15 to i64
  %16 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 6), align 4
  %conv1.i = zext i32 %16 to i64
  tail call void %12(i8* %14, i8* nonnull %member, i64 %conv.i, i64 %conv1.i) #4
  store i32 1, i32* %5, align 8
  %call2.i = tail call i32* @error_number() #4
  %17 = load i32, i32* %call2.i, align 4
  store i32 %17, i32* %6, align 16
  %call3.i = tail call i32 @exception_flags() #4
  store i32 %call3.i, i32* %7, align 4
  tail call void @block_faults(i64 %10, i1 zeroext true) #4
  br label %if.end10

if.end10:
  tail call void @announce(%struct.event* nonnull %3, i32 0) #4
  br label %for.cond.outer

if.else:
  %and12 = and i32 %8, 2
  %tobool13.not = icmp eq i32 %and12, 0
  br i1 %tobool13.not, label %if.else15, label %return

if.else15:
  %18 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 5) monotonic, align 8
  %conv = zext i32 %18 to i64
  tail call void @wait_while(%struct.member* %0, %struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4), i32 %8, i64 %conv) #4
  br label %for.cond

return:
  ret i8* null
}

declare zeroext i1 @spin_while(%struct.event*, i32, i64) #1

declare void @cancel_at_thread_exit() #1

declare void @announce(%struct.event*, i32) #1

declare void @wait_while(%struct.member*, %struct.event*, i32, i64) #1

declare void @adopt_modes(i64*) #1

declare void @block_faults(i64, i1 zeroext) #1

declare i32 @exception_flags() #1

declare i64 @spin_time(i64) #1

declare void @add_exception_flags(i32) #1

declare i32 @take_last_error() #1

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { noinline nounwind optsize }
attributes #3 = { nounwind optsize }
attributes #4 = { nounwind optsize }
attributes #5 = { nounwind optsize }
attributes #6 = { nounwind optsize }

