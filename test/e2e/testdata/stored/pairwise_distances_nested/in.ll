; ModuleID = 'programs/pairwise_distances_nested.cpp'
source_filename = "programs/pairwise_distances_nested.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%"class.std::vector.0" = type { %"struct.std::_Vector_base.1" }
%"struct.std::_Vector_base.1" = type { %"struct.std::_Vector_base<double, std::allocator<double>>::_Vector_impl" }
%"struct.std::_Vector_base<double, std::allocator<double>>::_Vector_impl" = type { %"struct.std::_Vector_base<double, std::allocator<double>>::_Vector_impl_data" }
%"struct.std::_Vector_base<double, std::allocator<double>>::_Vector_impl_data" = type { ptr, ptr, ptr }
%"class.std::vector" = type { %"struct.std::_Vector_base" }
%"struct.std::_Vector_base" = type { %"struct.std::_Vector_base<std::vector<double>, std::allocator<std::vector<double>>>::_Vector_impl" }
%"struct.std::_Vector_base<std::vector<double>, std::allocator<std::vector<double>>>::_Vector_impl" = type { %"struct.std::_Vector_base<std::vector<double>, std::allocator<std::vector<double>>>::_Vector_impl_data" }
%"struct.std::_Vector_base<std::vector<double>, std::allocator<std::vector<double>>>::_Vector_impl_data" = type { ptr, ptr, ptr }

$_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev = comdat any

$__clang_call_terminate = comdat any

$_ZSt18__do_uninit_fill_nIPSt6vectorIdSaIdEEmS2_ET_S4_T0_RKT1_ = comdat any

$_ZSt8_DestroyIPSt6vectorIdSaIdEEEvT_S4_ = comdat any

@stderr = external local_unnamed_addr global ptr, align 8
@.str = private unnamed_addr constant [12 x i8] c"seconds %f\0A\00", align 1
@.str.1 = private unnamed_addr constant [19 x i8] c"distances %016llx\0A\00", align 1
@_ZZL11next_randomvE4seed = internal unnamed_addr global i32 12345, align 4
@.str.2 = private unnamed_addr constant [49 x i8] c"cannot create std::vector larger than max_size()\00", align 1

; Function Attrs: mustprogress nofree noinline norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @_Z18pairwise_distancesRKSt6vectorIS_IdSaIdEESaIS1_EERS3_(ptr noundef nonnull readonly align 8 captures(none) dereferenceable(24) %points, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(24) %distances) local_unnamed_addr #0 {
entry:
  %_M_finish.i = getelementptr inbounds nuw i8, ptr %points, i64 8
  %0 = load ptr, ptr %_M_finish.i, align 8, !tbaa !9
  %1 = load ptr, ptr %points, align 8, !tbaa !13
  %sub.ptr.lhs.cast.i = ptrtoint ptr %0 to i64
  %sub.ptr.rhs.cast.i = ptrtoint ptr %1 to i64
  %sub.ptr.sub.i = sub i64 %sub.ptr.lhs.cast.i, %sub.ptr.rhs.cast.i
  %sub.ptr.div.i = sdiv exact i64 %sub.ptr.sub.i, 24
  %cmp70.not = icmp eq ptr %0, %1
  br i1 %cmp70.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %2 = load ptr, ptr %distances, align 8
  br label %for.body

for.cond.loopexit:                                ; preds = %for.cond.cleanup10, %for.body
  %exitcond74.not = icmp eq i64 %add, %sub.ptr.div.i
  br i1 %exitcond74.not, label %for.cond.cleanup, label %for.body, !llvm.loop !14

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.cond.loopexit
  %i.071 = phi i64 [ 0, %for.body.lr.ph ], [ %add, %for.cond.loopexit ]
  %add = add nuw i64 %i.071, 1
  %cmp368 = icmp ult i64 %add, %sub.ptr.div.i
  br i1 %cmp368, label %for.cond6.preheader.lr.ph, label %for.cond.loopexit

for.cond6.preheader.lr.ph:                        ; preds = %for.body
  %add.ptr.i = getelementptr inbounds nuw %"class.std::vector.0", ptr %1, i64 %i.071
  %_M_finish.i52 = getelementptr inbounds nuw i8, ptr %add.ptr.i, i64 8
  %3 = load ptr, ptr %_M_finish.i52, align 8, !tbaa !16
  %4 = load ptr, ptr %add.ptr.i, align 8, !tbaa !19
  %sub.ptr.lhs.cast.i53 = ptrtoint ptr %3 to i64
  %sub.ptr.rhs.cast.i54 = ptrtoint ptr %4 to i64
  %sub.ptr.sub.i55 = sub i64 %sub.ptr.lhs.cast.i53, %sub.ptr.rhs.cast.i54
  %sub.ptr.div.i56 = ashr exact i64 %sub.ptr.sub.i55, 3
  %cmp965.not = icmp eq ptr %3, %4
  %add.ptr.i59 = getelementptr inbounds nuw %"class.std::vector.0", ptr %2, i64 %i.071
  %5 = load ptr, ptr %add.ptr.i59, align 8, !tbaa !19
  %umax = tail call i64 @llvm.umax.i64(i64 %sub.ptr.div.i56, i64 1)
  br label %for.cond6.preheader

for.cond6.preheader:                              ; preds = %for.cond6.preheader.lr.ph, %for.cond.cleanup10
  %j.069 = phi i64 [ %add, %for.cond6.preheader.lr.ph ], [ %inc22, %for.cond.cleanup10 ]
  br i1 %cmp965.not, label %for.cond.cleanup10, label %for.body11.lr.ph

for.body11.lr.ph:                                 ; preds = %for.cond6.preheader
  %add.ptr.i63 = getelementptr inbounds nuw %"class.std::vector.0", ptr %1, i64 %j.069
  %6 = load ptr, ptr %add.ptr.i63, align 8, !tbaa !19
  br label %for.body11

for.cond.cleanup10:                               ; preds = %for.body11, %for.cond6.preheader
  %sum.0.lcssa = phi double [ 0.000000e+00, %for.cond6.preheader ], [ %10, %for.body11 ]
  %call16 = tail call double @sqrt(double noundef %sum.0.lcssa) #19, !tbaa !5
  %add.ptr.i57 = getelementptr inbounds nuw %"class.std::vector.0", ptr %2, i64 %j.069
  %7 = load ptr, ptr %add.ptr.i57, align 8, !tbaa !19
  %add.ptr.i58 = getelementptr inbounds nuw double, ptr %7, i64 %i.071
  store double %call16, ptr %add.ptr.i58, align 8, !tbaa !20
  %add.ptr.i60 = getelementptr inbounds nuw double, ptr %5, i64 %j.069
  store double %call16, ptr %add.ptr.i60, align 8, !tbaa !20
  %inc22 = add nuw i64 %j.069, 1
  %exitcond72.not = icmp eq i64 %inc22, %sub.ptr.div.i
  br i1 %exitcond72.not, label %for.cond.loopexit, label %for.cond6.preheader, !llvm.loop !22

