; ModuleID = 'programs/gauss_seidel_row_pointers.c'
source_filename = "programs/gauss_seidel_row_pointers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.timespec = type { i64, i64 }

@stderr = external local_unnamed_addr global ptr, align 8
@.str = private unnamed_addr constant [12 x i8] c"seconds %f\0A\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"u\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"change\00", align 1
@seed = internal unnamed_addr global i32 12345, align 4
@.str.3 = private unnamed_addr constant [12 x i8] c"%s %016llx\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local double @relax(ptr noundef readonly captures(none) %u, ptr noundef readonly captures(none) %f, i32 noundef %rows, i32 noundef %cols, i32 noundef %max_sweeps, double noundef %tolerance) local_unnamed_addr #0 {
entry:
  %cmp88 = icmp sgt i32 %max_sweeps, 0
  br i1 %cmp88, label %for.cond1.preheader.lr.ph, label %cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %rows, -1
  %cmp284 = icmp sgt i32 %rows, 2
  %sub6 = add i32 %cols, -1
  %cmp781 = icmp sgt i32 %cols, 2
  %wide.trip.count96 = zext i32 %sub to i64
  %wide.trip.count = zext i32 %sub6 to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond.cleanup3, %for.cond1.preheader.lr.ph
  %sweep.089 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc52, %for.cond.cleanup3 ]
  br i1 %cmp284, label %for.cond5.preheader, label %for.cond.cleanup3

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup8
  %indvars.iv93 = phi i64 [ %indvars.iv.next94, %for.cond.cleanup8 ], [ 1, %for.cond1.preheader ]
  %change.186 = phi double [ %change.2.lcssa, %for.cond.cleanup8 ], [ 0.000000e+00, %for.cond1.preheader ]
  br i1 %cmp781, label %for.body9.lr.ph, label %for.cond.cleanup8

for.body9.lr.ph:                                  ; preds = %for.cond5.preheader
  %0 = getelementptr ptr, ptr %u, i64 %indvars.iv93
  %arrayidx = getelementptr i8, ptr %0, i64 -8
  %1 = load ptr, ptr %arrayidx, align 8, !tbaa !9
  %2 = load ptr, ptr %0, align 8, !tbaa !9
  %arrayidx26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %arrayidx26, align 8, !tbaa !9
  %arrayidx31 = getelementptr inbounds nuw ptr, ptr %f, i64 %indvars.iv93
  %4 = load ptr, ptr %arrayidx31, align 8, !tbaa !9
  %load_initial = load double, ptr %2, align 8
  br label %for.body9

for.cond.cleanup3:                                ; preds = %for.cond.cleanup8, %for.cond1.preheader
  %change.1.lcssa = phi double [ 0.000000e+00, %for.cond1.preheader ], [ %change.2.lcssa, %for.cond.cleanup8 ]
  %cmp48 = fcmp olt double %change.1.lcssa, %tolerance
  %inc52 = add nuw nsw i32 %sweep.089, 1
  %exitcond98.not = icmp eq i32 %inc52, %max_sweeps
  %or.cond = select i1 %cmp48, i1 true, i1 %exitcond98.not
  br i1 %or.cond, label %cleanup, label %for.cond1.preheader, !llvm.loop !12

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond5.preheader
  %change.2.lcssa = phi double [ %change.186, %for.cond5.preheader ], [ %change.3, %for.body9 ]
  %indvars.iv.next94 = add nuw nsw i64 %indvars.iv93, 1
  %exitcond97.not = icmp eq i64 %indvars.iv.next94, %wide.trip.count96
  br i1 %exitcond97.not, label %for.cond.cleanup3, label %for.cond5.preheader, !llvm.loop !15

