; Code generated from team.c by parallel/runtime/generate. DO NOT EDIT.

%struct.member = type { i64, i64, i64, i32, i32, i32, i32, i32, i32, i32, i32, [8 x i8], i32, i32, i32, i32, i32, %struct.event, [36 x i8] }
%struct.event = type { i32, i32 }
%struct.team = type { i32, i32, i32, i32, [48 x i8], %struct.event, i32, [52 x i8], i32, [60 x i8], %struct.event, [56 x i8], %struct.event, i64, i32, [44 x i8] }
%struct.group = type { i32, [60 x i8] }

@members = global [512 x %struct.member] zeroinitializer, align 64
@team = global %struct.team zeroinitializer, align 64
@groups = global [64 x %struct.group] zeroinitializer, align 64

define nonnull %struct.member* @team_member(i32 %number) #0 {
entry:
  %idxprom = zext i32 %number to i64
  %arrayidx = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %idxprom
  ret %struct.member* %arrayidx
}

define void @form_team(i32 %size) #1 {
entry:
  %0 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 5, i32 0) monotonic, align 64
  %1 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp5 = icmp ult i32 %1, %size
  br i1 %cmp5, label %for.body.preheader, label %for.end

for.body.preheader:
  %2 = zext i32 %1 to i64
  %wide.trip.count = zext i32 %size to i64
  br label %for.body

for.body:
  %indvars.iv = phi i64 [ %2, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %claimed = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %indvars.iv, i32 12
  store i32 %0, i32* %claimed, align 64
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  store i32 %0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 1), align 4
  store atomic i32 %size, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0) monotonic, align 64
  ret void
}

define void @fix_team(i1 zeroext %fixed) #2 {
entry:
  %conv = zext i1 %fixed to i32
  store atomic i32 %conv, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 3) monotonic, align 4
  ret void
}

define void @join_team(%struct.member* nocapture writeonly %me) #3 {
entry:
  %0 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 1), align 4
  %phase = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 4
  store i32 %0, i32* %phase, align 4
  %share = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 5
  store i32 -1, i32* %share, align 32
  %retired = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 9
  store i32 0, i32* %retired, align 16
  ret void
}

define void @forget_team() #1 {
entry:
  %0 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp20.not = icmp eq i32 %0, 0
  br i1 %cmp20.not, label %for.end13, label %for.body.preheader

for.body.preheader:
  %wide.trip.count = zext i32 %0 to i64
  br label %for.body

for.cond6.preheader:
  br i1 %cmp20.not, label %for.end13, label %for.body8.preheader

for.body8.preheader:
  %1 = add i32 %0, -1
  %2 = lshr i32 %1, 3
  %3 = add nuw nsw i32 %2, 1
  %wide.trip.count29 = zext i32 %3 to i64
  br label %for.body8

for.body:
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %sleepers = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %indvars.iv, i32 17, i32 1
  store i32 0, i32* %sleepers, align 8
  %value = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %indvars.iv, i32 17, i32 0
  store i32 0, i32* %value, align 4
  %came = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %indvars.iv, i32 14
  store i32 0, i32* %came, align 8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond6.preheader, label %for.body

for.body8:
  %indvars.iv25 = phi i64 [ 0, %for.body8.preheader ], [ %indvars.iv.next26, %for.body8 ]
  %finished = getelementptr inbounds [64 x %struct.group], [64 x %struct.group]* @groups, i64 0, i64 %indvars.iv25, i32 0
  store i32 0, i32* %finished, align 64
  %indvars.iv.next26 = add nuw nsw i64 %indvars.iv25, 1
  %exitcond30.not = icmp eq i64 %indvars.iv.next26, %wide.trip.count29
  br i1 %exitcond30.not, label %for.end13, label %for.body8

for.end13:
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 14), align 16
  store i64 0, i64* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 13), align 8
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 8), align 64
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 6), align 8
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 10, i32 1), align 4
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 10, i32 0), align 64
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 12, i32 1), align 4
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 12, i32 0), align 64
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 5, i32 1), align 4
  store atomic i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 2) monotonic, align 8
  ret void
}

