; for (i = 0; i < n; i++) { out[i] = in[i] * x; sum += tag[i]; }
; as two vectors behind a test for overlap, and a scalar remainder.
define i32 @f(ptr %out, ptr %in, ptr noalias %tag, float %x, i64 %n) {
entry:
  %runs = icmp sgt i64 %n, 0
  br i1 %runs, label %checks, label %end
checks:
  %short = icmp ult i64 %n, 8
  %out.at = ptrtoint ptr %out to i64
  %in.at = ptrtoint ptr %in to i64
  %gap = sub i64 %out.at, %in.at
  %near = icmp ult i64 %gap, 32
  %scalar = or i1 %short, %near
  br i1 %scalar, label %rest.entry, label %vector.entry
vector.entry:
  %whole = and i64 %n, -8
  %x.0 = insertelement <4 x float> poison, float %x, i64 0
  %xs = shufflevector <4 x float> %x.0, <4 x float> poison, <4 x i32> zeroinitializer
  br label %vector
vector:
  %v = phi i64 [ 0, %vector.entry ], [ %v.next, %vector ]
  %sums = phi <8 x i32> [ <i32 5, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, %vector.entry ], [ %sums.next, %vector ]
  %from.0 = getelementptr inbounds float, ptr %in, i64 %v
  %from.1 = getelementptr inbounds i8, ptr %from.0, i64 16
  %in.0 = load <4 x float>, ptr %from.0, align 4
  %in.1 = load <4 x float>, ptr %from.1, align 4
  %out.0 = fmul <4 x float> %in.0, %xs
  %out.1 = fmul <4 x float> %xs, %in.1
  %to.0 = getelementptr inbounds float, ptr %out, i64 %v
  %to.1 = getelementptr inbounds i8, ptr %to.0, i64 16
  store <4 x float> %out.0, ptr %to.0, align 4
  store <4 x float> %out.1, ptr %to.1, align 4
  %tags.at = getelementptr inbounds i32, ptr %tag, i64 %v
  %tags = load <8 x i32>, ptr %tags.at, align 4
  %sums.next = add <8 x i32> %sums, %tags
  %v.next = add nuw i64 %v, 8
  %v.done = icmp eq i64 %v.next, %whole
  br i1 %v.done, label %middle, label %vector
middle:
  %total = call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %sums.next)
  %all = icmp eq i64 %n, %whole
  br i1 %all, label %end, label %rest.entry
rest.entry:
  %first = phi i64 [ 0, %checks ], [ %whole, %middle ]
  %start = phi i32 [ 5, %checks ], [ %total, %middle ]
  br label %rest
rest:
  %i = phi i64 [ %first, %rest.entry ], [ %i.next, %rest ]
  %sum = phi i32 [ %start, %rest.entry ], [ %sum.next, %rest ]
  %from = getelementptr inbounds float, ptr %in, i64 %i
  %value = load float, ptr %from, align 4
  %product = fmul float %value, %x
  %to = getelementptr inbounds float, ptr %out, i64 %i
  store float %product, ptr %to, align 4
  %one.at = getelementptr inbounds i32, ptr %tag, i64 %i
  %one = load i32, ptr %one.at, align 4
  %sum.next = add i32 %sum, %one
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %end, label %rest
end:
  %result = phi i32 [ 5, %entry ], [ %total, %middle ], [ %sum.next, %rest ]
  ret i32 %result
}

declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>)
declare i32 @llvm.vector.reduce.xor.v8i32(<8 x i32>)
