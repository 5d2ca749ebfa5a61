; Code generated from ahead.c by parallel/runtime/generate. DO NOT EDIT.

define i32 @probe(i64 %start, i64 %end, i64 %written) #0 {
entry:
  %cmp1.not = icmp ugt i64 %start, %end
  br i1 %cmp1.not, label %return, label %for.body.lr.ph

for.body.lr.ph:
  %tobool = icmp ne i64 %written, 0
  br label %for.body

for.cond:
  %mul = shl nuw nsw i64 %page.08, 2
  %cmp = icmp ult i64 %page.08, 16385
  br i1 %cmp, label %for.body, label %return

for.body:
  %page.08 = phi i64 [ 4096, %for.body.lr.ph ], [ %mul, %for.cond ]
  %sub = sub nsw i64 0, %page.08
  %and = and i64 %sub, %start
  %sub2 = sub i64 %end, %and
  %call = tail call zeroext i1 @populate(i64 %and, i64 %sub2, i1 zeroext %tobool) #2
  br i1 %call, label %return, label %for.cond

return:
  %retval.0 = phi i32 [ 0, %entry ], [ 0, %for.cond ], [ 1, %for.body ]
  ret i32 %retval.0
}

declare zeroext i1 @populate(i64, i64, i1 zeroext) #1

define i32 @save_environment(i8* %saved) #0 {
entry:
  %0 = bitcast i8* %saved to i64*
  tail call void @save_modes(i64* %0) #2
  %call = tail call i32 @exception_flags() #2
  %conv = zext i32 %call to i64
  %arrayidx = getelementptr inbounds i8, i8* %saved, i64 128
  %1 = bitcast i8* %arrayidx to i64*
  store i64 %conv, i64* %1, align 8
  %call1 = tail call zeroext i1 @has_traps() #2
  %lnot = xor i1 %call1, true
  %lnot.ext = zext i1 %lnot to i32
  ret i32 %lnot.ext
}

declare void @save_modes(i64*) #1

declare i32 @exception_flags() #1

declare zeroext i1 @has_traps() #1

define void @restore_environment(i8* %saved) #0 {
entry:
  %0 = bitcast i8* %saved to i64*
  tail call void @adopt_modes(i64* %0) #2
  %arrayidx = getelementptr inbounds i8, i8* %saved, i64 128
  %1 = bitcast i8* %arrayidx to i64*
  %2 = load i64, i64* %1, align 8
  %conv = trunc i64 %2 to i32
  tail call void @add_exception_flags(i32 %conv) #2
  ret void
}

declare void @adopt_modes(i64*) #1

declare void @add_exception_flags(i32) #1

attributes #0 = { noinline nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

