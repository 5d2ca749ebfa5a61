; ModuleID = 'programs/edit_distance_table.c'
source_filename = "programs/edit_distance_table.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct._IO_FILE = type { i32, i8*, i8*, i8*, i8*, i8*, i8*, i8*, i8*, i8*, i8*, i8*, %struct._IO_marker*, %struct._IO_FILE*, i32, i32, i64, i16, i8, [1 x i8], i8*, i64, %struct._IO_codecvt*, %struct._IO_wide_data*, %struct._IO_FILE*, i8*, i64, i32, [20 x i8] }
%struct._IO_marker = type opaque
%struct._IO_codecvt = type opaque
%struct._IO_wide_data = type opaque
%struct.timespec = type { i64, i64 }

@.str = private unnamed_addr constant [5 x i8] c"ACGT\00", align 1
@stderr = external local_unnamed_addr global %struct._IO_FILE*, align 8
@.str.1 = private unnamed_addr constant [12 x i8] c"seconds %f\0A\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"distances\00", align 1
@.str.3 = private unnamed_addr constant [6 x i8] c"table\00", align 1
@seed = internal unnamed_addr global i32 12345, align 4
@.str.4 = private unnamed_addr constant [12 x i8] c"%s %016llx\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind uwtable
define dso_local i32 @edit_distance(i8* nocapture noundef readonly %s, i32 noundef %n, i8* nocapture noundef readonly %t, i32 noundef %m, i32* nocapture noundef %d) local_unnamed_addr #0 {
entry:
  %add = add i32 %m, 1
  %cmp.not124 = icmp slt i32 %n, 0
  br i1 %cmp.not124, label %for.cond1.preheader, label %for.body.preheader

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %add to i64
  %1 = add nuw i32 %n, 1
  %wide.trip.count = zext i32 %1 to i64
  br label %for.body

for.cond1.preheader:                              ; preds = %for.body, %entry
  %cmp2.not126 = icmp slt i32 %m, 0
  br i1 %cmp2.not126, label %for.cond11.preheader, label %for.body4.preheader

for.body4.preheader:                              ; preds = %for.cond1.preheader
  %wide.trip.count138 = zext i32 %add to i64
  br label %for.body4

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %2 = mul nsw i64 %indvars.iv, %0
  %arrayidx = getelementptr inbounds i32, i32* %d, i64 %2
  %3 = trunc i64 %indvars.iv to i32
  store i32 %3, i32* %arrayidx, align 4, !tbaa !5
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond1.preheader, label %for.body, !llvm.loop !9

for.cond11.preheader:                             ; preds = %for.body4, %for.cond1.preheader
  %cmp12.not130 = icmp slt i32 %n, 1
  br i1 %cmp12.not130, label %for.cond.cleanup13, label %for.cond16.preheader.lr.ph

for.cond16.preheader.lr.ph:                       ; preds = %for.cond11.preheader
  %cmp17.not128 = icmp slt i32 %m, 1
  %4 = sext i32 %add to i64
  %5 = add nuw i32 %n, 1
  %wide.trip.count156 = zext i32 %5 to i64
  %wide.trip.count148 = zext i32 %add to i64
  br label %for.cond16.preheader

for.body4:                                        ; preds = %for.body4.preheader, %for.body4
  %indvars.iv135 = phi i64 [ 0, %for.body4.preheader ], [ %indvars.iv.next136, %for.body4 ]
  %arrayidx6 = getelementptr inbounds i32, i32* %d, i64 %indvars.iv135
  %6 = trunc i64 %indvars.iv135 to i32
  store i32 %6, i32* %arrayidx6, align 4, !tbaa !5
  %indvars.iv.next136 = add nuw nsw i64 %indvars.iv135, 1
  %exitcond139.not = icmp eq i64 %indvars.iv.next136, %wide.trip.count138
  br i1 %exitcond139.not, label %for.cond11.preheader, label %for.body4, !llvm.loop !11

for.cond16.preheader:                             ; preds = %for.cond16.preheader.lr.ph, %for.cond.cleanup18
  %indvar = phi i64 [ 0, %for.cond16.preheader.lr.ph ], [ %indvar.next, %for.cond.cleanup18 ]
  %indvars.iv150 = phi i64 [ 1, %for.cond16.preheader.lr.ph ], [ %indvars.iv.next151, %for.cond.cleanup18 ]
  br i1 %cmp17.not128, label %for.cond.cleanup18, label %for.body19.lr.ph

