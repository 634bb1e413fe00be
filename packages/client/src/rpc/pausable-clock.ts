import { MAX_DELAY_MS } from '@x/protocol/internal';

const PAUSED_POLL_INTERVAL_MS = 250;

export interface ClockTimer {
  /** Sets whether the timer keeps the event loop alive, which it initially does. */
  setRef(hasRef: boolean): void;
  cancel(): void;
}

/** A monotonic clock that pauses while the transport waits for something other than the server, such as a login. */
export class PausableClock {
  #pauseCount = 0;
  #pausedAt = 0;
  #totalPausedMs = 0;

  now(): number {
    return (this.#pauseCount === 0 ? performance.now() : this.#pausedAt) - this.#totalPausedMs;
  }

  pauseUntil(promise: Promise<unknown>): void {
    if (this.#pauseCount++ === 0) this.#pausedAt = performance.now();
    const resume = (): void => {
      if (--this.#pauseCount === 0) this.#totalPausedMs += performance.now() - this.#pausedAt;
    };
    promise.then(resume, resume);
  }

  scheduleAt(deadline: number, callback: () => void): ClockTimer {
    let timeout: NodeJS.Timeout;
    let status: 'ref' | 'unref' | 'cancelled' = 'ref';
    const startTimeout = (): void => {
      const delay = Math.max(deadline - this.now(), this.#pauseCount > 0 ? PAUSED_POLL_INTERVAL_MS : 1);
      // After an event loop stall, a response may be buffered. It is read before the first `setImmediate`, and
      // delivered before the second.
      timeout = setTimeout(
        () => setImmediate(setImmediate, checkDeadline),
        Math.min(Math.ceil(delay), MAX_DELAY_MS),
      );
      if (status === 'unref') timeout.unref();
    };
    const checkDeadline = (): void => {
      if (status === 'cancelled') return;
      if (this.now() >= deadline) callback();
      else startTimeout();
    };
    startTimeout();
    return {
      setRef(hasRef) {
        status = hasRef ? 'ref' : 'unref';
        if (hasRef) timeout.ref();
        else timeout.unref();
      },
      cancel() {
        status = 'cancelled';
        clearTimeout(timeout);
      },
    };
  }
}
