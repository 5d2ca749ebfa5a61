; ModuleID = 'textbook/jacobi_2d.c'
source_filename = "textbook/jacobi_2d.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.timespec = type { i64, i64 }

@.str = private unnamed_addr constant [2 x i8] c"u\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.1 = private unnamed_addr constant [35 x i8] c"%s: '%s' is not a positive number\0A\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"malloc\00", align 1
@next_random.state = internal unnamed_addr global i32 12345, align 4
@.str.3 = private unnamed_addr constant [14 x i8] c"seconds %.9f\0A\00", align 1
@.str.4 = private unnamed_addr constant [12 x i8] c"%s %016llx\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @jacobi(i32 noundef %n, i32 noundef %m, i32 noundef %steps, ptr noundef captures(none) %u, ptr noundef captures(none) %v) local_unnamed_addr #0 {
entry:
  %0 = zext i32 %m to i64
  %cmp133 = icmp sgt i32 %steps, 0
  br i1 %cmp133, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp2127 = icmp sgt i32 %n, 2
  %sub6 = add i32 %m, -1
  %cmp7125 = icmp sgt i32 %m, 2
  %wide.trip.count141 = zext nneg i32 %sub to i64
  %wide.trip.count = zext nneg i32 %sub6 to i64
  %wide.trip.count153 = zext nneg i32 %sub to i64
  %wide.trip.count146 = zext nneg i32 %sub6 to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup41
  %t.0134 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc84, %for.cond.cleanup41 ]
  br i1 %cmp2127, label %for.cond5.preheader, label %for.cond.cleanup41

for.cond.cleanup:                                 ; preds = %for.cond.cleanup41, %entry
  ret void

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup8
  %indvars.iv136 = phi i64 [ %indvars.iv.next137.pre-phi, %for.cond.cleanup8 ], [ 1, %for.cond1.preheader ]
  br i1 %cmp7125, label %for.body9.lr.ph, label %for.cond5.preheader.for.cond.cleanup8_crit_edge

for.cond5.preheader.for.cond.cleanup8_crit_edge:  ; preds = %for.cond5.preheader
  %.pre = add nuw nsw i64 %indvars.iv136, 1
  br label %for.cond.cleanup8

for.body9.lr.ph:                                  ; preds = %for.cond5.preheader
  %1 = add nsw i64 %indvars.iv136, -1
  %2 = mul nuw nsw i64 %1, %0
  %arrayidx = getelementptr inbounds double, ptr %u, i64 %2
  %3 = add nuw nsw i64 %indvars.iv136, 1
  %4 = mul nuw nsw i64 %3, %0
  %arrayidx14 = getelementptr inbounds nuw double, ptr %u, i64 %4
  %5 = mul nuw nsw i64 %indvars.iv136, %0
  %arrayidx19 = getelementptr inbounds nuw double, ptr %u, i64 %5
  %arrayidx31 = getelementptr inbounds nuw double, ptr %v, i64 %5
  br label %for.body9

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond5.preheader.for.cond.cleanup8_crit_edge
  %indvars.iv.next137.pre-phi = phi i64 [ %.pre, %for.cond5.preheader.for.cond.cleanup8_crit_edge ], [ %3, %for.body9 ]
  %exitcond142.not = icmp eq i64 %indvars.iv.next137.pre-phi, %wide.trip.count141
  br i1 %exitcond142.not, label %for.cond44.preheader, label %for.cond5.preheader, !llvm.loop !9

