package isl

// #include <isl/version.h>
import "C"

import "strings"

// Version names the release of the library that is loaded, such as "isl-0.25-GMP".
func Version() string { return strings.TrimSpace(C.GoString(C.isl_version())) }
