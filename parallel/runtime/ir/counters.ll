; Code generated from counters.c by parallel/runtime/generate. DO NOT EDIT.

%struct.thread = type { i64, i64, i32, i32, [32 x %struct.visit] }
%struct.visit = type { i64, i64, i64, i64, i64, i32 }
%struct.profile = type { i64, i64, i64, i64 }
%struct.tally = type { i64, i64, i64, i64, i64, i64, i64, i64, [24 x i64] }
%struct.site = type { i64, i64, [0 x i8] }

@thread = thread_local global %struct.thread zeroinitializer, align 8
@profile = global %struct.profile zeroinitializer, align 8
@new_tally.chunks = global [4096 x i64] zeroinitializer, align 16
@new_tally.taken = global i64 0, align 8

define i32 @enter_nest(i8* %site, i8* %slot) #0 {
entry:
  %0 = bitcast i8* %slot to %struct.tally**
  %1 = load %struct.tally*, %struct.tally** %0, align 8
  %tobool.not = icmp eq %struct.tally* %1, null
  br i1 %tobool.not, label %if.then, label %if.end5

if.then:
  %call = tail call i32* @error_number() #7
  %2 = load i32, i32* %call, align 4
  %3 = ptrtoint i8* %slot to i64
  %tallies.i = bitcast i8* %site to i64*
  %4 = load atomic i64, i64* %tallies.i seq_cst, align 8
  %tobool.not38.i = icmp eq i64 %4, 0
  br i1 %tobool.not38.i, label %for.end.i, label %for.body.i

for.body.i:
  %tally.0.in39.i = phi i64 [ %6, %for.inc.i ], [ %4, %if.then ]
  %tally.040.i = inttoptr i64 %tally.0.in39.i to %struct.tally*
  %slot1.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.040.i, i64 0, i32 6
  %5 = load i64, i64* %slot1.i, align 8
  %cmp.i = icmp eq i64 %5, %3
  br i1 %cmp.i, label %find_tally.exit.loopexit, label %for.inc.i

for.inc.i:
  %next.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.040.i, i64 0, i32 7
  %6 = load i64, i64* %next.i, align 8
  %tobool.not.i = icmp eq i64 %6, 0
  br i1 %tobool.not.i, label %for.end.i, label %for.body.i

for.end.i:
  %7 = atomicrmw add i64* @new_tally.taken, i64 1 seq_cst, align 8
  %div.i.i = lshr i64 %7, 10
  %rem.i.i = and i64 %div.i.i, 4095
  %arrayidx.i.i = getelementptr inbounds [4096 x i64], [4096 x i64]* @new_tally.chunks, i64 0, i64 %rem.i.i
  %cmp.i.i = icmp ugt i64 %7, 4194303
  br i1 %cmp.i.i, label %find_tally.exit, label %if.end.i.i

if.end.i.i:
  %8 = load atomic i64, i64* %arrayidx.i.i seq_cst, align 8
  %tobool.not.i.i = icmp eq i64 %8, 0
  br i1 %tobool.not.i.i, label %if.then2.i.i, label %if.end6.i.i

if.then2.i.i:
  %call.i.i = tail call i64 @map_memory(i64 262144) #7
  %tobool3.not.i.i = icmp eq i64 %call.i.i, 0
  br i1 %tobool3.not.i.i, label %if.end6.i.i, label %land.lhs.true.i.i

land.lhs.true.i.i:
  %9 = cmpxchg i64* %arrayidx.i.i, i64 0, i64 %call.i.i seq_cst seq_cst, align 8
  %10 = extractvalue { i64, i1 } %9, 1
  br i1 %10, label %if.end6.i.i, label %if.then4.i.i

if.then4.i.i:
  tail call void @unmap_memory(i64 %call.i.i, i64 262144) #7
  br label %if.end6.i.i

if.end6.i.i:
  %11 = load atomic i64, i64* %arrayidx.i.i seq_cst, align 8
  %tobool8.not.i.i = icmp eq i64 %11, 0
  br i1 %tobool8.not.i.i, label %find_tally.exit, label %new_tally.exit.i

