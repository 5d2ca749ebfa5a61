; Code generated from settings.c by parallel/runtime/generate. DO NOT EDIT.

@chosen_size = global i32 0, align 4
@reading_settings = global i32 0, align 4
@chosen_policy = global i32 0, align 4
@chosen_fixed = global i32 0, align 4
@size_name = constant [16 x i8] c"OMP_NUM_THREADS\00", align 16
@limit_name = constant [17 x i8] c"OMP_THREAD_LIMIT\00", align 16
@policy_name = constant [16 x i8] c"OMP_WAIT_POLICY\00", align 16
@dynamic_name = constant [12 x i8] c"OMP_DYNAMIC\00", align 1

define i64 @team_size() #0 {
entry:
  %0 = load atomic i32, i32* @chosen_size seq_cst, align 4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %land.lhs.true, label %if.end

land.lhs.true:
  %1 = atomicrmw xchg i32* @reading_settings, i32 1 seq_cst, align 4
  %tobool2.not = icmp eq i32 %1, 0
  br i1 %tobool2.not, label %if.then, label %if.end

if.then:
  %call.i = tail call i32* @error_number() #4
  %2 = load i32, i32* %call.i, align 4
  %call1.i = tail call i32 @processors() #4
  %tobool.not.i = icmp eq i32 %call1.i, 0
  %cond.i = select i1 %tobool.not.i, i32 1, i32 %call1.i
  %call2.i = tail call i32 @count_in(i8* getelementptr inbounds ([16 x i8], [16 x i8]* @size_name, i64 0, i64 0), i32 %cond.i) #4
  %call3.i = tail call i32 @count_in(i8* getelementptr inbounds ([17 x i8], [17 x i8]* @limit_name, i64 0, i64 0), i32 %call2.i) #4
  %cmp.i = icmp ult i32 %call2.i, %call3.i
  br i1 %cmp.i, label %cond.end7.i, label %cond.false5.i

cond.false5.i:
  %call6.i = tail call i32 @count_in(i8* getelementptr inbounds ([17 x i8], [17 x i8]* @limit_name, i64 0, i64 0), i32 %call2.i) #4
  br label %cond.end7.i

cond.end7.i:
  %cond8.i = phi i32 [ %call6.i, %cond.false5.i ], [ %call2.i, %if.then ]
  %cmp9.i = icmp ult i32 %cond8.i, 512
  br i1 %cmp9.i, label %cond.true10.i, label %cond.end19.i

cond.true10.i:
  %call11.i = tail call i32 @count_in(i8* getelementptr inbounds ([17 x i8], [17 x i8]* @limit_name, i64 0, i64 0), i32 %call2.i) #4
  %cmp12.i = icmp ult i32 %call2.i, %call11.i
  br i1 %cmp12.i, label %cond.end19.i, label %cond.false14.i

cond.false14.i:
  %call15.i = tail call i32 @count_in(i8* getelementptr inbounds ([17 x i8], [17 x i8]* @limit_name, i64 0, i64 0), i32 %call2.i) #4
  br label %cond.end19.i

cond.end19.i:
  %cond20.i = phi i32 [ %call15.i, %cond.false14.i ], [ 512, %cond.end7.i ], [ %call2.i, %cond.true10.i ]
  %call.i.i.i = tail call i8* @getenv(i8* getelementptr inbounds ([16 x i8], [16 x i8]* @policy_name, i64 0, i64 0)) #4
  %tobool.not9.i.i.i = icmp eq i8* %call.i.i.i, null
  br i1 %tobool.not9.i.i.i, label %initial_of.exit.i, label %land.rhs.i.i.i

land.rhs.i.i.i:
  %text.010.i.i.i = phi i8* [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %call.i.i.i, %cond.end19.i ]
  %3 = load i8, i8* %text.010.i.i.i, align 1
  switch i8 %3, label %cond.true.i.i [
    i8 32, label %while.body.i.i.i
    i8 9, label %while.body.i.i.i
  ]

while.body.i.i.i:
  %incdec.ptr.i.i.i = getelementptr inbounds i8, i8* %text.010.i.i.i, i64 1
  br label %land.rhs.i.i.i

cond.true.i.i:
  %or.i.i = or i8 %3, 32
  br label %initial_of.exit.i

initial_of.exit.i:
  %cond.i.i = phi i8 [ %or.i.i, %cond.true.i.i ], [ 0, %cond.end19.i ]
  %call.i.i53.i = tail call i8* @getenv(i8* getelementptr inbounds ([12 x i8], [12 x i8]* @dynamic_name, i64 0, i64 0)) #4
  %tobool.not9.i.i54.i = icmp eq i8* %call.i.i53.i, null
  br i1 %tobool.not9.i.i54.i, label %read_settings.exit, label %land.rhs.i.i56.i

land.rhs.i.i56.i:
  %text.010.i.i55.i = phi i8* [ %incdec.ptr.i.i57.i, %while.body.i.i58.i ], [ %call.i.i53.i, %initial_of.exit.i ]
  %4 = load i8, i8* %text.010.i.i55.i, align 1
  switch i8 %4, label %cond.true.i60.i [
    i8 32, label %while.body.i.i58.i
    i8 9, label %while.body.i.i58.i
  ]