for.body11:                                       ; preds = %for.body11.lr.ph, %for.body11
  %d.067 = phi i64 [ 0, %for.body11.lr.ph ], [ %inc, %for.body11 ]
  %sum.066 = phi double [ 0.000000e+00, %for.body11.lr.ph ], [ %10, %for.body11 ]
  %add.ptr.i62 = getelementptr inbounds nuw double, ptr %4, i64 %d.067
  %8 = load double, ptr %add.ptr.i62, align 8, !tbaa !20
  %add.ptr.i64 = getelementptr inbounds nuw double, ptr %6, i64 %d.067
  %9 = load double, ptr %add.ptr.i64, align 8, !tbaa !20
  %sub = fsub double %8, %9
  %10 = tail call double @llvm.fmuladd.f64(double %sub, double %sub, double %sum.066)
  %inc = add nuw i64 %d.067, 1
  %exitcond.not = icmp eq i64 %inc, %umax
  br i1 %exitcond.not, label %for.cond.cleanup10, label %for.body11, !llvm.loop !23
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(errnomem: write)
declare double @sqrt(double noundef) local_unnamed_addr #3

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main(i32 noundef %argc, ptr noundef readonly captures(none) %argv) local_unnamed_addr #4 personality ptr @__gxx_personality_v0 {
entry:
  %points = alloca %"class.std::vector", align 8
  %ref.tmp = alloca %"class.std::vector.0", align 8
  %distances = alloca %"class.std::vector", align 8
  %ref.tmp7 = alloca %"class.std::vector.0", align 8
  %cmp = icmp sgt i32 %argc, 1
  br i1 %cmp, label %cond.end, label %cond.end.thread

cond.end.thread:                                  ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr nonnull %points) #19
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #19
  br label %_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_.exit.i

cond.end:                                         ; preds = %entry
  %arrayidx = getelementptr inbounds nuw i8, ptr %argv, i64 8
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !24
  %call.i = tail call i64 @strtol(ptr noundef nonnull captures(none) %0, ptr noundef null, i32 noundef 10) #19
  %sext = shl i64 %call.i, 32
  %1 = ashr exact i64 %sext, 32
  call void @llvm.lifetime.start.p0(ptr nonnull %points) #19
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #19
  %div115 = lshr i64 %1, 3
  %add = add nuw nsw i64 %div115, 3
  %cmp.i.i = icmp ugt i64 %1, 9223372036854775783
  br i1 %cmp.i.i, label %if.then.i.i, label %_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_.exit.i

if.then.i.i:                                      ; preds = %cond.end
  invoke void @_ZSt20__throw_length_errorPKc(ptr noundef nonnull @.str.2) #20
          to label %.noexc unwind label %lpad

.noexc:                                           ; preds = %if.then.i.i
  unreachable

_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_.exit.i: ; preds = %cond.end.thread, %cond.end
  %add282 = phi i64 [ 278, %cond.end.thread ], [ %add, %cond.end ]
  %cond281 = phi i64 [ 2200, %cond.end.thread ], [ %1, %cond.end ]
  %mul.i.i.i.i.i.i = shl i64 %add282, 3
  %call5.i.i.i.i4.i.i122 = invoke noalias noundef nonnull ptr @_Znwm(i64 noundef %mul.i.i.i.i.i.i) #21
          to label %_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i unwind label %lpad

_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i: ; preds = %_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_.exit.i
  store ptr %call5.i.i.i.i4.i.i122, ptr %ref.tmp, align 8, !tbaa !19
  %add.ptr.i.i.i = getelementptr inbounds nuw double, ptr %call5.i.i.i.i4.i.i122, i64 %add282
  %_M_end_of_storage.i.i.i = getelementptr inbounds nuw i8, ptr %ref.tmp, i64 16
  store ptr %add.ptr.i.i.i, ptr %_M_end_of_storage.i.i.i, align 8, !tbaa !26
  store double 0.000000e+00, ptr %call5.i.i.i.i4.i.i122, align 8, !tbaa !20
  %incdec.ptr.i.i.i.i.i = getelementptr i8, ptr %call5.i.i.i.i4.i.i122, i64 8
  %add.ptr.idx.i.i.i.i.i.i.i = add i64 %mul.i.i.i.i.i.i, -8
  tail call void @llvm.memset.p0.i64(ptr align 8 %incdec.ptr.i.i.i.i.i, i8 0, i64 %add.ptr.idx.i.i.i.i.i.i.i, i1 false), !tbaa !20
  %add.ptr.i.i.i.i.i.i.i = getelementptr i8, ptr %call5.i.i.i.i4.i.i122, i64 %mul.i.i.i.i.i.i
  %_M_finish.i.i9.i = getelementptr inbounds nuw i8, ptr %ref.tmp, i64 8
  store ptr %add.ptr.i.i.i.i.i.i.i, ptr %_M_finish.i.i9.i, align 8, !tbaa !16
  %cmp.not.i.i.i.i = icmp eq i64 %cond281, 0
  br i1 %cmp.not.i.i.i.i, label %_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC2EmRKS3_.exit.i, label %_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i

_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i: ; preds = %_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i
  %mul.i.i.i.i.i.i124 = mul nuw nsw i64 %cond281, 24
  %call5.i.i.i.i4.i.i130 = invoke noalias noundef nonnull ptr @_Znwm(i64 noundef %mul.i.i.i.i.i.i124) #21
          to label %_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC2EmRKS3_.exit.i unwind label %lpad3

_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC2EmRKS3_.exit.i: ; preds = %_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i, %_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i
  %.pr.i240 = phi ptr [ null, %_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i ], [ %call5.i.i.i.i4.i.i130, %_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i ]
  store ptr %.pr.i240, ptr %points, align 8, !tbaa !13
  %add.ptr.i.i.i125 = getelementptr inbounds nuw %"class.std::vector.0", ptr %.pr.i240, i64 %cond281
  %_M_end_of_storage.i.i.i126 = getelementptr inbounds nuw i8, ptr %points, i64 16
  store ptr %add.ptr.i.i.i125, ptr %_M_end_of_storage.i.i.i126, align 8, !tbaa !27
  %call.i.i.i.i5.i = invoke noundef ptr @_ZSt18__do_uninit_fill_nIPSt6vectorIdSaIdEEmS2_ET_S4_T0_RKT1_(ptr noundef %.pr.i240, i64 noundef %cond281, ptr noundef nonnull align 8 dereferenceable(24) %ref.tmp)
          to label %invoke.cont4 unwind label %lpad.i

lpad.i:                                           ; preds = %_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC2EmRKS3_.exit.i
  %2 = landingpad { ptr, i32 }
          cleanup
  %tobool.not.i.i.i = icmp eq ptr %.pr.i240, null
  br i1 %tobool.not.i.i.i, label %lpad3.body, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %lpad.i
  %add.ptr.i.i.i125.idx = mul nuw nsw i64 %cond281, 24
  call void @_ZdlPvm(ptr noundef nonnull %.pr.i240, i64 noundef %add.ptr.i.i.i125.idx) #22
  br label %lpad3.body

invoke.cont4:                                     ; preds = %_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC2EmRKS3_.exit.i
  %_M_finish.i.i.i = getelementptr inbounds nuw i8, ptr %points, i64 8
  store ptr %call.i.i.i.i5.i, ptr %_M_finish.i.i.i, align 8, !tbaa !9
  %3 = load ptr, ptr %ref.tmp, align 8, !tbaa !19
  %tobool.not.i.i.i131 = icmp eq ptr %3, null
  br i1 %tobool.not.i.i.i131, label %_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_.exit.i137, label %if.then.i.i.i132

