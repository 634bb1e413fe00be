import { isDeepStrictEqual } from 'node:util';
import type { RoutedServer } from '../server/routed-server.js';

type ServerLists = readonly (readonly [server: RoutedServer, items: readonly unknown[]])[];

/** Remembers one merged list. It is held weakly, so that idle tenants retain none. */
export class ListMemo<Item> {
  readonly #sources = new WeakMap<Item[], { lists: ServerLists; variant: unknown }>();
  #merged: WeakRef<Item[]> | undefined;

  /** Returns the previous array if `lists` and `variant` are unchanged. */
  getOrMerge(lists: ServerLists, mergeLists: () => Item[], variant?: unknown): Item[] {
    const previous = this.#merged?.deref();
    const source = previous && this.#sources.get(previous);
    const isUnchanged = source && source.variant === variant && areListsEqual(source.lists, lists);
    const merged = previous && isUnchanged ? previous : mergeLists();
    // Also if unchanged, so that a list that the client has cached again is next compared by identity.
    this.#sources.set(merged, { lists, variant });
    this.#merged = new WeakRef(merged);
    return merged;
  }

  invalidate(): void {
    this.#merged = undefined;
  }
}

function areListsEqual(left: ServerLists, right: ServerLists): boolean {
  return (
    left.length === right.length &&
    left.every(
      ([server, items], index) => server === right[index]?.[0] && isDeepStrictEqual(items, right[index][1]),
    )
  );
}
