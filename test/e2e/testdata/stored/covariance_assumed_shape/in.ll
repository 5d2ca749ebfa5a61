; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

$_QQclXf0cfd4952f12b0e2f01b9e6dede6a631 = comdat any

$_QQclX28612C2066392E3629 = comdat any

$_QQclX7365636F6E6473 = comdat any

$_QQclX636F76 = comdat any

$_QQclX28612C2031782C207A382E3829 = comdat any

@_QFEcov.0 = internal unnamed_addr global ptr null, align 8
@_QFEcov.8 = internal unnamed_addr global i64 0, align 8
@_QFEcov.11 = internal unnamed_addr global i64 0, align 8
@_QFEcov.12 = internal unnamed_addr global i64 0, align 8
@_QFEx.0 = internal unnamed_addr global ptr null, align 8
@_QFEx.8 = internal unnamed_addr global i64 0, align 8
@_QFEx.11 = internal unnamed_addr global i64 0, align 8
@_QFEx.12 = internal unnamed_addr global i64 0, align 8
@_QQclXf0cfd4952f12b0e2f01b9e6dede6a631 = linkonce constant [64 x i8] c"/home/user/polgo/testdata/programs/covariance_assumed_shape.f90\00", comdat
@_QQclX28612C2066392E3629 = linkonce constant [9 x i8] c"(a, f9.6)", comdat
@_QQclX7365636F6E6473 = linkonce constant [7 x i8] c"seconds", comdat
@_QQclX636F76 = linkonce local_unnamed_addr constant [3 x i8] c"cov", comdat
@_QFFfillEseed = internal unnamed_addr global i64 12345
@_QQclX28612C2031782C207A382E3829 = linkonce constant [13 x i8] c"(a, 1x, z8.8)", comdat

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #0

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #1

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @_QMstatisticsPcovariance(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1) local_unnamed_addr #2 {
  %3 = getelementptr i8, ptr %0, i64 32
  %4 = load i64, ptr %3, align 8, !tbaa !4
  %5 = getelementptr i8, ptr %0, i64 40
  %6 = load i64, ptr %5, align 8, !tbaa !4
  %7 = getelementptr i8, ptr %0, i64 56
  %8 = load i64, ptr %7, align 8, !tbaa !4
  %9 = getelementptr i8, ptr %0, i64 64
  %10 = load i64, ptr %9, align 8, !tbaa !4
  %11 = load ptr, ptr %0, align 8, !tbaa !4
  %12 = tail call i64 @llvm.smax.i64(i64 %4, i64 0)
  %13 = alloca double, i64 %12, align 8
  %.not48 = icmp slt i64 %4, 1
  br i1 %.not48, label %._crit_edge, label %.lr.ph.preheader

.lr.ph.preheader:                                 ; preds = %2
  %14 = shl nuw i64 %12, 3
  call void @llvm.memset.p0.i64(ptr nonnull align 8 %13, i8 0, i64 %14, i1 false), !tbaa !8
  br label %._crit_edge

._crit_edge:                                      ; preds = %.lr.ph.preheader, %2
  %15 = trunc i64 %8 to i32
  %sext = shl i64 %8, 32
  %16 = ashr exact i64 %sext, 32
  %17 = icmp sgt i64 %16, 0
  br i1 %17, label %.lr.ph54, label %._crit_edge55

.lr.ph54:                                         ; preds = %._crit_edge, %._crit_edge52
  %indvars.iv = phi i64 [ %indvars.iv.next, %._crit_edge52 ], [ 1, %._crit_edge ]
  %18 = add nsw i64 %indvars.iv, -1
  %19 = mul i64 %18, %10
  %20 = getelementptr i8, ptr %11, i64 %19
  br i1 %.not48, label %._crit_edge52, label %.lr.ph51

.lr.ph51:                                         ; preds = %.lr.ph54, %.lr.ph51
  %21 = phi i64 [ %31, %.lr.ph51 ], [ %12, %.lr.ph54 ]
  %22 = phi i64 [ %30, %.lr.ph51 ], [ 1, %.lr.ph54 ]
  %23 = add nsw i64 %22, -1
  %24 = getelementptr double, ptr %13, i64 %23
  %25 = mul nsw i64 %23, %6
  %26 = getelementptr i8, ptr %20, i64 %25
  %27 = load double, ptr %24, align 8, !tbaa !8
  %28 = load double, ptr %26, align 8, !tbaa !12
  %29 = fadd double %27, %28
  store double %29, ptr %24, align 8, !tbaa !8
  %30 = add nuw nsw i64 %22, 1
  %31 = add nsw i64 %21, -1
  %.not47 = icmp eq i64 %31, 0
  br i1 %.not47, label %._crit_edge52, label %.lr.ph51

