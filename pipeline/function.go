package pipeline

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"polgo/internal/canon"
	"polgo/internal/cfg"
	"polgo/internal/graft"
	"polgo/internal/target"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/detect"
)

// An outcome is what became of one function.
type outcome struct {
	function  *ir.Function // nil if the input's text is to be kept
	effects   effect
	rewritten []NestKey
	modelled  []Identity
	remarks   []remark.Remark
	warnings  []string
	imported  []string // the names of JSCoP files
	exports   []export
}

// A worker optimizes a private copy of one function.
type worker struct {
	*run
	outcome
	global  *ir.Global
	f       *ir.Function // the trial copy
	trial   *canon.Trial
	host    *graft.Host // the input's own code, once a nest is to be modelled
	machine target.Machine
	budget  budget
	step    Stage   // what is being done, for the report of a fault
	ready   []*Nest // the nests that passed all stages
	// steerings counts the steered trial copies.
	steerings int
	// refusals has, by ID, the headers of the loops that are left alone.
	refusals map[int]*remark.Refusal
	// gainsInParts is the latest refusal of loops in a row, of which some would gain alone.
	gainsInParts *remark.Refusal
	// kept has the fingerprints of the nests that Options.Kept holds, by their refusals.
	kept map[*remark.Refusal]string
}

// optimizeFunction fails only on bad input. A fault in polgo becomes a warning,
// and leaves the function as it was.
func (r *run) optimizeFunction(g *ir.Global) (result outcome, err error) {
	w := &worker{run: r, global: g, kept: map[*remark.Refusal]string{}}
	defer func() {
		if thrown := recover(); thrown != nil {
			fault := fmt.Sprint(thrown)
			if r.Strict {
				fault += "\n" + string(debug.Stack())
			}
			result, err = w.abandon(g, fault), nil
		}
	}()
	for _, s := range functionStages {
		w.step = s.name
		goOn, err := s.run(w)
		if err != nil {
			return outcome{}, err
		}
		if !goOn {
			break
		}
	}
	w.testHints()
	if w.f != nil && w.function == nil && r.Inspect == nil { // an inspector may have kept parts of it
		w.f.Release()
	}
	return w.outcome, nil
}

func (w *worker) parse() (goOn bool, err error) {
	g := w.global
	w.f, err = w.module.Body(g)
	if errors.Is(err, ir.ErrUnsupported) {
		w.f, w.remarks = nil, []remark.Remark{{Function: g.Name, Refusal: &remark.Refusal{Reason: remark.Unsupported, Detail: err.Error()}}}
		return false, nil
	}
	if err == nil && w.suppose != nil {
		w.suppose(w)
	}
	return w.module.MayLoop(g) && (len(w.Only) == 0 || slices.Contains(w.Only, g.Name)), err
}

// screenFunction leaves alone what no canonical form could help.
func (w *worker) screenFunction() (goOn bool, _ error) {
	dom := cfg.Dominators(w.f)
	cycle := firstCycle(w.f, dom.Order())
	if cycle == nil {
		return false, nil
	}
	refusal := cmp.Or(w.optedOut(w.f), hazard(w.f))
	if refusal == nil {
		if !w.Profile && w.leaveBlockedLoops(dom) {
			return false, nil
		}
		refusal = w.invalidity()
	}
	if refusal != nil {
		w.leave(cycle, refusal)
	}
	return refusal == nil, nil
}

func (w *worker) canonicalize() (goOn bool, _ error) {
	canon.CutIntoBoxes(w.f)
	w.trial = canon.Canonicalize(w.f, canon.Options{Body: w.inlinable, Verify: w.Strict})
	return true, nil
}

// detect takes each nest that it finds through the stages of nests.
func (w *worker) detect() (goOn bool, err error) {
	w.machine = w.Machine(w.f)
	nests := detect.Analyze(w.f).Nests()
	if len(nests) == 0 {
		w.explainNoNest()
	}
	err = w.visitAll(nests)
	return (len(w.ready) > 0 || w.Profile) && w.StopAfter == "", err
}

