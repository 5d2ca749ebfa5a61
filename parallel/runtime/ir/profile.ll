; Code generated from profile.c by parallel/runtime/generate. DO NOT EDIT.

%struct.profile = type { i64, i64, i64, i64 }
%struct.text = type { i64, i64, i64 }
%struct.site = type { i64, i64, [0 x i8] }
%struct.tally = type { i64, i64, i64, i64, i64, i64, i64, i64, [24 x i64] }

@write_profile.variable = constant [14 x i8] c"POLGO_PROFILE\00", align 1
@write_profile.usual = constant [14 x i8] c"polgo.profile\00", align 1
@profile = external global %struct.profile, align 8
@put_profile.literal = constant [24 x i8] c"{\22profile\22:1,\22process\22:\00", align 16
@put_profile.literal.1 = constant [16 x i8] c",\22nanoseconds\22:\00", align 16
@put_profile.literal.2 = constant [3 x i8] c"}\0A\00", align 1
@put_site.literal = constant [12 x i8] c",\22entries\22:\00", align 1
@put_site.literal.3 = constant [10 x i8] c",\22timed\22:\00", align 1
@put_site.literal.4 = constant [16 x i8] c",\22nanoseconds\22:\00", align 16
@put_site.literal.5 = constant [3 x i8] c"}\0A\00", align 1
@put_outcomes.literal = constant [14 x i8] c",\22outcomes\22:{\00", align 1
@put_outcomes.literal.6 = constant [3 x i8] c"\22:\00", align 1
@append.mode = constant [2 x i8] c"a\00", align 1

define void @write_profile() #0 {
entry:
  %text = alloca %struct.text, align 8
  %call = tail call i8* @getenv(i8* getelementptr inbounds ([14 x i8], [14 x i8]* @write_profile.variable, i64 0, i64 0)) #5
  %tobool.not = icmp eq i8* %call, null
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:
  %0 = load i8, i8* %call, align 1
  %tobool1.not = icmp eq i8 %0, 0
  br i1 %tobool1.not, label %if.then, label %if.end

if.then:
  br label %if.end

if.end:
  %path.0 = phi i8* [ %call, %lor.lhs.false ], [ getelementptr inbounds ([14 x i8], [14 x i8]* @write_profile.usual, i64 0, i64 0), %if.then ]
  %call2 = tail call i64 @nanoseconds() #5
  %1 = load i64, i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 2), align 8
  %sub = sub i64 %call2, %1
  %conv = uitofp i64 %sub to double
  %call3 = tail call i64 @now() #5
  %2 = load i64, i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 1), align 8
  %sub4 = add i64 %call3, 1
  %add = sub i64 %sub4, %2
  %conv5 = uitofp i64 %add to double
  %div = fdiv double %conv, %conv5
  %capacity = getelementptr inbounds %struct.text, %struct.text* %text, i64 0, i32 2
  %length = getelementptr inbounds %struct.text, %struct.text* %text, i64 0, i32 1
  %start = getelementptr inbounds %struct.text, %struct.text* %text, i64 0, i32 0
  br label %do.body

do.bodythread-pre-split:
  %.pr = load i64, i64* %start, align 8
  br label %do.body

do.body:
  %3 = phi i64 [ %33, %do.bodythread-pre-split ], [ 0, %if.end ]
  %4 = phi i64 [ %34, %do.bodythread-pre-split ], [ 0, %if.end ]
  %5 = phi i64 [ %.pr, %do.bodythread-pre-split ], [ 0, %if.end ]
  %tobool7.not = icmp eq i64 %5, 0
  br i1 %tobool7.not, label %if.end11, label %if.then8

if.then8:
  tail call void @unmap_memory(i64 %5, i64 %4) #5
  br label %if.end11

if.end11:
  %mul = shl i64 %3, 1
  %add13 = add i64 %mul, 4096
  store i64 %add13, i64* %capacity, align 8
  store i64 0, i64* %length, align 8
  %call17 = tail call i64 @map_memory(i64 %add13) #5
  store i64 %call17, i64* %start, align 8
  %tobool19.not = icmp eq i64 %call17, 0
  br i1 %tobool19.not, label %return, label %if.end21