define void @count_outsiders(i32 %change) #2 {
entry:
  %0 = atomicrmw add i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 2), i32 %change seq_cst, align 4
  ret void
}

define void @wait_while(%struct.member* nocapture %me, %struct.event* %event, i32 %value, i64 %patience) #4 {
entry:
  %call = tail call i64 @spin_time(i64 %patience) #8
  %cmp = icmp ult i64 %call, 1500
  %cond = select i1 %cmp, i64 %call, i64 1500
  %call1 = tail call zeroext i1 @spin_while(%struct.event* %event, i32 %value, i64 %cond) #8
  br i1 %call1, label %if.end6, label %if.end

if.end:
  %tobool.not = icmp eq i64 %call, 0
  br i1 %tobool.not, label %if.then5, label %lor.lhs.false

lor.lhs.false:
  %call.i = tail call i32 @processor() #8
  %processor.i = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 13
  store atomic i32 %call.i, i32* %processor.i monotonic, align 4
  %0 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0) monotonic, align 64
  %tobool.i = icmp ne i32 %call.i, 0
  %cmp12.i = icmp ne i32 %0, 0
  %1 = select i1 %tobool.i, i1 %cmp12.i, i1 false
  br i1 %1, label %for.body.lr.ph.i, label %lor.lhs.false3

for.body.lr.ph.i:
  %number1.i = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 3
  %2 = load i32, i32* %number1.i, align 8
  %3 = zext i32 %2 to i64
  %4 = zext i32 %0 to i64
  br label %for.body.i

for.body.i:
  %indvars.iv.i = phi i64 [ 0, %for.body.lr.ph.i ], [ %indvars.iv.next.i, %for.inc.i ]
  %cmp2.not.i = icmp eq i64 %indvars.iv.i, %3
  br i1 %cmp2.not.i, label %for.inc.i, label %land.lhs.true.i

land.lhs.true.i:
  %processor3.i = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %indvars.iv.i, i32 13
  %5 = load atomic i32, i32* %processor3.i monotonic, align 4
  %cmp5.i = icmp eq i32 %5, %call.i
  br i1 %cmp5.i, label %if.then5, label %for.inc.i

for.inc.i:
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next.i, %4
  br i1 %exitcond.not, label %lor.lhs.false3, label %for.body.i

lor.lhs.false3:
  %call4 = tail call zeroext i1 @spin_while(%struct.event* %event, i32 %value, i64 %call) #8
  br i1 %call4, label %if.end6, label %if.then5

if.then5:
  tail call void @sleep_on(%struct.event* %event, i32 %value) #8
  br label %if.end6

if.end6:
  ret void
}

declare i64 @spin_time(i64) #5

declare zeroext i1 @spin_while(%struct.event*, i32, i64) #5

declare void @sleep_on(%struct.event*, i32) #5

define i64 @next_share(i8* %member) #6 {
entry:
  %0 = bitcast i8* %member to %struct.member*
  %share = getelementptr inbounds i8, i8* %member, i64 32
  %1 = bitcast i8* %share to i32*
  %2 = load i32, i32* %1, align 32
  %cmp.not = icmp eq i32 %2, -1
  br i1 %cmp.not, label %land.end, label %land.rhs

land.rhs:
  %3 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp.i = icmp ugt i32 %3, 8
  br i1 %cmp.i, label %land.lhs.true.i, label %cond.end9.i

land.lhs.true.i:
  %div.i = lshr i32 %2, 3
  %idxprom.i = zext i32 %div.i to i64
  %finished.i = getelementptr inbounds [64 x %struct.group], [64 x %struct.group]* @groups, i64 0, i64 %idxprom.i, i32 0
  %mul.i = and i32 %2, -8
  %sub.i = sub i32 %3, %mul.i
  %4 = icmp ult i32 %sub.i, 8
  %cond.i = select i1 %4, i32 %sub.i, i32 8
  %5 = atomicrmw add i32* %finished.i, i32 1 seq_cst, align 4
  %6 = add i32 %5, 1
  %cmp.i.i = icmp ult i32 %6, %cond.i
  br i1 %cmp.i.i, label %land.end, label %cond.true5.i

