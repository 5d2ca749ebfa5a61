package ir

import (
	"slices"
	"strings"
)

// uninherited lists the function attributes that do not hold for a part of the
// function. All others do, so hardening that a later LLVM adds is not lost.
var uninherited = strings.Fields(
	// What the function as a whole does.
	`memory argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly readnone readonly writeonly
	nosync nofree nocallback norecurse noreturn willreturn mustprogress nounwind returns_twice speculatable
	nocreateundeforpoison nodivergencesource sanitize_realtime_blocking
	allockind allocsize alloc-family alloc-variant-zeroed modular-format
	presplitcoroutine coroutine.presplit coro_only_destroy_when_complete coro_elide_safe ` +
		// How it is called.
		`builtin nobuiltin naked jumptable nocf_check nonlazybind nomerge noduplicate hybrid_patchable thunk
		interrupt signal no_caller_saved_registers no_callee_saved_registers cmse_nonsecure_entry
		dontcall-error dontcall-warn vector-function-abi-variant wasm-export-name ` +
		// Hooks that tell the program of each call.
		`instrument-function-entry instrument-function-entry-inlined
		instrument-function-exit instrument-function-exit-inlined ` +
		// Inlining. LLVM accepts optnone only beside noinline.
		`alwaysinline inlinehint noinline flatten optnone`)

// uninheritedPrefixes start the names of vector variants, and of the SME states
// that a function shares with its callers.
var uninheritedPrefixes = []string{
	"_ZGV", "aarch64_pstate_", "aarch64_new_", "aarch64_in_", "aarch64_out_", "aarch64_inout_", "aarch64_preserves_", "aarch64_za_",
}

func isInherited(a attr) bool {
	return !slices.Contains(uninherited, a.name) &&
		!slices.ContainsFunc(uninheritedPrefixes, func(prefix string) bool { return strings.HasPrefix(a.name, prefix) })
}

// placement spells the section, partition and alignment of f.
func (f *Function) placement() (text string) {
	p := f.Module.parserAt(f.header.afterAttrs, 0)
	for p.tok.kind != tokEOF {
		start, places := p.tok.start, p.at("section") || p.at("partition") || p.at("align")
		if !p.skipFunctionProperty() {
			break
		}
		if places {
			text += p.spacedSince(start)
		}
	}
	return text
}
