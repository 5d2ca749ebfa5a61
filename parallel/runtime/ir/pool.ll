; Code generated from pool.c by parallel/runtime/generate. DO NOT EDIT.

%struct.pool = type { i64, [56 x i8], i64, i64, %struct.event, i32, i32, [32 x i8], [16 x i64], i64, i32, i32, i32, i32, [40 x i8] }
%struct.event = type { i32, i32 }
%struct.member = type { i64, i32, i32, i32, i32, i32, i32, i32, i32, %struct.event, [16 x i8] }

@pool = global %struct.pool zeroinitializer, align 64

define void @run_team(i8* %body, i8* %frame, i64 %size) #0 {
entry:
  %masked.i.i = alloca i64, align 8
  %call = tail call zeroext i1 @hold_pool() #4
  br i1 %call, label %if.then, label %if.end3

if.then:
  %0 = bitcast i8* %body to void (i8*, i8*, i64, i64)*
  %conv = trunc i64 %size to i32
  %call.i = tail call i64 @blocked_signals() #5
  %1 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0) seq_cst, align 16
  %and.i = and i32 %1, 2
  %tobool.i = icmp ne i32 %and.i, 0
  %2 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 13), align 4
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
  %call.i.i = call zeroext i1 @has_handler(i32 %6, i64* nonnull %masked.i.i) #5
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
  %8 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %tobool6.not.i = icmp eq i32 %8, 0
  br i1 %tobool6.not.i, label %if.then2, label %if.end.i

if.end.i:
  %call7.i = call i32* @error_number() #5
  %9 = load i32, i32* %call7.i, align 4
  br i1 %tobool.i, label %if.then9.i, label %if.end10.i

if.then9.i:
  call void @dismiss() #5
  br label %if.end10.i

if.end10.i:
  call void @form_team(i32 %conv) #5
  call void @save_modes(i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 8, i64 0)) #5
  %10 = ptrtoint i8* %body to i64
  store i64 %10, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 0), align 64
  %11 = ptrtoint i8* %frame to i64
  store i64 %11, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 2), align 64
  store i32 %conv, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 6), align 4
  %call.i34.i = call i64 @fault_signals() #5
  %neg.i.i = xor i64 %call.i, -1
  %and.i35.i = and i64 %call.i34.i, %neg.i.i
  store i64 %and.i35.i, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 3), align 8
  %12 = atomicrmw add i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0), i32 5 seq_cst, align 4
  call void @notify(%struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4), i32 2) #5
  br i1 %3, label %if.then12.i, label %if.end13.i

if.then12.i:
  store i32 1, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 13), align 4
  %call.i36.i = call i64 @this_thread() #5
  store i64 %call.i36.i, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 9), align 64
  %call1.i.i = call zeroext i1 @at_unload(i32 1, void ()* nonnull @close_pool) #5
  br i1 %call1.i.i, label %lor.lhs.false.i37.i, label %if.end13.i

lor.lhs.false.i37.i:
  %call2.i.i = call zeroext i1 @at_thread_exit(void (i8*)* nonnull @creator_ends) #5
  br i1 %call2.i.i, label %while.cond.preheader.i.i, label %if.end13.i

while.cond.preheader.i.i:
  %13 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %add11.i.i = add i32 %13, 1
  %cmp12.i38.i = icmp ult i32 %add11.i.i, %conv
  br i1 %cmp12.i38.i, label %while.body.i.i, label %if.end13.i

while.body.i.i:
  %add13.i.i = phi i32 [ %add.i.i, %if.end8.i.i ], [ %add11.i.i, %while.cond.preheader.i.i ]
  %call4.i.i = call %struct.member* @team_member(i32 %add13.i.i) #5
  %14 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %add5.i.i = add i32 %14, 1
  %number.i.i = getelementptr inbounds %struct.member, %struct.member* %call4.i.i, i64 0, i32 1
  store i32 %add5.i.i, i32* %number.i.i, align 8
  %thread.i.i = getelementptr inbounds %struct.member, %struct.member* %call4.i.i, i64 0, i32 0
  %15 = bitcast %struct.member* %call4.i.i to i8*
  %call6.i.i = call zeroext i1 @start_thread(i64* %thread.i.i, i8* (i8*)* nonnull @work, i8* %15) #5
  br i1 %call6.i.i, label %if.end8.i.i, label %if.end13.i

if.end8.i.i:
  %16 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %inc.i.i = add i32 %16, 1
  store i32 %inc.i.i, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %add.i.i = add i32 %16, 2
  %cmp.i39.i = icmp ult i32 %add.i.i, %conv
  br i1 %cmp.i39.i, label %while.body.i.i, label %if.end13.i