for.body9:                                        ; preds = %for.body9.lr.ph, %for.body9
  %indvars.iv = phi i64 [ 1, %for.body9.lr.ph ], [ %indvars.iv.next, %for.body9 ]
  %arrayidx12 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv
  %6 = load double, ptr %arrayidx12, align 8, !tbaa !11
  %arrayidx16 = getelementptr inbounds nuw double, ptr %arrayidx14, i64 %indvars.iv
  %7 = load double, ptr %arrayidx16, align 8, !tbaa !11
  %add17 = fadd double %6, %7
  %8 = getelementptr double, ptr %arrayidx19, i64 %indvars.iv
  %arrayidx22 = getelementptr i8, ptr %8, i64 -8
  %9 = load double, ptr %arrayidx22, align 8, !tbaa !11
  %add23 = fadd double %add17, %9
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx28 = getelementptr inbounds nuw double, ptr %arrayidx19, i64 %indvars.iv.next
  %10 = load double, ptr %arrayidx28, align 8, !tbaa !11
  %add29 = fadd double %add23, %10
  %mul = fmul double %add29, 2.500000e-01
  %arrayidx33 = getelementptr inbounds nuw double, ptr %arrayidx31, i64 %indvars.iv
  store double %mul, ptr %arrayidx33, align 8, !tbaa !11
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup8, label %for.body9, !llvm.loop !13

for.cond44.preheader:                             ; preds = %for.cond.cleanup8, %for.cond.cleanup47
  %indvars.iv148 = phi i64 [ %indvars.iv.next149.pre-phi, %for.cond.cleanup47 ], [ 1, %for.cond.cleanup8 ]
  br i1 %cmp7125, label %for.body48.lr.ph, label %for.cond44.preheader.for.cond.cleanup47_crit_edge

for.cond44.preheader.for.cond.cleanup47_crit_edge: ; preds = %for.cond44.preheader
  %.pre156 = add nuw nsw i64 %indvars.iv148, 1
  br label %for.cond.cleanup47

for.body48.lr.ph:                                 ; preds = %for.cond44.preheader
  %11 = add nsw i64 %indvars.iv148, -1
  %12 = mul nuw nsw i64 %11, %0
  %arrayidx51 = getelementptr inbounds double, ptr %v, i64 %12
  %13 = add nuw nsw i64 %indvars.iv148, 1
  %14 = mul nuw nsw i64 %13, %0
  %arrayidx56 = getelementptr inbounds nuw double, ptr %v, i64 %14
  %15 = mul nuw nsw i64 %indvars.iv148, %0
  %arrayidx61 = getelementptr inbounds nuw double, ptr %v, i64 %15
  %arrayidx74 = getelementptr inbounds nuw double, ptr %u, i64 %15
  br label %for.body48

for.cond.cleanup41:                               ; preds = %for.cond.cleanup47, %for.cond1.preheader
  %inc84 = add nuw nsw i32 %t.0134, 1
  %exitcond155.not = icmp eq i32 %inc84, %steps
  br i1 %exitcond155.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !14

for.cond.cleanup47:                               ; preds = %for.body48, %for.cond44.preheader.for.cond.cleanup47_crit_edge
  %indvars.iv.next149.pre-phi = phi i64 [ %.pre156, %for.cond44.preheader.for.cond.cleanup47_crit_edge ], [ %13, %for.body48 ]
  %exitcond154.not = icmp eq i64 %indvars.iv.next149.pre-phi, %wide.trip.count153
  br i1 %exitcond154.not, label %for.cond.cleanup41, label %for.cond44.preheader, !llvm.loop !15

for.body48:                                       ; preds = %for.body48.lr.ph, %for.body48
  %indvars.iv143 = phi i64 [ 1, %for.body48.lr.ph ], [ %indvars.iv.next144, %for.body48 ]
  %arrayidx53 = getelementptr inbounds nuw double, ptr %arrayidx51, i64 %indvars.iv143
  %16 = load double, ptr %arrayidx53, align 8, !tbaa !11
  %arrayidx58 = getelementptr inbounds nuw double, ptr %arrayidx56, i64 %indvars.iv143
  %17 = load double, ptr %arrayidx58, align 8, !tbaa !11
  %add59 = fadd double %16, %17
  %18 = getelementptr double, ptr %arrayidx61, i64 %indvars.iv143
  %arrayidx64 = getelementptr i8, ptr %18, i64 -8
  %19 = load double, ptr %arrayidx64, align 8, !tbaa !11
  %add65 = fadd double %add59, %19
  %indvars.iv.next144 = add nuw nsw i64 %indvars.iv143, 1
  %arrayidx70 = getelementptr inbounds nuw double, ptr %arrayidx61, i64 %indvars.iv.next144
  %20 = load double, ptr %arrayidx70, align 8, !tbaa !11
  %add71 = fadd double %add65, %20
  %mul72 = fmul double %add71, 2.500000e-01
  %arrayidx76 = getelementptr inbounds nuw double, ptr %arrayidx74, i64 %indvars.iv143
  store double %mul72, ptr %arrayidx76, align 8, !tbaa !11
  %exitcond147.not = icmp eq i64 %indvars.iv.next144, %wide.trip.count146
  br i1 %exitcond147.not, label %for.cond.cleanup47, label %for.body48, !llvm.loop !16
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %argc, ptr noundef readonly captures(none) %argv) local_unnamed_addr #2 {
entry:
  %t.i = alloca %struct.timespec, align 8
  %cmp.i = icmp sgt i32 %argc, 1
  br i1 %cmp.i, label %cond.end.i, label %argument.exit29

