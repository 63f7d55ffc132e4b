//go:build unix && !linux

package mapped

func avoidHugePages([]byte) {}
