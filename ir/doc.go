// Package ir reads, edits and writes the text form of LLVM 14 to 22.
//
// [Parse] scans a file into an immutable [Module], which goroutines may share.
// [Module.Body] parses one function into a private, mutable [Function], and
// [Module.Write] copies the input with the changed functions reprinted.
// Whatever the package does not interpret is kept as text.
//
// A [Builder] makes new instructions in the dialect of the module, with typed
// or opaque pointers, and [Verify] checks the result.
package ir
