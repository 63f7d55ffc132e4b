//go:build !linux

package cli

func obeyMemoryCap() {}