cond.end.i:                                       ; preds = %entry
  %arrayidx.i = getelementptr inbounds nuw i8, ptr %argv, i64 8
  %0 = load ptr, ptr %arrayidx.i, align 8, !tbaa !17
  %call.i.i = tail call i64 @strtol(ptr noundef nonnull captures(none) %0, ptr noundef null, i32 noundef 10) #10
  %conv.i.i = trunc i64 %call.i.i to i32
  %cmp1.i = icmp slt i32 %conv.i.i, 1
  br i1 %cmp1.i, label %if.then.i, label %argument.exit

if.then.i:                                        ; preds = %cond.end.i
  %1 = load ptr, ptr @stderr, align 8, !tbaa !20
  %2 = load ptr, ptr %argv, align 8, !tbaa !17
  %3 = load ptr, ptr %arrayidx.i, align 8, !tbaa !17
  %call5.i = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.1, ptr noundef %2, ptr noundef %3) #11
  tail call void @exit(i32 noundef 2) #12
  unreachable

argument.exit:                                    ; preds = %cond.end.i
  %cmp.i20.not = icmp eq i32 %argc, 2
  br i1 %cmp.i20.not, label %argument.exit29, label %cond.end.i22

cond.end.i22:                                     ; preds = %argument.exit
  %arrayidx.i23 = getelementptr inbounds nuw i8, ptr %argv, i64 16
  %4 = load ptr, ptr %arrayidx.i23, align 8, !tbaa !17
  %call.i.i24 = tail call i64 @strtol(ptr noundef nonnull captures(none) %4, ptr noundef null, i32 noundef 10) #10
  %conv.i.i25 = trunc i64 %call.i.i24 to i32
  %cmp1.i26 = icmp slt i32 %conv.i.i25, 1
  br i1 %cmp1.i26, label %if.then.i27, label %argument.exit29

if.then.i27:                                      ; preds = %cond.end.i22
  %5 = load ptr, ptr @stderr, align 8, !tbaa !20
  %6 = load ptr, ptr %argv, align 8, !tbaa !17
  %7 = load ptr, ptr %arrayidx.i23, align 8, !tbaa !17
  %call5.i28 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %5, ptr noundef nonnull @.str.1, ptr noundef %6, ptr noundef %7) #11
  tail call void @exit(i32 noundef 2) #12
  unreachable

argument.exit29:                                  ; preds = %entry, %argument.exit, %cond.end.i22
  %cond13.i63 = phi i32 [ %conv.i.i, %cond.end.i22 ], [ %conv.i.i, %argument.exit ], [ 2003, %entry ]
  %cond13.i21 = phi i32 [ %conv.i.i25, %cond.end.i22 ], [ 101, %argument.exit ], [ 101, %entry ]
  %add = add nuw nsw i32 %cond13.i63, 10
  %conv = zext nneg i32 %cond13.i63 to i64
  %conv2 = zext nneg i32 %add to i64
  %mul.i = mul nuw nsw i64 %conv2, %conv
  %mul.i.i = shl i64 %mul.i, 3
  %call.i.i30 = tail call noalias ptr @malloc(i64 noundef %mul.i.i) #13
  %tobool.not.i.i = icmp eq ptr %call.i.i30, null
  br i1 %tobool.not.i.i, label %if.then.i.i, label %for.cond.preheader.i