._crit_edge52:                                    ; preds = %.lr.ph51, %.lr.ph54
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv, %16
  br i1 %exitcond.not, label %._crit_edge55, label %.lr.ph54

._crit_edge55:                                    ; preds = %._crit_edge52, %._crit_edge
  %32 = sitofp i32 %15 to double
  br i1 %.not48, label %._crit_edge59, label %.lr.ph58

.lr.ph58:                                         ; preds = %._crit_edge55, %.lr.ph58
  %33 = phi i64 [ %40, %.lr.ph58 ], [ %12, %._crit_edge55 ]
  %34 = phi i64 [ %39, %.lr.ph58 ], [ 1, %._crit_edge55 ]
  %35 = getelementptr double, ptr %13, i64 %34
  %36 = getelementptr i8, ptr %35, i64 -8
  %37 = load double, ptr %36, align 8, !tbaa !8
  %38 = fdiv double %37, %32
  store double %38, ptr %36, align 8, !tbaa !8
  %39 = add nuw nsw i64 %34, 1
  %40 = add nsw i64 %33, -1
  %.not45 = icmp eq i64 %40, 0
  br i1 %.not45, label %._crit_edge59, label %.lr.ph58

._crit_edge59:                                    ; preds = %.lr.ph58, %._crit_edge55
  %sext46 = shl i64 %4, 32
  %41 = ashr exact i64 %sext46, 32
  %42 = icmp sgt i64 %41, 0
  br i1 %42, label %.lr.ph64, label %._crit_edge65

.lr.ph64:                                         ; preds = %._crit_edge59
  %43 = getelementptr i8, ptr %1, i64 40
  %44 = load i64, ptr %43, align 8, !tbaa !4
  %45 = getelementptr i8, ptr %1, i64 64
  %46 = load i64, ptr %45, align 8, !tbaa !4
  %47 = load ptr, ptr %1, align 8, !tbaa !4
  %48 = add i32 %15, -1
  %49 = sitofp i32 %48 to double
  br label %50

50:                                               ; preds = %.lr.ph64, %81
  %indvars.iv77 = phi i64 [ 1, %.lr.ph64 ], [ %indvars.iv.next78, %81 ]
  %indvars.iv74 = phi i64 [ 2, %.lr.ph64 ], [ %indvars.iv.next75, %81 ]
  %51 = add nsw i64 %indvars.iv77, -1
  %52 = mul nsw i64 %46, %51
  %53 = getelementptr i8, ptr %47, i64 %52
  %54 = mul nsw i64 %44, %51
  %invariant.gep = getelementptr i8, ptr %47, i64 %54
  %55 = mul nsw i64 %51, %6
  %56 = getelementptr double, ptr %13, i64 %51
  br label %57

57:                                               ; preds = %50, %._crit_edge62
  %indvars.iv71 = phi i64 [ 1, %50 ], [ %indvars.iv.next72, %._crit_edge62 ]
  %58 = add nsw i64 %indvars.iv71, -1
  %59 = mul nsw i64 %44, %58
  %60 = getelementptr i8, ptr %53, i64 %59
  br i1 %17, label %.lr.ph61, label %._crit_edge62

.lr.ph61:                                         ; preds = %57
  %61 = mul nsw i64 %58, %6
  %62 = getelementptr double, ptr %13, i64 %58
  %63 = load double, ptr %62, align 8, !tbaa !8
  %64 = load double, ptr %56, align 8, !tbaa !8
  br label %65

65:                                               ; preds = %.lr.ph61, %65
  %indvars.iv67 = phi i64 [ 1, %.lr.ph61 ], [ %indvars.iv.next68, %65 ]
  %66 = phi double [ 0.000000e+00, %.lr.ph61 ], [ %77, %65 ]
  %67 = add nsw i64 %indvars.iv67, -1
  %68 = mul nsw i64 %67, %10
  %69 = getelementptr i8, ptr %11, i64 %68
  %70 = getelementptr i8, ptr %69, i64 %61
  %71 = load double, ptr %70, align 8, !tbaa !12
  %72 = fsub double %71, %63
  %73 = getelementptr i8, ptr %69, i64 %55
  %74 = load double, ptr %73, align 8, !tbaa !12
  %75 = fsub double %74, %64
  %76 = fmul double %72, %75
  %77 = fadd double %66, %76
  %indvars.iv.next68 = add nuw nsw i64 %indvars.iv67, 1
  %exitcond70.not = icmp eq i64 %indvars.iv67, %16
  br i1 %exitcond70.not, label %._crit_edge62, label %65