for.body19.lr.ph:                                 ; preds = %for.cond16.preheader
  %7 = mul i64 %indvar, %4
  %8 = add i64 %7, %4
  %scevgep = getelementptr i32, i32* %d, i64 %8
  %9 = add nsw i64 %indvars.iv150, -1
  %10 = mul nsw i64 %9, %4
  %arrayidx27 = getelementptr inbounds i8, i8* %s, i64 %9
  %11 = mul nsw i64 %indvars.iv150, %4
  %load_initial = load i32, i32* %scevgep, align 4
  br label %for.body19

for.cond.cleanup13:                               ; preds = %for.cond.cleanup18, %for.cond11.preheader
  %mul71 = mul nsw i32 %add, %n
  %add72 = add nsw i32 %mul71, %m
  %idxprom73 = sext i32 %add72 to i64
  %arrayidx74 = getelementptr inbounds i32, i32* %d, i64 %idxprom73
  %12 = load i32, i32* %arrayidx74, align 4, !tbaa !5
  ret i32 %12

for.cond.cleanup18:                               ; preds = %for.body19, %for.cond16.preheader
  %indvars.iv.next151 = add nuw nsw i64 %indvars.iv150, 1
  %exitcond157.not = icmp eq i64 %indvars.iv.next151, %wide.trip.count156
  %indvar.next = add i64 %indvar, 1
  br i1 %exitcond157.not, label %for.cond.cleanup13, label %for.cond16.preheader, !llvm.loop !12

for.body19:                                       ; preds = %for.body19.lr.ph, %for.body19
  %store_forwarded = phi i32 [ %load_initial, %for.body19.lr.ph ], [ %add34.cond, %for.body19 ]
  %indvars.iv140 = phi i64 [ 1, %for.body19.lr.ph ], [ %indvars.iv.next141, %for.body19 ]
  %13 = add nsw i64 %indvars.iv140, %10
  %14 = add nsw i64 %13, -1
  %arrayidx24 = getelementptr inbounds i32, i32* %d, i64 %14
  %15 = load i32, i32* %arrayidx24, align 4, !tbaa !5
  %16 = load i8, i8* %arrayidx27, align 1, !tbaa !13
  %17 = add nsw i64 %indvars.iv140, -1
  %arrayidx30 = getelementptr inbounds i8, i8* %t, i64 %17
  %18 = load i8, i8* %arrayidx30, align 1, !tbaa !13
  %cmp32 = icmp ne i8 %16, %18
  %conv33 = zext i1 %cmp32 to i32
  %add34 = add nsw i32 %15, %conv33
  %arrayidx39 = getelementptr inbounds i32, i32* %d, i64 %13
  %19 = load i32, i32* %arrayidx39, align 4, !tbaa !5
  %add40 = add nsw i32 %19, 1
  %20 = add nsw i64 %indvars.iv140, %11
  %add46 = add nsw i32 %store_forwarded, 1
  %cmp47 = icmp slt i32 %add40, %add46
  %cond = select i1 %cmp47, i32 %add40, i32 %add46
  %cmp49 = icmp slt i32 %add34, %cond
  %add34.cond = select i1 %cmp49, i32 %add34, i32 %cond
  %arrayidx64 = getelementptr inbounds i32, i32* %d, i64 %20
  store i32 %add34.cond, i32* %arrayidx64, align 4, !tbaa !5
  %indvars.iv.next141 = add nuw nsw i64 %indvars.iv140, 1
  %exitcond149.not = icmp eq i64 %indvars.iv.next141, %wide.trip.count148
  br i1 %exitcond149.not, label %for.cond.cleanup18, label %for.body19, !llvm.loop !14
}

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main(i32 noundef %argc, i8** nocapture noundef readonly %argv) local_unnamed_addr #2 {
entry:
  %t.i84 = alloca %struct.timespec, align 8
  %t.i = alloca %struct.timespec, align 8
  %distances = alloca [14 x i32], align 16
  %cmp = icmp sgt i32 %argc, 1
  br i1 %cmp, label %cond.true, label %cond.end