for.body9:                                        ; preds = %for.body9.lr.ph, %for.body9
  %store_forwarded = phi double [ %load_initial, %for.body9.lr.ph ], [ %mul, %for.body9 ]
  %indvars.iv = phi i64 [ 1, %for.body9.lr.ph ], [ %indvars.iv.next, %for.body9 ]
  %change.283 = phi double [ %change.186, %for.body9.lr.ph ], [ %change.3, %for.body9 ]
  %arrayidx12 = getelementptr inbounds nuw double, ptr %1, i64 %indvars.iv
  %5 = load double, ptr %arrayidx12, align 8, !tbaa !16
  %6 = getelementptr double, ptr %2, i64 %indvars.iv
  %add = fadd double %5, %store_forwarded
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx22 = getelementptr inbounds nuw double, ptr %2, i64 %indvars.iv.next
  %7 = load double, ptr %arrayidx22, align 8, !tbaa !16
  %add23 = fadd double %add, %7
  %arrayidx28 = getelementptr inbounds nuw double, ptr %3, i64 %indvars.iv
  %8 = load double, ptr %arrayidx28, align 8, !tbaa !16
  %add29 = fadd double %add23, %8
  %arrayidx33 = getelementptr inbounds nuw double, ptr %4, i64 %indvars.iv
  %9 = load double, ptr %arrayidx33, align 8, !tbaa !16
  %sub34 = fsub double %add29, %9
  %mul = fmul double %sub34, 2.500000e-01
  %10 = load double, ptr %6, align 8, !tbaa !16
  %sub39 = fsub double %mul, %10
  %11 = tail call double @llvm.fabs.f64(double %sub39)
  %cmp40 = fcmp ogt double %11, %change.283
  %change.3 = select i1 %cmp40, double %11, double %change.283
  store double %mul, ptr %6, align 8, !tbaa !16
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup8, label %for.body9, !llvm.loop !18

cleanup:                                          ; preds = %for.cond.cleanup3, %entry
  %change.4 = phi double [ 0.000000e+00, %entry ], [ %change.1.lcssa, %for.cond.cleanup3 ]
  ret double %change.4
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %argc, ptr noundef readonly captures(none) %argv) local_unnamed_addr #3 {
entry:
  %t.i62 = alloca %struct.timespec, align 8
  %t.i = alloca %struct.timespec, align 8
  %change = alloca double, align 8
  %cmp = icmp sgt i32 %argc, 1
  br i1 %cmp, label %cond.true, label %cond.end

cond.true:                                        ; preds = %entry
  %arrayidx = getelementptr inbounds nuw i8, ptr %argv, i64 8
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !19
  %call.i = tail call i64 @strtol(ptr noundef nonnull captures(none) %0, ptr noundef null, i32 noundef 10) #9
  %conv.i = trunc i64 %call.i to i32
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi i32 [ %conv.i, %cond.true ], [ 1200, %entry ]
  %add = add nsw i32 %cond, 5
  %conv.i24 = sext i32 %cond to i64
  %mul.i = shl nsw i64 %conv.i24, 3
  %call.i25 = tail call noalias ptr @malloc(i64 noundef %mul.i) #10
  %conv3.i = sext i32 %add to i64
  %mul4.i = mul i64 %mul.i, %conv3.i
  %call5.i = tail call noalias ptr @malloc(i64 noundef %mul4.i) #10
  store ptr %call5.i, ptr %call.i25, align 8, !tbaa !9
  %cmp47.i = icmp sgt i32 %cond, 0
  br i1 %cmp47.i, label %for.body.lr.ph.i, label %random_grid.exit

for.body.lr.ph.i:                                 ; preds = %cond.end
  %seed.promoted44.i = load i32, ptr @seed, align 4
  %wide.trip.count54.i = zext nneg i32 %cond to i64
  %wide.trip.count.i = zext nneg i32 %add to i64
  br label %for.body.i

for.body.i:                                       ; preds = %for.cond12.for.cond.cleanup15_crit_edge.i, %for.body.lr.ph.i
  %indvars.iv51.i = phi i64 [ 0, %for.body.lr.ph.i ], [ %indvars.iv.next52.i, %for.cond12.for.cond.cleanup15_crit_edge.i ]
  %add.i.lcssa4648.i = phi i32 [ %seed.promoted44.i, %for.body.lr.ph.i ], [ %add.i.i, %for.cond12.for.cond.cleanup15_crit_edge.i ]
  %1 = load ptr, ptr %call.i25, align 8, !tbaa !9
  %mul10.i = mul nuw nsw i64 %indvars.iv51.i, %conv3.i
  %add.ptr.i = getelementptr inbounds nuw double, ptr %1, i64 %mul10.i
  %arrayidx11.i = getelementptr inbounds nuw ptr, ptr %call.i25, i64 %indvars.iv51.i
  store ptr %add.ptr.i, ptr %arrayidx11.i, align 8, !tbaa !9
  br label %for.body16.i