for.cond.preheader.i:                             ; preds = %argument.exit29
  %next_random.state.promoted.i = load i32, ptr @next_random.state, align 4, !tbaa !5
  br label %for.body.i

if.then.i.i:                                      ; preds = %argument.exit29
  tail call void @perror(ptr noundef nonnull @.str.2) #14
  tail call void @exit(i32 noundef 1) #12
  unreachable

for.body.i:                                       ; preds = %for.body.i, %for.cond.preheader.i
  %i.011.i = phi i64 [ 0, %for.cond.preheader.i ], [ %inc.i, %for.body.i ]
  %add.i910.i = phi i32 [ %next_random.state.promoted.i, %for.cond.preheader.i ], [ %add.i.i, %for.body.i ]
  %mul.i8.i = mul i32 %add.i910.i, 1664525
  %add.i.i = add i32 %mul.i8.i, 1013904223
  %shr.i.i = lshr i32 %add.i.i, 8
  %rem.i = urem i32 %shr.i.i, 2000
  %conv.i = uitofp nneg i32 %rem.i to double
  %sub.i = fadd double %conv.i, -9.995000e+02
  %div.i = fdiv double %sub.i, 1.000000e+03
  %arrayidx.i31 = getelementptr inbounds nuw double, ptr %call.i.i30, i64 %i.011.i
  store double %div.i, ptr %arrayidx.i31, align 8, !tbaa !11
  %inc.i = add nuw nsw i64 %i.011.i, 1
  %exitcond.not.i = icmp eq i64 %inc.i, %mul.i
  br i1 %exitcond.not.i, label %random_doubles.exit, label %for.body.i, !llvm.loop !22

random_doubles.exit:                              ; preds = %for.body.i
  store i32 %add.i.i, ptr @next_random.state, align 4, !tbaa !5
  %call.i.i34 = tail call noalias ptr @malloc(i64 noundef %mul.i.i) #13
  %tobool.not.i.i35 = icmp eq ptr %call.i.i34, null
  br i1 %tobool.not.i.i35, label %if.then.i.i51, label %for.body.i38

if.then.i.i51:                                    ; preds = %random_doubles.exit
  tail call void @perror(ptr noundef nonnull @.str.2) #14
  tail call void @exit(i32 noundef 1) #12
  unreachable

for.body.i38:                                     ; preds = %random_doubles.exit, %for.body.i38
  %i.011.i39 = phi i64 [ %inc.i49, %for.body.i38 ], [ 0, %random_doubles.exit ]
  %add.i910.i40 = phi i32 [ %add.i.i42, %for.body.i38 ], [ %add.i.i, %random_doubles.exit ]
  %mul.i8.i41 = mul i32 %add.i910.i40, 1664525
  %add.i.i42 = add i32 %mul.i8.i41, 1013904223
  %shr.i.i43 = lshr i32 %add.i.i42, 8
  %rem.i44 = urem i32 %shr.i.i43, 2000
  %conv.i45 = uitofp nneg i32 %rem.i44 to double
  %sub.i46 = fadd double %conv.i45, -9.995000e+02
  %div.i47 = fdiv double %sub.i46, 1.000000e+03
  %arrayidx.i48 = getelementptr inbounds nuw double, ptr %call.i.i34, i64 %i.011.i39
  store double %div.i47, ptr %arrayidx.i48, align 8, !tbaa !11
  %inc.i49 = add nuw nsw i64 %i.011.i39, 1
  %exitcond.not.i50 = icmp eq i64 %inc.i49, %mul.i
  br i1 %exitcond.not.i50, label %random_doubles.exit52, label %for.body.i38, !llvm.loop !22

