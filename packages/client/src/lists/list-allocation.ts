import { TowerError } from '@x/protocol';

const MAX_LIST_BYTES = 256 * 1024 * 1024;
const LIST_HEAP_FRACTION = 1 / 4;
const TOTAL_HEAP_FRACTION = 3 / 8;
/** A list of this size is always accepted, so that large lists cannot lock out ordinary servers. */
const GUARANTEED_BYTES = 1024 * 1024;

/** The lists above `GUARANTEED_BYTES` that are being fetched, in all clients of the process. */
const evictableAllocations = new Set<ListAllocation>();
let totalBytes = 0;
let heapLimit: number | undefined;

/** The memory that one list occupies, counted against a limit per list and a limit per process. */
export class ListAllocation {
  readonly #method: string;
  readonly #discardItems: () => void;
  #byteCount = 0;
  #error: TowerError | undefined;

  constructor(method: string, discardItems: () => void) {
    this.#method = method;
    this.#discardItems = discardItems;
  }

  /** Throws `MESSAGE_TOO_LARGE` if this list was evicted. Past the process limit, the largest is evicted first. */
  addBytes(byteCount: number): void {
    if (this.#error) throw this.#error;
    this.#byteCount += byteCount;
    totalBytes += byteCount;
    if (this.#byteCount <= GUARANTEED_BYTES) return;
    evictableAllocations.add(this);
    heapLimit ??= process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit;
    const listLimit = Math.min(MAX_LIST_BYTES, heapLimit * LIST_HEAP_FRACTION);
    const totalLimit = heapLimit * TOTAL_HEAP_FRACTION;
    if (this.#byteCount > listLimit) this.#evict(listLimit, 'one list');
    while (!this.#error && totalBytes > totalLimit) {
      const largest = evictableAllocations.values().reduce((a, b) => (b.#byteCount > a.#byteCount ? b : a));
      largest.#evict(totalLimit, 'the lists of all servers');
    }
    if (this.#error) throw this.#error;
  }

  /** A complete list still counts until `release`, but can no longer be evicted. */
  markComplete(): void {
    if (this.#error) throw this.#error;
    evictableAllocations.delete(this);
  }

  release(): void {
    evictableAllocations.delete(this);
    totalBytes -= this.#byteCount;
    this.#byteCount = 0;
  }

  #evict(limit: number, scope: string): void {
    const reason = `The pages of ${this.#method} occupy about ${this.#byteCount} bytes, which exceeds the limit of ${Math.floor(limit)} bytes for ${scope}.`;
    this.#error = new TowerError('MESSAGE_TOO_LARGE', reason, { possiblyExecuted: true });
    this.release();
    this.#discardItems();
  }
}
