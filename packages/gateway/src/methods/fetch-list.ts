import type { CallOptions, Tool } from '@x/protocol';
import { getOwnProperty, withSharedResult } from '@x/protocol/internal';
import { getAllowedTools } from '../access/allowed-tools.js';
import type { InboundRequest } from '../inbound/inbound-request.js';

interface ListSource<Item> {
  /** The member that requests are routed by. */
  readonly key: string;
  listItems(options: CallOptions): Promise<Item[]>;
  exposeItem?(item: Item): Item;
  /** Must read the caller's roles before it awaits anything, since other callers share the decision. */
  isAllowed(item: Item): boolean | Promise<boolean>;
}

/** By the manager's list, then by the caller's tools: that array is replaced when its roles or the views change. */
const allowedLists = new WeakMap<readonly unknown[], WeakMap<readonly Tool[], Promise<object[]>>>();

/** Resolves to the same array while the items and the caller's roles are unchanged. */
export async function fetchList<Item extends { server: string }>(
  request: InboundRequest,
  source: ListSource<Item>,
): Promise<readonly object[]> {
  const { caller } = request;
  const controller = new AbortController();
  request.onCancel = () => controller.abort();
  await caller.backend.discovery;
  const items = await source.listItems(withSharedResult({ signal: controller.signal }));
  return allowedLists
    .getOrInsertComputed(items, () => new WeakMap())
    .getOrInsertComputed(getAllowedTools(caller), () => selectItems(request, items, source));
}

/** Keeps the first item for each key, which is the one that requests are routed to, if the caller may use it. */
async function selectItems<Item extends { server: string }>(
  { caller }: InboundRequest,
  allItems: Item[],
  { key, exposeItem, isAllowed }: ListSource<Item>,
): Promise<object[]> {
  const seenKeys = new Set<unknown>();
  const items = (exposeItem ? allItems.map(exposeItem) : allItems).filter(
    (item) => !seenKeys.has(getOwnProperty(item, key)) && seenKeys.add(getOwnProperty(item, key)),
  );
  const decisions = caller.grant.policy.isUnrestricted ? undefined : await Promise.all(items.map(isAllowed));
  return items.filter((_item, index) => decisions?.[index] ?? true).map(({ server, ...item }) => item);
}
