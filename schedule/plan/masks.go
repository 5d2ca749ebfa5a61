package plan

import "polgo/internal/target"

// wholeLanes is the masked lanes whose stores take as long as a mispredicted branch.
const wholeLanes = 8

// TestsWholeMasks reports whether a store under a branch on data is to be a plain one if all
// lanes take it, as they often do where data come in runs.
func (s *Stmt) TestsWholeMasks(machine target.Machine, lanes int) bool {
	masked := 0
	for _, access := range s.Accesses {
		if access.IsWrite() && access.Place().Array.Space.InProgram() && !s.IsCertain(access) {
			masked += lanes
		}
	}
	return masked >= wholeLanes && (machine.SlowMaskedStores || !machine.MaskedMemory)
}
