; Code generated from scratch.c by parallel/runtime/generate. DO NOT EDIT.

%struct.slot = type { i64, i64, i32, [44 x i8] }

@slots = global [256 x %struct.slot] zeroinitializer, align 64
@remappings = global i32 0, align 4

define noalias i8* @claim_scratch(i64 %bytes) #0 {
entry:
  %bytes.addr = alloca i64, align 8
  %tobool.not = icmp ult i64 %bytes, 4611686018427387904
  br i1 %tobool.not, label %if.end, label %return

if.end:
  %add = add nuw nsw i64 %bytes, 128
  store i64 %add, i64* %bytes.addr, align 8
  %0 = ptrtoint i64* %bytes.addr to i64
  %shr1 = lshr i64 %0, 20
  %conv = trunc i64 %shr1 to i32
  %mul = mul i32 %conv, -1640531535
  %shr2 = lshr i32 %mul, 24
  br label %for.body

for.body:
  %probe.026 = phi i32 [ 0, %if.end ], [ %inc, %for.inc ]
  %add4 = add nuw nsw i32 %probe.026, %shr2
  %rem = and i32 %add4, 255
  %idxprom = zext i32 %rem to i64
  %claimed.i = getelementptr inbounds [256 x %struct.slot], [256 x %struct.slot]* @slots, i64 0, i64 %idxprom, i32 2
  %1 = load atomic i32, i32* %claimed.i monotonic, align 16
  %tobool.not.i = icmp eq i32 %1, 0
  br i1 %tobool.not.i, label %try_claim.exit, label %for.inc

try_claim.exit:
  %2 = atomicrmw xchg i32* %claimed.i, i32 1 seq_cst, align 4
  %tobool3.not.i = icmp eq i32 %2, 0
  br i1 %tobool3.not.i, label %if.end6, label %for.inc

if.end6:
  %idxprom.le = zext i32 %rem to i64
  %arrayidx.le = getelementptr inbounds [256 x %struct.slot], [256 x %struct.slot]* @slots, i64 0, i64 %idxprom.le
  %bytes7 = getelementptr inbounds [256 x %struct.slot], [256 x %struct.slot]* @slots, i64 0, i64 %idxprom.le, i32 1
  %3 = load i64, i64* %bytes7, align 8
  %4 = load i64, i64* %bytes.addr, align 8
  %cmp8 = icmp ult i64 %3, %4
  br i1 %cmp8, label %land.lhs.true, label %if.end6.if.end12_crit_edge

if.end6.if.end12_crit_edge:
  %start.phi.trans.insert = getelementptr inbounds %struct.slot, %struct.slot* %arrayidx.le, i64 0, i32 0
  %.pre = load i64, i64* %start.phi.trans.insert, align 64
  br label %if.end12

land.lhs.true:
  %call.i = call zeroext i1 @at_unload(i32 0, void ()* nonnull @empty_slots) #3
  %start.i.i = getelementptr inbounds %struct.slot, %struct.slot* %arrayidx.le, i64 0, i32 0
  %5 = load i64, i64* %start.i.i, align 64
  %tobool.not.i.i = icmp eq i64 %5, 0
  br i1 %tobool.not.i.i, label %grow.exit, label %if.then.i.i

if.then.i.i:
  %6 = atomicrmw add i32* @remappings, i32 1 seq_cst, align 4
  %7 = load i64, i64* %start.i.i, align 64
  %8 = load i64, i64* %bytes7, align 8
  call void @unmap_memory(i64 %7, i64 %8) #3
  br label %grow.exit

grow.exit:
  store i64 0, i64* %bytes7, align 8
  store i64 0, i64* %start.i.i, align 64
  %sub.i = add i64 %4, 65535
  %and.i = and i64 %sub.i, -65536
  %call1.i = call i64 @map_memory(i64 %and.i) #3
  store i64 %call1.i, i64* %start.i.i, align 64
  %tobool.not.i23 = icmp eq i64 %call1.i, 0
  %cond.i = select i1 %tobool.not.i23, i64 0, i64 %and.i
  store i64 %cond.i, i64* %bytes7, align 8
  %9 = atomicrmw add i32* @remappings, i32 1 seq_cst, align 4
  %10 = load i64, i64* %start.i.i, align 64
  %tobool5.i.not = icmp eq i64 %10, 0
  br i1 %tobool5.i.not, label %if.then11, label %if.end12

if.then11:
  store atomic i32 0, i32* %claimed.i release, align 16
  br label %return

if.end12:
  %11 = phi i64 [ %.pre, %if.end6.if.end12_crit_edge ], [ %10, %grow.exit ]
  %add13 = add i64 %11, 64
  %and = and i64 %add13, -64
  %12 = inttoptr i64 %and to i8*
  %13 = inttoptr i64 %and to i32*
  %arrayidx14 = getelementptr inbounds i32, i32* %13, i64 -1
  store i32 %rem, i32* %arrayidx14, align 4
  br label %return

