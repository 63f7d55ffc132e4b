//go:build !linux

package cli

func obeyMemoryCap() (release func()) { return func() {} }
