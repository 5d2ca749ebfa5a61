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
	// pthread is "" if there are no threads. environment is what they need beside it.
	pthread, environment string
	typedPointers        bool
}

var (
	kernelTriple = regexp.MustCompile(`^(x86_64|aarch64)-.*linux`)
	bsdTriple    = regexp.MustCompile(`apple|darwin|(free|net|open)bsd|dragonfly`)
	// On these no signal interrupts a thread from outside, so malloc is safe to call.
	// Cygwin, whose triples name Windows too, has such signals.
	signalFreeTriple   = regexp.MustCompile(`windows|mingw|wasi|emscripten`)
	otherFlagsTriple   = regexp.MustCompile(`^(mips|alpha|xtensa)`) // for mmap
	otherSignalsTriple = regexp.MustCompile(`^(mips|alpha|xtensa|sparc|hppa)`)
	otherSpellings     = strings.NewReplacer("amd64", "x86_64", "x86_64h", "x86_64", "arm64e", "aarch64", "arm64", "aarch64")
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
	direct := kernelTriple.MatchString(triple) && wide && assembles
	switch {
	case direct:
		s.memory = "kernel-" + arch
	case strings.Contains(triple, "linux") && !otherFlagsTriple.MatchString(triple):
		s.memory = "memory-linux" + bits
	case bsdTriple.MatchString(triple) && wide:
		s.memory = "memory-bsd64"
	case signalFreeTriple.MatchString(triple) && !strings.Contains(triple, "cygnus"):
		s.memory = "memory-malloc" + bits
	}
	if !strings.Contains(triple, "linux") && !strings.Contains(triple, "bsd") {
		s.unload = "unload-other"
	}
	switch libc := posixLibrary(triple, bits); {
	case direct:
		s.pthread, s.environment = "pthread-"+libc, "processor-"+arch
	case libc != "" && libc != "android":
		s.pthread, s.environment = "pthread-"+libc, "hosted-"+libc
	}
	return s
}

// posixLibrary names a target's C library, if the runtime knows its constants.
func posixLibrary(triple, bits string) string {
	switch {
	case strings.Contains(triple, "android"):
		return "android"
	case strings.Contains(triple, "linux") && !otherSignalsTriple.MatchString(triple):
		return "linux" + bits
	case bits != "64":
		return ""
	case strings.Contains(triple, "apple") || strings.Contains(triple, "darwin"):
		return "macos"
	case strings.Contains(triple, "freebsd"):
		return "freebsd"
	}
	return ""
}

var libraries sync.Map // from system to *ir.Library

func (s system) library() *ir.Library {
	if known, ok := libraries.Load(s); ok {
		return known.(*ir.Library)
	}
	var texts []string
	for _, part := range []string{"scratch", "settings", "event", "team", "pool", "counters", "profile", "ahead", s.memory, s.unload, s.pthread, s.environment} {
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