for.cond12.for.cond.cleanup15_crit_edge.i:        ; preds = %for.body16.i
  %indvars.iv.next52.i = add nuw nsw i64 %indvars.iv51.i, 1
  %exitcond55.not.i = icmp eq i64 %indvars.iv.next52.i, %wide.trip.count54.i
  br i1 %exitcond55.not.i, label %random_grid.exit.loopexit, label %for.body.i, !llvm.loop !21

for.body16.i:                                     ; preds = %for.body16.i, %for.body.i
  %indvars.iv.i = phi i64 [ 0, %for.body.i ], [ %indvars.iv.next.i, %for.body16.i ]
  %add.i4042.i = phi i32 [ %add.i.lcssa4648.i, %for.body.i ], [ %add.i.i, %for.body16.i ]
  %mul.i.i = mul i32 %add.i4042.i, 1664525
  %add.i.i = add i32 %mul.i.i, 1013904223
  %shr.i.i = lshr i32 %add.i.i, 8
  %rem.i = urem i32 %shr.i.i, 2001
  %conv18.i = uitofp nneg i32 %rem.i to double
  %div.i = fdiv double %conv18.i, 1.000000e+03
  %sub.i = fadd double %div.i, -1.000000e+00
  %arrayidx22.i = getelementptr inbounds nuw double, ptr %add.ptr.i, i64 %indvars.iv.i
  store double %sub.i, ptr %arrayidx22.i, align 8, !tbaa !16
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count.i
  br i1 %exitcond.not.i, label %for.cond12.for.cond.cleanup15_crit_edge.i, label %for.body16.i, !llvm.loop !22

random_grid.exit.loopexit:                        ; preds = %for.cond12.for.cond.cleanup15_crit_edge.i
  store i32 %add.i.i, ptr @seed, align 4, !tbaa !5
  br label %random_grid.exit

random_grid.exit:                                 ; preds = %random_grid.exit.loopexit, %cond.end
  %call.i28 = tail call noalias ptr @malloc(i64 noundef %mul.i) #10
  %call5.i31 = tail call noalias ptr @malloc(i64 noundef %mul4.i) #10
  store ptr %call5.i31, ptr %call.i28, align 8, !tbaa !9
  br i1 %cmp47.i, label %for.body.lr.ph.i33, label %random_grid.exit59

for.body.lr.ph.i33:                               ; preds = %random_grid.exit
  %seed.promoted44.i34 = load i32, ptr @seed, align 4
  %wide.trip.count54.i35 = zext nneg i32 %cond to i64
  %wide.trip.count.i44 = zext nneg i32 %add to i64
  br label %for.body.i36

for.body.i36:                                     ; preds = %for.cond12.for.cond.cleanup15_crit_edge.i58, %for.body.lr.ph.i33
  %indvars.iv51.i37 = phi i64 [ 0, %for.body.lr.ph.i33 ], [ %indvars.iv.next52.i42, %for.cond12.for.cond.cleanup15_crit_edge.i58 ]
  %add.i.lcssa4648.i38 = phi i32 [ %seed.promoted44.i34, %for.body.lr.ph.i33 ], [ %add.i.i49, %for.cond12.for.cond.cleanup15_crit_edge.i58 ]
  %2 = load ptr, ptr %call.i28, align 8, !tbaa !9
  %mul10.i39 = mul nuw nsw i64 %indvars.iv51.i37, %conv3.i
  %add.ptr.i40 = getelementptr inbounds nuw double, ptr %2, i64 %mul10.i39
  %arrayidx11.i41 = getelementptr inbounds nuw ptr, ptr %call.i28, i64 %indvars.iv51.i37
  store ptr %add.ptr.i40, ptr %arrayidx11.i41, align 8, !tbaa !9
  br label %for.body16.i45