if.end21:
  %call.i = call i8* @put(%struct.text* nonnull %text, i8* getelementptr inbounds ([24 x i8], [24 x i8]* @put_profile.literal, i64 0, i64 0)) #5
  %call1.i = tail call i32 @process_id() #5
  %conv.i = zext i32 %call1.i to i64
  call void @put_number(%struct.text* nonnull %text, i64 %conv.i) #5
  %call3.i = call i8* @put(%struct.text* nonnull %text, i8* getelementptr inbounds ([16 x i8], [16 x i8]* @put_profile.literal.1, i64 0, i64 0)) #5
  call void @put_number(%struct.text* nonnull %text, i64 %sub) #5
  %call6.i = call i8* @put(%struct.text* nonnull %text, i8* getelementptr inbounds ([3 x i8], [3 x i8]* @put_profile.literal.2, i64 0, i64 0)) #5
  %6 = load atomic i64, i64* getelementptr inbounds (%struct.profile, %struct.profile* @profile, i64 0, i32 0) seq_cst, align 8
  %tobool.not16.i = icmp eq i64 %6, 0
  br i1 %tobool.not16.i, label %put_profile.exit, label %for.body.i

for.body.i:
  %site.017.in.i = phi i64 [ %32, %put_site.exit.i ], [ %6, %if.end21 ]
  %site.017.i = inttoptr i64 %site.017.in.i to %struct.site*
  %tallies.i.i = getelementptr inbounds %struct.site, %struct.site* %site.017.i, i64 0, i32 0
  %7 = load atomic i64, i64* %tallies.i.i seq_cst, align 8
  %tobool.not50.i.i = icmp eq i64 %7, 0
  br i1 %tobool.not50.i.i, label %for.end.i.i, label %for.body.i.i

for.body.i.i:
  %tally.054.in.i.i = phi i64 [ %12, %for.body.i.i ], [ %7, %for.body.i ]
  %entries.053.i.i = phi i64 [ %add.i.i, %for.body.i.i ], [ 0, %for.body.i ]
  %timed.052.i.i = phi i64 [ %add5.i.i, %for.body.i.i ], [ 0, %for.body.i ]
  %own.051.i.i = phi i64 [ %add8.i.i, %for.body.i.i ], [ 0, %for.body.i ]
  %tally.054.i.i = inttoptr i64 %tally.054.in.i.i to %struct.tally*
  %granted.i.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.054.i.i, i64 0, i32 1
  %8 = load atomic i64, i64* %granted.i.i monotonic, align 8
  %left.i.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.054.i.i, i64 0, i32 0
  %9 = load atomic i64, i64* %left.i.i monotonic, align 8
  %sub.i.i = add i64 %8, %entries.053.i.i
  %add.i.i = sub i64 %sub.i.i, %9
  %timed3.i.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.054.i.i, i64 0, i32 3
  %10 = load atomic i64, i64* %timed3.i.i monotonic, align 8
  %add5.i.i = add i64 %10, %timed.052.i.i
  %own6.i.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.054.i.i, i64 0, i32 5
  %11 = load atomic i64, i64* %own6.i.i monotonic, align 8
  %add8.i.i = add nsw i64 %11, %own.051.i.i
  %next.i.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.054.i.i, i64 0, i32 7
  %12 = load i64, i64* %next.i.i, align 8
  %tobool.not.i.i = icmp eq i64 %12, 0
  br i1 %tobool.not.i.i, label %for.end.i.i, label %for.body.i.i

for.end.i.i:
  %own.0.lcssa.i.i = phi i64 [ 0, %for.body.i ], [ %add8.i.i, %for.body.i.i ]
  %timed.0.lcssa.i.i = phi i64 [ 0, %for.body.i ], [ %add5.i.i, %for.body.i.i ]
  %entries.0.lcssa.i.i = phi i64 [ 0, %for.body.i ], [ %add.i.i, %for.body.i.i ]
  %tobool9.i.i = icmp ne i64 %entries.0.lcssa.i.i, 0
  %tobool10.i.i = icmp ne i64 %timed.0.lcssa.i.i, 0
  %or.cond.i.i = select i1 %tobool9.i.i, i1 true, i1 %tobool10.i.i
  br i1 %or.cond.i.i, label %if.end.i.i, label %put_site.exit.i

