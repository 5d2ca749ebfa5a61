package parallel

import "polgo/ir"

// ThreadNumber returns the running thread's place in its team, from 0, as an i64.
func ThreadNumber(b *ir.Builder) ir.Value { return count(b, "omp_get_thread_num") }

// TeamSize returns the number of threads that run the region, as an i64. It may
// be less than was asked for.
func TeamSize(b *ir.Builder) ir.Value { return count(b, "omp_get_num_threads") }

// MaxThreads returns, outside a region, a bound on the size of a default team,
// as an i64.
func MaxThreads(b *ir.Builder) ir.Value { return count(b, "omp_get_max_threads") }

// Barrier waits until every thread of the team has reached it.
func Barrier(b *ir.Builder) { call(b, "GOMP_barrier", ir.Void) }

// Critical lets one thread at a time run the code that emit builds, which must not
// hold another Critical or a Barrier. It takes the runtime's lock for atomic
// updates, since the program may call the region from a critical section of its own.
func Critical(b *ir.Builder, emit func()) {
	call(b, "GOMP_atomic_start", ir.Void)
	emit()
	call(b, "GOMP_atomic_end", ir.Void)
}

func startTeam(b *ir.Builder, thread *ir.Function, shared, threads ir.Value) {
	noFlags := ir.Int(ir.I32, 0)
	call(b, "GOMP_parallel", ir.Void, thread.Global, b.PointerCast(shared, ir.I8), b.IntCast(threads, ir.I32, false), noFlags)
}

func count(b *ir.Builder, name string) ir.Value {
	return b.IntCast(call(b, name, ir.I32), ir.I64, false)
}

func call(b *ir.Builder, name string, result *ir.Type, args ...ir.Value) *ir.Instr {
	params := make([]*ir.Type, len(args))
	for n, arg := range args {
		params[n] = arg.Type()
	}
	return b.Call(b.Block().Func.Declare(name, ir.FuncOf(result, params...), "nounwind"), args...)
}
