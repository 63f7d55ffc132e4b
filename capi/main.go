// Command capi is the C library, built with -buildmode=c-shared. walkmap.h documents its functions.
//
// Each function checks and converts its arguments, asks the root package, and writes the answer to the caller's
// memory. It does so inside [guard], so that no panic reaches C.
package main

// #include "bridge.h"
import "C"

import "sync"

// version is set by tools/release, at link time.
var version = "devel"

var versionText = sync.OnceValue(func() *C.char { return C.CString(version) })

func main() {}

//export walkmap_version
func walkmap_version() *C.const_char { return versionText() }