while.body.i.i58.i:
  %incdec.ptr.i.i57.i = getelementptr inbounds i8, i8* %text.010.i.i55.i, i64 1
  br label %land.rhs.i.i56.i

cond.true.i60.i:
  %5 = and i8 %4, -33
  %phi.cmp.i = icmp eq i8 %5, 70
  %phi.cast.i = zext i1 %phi.cmp.i to i32
  br label %read_settings.exit

read_settings.exit:
  %cond.i61.i = phi i32 [ %phi.cast.i, %cond.true.i60.i ], [ 0, %initial_of.exit.i ]
  store atomic i32 %cond.i61.i, i32* @chosen_fixed monotonic, align 4
  %cmp27.i = icmp eq i8 %cond.i.i, 112
  %cmp29.i = icmp ugt i32 %cond20.i, %call1.i
  %or.cond.i = select i1 %cmp27.i, i1 true, i1 %cmp29.i
  %cmp34.i = icmp eq i8 %cond.i.i, 97
  %cond36.i = zext i1 %cmp34.i to i32
  %cond38.i = select i1 %or.cond.i, i32 2, i32 %cond36.i
  store atomic i32 %cond38.i, i32* @chosen_policy monotonic, align 4
  store atomic i32 %cond20.i, i32* @chosen_size release, align 4
  %call40.i = tail call i32* @error_number() #4
  store i32 %2, i32* %call40.i, align 4
  br label %if.end

if.end:
  %6 = load atomic i32, i32* @chosen_size seq_cst, align 4
  %tobool4.not = icmp eq i32 %6, 0
  %cond = select i1 %tobool4.not, i32 1, i32 %6
  %conv = zext i32 %cond to i64
  ret i64 %conv
}

define i32 @wait_policy() #1 {
entry:
  %0 = load atomic i32, i32* @chosen_policy monotonic, align 4
  ret i32 %0
}

define zeroext i1 @wants_fixed_team() #1 {
entry:
  %0 = load atomic i32, i32* @chosen_fixed monotonic, align 4
  %tobool = icmp ne i32 %0, 0
  ret i1 %tobool
}

declare i32* @error_number() #2

declare i32 @processors() #2

define i32 @count_in(i8* %name, i32 %otherwise) #3 {
entry:
  %call.i = tail call i8* @getenv(i8* %name) #4
  %tobool.not9.i = icmp eq i8* %call.i, null
  br i1 %tobool.not9.i, label %for.end.thread, label %land.rhs.i

land.rhs.i:
  %text.010.i = phi i8* [ %incdec.ptr.i, %while.body.i ], [ %call.i, %entry ]
  %0 = load i8, i8* %text.010.i, align 1
  switch i8 %0, label %land.lhs.true.preheader [
    i8 32, label %while.body.i
    i8 9, label %while.body.i
  ]

land.lhs.true.preheader:
  %1 = load i8, i8* %text.010.i, align 1
  %cmp29 = icmp sgt i8 %1, 47
  br i1 %cmp29, label %land.lhs.true2, label %for.end

while.body.i:
  %incdec.ptr.i = getelementptr inbounds i8, i8* %text.010.i, i64 1
  br label %land.rhs.i

land.lhs.true2:
  %2 = phi i8 [ %3, %for.body ], [ %1, %land.lhs.true.preheader ]
  %count.02031 = phi i32 [ %sub, %for.body ], [ 0, %land.lhs.true.preheader ]
  %digit.02130 = phi i8* [ %incdec.ptr, %for.body ], [ %text.010.i, %land.lhs.true.preheader ]
  %cmp4 = icmp ult i8 %2, 58
  %cmp6 = icmp ult i32 %count.02031, 512
  %or.cond = select i1 %cmp4, i1 %cmp6, i1 false
  br i1 %or.cond, label %for.body, label %for.end

for.body:
  %conv32 = sext i8 %2 to i32
  %mul = mul nuw nsw i32 %count.02031, 10
  %add = add nsw i32 %mul, -48
  %sub = add nsw i32 %add, %conv32
  %incdec.ptr = getelementptr inbounds i8, i8* %digit.02130, i64 1
  %3 = load i8, i8* %incdec.ptr, align 1
  %cmp = icmp sgt i8 %3, 47
  br i1 %cmp, label %land.lhs.true2, label %for.end

for.end:
  %count.020.lcssa = phi i32 [ 0, %land.lhs.true.preheader ], [ %sub, %for.body ], [ %count.02031, %land.lhs.true2 ]
  %tobool9.not = icmp eq i32 %count.020.lcssa, 0
  br i1 %tobool9.not, label %for.end.thread, label %4

for.end.thread:
  br label %4

4:
  %5 = phi i32 [ %otherwise, %for.end.thread ], [ %count.020.lcssa, %for.end ]
  ret i32 %5
}

declare i8* @getenv(i8*) #2

attributes #0 = { noinline nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }
attributes #3 = { nounwind optsize }
attributes #4 = { nounwind optsize }

