package pipeline

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/detect"
)

// A place, in the options, is the name of a function, or the FILE:LINE at which a loop starts.
var loopPlace = regexp.MustCompile(`^(.+):(\d+)$`)

// NamesPlaces reports whether an option needs debug information: for a line, for the
// source's name of a function, or to find the loops that have been inlined.
func (o *Options) NamesPlaces() bool { return len(o.Skip)+len(o.Serial)+len(o.Forced) > 0 }

func namesFunction(places []string, f *ir.Function) bool {
	return len(places) > 0 && (slices.Contains(places, f.Global.Name) || slices.Contains(places, sourceName(f)))
}

// namesLoopOf reports whether one of the places is a loop in a nest or around it,
// or a callee that such a loop comes from.
func (w *worker) namesLoopOf(places []string, candidate *detect.Nest) bool {
	if len(places) == 0 {
		return false
	}
	loops := candidate.Forest()
	return slices.ContainsFunc(loops.All(), func(loop *cfg.Loop) bool {
		isRelated := func(header *ir.Block) bool { return loop.Contains(header) || loops.Of(header).Contains(loop.Header) }
		isHere := func(place string) bool {
			return isAt(place, scop.LoopPos(loop.Header)) || isCalleeOf(place, loop.Header)
		}
		return slices.ContainsFunc(candidate.Headers(), isRelated) && slices.ContainsFunc(places, isHere)
	})
}

func isCalleeOf(place string, header *ir.Block) bool {
	callee := inlinedFrom(header)
	return callee != nil && place != "" && (place == ownerOf(header) || place == callee.Field("linkageName").Str())
}

// isAt lets a place name its file by any end of the path.
func isAt(place string, pos ir.Pos) bool {
	match := loopPlace.FindStringSubmatch(place)
	if match == nil || match[2] != strconv.Itoa(pos.Line) {
		return false
	}
	file, path := filepath.Clean(match[1]), pos.File
	if !filepath.IsAbs(path) {
		path = filepath.Join(pos.Dir, path)
	}
	return file == path || file == filepath.Clean(pos.File) || strings.HasSuffix(path, string(filepath.Separator)+file)
}

// forces reports whether a nest is to be rewritten without a gain.
func (w *worker) forces(candidate *detect.Nest) bool {
	return w.Force || w.policy.says(w.f, ForceAnnotation) || namesFunction(w.Forced, w.f) || w.namesLoopOf(w.Forced, candidate)
}

// serialWish says who keeps threads from a nest, or returns "".
func (w *worker) serialWish(candidate *detect.Nest) string {
	switch {
	case w.policy.says(w.f, SerialAnnotation):
		return "the function is annotated " + SerialAnnotation
	case namesFunction(w.Serial, w.f) || w.namesLoopOf(w.Serial, candidate):
		return "--serial names it"
	}
	return ""
}

// isSingledOut reports a function whose loops must stay in it, since some wish is for it alone.
func (r *run) isSingledOut(f *ir.Function) bool {
	return r.optedOut(f) != nil || r.policy.annotated[f.Global] != nil || namesFunction(r.Serial, f) || namesFunction(r.Forced, f)
}
