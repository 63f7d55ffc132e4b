package parallel

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestResultsComeInOrderUntilAJobFails(t *testing.T) {
	broken := errors.New("broken")
	var got []int
	err := InOrder(t.Context(), 1000, func(i int) (int, error) {
		if i >= 500 {
			return 0, broken
		}
		return i, nil
	}, func(i int) { got = append(got, i) })
	if !errors.Is(err, broken) || len(got) != 500 || !slices.IsSorted(got) {
		t.Errorf("%d results, and the error %v", len(got), err)
	}
}

func TestAContextStopsTheJobs(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := Each(ctx, 1<<40, func(int) error {
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