cond.true:                                        ; preds = %entry
  %arrayidx = getelementptr inbounds i8*, i8** %argv, i64 1
  %0 = load i8*, i8** %arrayidx, align 8, !tbaa !15
  %call.i = tail call i64 @strtol(i8* nocapture noundef nonnull %0, i8** noundef null, i32 noundef 10) #10
  %conv.i = trunc i64 %call.i to i32
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi i32 [ %conv.i, %cond.true ], [ 3000, %entry ]
  %add = add nsw i32 %cond, 11
  %add1 = add nsw i32 %cond, 1
  %conv = sext i32 %add1 to i64
  %add2 = add nsw i32 %cond, 12
  %conv3 = sext i32 %add2 to i64
  %mul = mul nsw i64 %conv, %conv3
  %conv4 = sext i32 %add to i64
  %call5 = tail call noalias i8* @malloc(i64 noundef %conv4) #10
  %conv6 = sext i32 %cond to i64
  %mul7 = mul nsw i64 %conv6, 14
  %call8 = tail call noalias i8* @malloc(i64 noundef %mul7) #10
  %call9 = tail call noalias i8* @calloc(i64 noundef %mul, i64 noundef 4) #10
  %1 = bitcast i8* %call9 to i32*
  %2 = bitcast [14 x i32]* %distances to i8*
  call void @llvm.lifetime.start.p0i8(i64 56, i8* nonnull %2) #10
  %cmp10105 = icmp sgt i32 %cond, -11
  br i1 %cmp10105, label %for.body.preheader, label %for.cond.cleanup20

for.body.preheader:                               ; preds = %cond.end
  %seed.promoted = load i32, i32* @seed, align 4, !tbaa !5
  %wide.trip.count = zext i32 %add to i64
  br label %for.body

for.cond16.preheader:                             ; preds = %for.body
  store i32 %add.i, i32* @seed, align 4, !tbaa !5
  %cmp18111 = icmp sgt i32 %cond, 0
  br i1 %cmp18111, label %for.body21.preheader, label %for.cond.cleanup20

for.body21.preheader:                             ; preds = %for.cond16.preheader
  %mul17 = mul i32 %cond, 14
  %smax120 = call i32 @llvm.smax.i32(i32 %mul17, i32 1)
  %wide.trip.count121 = zext i32 %smax120 to i64
  br label %for.body21

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %add.i104106 = phi i32 [ %seed.promoted, %for.body.preheader ], [ %add.i, %for.body ]
  %mul.i = mul i32 %add.i104106, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %shr.i = lshr i32 %add.i, 30
  %idxprom = zext i32 %shr.i to i64
  %arrayidx13 = getelementptr inbounds [5 x i8], [5 x i8]* @.str, i64 0, i64 %idxprom
  %3 = load i8, i8* %arrayidx13, align 1, !tbaa !13
  %arrayidx15 = getelementptr inbounds i8, i8* %call5, i64 %indvars.iv
  store i8 %3, i8* %arrayidx15, align 1, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond16.preheader, label %for.body, !llvm.loop !17

for.cond16.for.cond.cleanup20_crit_edge:          ; preds = %for.body21
  store i32 %add.i82, i32* @seed, align 4, !tbaa !5
  br label %for.cond.cleanup20

