package query

import "context"

// A Pacer shares the cores between one call and others. An error from it ends the call, and is no query's fault.
type Pacer interface {
	// Quick returns a context that ends when the call must stop to wait for [Pacer.Slow], if not before.
	Quick() context.Context
	// Slow waits until the call may take as long as it likes.
	Slow() error
	// Pause lets other calls go first if it is their turn. It is told how much memory the answer has so far.
	Pause(answerBytes int) error
	// Heavy runs work that may take a pass over the whole map.
	Heavy(work func()) error
}

func (c *Call) paced(err error) error {
	if err != nil {
		c.stopped = true
	}
	return err
}

func (c *Call) heavy(work func() error) (err error) {
	if c.Pacer == nil {
		return work()
	}
	if refusal := c.Pacer.Heavy(func() { err = work() }); refusal != nil {
		return c.paced(refusal)
	}
	return err
}

func (c *Call) slow() error {
	if c.Pacer == nil {
		return nil
	}
	return c.paced(c.Pacer.Slow())
}

func (c *Call) pause(answerBytes int) error {
	if c.Pacer == nil {
		return nil
	}
	return c.paced(c.Pacer.Pause(answerBytes))
}

// pauseOrStop is a pause within one long query. It also fails if the call's context is done.
func (c *Call) pauseOrStop(answerBytes int) error {
	if err := c.Context.Err(); err != nil {
		return err
	}
	return c.pause(answerBytes)
}

// tryQuickly is for work whose length shows only in doing it, and that cannot pause.
// If it is stopped for taking long, it starts again when its turn has come.
func (c *Call) tryQuickly(work func(context.Context) (stopped bool)) error {
	ctx := c.Context
	if c.Pacer != nil {
		ctx = c.Pacer.Quick()
	}
	if !work(ctx) || ctx.Err() == nil || c.Context.Err() != nil {
		return nil
	}
	if err := c.slow(); err != nil {
		return err
	}
	work(c.Context)
	return nil
}
