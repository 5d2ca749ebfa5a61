; ModuleID = 'textbook/matmul_ijk.c'
source_filename = "textbook/matmul_ijk.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.timespec = type { i64, i64 }

@.str = private unnamed_addr constant [2 x i8] c"c\00", align 1, !dbg !0
@stderr = external local_unnamed_addr global ptr, align 8
@.str.1 = private unnamed_addr constant [35 x i8] c"%s: '%s' is not a positive number\0A\00", align 1, !dbg !7
@.str.2 = private unnamed_addr constant [7 x i8] c"malloc\00", align 1, !dbg !13
@next_random.state = internal unnamed_addr global i32 12345, align 4, !dbg !18
@.str.3 = private unnamed_addr constant [14 x i8] c"seconds %.9f\0A\00", align 1, !dbg !38
@.str.4 = private unnamed_addr constant [12 x i8] c"%s %016llx\0A\00", align 1, !dbg !43

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @matmul(i32 noundef %n, i32 noundef %m, i32 noundef %depth, ptr noundef readonly captures(none) %a, ptr noundef readonly captures(none) %b, ptr noundef captures(none) %c) local_unnamed_addr #0 !dbg !60 {
entry:
    #dbg_value(i32 %n, !69, !DIExpression(), !83)
    #dbg_value(i32 %m, !70, !DIExpression(), !83)
    #dbg_value(i32 %depth, !71, !DIExpression(), !83)
    #dbg_value(ptr %a, !72, !DIExpression(), !83)
    #dbg_value(ptr %b, !73, !DIExpression(), !83)
    #dbg_value(ptr %c, !74, !DIExpression(), !83)
  %0 = zext i32 %depth to i64
  %1 = zext i32 %m to i64
    #dbg_value(i32 0, !75, !DIExpression(), !84)
  %cmp44 = icmp sgt i32 %n, 0, !dbg !85
  br i1 %cmp44, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !86

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp242 = icmp sgt i32 %m, 0
  %cmp640 = icmp sgt i32 %depth, 0
  %wide.trip.count55 = zext nneg i32 %n to i64, !dbg !87
  br label %for.cond1.preheader, !dbg !86

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv52 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next53, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv52, !75, !DIExpression(), !84)
    #dbg_value(i32 0, !77, !DIExpression(), !88)
  br i1 %cmp242, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !89

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv52, %0
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %2
  %3 = mul nuw nsw i64 %indvars.iv52, %1
  %arrayidx16 = getelementptr inbounds nuw double, ptr %c, i64 %3
  br label %for.cond5.preheader, !dbg !89

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !90

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv47 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next48, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv47, !77, !DIExpression(), !88)
    #dbg_value(i32 0, !80, !DIExpression(), !91)
  br i1 %cmp640, label %for.body8.lr.ph, label %for.cond.cleanup7, !dbg !92

for.body8.lr.ph:                                  ; preds = %for.cond5.preheader
  %invariant.gep = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv47, !dbg !92
  %arrayidx18 = getelementptr inbounds nuw double, ptr %arrayidx16, i64 %indvars.iv47
  %arrayidx18.promoted = load double, ptr %arrayidx18, align 8, !tbaa !93
  br label %for.body8, !dbg !92

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next53 = add nuw nsw i64 %indvars.iv52, 1, !dbg !95
    #dbg_value(i64 %indvars.iv.next53, !75, !DIExpression(), !84)
  %exitcond56.not = icmp eq i64 %indvars.iv.next53, %wide.trip.count55, !dbg !87
  br i1 %exitcond56.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !96, !llvm.loop !97

for.cond.cleanup7:                                ; preds = %for.body8, %for.cond5.preheader
  %indvars.iv.next48 = add nuw nsw i64 %indvars.iv47, 1, !dbg !101
    #dbg_value(i64 %indvars.iv.next48, !77, !DIExpression(), !88)
  %exitcond51.not = icmp eq i64 %indvars.iv.next48, %1, !dbg !102
  br i1 %exitcond51.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !103, !llvm.loop !104

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %indvars.iv = phi i64 [ 0, %for.body8.lr.ph ], [ %indvars.iv.next, %for.body8 ], !dbg !107
  %4 = phi double [ %arrayidx18.promoted, %for.body8.lr.ph ], [ %8, %for.body8 ], !dbg !107
    #dbg_value(i64 %indvars.iv, !80, !DIExpression(), !91)
  %arrayidx10 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !107
  %5 = load double, ptr %arrayidx10, align 8, !dbg !107, !tbaa !93
  %6 = mul nuw nsw i64 %indvars.iv, %1, !dbg !109
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %6, !dbg !109
  %7 = load double, ptr %gep, align 8, !dbg !109, !tbaa !93
  %8 = tail call double @llvm.fmuladd.f64(double %5, double %7, double %4), !dbg !110
  store double %8, ptr %arrayidx18, align 8, !dbg !111, !tbaa !93
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !112
    #dbg_value(i64 %indvars.iv.next, !80, !DIExpression(), !91)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !113
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !114, !llvm.loop !115
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %argc, ptr noundef readonly captures(none) %argv) local_unnamed_addr #3 !dbg !118 {
entry:
  %t.i = alloca %struct.timespec, align 8, !DIAssignID !134
    #dbg_value(i32 %argc, !122, !DIExpression(), !135)
    #dbg_value(ptr %argv, !123, !DIExpression(), !135)
    #dbg_value(i32 %argc, !136, !DIExpression(), !145)
    #dbg_value(ptr %argv, !141, !DIExpression(), !145)
    #dbg_value(i32 1, !142, !DIExpression(), !145)
    #dbg_value(i32 1003, !143, !DIExpression(), !145)
  %cmp.i = icmp sgt i32 %argc, 1, !dbg !147
  br i1 %cmp.i, label %cond.end.i, label %argument.exit39, !dbg !148

cond.end.i:                                       ; preds = %entry
  %arrayidx.i = getelementptr inbounds nuw i8, ptr %argv, i64 8, !dbg !149
  %0 = load ptr, ptr %arrayidx.i, align 8, !dbg !149, !tbaa !150
    #dbg_value(ptr %0, !153, !DIExpression(), !161)
  %call.i.i = tail call i64 @strtol(ptr noundef nonnull captures(none) %0, ptr noundef null, i32 noundef 10) #10, !dbg !163
  %conv.i.i = trunc i64 %call.i.i to i32, !dbg !164
    #dbg_value(i32 %conv.i.i, !144, !DIExpression(), !145)
  %cmp1.i = icmp slt i32 %conv.i.i, 1, !dbg !165
  br i1 %cmp1.i, label %if.then.i, label %argument.exit, !dbg !167

if.then.i:                                        ; preds = %cond.end.i
  %1 = load ptr, ptr @stderr, align 8, !dbg !168, !tbaa !170
  %2 = load ptr, ptr %argv, align 8, !dbg !172, !tbaa !150
  %3 = load ptr, ptr %arrayidx.i, align 8, !dbg !173, !tbaa !150
  %call5.i = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.1, ptr noundef %2, ptr noundef %3) #11, !dbg !174
  tail call void @exit(i32 noundef 2) #12, !dbg !175
  unreachable, !dbg !175

argument.exit:                                    ; preds = %cond.end.i
    #dbg_value(i32 %conv.i.i, !124, !DIExpression(), !135)
    #dbg_value(i32 %argc, !136, !DIExpression(), !176)
    #dbg_value(ptr %argv, !141, !DIExpression(), !176)
    #dbg_value(i32 2, !142, !DIExpression(), !176)
    #dbg_value(i32 1, !143, !DIExpression(), !176)
  %cmp.i30.not = icmp eq i32 %argc, 2, !dbg !178
  br i1 %cmp.i30.not, label %argument.exit39, label %cond.end.i32, !dbg !179

cond.end.i32:                                     ; preds = %argument.exit
  %arrayidx.i33 = getelementptr inbounds nuw i8, ptr %argv, i64 16, !dbg !180
  %4 = load ptr, ptr %arrayidx.i33, align 8, !dbg !180, !tbaa !150
    #dbg_value(ptr %4, !153, !DIExpression(), !181)
  %call.i.i34 = tail call i64 @strtol(ptr noundef nonnull captures(none) %4, ptr noundef null, i32 noundef 10) #10, !dbg !183
  %conv.i.i35 = trunc i64 %call.i.i34 to i32, !dbg !184
    #dbg_value(i32 %conv.i.i35, !144, !DIExpression(), !176)
  %cmp1.i36 = icmp slt i32 %conv.i.i35, 1, !dbg !185
  br i1 %cmp1.i36, label %if.then.i37, label %argument.exit39, !dbg !186

