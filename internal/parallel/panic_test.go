package parallel

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// A server recovers on the goroutine of a request, so a fault in a job must come out there.
func TestAPanicInAJobReachesTheCaller(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	const jobs = 16
	for faulty := range jobs {
		work := func(i int) {
			runtime.Gosched()
			if i == faulty {
				panic("a fault")
			}
		}
		job := func(i int) (int, error) {
			work(i)
			return i, t.Context().Err()
		}
		use := func(i int) {
			if i >= faulty {
				t.Errorf("result %d was used after the fault in job %d", i, faulty)
			}
		}
		for name, run := range map[string]func() error{
			"Each": func() error {
				return Each(t.Context(), jobs, func(i int) error {
					work(i)
					return nil
				})
			},
			"InOrder": func() error { return InOrder(t.Context(), jobs, job, use) },
		} {
			if got := panicOf(run); !strings.Contains(got, "a fault") || !strings.Contains(got, "panic_test.go") {
				t.Errorf("%s, job %d: got %q, want the fault and its place", name, faulty, got)
			}
		}
	}
}

func panicOf(run func() error) (text string) {
	defer func() { text += fmt.Sprint(recover()) }()
	return fmt.Sprint(run())
}