if.then.i.i.i132:                                 ; preds = %invoke.cont4
  %4 = load ptr, ptr %_M_end_of_storage.i.i.i, align 8, !tbaa !26
  %sub.ptr.lhs.cast.i.i133 = ptrtoint ptr %4 to i64
  %sub.ptr.rhs.cast.i.i134 = ptrtoint ptr %3 to i64
  %sub.ptr.sub.i.i135 = sub i64 %sub.ptr.lhs.cast.i.i133, %sub.ptr.rhs.cast.i.i134
  call void @_ZdlPvm(ptr noundef nonnull %3, i64 noundef %sub.ptr.sub.i.i135) #22
  br label %_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_.exit.i137

_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_.exit.i137: ; preds = %if.then.i.i.i132, %invoke.cont4
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #19
  call void @llvm.lifetime.start.p0(ptr nonnull %distances) #19
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp7) #19
  br i1 %cmp.not.i.i.i.i, label %_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i156, label %if.then.i.i.i.i.i

if.then.i.i.i.i.i:                                ; preds = %_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_.exit.i137
  %mul.i.i.i.i.i.i139 = shl nuw nsw i64 %cond281, 3
  %call5.i.i.i.i4.i.i153 = invoke noalias noundef nonnull ptr @_Znwm(i64 noundef %mul.i.i.i.i.i.i139) #21
          to label %call5.i.i.i.i4.i.i.noexc152 unwind label %lpad9

call5.i.i.i.i4.i.i.noexc152:                      ; preds = %if.then.i.i.i.i.i
  store ptr %call5.i.i.i.i4.i.i153, ptr %ref.tmp7, align 8, !tbaa !19
  %add.ptr.i.i.i140 = getelementptr inbounds nuw double, ptr %call5.i.i.i.i4.i.i153, i64 %cond281
  %_M_end_of_storage.i.i.i141 = getelementptr inbounds nuw i8, ptr %ref.tmp7, i64 16
  store ptr %add.ptr.i.i.i140, ptr %_M_end_of_storage.i.i.i141, align 8, !tbaa !26
  store double 0.000000e+00, ptr %call5.i.i.i.i4.i.i153, align 8, !tbaa !20
  %incdec.ptr.i.i.i.i.i142 = getelementptr i8, ptr %call5.i.i.i.i4.i.i153, i64 8
  %sub.i.i.i.i.i143 = add nsw i64 %cond281, -1
  %cmp.i.i.i.i.i.i.i144 = icmp eq i64 %sub.i.i.i.i.i143, 0
  br i1 %cmp.i.i.i.i.i.i.i144, label %_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i158, label %if.end.i.i.i.i.i.i.i145

if.end.i.i.i.i.i.i.i145:                          ; preds = %call5.i.i.i.i4.i.i.noexc152
  %add.ptr.idx.i.i.i.i.i.i.i146 = shl nuw nsw i64 %sub.i.i.i.i.i143, 3
  call void @llvm.memset.p0.i64(ptr align 8 %incdec.ptr.i.i.i.i.i142, i8 0, i64 %add.ptr.idx.i.i.i.i.i.i.i146, i1 false), !tbaa !20
  %add.ptr.i.i.i.i.i.i.i147 = getelementptr inbounds nuw i8, ptr %incdec.ptr.i.i.i.i.i142, i64 %add.ptr.idx.i.i.i.i.i.i.i146
  br label %_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i158

_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i156: ; preds = %_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_.exit.i137
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %ref.tmp7, i8 0, i64 24, i1 false)
  br label %_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC2EmRKS3_.exit.i160

_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i158: ; preds = %call5.i.i.i.i4.i.i.noexc152, %if.end.i.i.i.i.i.i.i145
  %__first.addr.0.i.i.i.i.i148.ph = phi ptr [ %add.ptr.i.i.i.i.i.i.i147, %if.end.i.i.i.i.i.i.i145 ], [ %incdec.ptr.i.i.i.i.i142, %call5.i.i.i.i4.i.i.noexc152 ]
  %_M_finish.i.i9.i149284 = getelementptr inbounds nuw i8, ptr %ref.tmp7, i64 8
  store ptr %__first.addr.0.i.i.i.i.i148.ph, ptr %_M_finish.i.i9.i149284, align 8, !tbaa !16
  %mul.i.i.i.i.i.i159 = mul nuw nsw i64 %cond281, 24
  %call5.i.i.i.i4.i.i176 = invoke noalias noundef nonnull ptr @_Znwm(i64 noundef %mul.i.i.i.i.i.i159) #21
          to label %_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC2EmRKS3_.exit.i160 unwind label %lpad12

_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC2EmRKS3_.exit.i160: ; preds = %_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i158, %_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i156
  %.pr.i = phi ptr [ null, %_ZNSt6vectorIS_IdSaIdEESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i156 ], [ %call5.i.i.i.i4.i.i176, %_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i158 ]
  store ptr %.pr.i, ptr %distances, align 8, !tbaa !13
  %add.ptr.i.i.i163 = getelementptr inbounds nuw %"class.std::vector.0", ptr %.pr.i, i64 %cond281
  %_M_end_of_storage.i.i.i164 = getelementptr inbounds nuw i8, ptr %distances, i64 16
  store ptr %add.ptr.i.i.i163, ptr %_M_end_of_storage.i.i.i164, align 8, !tbaa !27
  %call.i.i.i.i5.i165 = invoke noundef ptr @_ZSt18__do_uninit_fill_nIPSt6vectorIdSaIdEEmS2_ET_S4_T0_RKT1_(ptr noundef %.pr.i, i64 noundef %cond281, ptr noundef nonnull align 8 dereferenceable(24) %ref.tmp7)
          to label %invoke.cont13 unwind label %lpad.i166

lpad.i166:                                        ; preds = %_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC2EmRKS3_.exit.i160
  %5 = landingpad { ptr, i32 }
          cleanup
  %tobool.not.i.i.i167 = icmp eq ptr %.pr.i, null
  br i1 %tobool.not.i.i.i167, label %lpad12.body, label %if.then.i.i.i168

if.then.i.i.i168:                                 ; preds = %lpad.i166
  %add.ptr.i.i.i163.idx = mul nuw nsw i64 %cond281, 24
  call void @_ZdlPvm(ptr noundef nonnull %.pr.i, i64 noundef %add.ptr.i.i.i163.idx) #22
  br label %lpad12.body

invoke.cont13:                                    ; preds = %_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EEC2EmRKS3_.exit.i160
  %_M_finish.i.i.i162 = getelementptr inbounds nuw i8, ptr %distances, i64 8
  store ptr %call.i.i.i.i5.i165, ptr %_M_finish.i.i.i162, align 8, !tbaa !9
  %6 = load ptr, ptr %ref.tmp7, align 8, !tbaa !19
  %tobool.not.i.i.i179 = icmp eq ptr %6, null
  br i1 %tobool.not.i.i.i179, label %_ZNSt6vectorIdSaIdEED2Ev.exit185, label %if.then.i.i.i180