if.end.i.i:
  %arraydecay.i.i = getelementptr inbounds %struct.site, %struct.site* %site.017.i, i64 0, i32 2, i64 0
  %call.i.i = call i8* @put(%struct.text* nonnull %text, i8* nonnull %arraydecay.i.i) #5
  %call12.i.i = call i8* @put(%struct.text* nonnull %text, i8* getelementptr inbounds ([12 x i8], [12 x i8]* @put_site.literal, i64 0, i64 0)) #5
  call void @put_number(%struct.text* nonnull %text, i64 %entries.0.lcssa.i.i) #5
  %call14.i.i = call i8* @put(%struct.text* nonnull %text, i8* getelementptr inbounds ([10 x i8], [10 x i8]* @put_site.literal.3, i64 0, i64 0)) #5
  call void @put_number(%struct.text* nonnull %text, i64 %timed.0.lcssa.i.i) #5
  %call17.i.i = call i8* @put(%struct.text* nonnull %text, i8* getelementptr inbounds ([16 x i8], [16 x i8]* @put_site.literal.4, i64 0, i64 0)) #5
  %cmp.i.i = icmp sgt i64 %own.0.lcssa.i.i, 0
  %conv.i.i = sitofp i64 %own.0.lcssa.i.i to double
  %mul.i.i = fmul double %div, %conv.i.i
  %13 = fptoui double %mul.i.i to i64
  %conv19.i.i = select i1 %cmp.i.i, i64 %13, i64 0
  call void @put_number(%struct.text* nonnull %text, i64 %conv19.i.i) #5
  %14 = load i8, i8* %call.i.i, align 1
  %tobool20.not.i.i = icmp eq i8 %14, 0
  br i1 %tobool20.not.i.i, label %do.body23.i.i, label %for.body.i.i.i

for.body.i.i.i:
  %indvars.iv.i.i.i = phi i64 [ %indvars.iv.next.i.i.i, %outcome_count.exit.i.i.i ], [ 1, %if.end.i.i ]
  %others.062.i.i.i = phi i64 [ %add.i.i.i, %outcome_count.exit.i.i.i ], [ 0, %if.end.i.i ]
  %15 = load atomic i64, i64* %tallies.i.i seq_cst, align 8
  %tobool.not6.i.i.i.i = icmp eq i64 %15, 0
  br i1 %tobool.not6.i.i.i.i, label %outcome_count.exit.i.i.i, label %for.body.i.i.i.i

for.body.i.i.i.i:
  %tally.08.in.i.i.i.i = phi i64 [ %17, %for.body.i.i.i.i ], [ %15, %for.body.i.i.i ]
  %count.07.i.i.i.i = phi i64 [ %add.i.i.i.i, %for.body.i.i.i.i ], [ 0, %for.body.i.i.i ]
  %tally.08.i.i.i.i = inttoptr i64 %tally.08.in.i.i.i.i to %struct.tally*
  %arrayidx.i.i.i.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.08.i.i.i.i, i64 0, i32 8, i64 %indvars.iv.i.i.i
  %16 = load atomic i64, i64* %arrayidx.i.i.i.i monotonic, align 8
  %add.i.i.i.i = add i64 %16, %count.07.i.i.i.i
  %next.i.i.i.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.08.i.i.i.i, i64 0, i32 7
  %17 = load i64, i64* %next.i.i.i.i, align 8
  %tobool.not.i.i.i.i = icmp eq i64 %17, 0
  br i1 %tobool.not.i.i.i.i, label %outcome_count.exit.i.i.i, label %for.body.i.i.i.i

outcome_count.exit.i.i.i:
  %count.0.lcssa.i.i.i.i = phi i64 [ 0, %for.body.i.i.i ], [ %add.i.i.i.i, %for.body.i.i.i.i ]
  %add.i.i.i = add i64 %count.0.lcssa.i.i.i.i, %others.062.i.i.i
  %indvars.iv.next.i.i.i = add nuw nsw i64 %indvars.iv.i.i.i, 1
  %exitcond.not.i.i.i = icmp eq i64 %indvars.iv.next.i.i.i, 24
  br i1 %exitcond.not.i.i.i, label %do.body.i.i.i, label %for.body.i.i.i

do.body.i.i.i:
  %call1.i.i.i = call i8* @put(%struct.text* nonnull %text, i8* getelementptr inbounds ([14 x i8], [14 x i8]* @put_outcomes.literal, i64 0, i64 0)) #5
  %18 = load i8, i8* %call.i.i, align 1
  %tobool.not65.i.i.i = icmp eq i8 %18, 0
  br i1 %tobool.not65.i.i.i, label %do.body23.i.i, label %for.body4.lr.ph.i.i.i