random_doubles.exit52:                            ; preds = %for.body.i38
  store i32 %add.i.i42, ptr @next_random.state, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i) #10
  %call.i = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i) #10
  %8 = load i64, ptr %t.i, align 8, !tbaa !23
  %conv.i53 = sitofp i64 %8 to double
  %tv_nsec.i = getelementptr inbounds nuw i8, ptr %t.i, i64 8
  %9 = load i64, ptr %tv_nsec.i, align 8, !tbaa !26
  %conv1.i = sitofp i64 %9 to double
  %10 = call double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i53)
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i) #10
  call void @jacobi(i32 noundef %cond13.i63, i32 noundef %add, i32 noundef %cond13.i21, ptr noundef nonnull %call.i.i30, ptr noundef nonnull %call.i.i34)
  call fastcc void @print_seconds_since(double noundef %10)
  %cmp5.not.i = icmp eq i64 %mul.i.i, 0
  br i1 %cmp5.not.i, label %print_hash.exit, label %for.body.i55

for.body.i55:                                     ; preds = %random_doubles.exit52, %for.body.i55
  %i.07.i = phi i64 [ %inc.i58, %for.body.i55 ], [ 0, %random_doubles.exit52 ]
  %hash.06.i = phi i64 [ %mul1.i, %for.body.i55 ], [ -3750763034362895579, %random_doubles.exit52 ]
  %arrayidx.i56 = getelementptr inbounds nuw i8, ptr %call.i.i30, i64 %i.07.i
  %11 = load i8, ptr %arrayidx.i56, align 1, !tbaa !27
  %conv.i57 = zext i8 %11 to i64
  %xor.i = xor i64 %hash.06.i, %conv.i57
  %mul1.i = mul i64 %xor.i, 1099511628211
  %inc.i58 = add nuw i64 %i.07.i, 1
  %exitcond.not.i59 = icmp eq i64 %inc.i58, %mul.i.i
  br i1 %exitcond.not.i59, label %print_hash.exit, label %for.body.i55, !llvm.loop !28

print_hash.exit:                                  ; preds = %for.body.i55, %random_doubles.exit52
  %hash.0.lcssa.i = phi i64 [ -3750763034362895579, %random_doubles.exit52 ], [ %mul1.i, %for.body.i55 ]
  %call.i60 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.4, ptr noundef nonnull @.str, i64 noundef %hash.0.lcssa.i)
  ret i32 0
}

; Function Attrs: cold inlinehint nounwind uwtable
define internal fastcc void @print_seconds_since(double noundef %start) unnamed_addr #3 {
entry:
  %t.i = alloca %struct.timespec, align 8
  %0 = load ptr, ptr @stderr, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i) #10
  %call.i = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i) #10
  %1 = load i64, ptr %t.i, align 8, !tbaa !23
  %conv.i = sitofp i64 %1 to double
  %tv_nsec.i = getelementptr inbounds nuw i8, ptr %t.i, i64 8
  %2 = load i64, ptr %tv_nsec.i, align 8, !tbaa !26
  %conv1.i = sitofp i64 %2 to double
  %3 = call double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i) #10
  %sub = fsub double %3, %start
  %call1 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %0, ptr noundef nonnull @.str.3, double noundef %sub) #11
  ret void
}

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #7

; Function Attrs: nofree nounwind
declare void @perror(ptr noundef readonly captures(none)) local_unnamed_addr #4

; Function Attrs: nounwind
declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #8

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #9

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #4

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #3 = { cold inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #8 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #9 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nounwind }
attributes #11 = { cold nounwind }
attributes #12 = { cold noreturn nounwind }
attributes #13 = { nounwind allocsize(0) }
attributes #14 = { cold }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!12, !12, i64 0}
!12 = !{!"double", !7, i64 0}
!13 = distinct !{!13, !10}
!14 = distinct !{!14, !10}
!15 = distinct !{!15, !10}
!16 = distinct !{!16, !10}
!17 = !{!18, !18, i64 0}
!18 = !{!"p1 omnipotent char", !19, i64 0}
!19 = !{!"any pointer", !7, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"p1 _ZTS8_IO_FILE", !19, i64 0}
!22 = distinct !{!22, !10}
!23 = !{!24, !25, i64 0}
!24 = !{!"timespec", !25, i64 0, !25, i64 8}
!25 = !{!"long", !7, i64 0}
!26 = !{!24, !25, i64 8}
!27 = !{!7, !7, i64 0}
!28 = distinct !{!28, !10}
