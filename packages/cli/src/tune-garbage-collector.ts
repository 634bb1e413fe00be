import { setFlagsFromString } from 'node:v8';

/** For a process that forwards messages: its heap is small, and nearly all that it allocates is short-lived. */
export function tuneGarbageCollector(): void {
  // Otherwise, once a burst of calls has survived a scavenge, the objects of every later call are allocated in the
  // old generation, where they retain their messages until a major collection.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // V8's own maximum. Buffers count as growth, so a lower value causes a major collection after every few megabytes.
  setFlagsFromString('--heap-growing-percent=300');
  // A major collection between calls frees the hidden classes of per-call objects, and with them the optimized
  // code of the whole request path, which then takes tens of thousands of calls to recover.
  setFlagsFromString('--retain-maps-for-n-gc=1000');
  // The collection that shrinks an idle heap frees them regardless, so it waits five minutes, not eight seconds.
  setFlagsFromString('--memory-reducer-delay-ms=300000');
}
