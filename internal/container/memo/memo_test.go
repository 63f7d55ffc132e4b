package memo

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

type sized int

func (s sized) Bytes() int { return int(s) }

func TestAValueIsBuiltOnce(t *testing.T) {
	var cache Cache[int, sized]
	var builds atomic.Int32
	var group sync.WaitGroup
	for i := range 100 {
		group.Go(func() {
			got, _ := cache.Get(t.Context(), i%5, func() (sized, error) { builds.Add(1); return sized(i % 5), nil })
			if int(got) != i%5 {
				t.Errorf("got %d for %d", got, i%5)
			}
		})
	}
	group.Wait()
	if builds.Load() != 5 {
		t.Errorf("%d builds of 5 values", builds.Load())
	}
}

func TestWhatWasUsedLongestAgoGoes(t *testing.T) {
	const third = MaxBytes/3 - 10
	var cache Cache[int, sized]
	get := func(keys ...int) []sized {
		for _, bytes := range keys {
			_, _ = cache.Get(t.Context(), bytes, func() (sized, error) { return sized(bytes), nil })
		}
		return slices.Sorted(slices.Values(cache.Values()))
	}
	if got := get(third, third+1, third+2, third, third+3); !slices.Equal(got, []sized{third, third + 2, third + 3}) {
		t.Errorf("kept %v", got)
	}
	if got := get(MaxBytes + 1); !slices.Equal(got, []sized{MaxBytes + 1}) {
		t.Errorf("kept %v", got)
	}
	for key := range 3 * MaxEntries {
		if got := get(key); len(got) > MaxEntries+1 {
			t.Fatalf("kept %d values", len(got))
		}
	}
}

func TestGetAloneKeepsTheLastUsedAndNoError(t *testing.T) {
	var cache Cache[rune, sized]
	bounds := Bounds{Bytes: 100}
	if _, err := cache.GetAlone('a', bounds, func() (sized, error) { return 0, errAbandoned }); err == nil {
		t.Error("the error is lost")
	}
	var built []rune
	for _, key := range "abacab" {
		_, _ = cache.GetAlone(key, bounds, func() (sized, error) {
			built = append(built, key)
			return 50, nil
		})
	}
	if string(built) != "abcb" || cache.Bytes() != 100 {
		t.Errorf("built %q, and holds %d bytes", string(built), cache.Bytes())
	}
}

func TestEvictPassesOverWhatRefusesOrFreesNothing(t *testing.T) {
	var dropped []int
	var items []Item
	for i, bytes := range []int64{10, 0, 10, 10, 10, 10} {
		items = append(items, Item{LastUse: int64(i), Bytes: bytes, Drop: func() bool {
			if i > 0 {
				dropped = append(dropped, i)
			}
			return i > 0
		}})
	}
	slices.Reverse(items)
	Bounds{Bytes: 30}.Evict(items)
	if !slices.Equal(dropped, []int{2, 3}) {
		t.Errorf("dropped %v", dropped)
	}
}

func TestAStoppedBuildFailsNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var cache Cache[int, sized]
		ctx, stop := context.WithCancel(t.Context())
		var group sync.WaitGroup
		group.Go(func() {
			_, err := cache.Get(ctx, 1, func() (sized, error) {
				<-ctx.Done()
				return 0, errors.New("half done")
			})
			if !errors.Is(err, context.Canceled) {
				t.Errorf("the caller that stopped got %v", err)
			}
		})
		synctest.Wait()
		var builds atomic.Int32
		for range 3 {
			group.Go(func() {
				got, err := cache.Get(t.Context(), 1, func() (sized, error) { return sized(builds.Add(1)), nil })
				if got != 1 || err != nil {
					t.Errorf("a caller that waited got %d, %v", got, err)
				}
			})
		}
		synctest.Wait()
		if builds.Load() != 0 {
			t.Error("a second build ran beside the first")
		}
		stop()
		group.Wait()
	})
}

func TestACallerCanStopWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var cache Cache[int, sized]
		slow := func() (sized, error) {
			time.Sleep(time.Hour)
			return 7, nil
		}
		go func() { _, _ = cache.Get(t.Context(), 1, slow) }()
		synctest.Wait()
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if _, err := cache.Get(ctx, 1, nil); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		if got, err := cache.Get(t.Context(), 1, nil); got != 7 || err != nil {
			t.Errorf("the build gave %d, %v", got, err)
		}
	})
}

func TestKeep(t *testing.T) {
	for _, c := range []struct {
		bounds       Bounds
		values, want []sized
	}{
		{Bounds{Bytes: 10}, []sized{4, 5, 0, 3}, []sized{4, 5, 0}},
		{Bounds{Bytes: 10}, []sized{40, 5}, []sized{40}},
		{Bounds{Bytes: 10, Entries: 2}, []sized{1, 2, 3}, []sized{1, 2}},
		{Bounds{Bytes: 10}, nil, nil},
	} {
		if got := Keep(c.bounds, slices.Clone(c.values)); !slices.Equal(got, c.want) {
			t.Errorf("%v within %v: got %v, want %v", c.values, c.bounds, got, c.want)
		}
	}
}