new_tally.exit.i:
  %12 = load atomic i64, i64* %arrayidx.i.i seq_cst, align 8
  %13 = inttoptr i64 %12 to %struct.tally*
  %rem10.i.i = and i64 %7, 1023
  %add.ptr.i.i = getelementptr inbounds %struct.tally, %struct.tally* %13, i64 %rem10.i.i
  %tobool3.not.i = icmp eq i64 %12, 0
  br i1 %tobool3.not.i, label %find_tally.exit, label %if.end5.i

if.end5.i:
  %slot6.i = getelementptr inbounds %struct.tally, %struct.tally* %13, i64 %rem10.i.i, i32 6
  store i64 %3, i64* %slot6.i, align 8
  %next8.i = getelementptr inbounds %struct.tally, %struct.tally* %13, i64 %rem10.i.i, i32 7
  %14 = ptrtoint %struct.tally* %add.ptr.i.i to i64
  br label %do.body.i.i

do.body.i.i:
  %15 = load atomic i64, i64* %tallies.i seq_cst, align 8
  store i64 %15, i64* %next8.i, align 8
  %16 = cmpxchg i64* %tallies.i, i64 %15, i64 %14 seq_cst seq_cst, align 8
  %17 = extractvalue { i64, i1 } %16, 1
  br i1 %17, label %push.exit.i, label %do.body.i.i

push.exit.i:
  %tobool10.not.i = icmp eq i64 %15, 0
  br i1 %tobool10.not.i, label %lor.lhs.false.i, label %find_tally.exit

lor.lhs.false.i:
  %next11.i = getelementptr inbounds i8, i8* %site, i64 8
  %18 = bitcast i8* %next11.i to i64*
  %19 = ptrtoint i8* %site to i64
  br label %do.body.i31.i

do.body.i31.i:
  %20 = load atomic i64, i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 0) seq_cst, align 8
  store i64 %20, i64* %18, align 8
  %21 = cmpxchg i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 0), i64 %20, i64 %19 seq_cst seq_cst, align 8
  %22 = extractvalue { i64, i1 } %21, 1
  br i1 %22, label %push.exit32.i, label %do.body.i31.i

push.exit32.i:
  %tobool13.not.i = icmp eq i64 %20, 0
  br i1 %tobool13.not.i, label %if.end15.i, label %find_tally.exit

if.end15.i:
  tail call void @start_clock() #7
  %call16.i = tail call zeroext i1 @at_exit(i32 2, void ()* nonnull @finish_profile) #7
  br i1 %call16.i, label %if.then17.i, label %find_tally.exit

if.then17.i:
  tail call void @in_forked_child(void ()* nonnull @restart_in_child) #7
  br label %find_tally.exit

find_tally.exit.loopexit:
  %tally.040.i.le = inttoptr i64 %tally.0.in39.i to %struct.tally*
  br label %find_tally.exit

find_tally.exit:
  %retval.0.i = phi %struct.tally* [ null, %new_tally.exit.i ], [ %add.ptr.i.i, %push.exit32.i ], [ %add.ptr.i.i, %push.exit.i ], [ %add.ptr.i.i, %if.then17.i ], [ %add.ptr.i.i, %if.end15.i ], [ null, %for.end.i ], [ null, %if.end6.i.i ], [ %tally.040.i.le, %find_tally.exit.loopexit ]
  store %struct.tally* %retval.0.i, %struct.tally** %0, align 8
  %call2 = tail call i32* @error_number() #7
  store i32 %2, i32* %call2, align 4
  %tobool3.not = icmp eq %struct.tally* %retval.0.i, null
  br i1 %tobool3.not, label %return, label %if.end5

if.end5:
  %tally.0 = phi %struct.tally* [ %1, %entry ], [ %retval.0.i, %find_tally.exit ]
  %interval = getelementptr inbounds %struct.tally, %struct.tally* %tally.0, i64 0, i32 2
  %23 = load i64, i64* %interval, align 8
  %left = getelementptr inbounds %struct.tally, %struct.tally* %tally.0, i64 0, i32 0
  %24 = load i64, i64* %left, align 8
  %cmp = icmp ugt i64 %23, %24
  %sub = sub i64 %23, %24
  %spec.select = select i1 %cmp, i64 %sub, i64 1
  %25 = load i32, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 3), align 4
  %inc = add i32 %25, 1
  store i32 %inc, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 3), align 4
  %call8 = tail call i64 @now() #7
  %26 = load i64, i64* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 0), align 8
  %tobool.not.i56 = icmp eq i64 %26, 0
  %sub.i = add i64 %call8, -2000000
  %spec.select39.i = select i1 %tobool.not.i56, i64 %sub.i, i64 %26
  %cmp.i57 = icmp ult i64 %spec.select39.i, %call8
  %cond.i = select i1 %cmp.i57, i64 %spec.select39.i, i64 %call8
  %add.i = add i64 %cond.i, 10000
  store i64 %add.i, i64* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 0), align 8
  %sub1.i = sub i64 %call8, %add.i
  %cmp2.i = icmp sgt i64 %sub1.i, 0
  br i1 %cmp2.i, label %next_interval.exit, label %lor.lhs.false.i58