for.cond.cleanup20:                               ; preds = %cond.end, %for.cond16.for.cond.cleanup20_crit_edge, %for.cond16.preheader
  %4 = bitcast %struct.timespec* %t.i to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* nonnull %4) #10
  %call.i79 = call i32 @clock_gettime(i32 noundef 1, %struct.timespec* noundef nonnull %t.i) #10
  %tv_sec.i = getelementptr inbounds %struct.timespec, %struct.timespec* %t.i, i64 0, i32 0
  %5 = load i64, i64* %tv_sec.i, align 8, !tbaa !18
  %tv_nsec.i = getelementptr inbounds %struct.timespec, %struct.timespec* %t.i, i64 0, i32 1
  %6 = load i64, i64* %tv_nsec.i, align 8, !tbaa !21
  %conv1.i = sitofp i64 %6 to double
  call void @llvm.lifetime.end.p0i8(i64 16, i8* nonnull %4) #10
  %call38 = call i32 @edit_distance(i8* noundef %call8, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 0
  store i32 %call38, i32* %arrayidx40, align 16, !tbaa !5
  %add.ptr.1 = getelementptr inbounds i8, i8* %call8, i64 %conv6
  %call38.1 = call i32 @edit_distance(i8* noundef %add.ptr.1, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.1 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 1
  store i32 %call38.1, i32* %arrayidx40.1, align 4, !tbaa !5
  %7 = shl nsw i64 %conv6, 1
  %add.ptr.2 = getelementptr inbounds i8, i8* %call8, i64 %7
  %call38.2 = call i32 @edit_distance(i8* noundef %add.ptr.2, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.2 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 2
  store i32 %call38.2, i32* %arrayidx40.2, align 8, !tbaa !5
  %8 = mul nsw i64 %conv6, 3
  %add.ptr.3 = getelementptr inbounds i8, i8* %call8, i64 %8
  %call38.3 = call i32 @edit_distance(i8* noundef %add.ptr.3, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.3 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 3
  store i32 %call38.3, i32* %arrayidx40.3, align 4, !tbaa !5
  %9 = shl nsw i64 %conv6, 2
  %add.ptr.4 = getelementptr inbounds i8, i8* %call8, i64 %9
  %call38.4 = call i32 @edit_distance(i8* noundef %add.ptr.4, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.4 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 4
  store i32 %call38.4, i32* %arrayidx40.4, align 16, !tbaa !5
  %10 = mul nsw i64 %conv6, 5
  %add.ptr.5 = getelementptr inbounds i8, i8* %call8, i64 %10
  %call38.5 = call i32 @edit_distance(i8* noundef %add.ptr.5, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.5 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 5
  store i32 %call38.5, i32* %arrayidx40.5, align 4, !tbaa !5
  %11 = mul nsw i64 %conv6, 6
  %add.ptr.6 = getelementptr inbounds i8, i8* %call8, i64 %11
  %call38.6 = call i32 @edit_distance(i8* noundef %add.ptr.6, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.6 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 6
  store i32 %call38.6, i32* %arrayidx40.6, align 8, !tbaa !5
  %12 = mul nsw i64 %conv6, 7
  %add.ptr.7 = getelementptr inbounds i8, i8* %call8, i64 %12
  %call38.7 = call i32 @edit_distance(i8* noundef %add.ptr.7, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.7 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 7
  store i32 %call38.7, i32* %arrayidx40.7, align 4, !tbaa !5
  %13 = shl nsw i64 %conv6, 3
  %add.ptr.8 = getelementptr inbounds i8, i8* %call8, i64 %13
  %call38.8 = call i32 @edit_distance(i8* noundef %add.ptr.8, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.8 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 8
  store i32 %call38.8, i32* %arrayidx40.8, align 16, !tbaa !5
  %14 = mul nsw i64 %conv6, 9
  %add.ptr.9 = getelementptr inbounds i8, i8* %call8, i64 %14
  %call38.9 = call i32 @edit_distance(i8* noundef %add.ptr.9, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.9 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 9
  store i32 %call38.9, i32* %arrayidx40.9, align 4, !tbaa !5
  %15 = mul nsw i64 %conv6, 10
  %add.ptr.10 = getelementptr inbounds i8, i8* %call8, i64 %15
  %call38.10 = call i32 @edit_distance(i8* noundef %add.ptr.10, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.10 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 10
  store i32 %call38.10, i32* %arrayidx40.10, align 8, !tbaa !5
  %16 = mul nsw i64 %conv6, 11
  %add.ptr.11 = getelementptr inbounds i8, i8* %call8, i64 %16
  %call38.11 = call i32 @edit_distance(i8* noundef %add.ptr.11, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.11 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 11
  store i32 %call38.11, i32* %arrayidx40.11, align 4, !tbaa !5
  %17 = mul nsw i64 %conv6, 12
  %add.ptr.12 = getelementptr inbounds i8, i8* %call8, i64 %17
  %call38.12 = call i32 @edit_distance(i8* noundef %add.ptr.12, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.12 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 12
  store i32 %call38.12, i32* %arrayidx40.12, align 16, !tbaa !5
  %18 = mul nsw i64 %conv6, 13
  %add.ptr.13 = getelementptr inbounds i8, i8* %call8, i64 %18
  %call38.13 = call i32 @edit_distance(i8* noundef %add.ptr.13, i32 noundef %cond, i8* noundef %call5, i32 noundef %add, i32* noundef %1)
  %arrayidx40.13 = getelementptr inbounds [14 x i32], [14 x i32]* %distances, i64 0, i64 13
  store i32 %call38.13, i32* %arrayidx40.13, align 4, !tbaa !5
  %conv.i80 = sitofp i64 %5 to double
  %19 = call double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i80) #10
  %20 = load %struct._IO_FILE*, %struct._IO_FILE** @stderr, align 8, !tbaa !15
  %21 = bitcast %struct.timespec* %t.i84 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* nonnull %21) #10
  %call.i85 = call i32 @clock_gettime(i32 noundef 1, %struct.timespec* noundef nonnull %t.i84) #10
  %tv_sec.i86 = getelementptr inbounds %struct.timespec, %struct.timespec* %t.i84, i64 0, i32 0
  %22 = load i64, i64* %tv_sec.i86, align 8, !tbaa !18
  %conv.i87 = sitofp i64 %22 to double
  %tv_nsec.i88 = getelementptr inbounds %struct.timespec, %struct.timespec* %t.i84, i64 0, i32 1
  %23 = load i64, i64* %tv_nsec.i88, align 8, !tbaa !21
  %conv1.i89 = sitofp i64 %23 to double
  %24 = call double @llvm.fmuladd.f64(double %conv1.i89, double 1.000000e-09, double %conv.i87) #10
  call void @llvm.lifetime.end.p0i8(i64 16, i8* nonnull %21) #10
  %sub = fsub double %24, %19
  %call45 = call i32 (%struct._IO_FILE*, i8*, ...) @fprintf(%struct._IO_FILE* noundef %20, i8* noundef getelementptr inbounds ([12 x i8], [12 x i8]* @.str.1, i64 0, i64 0), double noundef %sub) #11
  %25 = and i32 %call38, 255
  %conv.i91131 = zext i32 %25 to i64
  %xor.i132 = xor i64 %conv.i91131, -3750763034362895579
  %mul.i92133 = mul i64 %xor.i132, 1099511628211
  br label %for.body.i.for.body.i_crit_edge

for.body21:                                       ; preds = %for.body21.preheader, %for.body21
  %indvars.iv117 = phi i64 [ 0, %for.body21.preheader ], [ %indvars.iv.next118, %for.body21 ]
  %add.i82110112 = phi i32 [ %add.i, %for.body21.preheader ], [ %add.i82, %for.body21 ]
  %mul.i81 = mul i32 %add.i82110112, 1664525
  %add.i82 = add i32 %mul.i81, 1013904223
  %shr.i83 = lshr i32 %add.i82, 30
  %idxprom24 = zext i32 %shr.i83 to i64
  %arrayidx25 = getelementptr inbounds [5 x i8], [5 x i8]* @.str, i64 0, i64 %idxprom24
  %26 = load i8, i8* %arrayidx25, align 1, !tbaa !13
  %arrayidx27 = getelementptr inbounds i8, i8* %call8, i64 %indvars.iv117
  store i8 %26, i8* %arrayidx27, align 1, !tbaa !13
  %indvars.iv.next118 = add nuw nsw i64 %indvars.iv117, 1
  %exitcond122.not = icmp eq i64 %indvars.iv.next118, %wide.trip.count121
  br i1 %exitcond122.not, label %for.cond16.for.cond.cleanup20_crit_edge, label %for.body21, !llvm.loop !22

for.body.i.for.body.i_crit_edge:                  ; preds = %for.cond.cleanup20, %for.body.i.for.body.i_crit_edge
  %inc.i135 = phi i64 [ 1, %for.cond.cleanup20 ], [ %inc.i, %for.body.i.for.body.i_crit_edge ]
  %mul.i92134 = phi i64 [ %mul.i92133, %for.cond.cleanup20 ], [ %mul.i92, %for.body.i.for.body.i_crit_edge ]
  %arrayidx.i.phi.trans.insert = getelementptr inbounds i8, i8* %2, i64 %inc.i135
  %.pre = load i8, i8* %arrayidx.i.phi.trans.insert, align 1, !tbaa !13
  %conv.i91 = zext i8 %.pre to i64
  %xor.i = xor i64 %mul.i92134, %conv.i91
  %mul.i92 = mul i64 %xor.i, 1099511628211
  %inc.i = add nuw nsw i64 %inc.i135, 1
  %exitcond.not.i = icmp eq i64 %inc.i, 56
  br i1 %exitcond.not.i, label %print_hash.exit, label %for.body.i.for.body.i_crit_edge, !llvm.loop !23

print_hash.exit:                                  ; preds = %for.body.i.for.body.i_crit_edge
  %call.i90 = call i32 (i8*, ...) @printf(i8* noundef nonnull dereferenceable(1) getelementptr inbounds ([12 x i8], [12 x i8]* @.str.4, i64 0, i64 0), i8* noundef getelementptr inbounds ([10 x i8], [10 x i8]* @.str.2, i64 0, i64 0), i64 noundef %mul.i92) #10
  %mul46 = shl i64 %mul, 2
  %cmp7.not.i = icmp eq i64 %mul46, 0
  br i1 %cmp7.not.i, label %print_hash.exit103, label %for.body.i102

for.body.i102:                                    ; preds = %print_hash.exit, %for.body.i102
  %i.09.i94 = phi i64 [ %inc.i100, %for.body.i102 ], [ 0, %print_hash.exit ]
  %hash.08.i95 = phi i64 [ %mul.i99, %for.body.i102 ], [ -3750763034362895579, %print_hash.exit ]
  %arrayidx.i96 = getelementptr inbounds i8, i8* %call9, i64 %i.09.i94
  %27 = load i8, i8* %arrayidx.i96, align 1, !tbaa !13
  %conv.i97 = zext i8 %27 to i64
  %xor.i98 = xor i64 %hash.08.i95, %conv.i97
  %mul.i99 = mul i64 %xor.i98, 1099511628211
  %inc.i100 = add nuw i64 %i.09.i94, 1
  %exitcond.not.i101 = icmp eq i64 %inc.i100, %mul46
  br i1 %exitcond.not.i101, label %print_hash.exit103, label %for.body.i102, !llvm.loop !23

print_hash.exit103:                               ; preds = %for.body.i102, %print_hash.exit
  %hash.0.lcssa.i = phi i64 [ -3750763034362895579, %print_hash.exit ], [ %mul.i99, %for.body.i102 ]
  %call.i93 = call i32 (i8*, ...) @printf(i8* noundef nonnull dereferenceable(1) getelementptr inbounds ([12 x i8], [12 x i8]* @.str.4, i64 0, i64 0), i8* noundef getelementptr inbounds ([6 x i8], [6 x i8]* @.str.3, i64 0, i64 0), i64 noundef %hash.0.lcssa.i) #10
  call void @free(i8* noundef %call5) #10
  call void @free(i8* noundef %call8) #10
  call void @free(i8* noundef %call9) #10
  call void @llvm.lifetime.end.p0i8(i64 56, i8* nonnull %2) #10
  ret i32 0
}

; Function Attrs: inaccessiblememonly mustprogress nofree nounwind willreturn
declare noalias noundef i8* @malloc(i64 noundef) local_unnamed_addr #3

; Function Attrs: inaccessiblememonly mustprogress nofree nounwind willreturn
declare noalias noundef i8* @calloc(i64 noundef, i64 noundef) local_unnamed_addr #3

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(%struct._IO_FILE* nocapture noundef, i8* nocapture noundef readonly, ...) local_unnamed_addr #4

; Function Attrs: inaccessiblemem_or_argmemonly mustprogress nounwind willreturn
declare void @free(i8* nocapture noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree nounwind willreturn
declare i64 @strtol(i8* noundef readonly, i8** nocapture noundef, i32 noundef) local_unnamed_addr #6

; Function Attrs: nounwind
declare i32 @clock_gettime(i32 noundef, %struct.timespec* noundef) local_unnamed_addr #7

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare double @llvm.fmuladd.f64(double, double, double) #8

; Function Attrs: nofree nounwind
declare noundef i32 @printf(i8* nocapture noundef readonly, ...) local_unnamed_addr #4

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare i32 @llvm.smax.i32(i32, i32) #9

attributes #0 = { nofree noinline norecurse nosync nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #2 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #3 = { inaccessiblememonly mustprogress nofree nounwind willreturn "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { nofree nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { inaccessiblemem_or_argmemonly mustprogress nounwind willreturn "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #6 = { mustprogress nofree nounwind willreturn "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #7 = { nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #8 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #9 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #10 = { nounwind }
attributes #11 = { cold }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 1}
!4 = !{!"Debian clang version 14.0.6"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
!12 = distinct !{!12, !10}
!13 = !{!7, !7, i64 0}
!14 = distinct !{!14, !10}
!15 = !{!16, !16, i64 0}
!16 = !{!"any pointer", !7, i64 0}
!17 = distinct !{!17, !10}
!18 = !{!19, !20, i64 0}
!19 = !{!"timespec", !20, i64 0, !20, i64 8}
!20 = !{!"long", !7, i64 0}
!21 = !{!19, !20, i64 8}
!22 = distinct !{!22, !10}
!23 = distinct !{!23, !10}