._crit_edge62:                                    ; preds = %65, %57
  %78 = phi double [ 0.000000e+00, %57 ], [ %77, %65 ]
  %79 = fdiv double %78, %49
  store double %79, ptr %60, align 8, !tbaa !15
  %80 = mul nsw i64 %46, %58
  %gep = getelementptr i8, ptr %invariant.gep, i64 %80
  store double %79, ptr %gep, align 8, !tbaa !15
  %indvars.iv.next72 = add nuw nsw i64 %indvars.iv71, 1
  %exitcond76.not = icmp eq i64 %indvars.iv.next72, %indvars.iv74
  br i1 %exitcond76.not, label %81, label %57

81:                                               ; preds = %._crit_edge62
  %indvars.iv.next78 = add nuw nsw i64 %indvars.iv77, 1
  %indvars.iv.next75 = add nuw nsw i64 %indvars.iv74, 1
  %exitcond80.not = icmp eq i64 %indvars.iv77, %41
  br i1 %exitcond80.not, label %._crit_edge65, label %50

._crit_edge65:                                    ; preds = %81, %._crit_edge59
  ret void
}

define void @_QQmain() local_unnamed_addr #3 {
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %3 = alloca i64, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %8 = alloca i32, align 4
  %9 = alloca [32 x i8], align 1
  %10 = alloca [3 x i8], align 1
  store i32 700, ptr %8, align 4, !tbaa !17
  store ptr %9, ptr %7, align 8, !tbaa !23
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 32, ptr %.fca.1.gep, align 8, !tbaa !23
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8, !tbaa !23
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %7, i64 20
  store i8 0, ptr %.fca.3.gep, align 4, !tbaa !23
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %7, i64 21
  store i8 40, ptr %.fca.4.gep, align 1, !tbaa !23
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %7, i64 22
  store i8 0, ptr %.fca.5.gep, align 2, !tbaa !23
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %7, i64 23
  store i8 0, ptr %.fca.6.gep, align 1, !tbaa !23
  %11 = call i32 @_FortranAGetCommandArgument(i32 1, ptr nonnull %7, ptr null, ptr null, ptr nonnull @_QQclXf0cfd4952f12b0e2f01b9e6dede6a631, i32 39)
  br label %12

12:                                               ; preds = %0, %20
  %13 = phi i8 [ 0, %0 ], [ %21, %20 ]
  %14 = phi i64 [ 1, %0 ], [ %22, %20 ]
  %15 = icmp eq i8 %13, 0
  br i1 %15, label %16, label %20

16:                                               ; preds = %12
  %17 = getelementptr [1 x i8], ptr %9, i64 %14
  %18 = getelementptr i8, ptr %17, i64 -1
  %.fca.0.load = load i8, ptr %18, align 1, !tbaa !25
  %19 = call i8 @llvm.ucmp.i8.i8(i8 %.fca.0.load, i8 32)
  br label %20

20:                                               ; preds = %16, %12
  %21 = phi i8 [ %19, %16 ], [ %13, %12 ]
  %22 = add nuw nsw i64 %14, 1
  %exitcond.not = icmp eq i64 %22, 33
  br i1 %exitcond.not, label %23, label %12

23:                                               ; preds = %20
  %.not = icmp eq i8 %21, 0
  br i1 %.not, label %28, label %24

24:                                               ; preds = %23
  %25 = call ptr @_FortranAioBeginInternalListInput(ptr nonnull %9, i64 32, ptr null, i64 0, ptr nonnull @_QQclXf0cfd4952f12b0e2f01b9e6dede6a631, i32 40)
  %26 = call i1 @_FortranAioInputInteger(ptr %25, ptr nonnull %8, i32 4) #8
  %27 = call i32 @_FortranAioEndIoStatement(ptr %25) #8
  %.pre = load i32, ptr %8, align 4, !tbaa !17
  br label %28

28:                                               ; preds = %24, %23
  %29 = phi i32 [ %.pre, %24 ], [ 700, %23 ]
  %30 = shl i32 %29, 1
  %31 = or disjoint i32 %30, 1
  %32 = call i32 @llvm.smax.i32(i32 %29, i32 0)
  %33 = zext nneg i32 %32 to i64
  %34 = call i32 @llvm.smax.i32(i32 %31, i32 0)
  %35 = zext nneg i32 %34 to i64
  %36 = shl nuw nsw i64 %33, 3
  %37 = mul i64 %36, %35
  %38 = call i64 @llvm.smax.i64(i64 %37, i64 1)
  %39 = call ptr @malloc(i64 %38)
  store ptr %39, ptr @_QFEx.0, align 8, !tbaa !23
  store i64 %33, ptr @_QFEx.8, align 8, !tbaa !23
  store i64 %35, ptr @_QFEx.11, align 8, !tbaa !23
  store i64 %36, ptr @_QFEx.12, align 8, !tbaa !23
  %40 = mul i64 %36, %33
  %41 = call i64 @llvm.smax.i64(i64 %40, i64 1)
  %42 = call ptr @malloc(i64 %41)
  store ptr %42, ptr @_QFEcov.0, align 8, !tbaa !23
  store i64 %33, ptr @_QFEcov.8, align 8, !tbaa !23
  store i64 %33, ptr @_QFEcov.11, align 8, !tbaa !23
  store i64 %36, ptr @_QFEcov.12, align 8, !tbaa !23
  %.not211 = icmp eq i32 %34, 0
  br i1 %.not211, label %_QFPfill.exit, label %.lr.ph11.i