lor.lhs.false.i58:
  %inclusive.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.0, i64 0, i32 4
  %27 = load i64, i64* %inclusive.i, align 8
  %timed.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.0, i64 0, i32 3
  %28 = load i64, i64* %timed.i, align 8
  %mul.i = mul i64 %28, 10000
  %cmp3.not.i = icmp ult i64 %27, %mul.i
  br i1 %cmp3.not.i, label %if.end5.i59, label %next_interval.exit

if.end5.i59:
  %add9.i = add nuw i64 %27, 1
  %div.i = udiv i64 %mul.i, %add9.i
  %cmp10.i = icmp ult i64 %div.i, 2048
  %spec.select.i = select i1 %cmp10.i, i64 %div.i, i64 2048
  %tobool20.not.i = icmp eq i64 %spec.select.i, 0
  br i1 %tobool20.not.i, label %next_interval.exit, label %cond.true21.i

cond.true21.i:
  %29 = load i32, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 3), align 4
  %conv.i = zext i32 %29 to i64
  %mul22.i = mul i64 %conv.i, -7046029254386353131
  %shr.i = lshr i64 %mul22.i, 40
  %rem.lhs.trunc.i = trunc i64 %shr.i to i32
  %spec.select.tr.i = trunc i64 %spec.select.i to i32
  %30 = shl nuw nsw i32 %spec.select.tr.i, 1
  %rem.rhs.trunc.i = add nsw i32 %30, -1
  %rem38.i = urem i32 %rem.lhs.trunc.i, %rem.rhs.trunc.i
  %narrow.i = add nuw nsw i32 %rem38.i, 1
  %add25.i = zext i32 %narrow.i to i64
  br label %next_interval.exit

next_interval.exit:
  %retval.0.i60 = phi i64 [ 1, %lor.lhs.false.i58 ], [ 1, %if.end5 ], [ %add25.i, %cond.true21.i ], [ 1, %if.end5.i59 ]
  store i64 %retval.0.i60, i64* %interval, align 8
  %31 = load i64, i64* %left, align 8
  %sub13 = sub i64 %retval.0.i60, %31
  %granted = getelementptr inbounds %struct.tally, %struct.tally* %tally.0, i64 0, i32 1
  %32 = load i64, i64* %granted, align 8
  %add = add i64 %sub13, %32
  store i64 %add, i64* %granted, align 8
  %sub15 = add nsw i64 %retval.0.i60, -1
  store i64 %sub15, i64* %left, align 8
  %33 = tail call i8* @llvm.frameaddress.p0i8(i32 0)
  %34 = ptrtoint i8* %33 to i64
  tail call void @forget_abandoned(i64 %34, %struct.tally* nonnull %tally.0) #8
  %35 = load i32, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 2), align 8
  %cmp17 = icmp eq i32 %35, 32
  br i1 %cmp17, label %return, label %if.end19

if.end19:
  %idxprom = zext i32 %35 to i64
  %36 = ptrtoint %struct.tally* %tally.0 to i64
  %tally20 = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom, i32 0
  store i64 %36, i64* %tally20, align 8
  %frame21 = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom, i32 1
  store i64 %34, i64* %frame21, align 8
  %weight22 = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom, i32 4
  store i64 %spec.select, i64* %weight22, align 8
  %37 = load i64, i64* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 1), align 8
  %inner = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom, i32 3
  store i64 %37, i64* %inner, align 8
  %38 = load i32, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 3), align 4
  %mul = shl i32 %38, 5
  %add23 = add i32 %mul, %35
  %or = or i32 %add23, -2147483648
  %token = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom, i32 5
  store i32 %or, i32* %token, align 8
  %add24 = add i32 %35, 1
  store i32 %add24, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 2), align 8
  %call25 = tail call i64 @now() #7
  %start = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom, i32 2
  store i64 %call25, i64* %start, align 8
  %39 = load i32, i32* %token, align 8
  br label %return