for.cond12.for.cond.cleanup15_crit_edge.i58:      ; preds = %for.body16.i45
  %indvars.iv.next52.i42 = add nuw nsw i64 %indvars.iv51.i37, 1
  %exitcond55.not.i43 = icmp eq i64 %indvars.iv.next52.i42, %wide.trip.count54.i35
  br i1 %exitcond55.not.i43, label %random_grid.exit59.loopexit, label %for.body.i36, !llvm.loop !21

for.body16.i45:                                   ; preds = %for.body16.i45, %for.body.i36
  %indvars.iv.i46 = phi i64 [ 0, %for.body.i36 ], [ %indvars.iv.next.i56, %for.body16.i45 ]
  %add.i4042.i47 = phi i32 [ %add.i.lcssa4648.i38, %for.body.i36 ], [ %add.i.i49, %for.body16.i45 ]
  %mul.i.i48 = mul i32 %add.i4042.i47, 1664525
  %add.i.i49 = add i32 %mul.i.i48, 1013904223
  %shr.i.i50 = lshr i32 %add.i.i49, 8
  %rem.i51 = urem i32 %shr.i.i50, 2001
  %conv18.i52 = uitofp nneg i32 %rem.i51 to double
  %div.i53 = fdiv double %conv18.i52, 1.000000e+03
  %sub.i54 = fadd double %div.i53, -1.000000e+00
  %arrayidx22.i55 = getelementptr inbounds nuw double, ptr %add.ptr.i40, i64 %indvars.iv.i46
  store double %sub.i54, ptr %arrayidx22.i55, align 8, !tbaa !16
  %indvars.iv.next.i56 = add nuw nsw i64 %indvars.iv.i46, 1
  %exitcond.not.i57 = icmp eq i64 %indvars.iv.next.i56, %wide.trip.count.i44
  br i1 %exitcond.not.i57, label %for.cond12.for.cond.cleanup15_crit_edge.i58, label %for.body16.i45, !llvm.loop !22

random_grid.exit59.loopexit:                      ; preds = %for.cond12.for.cond.cleanup15_crit_edge.i58
  store i32 %add.i.i49, ptr @seed, align 4, !tbaa !5
  br label %random_grid.exit59

random_grid.exit59:                               ; preds = %random_grid.exit59.loopexit, %random_grid.exit
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i) #9
  %call.i60 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i) #9
  %3 = load i64, ptr %t.i, align 8, !tbaa !23
  %conv.i61 = sitofp i64 %3 to double
  %tv_nsec.i = getelementptr inbounds nuw i8, ptr %t.i, i64 8
  %4 = load i64, ptr %tv_nsec.i, align 8, !tbaa !26
  %conv1.i = sitofp i64 %4 to double
  %5 = call double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i61)
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i) #9
  call void @llvm.lifetime.start.p0(ptr nonnull %change) #9
  %call4 = call double @relax(ptr noundef nonnull %call.i25, ptr noundef nonnull %call.i28, i32 noundef %cond, i32 noundef %add, i32 noundef 60, double noundef 0x3EB0C6F7A0B5ED8D)
  store double %call4, ptr %change, align 8, !tbaa !16
  %6 = load ptr, ptr @stderr, align 8, !tbaa !27
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i62) #9
  %call.i63 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i62) #9
  %7 = load i64, ptr %t.i62, align 8, !tbaa !23
  %conv.i64 = sitofp i64 %7 to double
  %tv_nsec.i65 = getelementptr inbounds nuw i8, ptr %t.i62, i64 8
  %8 = load i64, ptr %tv_nsec.i65, align 8, !tbaa !26
  %conv1.i66 = sitofp i64 %8 to double
  %9 = call double @llvm.fmuladd.f64(double %conv1.i66, double 1.000000e-09, double %conv.i64)
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i62) #9
  %sub = fsub double %9, %5
  %call6 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %6, ptr noundef nonnull @.str, double noundef %sub) #11
  %10 = load ptr, ptr %call.i25, align 8, !tbaa !9
  %cmp4.not.i = icmp eq i64 %mul4.i, 0
  br i1 %cmp4.not.i, label %print_hash.exit, label %for.body.i67