if.then.i.i.i180:                                 ; preds = %invoke.cont13
  %_M_end_of_storage.i.i181 = getelementptr inbounds nuw i8, ptr %ref.tmp7, i64 16
  %7 = load ptr, ptr %_M_end_of_storage.i.i181, align 8, !tbaa !26
  %sub.ptr.lhs.cast.i.i182 = ptrtoint ptr %7 to i64
  %sub.ptr.rhs.cast.i.i183 = ptrtoint ptr %6 to i64
  %sub.ptr.sub.i.i184 = sub i64 %sub.ptr.lhs.cast.i.i182, %sub.ptr.rhs.cast.i.i183
  call void @_ZdlPvm(ptr noundef nonnull %6, i64 noundef %sub.ptr.sub.i.i184) #22
  br label %_ZNSt6vectorIdSaIdEED2Ev.exit185

_ZNSt6vectorIdSaIdEED2Ev.exit185:                 ; preds = %invoke.cont13, %if.then.i.i.i180
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp7) #19
  %cmp.i.not292 = icmp eq ptr %.pr.i240, %call.i.i.i.i5.i
  br i1 %cmp.i.not292, label %_ZNSt6vectorIdSaIdEED2Ev.exit214, label %for.body.preheader

for.body.preheader:                               ; preds = %_ZNSt6vectorIdSaIdEED2Ev.exit185
  %_ZZL11next_randomvE4seed.promoted289 = load i32, ptr @_ZZL11next_randomvE4seed, align 4
  br label %for.body

lpad:                                             ; preds = %_ZNSt6vectorIdSaIdEE17_S_check_init_lenEmRKS0_.exit.i, %if.then.i.i
  %8 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad3:                                            ; preds = %_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i
  %9 = landingpad { ptr, i32 }
          cleanup
  br label %lpad3.body

lpad3.body:                                       ; preds = %lpad.i, %if.then.i.i.i, %lpad3
  %eh.lpad-body = phi { ptr, i32 } [ %9, %lpad3 ], [ %2, %if.then.i.i.i ], [ %2, %lpad.i ]
  %10 = load ptr, ptr %ref.tmp, align 8, !tbaa !19
  %tobool.not.i.i.i186 = icmp eq ptr %10, null
  br i1 %tobool.not.i.i.i186, label %ehcleanup, label %if.then.i.i.i187

if.then.i.i.i187:                                 ; preds = %lpad3.body
  %11 = load ptr, ptr %_M_end_of_storage.i.i.i, align 8, !tbaa !26
  %sub.ptr.lhs.cast.i.i189 = ptrtoint ptr %11 to i64
  %sub.ptr.rhs.cast.i.i190 = ptrtoint ptr %10 to i64
  %sub.ptr.sub.i.i191 = sub i64 %sub.ptr.lhs.cast.i.i189, %sub.ptr.rhs.cast.i.i190
  call void @_ZdlPvm(ptr noundef nonnull %10, i64 noundef %sub.ptr.sub.i.i191) #22
  br label %ehcleanup

ehcleanup:                                        ; preds = %if.then.i.i.i187, %lpad3.body, %lpad
  %.pn = phi { ptr, i32 } [ %8, %lpad ], [ %eh.lpad-body, %lpad3.body ], [ %eh.lpad-body, %if.then.i.i.i187 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #19
  br label %ehcleanup105

lpad9:                                            ; preds = %if.then.i.i.i.i.i
  %12 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup17

lpad12:                                           ; preds = %_ZNSt16allocator_traitsISaISt6vectorIdSaIdEEEE8allocateERS3_m.exit.i.i.i.i158
  %13 = landingpad { ptr, i32 }
          cleanup
  br label %lpad12.body

lpad12.body:                                      ; preds = %lpad.i166, %if.then.i.i.i168, %lpad12
  %eh.lpad-body177 = phi { ptr, i32 } [ %13, %lpad12 ], [ %5, %if.then.i.i.i168 ], [ %5, %lpad.i166 ]
  %14 = load ptr, ptr %ref.tmp7, align 8, !tbaa !19
  %tobool.not.i.i.i193 = icmp eq ptr %14, null
  br i1 %tobool.not.i.i.i193, label %ehcleanup17, label %if.then.i.i.i194

if.then.i.i.i194:                                 ; preds = %lpad12.body
  %_M_end_of_storage.i.i195 = getelementptr inbounds nuw i8, ptr %ref.tmp7, i64 16
  %15 = load ptr, ptr %_M_end_of_storage.i.i195, align 8, !tbaa !26
  %sub.ptr.lhs.cast.i.i196 = ptrtoint ptr %15 to i64
  %sub.ptr.rhs.cast.i.i197 = ptrtoint ptr %14 to i64
  %sub.ptr.sub.i.i198 = sub i64 %sub.ptr.lhs.cast.i.i196, %sub.ptr.rhs.cast.i.i197
  call void @_ZdlPvm(ptr noundef nonnull %14, i64 noundef %sub.ptr.sub.i.i198) #22
  br label %ehcleanup17

ehcleanup17:                                      ; preds = %if.then.i.i.i194, %lpad12.body, %lpad9
  %.pn117 = phi { ptr, i32 } [ %12, %lpad9 ], [ %eh.lpad-body177, %lpad12.body ], [ %eh.lpad-body177, %if.then.i.i.i194 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp7) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %distances) #19
  call void @_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev(ptr noundef nonnull align 8 dereferenceable(24) %points) #19
  br label %ehcleanup105

for.body:                                         ; preds = %for.body.preheader, %for.cond.cleanup31
  %__begin1.sroa.0.0294 = phi ptr [ %incdec.ptr.i, %for.cond.cleanup31 ], [ %.pr.i240, %for.body.preheader ]
  %add.i.lcssa291293 = phi i32 [ %add.i.lcssa290, %for.cond.cleanup31 ], [ %_ZZL11next_randomvE4seed.promoted289, %for.body.preheader ]
  %16 = load ptr, ptr %__begin1.sroa.0.0294, align 8, !tbaa !28
  %_M_finish.i200 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.0294, i64 8
  %17 = load ptr, ptr %_M_finish.i200, align 8, !tbaa !28
  %cmp.i201.not286 = icmp eq ptr %16, %17
  br i1 %cmp.i201.not286, label %for.cond.cleanup31, label %for.body32

for.cond29.for.cond.cleanup31_crit_edge:          ; preds = %for.body32
  store i32 %add.i, ptr @_ZZL11next_randomvE4seed, align 4, !tbaa !5
  br label %for.cond.cleanup31

for.cond.cleanup31:                               ; preds = %for.cond29.for.cond.cleanup31_crit_edge, %for.body
  %add.i.lcssa290 = phi i32 [ %add.i, %for.cond29.for.cond.cleanup31_crit_edge ], [ %add.i.lcssa291293, %for.body ]
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.0294, i64 24
  %cmp.i.not = icmp eq ptr %incdec.ptr.i, %call.i.i.i.i5.i
  br i1 %cmp.i.not, label %_ZNSt6vectorIdSaIdEED2Ev.exit214, label %for.body