cond.true5.i:
  store atomic i32 0, i32* %finished.i monotonic, align 64
  %sub6.i = add i32 %3, 7
  %div7.i = lshr i32 %sub6.i, 3
  br label %cond.end9.i

cond.end9.i:
  %cond10.i = phi i32 [ %div7.i, %cond.true5.i ], [ %3, %land.rhs ]
  %7 = atomicrmw add i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 6), i32 1 seq_cst, align 4
  %8 = add i32 %7, 1
  %cmp.i33.i = icmp ult i32 %8, %cond10.i
  br i1 %cmp.i33.i, label %land.end, label %if.end13.i

if.end13.i:
  store atomic i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 6) monotonic, align 8
  %9 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 8) monotonic, align 64
  %tobool.not.i = icmp eq i32 %9, 0
  br i1 %tobool.not.i, label %if.end15.i, label %if.then14.i

if.then14.i:
  store atomic i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 8) monotonic, align 64
  br label %if.end15.i

if.end15.i:
  %10 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 10, i32 0) monotonic, align 64
  %tobool17.not.i = icmp eq i32 %10, 0
  br i1 %tobool17.not.i, label %if.end20.i, label %if.then18.i

if.then18.i:
  store atomic i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 10, i32 0) monotonic, align 64
  br label %if.end20.i

if.end20.i:
  %11 = load i64, i64* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 13), align 8
  %tobool21.not.i = icmp eq i64 %11, 0
  br i1 %tobool21.not.i, label %if.end23.i, label %if.then22.i

if.then22.i:
  store i64 0, i64* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 13), align 8
  br label %if.end23.i

if.end23.i:
  %phase.i = getelementptr inbounds i8, i8* %member, i64 28
  %12 = bitcast i8* %phase.i to i32*
  %13 = load i32, i32* %12, align 4
  %add24.i = add i32 %13, 1
  tail call void @announce(%struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 5), i32 %add24.i) #8
  br label %land.end

land.end:
  %14 = phi i1 [ true, %entry ], [ false, %if.end23.i ], [ true, %land.lhs.true.i ], [ true, %cond.end9.i ]
  %number.i = getelementptr inbounds i8, i8* %member, i64 24
  %15 = bitcast i8* %number.i to i32*
  %16 = load i32, i32* %15, align 8
  %tobool.not.i72 = icmp eq i32 %16, 0
  br i1 %tobool.not.i72, label %has_room_for.exit, label %lor.lhs.false.i

lor.lhs.false.i:
  %call.i = tail call zeroext i1 @wants_fixed_team() #8
  br i1 %call.i, label %has_room_for.exit, label %lor.rhs.i

lor.rhs.i:
  %17 = load i32, i32* %15, align 8
  %18 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 2) monotonic, align 8
  %add.i = add i32 %18, %17
  %19 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp.i73 = icmp sge i32 %add.i, %19
  %phi.cast83 = zext i1 %cmp.i73 to i32
  br label %has_room_for.exit

has_room_for.exit:
  %20 = phi i32 [ 0, %lor.lhs.false.i ], [ 0, %land.end ], [ %phi.cast83, %lor.rhs.i ]
  %retired = getelementptr inbounds i8, i8* %member, i64 48
  %21 = bitcast i8* %retired to i32*
  %22 = load i32, i32* %21, align 16
  %or = or i32 %22, %20
  store i32 %or, i32* %21, align 16
  %tobool3.not = icmp eq i32 %or, 0
  %or.cond = select i1 %14, i1 %tobool3.not, i1 false
  br i1 %or.cond, label %if.then, label %if.end35

if.then:
  tail call void @call_for_help(%struct.member* nonnull %0) #9
  br i1 %cmp.not, label %land.lhs.true5, label %if.end