if.then.i37:                                      ; preds = %cond.end.i32
  %5 = load ptr, ptr @stderr, align 8, !dbg !187, !tbaa !170
  %6 = load ptr, ptr %argv, align 8, !dbg !188, !tbaa !150
  %7 = load ptr, ptr %arrayidx.i33, align 8, !dbg !189, !tbaa !150
  %call5.i38 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %5, ptr noundef nonnull @.str.1, ptr noundef %6, ptr noundef %7) #11, !dbg !190
  tail call void @exit(i32 noundef 2) #12, !dbg !191
  unreachable, !dbg !191

argument.exit39:                                  ; preds = %entry, %argument.exit, %cond.end.i32
  %cond13.i95 = phi i32 [ %conv.i.i, %cond.end.i32 ], [ %conv.i.i, %argument.exit ], [ 1003, %entry ]
  %cond13.i31 = phi i32 [ %conv.i.i35, %cond.end.i32 ], [ 1, %argument.exit ], [ 1, %entry ]
    #dbg_value(i32 %cond13.i31, !125, !DIExpression(), !135)
  %add = add nuw nsw i32 %cond13.i95, 3, !dbg !192
    #dbg_value(i32 %add, !126, !DIExpression(), !135)
  %add2 = add nuw nsw i32 %cond13.i95, 10, !dbg !193
    #dbg_value(i32 %add2, !127, !DIExpression(), !135)
  %conv = zext nneg i32 %cond13.i95 to i64, !dbg !194
  %conv3 = zext nneg i32 %add2 to i64, !dbg !195
    #dbg_value(i64 %conv, !196, !DIExpression(), !206)
    #dbg_value(i64 %conv3, !201, !DIExpression(), !206)
  %mul.i = mul nuw nsw i64 %conv3, %conv, !dbg !208
    #dbg_value(i64 %mul.i, !209, !DIExpression(), !214)
    #dbg_value(i64 8, !212, !DIExpression(), !214)
  %mul.i.i = shl i64 %mul.i, 3, !dbg !216
  %call.i.i40 = tail call noalias ptr @malloc(i64 noundef %mul.i.i) #13, !dbg !217
    #dbg_value(ptr %call.i.i40, !213, !DIExpression(), !214)
  %tobool.not.i.i = icmp eq ptr %call.i.i40, null, !dbg !218
  br i1 %tobool.not.i.i, label %if.then.i.i, label %for.cond.preheader.i, !dbg !220

for.cond.preheader.i:                             ; preds = %argument.exit39
  %next_random.state.promoted.i = load i32, ptr @next_random.state, align 4, !tbaa !56
    #dbg_value(i64 0, !204, !DIExpression(), !221)
  br label %for.body.i, !dbg !222

if.then.i.i:                                      ; preds = %argument.exit39
  tail call void @perror(ptr noundef nonnull @.str.2) #14, !dbg !223
  tail call void @exit(i32 noundef 1) #12, !dbg !225
  unreachable, !dbg !225

for.body.i:                                       ; preds = %for.body.i, %for.cond.preheader.i
  %i.011.i = phi i64 [ 0, %for.cond.preheader.i ], [ %inc.i, %for.body.i ]
  %add.i910.i = phi i32 [ %next_random.state.promoted.i, %for.cond.preheader.i ], [ %add.i.i, %for.body.i ]
    #dbg_value(i64 %i.011.i, !204, !DIExpression(), !221)
  %mul.i8.i = mul i32 %add.i910.i, 1664525, !dbg !226
  %add.i.i = add i32 %mul.i8.i, 1013904223, !dbg !229
  %shr.i.i = lshr i32 %add.i.i, 8, !dbg !230
  %rem.i = urem i32 %shr.i.i, 2000, !dbg !231
  %conv.i = uitofp nneg i32 %rem.i to double, !dbg !232
  %sub.i = fadd double %conv.i, -9.995000e+02, !dbg !233
  %div.i = fdiv double %sub.i, 1.000000e+03, !dbg !234
  %arrayidx.i41 = getelementptr inbounds nuw double, ptr %call.i.i40, i64 %i.011.i, !dbg !235
  store double %div.i, ptr %arrayidx.i41, align 8, !dbg !236, !tbaa !93
  %inc.i = add nuw nsw i64 %i.011.i, 1, !dbg !237
    #dbg_value(i64 %inc.i, !204, !DIExpression(), !221)
  %exitcond.not.i = icmp eq i64 %inc.i, %mul.i, !dbg !238
  br i1 %exitcond.not.i, label %random_doubles.exit, label %for.body.i, !dbg !239, !llvm.loop !240

random_doubles.exit:                              ; preds = %for.body.i
  store i32 %add.i.i, ptr @next_random.state, align 4, !dbg !243, !tbaa !56
    #dbg_value(ptr %call.i.i40, !128, !DIExpression(), !135)
  %conv6 = zext nneg i32 %add to i64, !dbg !244
    #dbg_value(i64 %conv3, !196, !DIExpression(), !245)
    #dbg_value(i64 %conv6, !201, !DIExpression(), !245)
  %mul.i42 = mul nuw nsw i64 %conv6, %conv3, !dbg !247
    #dbg_value(i64 %mul.i42, !209, !DIExpression(), !248)
    #dbg_value(i64 8, !212, !DIExpression(), !248)
  %mul.i.i43 = shl i64 %mul.i42, 3, !dbg !250
  %call.i.i44 = tail call noalias ptr @malloc(i64 noundef %mul.i.i43) #13, !dbg !251
    #dbg_value(ptr %call.i.i44, !213, !DIExpression(), !248)
  %tobool.not.i.i45 = icmp eq ptr %call.i.i44, null, !dbg !252
  br i1 %tobool.not.i.i45, label %if.then.i.i61, label %for.body.i48, !dbg !253

if.then.i.i61:                                    ; preds = %random_doubles.exit
  tail call void @perror(ptr noundef nonnull @.str.2) #14, !dbg !254
  tail call void @exit(i32 noundef 1) #12, !dbg !255
  unreachable, !dbg !255

for.body.i48:                                     ; preds = %random_doubles.exit, %for.body.i48
  %i.011.i49 = phi i64 [ %inc.i59, %for.body.i48 ], [ 0, %random_doubles.exit ]
  %add.i910.i50 = phi i32 [ %add.i.i52, %for.body.i48 ], [ %add.i.i, %random_doubles.exit ]
    #dbg_value(i64 %i.011.i49, !204, !DIExpression(), !256)
  %mul.i8.i51 = mul i32 %add.i910.i50, 1664525, !dbg !257
  %add.i.i52 = add i32 %mul.i8.i51, 1013904223, !dbg !259
  %shr.i.i53 = lshr i32 %add.i.i52, 8, !dbg !260
  %rem.i54 = urem i32 %shr.i.i53, 2000, !dbg !261
  %conv.i55 = uitofp nneg i32 %rem.i54 to double, !dbg !262
  %sub.i56 = fadd double %conv.i55, -9.995000e+02, !dbg !263
  %div.i57 = fdiv double %sub.i56, 1.000000e+03, !dbg !264
  %arrayidx.i58 = getelementptr inbounds nuw double, ptr %call.i.i44, i64 %i.011.i49, !dbg !265
  store double %div.i57, ptr %arrayidx.i58, align 8, !dbg !266, !tbaa !93
  %inc.i59 = add nuw nsw i64 %i.011.i49, 1, !dbg !267
    #dbg_value(i64 %inc.i59, !204, !DIExpression(), !256)
  %exitcond.not.i60 = icmp eq i64 %inc.i59, %mul.i42, !dbg !268
  br i1 %exitcond.not.i60, label %random_doubles.exit62, label %for.body.i48, !dbg !269, !llvm.loop !270

random_doubles.exit62:                            ; preds = %for.body.i48
  store i32 %add.i.i52, ptr @next_random.state, align 4, !dbg !273, !tbaa !56
    #dbg_value(ptr %call.i.i44, !129, !DIExpression(), !135)
    #dbg_value(i64 %conv, !196, !DIExpression(), !274)
    #dbg_value(i64 %conv6, !201, !DIExpression(), !274)
  %mul.i63 = mul nuw nsw i64 %conv6, %conv, !dbg !276
    #dbg_value(i64 %mul.i63, !209, !DIExpression(), !277)
    #dbg_value(i64 8, !212, !DIExpression(), !277)
  %mul.i.i64 = shl i64 %mul.i63, 3, !dbg !279
  %call.i.i65 = tail call noalias ptr @malloc(i64 noundef %mul.i.i64) #13, !dbg !280
    #dbg_value(ptr %call.i.i65, !213, !DIExpression(), !277)
  %tobool.not.i.i66 = icmp eq ptr %call.i.i65, null, !dbg !281
  br i1 %tobool.not.i.i66, label %if.then.i.i82, label %for.body.i69, !dbg !282