for.body32:                                       ; preds = %for.body, %for.body32
  %__begin2.sroa.0.0288 = phi ptr [ %incdec.ptr.i203, %for.body32 ], [ %16, %for.body ]
  %add.i285287 = phi i32 [ %add.i, %for.body32 ], [ %add.i.lcssa291293, %for.body ]
  %mul.i = mul i32 %add.i285287, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %shr.i = lshr i32 %add.i, 8
  %rem.i = urem i32 %shr.i, 2001
  %conv.i202 = uitofp nneg i32 %rem.i to double
  %div.i = fdiv double %conv.i202, 1.000000e+03
  %sub.i = fadd double %div.i, -1.000000e+00
  store double %sub.i, ptr %__begin2.sroa.0.0288, align 8, !tbaa !20
  %incdec.ptr.i203 = getelementptr inbounds nuw i8, ptr %__begin2.sroa.0.0288, i64 8
  %cmp.i201.not = icmp eq ptr %incdec.ptr.i203, %17
  br i1 %cmp.i201.not, label %for.cond29.for.cond.cleanup31_crit_edge, label %for.body32

_ZNSt6vectorIdSaIdEED2Ev.exit214:                 ; preds = %for.cond.cleanup31, %_ZNSt6vectorIdSaIdEED2Ev.exit185
  %call49 = call i64 @_ZNSt6chrono3_V212steady_clock3nowEv() #19
  call void @_Z18pairwise_distancesRKSt6vectorIS_IdSaIdEESaIS1_EERS3_(ptr noundef nonnull align 8 dereferenceable(24) %points, ptr noundef nonnull align 8 dereferenceable(24) %distances)
  %call54 = call i64 @_ZNSt6chrono3_V212steady_clock3nowEv() #19
  %sub.i.i = sub nsw i64 %call54, %call49
  %conv.i.i.i = sitofp i64 %sub.i.i to double
  %div.i.i.i = fdiv double %conv.i.i.i, 1.000000e+09
  %18 = load ptr, ptr @stderr, align 8, !tbaa !29
  %call67 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %18, ptr noundef nonnull @.str, double noundef %div.i.i.i) #23
  %cmp.i216.not295 = icmp eq ptr %.pr.i, %call.i.i.i.i5.i165
  br i1 %cmp.i216.not295, label %for.cond.cleanup83.thread, label %for.body84

for.cond.cleanup83.thread:                        ; preds = %_ZNSt6vectorIdSaIdEED2Ev.exit214
  %call98310 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i64 noundef -3750763034362895579)
  br label %invoke.cont.i

for.cond.cleanup83:                               ; preds = %_ZL3fnvRKSt6vectorIdSaIdEEy.exit265
  %call98 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i64 noundef %hash.addr.0.lcssa.i264)
  br label %for.body.i.i.i.i

for.body.i.i.i.i:                                 ; preds = %for.cond.cleanup83, %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i
  %__first.addr.04.i.i.i.i = phi ptr [ %incdec.ptr.i.i.i.i, %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i ], [ %.pr.i, %for.cond.cleanup83 ]
  %19 = load ptr, ptr %__first.addr.04.i.i.i.i, align 8, !tbaa !19
  %tobool.not.i.i.i.i.i.i.i.i = icmp eq ptr %19, null
  br i1 %tobool.not.i.i.i.i.i.i.i.i, label %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i, label %if.then.i.i.i.i.i.i.i.i

if.then.i.i.i.i.i.i.i.i:                          ; preds = %for.body.i.i.i.i
  %_M_end_of_storage.i.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr %__first.addr.04.i.i.i.i, i64 16
  %20 = load ptr, ptr %_M_end_of_storage.i.i.i.i.i.i.i, align 8, !tbaa !26
  %sub.ptr.lhs.cast.i.i.i.i.i.i.i = ptrtoint ptr %20 to i64
  %sub.ptr.rhs.cast.i.i.i.i.i.i.i = ptrtoint ptr %19 to i64
  %sub.ptr.sub.i.i.i.i.i.i.i = sub i64 %sub.ptr.lhs.cast.i.i.i.i.i.i.i, %sub.ptr.rhs.cast.i.i.i.i.i.i.i
  call void @_ZdlPvm(ptr noundef nonnull %19, i64 noundef %sub.ptr.sub.i.i.i.i.i.i.i) #22
  br label %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i

_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i: ; preds = %if.then.i.i.i.i.i.i.i.i, %for.body.i.i.i.i
  %incdec.ptr.i.i.i.i = getelementptr inbounds nuw i8, ptr %__first.addr.04.i.i.i.i, i64 24
  %cmp.not.i.i.i.i218 = icmp eq ptr %incdec.ptr.i.i.i.i, %call.i.i.i.i5.i165
  br i1 %cmp.not.i.i.i.i218, label %invoke.cont.i, label %for.body.i.i.i.i, !llvm.loop !31

invoke.cont.i:                                    ; preds = %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i, %for.cond.cleanup83.thread
  %tobool.not.i.i.i219 = icmp eq ptr %.pr.i, null
  br i1 %tobool.not.i.i.i219, label %_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev.exit, label %if.then.i.i.i220

if.then.i.i.i220:                                 ; preds = %invoke.cont.i
  %add.ptr.i.i.i163.idx307 = mul nuw nsw i64 %cond281, 24
  call void @_ZdlPvm(ptr noundef nonnull %.pr.i, i64 noundef %add.ptr.i.i.i163.idx307) #22
  br label %_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev.exit

_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev.exit:         ; preds = %invoke.cont.i, %if.then.i.i.i220
  call void @llvm.lifetime.end.p0(ptr nonnull %distances) #19
  br i1 %cmp.i.not292, label %invoke.cont.i241, label %for.body.i.i.i.i228

for.body.i.i.i.i228:                              ; preds = %_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev.exit, %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i236
  %__first.addr.04.i.i.i.i229 = phi ptr [ %incdec.ptr.i.i.i.i237, %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i236 ], [ %.pr.i240, %_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev.exit ]
  %21 = load ptr, ptr %__first.addr.04.i.i.i.i229, align 8, !tbaa !19
  %tobool.not.i.i.i.i.i.i.i.i230 = icmp eq ptr %21, null
  br i1 %tobool.not.i.i.i.i.i.i.i.i230, label %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i236, label %if.then.i.i.i.i.i.i.i.i231

if.then.i.i.i.i.i.i.i.i231:                       ; preds = %for.body.i.i.i.i228
  %_M_end_of_storage.i.i.i.i.i.i.i232 = getelementptr inbounds nuw i8, ptr %__first.addr.04.i.i.i.i229, i64 16
  %22 = load ptr, ptr %_M_end_of_storage.i.i.i.i.i.i.i232, align 8, !tbaa !26
  %sub.ptr.lhs.cast.i.i.i.i.i.i.i233 = ptrtoint ptr %22 to i64
  %sub.ptr.rhs.cast.i.i.i.i.i.i.i234 = ptrtoint ptr %21 to i64
  %sub.ptr.sub.i.i.i.i.i.i.i235 = sub i64 %sub.ptr.lhs.cast.i.i.i.i.i.i.i233, %sub.ptr.rhs.cast.i.i.i.i.i.i.i234
  call void @_ZdlPvm(ptr noundef nonnull %21, i64 noundef %sub.ptr.sub.i.i.i.i.i.i.i235) #22
  br label %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i236

