; Code generated from team.c by parallel/runtime/generate. DO NOT EDIT.

%struct.member = type { i64, i32, i32, i32, i32, i32, i32, i32, i32, %struct.event, [16 x i8] }
%struct.event = type { i32, i32 }
%struct.team = type { i32, i32, i32, [52 x i8], %struct.event, i32, [52 x i8], i32, [60 x i8], %struct.event, [56 x i8] }
%struct.tally = type { i32, [60 x i8] }

@members = global [512 x %struct.member] zeroinitializer, align 64
@team = global %struct.team zeroinitializer, align 64
@groups = global [64 x %struct.tally] zeroinitializer, align 64

define nonnull %struct.member* @team_member(i32 %number) #0 {
entry:
  %idxprom = zext i32 %number to i64
  %arrayidx = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %idxprom
  ret %struct.member* %arrayidx
}

define void @form_team(i32 %size) #1 {
entry:
  %0 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 4, i32 0) monotonic, align 64
  %1 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp5 = icmp ult i32 %1, %size
  br i1 %cmp5, label %for.body.preheader, label %for.end

for.body.preheader:
  %2 = zext i32 %1 to i64
  %wide.trip.count = zext i32 %size to i64
  br label %for.body

for.body:
  %indvars.iv = phi i64 [ %2, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %claimed = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %indvars.iv, i32 4
  store i32 %0, i32* %claimed, align 4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  store i32 %0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 1), align 4
  store atomic i32 %size, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0) monotonic, align 64
  ret void
}

define void @join_team(%struct.member* nocapture writeonly %me) #2 {
entry:
  %0 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 1), align 4
  %phase = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 2
  store i32 %0, i32* %phase, align 4
  %share = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 3
  store i32 -1, i32* %share, align 16
  %retired = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 6
  store i32 0, i32* %retired, align 4
  ret void
}

define void @forget_team() #1 {
entry:
  %0 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp10.not = icmp eq i32 %0, 0
  br i1 %cmp10.not, label %for.end, label %for.body.preheader

for.body.preheader:
  %wide.trip.count = zext i32 %0 to i64
  br label %for.body

for.body:
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %div = lshr i64 %indvars.iv, 3
  %idxprom = and i64 %div, 536870911
  %finished = getelementptr inbounds [64 x %struct.tally], [64 x %struct.tally]* @groups, i64 0, i64 %idxprom, i32 0
  store i32 0, i32* %finished, align 64
  %sleepers = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %indvars.iv, i32 9, i32 1
  store i32 0, i32* %sleepers, align 4
  %value = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %indvars.iv, i32 9, i32 0
  store i32 0, i32* %value, align 8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 7), align 64
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 5), align 8
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 9, i32 1), align 4
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 9, i32 0), align 64
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 4, i32 1), align 4
  store atomic i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 2) monotonic, align 8
  ret void
}

define void @count_outsiders(i32 %change) #3 {
entry:
  %0 = atomicrmw add i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 2), i32 %change seq_cst, align 4
  ret void
}

define i64 @next_share(i8* nocapture %member) #4 {
entry:
  %share = getelementptr inbounds i8, i8* %member, i64 16
  %0 = bitcast i8* %share to i32*
  %1 = load i32, i32* %0, align 16
  %cmp.not = icmp eq i32 %1, -1
  br i1 %cmp.not, label %land.end, label %land.rhs

land.rhs:
  %2 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp.i = icmp ugt i32 %2, 8
  br i1 %cmp.i, label %land.lhs.true.i, label %cond.end9.i

land.lhs.true.i:
  %div.i = lshr i32 %1, 3
  %idxprom.i = zext i32 %div.i to i64
  %finished.i = getelementptr inbounds [64 x %struct.tally], [64 x %struct.tally]* @groups, i64 0, i64 %idxprom.i, i32 0
  %mul.i = and i32 %1, -8
  %sub.i = sub i32 %2, %mul.i
  %3 = icmp ult i32 %sub.i, 8
  %cond.i = select i1 %3, i32 %sub.i, i32 8
  %4 = atomicrmw add i32* %finished.i, i32 1 seq_cst, align 4
  %5 = add i32 %4, 1
  %cmp.i.i = icmp ult i32 %5, %cond.i
  br i1 %cmp.i.i, label %land.end, label %cond.true5.i

cond.true5.i:
  store atomic i32 0, i32* %finished.i monotonic, align 64
  %sub6.i = add i32 %2, 7
  %div7.i = lshr i32 %sub6.i, 3
  br label %cond.end9.i