.lr.ph11.i:                                       ; preds = %28
  %_QFFfillEseed.promoted6.i = load i64, ptr @_QFFfillEseed, align 8, !noalias !27
  %.not212 = icmp slt i32 %29, 1
  br label %43

43:                                               ; preds = %58, %.lr.ph11.i
  %indvars.iv14.i = phi i64 [ 1, %.lr.ph11.i ], [ %indvars.iv.next15.i, %58 ]
  %.lcssa89.i = phi i64 [ %_QFFfillEseed.promoted6.i, %.lr.ph11.i ], [ %.lcssa7.i, %58 ]
  br i1 %.not212, label %58, label %.lr.ph.i

.lr.ph.i:                                         ; preds = %43
  %44 = add nsw i64 %indvars.iv14.i, -1
  %45 = mul nsw i64 %44, %36
  %46 = getelementptr i8, ptr %39, i64 %45
  br label %47

47:                                               ; preds = %47, %.lr.ph.i
  %indvars.iv.i = phi i64 [ 1, %.lr.ph.i ], [ %indvars.iv.next.i, %47 ]
  %48 = phi i64 [ %.lcssa89.i, %.lr.ph.i ], [ %50, %47 ]
  %49 = mul nuw nsw i64 %48, 48271
  %50 = urem i64 %49, 2147483647
  %.lhs.trunc.i = trunc nuw nsw i64 %50 to i32
  %51 = urem i32 %.lhs.trunc.i, 2001
  %52 = uitofp nneg i32 %51 to double
  %53 = fdiv double %52, 1.000000e+03
  %54 = fadd double %53, -1.000000e+00
  %55 = shl i64 %indvars.iv.i, 3
  %56 = getelementptr i8, ptr %46, i64 %55
  %57 = getelementptr i8, ptr %56, i64 -8
  store double %54, ptr %57, align 8, !tbaa !30, !noalias !27
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %33
  br i1 %exitcond.not.i, label %._crit_edge.i, label %47

._crit_edge.i:                                    ; preds = %47
  store i64 %50, ptr @_QFFfillEseed, align 8, !tbaa !36, !noalias !27
  br label %58

58:                                               ; preds = %._crit_edge.i, %43
  %.lcssa7.i = phi i64 [ %50, %._crit_edge.i ], [ %.lcssa89.i, %43 ]
  %indvars.iv.next15.i = add nuw nsw i64 %indvars.iv14.i, 1
  %exitcond17.not.i = icmp eq i64 %indvars.iv14.i, %35
  br i1 %exitcond17.not.i, label %_QFPfill.exit, label %43