_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i236: ; preds = %if.then.i.i.i.i.i.i.i.i231, %for.body.i.i.i.i228
  %incdec.ptr.i.i.i.i237 = getelementptr inbounds nuw i8, ptr %__first.addr.04.i.i.i.i229, i64 24
  %cmp.not.i.i.i.i238 = icmp eq ptr %incdec.ptr.i.i.i.i237, %call.i.i.i.i5.i
  br i1 %cmp.not.i.i.i.i238, label %invoke.cont.i241, label %for.body.i.i.i.i228, !llvm.loop !31

invoke.cont.i241:                                 ; preds = %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i.i236, %_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev.exit
  %tobool.not.i.i.i242 = icmp eq ptr %.pr.i240, null
  br i1 %tobool.not.i.i.i242, label %_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev.exit249, label %if.then.i.i.i243

if.then.i.i.i243:                                 ; preds = %invoke.cont.i241
  %add.ptr.i.i.i125.idx308 = mul nuw nsw i64 %cond281, 24
  call void @_ZdlPvm(ptr noundef nonnull %.pr.i240, i64 noundef %add.ptr.i.i.i125.idx308) #22
  br label %_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev.exit249

_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev.exit249:      ; preds = %invoke.cont.i241, %if.then.i.i.i243
  call void @llvm.lifetime.end.p0(ptr nonnull %points) #19
  ret i32 0

for.body84:                                       ; preds = %_ZNSt6vectorIdSaIdEED2Ev.exit214, %_ZL3fnvRKSt6vectorIdSaIdEEy.exit265
  %hash.0297 = phi i64 [ %hash.addr.0.lcssa.i264, %_ZL3fnvRKSt6vectorIdSaIdEEy.exit265 ], [ -3750763034362895579, %_ZNSt6vectorIdSaIdEED2Ev.exit214 ]
  %__begin175.sroa.0.0296 = phi ptr [ %incdec.ptr.i266, %_ZL3fnvRKSt6vectorIdSaIdEEy.exit265 ], [ %.pr.i, %_ZNSt6vectorIdSaIdEED2Ev.exit214 ]
  %23 = load ptr, ptr %__begin175.sroa.0.0296, align 8, !tbaa !19
  %_M_finish.i.i250 = getelementptr inbounds nuw i8, ptr %__begin175.sroa.0.0296, i64 8
  %24 = load ptr, ptr %_M_finish.i.i250, align 8, !tbaa !16
  %sub.ptr.lhs.cast.i.i251 = ptrtoint ptr %24 to i64
  %sub.ptr.rhs.cast.i.i252 = ptrtoint ptr %23 to i64
  %sub.ptr.sub.i.i253 = sub i64 %sub.ptr.lhs.cast.i.i251, %sub.ptr.rhs.cast.i.i252
  %cmp7.not.i254 = icmp eq ptr %24, %23
  br i1 %cmp7.not.i254, label %_ZL3fnvRKSt6vectorIdSaIdEEy.exit265, label %for.body.i255

for.body.i255:                                    ; preds = %for.body84, %for.body.i255
  %i.09.i256 = phi i64 [ %inc.i262, %for.body.i255 ], [ 0, %for.body84 ]
  %hash.addr.08.i257 = phi i64 [ %mul2.i261, %for.body.i255 ], [ %hash.0297, %for.body84 ]
  %arrayidx.i258 = getelementptr inbounds nuw i8, ptr %23, i64 %i.09.i256
  %25 = load i8, ptr %arrayidx.i258, align 1, !tbaa !32
  %conv.i259 = zext i8 %25 to i64
  %xor.i260 = xor i64 %hash.addr.08.i257, %conv.i259
  %mul2.i261 = mul i64 %xor.i260, 1099511628211
  %inc.i262 = add nuw i64 %i.09.i256, 1
  %exitcond.not.i263 = icmp eq i64 %inc.i262, %sub.ptr.sub.i.i253
  br i1 %exitcond.not.i263, label %_ZL3fnvRKSt6vectorIdSaIdEEy.exit265, label %for.body.i255, !llvm.loop !33

_ZL3fnvRKSt6vectorIdSaIdEEy.exit265:              ; preds = %for.body.i255, %for.body84
  %hash.addr.0.lcssa.i264 = phi i64 [ %hash.0297, %for.body84 ], [ %mul2.i261, %for.body.i255 ]
  %incdec.ptr.i266 = getelementptr inbounds nuw i8, ptr %__begin175.sroa.0.0296, i64 24
  %cmp.i216.not = icmp eq ptr %incdec.ptr.i266, %call.i.i.i.i5.i165
  br i1 %cmp.i216.not, label %for.cond.cleanup83, label %for.body84

ehcleanup105:                                     ; preds = %ehcleanup17, %ehcleanup
  %.pn119.pn = phi { ptr, i32 } [ %.pn117, %ehcleanup17 ], [ %.pn, %ehcleanup ]
  call void @llvm.lifetime.end.p0(ptr nonnull %points) #19
  resume { ptr, i32 } %.pn119.pn
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind
declare i64 @_ZNSt6chrono3_V212steady_clock3nowEv() local_unnamed_addr #5

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #6

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #6

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt6vectorIS_IdSaIdEESaIS1_EED2Ev(ptr noundef nonnull align 8 dereferenceable(24) %this) unnamed_addr #8 comdat align 2 personality ptr @__gxx_personality_v0 {
entry:
  %0 = load ptr, ptr %this, align 8, !tbaa !13
  %_M_finish = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %_M_finish, align 8, !tbaa !9
  %cmp.not3.i.i.i = icmp eq ptr %0, %1
  br i1 %cmp.not3.i.i.i, label %invoke.cont, label %for.body.i.i.i

for.body.i.i.i:                                   ; preds = %entry, %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i
  %__first.addr.04.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i ], [ %0, %entry ]
  %2 = load ptr, ptr %__first.addr.04.i.i.i, align 8, !tbaa !19
  %tobool.not.i.i.i.i.i.i.i = icmp eq ptr %2, null
  br i1 %tobool.not.i.i.i.i.i.i.i, label %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i, label %if.then.i.i.i.i.i.i.i

if.then.i.i.i.i.i.i.i:                            ; preds = %for.body.i.i.i
  %_M_end_of_storage.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr %__first.addr.04.i.i.i, i64 16
  %3 = load ptr, ptr %_M_end_of_storage.i.i.i.i.i.i, align 8, !tbaa !26
  %sub.ptr.lhs.cast.i.i.i.i.i.i = ptrtoint ptr %3 to i64
  %sub.ptr.rhs.cast.i.i.i.i.i.i = ptrtoint ptr %2 to i64
  %sub.ptr.sub.i.i.i.i.i.i = sub i64 %sub.ptr.lhs.cast.i.i.i.i.i.i, %sub.ptr.rhs.cast.i.i.i.i.i.i
  tail call void @_ZdlPvm(ptr noundef nonnull %2, i64 noundef %sub.ptr.sub.i.i.i.i.i.i) #22
  br label %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i