cond.end9.i:
  %cond10.i = phi i32 [ %div7.i, %cond.true5.i ], [ %2, %land.rhs ]
  %6 = atomicrmw add i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 5), i32 1 seq_cst, align 4
  %7 = add i32 %6, 1
  %cmp.i25.i = icmp ult i32 %7, %cond10.i
  br i1 %cmp.i25.i, label %land.end, label %if.end13.i

if.end13.i:
  store atomic i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 5) monotonic, align 8
  %8 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 7) monotonic, align 64
  %tobool.not.i = icmp eq i32 %8, 0
  br i1 %tobool.not.i, label %if.end15.i, label %if.then14.i

if.then14.i:
  store atomic i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 7) monotonic, align 64
  br label %if.end15.i

if.end15.i:
  %phase.i = getelementptr inbounds i8, i8* %member, i64 12
  %9 = bitcast i8* %phase.i to i32*
  %10 = load i32, i32* %9, align 4
  %add16.i = add i32 %10, 1
  tail call void @announce(%struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 4), i32 %add16.i) #7
  br label %land.end

land.end:
  %11 = phi i1 [ true, %entry ], [ false, %if.end15.i ], [ true, %land.lhs.true.i ], [ true, %cond.end9.i ]
  %number.i = getelementptr inbounds i8, i8* %member, i64 8
  %12 = bitcast i8* %number.i to i32*
  %13 = load i32, i32* %12, align 8
  %tobool.not.i65 = icmp eq i32 %13, 0
  br i1 %tobool.not.i65, label %has_room_for.exit, label %lor.rhs.i

lor.rhs.i:
  %14 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 2) monotonic, align 8
  %add.i = add i32 %14, %13
  %15 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp.i66 = icmp sge i32 %add.i, %15
  %phi.cast75 = zext i1 %cmp.i66 to i32
  br label %has_room_for.exit

has_room_for.exit:
  %16 = phi i32 [ 0, %land.end ], [ %phi.cast75, %lor.rhs.i ]
  %retired = getelementptr inbounds i8, i8* %member, i64 28
  %17 = bitcast i8* %retired to i32*
  %18 = load i32, i32* %17, align 4
  %or = or i32 %18, %16
  store i32 %or, i32* %17, align 4
  %tobool3.not = icmp eq i32 %or, 0
  %or.cond = select i1 %11, i1 %tobool3.not, i1 false
  br i1 %or.cond, label %if.then, label %if.end31

if.then:
  br i1 %cmp.not, label %land.lhs.true5, label %if.end

land.lhs.true5:
  %idxprom.i67 = zext i32 %13 to i64
  %claimed.i = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %idxprom.i67, i32 4
  %19 = load atomic i32, i32* %claimed.i monotonic, align 4
  %phase.i68 = getelementptr inbounds i8, i8* %member, i64 12
  %20 = bitcast i8* %phase.i68 to i32*
  %21 = load i32, i32* %20, align 4
  %cmp.not.i = icmp eq i32 %19, %21
  br i1 %cmp.not.i, label %lor.lhs.false.i, label %if.end

lor.lhs.false.i:
  %add.i69 = add i32 %19, 1
  %22 = cmpxchg i32* %claimed.i, i32 %19, i32 %add.i69 seq_cst seq_cst, align 4
  %23 = extractvalue { i32, i1 } %22, 1
  br i1 %23, label %if.then7, label %if.end

if.then7:
  store i32 %13, i32* %0, align 16
  br label %return

if.end:
  %stands_in = getelementptr inbounds i8, i8* %member, i64 24
  %24 = bitcast i8* %stands_in to i32*
  %25 = load i32, i32* %24, align 8
  %tobool9.not = icmp eq i32 %25, 0
  br i1 %tobool9.not, label %lor.rhs, label %lor.end

lor.rhs:
  %call10 = tail call i32 @wait_policy() #7
  %cmp11 = icmp eq i32 %call10, 2
  %phi.sel = select i1 %cmp11, i64 0, i64 1500
  br label %lor.end

lor.end:
  %26 = phi i64 [ 0, %if.end ], [ %phi.sel, %lor.rhs ]
  %phase = getelementptr inbounds i8, i8* %member, i64 12
  %27 = bitcast i8* %phase to i32*
  %28 = load i32, i32* %27, align 4
  %call17 = tail call zeroext i1 @spin_while(%struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 4), i32 %28, i64 %26) #7
  br i1 %call17, label %if.end31, label %if.then18

if.then18:
  br i1 %cmp.not, label %cond.true, label %cond.end

cond.true:
  %29 = load i32, i32* %12, align 8
  br label %cond.end

cond.end:
  %cond22 = phi i32 [ %29, %cond.true ], [ %1, %if.then18 ]
  %30 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp.not6.i = icmp eq i32 %30, 0
  br i1 %cmp.not6.i, label %if.end28, label %for.body.i

