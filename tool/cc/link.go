package cc

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"polgo/internal/toolchain"
)

// Under -flto a loop may call a kernel of another file. The link then joins the modules of
// such objects as the linker would, runs the optimizer on the whole, and takes one new object
// in their place. Members of archives stay out of that: only the linker knows if it needs them.

// link carries out a command line that compiles nothing for speed.
func (c *call) link(ctx context.Context) (int, error) {
	args, err := c.joinAcrossFiles(ctx, c.args, nil)
	if err != nil {
		if err := c.excuse(ctx, err); err != nil {
			return 0, err
		}
		args = c.args
	}
	return c.driver(ctx, args, nil, c.Stdout, c.Stderr)
}

// redirectsSymbols reports whether a call may reach another definition than the one in the objects.
func redirectsSymbols(args []string) bool {
	return slices.ContainsFunc(args, func(arg string) bool {
		return arg == "-shared" || arg == "-r" || arg == "muldefs" || strings.HasPrefix(arg, "-") && slices.ContainsFunc(
			[]string{"-wrap", "-defsym", "muldefs", "multiple-definition", "-start-lib"}, func(word string) bool { return strings.Contains(arg, word) })
	})
}

// joinAcrossFiles returns the arguments of a driver or a linker, with new objects for those
// that gain together. Known holds the parcels of objects that are not yet there.
func (c *call) joinAcrossFiles(ctx context.Context, args []string, known map[string]*parcel) ([]string, error) {
	if redirectsSymbols(args) {
		return args, nil
	}
	parcels := make([]*parcel, len(args))
	for i, arg := range args {
		if parcels[i] = known[arg]; parcels[i] == nil && !strings.HasPrefix(arg, "-") && (i == 0 || args[i-1] != "-o") {
			parcels[i] = readParcel(arg)
		}
	}
	joined, dropped := slices.Clone(args), map[int]bool{}
	for _, group := range callGroups(parcels) {
		var members []*parcel
		for _, at := range group {
			members = append(members, parcels[at])
		}
		object, err := c.join(ctx, members, fmt.Sprint("joined", group[0]))
		if err != nil {
			return nil, fmt.Errorf("%s and its callees: %w", args[group[0]], err)
		}
		if object != "" {
			joined[group[0]] = object
			for _, at := range group[1:] {
				dropped[at] = true
			}
		}
	}
	var kept []string
	for i, arg := range joined {
		if !dropped[i] {
			kept = append(kept, arg)
		}
	}
	return kept, nil
}

// callGroups returns the positions, in order, of each set of several parcels that calls connect.
func callGroups(parcels []*parcel) (groups [][]int) {
	taken := make([]bool, len(parcels))
	for first, p := range parcels {
		if p == nil || taken[first] {
			continue
		}
		group := []int{first}
		for n := 0; n < len(group); n++ {
			member := parcels[group[n]]
			for at := first + 1; at < len(parcels); at++ {
				if other := parcels[at]; other != nil && !taken[at] && (member.calls(other) || other.calls(member)) {
					group, taken[at] = append(group, at), true
				}
			}
		}
		if slices.Sort(group); len(group) > 1 {
			groups = append(groups, group)
		}
	}
	return groups
}

// join returns the path of an object for some modules, or "" if nothing in them is rewritten.
func (c *call) join(ctx context.Context, members []*parcel, name string) (object string, err error) {
	clang, like := c.Driver, members[0].settings
	if c.Language == toolchain.Fortran {
		if clang, err = toolchain.ClangBeside(c.Driver); err != nil {
			return "", err
		}
	}
	plain := job{clang, "-cc1", "-triple", like.Triple, "-disable-llvm-passes"}
	// clang links bitcode only into a source file. ThinLTO tells local symbols apart by its name.
	linking := slices.Concat(plain, job{"-emit-llvm", "-Qn", "-main-file-name", name, "-o", "-", "-x", "c", "-"})
	for i, p := range members {
		bitcode := c.path(fmt.Sprint(name, ".", i, ".bc"))
		if _, err := c.runJob(ctx, slices.Concat(plain, job{"-emit-llvm-bc", "-o", bitcode, "-x", "ir", "-"}), p.Snapshot); err != nil {
			return "", err
		}
		linking = append(linking, "-mlink-bitcode-file", bitcode)
	}
	linked, err := c.runJob(ctx, linking, []byte("typedef int nothing;\n"))
	if err != nil {
		return "", err
	}
	request := Request{Module: linked.Stdout, NoVectors: like.NoVectors, Flags: strings.FieldsFunc(like.Flags, func(r rune) bool { return r == '\n' })}
	if output := cmp.Or(append(job{c.Driver}, c.args...).output(), "a.out"); !isSpecial(output) {
		request.Stem = output + "-" + name
	}
	optimized, messages, err := c.Optimize(ctx, request)
	if _, _ = c.Stderr.Write(messages); err != nil || bytes.Equal(optimized, linked.Stdout) {
		return "", err
	}
	source, object := c.path(name+".ll"), c.path(name+".o")
	if err := os.WriteFile(source, optimized, 0o600); err != nil {
		return "", err
	}
	compile := job{clang, "--target=" + like.Triple, like.Level, like.LTO, "-w", "-c", source, "-o", object}
	if like.NoVectors {
		compile = append(compile, "-fno-vectorize")
	}
	_, err = c.runJob(ctx, compile, nil)
	return object, err
}

// leaveParcel keeps j's parcel for the link: in its object, or if that is temporary, at hand.
func (r *replay) leaveParcel(ctx context.Context, j job) error {
	p, err := r.parcelOf(ctx, j)
	switch {
	case p == nil || j.output() == "-" || isSpecial(j.output()):
		return err
	case r.args.mayLink():
		r.parcels[j.output()] = p
		return nil
	}
	r.disturbed = true
	return p.attach(j.output())
}

// joinForLink changes the link among the waiting jobs, and reports whether it did.
func (r *replay) joinForLink(ctx context.Context) (changed bool, err error) {
	last := len(r.waiting) - 1
	if last < 0 || !r.args.mayLink() || r.waiting[last].isFrontEnd() {
		return false, nil
	}
	args, err := r.joinAcrossFiles(ctx, r.waiting[last], r.parcels)
	if err != nil || slices.Equal(args, r.waiting[last]) {
		return false, err
	}
	r.waiting[last] = args
	return true, nil
}