_QFPfill.exit:                                    ; preds = %58, %28
  %59 = call i64 @_FortranASystemClockCount(i32 8)
  %60 = call i64 @_FortranASystemClockCountRate(i32 8)
  %.sroa.083.0.copyload = load ptr, ptr @_QFEx.0, align 8, !tbaa !23
  %.sroa.487.0.copyload = load i64, ptr @_QFEx.8, align 8, !tbaa !23
  %.sroa.790.0.copyload = load i64, ptr @_QFEx.11, align 8, !tbaa !23
  %.sroa.891.0.copyload = load i64, ptr @_QFEx.12, align 8, !tbaa !23
  store ptr %.sroa.083.0.copyload, ptr %6, align 8, !tbaa !23
  %.fca.1.gep95 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 8, ptr %.fca.1.gep95, align 8, !tbaa !23
  %.fca.2.gep97 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i32 20240719, ptr %.fca.2.gep97, align 8, !tbaa !23
  %.fca.3.gep99 = getelementptr inbounds nuw i8, ptr %6, i64 20
  store i8 2, ptr %.fca.3.gep99, align 4, !tbaa !23
  %.fca.4.gep101 = getelementptr inbounds nuw i8, ptr %6, i64 21
  store i8 28, ptr %.fca.4.gep101, align 1, !tbaa !23
  %.fca.5.gep103 = getelementptr inbounds nuw i8, ptr %6, i64 22
  store i8 0, ptr %.fca.5.gep103, align 2, !tbaa !23
  %.fca.6.gep105 = getelementptr inbounds nuw i8, ptr %6, i64 23
  store i8 0, ptr %.fca.6.gep105, align 1, !tbaa !23
  %.fca.7.0.0.gep107 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %.fca.7.0.0.gep107, align 8, !tbaa !23
  %.fca.7.0.1.gep109 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 %.sroa.487.0.copyload, ptr %.fca.7.0.1.gep109, align 8, !tbaa !23
  %.fca.7.0.2.gep111 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i64 8, ptr %.fca.7.0.2.gep111, align 8, !tbaa !23
  %.fca.7.1.0.gep113 = getelementptr inbounds nuw i8, ptr %6, i64 48
  store i64 1, ptr %.fca.7.1.0.gep113, align 8, !tbaa !23
  %.fca.7.1.1.gep115 = getelementptr inbounds nuw i8, ptr %6, i64 56
  store i64 %.sroa.790.0.copyload, ptr %.fca.7.1.1.gep115, align 8, !tbaa !23
  %.fca.7.1.2.gep117 = getelementptr inbounds nuw i8, ptr %6, i64 64
  store i64 %.sroa.891.0.copyload, ptr %.fca.7.1.2.gep117, align 8, !tbaa !23
  %.sroa.0118.0.copyload = load ptr, ptr @_QFEcov.0, align 8, !tbaa !23
  %.sroa.4122.0.copyload = load i64, ptr @_QFEcov.8, align 8, !tbaa !23
  %.sroa.7125.0.copyload = load i64, ptr @_QFEcov.11, align 8, !tbaa !23
  %.sroa.8126.0.copyload = load i64, ptr @_QFEcov.12, align 8, !tbaa !23
  store ptr %.sroa.0118.0.copyload, ptr %5, align 8, !tbaa !23
  %.fca.1.gep130 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 8, ptr %.fca.1.gep130, align 8, !tbaa !23
  %.fca.2.gep132 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i32 20240719, ptr %.fca.2.gep132, align 8, !tbaa !23
  %.fca.3.gep134 = getelementptr inbounds nuw i8, ptr %5, i64 20
  store i8 2, ptr %.fca.3.gep134, align 4, !tbaa !23
  %.fca.4.gep136 = getelementptr inbounds nuw i8, ptr %5, i64 21
  store i8 28, ptr %.fca.4.gep136, align 1, !tbaa !23
  %.fca.5.gep138 = getelementptr inbounds nuw i8, ptr %5, i64 22
  store i8 0, ptr %.fca.5.gep138, align 2, !tbaa !23
  %.fca.6.gep140 = getelementptr inbounds nuw i8, ptr %5, i64 23
  store i8 0, ptr %.fca.6.gep140, align 1, !tbaa !23
  %.fca.7.0.0.gep142 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 1, ptr %.fca.7.0.0.gep142, align 8, !tbaa !23
  %.fca.7.0.1.gep144 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 %.sroa.4122.0.copyload, ptr %.fca.7.0.1.gep144, align 8, !tbaa !23
  %.fca.7.0.2.gep146 = getelementptr inbounds nuw i8, ptr %5, i64 40
  store i64 8, ptr %.fca.7.0.2.gep146, align 8, !tbaa !23
  %.fca.7.1.0.gep148 = getelementptr inbounds nuw i8, ptr %5, i64 48
  store i64 1, ptr %.fca.7.1.0.gep148, align 8, !tbaa !23
  %.fca.7.1.1.gep150 = getelementptr inbounds nuw i8, ptr %5, i64 56
  store i64 %.sroa.7125.0.copyload, ptr %.fca.7.1.1.gep150, align 8, !tbaa !23
  %.fca.7.1.2.gep152 = getelementptr inbounds nuw i8, ptr %5, i64 64
  store i64 %.sroa.8126.0.copyload, ptr %.fca.7.1.2.gep152, align 8, !tbaa !23
  call void @_QMstatisticsPcovariance(ptr nonnull %6, ptr nonnull %5) #9
  %61 = call i64 @_FortranASystemClockCount(i32 8)
  %62 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28612C2066392E3629, i64 9, ptr null, i32 0, ptr nonnull @_QQclXf0cfd4952f12b0e2f01b9e6dede6a631, i32 48) #8
  %63 = call i1 @_FortranAioOutputAscii(ptr %62, ptr nonnull @_QQclX7365636F6E6473, i64 7) #8
  %64 = sub i64 %61, %59
  %65 = sitofp i64 %64 to double
  %66 = sitofp i64 %60 to double
  %67 = fdiv double %65, %66
  %68 = call i1 @_FortranAioOutputReal64(ptr %62, double %67) #8
  %69 = call i32 @_FortranAioEndIoStatement(ptr %62) #8
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %10, ptr noundef nonnull align 1 dereferenceable(3) @_QQclX636F76, i64 3, i1 false)
  %.sroa.0153.0.copyload = load ptr, ptr @_QFEcov.0, align 8, !tbaa !23
  %.sroa.4157.0.copyload = load i64, ptr @_QFEcov.8, align 8, !tbaa !23
  %.sroa.7160.0.copyload = load i64, ptr @_QFEcov.11, align 8, !tbaa !23
  %.sroa.8161.0.copyload = load i64, ptr @_QFEcov.12, align 8, !tbaa !23
  call void @llvm.lifetime.start.p0(ptr nonnull %1)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %sext.i192 = shl i64 %.sroa.7160.0.copyload, 32
  %70 = ashr exact i64 %sext.i192, 32
  %71 = icmp sgt i64 %70, 0
  br i1 %71, label %.lr.ph53.i, label %_QFPprint_hash.exit

