// Package e2e holds the tests that take source through a compiler, polgo and the
// compiler again, and run the result. With POLGO_FULL=1 they try many more
// combinations of flags, which takes the better part of an hour.
package e2e