if.end13.i:
  %call14.i = call i32* @error_number() #5
  store i32 %9, i32* %call14.i, align 4
  %call15.i = call i64 @now() #5
  %call16.i = call %struct.member* @team_member(i32 0) #5
  call void @join_team(%struct.member* %call16.i) #5
  %call17.i = call %struct.member* @team_member(i32 0) #5
  %17 = bitcast %struct.member* %call17.i to i8*
  %conv.i = and i64 %size, 4294967295
  call void %0(i8* %frame, i8* %17, i64 0, i64 %conv.i) #5
  %call18.i = call i64 @now() #5
  %sub.i = sub i64 %call18.i, %call15.i
  %cmp.i = icmp ult i64 %sub.i, 8589934590
  br i1 %cmp.i, label %cond.true20.i, label %cond.end.i

cond.true20.i:
  %call21.i = call i64 @now() #5
  %sub22.i = sub i64 %call21.i, %call15.i
  %div23.i = lshr i64 %sub22.i, 1
  %phi.cast.i = trunc i64 %div23.i to i32
  br label %cond.end.i

cond.end.i:
  %cond.i = phi i32 [ %phi.cast.i, %cond.true20.i ], [ -1, %if.end13.i ]
  store atomic i32 %cond.i, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 5) monotonic, align 8
  %18 = atomicrmw add i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0), i32 -1 seq_cst, align 4
  %19 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %cmp.not19.i.i = icmp eq i32 %19, 0
  br i1 %cmp.not19.i.i, label %run_on_pool.exit, label %for.body.i41.i

for.body.i41.i:
  %flags.021.i.i = phi i32 [ %or.i.i, %if.end.i.i ], [ 0, %cond.end.i ]
  %number.020.i.i = phi i32 [ %inc.i44.i, %if.end.i.i ], [ 1, %cond.end.i ]
  %call.i40.i = call %struct.member* @team_member(i32 %number.020.i.i) #5
  %inside.i.i = getelementptr inbounds %struct.member, %struct.member* %call.i40.i, i64 0, i32 9
  %value.i.i = getelementptr inbounds %struct.event, %struct.event* %inside.i.i, i64 0, i32 0
  %20 = load atomic i32, i32* %value.i.i seq_cst, align 8
  %tobool.not18.i.i = icmp eq i32 %20, 0
  br i1 %tobool.not18.i.i, label %while.end.i.i, label %while.body.i43.i

while.body.i43.i:
  call void @wait_while(%struct.event* nonnull %inside.i.i, i32 1) #5
  %21 = load atomic i32, i32* %value.i.i seq_cst, align 8
  %tobool.not.i42.i = icmp eq i32 %21, 0
  br i1 %tobool.not.i42.i, label %while.end.i.i, label %while.body.i43.i

while.end.i.i:
  %error.i.i = getelementptr inbounds %struct.member, %struct.member* %call.i40.i, i64 0, i32 8
  %22 = load i32, i32* %error.i.i, align 4
  %tobool3.not.i.i = icmp eq i32 %22, 0
  br i1 %tobool3.not.i.i, label %if.end.i.i, label %if.then.i.i

if.then.i.i:
  %call5.i.i = call i32* @error_number() #5
  store i32 %22, i32* %call5.i.i, align 4
  br label %if.end.i.i

if.end.i.i:
  %flags6.i.i = getelementptr inbounds %struct.member, %struct.member* %call.i40.i, i64 0, i32 7
  %23 = load i32, i32* %flags6.i.i, align 32
  %or.i.i = or i32 %23, %flags.021.i.i
  store i32 0, i32* %error.i.i, align 4
  store i32 0, i32* %flags6.i.i, align 32
  %inc.i44.i = add i32 %number.020.i.i, 1
  %24 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %cmp.not.i.i = icmp ugt i32 %inc.i44.i, %24
  br i1 %cmp.not.i.i, label %run_on_pool.exit, label %for.body.i41.i

run_on_pool.exit:
  %flags.0.lcssa.i.i = phi i32 [ 0, %cond.end.i ], [ %or.i.i, %if.end.i.i ]
  call void @add_exception_flags(i32 %flags.0.lcssa.i.i) #5
  store atomic i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10) release, align 8
  br label %return

if.then2:
  store atomic i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10) release, align 8
  call void %0(i8* %frame, i8* null, i64 0, i64 1) #5
  br label %return

