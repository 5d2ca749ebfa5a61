// Package isl binds the integer set library, version 0.25 or newer.
//
// Values are immutable, and live until their context is closed. A failing call
// unwinds to the enclosing [Ctx.Try], so formulas need no error checks.
//
// Most methods are generated from functions.txt and documented in isl's manual.
// A C function is a method on its first parameter, without that type's name and
// without "get": isl_set_get_space is Set.Space, and isl_set_universe is
// Space.SetUniverse. Lists are slices.
package isl

//go:generate go run polgo/internal/islgen

/*
#cgo CFLAGS: -O1
#cgo LDFLAGS: -lisl
#cgo linux LDFLAGS: -ldl
#include "arena.h"
*/
import "C"

import (
	"errors"
	"sync"
	"unsafe"
)

var (
	// ErrQuota reports that a [Ctx.Try] used up its operations.
	ErrQuota = errors.New("isl: operation quota exceeded")
	// ErrAborted reports that [Ctx.Abort] was called.
	ErrAborted = errors.New("isl: aborted")
)

// An Error is any other failure inside isl.
type Error struct {
	Message string
}

func (e *Error) Error() string { return "isl: " + e.Message }

// A failure is the panic that carries an error to Try.
type failure struct {
	error
	ctx *Ctx
}

// A Ctx owns isl values. Except for Abort, only one goroutine at a time may use
// it and its values.
type Ctx struct {
	arena   *C.arena
	quota   C.ulong    // the maximum in force, or 0
	closing sync.Mutex // orders Abort and Close
}

// NewCtx returns a context, which the caller must close.
func NewCtx() *Ctx { return &Ctx{arena: C.arena_new()} }

// Close frees the context and all its values. Using one afterwards panics.
func (ctx *Ctx) Close() {
	ctx.closing.Lock()
	defer ctx.closing.Unlock()
	if ctx.arena != nil {
		C.arena_free(ctx.arena)
		ctx.arena = nil
	}
}

// Abort makes the running computation and all later ones fail with
// [ErrAborted]. Any goroutine may call it, even after Close.
func (ctx *Ctx) Abort() {
	ctx.closing.Lock()
	defer ctx.closing.Unlock()
	if ctx.arena != nil {
		C.isl_ctx_abort(ctx.arena.ctx)
	}
}

// Try runs f and returns the first failure of an isl call in it: [ErrQuota],
// [ErrAborted] or an [*Error]. Other panics pass through.
//
// A positive quota is the number of isl operations that f may use. They are not
// charged to an enclosing Try, which can therefore go on to an alternative.
// With a quota of zero, f shares the enclosing budget, if there is one.
func (ctx *Ctx) Try(quota int, f func()) (err error) {
	if quota > 0 {
		defer ctx.setQuota(ctx.remainingQuota())
		ctx.setQuota(C.ulong(quota))
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			caught, ok := thrown.(failure)
			if !ok || caught.ctx != ctx {
				panic(thrown)
			}
			err = caught.error
		}
	}()
	f()
	return nil
}

func (ctx *Ctx) remainingQuota() C.ulong {
	if ctx.quota == 0 {
		return 0
	}
	return max(1, ctx.quota-C.arena_spent(ctx.enter(), ctx.quota))
}

func (ctx *Ctx) setQuota(quota C.ulong) {
	ctx.quota = quota
	C.isl_ctx_set_max_operations(ctx.enter().ctx, quota)
	C.isl_ctx_reset_operations(ctx.arena.ctx)
}

// ID returns the identifier called name. Equal names give identifiers that isl
// takes for the same, also those that it reads from text.
func (ctx *Ctx) ID(name string) Id {
	text := C.CString(name)
	defer freeString(text)
	id := C.arena_id(ctx.enter(), text)
	ctx.check(id == nil)
	return Id{ctx, id}
}

// enter returns the arena for a call into C.
func (ctx *Ctx) enter() *C.arena {
	if ctx == nil {
		panic("isl: method called on a nil value")
	}
	if ctx.arena == nil {
		panic("isl: context used after Close")
	}
	return ctx.arena
}

func (ctx *Ctx) mustOwn(owner *Ctx, typeName string) {
	if owner != ctx {
		panic("isl: argument of type " + typeName + " is nil or from another context")
	}
}

// check unwinds to Try if the last call failed. It also trusts the context's
// error state, since isl does not always pass an inner failure on.
func (ctx *Ctx) check(failed bool) {
	if failed || ctx.arena.error != C.isl_error_none {
		panic(failure{ctx.takeError(), ctx})
	}
}

func (ctx *Ctx) takeError() error {
	raw := ctx.arena.ctx
	defer C.isl_ctx_reset_error(raw)
	switch {
	case C.isl_ctx_aborted(raw) != 0:
		return ErrAborted
	case ctx.arena.error == C.isl_error_quota || C.arena_exhausted(ctx.arena) != 0:
		return ErrQuota
	case ctx.arena.error == C.isl_error_none:
		return &Error{"invalid input"}
	}
	return &Error{C.GoString(C.isl_ctx_last_error_msg(raw))}
}

func freeString(text *C.char) { C.free(unsafe.Pointer(text)) }