_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i:  ; preds = %if.then.i.i.i.i.i.i.i, %for.body.i.i.i
  %incdec.ptr.i.i.i = getelementptr inbounds nuw i8, ptr %__first.addr.04.i.i.i, i64 24
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %1
  br i1 %cmp.not.i.i.i, label %invoke.contthread-pre-split, label %for.body.i.i.i, !llvm.loop !31

invoke.contthread-pre-split:                      ; preds = %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i.i.i
  %.pr = load ptr, ptr %this, align 8, !tbaa !13
  br label %invoke.cont

invoke.cont:                                      ; preds = %invoke.contthread-pre-split, %entry
  %4 = phi ptr [ %.pr, %invoke.contthread-pre-split ], [ %0, %entry ]
  %tobool.not.i.i = icmp eq ptr %4, null
  br i1 %tobool.not.i.i, label %_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EED2Ev.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %invoke.cont
  %_M_end_of_storage.i = getelementptr inbounds nuw i8, ptr %this, i64 16
  %5 = load ptr, ptr %_M_end_of_storage.i, align 8, !tbaa !27
  %sub.ptr.lhs.cast.i = ptrtoint ptr %5 to i64
  %sub.ptr.rhs.cast.i = ptrtoint ptr %4 to i64
  %sub.ptr.sub.i = sub i64 %sub.ptr.lhs.cast.i, %sub.ptr.rhs.cast.i
  tail call void @_ZdlPvm(ptr noundef nonnull %4, i64 noundef %sub.ptr.sub.i) #22
  br label %_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EED2Ev.exit

_ZNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EED2Ev.exit: ; preds = %invoke.cont, %if.then.i.i
  ret void
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #9

; Function Attrs: noreturn
declare void @_ZSt20__throw_length_errorPKc(ptr noundef) local_unnamed_addr #10

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #11 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #19
  tail call void @_ZSt9terminatev() #24
  unreachable
}

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #12

; Function Attrs: noreturn
declare void @_ZSt28__throw_bad_array_new_lengthv() local_unnamed_addr #10

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i64 noundef) local_unnamed_addr #13

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #14

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef ptr @_ZSt18__do_uninit_fill_nIPSt6vectorIdSaIdEEmS2_ET_S4_T0_RKT1_(ptr noundef %__first, i64 noundef %__n, ptr noundef nonnull align 8 dereferenceable(24) %__x) local_unnamed_addr #15 comdat personality ptr @__gxx_personality_v0 {
entry:
  %cmp.not17 = icmp eq i64 %__n, 0
  br i1 %cmp.not17, label %for.end, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %_M_finish.i.i.i = getelementptr inbounds nuw i8, ptr %__x, i64 8
  %.pre = load ptr, ptr %__x, align 8, !tbaa !19
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %0 = phi ptr [ %.pre, %for.body.lr.ph ], [ %2, %for.inc ]
  %__cur.019 = phi ptr [ %__first, %for.body.lr.ph ], [ %incdec.ptr, %for.inc ]
  %__n.addr.018 = phi i64 [ %__n, %for.body.lr.ph ], [ %dec, %for.inc ]
  %1 = load ptr, ptr %_M_finish.i.i.i, align 8, !tbaa !16
  %sub.ptr.lhs.cast.i.i.i = ptrtoint ptr %1 to i64
  %sub.ptr.rhs.cast.i.i.i = ptrtoint ptr %0 to i64
  %sub.ptr.sub.i.i.i = sub i64 %sub.ptr.lhs.cast.i.i.i, %sub.ptr.rhs.cast.i.i.i
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %__cur.019, i8 0, i64 24, i1 false)
  %cmp.not.i.i.i.i.i = icmp eq ptr %1, %0
  br i1 %cmp.not.i.i.i.i.i, label %invoke.cont.i.i, label %cond.true.i.i.i.i.i

cond.true.i.i.i.i.i:                              ; preds = %for.body
  %cmp.i.i.i.i.i.i.i = icmp ugt i64 %sub.ptr.sub.i.i.i, 9223372036854775800
  br i1 %cmp.i.i.i.i.i.i.i, label %if.then3.i.i.i.i.i.i.i, label %_ZNSt16allocator_traitsISaIdEE8allocateERS0_m.exit.i.i.i.i.i, !prof !34

if.then3.i.i.i.i.i.i.i:                           ; preds = %cond.true.i.i.i.i.i
  invoke void @_ZSt28__throw_bad_array_new_lengthv() #20
          to label %.noexc unwind label %lpad.loopexit.split-lp

.noexc:                                           ; preds = %if.then3.i.i.i.i.i.i.i
  unreachable

_ZNSt16allocator_traitsISaIdEE8allocateERS0_m.exit.i.i.i.i.i: ; preds = %cond.true.i.i.i.i.i
  %call5.i.i.i.i4.i20.i.i11 = invoke noalias noundef nonnull ptr @_Znwm(i64 noundef %sub.ptr.sub.i.i.i) #21
          to label %invoke.cont.i.i unwind label %lpad.loopexit

invoke.cont.i.i:                                  ; preds = %_ZNSt16allocator_traitsISaIdEE8allocateERS0_m.exit.i.i.i.i.i, %for.body
  %cond.i.i.i.i.i = phi ptr [ null, %for.body ], [ %call5.i.i.i.i4.i20.i.i11, %_ZNSt16allocator_traitsISaIdEE8allocateERS0_m.exit.i.i.i.i.i ]
  store ptr %cond.i.i.i.i.i, ptr %__cur.019, align 8, !tbaa !19
  %_M_finish.i.i.i.i = getelementptr inbounds nuw i8, ptr %__cur.019, i64 8
  store ptr %cond.i.i.i.i.i, ptr %_M_finish.i.i.i.i, align 8, !tbaa !16
  %add.ptr.i.i.i.i = getelementptr inbounds nuw i8, ptr %cond.i.i.i.i.i, i64 %sub.ptr.sub.i.i.i
  %_M_end_of_storage.i.i.i.i = getelementptr inbounds nuw i8, ptr %__cur.019, i64 16
  store ptr %add.ptr.i.i.i.i, ptr %_M_end_of_storage.i.i.i.i, align 8, !tbaa !26
  %2 = load ptr, ptr %__x, align 8, !tbaa !28
  %3 = load ptr, ptr %_M_finish.i.i.i, align 8, !tbaa !28
  %sub.ptr.lhs.cast.i.i.i.i.i.i.i.i.i.i = ptrtoint ptr %3 to i64
  %sub.ptr.rhs.cast.i.i.i.i.i.i.i.i.i.i = ptrtoint ptr %2 to i64
  %sub.ptr.sub.i.i.i.i.i.i.i.i.i.i = sub i64 %sub.ptr.lhs.cast.i.i.i.i.i.i.i.i.i.i, %sub.ptr.rhs.cast.i.i.i.i.i.i.i.i.i.i
  %tobool.not.i.i.i.i.i.i.i.i.i.i = icmp eq ptr %3, %2
  br i1 %tobool.not.i.i.i.i.i.i.i.i.i.i, label %for.inc, label %if.then.i.i.i.i.i.i.i.i.i.i