return:
  %retval.0 = phi i32 [ %39, %if.end19 ], [ 0, %find_tally.exit ], [ 0, %next_interval.exit ]
  ret i32 %retval.0
}

declare i32* @error_number() #1

declare i64 @now() #1

declare i8* @llvm.frameaddress.p0i8(i32 immarg) #2

define void @forget_abandoned(i64 %frame, %struct.tally* %entering) #3 {
entry:
  %0 = load i32, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 2), align 8
  %tobool.not15 = icmp eq i32 %0, 0
  br i1 %tobool.not15, label %for.end, label %land.rhs.lr.ph

land.rhs.lr.ph:
  %1 = ptrtoint %struct.tally* %entering to i64
  %2 = zext i32 %0 to i64
  br label %land.rhs

land.rhs:
  %indvars.iv = phi i64 [ %2, %land.rhs.lr.ph ], [ %indvars.iv.next, %if.end ]
  %indvars.iv.next = add nsw i64 %indvars.iv, -1
  %indvars = trunc i64 %indvars.iv.next to i32
  %idxprom = and i64 %indvars.iv.next, 4294967295
  %frame1 = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom, i32 1
  %3 = load i64, i64* %frame1, align 8
  %cmp.not = icmp ugt i64 %3, %frame
  br i1 %cmp.not, label %for.end, label %for.body

for.body:
  %cmp5 = icmp ult i64 %3, %frame
  br i1 %cmp5, label %if.then, label %lor.lhs.false

lor.lhs.false:
  %tally = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom, i32 0
  %4 = load i64, i64* %tally, align 8
  %cmp8 = icmp eq i64 %4, %1
  br i1 %cmp8, label %if.then, label %if.end

if.then:
  store i32 %indvars, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 2), align 8
  br label %if.end

if.end:
  %tobool.not = icmp eq i32 %indvars, 0
  br i1 %tobool.not, label %for.end, label %land.rhs

for.end:
  ret void
}

define void @leave_nest(i64 %token) #0 {
entry:
  %call = tail call i64 @now() #7
  %0 = trunc i64 %token to i32
  %conv = and i32 %0, 31
  %1 = load i32, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 2), align 8
  %cmp = icmp ult i32 %conv, %1
  br i1 %cmp, label %land.lhs.true, label %if.end

land.lhs.true:
  %idxprom = zext i32 %conv to i64
  %token2 = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom, i32 5
  %2 = load i32, i32* %token2, align 8
  %conv3 = zext i32 %2 to i64
  %cmp4 = icmp eq i64 %conv3, %token
  br i1 %cmp4, label %if.then, label %if.end

if.then:
  %arrayidx = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom
  tail call void @end_visit(%struct.visit* nonnull %arrayidx, i64 %call) #8
  store i32 %conv, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 2), align 8
  br label %if.end

if.end:
  ret void
}