.lr.ph53.i:                                       ; preds = %_QFPfill.exit
  %sext48.i = shl i64 %.sroa.4157.0.copyload, 32
  %72 = ashr exact i64 %sext48.i, 32
  %73 = icmp sgt i64 %72, 0
  %.fca.1.gep.i = getelementptr inbounds nuw i8, ptr %2, i64 8
  %.fca.2.gep.i = getelementptr inbounds nuw i8, ptr %2, i64 16
  %.fca.3.gep.i = getelementptr inbounds nuw i8, ptr %2, i64 20
  %.fca.4.gep.i = getelementptr inbounds nuw i8, ptr %2, i64 21
  %.fca.5.gep.i = getelementptr inbounds nuw i8, ptr %2, i64 22
  %.fca.6.gep.i = getelementptr inbounds nuw i8, ptr %2, i64 23
  %.fca.1.gep18.i = getelementptr inbounds nuw i8, ptr %1, i64 8
  %.fca.2.gep20.i = getelementptr inbounds nuw i8, ptr %1, i64 16
  %.fca.3.gep22.i = getelementptr inbounds nuw i8, ptr %1, i64 20
  %.fca.4.gep24.i = getelementptr inbounds nuw i8, ptr %1, i64 21
  %.fca.5.gep26.i = getelementptr inbounds nuw i8, ptr %1, i64 22
  %.fca.6.gep28.i = getelementptr inbounds nuw i8, ptr %1, i64 23
  %.sroa.237.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %4, i64 8
  %.sroa.338.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %4, i64 16
  %.sroa.439.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %4, i64 20
  %.sroa.540.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %4, i64 21
  %.sroa.641.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %4, i64 22
  %.sroa.742.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %4, i64 23
  br label %74

74:                                               ; preds = %._crit_edge.i193, %.lr.ph53.i
  %indvars.iv58.i = phi i64 [ 1, %.lr.ph53.i ], [ %indvars.iv.next59.i, %._crit_edge.i193 ]
  %.051.i = phi i64 [ 2166136261, %.lr.ph53.i ], [ %.1.lcssa.i, %._crit_edge.i193 ]
  br i1 %73, label %.lr.ph.i194, label %._crit_edge.i193

.lr.ph.i194:                                      ; preds = %74
  %75 = add nsw i64 %indvars.iv58.i, -1
  %76 = mul nsw i64 %75, %.sroa.8161.0.copyload
  %77 = getelementptr i8, ptr %.sroa.0153.0.copyload, i64 %76
  br label %78