if.then.i.i.i.i.i.i.i.i.i.i:                      ; preds = %invoke.cont.i.i
  tail call void @llvm.memmove.p0.p0.i64(ptr align 8 %cond.i.i.i.i.i, ptr align 8 %2, i64 %sub.ptr.sub.i.i.i.i.i.i.i.i.i.i, i1 false)
  br label %for.inc

for.inc:                                          ; preds = %if.then.i.i.i.i.i.i.i.i.i.i, %invoke.cont.i.i
  %add.ptr.i.i.i.i.i.i.i.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i.i, i64 %sub.ptr.sub.i.i.i.i.i.i.i.i.i.i
  store ptr %add.ptr.i.i.i.i.i.i.i.i.i.i, ptr %_M_finish.i.i.i.i, align 8, !tbaa !16
  %dec = add i64 %__n.addr.018, -1
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %__cur.019, i64 24
  %cmp.not = icmp eq i64 %dec, 0
  br i1 %cmp.not, label %for.end, label %for.body, !llvm.loop !35

lpad.loopexit:                                    ; preds = %_ZNSt16allocator_traitsISaIdEE8allocateERS0_m.exit.i.i.i.i.i
  %lpad.loopexit12 = landingpad { ptr, i32 }
          catch ptr null
  br label %lpad

lpad.loopexit.split-lp:                           ; preds = %if.then3.i.i.i.i.i.i.i
  %lpad.loopexit.split-lp13 = landingpad { ptr, i32 }
          catch ptr null
  br label %lpad

lpad:                                             ; preds = %lpad.loopexit.split-lp, %lpad.loopexit
  %lpad.phi = phi { ptr, i32 } [ %lpad.loopexit12, %lpad.loopexit ], [ %lpad.loopexit.split-lp13, %lpad.loopexit.split-lp ]
  %4 = extractvalue { ptr, i32 } %lpad.phi, 0
  %5 = tail call ptr @__cxa_begin_catch(ptr %4) #19
  invoke void @_ZSt8_DestroyIPSt6vectorIdSaIdEEEvT_S4_(ptr noundef %__first, ptr noundef nonnull %__cur.019)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %lpad
  invoke void @__cxa_rethrow() #20
          to label %unreachable unwind label %lpad1

for.end:                                          ; preds = %for.inc, %entry
  %__cur.0.lcssa = phi ptr [ %__first, %entry ], [ %incdec.ptr, %for.inc ]
  ret ptr %__cur.0.lcssa

lpad1:                                            ; preds = %invoke.cont2, %lpad
  %6 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %invoke.cont3 unwind label %terminate.lpad

invoke.cont3:                                     ; preds = %lpad1
  resume { ptr, i32 } %6

terminate.lpad:                                   ; preds = %lpad1
  %7 = landingpad { ptr, i32 }
          catch ptr null
  %8 = extractvalue { ptr, i32 } %7, 0
  tail call void @__clang_call_terminate(ptr %8) #24
  unreachable

unreachable:                                      ; preds = %invoke.cont2
  unreachable
}

; Function Attrs: inlinehint mustprogress uwtable
define linkonce_odr dso_local void @_ZSt8_DestroyIPSt6vectorIdSaIdEEEvT_S4_(ptr noundef %__first, ptr noundef %__last) local_unnamed_addr #16 comdat personality ptr @__gxx_personality_v0 {
entry:
  %cmp.not3.i = icmp eq ptr %__first, %__last
  br i1 %cmp.not3.i, label %_ZNSt12_Destroy_auxILb0EE9__destroyIPSt6vectorIdSaIdEEEEvT_S6_.exit, label %for.body.i

for.body.i:                                       ; preds = %entry, %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i
  %__first.addr.04.i = phi ptr [ %incdec.ptr.i, %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i ], [ %__first, %entry ]
  %0 = load ptr, ptr %__first.addr.04.i, align 8, !tbaa !19
  %tobool.not.i.i.i.i.i = icmp eq ptr %0, null
  br i1 %tobool.not.i.i.i.i.i, label %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i, label %if.then.i.i.i.i.i

if.then.i.i.i.i.i:                                ; preds = %for.body.i
  %_M_end_of_storage.i.i.i.i = getelementptr inbounds nuw i8, ptr %__first.addr.04.i, i64 16
  %1 = load ptr, ptr %_M_end_of_storage.i.i.i.i, align 8, !tbaa !26
  %sub.ptr.lhs.cast.i.i.i.i = ptrtoint ptr %1 to i64
  %sub.ptr.rhs.cast.i.i.i.i = ptrtoint ptr %0 to i64
  %sub.ptr.sub.i.i.i.i = sub i64 %sub.ptr.lhs.cast.i.i.i.i, %sub.ptr.rhs.cast.i.i.i.i
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef %sub.ptr.sub.i.i.i.i) #22
  br label %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i

_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i:      ; preds = %if.then.i.i.i.i.i, %for.body.i
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %__first.addr.04.i, i64 24
  %cmp.not.i = icmp eq ptr %incdec.ptr.i, %__last
  br i1 %cmp.not.i, label %_ZNSt12_Destroy_auxILb0EE9__destroyIPSt6vectorIdSaIdEEEEvT_S6_.exit, label %for.body.i, !llvm.loop !31

_ZNSt12_Destroy_auxILb0EE9__destroyIPSt6vectorIdSaIdEEEEvT_S6_.exit: ; preds = %_ZSt8_DestroyISt6vectorIdSaIdEEEvPT_.exit.i, %entry
  ret void
}

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #17

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #18

attributes #0 = { mustprogress nofree noinline norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #6 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #10 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #11 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #12 = { cold nofree noreturn }
attributes #13 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #14 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #15 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #16 = { inlinehint mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #17 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #18 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #19 = { nounwind }
attributes #20 = { noreturn }
attributes #21 = { builtin allocsize(0) }
attributes #22 = { builtin nounwind }
attributes #23 = { cold nounwind }
attributes #24 = { noreturn nounwind }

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
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !11, i64 8}
!10 = !{!"_ZTSNSt12_Vector_baseISt6vectorIdSaIdEESaIS2_EE17_Vector_impl_dataE", !11, i64 0, !11, i64 8, !11, i64 16}
!11 = !{!"p1 _ZTSSt6vectorIdSaIdEE", !12, i64 0}
!12 = !{!"any pointer", !7, i64 0}
!13 = !{!10, !11, i64 0}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!17, !18, i64 8}
!17 = !{!"_ZTSNSt12_Vector_baseIdSaIdEE17_Vector_impl_dataE", !18, i64 0, !18, i64 8, !18, i64 16}
!18 = !{!"p1 double", !12, i64 0}
!19 = !{!17, !18, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"double", !7, i64 0}
!22 = distinct !{!22, !15}
!23 = distinct !{!23, !15}
!24 = !{!25, !25, i64 0}
!25 = !{!"p1 omnipotent char", !12, i64 0}
!26 = !{!17, !18, i64 16}
!27 = !{!10, !11, i64 16}
!28 = !{!18, !18, i64 0}
!29 = !{!30, !30, i64 0}
!30 = !{!"p1 _ZTS8_IO_FILE", !12, i64 0}
!31 = distinct !{!31, !15}
!32 = !{!7, !7, i64 0}
!33 = distinct !{!33, !15}
!34 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!35 = distinct !{!35, !15}