for.body.i67:                                     ; preds = %random_grid.exit59, %for.body.i67
  %i.06.i = phi i64 [ %inc.i, %for.body.i67 ], [ 0, %random_grid.exit59 ]
  %hash.05.i = phi i64 [ %mul.i69, %for.body.i67 ], [ -3750763034362895579, %random_grid.exit59 ]
  %arrayidx.i = getelementptr inbounds nuw i8, ptr %10, i64 %i.06.i
  %11 = load i8, ptr %arrayidx.i, align 1, !tbaa !29
  %conv.i68 = zext i8 %11 to i64
  %xor.i = xor i64 %hash.05.i, %conv.i68
  %mul.i69 = mul i64 %xor.i, 1099511628211
  %inc.i = add nuw i64 %i.06.i, 1
  %exitcond.not.i70 = icmp eq i64 %inc.i, %mul4.i
  br i1 %exitcond.not.i70, label %print_hash.exit, label %for.body.i67, !llvm.loop !30

print_hash.exit:                                  ; preds = %for.body.i67, %random_grid.exit59
  %hash.0.lcssa.i = phi i64 [ -3750763034362895579, %random_grid.exit59 ], [ %mul.i69, %for.body.i67 ]
  %call.i71 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.3, ptr noundef nonnull @.str.1, i64 noundef %hash.0.lcssa.i)
  br label %for.body.i72

for.body.i72:                                     ; preds = %for.body.i72, %print_hash.exit
  %i.06.i73 = phi i64 [ %inc.i79, %for.body.i72 ], [ 0, %print_hash.exit ]
  %hash.05.i74 = phi i64 [ %mul.i78, %for.body.i72 ], [ -3750763034362895579, %print_hash.exit ]
  %arrayidx.i75 = getelementptr inbounds nuw i8, ptr %change, i64 %i.06.i73
  %12 = load i8, ptr %arrayidx.i75, align 1, !tbaa !29
  %conv.i76 = zext i8 %12 to i64
  %xor.i77 = xor i64 %hash.05.i74, %conv.i76
  %mul.i78 = mul i64 %xor.i77, 1099511628211
  %inc.i79 = add nuw nsw i64 %i.06.i73, 1
  %exitcond.not.i80 = icmp eq i64 %inc.i79, 8
  br i1 %exitcond.not.i80, label %print_hash.exit83, label %for.body.i72, !llvm.loop !30

print_hash.exit83:                                ; preds = %for.body.i72
  %call.i82 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.3, ptr noundef nonnull @.str.2, i64 noundef %mul.i78)
  call void @free(ptr noundef %10) #9
  %13 = load ptr, ptr %call.i28, align 8, !tbaa !9
  call void @free(ptr noundef %13) #9
  call void @free(ptr noundef %call.i25) #9
  call void @free(ptr noundef %call.i28) #9
  call void @llvm.lifetime.end.p0(ptr nonnull %change) #9
  ret i32 0
}

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #7

; Function Attrs: nounwind
declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #8

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #4

attributes #0 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #8 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #9 = { nounwind }
attributes #10 = { nounwind allocsize(0) }
attributes #11 = { cold nounwind }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"p1 double", !11, i64 0}
!11 = !{!"any pointer", !7, i64 0}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.disable"}
!15 = distinct !{!15, !13, !14}
!16 = !{!17, !17, i64 0}
!17 = !{!"double", !7, i64 0}
!18 = distinct !{!18, !13, !14}
!19 = !{!20, !20, i64 0}
!20 = !{!"p1 omnipotent char", !11, i64 0}
!21 = distinct !{!21, !13, !14}
!22 = distinct !{!22, !13, !14}
!23 = !{!24, !25, i64 0}
!24 = !{!"timespec", !25, i64 0, !25, i64 8}
!25 = !{!"long", !7, i64 0}
!26 = !{!24, !25, i64 8}
!27 = !{!28, !28, i64 0}
!28 = !{!"p1 _ZTS8_IO_FILE", !11, i64 0}
!29 = !{!7, !7, i64 0}
!30 = distinct !{!30, !13, !14}
