package cost

// A loop over a compressed row is taken to run divergentTrips times. The guard's scans take some
// six cycles for a row and half a cycle for an entry, which a second thread wins back from that
// length on. Vectors gain on any row that is not empty.

// LeastRow returns the mean length of the rows that a plan needs, which may gain only by its threads.
func LeastRow(needsTeam bool) int64 {
	if needsTeam {
		return divergentTrips
	}
	return 1
}

// GainsAlone reports whether a plan would replace another order without its threads.
func (m *Model) GainsAlone(planned, other Cost) bool {
	return m.serial(planned) <= MaxProfitableShare*m.serial(other) || m.SavesTraffic(planned, other)
}

// rowLength returns how often an instance runs most of its code.
func (p *Profile) rowLength() float64 {
	if p.Loaded != nil {
		return divergentTrips
	}
	return 1
}
