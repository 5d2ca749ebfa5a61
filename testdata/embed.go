// Package testdata carries the everyday C and C++ programs into the executable,
// for polgo bench to measure when it is given none.
package testdata

import "embed"

// Programs holds the directory "programs".
//
//go:embed programs/*.c programs/*.cpp
var Programs embed.FS
