/**
 * Runs one job at a time and skips to the newest input, so that a drag gets
 * answers as fast as they come and never builds a queue.
 */
export function latest<T>(job: (input: T) => Promise<void>): (input: T) => Promise<void> {
  let waiting: [T] | null = null;
  let running = false;
  return async (input) => {
    waiting = [input];
    if (running) return;
    running = true;
    try {
      while (waiting) {
        const [next] = waiting;
        waiting = null;
        await job(next);
      }
    } finally {
      running = false;
    }
  };
}
