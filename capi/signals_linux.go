package main

// #cgo LDFLAGS: -ldl
// void *signal_shield(void);
import "C"

import "runtime"

// The context function of a traceback is Go's one hook round every call from C. See signals_linux.c.
func init() {
	if shield := C.signal_shield(); shield != nil {
		runtime.SetCgoTraceback(0, nil, shield, nil)
	}
}
