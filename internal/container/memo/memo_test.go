package memo

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

type sized int

func (s sized) Bytes() int { return int(s) }

func TestAValueIsBuiltOnce(t *testing.T) {
	var cache Cache[int, sized]
	var builds atomic.Int32
	var group sync.WaitGroup
	for i := range 100 {
		group.Go(func() {
			if got, _ := cache.Get(t.Context(), i%5, func() (sized, error) { builds.Add(1); return sized(i % 5), nil }); int(got) != i%5 {
				t.Errorf("got %d for %d", got, i%5)
			}
		})
	}
	if group.Wait(); builds.Load() != 5 {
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