define void @end_visit(%struct.visit* nocapture readonly %visit, i64 %time) #4 {
entry:
  %tally1 = getelementptr inbounds %struct.visit, %struct.visit* %visit, i64 0, i32 0
  %0 = load i64, i64* %tally1, align 8
  %1 = inttoptr i64 %0 to %struct.tally*
  %start = getelementptr inbounds %struct.visit, %struct.visit* %visit, i64 0, i32 2
  %2 = load i64, i64* %start, align 8
  %3 = load atomic i64, i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 3) monotonic, align 8
  %4 = add i64 %2, %3
  %sub2 = sub i64 %time, %4
  %5 = icmp sgt i64 %sub2, 0
  %spec.store.select = select i1 %5, i64 %sub2, i64 0
  %6 = load i64, i64* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 1), align 8
  %inner3 = getelementptr inbounds %struct.visit, %struct.visit* %visit, i64 0, i32 3
  %7 = load i64, i64* %inner3, align 8
  %sub4.neg = sub i64 %7, %6
  %weight = getelementptr inbounds %struct.visit, %struct.visit* %visit, i64 0, i32 4
  %8 = load i64, i64* %weight, align 8
  %sub5 = add i64 %8, -1
  %cmp6 = icmp ult i64 %spec.store.select, 80000
  %cond = select i1 %cmp6, i64 %spec.store.select, i64 80000
  %mul = mul nsw i64 %cond, %sub5
  %add = add nsw i64 %mul, %spec.store.select
  %cmp7 = icmp ult i64 %spec.store.select, 80001
  %add12 = select i1 %cmp7, i64 %8, i64 1
  %mul13.neg = mul i64 %add12, %sub4.neg
  %sub14 = add i64 %add, %mul13.neg
  %timed = getelementptr inbounds %struct.tally, %struct.tally* %1, i64 0, i32 3
  %9 = load i64, i64* %timed, align 8
  %inc = add i64 %9, 1
  store i64 %inc, i64* %timed, align 8
  %inclusive = getelementptr inbounds %struct.tally, %struct.tally* %1, i64 0, i32 4
  %10 = load i64, i64* %inclusive, align 8
  %add15 = add i64 %10, %spec.store.select
  store i64 %add15, i64* %inclusive, align 8
  %own16 = getelementptr inbounds %struct.tally, %struct.tally* %1, i64 0, i32 5
  %11 = load i64, i64* %own16, align 8
  %add17 = add nsw i64 %11, %sub14
  store i64 %add17, i64* %own16, align 8
  %add18 = add i64 %sub14, %6
  store i64 %add18, i64* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 1), align 8
  ret void
}

define void @count_outcome(i8* %tally, i64 %outcome) #5 {
entry:
  %tobool.not = icmp eq i8* %tally, null
  br i1 %tobool.not, label %if.end, label %if.then

if.then:
  %outcomes = getelementptr inbounds i8, i8* %tally, i64 64
  %0 = bitcast i8* %outcomes to [24 x i64]*
  %arrayidx = getelementptr inbounds [24 x i64], [24 x i64]* %0, i64 0, i64 %outcome
  %1 = load i64, i64* %arrayidx, align 8
  %inc = add i64 %1, 1
  store i64 %inc, i64* %arrayidx, align 8
  br label %if.end

if.end:
  ret void
}

define void @start_clock() #6 {
entry:
  %call = tail call i64 @now() #7
  store i64 %call, i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 1), align 8
  %call1 = tail call i64 @nanoseconds() #7
  store i64 %call1, i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 2), align 8
  br label %for.body

for.body:
  %least.012 = phi i64 [ -1, %entry ], [ %cond, %for.body ]
  %round.011 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %call2 = tail call i64 @now() #7
  %call3 = tail call i64 @now() #7
  %sub = sub i64 %call3, %call2
  %cmp4 = icmp ult i64 %least.012, %sub
  %cond = select i1 %cmp4, i64 %least.012, i64 %sub
  %inc = add nuw nsw i32 %round.011, 1
  %exitcond.not = icmp eq i32 %inc, 8
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  store atomic i64 %cond, i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 3) monotonic, align 8
  ret void
}

declare zeroext i1 @at_exit(i32, void ()*) #1

define void @finish_profile() #6 {
entry:
  %0 = tail call i8* @llvm.frameaddress.p0i8(i32 0)
  %1 = ptrtoint i8* %0 to i64
  tail call void @forget_abandoned(i64 %1, %struct.tally* null) #8
  %2 = load i32, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 2), align 8
  %tobool.not1 = icmp eq i32 %2, 0
  br i1 %tobool.not1, label %while.end, label %while.body

while.body:
  %3 = phi i32 [ %4, %while.body ], [ %2, %entry ]
  %dec = add i32 %3, -1
  store i32 %dec, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 2), align 8
  %idxprom = zext i32 %dec to i64
  %arrayidx = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %idxprom
  %call = tail call i64 @now() #7
  tail call void @end_visit(%struct.visit* nonnull %arrayidx, i64 %call) #8
  %4 = load i32, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 2), align 8
  %tobool.not = icmp eq i32 %4, 0
  br i1 %tobool.not, label %while.end, label %while.body

while.end:
  tail call void @write_profile() #7
  ret void
}

declare void @in_forked_child(void ()*) #1

define void @restart_in_child() #6 {
entry:
  %0 = load atomic i64, i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 0) seq_cst, align 8
  %tobool.not42 = icmp eq i64 %0, 0
  br i1 %tobool.not42, label %for.end13, label %for.body