for.body4.lr.ph.i.i.i:
  %19 = tail call i64 @llvm.usub.sat.i64(i64 %entries.0.lcssa.i.i, i64 %add.i.i.i) #6
  %.pre.i.i.i = load i64, i64* %length, align 8
  %.pre = load i64, i64* %capacity, align 8
  br label %for.body4.i.i.i

for.body4.i.i.i:
  %20 = phi i64 [ %.pre, %for.body4.lr.ph.i.i.i ], [ %27, %put_char.exit61.i.i.i ]
  %.pre.i.i.i.i = phi i64 [ %.pre.i.i.i, %for.body4.lr.ph.i.i.i ], [ %inc.i60.i.i.i, %put_char.exit61.i.i.i ]
  %outcome2.067.i.i.i = phi i32 [ 0, %for.body4.lr.ph.i.i.i ], [ %inc20.i.i.i, %put_char.exit61.i.i.i ]
  %name.addr.066.i.i.i = phi i8* [ %call.i.i, %for.body4.lr.ph.i.i.i ], [ %call5.i.i.i, %put_char.exit61.i.i.i ]
  %cmp.i.i.i.i = icmp ult i64 %.pre.i.i.i.i, %20
  br i1 %cmp.i.i.i.i, label %if.then.i.i.i.i, label %put_char.exit.i.i.i

if.then.i.i.i.i:
  %21 = load i64, i64* %start, align 8
  %22 = inttoptr i64 %21 to i8*
  %arrayidx.i38.i.i.i = getelementptr inbounds i8, i8* %22, i64 %.pre.i.i.i.i
  store i8 34, i8* %arrayidx.i38.i.i.i, align 1
  br label %put_char.exit.i.i.i

put_char.exit.i.i.i:
  %inc.i.i.i.i = add i64 %.pre.i.i.i.i, 1
  store i64 %inc.i.i.i.i, i64* %length, align 8
  %call5.i.i.i = call i8* @put(%struct.text* nonnull %text, i8* nonnull %name.addr.066.i.i.i) #5
  %call7.i.i.i = call i8* @put(%struct.text* nonnull %text, i8* getelementptr inbounds ([3 x i8], [3 x i8]* @put_outcomes.literal.6, i64 0, i64 0)) #5
  %tobool9.not.i.i.i = icmp eq i32 %outcome2.067.i.i.i, 0
  br i1 %tobool9.not.i.i.i, label %cond.end14.i.i.i, label %cond.true.i.i.i

cond.true.i.i.i:
  %23 = load atomic i64, i64* %tallies.i.i seq_cst, align 8
  %tobool.not6.i40.i.i.i = icmp eq i64 %23, 0
  br i1 %tobool.not6.i40.i.i.i, label %cond.end14.i.i.i, label %for.body.lr.ph.i42.i.i.i

for.body.lr.ph.i42.i.i.i:
  %idxprom.i41.i.i.i = zext i32 %outcome2.067.i.i.i to i64
  br label %for.body.i50.i.i.i

for.body.i50.i.i.i:
  %tally.08.in.i43.i.i.i = phi i64 [ %23, %for.body.lr.ph.i42.i.i.i ], [ %25, %for.body.i50.i.i.i ]
  %count.07.i44.i.i.i = phi i64 [ 0, %for.body.lr.ph.i42.i.i.i ], [ %add.i47.i.i.i, %for.body.i50.i.i.i ]
  %tally.08.i45.i.i.i = inttoptr i64 %tally.08.in.i43.i.i.i to %struct.tally*
  %arrayidx.i46.i.i.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.08.i45.i.i.i, i64 0, i32 8, i64 %idxprom.i41.i.i.i
  %24 = load atomic i64, i64* %arrayidx.i46.i.i.i monotonic, align 8
  %add.i47.i.i.i = add i64 %24, %count.07.i44.i.i.i
  %next.i48.i.i.i = getelementptr inbounds %struct.tally, %struct.tally* %tally.08.i45.i.i.i, i64 0, i32 7
  %25 = load i64, i64* %next.i48.i.i.i, align 8
  %tobool.not.i49.i.i.i = icmp eq i64 %25, 0
  br i1 %tobool.not.i49.i.i.i, label %cond.end14.i.i.i, label %for.body.i50.i.i.i