for.inc:
  %inc = add nuw nsw i32 %probe.026, 1
  %exitcond.not = icmp eq i32 %inc, 256
  br i1 %exitcond.not, label %return, label %for.body

return:
  %retval.0 = phi i8* [ %12, %if.end12 ], [ null, %if.then11 ], [ null, %entry ], [ null, %for.inc ]
  ret i8* %retval.0
}

define void @release_scratch(i8* nocapture readonly %memory) #0 {
entry:
  %arrayidx = getelementptr inbounds i8, i8* %memory, i64 -4
  %0 = bitcast i8* %arrayidx to i32*
  %1 = load i32, i32* %0, align 4
  %idxprom = zext i32 %1 to i64
  %bytes = getelementptr inbounds [256 x %struct.slot], [256 x %struct.slot]* @slots, i64 0, i64 %idxprom, i32 1
  %2 = load i64, i64* %bytes, align 8
  %cmp = icmp ugt i64 %2, 33554432
  br i1 %cmp, label %if.then, label %if.end

if.then:
  %start.i = getelementptr inbounds [256 x %struct.slot], [256 x %struct.slot]* @slots, i64 0, i64 %idxprom, i32 0
  %3 = load i64, i64* %start.i, align 64
  %tobool.not.i = icmp eq i64 %3, 0
  br i1 %tobool.not.i, label %empty.exit, label %if.then.i

if.then.i:
  %4 = atomicrmw add i32* @remappings, i32 1 seq_cst, align 4
  %5 = load i64, i64* %start.i, align 64
  %6 = load i64, i64* %bytes, align 8
  tail call void @unmap_memory(i64 %5, i64 %6) #3
  br label %empty.exit

empty.exit:
  store i64 0, i64* %bytes, align 8
  store i64 0, i64* %start.i, align 64
  br label %if.end

if.end:
  %claimed = getelementptr inbounds [256 x %struct.slot], [256 x %struct.slot]* @slots, i64 0, i64 %idxprom, i32 2
  store atomic i32 0, i32* %claimed release, align 16
  ret void
}

declare zeroext i1 @at_unload(i32, void ()*) #1

define void @empty_slots() #2 {
entry:
  br label %for.body

for.body:
  %slot.06 = phi %struct.slot* [ getelementptr inbounds ([256 x %struct.slot], [256 x %struct.slot]* @slots, i64 0, i64 0), %entry ], [ %incdec.ptr, %for.inc ]
  %claimed.i = getelementptr inbounds %struct.slot, %struct.slot* %slot.06, i64 0, i32 2
  %0 = load atomic i32, i32* %claimed.i monotonic, align 16
  %tobool.not.i = icmp eq i32 %0, 0
  br i1 %tobool.not.i, label %try_claim.exit, label %for.inc

try_claim.exit:
  %1 = atomicrmw xchg i32* %claimed.i, i32 1 seq_cst, align 4
  %tobool3.not.i = icmp eq i32 %1, 0
  br i1 %tobool3.not.i, label %if.then, label %for.inc

if.then:
  %start.i = getelementptr inbounds %struct.slot, %struct.slot* %slot.06, i64 0, i32 0
  %2 = load i64, i64* %start.i, align 64
  %tobool.not.i5 = icmp eq i64 %2, 0
  br i1 %tobool.not.i5, label %empty.exit, label %if.then.i

if.then.i:
  %3 = atomicrmw add i32* @remappings, i32 1 seq_cst, align 4
  %4 = load i64, i64* %start.i, align 64
  %bytes.i = getelementptr inbounds %struct.slot, %struct.slot* %slot.06, i64 0, i32 1
  %5 = load i64, i64* %bytes.i, align 8
  tail call void @unmap_memory(i64 %4, i64 %5) #3
  br label %empty.exit

empty.exit:
  %bytes2.i = getelementptr inbounds %struct.slot, %struct.slot* %slot.06, i64 0, i32 1
  store i64 0, i64* %bytes2.i, align 8
  store i64 0, i64* %start.i, align 64
  store atomic i32 0, i32* %claimed.i release, align 16
  br label %for.inc

for.inc:
  %incdec.ptr = getelementptr inbounds %struct.slot, %struct.slot* %slot.06, i64 1
  %cmp = icmp ult %struct.slot* %incdec.ptr, getelementptr inbounds ([256 x %struct.slot], [256 x %struct.slot]* @slots, i64 1, i64 0)
  br i1 %cmp, label %for.body, label %for.end

for.end:
  ret void
}

declare i64 @map_memory(i64) #1

declare void @unmap_memory(i64, i64) #1

attributes #0 = { noinline nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }
attributes #3 = { nounwind optsize }