// firstCycle returns the first block that starts a loop of any kind, or nil.
func firstCycle(f *ir.Function, reversePostorder []*ir.Block) *ir.Block {
	ahead := make([]bool, f.NumBlockIDs())
	for _, b := range reversePostorder {
		ahead[b.ID] = true
	}
	for _, b := range reversePostorder {
		if slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return ahead[pred.ID] }) {
			return b
		}
		ahead[b.ID] = false
	}
	return nil
}

// invalidity returns a refusal if the input breaks LLVM's rules.
func (w *worker) invalidity() *remark.Refusal {
	if err := ir.Verify(w.f); err != nil {
		w.warnings = append(w.warnings, fmt.Sprintf("function %s is left as it is, since it is not valid IR: %v", w.f.Global.Name, err))
		return &remark.Refusal{Reason: remark.Unsupported, Detail: "the function is not valid IR"}
	}
	return nil
}

func (r *run) optedOut(f *ir.Function) *remark.Refusal {
	if namesFunction(r.Skip, f) {
		return &remark.Refusal{Reason: remark.OptedOut, Detail: "--skip names the function"}
	}
	return r.policy.wish(f)
}

// explainNoNest accounts for a cycle that is no natural loop.
func (w *worker) explainNoNest() {
	if cycle := firstCycle(w.f, cfg.ReversePostorder(w.f)); cycle != nil {
		w.leave(cycle, &remark.Refusal{
			Reason: remark.Irreducible, Detail: "a jump leads into the middle of the loop", Hint: "enter the loop only at its top",
		})
	}
}

func (w *worker) remarkOn(header *ir.Block) remark.Remark {
	return remark.Remark{Function: w.f.Global.Name, Name: ownerOf(header), Loop: header.Label(), Variable: w.loopVariable(header), Pos: scop.LoopPos(header)}
}

func (w *worker) leave(header *ir.Block, refusal *remark.Refusal) {
	r := w.remarkOn(header)
	r.Refusal = new(*refusal) // the loops around an obstacle share one
	r.Refusal.Detail = w.reword(refusal.Detail)
	if w.trial != nil && refusal.Reason == remark.AlreadyVectorized && refusal.Hint != "" && w.trial.Unproved(header) != nil {
		r.Refusal.Detail += ": " + w.trial.Unproved(header).Error()
	}
	w.noteRefusal(refusal, header)
	w.remarks = append(w.remarks, r)
}

// graft leads the input's function through the code of all nests that are ready.
func (w *worker) graft() (goOn bool, _ error) {
	w.inputsOwn().Connect()
	w.host.AlignFallbacks(w.machine.FetchBytes)
	if w.Profile && !w.addCounters() {
		return false, nil
	}
	w.host.Finish()
	if len(w.ready) > 0 {
		w.host.RemoveAttr("optnone")
	}
	if err := ir.Verify(w.host.Function); err != nil {
		w.outcome = w.abandon(w.f.Global, "the new code is invalid: "+err.Error())
		return false, nil
	}
	w.function = w.host.Function
	for _, nest := range w.ready {
		w.rewritten = append(w.rewritten, nest.Key)
		w.effects |= nest.effects
	}
	return true, nil
}

// abandon returns the outcome that drops all work on g after a fault.
func (w *worker) abandon(g *ir.Global, fault string) outcome {
	return outcome{
		remarks:  []remark.Remark{{Function: g.Name, Refusal: w.internalError()}},
		warnings: append(w.warnings, w.faultReport(g, fault)),
	}
}

func (w *worker) internalError() *remark.Refusal {
	return &remark.Refusal{Reason: remark.InternalError, Detail: "polgo failed in stage " + string(w.step)}
}

func (w *worker) faultReport(g *ir.Global, fault string) string {
	return fmt.Sprintf("internal error in function %s, stage %s: %s\n"+
		"The code concerned is left as it was. Please report this to polgo's maintainers, with the input and\n"+
		"what \"polgo version\" and \"polgo opt --strict --only %[1]s\" print.", g.Name, w.step, fault)
}
