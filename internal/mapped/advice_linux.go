package mapped

import "golang.org/x/sys/unix"

// avoidHugePages keeps one touch from making 2 MB resident. It is only advice, so it may fail.
func avoidHugePages(data []byte) { _ = unix.Madvise(data, unix.MADV_NOHUGEPAGE) }
