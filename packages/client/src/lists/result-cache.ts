import { type CallOptions, decodeJson, type JsonObject, stringifyJson } from '@x/protocol';
import { acceptsSharedResult, estimateHeapBytes, getCallTenant } from '@x/protocol/internal';

/** In characters of keys and JSON, over all entries. */
const MAX_SIZE = 4 * 1024 * 1024;
/** A larger result cannot fit, so it is not serialized. */
const MAX_PARSED_BYTES = 8 * MAX_SIZE;

interface CacheEntry {
  readonly json: string;
  readonly expiresAt: number;
  /** Weak, since `MAX_SIZE` does not count it. */
  sharedResult?: WeakRef<JsonObject>;
}

/** Caches results for their `ttlMs`. Entries are stored as JSON text, so a hit is a copy unless its caller accepts a shared one. */
export class ResultCache {
  readonly #entries = new Map<string, CacheEntry>();
  #size = 0;
  /** Incremented by each invalidation, so that a load that overlaps one is not cached. */
  #generation = 0;

  async getOrLoad<T extends JsonObject>(
    key: string,
    options: CallOptions,
    load: () => Promise<T>,
  ): Promise<T> {
    // `headers`, `meta` and `proxy` can change the caller's identity.
    if (options.headers || options.meta || options.proxy || options.signal?.aborted) return load();
    if (getCallTenant(options) !== undefined) return load();
    const entry = this.#entries.get(key);
    if (entry && performance.now() < entry.expiresAt) return readEntry(entry, options) as T;
    const generation = this.#generation;
    const result = await load();
    const { ttlMs } = result;
    if (
      typeof ttlMs === 'number' &&
      ttlMs > 0 &&
      generation === this.#generation &&
      estimateHeapBytes(result) < MAX_PARSED_BYTES
    ) {
      this.#setEntry(key, stringifyJson(result), performance.now() + ttlMs);
    }
    return result;
  }

  invalidateKey(key: string): void {
    this.#generation++;
    this.#deleteEntry(key);
  }

  invalidateAll(): void {
    this.#generation++;
    this.#entries.clear();
    this.#size = 0;
  }

  #setEntry(key: string, json: string, expiresAt: number): void {
    this.#deleteEntry(key);
    if (key.length + json.length > MAX_SIZE) return;
    this.#entries.set(key, { json, expiresAt });
    this.#size += key.length + json.length;
    for (const oldestKey of this.#entries.keys()) {
      if (this.#size <= MAX_SIZE) break;
      this.#deleteEntry(oldestKey);
    }
  }

  #deleteEntry(key: string): void {
    const entry = this.#entries.get(key);
    if (entry) this.#size -= key.length + entry.json.length;
    this.#entries.delete(key);
  }
}

function readEntry(entry: CacheEntry, options: CallOptions): JsonObject {
  if (!acceptsSharedResult(options)) return decodeJson(entry.json) as JsonObject;
  const result = entry.sharedResult?.deref() ?? (decodeJson(entry.json) as JsonObject);
  entry.sharedResult = new WeakRef(result);
  return result;
}