for.body.i:
  %31 = phi i32 [ %36, %for.inc.i ], [ %30, %cond.end ]
  %step.07.i = phi i32 [ %inc.i, %for.inc.i ], [ 1, %cond.end ]
  %add.i71 = add i32 %step.07.i, %cond22
  %rem.i = urem i32 %add.i71, %31
  %idxprom.i.i = zext i32 %rem.i to i64
  %claimed.i.i = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %idxprom.i.i, i32 4
  %32 = load atomic i32, i32* %claimed.i.i monotonic, align 4
  %33 = load i32, i32* %27, align 4
  %cmp.not.i.i = icmp eq i32 %32, %33
  br i1 %cmp.not.i.i, label %lor.lhs.false.i.i, label %for.inc.i

lor.lhs.false.i.i:
  %add.i.i = add i32 %32, 1
  %34 = cmpxchg i32* %claimed.i.i, i32 %32, i32 %add.i.i seq_cst seq_cst, align 4
  %35 = extractvalue { i32, i1 } %34, 1
  br i1 %35, label %if.then24, label %lor.lhs.false.i.for.inc_crit_edge.i

lor.lhs.false.i.for.inc_crit_edge.i:
  %.pre.i = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  br label %for.inc.i

for.inc.i:
  %36 = phi i32 [ %.pre.i, %lor.lhs.false.i.for.inc_crit_edge.i ], [ %31, %for.body.i ]
  %inc.i = add i32 %step.07.i, 1
  %cmp.not.i72 = icmp ugt i32 %inc.i, %36
  br i1 %cmp.not.i72, label %if.end28, label %for.body.i

if.then24:
  %idxprom.i.i.le = zext i32 %rem.i to i64
  store i32 %rem.i, i32* %0, align 16
  store i32 1, i32* %24, align 8
  br label %return

if.end28:
  %37 = load i32, i32* %27, align 4
  tail call void @wait_while(%struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 4), i32 %37) #7
  br label %if.end31

if.end31:
  br i1 %cmp.not, label %land.end38, label %land.rhs34

land.rhs34:
  %38 = load i32, i32* %12, align 8
  %cmp36 = icmp ne i32 %1, %38
  %phi.cast = zext i1 %cmp36 to i32
  br label %land.end38

land.end38:
  %39 = phi i32 [ 0, %if.end31 ], [ %phi.cast, %land.rhs34 ]
  %stands_in39 = getelementptr inbounds i8, i8* %member, i64 24
  %40 = bitcast i8* %stands_in39 to i32*
  store i32 %39, i32* %40, align 8
  store i32 -1, i32* %0, align 16
  %phase41 = getelementptr inbounds i8, i8* %member, i64 12
  %41 = bitcast i8* %phase41 to i32*
  %42 = load i32, i32* %41, align 4
  %inc = add i32 %42, 1
  store i32 %inc, i32* %41, align 4
  br label %return

return:
  %retval.0 = phi i64 [ -1, %land.end38 ], [ %idxprom.i67, %if.then7 ], [ %idxprom.i.i.le, %if.then24 ]
  ret i64 %retval.0
}

declare i32 @wait_policy() #5

declare zeroext i1 @spin_while(%struct.event*, i32, i64) #5

declare void @wait_while(%struct.event*, i32) #5

define i64 @next_ticket(i64 %last) #6 {
entry:
  %0 = atomicrmw add i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 7), i32 1 seq_cst, align 4
  %1 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %2 = trunc i64 %last to i32
  %add = sub i32 %0, %2
  %conv2 = add i32 %add, %1
  %conv3 = zext i32 %conv2 to i64
  %add4 = add i64 %conv3, %last
  ret i64 %add4
}

define void @lock_team() #4 {
entry:
  %0 = atomicrmw xchg i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 9, i32 0), i32 1 seq_cst, align 4
  %tobool.not1 = icmp eq i32 %0, 0
  br i1 %tobool.not1, label %while.end, label %while.body

while.body:
  tail call void @wait_while(%struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 9), i32 1) #7
  %1 = atomicrmw xchg i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 9, i32 0), i32 1 seq_cst, align 4
  %tobool.not = icmp eq i32 %1, 0
  br i1 %tobool.not, label %while.end, label %while.body

while.end:
  ret void
}

define void @unlock_team() #4 {
entry:
  tail call void @announce(%struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 9), i32 0) #7
  ret void
}

declare void @announce(%struct.event*, i32) #5

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }
attributes #3 = { nounwind optsize }
attributes #4 = { noinline nounwind optsize }
attributes #5 = { nounwind optsize }
attributes #6 = { noinline nounwind optsize }
attributes #7 = { nounwind optsize }

