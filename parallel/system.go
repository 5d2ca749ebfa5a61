package parallel

import (
	"cmp"
	"embed"
	"regexp"
	"runtime"
	"strings"
	"sync"

	"polgo/ir"
)

//go:generate runtime/generate
//go:embed runtime/ir/*.ll
var generated embed.FS

// A system names the parts of the runtime that differ between targets.
type system struct {
	memory, unload string // memory is "" if there is no way to get any
	typedPointers  bool
}

var (
	kernelTriple = regexp.MustCompile(`^(x86_64|aarch64)-.*linux`)
	bsdTriple    = regexp.MustCompile(`apple|darwin|(free|net|open)bsd|dragonfly`)
	// On these no signal interrupts a thread, so malloc is safe to call.
	signalFreeTriple = regexp.MustCompile(`windows|mingw|wasi|emscripten`)
	otherFlagsTriple = regexp.MustCompile(`^(mips|alpha|xtensa)`) // for mmap
	otherSpellings   = strings.NewReplacer("amd64", "x86_64", "x86_64h", "x86_64", "arm64e", "aarch64", "arm64", "aarch64")
)

func systemOf(m *ir.Module) system {
	// LLVM compiles a module without a triple for the host.
	triple := otherSpellings.Replace(cmp.Or(m.Triple, runtime.GOARCH+"-"+runtime.GOOS))
	arch, _, _ := strings.Cut(triple, "-")
	wide, bits := m.Layout.IndexBits(0) == 64, "32"
	if wide {
		bits = "64"
	}
	s := system{unload: "unload-elf", typedPointers: m.TypedPointers}
	// Flang aborts at inline assembly, for which it has no parser.
	assembles := m.SourceFilename != "FIRModule"
	switch {
	case kernelTriple.MatchString(triple) && wide && assembles:
		s.memory = "kernel-" + arch
	case strings.Contains(triple, "linux") && !otherFlagsTriple.MatchString(triple):
		s.memory = "memory-linux" + bits
	case bsdTriple.MatchString(triple) && wide:
		s.memory = "memory-bsd64"
	case signalFreeTriple.MatchString(triple):
		s.memory = "memory-malloc" + bits
	}
	if !strings.Contains(triple, "linux") && !strings.Contains(triple, "bsd") {
		s.unload = "unload-other"
	}
	return s
}

var libraries sync.Map // from system to *ir.Library

func (s system) library() *ir.Library {
	if known, ok := libraries.Load(s); ok {
		return known.(*ir.Library)
	}
	var texts []string
	for _, part := range []string{"scratch", s.memory, s.unload} {
		if part == "" {
			continue
		}
		text, err := generated.ReadFile("runtime/ir/" + part + ".ll")
		if err != nil {
			panic(err)
		}
		texts = append(texts, string(text))
	}
	library := ir.NewLibrary(s.typedPointers, texts...)
	libraries.Store(s, library)
	return library
}

// callRuntime calls a function of the runtime, which the output then includes.
func callRuntime(b *ir.Builder, name string, args ...ir.Value) *ir.Instr {
	f := b.Block().Func
	return b.Call(f.Import(systemOf(f.Module).library(), name), args...)
}