cond.end14.i.i.i:
  %cond15.i.i.i = phi i64 [ 0, %cond.true.i.i.i ], [ %19, %put_char.exit.i.i.i ], [ %add.i47.i.i.i, %for.body.i50.i.i.i ]
  call void @put_number(%struct.text* nonnull %text, i64 %cond15.i.i.i) #5
  %26 = load i64, i64* %length, align 8
  %27 = load i64, i64* %capacity, align 8
  %cmp.i55.i.i.i = icmp ult i64 %26, %27
  br i1 %cmp.i55.i.i.i, label %if.then.i59.i.i.i, label %put_char.exit61.i.i.i

if.then.i59.i.i.i:
  %28 = load i8, i8* %call5.i.i.i, align 1
  %tobool16.not.i.i.i = icmp eq i8 %28, 0
  %conv18.i.i.i = select i1 %tobool16.not.i.i.i, i8 125, i8 44
  %29 = load i64, i64* %start, align 8
  %30 = inttoptr i64 %29 to i8*
  %arrayidx.i57.i.i.i = getelementptr inbounds i8, i8* %30, i64 %26
  store i8 %conv18.i.i.i, i8* %arrayidx.i57.i.i.i, align 1
  br label %put_char.exit61.i.i.i

put_char.exit61.i.i.i:
  %inc.i60.i.i.i = add i64 %26, 1
  store i64 %inc.i60.i.i.i, i64* %length, align 8
  %inc20.i.i.i = add i32 %outcome2.067.i.i.i, 1
  %31 = load i8, i8* %call5.i.i.i, align 1
  %tobool.not.i.i.i = icmp eq i8 %31, 0
  br i1 %tobool.not.i.i.i, label %do.body23.i.i, label %for.body4.i.i.i

do.body23.i.i:
  %call24.i.i = call i8* @put(%struct.text* nonnull %text, i8* getelementptr inbounds ([3 x i8], [3 x i8]* @put_site.literal.5, i64 0, i64 0)) #5
  br label %put_site.exit.i

put_site.exit.i:
  %next.i = getelementptr inbounds %struct.site, %struct.site* %site.017.i, i64 0, i32 1
  %32 = load i64, i64* %next.i, align 8
  %tobool.not.i = icmp eq i64 %32, 0
  br i1 %tobool.not.i, label %put_profile.exit, label %for.body.i

put_profile.exit:
  %33 = load i64, i64* %length, align 8
  %34 = load i64, i64* %capacity, align 8
  %cmp = icmp ugt i64 %33, %34
  br i1 %cmp, label %do.bodythread-pre-split, label %do.end

do.end:
  %call.i34 = tail call i8* @fopen(i8* %path.0, i8* getelementptr inbounds ([2 x i8], [2 x i8]* @append.mode, i64 0, i64 0)) #5
  %tobool.not.i35 = icmp eq i8* %call.i34, null
  br i1 %tobool.not.i35, label %do.end.if.then26_crit_edge, label %append.exit

do.end.if.then26_crit_edge:
  %.pre40.pre = load i64, i64* %start, align 8
  br label %if.then26

append.exit:
  tail call void @setbuf(i8* nonnull %call.i34, i8* null) #5
  %35 = load i64, i64* %start, align 8
  %36 = inttoptr i64 %35 to i8*
  %call1.i36 = tail call i64 @fwrite(i8* %36, i64 %33, i64 1, i8* nonnull %call.i34) #5
  %tobool2.i = icmp ne i64 %call1.i36, 0
  %call3.i37 = tail call i32 @fclose(i8* nonnull %call.i34) #5
  %tobool4.not.i = icmp eq i32 %call3.i37, 0
  %37 = select i1 %tobool4.not.i, i1 %tobool2.i, i1 false
  br i1 %37, label %if.end27, label %if.then26

if.then26:
  %.pre40 = phi i64 [ %.pre40.pre, %do.end.if.then26_crit_edge ], [ %35, %append.exit ]
  tail call void @perror(i8* %path.0) #5
  br label %if.end27

if.end27:
  %38 = phi i64 [ %.pre40, %if.then26 ], [ %35, %append.exit ]
  tail call void @unmap_memory(i64 %38, i64 %34) #5
  br label %return

return:
  ret void
}

declare i8* @getenv(i8*) #1

declare i64 @nanoseconds() #1

declare i64 @now() #1

declare void @unmap_memory(i64, i64) #1

declare i64 @map_memory(i64) #1

declare void @perror(i8*) #1

define nonnull i8* @put(%struct.text* nocapture %text, i8* readonly %string) #2 {
entry:
  %0 = load i8, i8* %string, align 1
  %tobool.not3 = icmp eq i8 %0, 0
  br i1 %tobool.not3, label %while.end, label %while.body.lr.ph