land.lhs.true5:
  %23 = load i32, i32* %15, align 8
  %idxprom.i74 = zext i32 %23 to i64
  %claimed.i = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %idxprom.i74, i32 12
  %24 = load atomic i32, i32* %claimed.i monotonic, align 64
  %phase.i75 = getelementptr inbounds i8, i8* %member, i64 28
  %25 = bitcast i8* %phase.i75 to i32*
  %26 = load i32, i32* %25, align 4
  %cmp.not.i = icmp eq i32 %24, %26
  br i1 %cmp.not.i, label %lor.lhs.false.i77, label %if.end

lor.lhs.false.i77:
  %add.i76 = add i32 %24, 1
  %27 = cmpxchg i32* %claimed.i, i32 %24, i32 %add.i76 seq_cst seq_cst, align 4
  %28 = extractvalue { i32, i1 } %27, 1
  br i1 %28, label %if.then7, label %if.end

if.then7:
  store i32 %23, i32* %1, align 32
  %batch.i = getelementptr inbounds i8, i8* %member, i64 36
  %29 = bitcast i8* %batch.i to i32*
  store i32 1, i32* %29, align 4
  %drawn_at.i = getelementptr inbounds i8, i8* %member, i64 16
  %30 = bitcast i8* %drawn_at.i to i64*
  store i64 0, i64* %30, align 16
  %spare.i = getelementptr inbounds i8, i8* %member, i64 40
  %31 = bitcast i8* %spare.i to i32*
  store i32 0, i32* %31, align 8
  br label %return

if.end:
  %stands_in = getelementptr inbounds i8, i8* %member, i64 44
  %32 = bitcast i8* %stands_in to i32*
  %33 = load i32, i32* %32, align 4
  %tobool9.not = icmp eq i32 %33, 0
  br i1 %tobool9.not, label %lor.lhs.false, label %lor.end

lor.lhs.false:
  %alone_until = getelementptr inbounds i8, i8* %member, i64 8
  %34 = bitcast i8* %alone_until to i64*
  %35 = load i64, i64* %34, align 8
  %tobool10.not = icmp eq i64 %35, 0
  br i1 %tobool10.not, label %lor.rhs, label %lor.end

lor.rhs:
  %call11 = tail call i32 @wait_policy() #8
  %cmp12 = icmp eq i32 %call11, 2
  %phi.sel = select i1 %cmp12, i64 0, i64 1500
  br label %lor.end

lor.end:
  %36 = phi i64 [ 0, %lor.lhs.false ], [ 0, %if.end ], [ %phi.sel, %lor.rhs ]
  %phase = getelementptr inbounds i8, i8* %member, i64 28
  %37 = bitcast i8* %phase to i32*
  %38 = load i32, i32* %37, align 4
  %call18 = tail call zeroext i1 @spin_while(%struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 5), i32 %38, i64 %36) #8
  br i1 %call18, label %if.end35, label %if.then19

if.then19:
  %39 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 3) monotonic, align 4
  %tobool20.not = icmp eq i32 %39, 0
  br i1 %tobool20.not, label %land.lhs.true21, label %if.end32

land.lhs.true21:
  br i1 %cmp.not, label %cond.true, label %cond.end

cond.true:
  %40 = load i32, i32* %15, align 8
  br label %cond.end

cond.end:
  %cond25 = phi i32 [ %40, %cond.true ], [ %2, %land.lhs.true21 ]
  %41 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp.not6.i = icmp eq i32 %41, 0
  br i1 %cmp.not6.i, label %if.end32, label %for.body.i

for.body.i:
  %42 = phi i32 [ %47, %for.inc.i ], [ %41, %cond.end ]
  %step.07.i = phi i32 [ %inc.i, %for.inc.i ], [ 1, %cond.end ]
  %add.i79 = add i32 %step.07.i, %cond25
  %rem.i = urem i32 %add.i79, %42
  %idxprom.i.i = zext i32 %rem.i to i64
  %claimed.i.i = getelementptr inbounds [512 x %struct.member], [512 x %struct.member]* @members, i64 0, i64 %idxprom.i.i, i32 12
  %43 = load atomic i32, i32* %claimed.i.i monotonic, align 64
  %44 = load i32, i32* %37, align 4
  %cmp.not.i.i = icmp eq i32 %43, %44
  br i1 %cmp.not.i.i, label %lor.lhs.false.i.i, label %for.inc.i

