package check

import (
	"context"
	"path/filepath"
	"regexp"
	"slices"

	"polgo/ir"
)

// compareFunctions gives a finding for each function that other files can call.
func (c *checker) compareFunctions(ctx context.Context) ([]Finding, error) {
	h := &harness{checker: c}
	findings := h.choose(c.profiles(ctx))
	if len(h.kernels) == 0 {
		return findings, ctx.Err()
	}
	original, optimized := filepath.Join(c.dir, "original"), filepath.Join(c.dir, "optimized")
	if err := h.buildOriginal(ctx, original); err != nil {
		return nil, err
	}
	buildFailure := h.build(ctx, c.optimized, optimized)
	for i, k := range h.kernels {
		c.report(float64(i)/float64(len(h.kernels)), "calling "+k.Global.Name)
		finding := &findings[slices.IndexFunc(findings, func(f Finding) bool { return f.Function == k.Global.Name })]
		if buildFailure != nil {
			finding.Verdict, finding.Detail = Differs, "the optimized version does not build: "+buildFailure.Error()
			continue
		}
		t := &trial{harness: h, kernel: k, original: original, optimized: optimized, room: 1, hasNewLoops: c.optimized.hasNewLoops(k.Global.Name)}
		var err error
		if finding.Verdict, finding.Detail, err = t.run(ctx); err != nil {
			return nil, err
		}
	}
	return findings, ctx.Err()
}

// choose collects the kernels, and gives the other functions their verdicts.
func (h *harness) choose(profiles map[string]*profile) []Finding {
	var findings []Finding
	covered := map[*ir.Global]bool{}
	definitions := h.original.module.Definitions()
	for _, f := range definitions {
		if !h.original.isExported(f) {
			continue
		}
		reach := h.original.reach(f)
		for _, g := range reach {
			covered[g] = true
		}
		finding := Finding{Function: f.Name, Verdict: Unchanged}
		if h.Everything || slices.ContainsFunc(reach, h.isChanged) {
			if err := h.add(f, h.original.profileOf(f, profiles)); err != nil {
				finding.Verdict, finding.Detail = NotDriven, err.Error()
			}
		}
		findings = append(findings, finding)
	}
	for _, f := range definitions {
		if !covered[f] && h.isChanged(f) {
			findings = append(findings, Finding{f.Name, NotDriven, "it is local to the file, and no exported function leads to it"})
		}
	}
	return findings
}

func (c *checker) isChanged(g *ir.Global) bool {
	return g.Defined && c.original.definitions[g.Name].text != c.optimized.definitions[g.Name].text
}

// runtimeVariable matches the variables of the C and C++ libraries, such as
// stderr and std::cout, which must keep their values.
var runtimeVariable = regexp.MustCompile(`^(std(in|out|err)$|environ$|__|_ZN?St|_ZT)`)

func (h *harness) add(f *ir.Global, p profile) error {
	variables := slices.DeleteFunc(h.original.variables(f), func(g *ir.Global) bool {
		return !g.Defined && runtimeVariable.MatchString(g.Name) ||
			h.optimized.module.Global(g.Name) == nil || h.original.definitions[g.Name].text == ""
	})
	k, err := h.original.newKernel(f, variables, p)
	if err != nil {
		return err
	}
	k.number, h.kernels = len(h.kernels), append(h.kernels, k)
	for _, g := range variables {
		if !slices.Contains(h.variables, g) {
			h.variables = append(h.variables, g)
		}
	}
	return nil
}