if.then.i.i82:                                    ; preds = %random_doubles.exit62
  tail call void @perror(ptr noundef nonnull @.str.2) #14, !dbg !283
  tail call void @exit(i32 noundef 1) #12, !dbg !284
  unreachable, !dbg !284

for.body.i69:                                     ; preds = %random_doubles.exit62, %for.body.i69
  %i.011.i70 = phi i64 [ %inc.i80, %for.body.i69 ], [ 0, %random_doubles.exit62 ]
  %add.i910.i71 = phi i32 [ %add.i.i73, %for.body.i69 ], [ %add.i.i52, %random_doubles.exit62 ]
    #dbg_value(i64 %i.011.i70, !204, !DIExpression(), !285)
  %mul.i8.i72 = mul i32 %add.i910.i71, 1664525, !dbg !286
  %add.i.i73 = add i32 %mul.i8.i72, 1013904223, !dbg !288
  %shr.i.i74 = lshr i32 %add.i.i73, 8, !dbg !289
  %rem.i75 = urem i32 %shr.i.i74, 2000, !dbg !290
  %conv.i76 = uitofp nneg i32 %rem.i75 to double, !dbg !291
  %sub.i77 = fadd double %conv.i76, -9.995000e+02, !dbg !292
  %div.i78 = fdiv double %sub.i77, 1.000000e+03, !dbg !293
  %arrayidx.i79 = getelementptr inbounds nuw double, ptr %call.i.i65, i64 %i.011.i70, !dbg !294
  store double %div.i78, ptr %arrayidx.i79, align 8, !dbg !295, !tbaa !93
  %inc.i80 = add nuw nsw i64 %i.011.i70, 1, !dbg !296
    #dbg_value(i64 %inc.i80, !204, !DIExpression(), !285)
  %exitcond.not.i81 = icmp eq i64 %inc.i80, %mul.i63, !dbg !297
  br i1 %exitcond.not.i81, label %random_doubles.exit83, label %for.body.i69, !dbg !298, !llvm.loop !299

random_doubles.exit83:                            ; preds = %for.body.i69
  store i32 %add.i.i73, ptr @next_random.state, align 4, !dbg !302, !tbaa !56
    #dbg_value(ptr %call.i.i65, !130, !DIExpression(), !135)
    #dbg_assign(i1 poison, !303, !DIExpression(), !134, ptr %t.i, !DIExpression(), !316)
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i) #10, !dbg !318
  %call.i = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i) #10, !dbg !319
  %8 = load i64, ptr %t.i, align 8, !dbg !320, !tbaa !321
  %tv_nsec.i = getelementptr inbounds nuw i8, ptr %t.i, i64 8, !dbg !324
  %9 = load i64, ptr %tv_nsec.i, align 8, !dbg !324, !tbaa !325
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i) #10, !dbg !326
    #dbg_value(double %10, !131, !DIExpression(), !135)
    #dbg_value(i32 0, !132, !DIExpression(), !327)
  br label %for.body, !dbg !328

for.cond.cleanup:                                 ; preds = %for.body
  %conv.i84 = sitofp i64 %8 to double, !dbg !329
  %conv1.i = sitofp i64 %9 to double, !dbg !330
  %10 = call double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i84), !dbg !331
  call fastcc void @print_seconds_since(double noundef %10), !dbg !332
    #dbg_value(ptr @.str, !333, !DIExpression(), !351)
    #dbg_value(ptr %call.i.i65, !340, !DIExpression(), !351)
    #dbg_value(i64 %mul.i63, !341, !DIExpression(), !351)
    #dbg_value(i64 8, !342, !DIExpression(), !351)
    #dbg_value(ptr %call.i.i65, !343, !DIExpression(), !351)
    #dbg_value(i64 -3750763034362895579, !347, !DIExpression(), !351)
    #dbg_value(i64 0, !349, !DIExpression(), !353)
  %cmp5.not.i = icmp eq i64 %mul.i.i64, 0, !dbg !354
  br i1 %cmp5.not.i, label %print_hash.exit, label %for.body.i86, !dbg !356

for.body.i86:                                     ; preds = %for.cond.cleanup, %for.body.i86
  %i.07.i = phi i64 [ %inc.i89, %for.body.i86 ], [ 0, %for.cond.cleanup ]
  %hash.06.i = phi i64 [ %mul1.i, %for.body.i86 ], [ -3750763034362895579, %for.cond.cleanup ]
    #dbg_value(i64 %i.07.i, !349, !DIExpression(), !353)
    #dbg_value(i64 %hash.06.i, !347, !DIExpression(), !351)
  %arrayidx.i87 = getelementptr inbounds nuw i8, ptr %call.i.i65, i64 %i.07.i, !dbg !357
  %11 = load i8, ptr %arrayidx.i87, align 1, !dbg !357, !tbaa !358
  %conv.i88 = zext i8 %11 to i64, !dbg !357
  %xor.i = xor i64 %hash.06.i, %conv.i88, !dbg !359
  %mul1.i = mul i64 %xor.i, 1099511628211, !dbg !360
    #dbg_value(i64 %mul1.i, !347, !DIExpression(), !351)
  %inc.i89 = add nuw i64 %i.07.i, 1, !dbg !361
    #dbg_value(i64 %inc.i89, !349, !DIExpression(), !353)
  %exitcond.not.i90 = icmp eq i64 %inc.i89, %mul.i.i64, !dbg !362
  br i1 %exitcond.not.i90, label %print_hash.exit, label %for.body.i86, !dbg !363, !llvm.loop !364

print_hash.exit:                                  ; preds = %for.body.i86, %for.cond.cleanup
  %hash.0.lcssa.i = phi i64 [ -3750763034362895579, %for.cond.cleanup ], [ %mul1.i, %for.body.i86 ], !dbg !351
  %call.i91 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.4, ptr noundef nonnull @.str, i64 noundef %hash.0.lcssa.i), !dbg !367
  ret i32 0, !dbg !368

for.body:                                         ; preds = %random_doubles.exit83, %for.body
  %call12.092 = phi i32 [ 0, %random_doubles.exit83 ], [ %inc, %for.body ]
    #dbg_value(i32 %call12.092, !132, !DIExpression(), !327)
  call void @matmul(i32 noundef %cond13.i95, i32 noundef %add, i32 noundef %add2, ptr noundef nonnull %call.i.i40, ptr noundef nonnull %call.i.i44, ptr noundef nonnull %call.i.i65), !dbg !369
  %inc = add nuw nsw i32 %call12.092, 1, !dbg !371
    #dbg_value(i32 %inc, !132, !DIExpression(), !327)
  %exitcond.not = icmp eq i32 %inc, %cond13.i31, !dbg !372
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !373, !llvm.loop !374
}

; Function Attrs: cold inlinehint nounwind uwtable
define internal fastcc void @print_seconds_since(double noundef %start) unnamed_addr #4 !dbg !377 {
entry:
  %t.i = alloca %struct.timespec, align 8, !DIAssignID !382
    #dbg_value(double %start, !381, !DIExpression(), !383)
  %0 = load ptr, ptr @stderr, align 8, !dbg !384, !tbaa !170
    #dbg_assign(i1 poison, !303, !DIExpression(), !382, ptr %t.i, !DIExpression(), !385)
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i) #10, !dbg !387
  %call.i = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i) #10, !dbg !388
  %1 = load i64, ptr %t.i, align 8, !dbg !389, !tbaa !321
  %conv.i = sitofp i64 %1 to double, !dbg !390
  %tv_nsec.i = getelementptr inbounds nuw i8, ptr %t.i, i64 8, !dbg !391
  %2 = load i64, ptr %tv_nsec.i, align 8, !dbg !391, !tbaa !325
  %conv1.i = sitofp i64 %2 to double, !dbg !392
  %3 = call double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i), !dbg !393
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i) #10, !dbg !394
  %sub = fsub double %3, %start, !dbg !395
  %call1 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %0, ptr noundef nonnull @.str.3, double noundef %sub) #11, !dbg !396
  ret void, !dbg !397
}

; Function Attrs: nofree nounwind
declare !dbg !398 noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #5

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare !dbg !458 i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #7

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare !dbg !462 noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #8

; Function Attrs: nofree nounwind
declare !dbg !465 void @perror(ptr noundef readonly captures(none)) local_unnamed_addr #5

; Function Attrs: nounwind
declare !dbg !468 i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #9

