; Code generated from event.c by parallel/runtime/generate. DO NOT EDIT.

%struct.event = type { i32, i32 }

define i64 @spin_time(i64 %wish) #0 {
entry:
  %call = tail call i32 @wait_policy() #2
  switch i32 %call, label %cond.false3 [
    i32 2, label %cond.end9
    i32 1, label %cond.end9.fold.split
  ]

cond.false3:
  %cmp4 = icmp ult i64 %wish, 50000
  %cond = select i1 %cmp4, i64 %wish, i64 50000
  br label %cond.end9

cond.end9.fold.split:
  br label %cond.end9

cond.end9:
  %cond10 = phi i64 [ 0, %entry ], [ %cond, %cond.false3 ], [ 200000000, %cond.end9.fold.split ]
  ret i64 %cond10
}

declare i32 @wait_policy() #1

define zeroext i1 @spin_while(%struct.event* nocapture readonly %event, i32 %value, i64 %patience) #0 {
entry:
  %value1 = getelementptr inbounds %struct.event, %struct.event* %event, i64 0, i32 0
  %tobool.not = icmp eq i64 %patience, 0
  br label %for.cond

for.cond:
  %start.0 = phi i64 [ 0, %entry ], [ %spec.select, %for.end ]
  %0 = load atomic i32, i32* %value1 seq_cst, align 4
  %cmp = icmp ne i32 %0, %value
  %brmerge = or i1 %cmp, %tobool.not
  br i1 %brmerge, label %return, label %for.body4

for.body4:
  %look.024 = phi i32 [ %inc, %for.inc ], [ 0, %for.cond ]
  %1 = load atomic i32, i32* %value1 seq_cst, align 4
  %cmp7.not = icmp eq i32 %1, %value
  br i1 %cmp7.not, label %for.inc, label %return

for.inc:
  %inc = add nuw nsw i32 %look.024, 1
  tail call void @relax() #2
  %exitcond.not = icmp eq i32 %inc, 8
  br i1 %exitcond.not, label %for.end, label %for.body4

for.end:
  %call = tail call i64 @now() #2
  %tobool10.not = icmp eq i64 %start.0, 0
  %spec.select = select i1 %tobool10.not, i64 %call, i64 %start.0
  %sub = sub i64 %call, %spec.select
  %cmp13.not = icmp ult i64 %sub, %patience
  br i1 %cmp13.not, label %for.cond, label %return

return:
  %retval.0 = phi i1 [ true, %for.body4 ], [ %cmp, %for.cond ], [ false, %for.end ]
  ret i1 %retval.0
}

declare void @relax() #1

declare i64 @now() #1

define void @sleep_on(%struct.event* %event, i32 %value) #0 {
entry:
  %sleepers = getelementptr inbounds %struct.event, %struct.event* %event, i64 0, i32 1
  %0 = atomicrmw add i32* %sleepers, i32 1 seq_cst, align 4
  %value1 = getelementptr inbounds %struct.event, %struct.event* %event, i64 0, i32 0
  %1 = load atomic i32, i32* %value1 seq_cst, align 4
  %cmp11 = icmp eq i32 %1, %value
  br i1 %cmp11, label %while.body, label %while.end

while.body:
  tail call void @sleep_while(i32* nonnull %value1, i32 %value) #2
  %2 = load atomic i32, i32* %value1 seq_cst, align 4
  %cmp = icmp eq i32 %2, %value
  br i1 %cmp, label %while.body, label %while.end

while.end:
  %3 = atomicrmw add i32* %sleepers, i32 -1 seq_cst, align 4
  ret void
}

declare void @sleep_while(i32*, i32) #1

define void @notify(%struct.event* %event, i32 %sleepers) #0 {
entry:
  %sleepers1 = getelementptr inbounds %struct.event, %struct.event* %event, i64 0, i32 1
  %0 = load atomic i32, i32* %sleepers1 seq_cst, align 4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %if.end, label %if.then

if.then:
  %value = getelementptr inbounds %struct.event, %struct.event* %event, i64 0, i32 0
  tail call void @wake(i32* %value, i32 %sleepers) #2
  br label %if.end

if.end:
  ret void
}

declare void @wake(i32*, i32) #1

define void @announce(%struct.event* %event, i32 %value) #0 {
entry:
  %value1 = getelementptr inbounds %struct.event, %struct.event* %event, i64 0, i32 0
  store atomic i32 %value, i32* %value1 seq_cst, align 4
  %sleepers1.i = getelementptr inbounds %struct.event, %struct.event* %event, i64 0, i32 1
  %0 = load atomic i32, i32* %sleepers1.i seq_cst, align 4
  %tobool.not.i = icmp eq i32 %0, 0
  br i1 %tobool.not.i, label %notify.exit, label %if.then.i

if.then.i:
  tail call void @wake(i32* nonnull %value1, i32 2147483647) #2
  br label %notify.exit

notify.exit:
  ret void
}

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