for.body:
  %site.043.in = phi i64 [ %3, %for.inc11 ], [ %0, %entry ]
  %site.043 = inttoptr i64 %site.043.in to %struct.site*
  %tallies = getelementptr inbounds %struct.site, %struct.site* %site.043, i64 0, i32 0
  %1 = load atomic i64, i64* %tallies seq_cst, align 8
  %tobool3.not39 = icmp eq i64 %1, 0
  br i1 %tobool3.not39, label %for.inc11, label %for.body4

for.body4:
  %tally.040.in = phi i64 [ %2, %for.inc9 ], [ %1, %for.body ]
  %tally.040 = inttoptr i64 %tally.040.in to %struct.tally*
  %own = getelementptr inbounds %struct.tally, %struct.tally* %tally.040, i64 0, i32 5
  store i64 0, i64* %own, align 8
  %inclusive = getelementptr inbounds %struct.tally, %struct.tally* %tally.040, i64 0, i32 4
  store i64 0, i64* %inclusive, align 8
  %timed = getelementptr inbounds %struct.tally, %struct.tally* %tally.040, i64 0, i32 3
  store i64 0, i64* %timed, align 8
  %interval = getelementptr inbounds %struct.tally, %struct.tally* %tally.040, i64 0, i32 2
  store i64 0, i64* %interval, align 8
  %granted = getelementptr inbounds %struct.tally, %struct.tally* %tally.040, i64 0, i32 1
  store i64 0, i64* %granted, align 8
  %left = getelementptr inbounds %struct.tally, %struct.tally* %tally.040, i64 0, i32 0
  store i64 0, i64* %left, align 8
  %arraydecay = getelementptr inbounds %struct.tally, %struct.tally* %tally.040, i64 0, i32 8, i64 0
  %add.ptr = getelementptr inbounds %struct.tally, %struct.tally* %tally.040, i64 0, i32 8, i64 24
  br label %for.body8

for.body8:
  %count.037 = phi i64* [ %arraydecay, %for.body4 ], [ %incdec.ptr, %for.body8 ]
  store volatile i64 0, i64* %count.037, align 8
  %incdec.ptr = getelementptr inbounds i64, i64* %count.037, i64 1
  %cmp = icmp ult i64* %incdec.ptr, %add.ptr
  br i1 %cmp, label %for.body8, label %for.inc9

for.inc9:
  %next = getelementptr inbounds %struct.tally, %struct.tally* %tally.040, i64 0, i32 7
  %2 = load i64, i64* %next, align 8
  %tobool3.not = icmp eq i64 %2, 0
  br i1 %tobool3.not, label %for.inc11, label %for.body4

for.inc11:
  %next12 = getelementptr inbounds %struct.site, %struct.site* %site.043, i64 0, i32 1
  %3 = load i64, i64* %next12, align 8
  %tobool.not = icmp eq i64 %3, 0
  br i1 %tobool.not, label %for.end13, label %for.body

for.end13:
  tail call void @start_clock() #8
  %4 = load i32, i32* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 2), align 8
  %cmp1544.not = icmp eq i32 %4, 0
  br i1 %cmp1544.not, label %for.end20, label %for.body16.lr.ph

for.body16.lr.ph:
  %5 = load i64, i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 1), align 8
  %6 = load i64, i64* getelementptr inbounds (%struct.thread, %struct.thread* @thread, i64 0, i32 1), align 8
  %wide.trip.count = zext i32 %4 to i64
  br label %for.body16

for.body16:
  %indvars.iv = phi i64 [ 0, %for.body16.lr.ph ], [ %indvars.iv.next, %for.body16 ]
  %start = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %indvars.iv, i32 2
  store i64 %5, i64* %start, align 8
  %inner = getelementptr inbounds %struct.thread, %struct.thread* @thread, i64 0, i32 4, i64 %indvars.iv, i32 3
  store i64 %6, i64* %inner, align 8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.end20, label %for.body16

for.end20:
  ret void
}

declare i64 @map_memory(i64) #1

declare void @unmap_memory(i64, i64) #1

declare i64 @nanoseconds() #1

declare void @write_profile() #1

attributes #0 = { noinline nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }
attributes #3 = { nounwind optsize }
attributes #4 = { nounwind optsize }
attributes #5 = { nounwind optsize }
attributes #6 = { nounwind optsize }
attributes #7 = { nounwind optsize }
attributes #8 = { nounwind optsize }