78:                                               ; preds = %78, %.lr.ph.i194
  %indvars.iv.i195 = phi i64 [ 1, %.lr.ph.i194 ], [ %indvars.iv.next.i196, %78 ]
  %.150.i = phi i64 [ %.051.i, %.lr.ph.i194 ], [ %113, %78 ]
  %79 = shl i64 %indvars.iv.i195, 3
  %80 = getelementptr i8, ptr %77, i64 %79
  %81 = getelementptr i8, ptr %80, i64 -8
  store ptr %81, ptr %2, align 8, !tbaa !39, !noalias !43
  store i64 8, ptr %.fca.1.gep.i, align 8, !tbaa !39, !noalias !43
  store i32 20240719, ptr %.fca.2.gep.i, align 8, !tbaa !39, !noalias !43
  store i8 0, ptr %.fca.3.gep.i, align 4, !tbaa !39, !noalias !43
  store i8 28, ptr %.fca.4.gep.i, align 1, !tbaa !39, !noalias !43
  store i8 0, ptr %.fca.5.gep.i, align 2, !tbaa !39, !noalias !43
  store i8 0, ptr %.fca.6.gep.i, align 1, !tbaa !39, !noalias !43
  store ptr %3, ptr %1, align 8, !tbaa !39, !noalias !43
  store i64 8, ptr %.fca.1.gep18.i, align 8, !tbaa !39, !noalias !43
  store i32 20240719, ptr %.fca.2.gep20.i, align 8, !tbaa !39, !noalias !43
  store i8 0, ptr %.fca.3.gep22.i, align 4, !tbaa !39, !noalias !43
  store i8 10, ptr %.fca.4.gep24.i, align 1, !tbaa !39, !noalias !43
  store i8 0, ptr %.fca.5.gep26.i, align 2, !tbaa !39, !noalias !43
  store i8 0, ptr %.fca.6.gep28.i, align 1, !tbaa !39, !noalias !43
  store ptr null, ptr %4, align 8, !tbaa !39, !noalias !43
  store i64 8, ptr %.sroa.237.0..sroa_idx.i, align 8, !tbaa !39, !noalias !43
  store i32 20240719, ptr %.sroa.338.0..sroa_idx.i, align 8, !tbaa !39, !noalias !43
  store i8 0, ptr %.sroa.439.0..sroa_idx.i, align 4, !tbaa !39, !noalias !43
  store i8 10, ptr %.sroa.540.0..sroa_idx.i, align 1, !tbaa !39, !noalias !43
  store i8 2, ptr %.sroa.641.0..sroa_idx.i, align 2, !tbaa !39, !noalias !43
  store i8 0, ptr %.sroa.742.0..sroa_idx.i, align 1, !tbaa !39, !noalias !43
  call void @_FortranATransfer(ptr nonnull %4, ptr nonnull %2, ptr nonnull %1, ptr nonnull @_QQclXf0cfd4952f12b0e2f01b9e6dede6a631, i32 74), !noalias !43
  %.sroa.043.0.copyload.i = load ptr, ptr %4, align 8, !tbaa !39, !noalias !43
  %82 = load i64, ptr %.sroa.043.0.copyload.i, align 8, !tbaa !47, !noalias !43
  call void @free(ptr %.sroa.043.0.copyload.i), !noalias !43
  store i64 %82, ptr %3, align 8, !tbaa !50, !noalias !43
  %83 = and i64 %82, 255
  %84 = xor i64 %83, %.150.i
  %85 = mul nuw nsw i64 %84, 16777619
  %86 = lshr i64 %82, 8
  %87 = and i64 %86, 255
  %88 = xor i64 %85, %87
  %89 = mul i64 %88, 16777619
  %90 = lshr i64 %82, 16
  %91 = and i64 %90, 255
  %92 = xor i64 %89, %91
  %93 = mul i64 %92, 16777619
  %94 = lshr i64 %82, 24
  %95 = and i64 %94, 255
  %96 = xor i64 %93, %95
  %97 = mul i64 %96, 16777619
  %98 = lshr i64 %82, 32
  %99 = and i64 %98, 255
  %100 = xor i64 %97, %99
  %101 = mul i64 %100, 16777619
  %102 = lshr i64 %82, 40
  %103 = and i64 %102, 255
  %104 = xor i64 %101, %103
  %105 = mul i64 %104, 16777619
  %106 = lshr i64 %82, 48
  %107 = and i64 %106, 255
  %108 = xor i64 %105, %107
  %109 = mul i64 %108, 16777619
  %110 = lshr i64 %82, 56
  %111 = xor i64 %109, %110
  %112 = mul i64 %111, 16777619
  %113 = and i64 %112, 4294967295
  %indvars.iv.next.i196 = add nuw nsw i64 %indvars.iv.i195, 1
  %exitcond.not.i197 = icmp eq i64 %indvars.iv.i195, %72
  br i1 %exitcond.not.i197, label %._crit_edge.i193, label %78

._crit_edge.i193:                                 ; preds = %78, %74
  %.1.lcssa.i = phi i64 [ %.051.i, %74 ], [ %113, %78 ]
  %indvars.iv.next59.i = add nuw nsw i64 %indvars.iv58.i, 1
  %exitcond61.not.i = icmp eq i64 %indvars.iv58.i, %70
  br i1 %exitcond61.not.i, label %_QFPprint_hash.exit, label %74

_QFPprint_hash.exit:                              ; preds = %._crit_edge.i193, %_QFPfill.exit
  %.0.lcssa.i = phi i64 [ 2166136261, %_QFPfill.exit ], [ %.1.lcssa.i, %._crit_edge.i193 ]
  %114 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28612C2031782C207A382E3829, i64 13, ptr null, i32 6, ptr nonnull @_QQclXf0cfd4952f12b0e2f01b9e6dede6a631, i32 80) #8, !noalias !43
  %115 = call i1 @_FortranAioOutputAscii(ptr %114, ptr nonnull %10, i64 3) #8, !noalias !52
  %116 = call i1 @_FortranAioOutputInteger64(ptr %114, i64 %.0.lcssa.i) #8, !noalias !52
  %117 = call i32 @_FortranAioEndIoStatement(ptr %114) #8, !noalias !52
  call void @llvm.lifetime.end.p0(ptr nonnull %1)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  ret void
}