lor.lhs.false.i.i:
  %add.i.i = add i32 %43, 1
  %45 = cmpxchg i32* %claimed.i.i, i32 %43, i32 %add.i.i seq_cst seq_cst, align 4
  %46 = extractvalue { i32, i1 } %45, 1
  br i1 %46, label %if.then28, label %lor.lhs.false.i.for.inc_crit_edge.i

lor.lhs.false.i.for.inc_crit_edge.i:
  %.pre.i = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  br label %for.inc.i

for.inc.i:
  %47 = phi i32 [ %.pre.i, %lor.lhs.false.i.for.inc_crit_edge.i ], [ %42, %for.body.i ]
  %inc.i = add i32 %step.07.i, 1
  %cmp.not.i80 = icmp ugt i32 %inc.i, %47
  br i1 %cmp.not.i80, label %if.end32, label %for.body.i

if.then28:
  %idxprom.i.i.le = zext i32 %rem.i to i64
  store i32 %rem.i, i32* %1, align 32
  %batch.i.i = getelementptr inbounds i8, i8* %member, i64 36
  %48 = bitcast i8* %batch.i.i to i32*
  store i32 1, i32* %48, align 4
  %drawn_at.i.i = getelementptr inbounds i8, i8* %member, i64 16
  %49 = bitcast i8* %drawn_at.i.i to i64*
  store i64 0, i64* %49, align 16
  %spare.i.i = getelementptr inbounds i8, i8* %member, i64 40
  %50 = bitcast i8* %spare.i.i to i32*
  store i32 0, i32* %50, align 8
  store i32 1, i32* %32, align 4
  br label %return

if.end32:
  %51 = load i32, i32* %37, align 4
  tail call void @wait_while(%struct.member* nonnull %0, %struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 5), i32 %51, i64 50000) #9
  br label %if.end35

if.end35:
  br i1 %cmp.not, label %land.end42, label %land.rhs38

land.rhs38:
  %52 = load i32, i32* %15, align 8
  %cmp40 = icmp ne i32 %2, %52
  %phi.cast = zext i1 %cmp40 to i32
  br label %land.end42

land.end42:
  %53 = phi i32 [ 0, %if.end35 ], [ %phi.cast, %land.rhs38 ]
  %stands_in43 = getelementptr inbounds i8, i8* %member, i64 44
  %54 = bitcast i8* %stands_in43 to i32*
  store i32 %53, i32* %54, align 4
  store i32 -1, i32* %1, align 32
  %phase45 = getelementptr inbounds i8, i8* %member, i64 28
  %55 = bitcast i8* %phase45 to i32*
  %56 = load i32, i32* %55, align 4
  %inc = add i32 %56, 1
  store i32 %inc, i32* %55, align 4
  br label %return

return:
  %retval.0 = phi i64 [ -1, %land.end42 ], [ %idxprom.i74, %if.then7 ], [ %idxprom.i.i.le, %if.then28 ]
  ret i64 %retval.0
}

define void @call_for_help(%struct.member* %me) #4 {
entry:
  %alone_until = getelementptr inbounds %struct.member, %struct.member* %me, i64 0, i32 1
  %0 = load i64, i64* %alone_until, align 8
  %tobool.not = icmp eq i64 %0, 0
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:
  %call = tail call i64 @now() #8
  %1 = load i64, i64* %alone_until, align 8
  %cmp.not = icmp ult i64 %call, %1
  br i1 %cmp.not, label %if.end, label %if.then

if.then:
  store i64 0, i64* %alone_until, align 8
  tail call void @wake_workers(%struct.member* nonnull %me) #8
  br label %if.end

if.end:
  ret void
}

declare i32 @wait_policy() #5

define i64 @next_ticket(i8* %member, i64 %last) #6 {
entry:
  %0 = bitcast i8* %member to %struct.member*
  tail call void @call_for_help(%struct.member* %0) #9
  %spare = getelementptr inbounds i8, i8* %member, i64 40
  %1 = bitcast i8* %spare to i32*
  %2 = load i32, i32* %1, align 8
  %tobool.not = icmp eq i32 %2, 0
  br i1 %tobool.not, label %if.end, label %if.then

