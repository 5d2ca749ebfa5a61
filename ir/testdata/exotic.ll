; Syntax that the test programs do not reach.
source_filename = "exotic \22.c"
target datalayout = "E-p:32:32-p1:64:64:64:32-i64:64-n32"
target triple = "powerpc-unknown-linux-gnu"

module asm ".globl marker"

%list = type { ptr, %"odd type" }
%"odd type" = type <{ i8, i32 }>
%hidden = type opaque
%0 = type { [2 x i16] }

$shared = comdat any
$"a b" = comdat any

@0 = private unnamed_addr constant [4 x i8] c"a;}\00", align 1
@"größe" = global i128 170141183460469231731687303715884105727, section "data", align 16
@local = thread_local(initialexec) global i32 0
@far = addrspace(1) global %list zeroinitializer, comdat($"a b"), !note !0
@maybe = extern_weak global %hidden
@table = constant [2 x ptr] [ptr blockaddress(@jump, %one), ptr blockaddress(@jump, %2)]
@other = weak alias i32 (i32), ptr @shared
@inside = alias i8, getelementptr (i8, ptr addrspace(1) @far, i32 4)
@picked = ifunc i32 (i32), ptr @resolver

declare i32 @printf(ptr noundef, ...) #0
declare !note !0 i32 @personality(...)
declare void @may_throw()
declare i32 @produce()
declare void @llvm.assume(i1)
declare i32 @llvm.read_register.i32(metadata)

define ptr @resolver() {
  ret ptr @shared
}

define linkonce_odr hidden fastcc signext i32 @shared(i32 signext) unnamed_addr nounwind alignstack(16) "k"="v" section ".text.x" comdat align 16 prefix { i32, i8 } { i32 1, i8 2 } !note !0 {
  add i32 %0, 4294967295
  br label %3
  ret i32 %2
}

define i32 @jump(i32 %n) {
  %slot = getelementptr inbounds nuw [2 x ptr], ptr @table, i32 0, i32 %n
  %1 = load ptr, ptr %slot, align 4, !nonnull !{}
  indirectbr ptr %1, [label %one, label %2]
one:
  ret i32 1
2:
  callbr void asm sideeffect "", "!i"() to label %one [label %"the end"]
"the end":
  ret i32 u0x10
}

define i32 @throwing() personality ptr @personality {
entry:
  %r = invoke i32 @produce() #0 [ "deopt"(i32 1, ptr null), "other"() ]
          to label %ok unwind label %pad
ok:
  %same = phi i32 [ %r, %entry ]
  ret i32 %r
pad:
  %caught = landingpad { ptr, i32 }
          cleanup
          catch ptr @0
          filter [0 x ptr] zeroinitializer
  %id = extractvalue { ptr, i32 } %caught, 1
  %again = insertvalue { ptr, i32 } %caught, i32 %id, 1
  resume { ptr, i32 } %again
}

define void @funclets() personality ptr @personality {
  invoke void @may_throw() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %clean
handler:
  %pad = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @may_throw() [ "funclet"(token %pad) ]
  catchret from %pad to label %done
clean:
  %cleanup = cleanuppad within none []
  cleanupret from %cleanup unwind to caller
done:
  ret void
}

define i32 @atomics(ptr %p, ptr addrspace(1) %q) {
  %a = load atomic volatile i32, ptr %p syncscope("singlethread") acquire, align 4
  store atomic i32 %a, ptr addrspace(1) %q release, align 4
  %b = atomicrmw volatile umax ptr %p, i32 %a seq_cst, align 4, !note !0
  %c = cmpxchg weak ptr %p, i32 %a, i32 %b acq_rel monotonic, align 4
  fence syncscope("singlethread") seq_cst
  %d = extractvalue { i32, i1 } %c, 0
  %e = addrspacecast ptr addrspace(1) %q to ptr
  %f = ptrtoaddr ptr %e to i32
  ret i32 %f
}

define <vscale x 4 x float> @vectors(<vscale x 4 x float> %v, <2 x ptr> %ps, <2 x i1> %m) {
  %s = shufflevector <vscale x 4 x float> %v, <vscale x 4 x float> poison, <vscale x 4 x i32> zeroinitializer
  %t = fmul fast <vscale x 4 x float> %s, splat (float 2.5e+00)
  %g = getelementptr %list, <2 x ptr> %ps, <2 x i32> <i32 0, i32 1>, <2 x i32> <i32 1, i32 1>
  %h = select <2 x i1> %m, <2 x ptr> %g, <2 x ptr> <ptr @0, ptr null>
  %x = fadd nnan contract x86_fp80 0xK3FFF8000000000000000, 0xK3FFF8000000000000000
  %y = fneg half 0xH3C00
  %z = fcmp nsz uno double -0.0, 0x7FF8000000000000
  ret <vscale x 4 x float> %t
}

define i32 @forwarding(ptr %format, ...) {
  %r = musttail call i32 (ptr, ...) @printf(ptr noundef %format, ...)
  ret i32 %r
}

define i32 @assorted(i32 %"5", ptr byval(%list) align 4 %l, target("spirv.Event") %event) {
	%n = alloca i32, i32 %"5", align 4 /* a block comment */ %args = alloca inalloca %0
  %arg = va_arg ptr %n, i32
  call void @llvm.assume(i1 true) [ "align"(ptr %l, i32 4) ]
  %sp = call i32 @llvm.read_register.i32(metadata !1)
  %asm = tail call i32 asm "mr $0, $1", "=r,r"(i32 %arg) nounwind
  %far = load i8, ptr addrspace(1) @inside
  %k = add i32 ptrtoint (ptr getelementptr inbounds inrange(0, 4) (i8, ptr @0, i32 1) to i32), sub (i32 ptrtoint (ptr @0 to i32), i32 1)
  %u = icmp samesign ult i32 %k, %sp
  %w = freeze i1 %u
  switch i32 %asm, label %out [ i32 1, label %out
    i32 -2, label %dead ]
dead:
  unreachable
never:
  %self = add i32 %self, 1
  br label %out
out:
  %r = phi i32 [ 1, %0 ], [ 1, %0 ], [ %self, %never ]
  ret i32 %r
}

attributes #0 = { nofree memory(argmem: read) "no-builtins" }

!named = !{!0}
!0 = distinct !{!0, null, !"text", i64 -3, !{i1 true}}
!1 = !{!"r1"}