while.body.lr.ph:
  %length.i = getelementptr inbounds %struct.text, %struct.text* %text, i64 0, i32 1
  %capacity.i = getelementptr inbounds %struct.text, %struct.text* %text, i64 0, i32 2
  %start.i = getelementptr inbounds %struct.text, %struct.text* %text, i64 0, i32 0
  %.pre = load i64, i64* %length.i, align 8
  br label %while.body

while.body:
  %1 = phi i64 [ %.pre, %while.body.lr.ph ], [ %inc.i, %put_char.exit ]
  %2 = phi i8 [ %0, %while.body.lr.ph ], [ %7, %put_char.exit ]
  %string.addr.04 = phi i8* [ %string, %while.body.lr.ph ], [ %incdec.ptr, %put_char.exit ]
  %incdec.ptr = getelementptr inbounds i8, i8* %string.addr.04, i64 1
  %3 = load i64, i64* %capacity.i, align 8
  %cmp.i = icmp ult i64 %1, %3
  br i1 %cmp.i, label %if.then.i, label %put_char.exit

if.then.i:
  %4 = load i64, i64* %start.i, align 8
  %5 = inttoptr i64 %4 to i8*
  %arrayidx.i = getelementptr inbounds i8, i8* %5, i64 %1
  store i8 %2, i8* %arrayidx.i, align 1
  %.pre.i = load i64, i64* %length.i, align 8
  br label %put_char.exit

put_char.exit:
  %6 = phi i64 [ %.pre.i, %if.then.i ], [ %1, %while.body ]
  %inc.i = add i64 %6, 1
  store i64 %inc.i, i64* %length.i, align 8
  %7 = load i8, i8* %incdec.ptr, align 1
  %tobool.not = icmp eq i8 %7, 0
  br i1 %tobool.not, label %while.end, label %while.body

while.end:
  %string.addr.0.lcssa = phi i8* [ %string, %entry ], [ %incdec.ptr, %put_char.exit ]
  %add.ptr = getelementptr inbounds i8, i8* %string.addr.0.lcssa, i64 1
  ret i8* %add.ptr
}

define void @put_number(%struct.text* nocapture %text, i64 %number) #3 {
entry:
  %cmp = icmp ugt i64 %number, 9
  br i1 %cmp, label %if.then, label %if.end

if.then:
  %div = udiv i64 %number, 10
  tail call void @put_number(%struct.text* %text, i64 %div) #7
  br label %if.end

if.end:
  %length.i = getelementptr inbounds %struct.text, %struct.text* %text, i64 0, i32 1
  %0 = load i64, i64* %length.i, align 8
  %capacity.i = getelementptr inbounds %struct.text, %struct.text* %text, i64 0, i32 2
  %1 = load i64, i64* %capacity.i, align 8
  %cmp.i = icmp ult i64 %0, %1
  br i1 %cmp.i, label %if.then.i, label %put_char.exit

if.then.i:
  %rem = urem i64 %number, 10
  %2 = trunc i64 %rem to i8
  %conv = or i8 %2, 48
  %start.i = getelementptr inbounds %struct.text, %struct.text* %text, i64 0, i32 0
  %3 = load i64, i64* %start.i, align 8
  %4 = inttoptr i64 %3 to i8*
  %arrayidx.i = getelementptr inbounds i8, i8* %4, i64 %0
  store i8 %conv, i8* %arrayidx.i, align 1
  %.pre.i = load i64, i64* %length.i, align 8
  br label %put_char.exit

put_char.exit:
  %5 = phi i64 [ %.pre.i, %if.then.i ], [ %0, %if.end ]
  %inc.i = add i64 %5, 1
  store i64 %inc.i, i64* %length.i, align 8
  ret void
}

declare i32 @process_id() #1

declare i8* @fopen(i8*, i8*) #1

declare void @setbuf(i8*, i8*) #1

declare i64 @fwrite(i8*, i64, i64, i8*) #1

declare i32 @fclose(i8*) #1

declare i64 @llvm.usub.sat.i64(i64, i64) #4

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { noinline nounwind optsize }
attributes #3 = { nounwind optsize }
attributes #4 = { nounwind optsize }
attributes #5 = { nounwind optsize }
attributes #6 = { nounwind optsize }
attributes #7 = { nounwind optsize }