declare i32 @_FortranAGetCommandArgument(i32, ptr, ptr, ptr, ptr, i32) local_unnamed_addr

declare ptr @_FortranAioBeginInternalListInput(ptr, i64, ptr, i64, ptr, i32) local_unnamed_addr

declare zeroext i1 @_FortranAioInputInteger(ptr, ptr, i32) local_unnamed_addr

declare i32 @_FortranAioEndIoStatement(ptr) local_unnamed_addr

declare i64 @_FortranASystemClockCount(i32) local_unnamed_addr

declare i64 @_FortranASystemClockCountRate(i32) local_unnamed_addr

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputAscii(ptr, ptr, i64) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputReal64(ptr, double) local_unnamed_addr

declare void @_FortranATransfer(ptr, ptr, ptr, ptr, i32) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputInteger64(ptr, i64) local_unnamed_addr

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr) local_unnamed_addr

declare void @_FortranAProgramEndStatement() local_unnamed_addr

define noundef i32 @main(i32 %0, ptr %1, ptr %2) local_unnamed_addr #3 {
  tail call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  tail call void @_QQmain()
  tail call void @_FortranAProgramEndStatement()
  ret i32 0
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i8 -1, 2) i8 @llvm.ucmp.i8.i8(i8, i8) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #7

attributes #0 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #1 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #2 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "target-cpu"="x86-64" }
attributes #3 = { "target-cpu"="x86-64" }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #9 = { noinline }

!llvm.ident = !{!0}
!llvm.module.flags = !{!1, !2, !3}

!0 = !{!"Debian flang version 22.1.8"}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"PIE Level", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"descriptor member", !6, i64 0}
!6 = !{!"any access", !7, i64 0}
!7 = !{!"Flang function root _QMstatisticsPcovariance"}
!8 = !{!9, !9, i64 0}
!9 = !{!"allocated data/_QMstatisticsFcovarianceEmean", !10, i64 0}
!10 = !{!"allocated data", !11, i64 0}
!11 = !{!"any data access", !6, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"dummy arg data/_QMstatisticsFcovarianceEx", !14, i64 0}
!14 = !{!"dummy arg data", !11, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"dummy arg data/_QMstatisticsFcovarianceEcov", !14, i64 0}
!17 = !{!18, !18, i64 0}
!18 = !{!"allocated data/_QFEn", !19, i64 0}
!19 = !{!"allocated data", !20, i64 0}
!20 = !{!"any data access", !21, i64 0}
!21 = !{!"any access", !22, i64 0}
!22 = !{!"Flang function root _QQmain"}
!23 = !{!24, !24, i64 0}
!24 = !{!"descriptor member", !21, i64 0}
!25 = !{!26, !26, i64 0}
!26 = !{!"allocated data/_QFEargument", !19, i64 0}
!27 = !{!28}
!28 = distinct !{!28, !29, !"_QFPfill: argument 0"}
!29 = distinct !{!29, !"_QFPfill"}
!30 = !{!31, !31, i64 0}
!31 = !{!"dummy arg data/_QFFfillEvalues", !32, i64 0}
!32 = !{!"dummy arg data", !33, i64 0}
!33 = !{!"any data access", !34, i64 0}
!34 = !{!"any access", !35, i64 0}
!35 = !{!"Flang function root _QFPfill"}
!36 = !{!37, !37, i64 0}
!37 = !{!"global data/_QFFfillEseed", !38, i64 0}
!38 = !{!"global data", !33, i64 0}
!39 = !{!40, !40, i64 0}
!40 = !{!"descriptor member", !41, i64 0}
!41 = !{!"any access", !42, i64 0}
!42 = !{!"Flang function root _QFPprint_hash"}
!43 = !{!44, !46}
!44 = distinct !{!44, !45, !"_QFPprint_hash: argument 0"}
!45 = distinct !{!45, !"_QFPprint_hash"}
!46 = distinct !{!46, !45, !"_QFPprint_hash: argument 1"}
!47 = !{!48, !48, i64 0}
!48 = !{!"allocated data", !49, i64 0}
!49 = !{!"any data access", !41, i64 0}
!50 = !{!51, !51, i64 0}
!51 = !{!"allocated data/_QFFprint_hashEbits", !48, i64 0}
!52 = !{!46}