if.end3:
  tail call void @count_outsiders(i32 1) #5
  %25 = bitcast i8* %body to void (i8*, i8*, i64, i64)*
  tail call void %25(i8* %frame, i8* null, i64 0, i64 1) #5
  tail call void @count_outsiders(i32 -1) #5
  br label %return

return:
  ret void
}

define zeroext i1 @hold_pool() #1 {
entry:
  %call = tail call i32 @process_id() #5
  %0 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10) monotonic, align 8
  %cmp = icmp eq i32 %0, %call
  br i1 %cmp, label %return, label %lor.lhs.false

lor.lhs.false:
  %1 = cmpxchg i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10), i32 %0, i32 %call seq_cst seq_cst, align 4
  %2 = extractvalue { i32, i1 } %1, 1
  br i1 %2, label %if.end, label %return

if.end:
  %3 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 11) monotonic, align 4
  %cmp2.not = icmp eq i32 %3, %call
  br i1 %cmp2.not, label %return, label %if.then3

if.then3:
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 1), align 4
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0), align 16
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 13), align 4
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %tobool.not = icmp eq i32 %3, 0
  br i1 %tobool.not, label %if.end5, label %if.then4

if.then4:
  tail call void @forget_team() #5
  br label %if.end5

if.end5:
  tail call void @prepare_sleep() #5
  store atomic i32 %call, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 11) monotonic, align 4
  br label %return

return:
  %retval.0 = phi i1 [ false, %lor.lhs.false ], [ false, %entry ], [ true, %if.end5 ], [ true, %if.end ]
  ret i1 %retval.0
}

declare void @count_outsiders(i32) #2

declare i32 @process_id() #2

declare void @forget_team() #2

declare void @prepare_sleep() #2

declare i64 @blocked_signals() #2

declare i32* @error_number() #2

define void @dismiss() #1 {
entry:
  %0 = atomicrmw or i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0), i32 2 seq_cst, align 4
  tail call void @notify(%struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4), i32 2147483647) #5
  %.pr = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %tobool.not1 = icmp eq i32 %.pr, 0
  br i1 %tobool.not1, label %for.end, label %for.body

for.body:
  %1 = phi i32 [ %dec, %for.body ], [ %.pr, %entry ]
  %call = tail call %struct.member* @team_member(i32 %1) #5
  %thread = getelementptr inbounds %struct.member, %struct.member* %call, i64 0, i32 0
  %2 = load i64, i64* %thread, align 64
  tail call void @join_thread(i64 %2) #5
  %3 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %dec = add i32 %3, -1
  store i32 %dec, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 12), align 16
  %tobool.not = icmp eq i32 %dec, 0
  br i1 %tobool.not, label %for.end, label %for.body

for.end:
  store i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 13), align 4
  store atomic i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0) seq_cst, align 16
  ret void
}

declare i64 @now() #2

declare void @join_team(%struct.member*) #2

declare %struct.member* @team_member(i32) #2

declare zeroext i1 @has_handler(i32, i64*) #2

declare void @join_thread(i64) #2

declare void @notify(%struct.event*, i32) #2

declare void @form_team(i32) #2

declare void @save_modes(i64*) #2

declare i64 @fault_signals() #2

declare i64 @this_thread() #2

declare zeroext i1 @at_unload(i32, void ()*) #2

define void @close_pool() #1 {
entry:
  %call = tail call zeroext i1 @hold_pool() #4
  br i1 %call, label %if.then, label %if.end

if.then:
  tail call void @dismiss() #4
  br label %if.end

if.end:
  tail call void @cancel_at_thread_exit() #5
  ret void
}

declare zeroext i1 @at_thread_exit(void (i8*)*) #2

define void @creator_ends(i8* nocapture readnone %unused) #1 {
entry:
  %call = tail call zeroext i1 @hold_pool() #4
  br i1 %call, label %if.then, label %if.else

if.then:
  tail call void @dismiss() #4
  store atomic i32 0, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 10) release, align 8
  br label %if.end

if.else:
  %0 = atomicrmw or i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0), i32 2 seq_cst, align 4
  tail call void @notify(%struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4), i32 2147483647) #5
  br label %if.end

if.end:
  ret void
}

declare zeroext i1 @start_thread(i64*, i8* (i8*)*, i8*) #2

define i8* @work(i8* %member) #1 {
entry:
  %0 = bitcast i8* %member to %struct.member*
  %call = tail call i64 @this_thread() #5
  %1 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 9), align 64
  %cmp = icmp eq i64 %call, %1
  br i1 %cmp, label %return, label %for.cond.preheader

for.cond.preheader:
  %2 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0) seq_cst, align 16
  %and23 = and i32 %2, 2
  %tobool.not24 = icmp eq i32 %and23, 0
  br i1 %tobool.not24, label %for.body.lr.ph, label %return