if.then:
  %dec = add i32 %2, -1
  store i32 %dec, i32* %1, align 8
  %add = add i64 %last, 1
  br label %return

if.end:
  %3 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %cmp.i = icmp ult i32 %3, 9
  br i1 %cmp.i, label %batch_size.exit, label %if.end.i

if.end.i:
  %call.i = tail call i64 @now() #8
  %drawn_at.i = getelementptr inbounds i8, i8* %member, i64 16
  %4 = bitcast i8* %drawn_at.i to i64*
  %5 = load i64, i64* %4, align 16
  %sub.i = sub i64 %call.i, %5
  store i64 %call.i, i64* %4, align 16
  %6 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %mul.i = mul i32 %6, 100
  %conv.i = zext i32 %mul.i to i64
  %cmp2.i = icmp ult i64 %sub.i, %conv.i
  br i1 %cmp2.i, label %cond.true.i, label %cond.false10.i

cond.true.i:
  %batch.i = getelementptr inbounds i8, i8* %member, i64 36
  %7 = bitcast i8* %batch.i to i32*
  %8 = load i32, i32* %7, align 4
  %mul4.i = shl i32 %8, 1
  %cmp5.i = icmp ult i32 %mul4.i, 1024
  %spec.select.i = select i1 %cmp5.i, i32 %mul4.i, i32 1024
  br label %batch_size.exit

cond.false10.i:
  %mul11.i = mul i32 %6, 400
  %conv12.i = zext i32 %mul11.i to i64
  %cmp13.i = icmp ugt i64 %sub.i, %conv12.i
  br i1 %cmp13.i, label %batch_size.exit, label %cond.false16.i

cond.false16.i:
  %batch17.i = getelementptr inbounds i8, i8* %member, i64 36
  %9 = bitcast i8* %batch17.i to i32*
  %10 = load i32, i32* %9, align 4
  br label %batch_size.exit

batch_size.exit:
  %retval.0.i = phi i32 [ 1, %if.end ], [ %10, %cond.false16.i ], [ 1, %cond.false10.i ], [ %spec.select.i, %cond.true.i ]
  %batch = getelementptr inbounds i8, i8* %member, i64 36
  %11 = bitcast i8* %batch to i32*
  store i32 %retval.0.i, i32* %11, align 4
  %sub = add i32 %retval.0.i, -1
  store i32 %sub, i32* %1, align 8
  %12 = atomicrmw add i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 8), i32 %retval.0.i seq_cst, align 4
  %13 = load i32, i32* %11, align 4
  %14 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 0), align 64
  %15 = trunc i64 %last to i32
  %16 = add i32 %retval.0.i, %12
  %17 = add i32 %13, %15
  %18 = sub i32 %16, %17
  %conv9 = add i32 %18, %14
  %conv10 = zext i32 %conv9 to i64
  %add11 = add i64 %conv10, %last
  br label %return

return:
  %retval.0 = phi i64 [ %add, %if.then ], [ %add11, %batch_size.exit ]
  ret i64 %retval.0
}

define i64 @next_turn(i8* %member, i64 %last) #6 {
entry:
  %0 = bitcast i8* %member to %struct.member*
  tail call void @call_for_help(%struct.member* %0) #9
  %1 = atomicrmw add i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 8), i32 1 seq_cst, align 4
  %2 = trunc i64 %last to i32
  %conv2 = sub i32 %1, %2
  %conv3 = zext i32 %conv2 to i64
  %add = add i64 %conv3, %last
  ret i64 %add
}

define i64 @has_turn(i64 %task) #7 {
entry:
  %0 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 10, i32 0) seq_cst, align 64
  %conv = trunc i64 %task to i32
  %cmp = icmp eq i32 %0, %conv
  %1 = zext i1 %cmp to i64
  ret i64 %1
}