; Function Attrs: nofree nounwind
declare !dbg !476 noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #5

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { cold inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #6 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #8 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #9 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #10 = { nounwind }
attributes #11 = { cold nounwind }
attributes #12 = { cold noreturn nounwind }
attributes #13 = { nounwind allocsize(0) }
attributes #14 = { cold }

!llvm.dbg.cu = !{!28}
!llvm.module.flags = !{!48, !49, !50, !51, !52, !53, !54}
!llvm.ident = !{!55}
!llvm.errno.tbaa = !{!56}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 23, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "textbook/matmul_ijk.c", directory: ".", checksumkind: CSK_MD5, checksum: "5530a272feefd09f488f37ec1043749f")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 16, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 2)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !9, line: 18, type: !10, isLocal: true, isDefinition: true)
!9 = !DIFile(filename: "textbook/textbook.h", directory: ".", checksumkind: CSK_MD5, checksum: "7826fa6722be3a4aa68698e6c9b89d29")
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 280, elements: !11)
!11 = !{!12}
!12 = !DISubrange(count: 35)
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(scope: null, file: !9, line: 35, type: !15, isLocal: true, isDefinition: true)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 56, elements: !16)
!16 = !{!17}
!17 = !DISubrange(count: 7)
!18 = !DIGlobalVariableExpression(var: !19, expr: !DIExpression())
!19 = distinct !DIGlobalVariable(name: "state", scope: !20, file: !9, line: 25, type: !23, isLocal: true, isDefinition: true)
!20 = distinct !DISubprogram(name: "next_random", scope: !9, file: !9, line: 24, type: !21, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !28, keyInstructions: true)
!21 = !DISubroutineType(types: !22)
!22 = !{!23}
!23 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint32_t", file: !24, line: 26, baseType: !25)
!24 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/stdint-uintn.h", directory: "", checksumkind: CSK_MD5, checksum: "2bf2ae53c58c01b1a1b9383b5195125c")
!25 = !DIDerivedType(tag: DW_TAG_typedef, name: "__uint32_t", file: !26, line: 42, baseType: !27)
!26 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types.h", directory: "", checksumkind: CSK_MD5, checksum: "d108b5f93a74c50510d7d9bc0ab36df9")
!27 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!28 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !29, globals: !37, splitDebugInlining: false, nameTableKind: None)
!29 = !{!30, !33, !34, !36}
!30 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !31, line: 18, baseType: !32)
!31 = !DIFile(filename: "/usr/lib/llvm-22/lib/clang/22/include/__stddef_size_t.h", directory: "", checksumkind: CSK_MD5, checksum: "2c44e821a2b1951cde2eb0fb2e656867")
!32 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!33 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!34 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !35, size: 64)
!35 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!37 = !{!0, !7, !13, !18, !38, !43}
!38 = !DIGlobalVariableExpression(var: !39, expr: !DIExpression())
!39 = distinct !DIGlobalVariable(scope: null, file: !9, line: 83, type: !40, isLocal: true, isDefinition: true)
!40 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 112, elements: !41)
!41 = !{!42}
!42 = !DISubrange(count: 14)
!43 = !DIGlobalVariableExpression(var: !44, expr: !DIExpression())
!44 = distinct !DIGlobalVariable(scope: null, file: !9, line: 91, type: !45, isLocal: true, isDefinition: true)
!45 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 96, elements: !46)
!46 = !{!47}
!47 = !DISubrange(count: 12)
!48 = !{i32 7, !"Dwarf Version", i32 5}
!49 = !{i32 2, !"Debug Info Version", i32 3}
!50 = !{i32 1, !"wchar_size", i32 4}
!51 = !{i32 8, !"PIC Level", i32 2}
!52 = !{i32 7, !"PIE Level", i32 2}
!53 = !{i32 7, !"uwtable", i32 2}
!54 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!55 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!56 = !{!57, !57, i64 0}
!57 = !{!"int", !58, i64 0}
!58 = !{!"omnipotent char", !59, i64 0}
!59 = !{!"Simple C/C++ TBAA"}
!60 = distinct !DISubprogram(name: "matmul", scope: !2, file: !2, line: 4, type: !61, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !28, retainedNodes: !68, keyInstructions: true)
!61 = !DISubroutineType(types: !62)
!62 = !{null, !33, !33, !33, !63, !63, !63}
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !64, size: 64)
!64 = !DICompositeType(tag: DW_TAG_array_type, baseType: !65, elements: !66)
!65 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!66 = !{!67}
!67 = !DISubrange(count: -1)
!68 = !{!69, !70, !71, !72, !73, !74, !75, !77, !80}
!69 = !DILocalVariable(name: "n", arg: 1, scope: !60, file: !2, line: 4, type: !33)
!70 = !DILocalVariable(name: "m", arg: 2, scope: !60, file: !2, line: 4, type: !33)
!71 = !DILocalVariable(name: "depth", arg: 3, scope: !60, file: !2, line: 4, type: !33)
!72 = !DILocalVariable(name: "a", arg: 4, scope: !60, file: !2, line: 4, type: !63)
!73 = !DILocalVariable(name: "b", arg: 5, scope: !60, file: !2, line: 5, type: !63)
!74 = !DILocalVariable(name: "c", arg: 6, scope: !60, file: !2, line: 5, type: !63)
!75 = !DILocalVariable(name: "i", scope: !76, file: !2, line: 6, type: !33)
!76 = distinct !DILexicalBlock(scope: !60, file: !2, line: 6, column: 3)
!77 = !DILocalVariable(name: "j", scope: !78, file: !2, line: 7, type: !33)
!78 = distinct !DILexicalBlock(scope: !79, file: !2, line: 7, column: 5)
!79 = distinct !DILexicalBlock(scope: !76, file: !2, line: 6, column: 3)
!80 = !DILocalVariable(name: "k", scope: !81, file: !2, line: 8, type: !33)
!81 = distinct !DILexicalBlock(scope: !82, file: !2, line: 8, column: 7)
!82 = distinct !DILexicalBlock(scope: !78, file: !2, line: 7, column: 5)
!83 = !DILocation(line: 0, scope: !60)
!84 = !DILocation(line: 0, scope: !76)
!85 = !DILocation(line: 6, column: 21, scope: !79, atomGroup: 22, atomRank: 1)
!86 = !DILocation(line: 6, column: 3, scope: !76, atomGroup: 23, atomRank: 1)
!87 = !DILocation(line: 6, column: 21, scope: !79, atomGroup: 2, atomRank: 1)
!88 = !DILocation(line: 0, scope: !78)
!89 = !DILocation(line: 7, column: 5, scope: !78, atomGroup: 21, atomRank: 1)
!90 = !DILocation(line: 10, column: 1, scope: !60, atomGroup: 17, atomRank: 1)
!91 = !DILocation(line: 0, scope: !81)
!92 = !DILocation(line: 8, column: 7, scope: !81, atomGroup: 19, atomRank: 1)
!93 = !{!94, !94, i64 0}
!94 = !{!"double", !58, i64 0}
!95 = !DILocation(line: 6, column: 27, scope: !79, atomGroup: 15, atomRank: 2)
!96 = !DILocation(line: 6, column: 3, scope: !76, atomGroup: 3, atomRank: 1)
!97 = distinct !{!97, !98, !99, !100}
!98 = !DILocation(line: 6, column: 3, scope: !76)
!99 = !DILocation(line: 9, column: 36, scope: !76)
!100 = !{!"llvm.loop.mustprogress"}
!101 = !DILocation(line: 7, column: 29, scope: !82, atomGroup: 13, atomRank: 2)
!102 = !DILocation(line: 7, column: 23, scope: !82, atomGroup: 5, atomRank: 1)
!103 = !DILocation(line: 7, column: 5, scope: !78, atomGroup: 6, atomRank: 1)
!104 = distinct !{!104, !105, !106, !100}
!105 = !DILocation(line: 7, column: 5, scope: !78)
!106 = !DILocation(line: 9, column: 36, scope: !78)
!107 = !DILocation(line: 9, column: 20, scope: !108)
!108 = distinct !DILexicalBlock(scope: !81, file: !2, line: 8, column: 7)
!109 = !DILocation(line: 9, column: 30, scope: !108)
!110 = !DILocation(line: 9, column: 17, scope: !108, atomGroup: 10, atomRank: 2)
!111 = !DILocation(line: 9, column: 17, scope: !108, atomGroup: 10, atomRank: 1)
!112 = !DILocation(line: 8, column: 35, scope: !108, atomGroup: 11, atomRank: 2)
!113 = !DILocation(line: 8, column: 25, scope: !108, atomGroup: 8, atomRank: 1)
!114 = !DILocation(line: 8, column: 7, scope: !81, atomGroup: 9, atomRank: 1)
!115 = distinct !{!115, !116, !117, !100}
!116 = !DILocation(line: 8, column: 7, scope: !81)
!117 = !DILocation(line: 9, column: 36, scope: !81)
!118 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 12, type: !119, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !28, retainedNodes: !121, keyInstructions: true)
!119 = !DISubroutineType(types: !120)
!120 = !{!33, !33, !34}
!121 = !{!122, !123, !124, !125, !126, !127, !128, !129, !130, !131, !132}
!122 = !DILocalVariable(name: "argc", arg: 1, scope: !118, file: !2, line: 12, type: !33)
!123 = !DILocalVariable(name: "argv", arg: 2, scope: !118, file: !2, line: 12, type: !34)
!124 = !DILocalVariable(name: "n", scope: !118, file: !2, line: 13, type: !33)
!125 = !DILocalVariable(name: "calls", scope: !118, file: !2, line: 14, type: !33)
!126 = !DILocalVariable(name: "m", scope: !118, file: !2, line: 15, type: !33)
!127 = !DILocalVariable(name: "depth", scope: !118, file: !2, line: 15, type: !33)
!128 = !DILocalVariable(name: "a", scope: !118, file: !2, line: 16, type: !36)
!129 = !DILocalVariable(name: "b", scope: !118, file: !2, line: 16, type: !36)
!130 = !DILocalVariable(name: "c", scope: !118, file: !2, line: 16, type: !36)
!131 = !DILocalVariable(name: "start", scope: !118, file: !2, line: 18, type: !65)
!132 = !DILocalVariable(name: "call", scope: !133, file: !2, line: 19, type: !33)
!133 = distinct !DILexicalBlock(scope: !118, file: !2, line: 19, column: 3)
!134 = distinct !DIAssignID()
!135 = !DILocation(line: 0, scope: !118)
!136 = !DILocalVariable(name: "argc", arg: 1, scope: !137, file: !9, line: 15, type: !33)
!137 = distinct !DISubprogram(name: "argument", scope: !9, file: !9, line: 15, type: !138, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !28, retainedNodes: !140, keyInstructions: true)
!138 = !DISubroutineType(types: !139)
!139 = !{!33, !33, !34, !33, !33}
!140 = !{!136, !141, !142, !143, !144}
!141 = !DILocalVariable(name: "argv", arg: 2, scope: !137, file: !9, line: 15, type: !34)
!142 = !DILocalVariable(name: "position", arg: 3, scope: !137, file: !9, line: 15, type: !33)
!143 = !DILocalVariable(name: "otherwise", arg: 4, scope: !137, file: !9, line: 15, type: !33)
!144 = !DILocalVariable(name: "value", scope: !137, file: !9, line: 16, type: !33)
!145 = !DILocation(line: 0, scope: !137, inlinedAt: !146)
!146 = distinct !DILocation(line: 13, column: 11, scope: !118)
!147 = !DILocation(line: 16, column: 24, scope: !137, inlinedAt: !146, atomGroup: 2, atomRank: 2)
!148 = !DILocation(line: 16, column: 15, scope: !137, inlinedAt: !146, atomGroup: 2, atomRank: 1)
!149 = !DILocation(line: 16, column: 38, scope: !137, inlinedAt: !146)
!150 = !{!151, !151, i64 0}
!151 = !{!"p1 omnipotent char", !152, i64 0}
!152 = !{!"any pointer", !58, i64 0}
!153 = !DILocalVariable(name: "__nptr", arg: 1, scope: !154, file: !155, line: 362, type: !158)
!154 = distinct !DISubprogram(name: "atoi", scope: !155, file: !155, line: 362, type: !156, scopeLine: 363, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !28, retainedNodes: !160, keyInstructions: true)
!155 = !DIFile(filename: "/usr/include/stdlib.h", directory: "", checksumkind: CSK_MD5, checksum: "4b47dc81a92f1fe77a152c0aac236718")
!156 = !DISubroutineType(types: !157)
!157 = !{!33, !158}
!158 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !159, size: 64)
!159 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!160 = !{!153}
!161 = !DILocation(line: 0, scope: !154, inlinedAt: !162)
!162 = distinct !DILocation(line: 16, column: 33, scope: !137, inlinedAt: !146)
!163 = !DILocation(line: 364, column: 16, scope: !154, inlinedAt: !162, atomGroup: 1, atomRank: 3)
!164 = !DILocation(line: 364, column: 10, scope: !154, inlinedAt: !162, atomGroup: 1, atomRank: 2)
!165 = !DILocation(line: 17, column: 13, scope: !166, inlinedAt: !146, atomGroup: 3, atomRank: 2)
!166 = distinct !DILexicalBlock(scope: !137, file: !9, line: 17, column: 7)
!167 = !DILocation(line: 17, column: 13, scope: !166, inlinedAt: !146, atomGroup: 3, atomRank: 1)
!168 = !DILocation(line: 18, column: 13, scope: !169, inlinedAt: !146)
!169 = distinct !DILexicalBlock(scope: !166, file: !9, line: 17, column: 18)
!170 = !{!171, !171, i64 0}
!171 = !{!"p1 _ZTS8_IO_FILE", !152, i64 0}
!172 = !DILocation(line: 18, column: 60, scope: !169, inlinedAt: !146)
!173 = !DILocation(line: 18, column: 69, scope: !169, inlinedAt: !146)
!174 = !DILocation(line: 18, column: 5, scope: !169, inlinedAt: !146)
!175 = !DILocation(line: 19, column: 5, scope: !169, inlinedAt: !146)
!176 = !DILocation(line: 0, scope: !137, inlinedAt: !177)
!177 = distinct !DILocation(line: 14, column: 15, scope: !118)
!178 = !DILocation(line: 16, column: 24, scope: !137, inlinedAt: !177, atomGroup: 2, atomRank: 2)
!179 = !DILocation(line: 16, column: 15, scope: !137, inlinedAt: !177, atomGroup: 2, atomRank: 1)
!180 = !DILocation(line: 16, column: 38, scope: !137, inlinedAt: !177)
!181 = !DILocation(line: 0, scope: !154, inlinedAt: !182)
!182 = distinct !DILocation(line: 16, column: 33, scope: !137, inlinedAt: !177)
!183 = !DILocation(line: 364, column: 16, scope: !154, inlinedAt: !182, atomGroup: 1, atomRank: 3)
!184 = !DILocation(line: 364, column: 10, scope: !154, inlinedAt: !182, atomGroup: 1, atomRank: 2)
!185 = !DILocation(line: 17, column: 13, scope: !166, inlinedAt: !177, atomGroup: 3, atomRank: 2)
!186 = !DILocation(line: 17, column: 13, scope: !166, inlinedAt: !177, atomGroup: 3, atomRank: 1)
!187 = !DILocation(line: 18, column: 13, scope: !169, inlinedAt: !177)
!188 = !DILocation(line: 18, column: 60, scope: !169, inlinedAt: !177)
!189 = !DILocation(line: 18, column: 69, scope: !169, inlinedAt: !177)
!190 = !DILocation(line: 18, column: 5, scope: !169, inlinedAt: !177)
!191 = !DILocation(line: 19, column: 5, scope: !169, inlinedAt: !177)
!192 = !DILocation(line: 15, column: 13, scope: !118, atomGroup: 3, atomRank: 2)
!193 = !DILocation(line: 15, column: 28, scope: !118, atomGroup: 4, atomRank: 2)
!194 = !DILocation(line: 16, column: 28, scope: !118)
!195 = !DILocation(line: 16, column: 31, scope: !118)
!196 = !DILocalVariable(name: "rows", arg: 1, scope: !197, file: !9, line: 42, type: !30)
!197 = distinct !DISubprogram(name: "random_doubles", scope: !9, file: !9, line: 42, type: !198, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !28, retainedNodes: !200, keyInstructions: true)
!198 = !DISubroutineType(types: !199)
!199 = !{!36, !30, !30}
!200 = !{!196, !201, !202, !204}
!201 = !DILocalVariable(name: "columns", arg: 2, scope: !197, file: !9, line: 42, type: !30)
!202 = !DILocalVariable(name: "values", scope: !197, file: !9, line: 43, type: !203)
!203 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !65, size: 64)
!204 = !DILocalVariable(name: "i", scope: !205, file: !9, line: 44, type: !30)
!205 = distinct !DILexicalBlock(scope: !197, file: !9, line: 44, column: 3)
!206 = !DILocation(line: 0, scope: !197, inlinedAt: !207)
!207 = distinct !DILocation(line: 16, column: 13, scope: !118)
!208 = !DILocation(line: 43, column: 34, scope: !197, inlinedAt: !207)
!209 = !DILocalVariable(name: "count", arg: 1, scope: !210, file: !9, line: 32, type: !30)
!210 = distinct !DISubprogram(name: "allocate", scope: !9, file: !9, line: 32, type: !198, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !28, retainedNodes: !211, keyInstructions: true)
!211 = !{!209, !212, !213}
!212 = !DILocalVariable(name: "size", arg: 2, scope: !210, file: !9, line: 32, type: !30)
!213 = !DILocalVariable(name: "memory", scope: !210, file: !9, line: 33, type: !36)
!214 = !DILocation(line: 0, scope: !210, inlinedAt: !215)
!215 = distinct !DILocation(line: 43, column: 20, scope: !197, inlinedAt: !207)
!216 = !DILocation(line: 33, column: 31, scope: !210, inlinedAt: !215)
!217 = !DILocation(line: 33, column: 18, scope: !210, inlinedAt: !215, atomGroup: 1, atomRank: 2)
!218 = !DILocation(line: 34, column: 8, scope: !219, inlinedAt: !215, atomGroup: 2, atomRank: 2)
!219 = distinct !DILexicalBlock(scope: !210, file: !9, line: 34, column: 7)
!220 = !DILocation(line: 34, column: 7, scope: !219, inlinedAt: !215, atomGroup: 2, atomRank: 1)
!221 = !DILocation(line: 0, scope: !205, inlinedAt: !207)
!222 = !DILocation(line: 44, column: 3, scope: !205, inlinedAt: !207, atomGroup: 27, atomRank: 1)
!223 = !DILocation(line: 35, column: 5, scope: !224, inlinedAt: !215)
!224 = distinct !DILexicalBlock(scope: !219, file: !9, line: 34, column: 16)
!225 = !DILocation(line: 36, column: 5, scope: !224, inlinedAt: !215)
!226 = !DILocation(line: 26, column: 17, scope: !20, inlinedAt: !227)
!227 = distinct !DILocation(line: 45, column: 18, scope: !228, inlinedAt: !207)
!228 = distinct !DILexicalBlock(scope: !205, file: !9, line: 44, column: 3)
!229 = !DILocation(line: 26, column: 28, scope: !20, inlinedAt: !227, atomGroup: 1, atomRank: 2)
!230 = !DILocation(line: 27, column: 16, scope: !20, inlinedAt: !227, atomGroup: 2, atomRank: 2)
!231 = !DILocation(line: 45, column: 32, scope: !228, inlinedAt: !207)
!232 = !DILocation(line: 45, column: 18, scope: !228, inlinedAt: !207)
!233 = !DILocation(line: 45, column: 39, scope: !228, inlinedAt: !207)
!234 = !DILocation(line: 45, column: 48, scope: !228, inlinedAt: !207, atomGroup: 5, atomRank: 2)
!235 = !DILocation(line: 45, column: 5, scope: !228, inlinedAt: !207)
!236 = !DILocation(line: 45, column: 15, scope: !228, inlinedAt: !207, atomGroup: 5, atomRank: 1)
!237 = !DILocation(line: 44, column: 43, scope: !228, inlinedAt: !207, atomGroup: 6, atomRank: 2)
!238 = !DILocation(line: 44, column: 24, scope: !228, inlinedAt: !207, atomGroup: 3, atomRank: 1)
!239 = !DILocation(line: 44, column: 3, scope: !205, inlinedAt: !207, atomGroup: 4, atomRank: 1)
!240 = distinct !{!240, !241, !242, !100}
!241 = !DILocation(line: 44, column: 3, scope: !205, inlinedAt: !207)
!242 = !DILocation(line: 45, column: 50, scope: !205, inlinedAt: !207)
!243 = !DILocation(line: 26, scope: !20, inlinedAt: !227, atomGroup: 1, atomRank: 1)
!244 = !DILocation(line: 16, column: 66, scope: !118)
!245 = !DILocation(line: 0, scope: !197, inlinedAt: !246)
!246 = distinct !DILocation(line: 16, column: 44, scope: !118)
!247 = !DILocation(line: 43, column: 34, scope: !197, inlinedAt: !246)
!248 = !DILocation(line: 0, scope: !210, inlinedAt: !249)
!249 = distinct !DILocation(line: 43, column: 20, scope: !197, inlinedAt: !246)
!250 = !DILocation(line: 33, column: 31, scope: !210, inlinedAt: !249)
!251 = !DILocation(line: 33, column: 18, scope: !210, inlinedAt: !249, atomGroup: 1, atomRank: 2)
!252 = !DILocation(line: 34, column: 8, scope: !219, inlinedAt: !249, atomGroup: 2, atomRank: 2)
!253 = !DILocation(line: 34, column: 7, scope: !219, inlinedAt: !249, atomGroup: 2, atomRank: 1)
!254 = !DILocation(line: 35, column: 5, scope: !224, inlinedAt: !249)
!255 = !DILocation(line: 36, column: 5, scope: !224, inlinedAt: !249)
!256 = !DILocation(line: 0, scope: !205, inlinedAt: !246)
!257 = !DILocation(line: 26, column: 17, scope: !20, inlinedAt: !258)
!258 = distinct !DILocation(line: 45, column: 18, scope: !228, inlinedAt: !246)
!259 = !DILocation(line: 26, column: 28, scope: !20, inlinedAt: !258, atomGroup: 1, atomRank: 2)
!260 = !DILocation(line: 27, column: 16, scope: !20, inlinedAt: !258, atomGroup: 2, atomRank: 2)
!261 = !DILocation(line: 45, column: 32, scope: !228, inlinedAt: !246)
!262 = !DILocation(line: 45, column: 18, scope: !228, inlinedAt: !246)
!263 = !DILocation(line: 45, column: 39, scope: !228, inlinedAt: !246)
!264 = !DILocation(line: 45, column: 48, scope: !228, inlinedAt: !246, atomGroup: 5, atomRank: 2)
!265 = !DILocation(line: 45, column: 5, scope: !228, inlinedAt: !246)
!266 = !DILocation(line: 45, column: 15, scope: !228, inlinedAt: !246, atomGroup: 5, atomRank: 1)
!267 = !DILocation(line: 44, column: 43, scope: !228, inlinedAt: !246, atomGroup: 6, atomRank: 2)
!268 = !DILocation(line: 44, column: 24, scope: !228, inlinedAt: !246, atomGroup: 3, atomRank: 1)
!269 = !DILocation(line: 44, column: 3, scope: !205, inlinedAt: !246, atomGroup: 4, atomRank: 1)
!270 = distinct !{!270, !271, !272, !100}
!271 = !DILocation(line: 44, column: 3, scope: !205, inlinedAt: !246)
!272 = !DILocation(line: 45, column: 50, scope: !205, inlinedAt: !246)
!273 = !DILocation(line: 26, scope: !20, inlinedAt: !258, atomGroup: 1, atomRank: 1)
!274 = !DILocation(line: 0, scope: !197, inlinedAt: !275)
!275 = distinct !DILocation(line: 16, column: 75, scope: !118)
!276 = !DILocation(line: 43, column: 34, scope: !197, inlinedAt: !275)
!277 = !DILocation(line: 0, scope: !210, inlinedAt: !278)
!278 = distinct !DILocation(line: 43, column: 20, scope: !197, inlinedAt: !275)
!279 = !DILocation(line: 33, column: 31, scope: !210, inlinedAt: !278)
!280 = !DILocation(line: 33, column: 18, scope: !210, inlinedAt: !278, atomGroup: 1, atomRank: 2)
!281 = !DILocation(line: 34, column: 8, scope: !219, inlinedAt: !278, atomGroup: 2, atomRank: 2)
!282 = !DILocation(line: 34, column: 7, scope: !219, inlinedAt: !278, atomGroup: 2, atomRank: 1)
!283 = !DILocation(line: 35, column: 5, scope: !224, inlinedAt: !278)
!284 = !DILocation(line: 36, column: 5, scope: !224, inlinedAt: !278)
!285 = !DILocation(line: 0, scope: !205, inlinedAt: !275)
!286 = !DILocation(line: 26, column: 17, scope: !20, inlinedAt: !287)
!287 = distinct !DILocation(line: 45, column: 18, scope: !228, inlinedAt: !275)
!288 = !DILocation(line: 26, column: 28, scope: !20, inlinedAt: !287, atomGroup: 1, atomRank: 2)
!289 = !DILocation(line: 27, column: 16, scope: !20, inlinedAt: !287, atomGroup: 2, atomRank: 2)
!290 = !DILocation(line: 45, column: 32, scope: !228, inlinedAt: !275)
!291 = !DILocation(line: 45, column: 18, scope: !228, inlinedAt: !275)
!292 = !DILocation(line: 45, column: 39, scope: !228, inlinedAt: !275)
!293 = !DILocation(line: 45, column: 48, scope: !228, inlinedAt: !275, atomGroup: 5, atomRank: 2)
!294 = !DILocation(line: 45, column: 5, scope: !228, inlinedAt: !275)
!295 = !DILocation(line: 45, column: 15, scope: !228, inlinedAt: !275, atomGroup: 5, atomRank: 1)
!296 = !DILocation(line: 44, column: 43, scope: !228, inlinedAt: !275, atomGroup: 6, atomRank: 2)
!297 = !DILocation(line: 44, column: 24, scope: !228, inlinedAt: !275, atomGroup: 3, atomRank: 1)
!298 = !DILocation(line: 44, column: 3, scope: !205, inlinedAt: !275, atomGroup: 4, atomRank: 1)
!299 = distinct !{!299, !300, !301, !100}
!300 = !DILocation(line: 44, column: 3, scope: !205, inlinedAt: !275)
!301 = !DILocation(line: 45, column: 50, scope: !205, inlinedAt: !275)
!302 = !DILocation(line: 26, scope: !20, inlinedAt: !287, atomGroup: 1, atomRank: 1)
!303 = !DILocalVariable(name: "t", scope: !304, file: !9, line: 77, type: !308)
!304 = distinct !DISubprogram(name: "now", scope: !9, file: !9, line: 76, type: !305, scopeLine: 76, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !28, retainedNodes: !307, keyInstructions: true)
!305 = !DISubroutineType(types: !306)
!306 = !{!65}
!307 = !{!303}
!308 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "timespec", file: !309, line: 11, size: 128, elements: !310)
!309 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types/struct_timespec.h", directory: "", checksumkind: CSK_MD5, checksum: "55dc154df3f21a5aa944dcafba9b43f6")
!310 = !{!311, !314}
!311 = !DIDerivedType(tag: DW_TAG_member, name: "tv_sec", scope: !308, file: !309, line: 16, baseType: !312, size: 64)
!312 = !DIDerivedType(tag: DW_TAG_typedef, name: "__time_t", file: !26, line: 160, baseType: !313)
!313 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!314 = !DIDerivedType(tag: DW_TAG_member, name: "tv_nsec", scope: !308, file: !309, line: 21, baseType: !315, size: 64, offset: 64)
!315 = !DIDerivedType(tag: DW_TAG_typedef, name: "__syscall_slong_t", file: !26, line: 197, baseType: !313)
!316 = !DILocation(line: 0, scope: !304, inlinedAt: !317)
!317 = distinct !DILocation(line: 18, column: 18, scope: !118)
!318 = !DILocation(line: 77, column: 3, scope: !304, inlinedAt: !317)
!319 = !DILocation(line: 78, column: 3, scope: !304, inlinedAt: !317)
!320 = !DILocation(line: 79, column: 12, scope: !304, inlinedAt: !317)
!321 = !{!322, !323, i64 0}
!322 = !{!"timespec", !323, i64 0, !323, i64 8}
!323 = !{!"long", !58, i64 0}
!324 = !DILocation(line: 79, column: 23, scope: !304, inlinedAt: !317)
!325 = !{!322, !323, i64 8}
!326 = !DILocation(line: 80, column: 1, scope: !304, inlinedAt: !317)
!327 = !DILocation(line: 0, scope: !133)
!328 = !DILocation(line: 19, column: 3, scope: !133, atomGroup: 31, atomRank: 1)
!329 = !DILocation(line: 79, column: 10, scope: !304, inlinedAt: !317)
!330 = !DILocation(line: 79, column: 21, scope: !304, inlinedAt: !317)
!331 = !DILocation(line: 79, column: 19, scope: !304, inlinedAt: !317, atomGroup: 2, atomRank: 2)
!332 = !DILocation(line: 21, column: 3, scope: !118)
!333 = !DILocalVariable(name: "name", arg: 1, scope: !334, file: !9, line: 86, type: !158)
!334 = distinct !DISubprogram(name: "print_hash", scope: !9, file: !9, line: 86, type: !335, scopeLine: 86, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !28, retainedNodes: !339, keyInstructions: true)
!335 = !DISubroutineType(types: !336)
!336 = !{null, !158, !337, !30, !30}
!337 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !338, size: 64)
!338 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!339 = !{!333, !340, !341, !342, !343, !347, !349}
!340 = !DILocalVariable(name: "data", arg: 2, scope: !334, file: !9, line: 86, type: !337)
!341 = !DILocalVariable(name: "count", arg: 3, scope: !334, file: !9, line: 86, type: !30)
!342 = !DILocalVariable(name: "size", arg: 4, scope: !334, file: !9, line: 86, type: !30)
!343 = !DILocalVariable(name: "bytes", scope: !334, file: !9, line: 87, type: !344)
!344 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !345, size: 64)
!345 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !346)
!346 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!347 = !DILocalVariable(name: "hash", scope: !334, file: !9, line: 88, type: !348)
!348 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!349 = !DILocalVariable(name: "i", scope: !350, file: !9, line: 89, type: !30)
!350 = distinct !DILexicalBlock(scope: !334, file: !9, line: 89, column: 3)
!351 = !DILocation(line: 0, scope: !334, inlinedAt: !352)
!352 = distinct !DILocation(line: 23, column: 3, scope: !118)
!353 = !DILocation(line: 0, scope: !350, inlinedAt: !352)
!354 = !DILocation(line: 89, column: 24, scope: !355, inlinedAt: !352, atomGroup: 28, atomRank: 1)
!355 = distinct !DILexicalBlock(scope: !350, file: !9, line: 89, column: 3)
!356 = !DILocation(line: 89, column: 3, scope: !350, inlinedAt: !352, atomGroup: 29, atomRank: 1)
!357 = !DILocation(line: 90, column: 20, scope: !355, inlinedAt: !352)
!358 = !{!58, !58, i64 0}
!359 = !DILocation(line: 90, column: 18, scope: !355, inlinedAt: !352)
!360 = !DILocation(line: 90, column: 30, scope: !355, inlinedAt: !352, atomGroup: 6, atomRank: 2)
!361 = !DILocation(line: 89, column: 41, scope: !355, inlinedAt: !352, atomGroup: 7, atomRank: 2)
!362 = !DILocation(line: 89, column: 24, scope: !355, inlinedAt: !352, atomGroup: 4, atomRank: 1)
!363 = !DILocation(line: 89, column: 3, scope: !350, inlinedAt: !352, atomGroup: 5, atomRank: 1)
!364 = distinct !{!364, !365, !366, !100}
!365 = !DILocation(line: 89, column: 3, scope: !350, inlinedAt: !352)
!366 = !DILocation(line: 90, column: 32, scope: !350, inlinedAt: !352)
!367 = !DILocation(line: 91, column: 3, scope: !334, inlinedAt: !352)
!368 = !DILocation(line: 24, column: 3, scope: !118, atomGroup: 15, atomRank: 1)
!369 = !DILocation(line: 20, column: 5, scope: !370)
!370 = distinct !DILexicalBlock(scope: !133, file: !2, line: 19, column: 3)
!371 = !DILocation(line: 19, column: 40, scope: !370, atomGroup: 12, atomRank: 2)
!372 = !DILocation(line: 19, column: 27, scope: !370, atomGroup: 10, atomRank: 1)
!373 = !DILocation(line: 19, column: 3, scope: !133, atomGroup: 11, atomRank: 1)
!374 = distinct !{!374, !375, !376, !100}
!375 = !DILocation(line: 19, column: 3, scope: !133)
!376 = !DILocation(line: 20, column: 32, scope: !133)
!377 = distinct !DISubprogram(name: "print_seconds_since", scope: !9, file: !9, line: 82, type: !378, scopeLine: 82, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !28, retainedNodes: !380, keyInstructions: true)
!378 = !DISubroutineType(types: !379)
!379 = !{null, !65}
!380 = !{!381}
!381 = !DILocalVariable(name: "start", arg: 1, scope: !377, file: !9, line: 82, type: !65)
!382 = distinct !DIAssignID()
!383 = !DILocation(line: 0, scope: !377)
!384 = !DILocation(line: 83, column: 11, scope: !377)
!385 = !DILocation(line: 0, scope: !304, inlinedAt: !386)
!386 = distinct !DILocation(line: 83, column: 37, scope: !377)
!387 = !DILocation(line: 77, column: 3, scope: !304, inlinedAt: !386)
!388 = !DILocation(line: 78, column: 3, scope: !304, inlinedAt: !386)
!389 = !DILocation(line: 79, column: 12, scope: !304, inlinedAt: !386)
!390 = !DILocation(line: 79, column: 10, scope: !304, inlinedAt: !386)
!391 = !DILocation(line: 79, column: 23, scope: !304, inlinedAt: !386)
!392 = !DILocation(line: 79, column: 21, scope: !304, inlinedAt: !386)
!393 = !DILocation(line: 79, column: 19, scope: !304, inlinedAt: !386, atomGroup: 2, atomRank: 2)
!394 = !DILocation(line: 80, column: 1, scope: !304, inlinedAt: !386)
!395 = !DILocation(line: 83, column: 43, scope: !377)
!396 = !DILocation(line: 83, column: 3, scope: !377)
!397 = !DILocation(line: 84, column: 1, scope: !377, atomGroup: 1, atomRank: 1)
!398 = !DISubprogram(name: "fprintf", scope: !399, file: !399, line: 350, type: !400, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!399 = !DIFile(filename: "/usr/include/stdio.h", directory: "", checksumkind: CSK_MD5, checksum: "b5a90985555f47bfb88eff5a8f0f5b72")
!400 = !DISubroutineType(types: !401)
!401 = !{!33, !402, !457, null}
!402 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !403)
!403 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !404, size: 64)
!404 = !DIDerivedType(tag: DW_TAG_typedef, name: "FILE", file: !405, line: 7, baseType: !406)
!405 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types/FILE.h", directory: "", checksumkind: CSK_MD5, checksum: "571f9fb6223c42439075fdde11a0de5d")
!406 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_FILE", file: !407, line: 49, size: 1728, elements: !408)
!407 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types/struct_FILE.h", directory: "", checksumkind: CSK_MD5, checksum: "1bad07471b7974df4ecc1d1c2ca207e6")
!408 = !{!409, !410, !411, !412, !413, !414, !415, !416, !417, !418, !419, !420, !421, !424, !426, !427, !428, !430, !432, !434, !438, !441, !443, !446, !449, !450, !451, !452, !453}
!409 = !DIDerivedType(tag: DW_TAG_member, name: "_flags", scope: !406, file: !407, line: 51, baseType: !33, size: 32)
!410 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_read_ptr", scope: !406, file: !407, line: 54, baseType: !35, size: 64, offset: 64)
!411 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_read_end", scope: !406, file: !407, line: 55, baseType: !35, size: 64, offset: 128)
!412 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_read_base", scope: !406, file: !407, line: 56, baseType: !35, size: 64, offset: 192)
!413 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_write_base", scope: !406, file: !407, line: 57, baseType: !35, size: 64, offset: 256)
!414 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_write_ptr", scope: !406, file: !407, line: 58, baseType: !35, size: 64, offset: 320)
!415 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_write_end", scope: !406, file: !407, line: 59, baseType: !35, size: 64, offset: 384)
!416 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_buf_base", scope: !406, file: !407, line: 60, baseType: !35, size: 64, offset: 448)
!417 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_buf_end", scope: !406, file: !407, line: 61, baseType: !35, size: 64, offset: 512)
!418 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_save_base", scope: !406, file: !407, line: 64, baseType: !35, size: 64, offset: 576)
!419 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_backup_base", scope: !406, file: !407, line: 65, baseType: !35, size: 64, offset: 640)
!420 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_save_end", scope: !406, file: !407, line: 66, baseType: !35, size: 64, offset: 704)
!421 = !DIDerivedType(tag: DW_TAG_member, name: "_markers", scope: !406, file: !407, line: 68, baseType: !422, size: 64, offset: 768)
!422 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !423, size: 64)
!423 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_marker", file: !407, line: 36, flags: DIFlagFwdDecl)
!424 = !DIDerivedType(tag: DW_TAG_member, name: "_chain", scope: !406, file: !407, line: 70, baseType: !425, size: 64, offset: 832)
!425 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !406, size: 64)
!426 = !DIDerivedType(tag: DW_TAG_member, name: "_fileno", scope: !406, file: !407, line: 72, baseType: !33, size: 32, offset: 896)
!427 = !DIDerivedType(tag: DW_TAG_member, name: "_flags2", scope: !406, file: !407, line: 73, baseType: !33, size: 32, offset: 928)
!428 = !DIDerivedType(tag: DW_TAG_member, name: "_old_offset", scope: !406, file: !407, line: 74, baseType: !429, size: 64, offset: 960)
!429 = !DIDerivedType(tag: DW_TAG_typedef, name: "__off_t", file: !26, line: 152, baseType: !313)
!430 = !DIDerivedType(tag: DW_TAG_member, name: "_cur_column", scope: !406, file: !407, line: 77, baseType: !431, size: 16, offset: 1024)
!431 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!432 = !DIDerivedType(tag: DW_TAG_member, name: "_vtable_offset", scope: !406, file: !407, line: 78, baseType: !433, size: 8, offset: 1040)
!433 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!434 = !DIDerivedType(tag: DW_TAG_member, name: "_shortbuf", scope: !406, file: !407, line: 79, baseType: !435, size: 8, offset: 1048)
!435 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 8, elements: !436)
!436 = !{!437}
!437 = !DISubrange(count: 1)
!438 = !DIDerivedType(tag: DW_TAG_member, name: "_lock", scope: !406, file: !407, line: 81, baseType: !439, size: 64, offset: 1088)
!439 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !440, size: 64)
!440 = !DIDerivedType(tag: DW_TAG_typedef, name: "_IO_lock_t", file: !407, line: 43, baseType: null)
!441 = !DIDerivedType(tag: DW_TAG_member, name: "_offset", scope: !406, file: !407, line: 89, baseType: !442, size: 64, offset: 1152)
!442 = !DIDerivedType(tag: DW_TAG_typedef, name: "__off64_t", file: !26, line: 153, baseType: !313)
!443 = !DIDerivedType(tag: DW_TAG_member, name: "_codecvt", scope: !406, file: !407, line: 91, baseType: !444, size: 64, offset: 1216)
!444 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !445, size: 64)
!445 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_codecvt", file: !407, line: 37, flags: DIFlagFwdDecl)
!446 = !DIDerivedType(tag: DW_TAG_member, name: "_wide_data", scope: !406, file: !407, line: 92, baseType: !447, size: 64, offset: 1280)
!447 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !448, size: 64)
!448 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_wide_data", file: !407, line: 38, flags: DIFlagFwdDecl)
!449 = !DIDerivedType(tag: DW_TAG_member, name: "_freeres_list", scope: !406, file: !407, line: 93, baseType: !425, size: 64, offset: 1344)
!450 = !DIDerivedType(tag: DW_TAG_member, name: "_freeres_buf", scope: !406, file: !407, line: 94, baseType: !36, size: 64, offset: 1408)
!451 = !DIDerivedType(tag: DW_TAG_member, name: "__pad5", scope: !406, file: !407, line: 95, baseType: !30, size: 64, offset: 1472)
!452 = !DIDerivedType(tag: DW_TAG_member, name: "_mode", scope: !406, file: !407, line: 96, baseType: !33, size: 32, offset: 1536)
!453 = !DIDerivedType(tag: DW_TAG_member, name: "_unused2", scope: !406, file: !407, line: 98, baseType: !454, size: 160, offset: 1568)
!454 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 160, elements: !455)
!455 = !{!456}
!456 = !DISubrange(count: 20)
!457 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !158)
!458 = !DISubprogram(name: "strtol", scope: !155, file: !155, line: 177, type: !459, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!459 = !DISubroutineType(types: !460)
!460 = !{!313, !457, !461, !33}
!461 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !34)
!462 = !DISubprogram(name: "malloc", scope: !155, file: !155, line: 553, type: !463, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!463 = !DISubroutineType(types: !464)
!464 = !{!36, !30}
!465 = !DISubprogram(name: "perror", scope: !399, file: !399, line: 804, type: !466, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!466 = !DISubroutineType(types: !467)
!467 = !{null, !158}
!468 = !DISubprogram(name: "clock_gettime", scope: !469, file: !469, line: 288, type: !470, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!469 = !DIFile(filename: "/usr/include/time.h", directory: "", checksumkind: CSK_MD5, checksum: "2680dca3d5ba26e957b6fd37deaada6c")
!470 = !DISubroutineType(types: !471)
!471 = !{!33, !472, !475}
!472 = !DIDerivedType(tag: DW_TAG_typedef, name: "clockid_t", file: !473, line: 7, baseType: !474)
!473 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types/clockid_t.h", directory: "", checksumkind: CSK_MD5, checksum: "099a80153c2ad48bc7f5f4a188cb6d24")
!474 = !DIDerivedType(tag: DW_TAG_typedef, name: "__clockid_t", file: !26, line: 169, baseType: !33)
!475 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !308, size: 64)
!476 = !DISubprogram(name: "printf", scope: !399, file: !399, line: 356, type: !477, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!477 = !DISubroutineType(types: !478)
!478 = !{!33, !457, null}
