package main

// #cgo LDFLAGS: -ldl
// void *call_hook(void);
import "C"

import "runtime"

// The context function of a traceback is Go's one hook round every call from C. See signals_linux.c.
func init() {
	runtime.SetCgoTraceback(0, nil, C.call_hook(), nil)
}