for.body.lr.ph:
  %inside = getelementptr inbounds i8, i8* %member, i64 40
  %3 = bitcast i8* %inside to %struct.event*
  %value = bitcast i8* %inside to i32*
  %number.i = getelementptr inbounds i8, i8* %member, i64 8
  %4 = bitcast i8* %number.i to i32*
  %error.i = getelementptr inbounds i8, i8* %member, i64 36
  %5 = bitcast i8* %error.i to i32*
  %flags.i = getelementptr inbounds i8, i8* %member, i64 32
  %6 = bitcast i8* %flags.i to i32*
  br label %for.body

for.body:
  %7 = phi i32 [ %2, %for.body.lr.ph ], [ %18, %if.end15 ]
  %done.025 = phi i32 [ 0, %for.body.lr.ph ], [ %done.1, %if.end15 ]
  %and1 = and i32 %7, 1
  %tobool2.not = icmp eq i32 %and1, 0
  %cmp3.not = icmp eq i32 %7, %done.025
  %or.cond = select i1 %tobool2.not, i1 true, i1 %cmp3.not
  br i1 %or.cond, label %if.else, label %if.then4

if.then4:
  store atomic i32 1, i32* %value seq_cst, align 8
  %8 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0) seq_cst, align 16
  %cmp6 = icmp eq i32 %8, %7
  br i1 %cmp6, label %if.then7, label %if.end8

if.then7:
  tail call void @notify(%struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4), i32 2) #5
  %9 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 3), align 8
  tail call void @join_team(%struct.member* nonnull %0) #5
  tail call void @adopt_modes(i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 8, i64 0)) #5
  %call.i = tail call i32* @error_number() #5
  store i32 0, i32* %call.i, align 4
  tail call void @block_faults(i64 %9, i1 zeroext false) #5
  %10 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 0), align 64
  %11 = inttoptr i64 %10 to void (i8*, i8*, i64, i64)*
  %12 = load i64, i64* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 2), align 64
  %13 = inttoptr i64 %12 to i8*
  %14 = load i32, i32* %4, align 8
  %conv.i = zext i32 %14 to i64
  %15 = load i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 6), align 4
  %conv1.i = zext i32 %15 to i64
  tail call void %11(i8* %13, i8* nonnull %member, i64 %conv.i, i64 %conv1.i) #5
  %call2.i = tail call i32* @error_number() #5
  %16 = load i32, i32* %call2.i, align 4
  store i32 %16, i32* %5, align 4
  %call3.i = tail call i32 @exception_flags() #5
  store i32 %call3.i, i32* %6, align 32
  tail call void @block_faults(i64 %9, i1 zeroext true) #5
  br label %if.end8

if.end8:
  tail call void @announce(%struct.event* nonnull %3, i32 0) #5
  br label %if.end15

if.else:
  %17 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 5) monotonic, align 8
  %conv = zext i32 %17 to i64
  %call11 = tail call i64 @spin_time(i64 %conv) #5
  %call12 = tail call zeroext i1 @spin_while(%struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4), i32 %7, i64 %call11) #5
  br i1 %call12, label %if.end15, label %if.then13

if.then13:
  tail call void @sleep_on(%struct.event* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4), i32 %7) #5
  br label %if.end15

if.end15:
  %done.1 = phi i32 [ %7, %if.end8 ], [ %done.025, %if.else ], [ %done.025, %if.then13 ]
  %18 = load atomic i32, i32* getelementptr inbounds (%struct.pool, %struct.pool* @pool, i64 0, i32 4, i32 0) seq_cst, align 16
  %and = and i32 %18, 2
  %tobool.not = icmp eq i32 %and, 0
  br i1 %tobool.not, label %for.body, label %return

return:
  ret i8* null
}

declare void @cancel_at_thread_exit() #2

declare void @announce(%struct.event*, i32) #2

declare zeroext i1 @spin_while(%struct.event*, i32, i64) #2

declare i64 @spin_time(i64) #2

declare void @sleep_on(%struct.event*, i32) #2

declare void @adopt_modes(i64*) #2

declare void @block_faults(i64, i1 zeroext) #2

declare i32 @exception_flags() #2

declare void @wait_while(%struct.event*, i32) #2

declare void @add_exception_flags(i32) #2

attributes #0 = { noinline nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }
attributes #3 = { nounwind optsize }
attributes #4 = { nounwind optsize }
attributes #5 = { nounwind optsize }
attributes #6 = { nounwind optsize }

