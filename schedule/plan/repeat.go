package plan

import (
	"slices"

	"polgo/internal/isl"
	"polgo/scop"
)

// MayRunTwice reports whether the iterations of an innermost parallel loop give the same results
// if they run again. They do unless one reads what it has yet to write.
func MayRunTwice(model *scop.Scop, loop *Loop) bool {
	sites := Sites(loop)
	instances := func(site Site) isl.Set { return site.Instances.IntersectParams(model.Assumed).ResetTupleId() }
	touched := func(site Site, a *scop.Access) isl.Map {
		return a.Place().Relation.ResetTupleId(isl.DimIn).IntersectDomain(instances(site))
	}
	writes := func(sites []Site, array *scop.Array, match func(Site, *scop.Access) bool) bool {
		return slices.ContainsFunc(sites, func(site Site) bool {
			return slices.ContainsFunc(site.Code.Accesses, func(a *scop.Access) bool { return a.IsWrite() && a.Place().Array == array && match(site, a) })
		})
	}
	if slices.ContainsFunc(sites, func(site Site) bool { return site.Copy != nil || !slices.Equal(site.Code.Loops, sites[0].Code.Loops) }) {
		return false
	}
	for n, reader := range sites {
		for _, read := range reader.Code.Accesses {
			array := read.Place().Array
			setsFirst := func(writer Site, write *scop.Access) bool {
				return array.IsScalar() && writer.Code.IsCertain(write) && instances(reader).IsSubset(instances(writer))
			}
			mayChange := func(writer Site, write *scop.Access) bool {
				return !array.Space.Rotates() || !touched(reader, read).Intersect(touched(writer, write)).IsEmpty()
			}
			if !read.IsWrite() && !writes(sites[:n], array, setsFirst) && writes(sites, array, mayChange) {
				return false
			}
		}
	}
	return true
}