define void @await_turn(i8* nocapture %member, i64 %task) #6 {
entry:
  %conv = trunc i64 %task to i32
  %0 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 10, i32 0) seq_cst, align 64
  %cmp.not2 = icmp eq i32 %0, %conv
  br i1 %cmp.not2, label %for.end, label %for.body.lr.ph

for.body.lr.ph:
  %1 = bitcast i8* %member to %struct.member*
  br label %for.body

for.body:
  %2 = phi i32 [ %0, %for.body.lr.ph ], [ %3, %for.body ]
  tail call void @wait_while(%struct.member* %1, %struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 10), i32 %2, i64 50000) #9
  %3 = load atomic i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 10, i32 0) seq_cst, align 64
  %cmp.not = icmp eq i32 %3, %conv
  br i1 %cmp.not, label %for.end, label %for.body

for.end:
  ret void
}

define void @pass_turn(i64 %task) #6 {
entry:
  %0 = trunc i64 %task to i32
  %conv = add i32 %0, 1
  tail call void @announce(%struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 10), i32 %conv) #8
  ret void
}

declare void @announce(%struct.event*, i32) #5

define void @lock_team(i8* nocapture %member) #6 {
entry:
  %0 = atomicrmw xchg i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 12, i32 0), i32 1 seq_cst, align 4
  %tobool.not1 = icmp eq i32 %0, 0
  br i1 %tobool.not1, label %while.end, label %while.body.lr.ph

while.body.lr.ph:
  %1 = bitcast i8* %member to %struct.member*
  br label %while.body

while.body:
  tail call void @wait_while(%struct.member* %1, %struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 12), i32 1, i64 50000) #9
  %2 = atomicrmw xchg i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 12, i32 0), i32 1 seq_cst, align 4
  %tobool.not = icmp eq i32 %2, 0
  br i1 %tobool.not, label %while.end, label %while.body

while.end:
  ret void
}

define void @unlock_team() #6 {
entry:
  tail call void @announce(%struct.event* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 12), i32 0) #8
  ret void
}

define void @watch_errno(i8* nocapture writeonly %member) #6 {
entry:
  %call = tail call i32* @error_number() #8
  %0 = load volatile i32, i32* %call, align 4
  %kept_error = getelementptr inbounds i8, i8* %member, i64 52
  %1 = bitcast i8* %kept_error to i32*
  store i32 %0, i32* %1, align 4
  store volatile i32 0, i32* %call, align 4
  ret void
}

declare i32* @error_number() #5

define void @report_errno(i8* nocapture %member, i64 %task) #6 {
entry:
  %call = tail call i32* @error_number() #8
  %0 = load volatile i32, i32* %call, align 4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %if.end2, label %if.then

if.then:
  tail call void @lock_team(i8* %member) #9
  %1 = load i64, i64* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 13), align 8
  %cmp.not = icmp ugt i64 %1, %task
  br i1 %cmp.not, label %if.end, label %if.then1

if.then1:
  store i64 %task, i64* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 13), align 8
  store i32 %0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 14), align 16
  br label %if.end

if.end:
  tail call void @unlock_team() #9
  br label %if.end2

if.end2:
  %kept_error = getelementptr inbounds i8, i8* %member, i64 52
  %2 = bitcast i8* %kept_error to i32*
  %3 = load i32, i32* %2, align 4
  store volatile i32 %3, i32* %call, align 4
  ret void
}

define i32 @take_last_error() #3 {
entry:
  %0 = load i32, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 14), align 16
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %if.end, label %if.then

if.then:
  store i32 0, i32* getelementptr inbounds (%struct.team, %struct.team* @team, i64 0, i32 14), align 16
  br label %if.end

if.end:
  ret i32 %0
}

declare i32 @processor() #5

declare zeroext i1 @wants_fixed_team() #5

declare i64 @now() #5

declare void @wake_workers(%struct.member*) #5

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }
attributes #3 = { nounwind optsize }
attributes #4 = { nounwind optsize }
attributes #5 = { nounwind optsize }
attributes #6 = { noinline nounwind optsize }
attributes #7 = { noinline nounwind optsize }
attributes #8 = { nounwind optsize }
attributes #9 = { nounwind optsize }

