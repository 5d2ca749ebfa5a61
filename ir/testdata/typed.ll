target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"

%node = type { %node*, i32 (%node*)*, [3 x float] }

@head = global %node zeroinitializer
@far = addrspace(2) global i8 0

declare void @unprototyped(...)
declare i8* @malloc(i32)

define i32 (%node*)* @method(%node* nocapture readonly %n) {
  %slot = getelementptr inbounds %node, %node* %n, i64 0, i32 1
  %f = load i32 (%node*)*, i32 (%node*)** %slot, align 8
  ret i32 (%node*)* %f
}

define i32 @caller() {
  %f = call i32 (%node*)* @method(%node* nocapture @head)
  %r = call i32 %f(%node* @head)
  call void bitcast (void (...)* @unprototyped to void (i32)*)(i32 %r)
  store float 1.0, float* getelementptr inbounds (%node, %node* @head, i64 0, i32 2, i64 1)
  store i8 1, i8 addrspace(2)* @far
  callbr void asm "", "i"(i8* blockaddress(@caller, %out)) to label %next [label %out]
next:
  br label %out
out:
  ret i32 %r
}
