package server

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"walkmap.example/walkmap/internal/quota"
)

// slice is how long a request works before it counts as slow, and then between looks at who else waits.
const slice = 5 * time.Millisecond

// grace is how long a batch of short queries may work before it counts as slow. It is more than
// a slice, so that a tick's batch does not end up behind long searches when its thread was held up.
const grace = 4 * slice

// A ticket is what one request holds of the [gate]. It is the request's [query.Pacer].
//
// A request works only while it has a worker's turn, and lends that out whenever it waits for anything else.
// After its first slice it needs a turn in the slow lane too. So most workers are always left to quick requests.
type ticket struct {
	gate    *gate
	ctx     context.Context
	arrival time.Time
	owners  atomic.Int32 // the handler and the work: either may end first

	// What to give back at the end.
	lingers, overdrawn     bool
	bodyBytes, answerBytes int64

	wasHeavy bool
	began    time.Time     // of this slice
	used     time.Duration // in those before

	mutex     sync.Mutex // guards the rest against the alarm
	slow      bool       // it has a turn in the slow lane
	endLong   func()     // nil until the work has turned out to be long
	quick     context.Context
	stopQuick context.CancelFunc
	alarm     *time.Timer // nil unless quick is watched
}

// enter never waits. The owner of a ticket must release it.
func (g *gate) enter() (*ticket, error) {
	if !g.present.take(1) {
		return nil, busy(g.present.limit, "requests at once")
	}
	t := &ticket{gate: g, arrival: time.Now()}
	t.owners.Store(1)
	return t, nil
}

func (t *ticket) release() {
	if t.owners.Add(-1) > 0 {
		return
	}
	g := t.gate
	g.present.give(1)
	g.bodies.give(t.bodyBytes)
	g.answers.give(t.answerBytes)
	if t.lingers {
		g.lingering.give(1)
	}
	if t.overdrawn {
		<-g.overdraft
	}
}

// holdBody accounts for a large body before it is read.
func (t *ticket) holdBody(bytes int64) error {
	if !t.gate.bodies.take(bytes) {
		return busy(t.gate.bodies.limit, "bytes of large requests")
	}
	t.bodyBytes = bytes
	return t.linger()
}

// linger comes before a wait that may be long.
func (t *ticket) linger() error {
	if !t.lingers && !t.gate.lingering.take(1) {
		return busy(t.gate.lingering.limit, "long requests at once")
	}
	t.lingers = true
	return nil
}

// start waits for a turn to work. After nil, the caller must finish.
func (t *ticket) start(ctx context.Context) error {
	t.ctx = ctx
	if t.bodyBytes > 0 { // even to read it is slow
		if err := t.gate.slow.take(ctx, t.rank()); err != nil {
			return err
		}
		t.slow = true
	}
	if err := take(ctx, t.gate.working); err != nil {
		t.leaveLane()
		return err
	}
	if t.slow {
		t.beginLong()
	}
	t.began = time.Now()
	t.owners.Add(1)
	return nil
}

func (t *ticket) finish() {
	t.leaveLane()
	<-t.gate.working
	if t.endLong != nil {
		t.endLong()
	}
	t.release()
}

// beginLong must not race with the alarm: it is called by that, or once that is stopped.
func (t *ticket) beginLong() {
	if t.endLong == nil {
		t.endLong = quota.BeginLongWork()
	}
}

func (t *ticket) rank() rank { return rankOf(t.arrival, t.used) }

// stopAlarm reports whether the request is in the slow lane. That then stays as it is until the next call of Quick.
func (t *ticket) stopAlarm() (slow bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.alarm != nil {
		t.alarm.Stop()
		t.stopQuick()
		t.alarm = nil
	}
	return t.slow
}

func (t *ticket) leaveLane() {
	if t.stopAlarm() {
		t.slow = false
		t.gate.slow.give()
	}
}

// lend gives the worker's turn to others for the time of a wait, and then begins a new slice.
func (t *ticket) lend(wait func() error) error {
	t.used += time.Since(t.began)
	<-t.gate.working
	err := wait()
	t.gate.working <- struct{}{}
	t.began = time.Now()
	return err
}

// await is for a wait that may be long, such as that for a map.
func (t *ticket) await(wait func() error) error {
	if err := t.linger(); err != nil {
		return err
	}
	t.leaveLane()
	return t.lend(wait)
}

// Quick implements [query.Pacer].
func (t *ticket) Quick() context.Context {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.slow {
		return t.ctx
	}
	if t.alarm == nil {
		t.quick, t.stopQuick = context.WithCancel(t.ctx)
		t.alarm = time.AfterFunc(slice-time.Since(t.began), t.overrun)
	}
	return t.quick
}

// overrun stops a search that is past its slice, unless the slow lane has room for it.
func (t *ticket) overrun() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.alarm == nil || t.slow {
		return
	}
	t.beginLong()
	t.slow = t.gate.slow.tryTake()
	if !t.slow {
		t.stopQuick()
	}
}

// Slow implements [query.Pacer].
func (t *ticket) Slow() error {
	if t.stopAlarm() {
		return nil
	}
	return t.queue(t.gate.slow.take)
}

func (t *ticket) queue(wait func(context.Context, rank) error) error {
	if err := t.linger(); err != nil {
		return err
	}
	t.beginLong()
	err := t.lend(func() error { return wait(t.ctx, t.rank()) })
	t.slow = err == nil
	return err
}

// Pause implements [query.Pacer].
func (t *ticket) Pause(answerBytes int) error {
	if err := t.holdAnswer(int64(answerBytes)); err != nil {
		return err
	}
	if time.Since(t.began) < slice {
		return nil
	}
	if !t.lingers && t.used+time.Since(t.began) < grace {
		return nil
	}
	if t.stopAlarm() {
		return t.queue(t.gate.slow.yield)
	}
	return t.queue(t.gate.slow.take)
}

// holdAnswer accounts for a large answer. Once there is no memory left for those, they are made one at a time.
func (t *ticket) holdAnswer(bytes int64) error {
	if bytes <= max(smallBytes, t.answerBytes) || t.overdrawn {
		return nil
	}
	if t.gate.answers.take(bytes - t.answerBytes) {
		t.answerBytes = bytes
		return nil
	}
	if err := t.await(func() error { return take(t.ctx, t.gate.overdraft) }); err != nil {
		return err
	}
	t.overdrawn = true
	return nil
}

// Heavy implements [query.Pacer].
func (t *ticket) Heavy(work func()) error {
	t.leaveLane()
	if !tryTake(t.gate.heavy) {
		if err := t.await(func() error { return take(t.ctx, t.gate.heavy) }); err != nil {
			return err
		}
	}
	defer func() { <-t.gate.heavy }()
	if err := t.ctx.Err(); err != nil {
		return err // nobody waits for what could not be stopped once begun
	}
	t.beginLong()
	t.wasHeavy = true
	work()
	return nil
}
