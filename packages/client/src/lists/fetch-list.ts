import {
  type CallOptions,
  isTowerError,
  type JsonObject,
  RPC,
  type ServerCapabilities,
  stringifyJson,
  TowerError,
} from '@x/protocol';
import { estimateHeapBytes, isJsonNumber, isObject, MAX_DEPTH, parseResult } from '@x/protocol/internal';
import type { EraProtocol } from '../eras/era-protocol.js';
import type { EmitWarning } from '../events.js';
import { ListAllocation } from './list-allocation.js';

const MAX_PAGES = 20_000;
const MAX_ITEMS = 250_000;
/** Some servers return a new cursor even past the end. */
const MAX_PAGES_WITHOUT_NEW_ITEMS = 100;

const LISTS = {
  tools: { method: 'tools/list', capability: 'tools', idKey: 'name' },
  prompts: { method: 'prompts/list', capability: 'prompts', idKey: 'name' },
  resources: { method: 'resources/list', capability: 'resources', idKey: 'uri' },
  resourceTemplates: { method: 'resources/templates/list', capability: 'resources', idKey: 'uriTemplate' },
} as const satisfies Record<string, { method: string; capability: keyof ServerCapabilities; idKey: string }>;

export type ListName = keyof typeof LISTS;

export interface FetchedList {
  readonly items: JsonObject[];
  /** The minimum over all pages. */
  readonly ttlMs: number;
  /** Must be released when the client no longer retains `items`. */
  readonly allocation: ListAllocation;
}

/** Fetches every page of a list. Items without an identifier are skipped, and duplicates are dropped. */
export async function fetchList(
  protocol: EraProtocol,
  listName: ListName,
  options: CallOptions,
  emitWarning: EmitWarning,
): Promise<FetchedList> {
  const { method } = LISTS[listName];
  const itemsById = new Map<string, JsonObject>();
  const allocation = new ListAllocation(method, () => itemsById.clear());
  let ttlMs = Number.POSITIVE_INFINITY;
  let pagesWithoutNewItems = 0;
  const addPage = (page: JsonObject, isFirstPage: boolean): boolean => {
    if (isFirstPage) itemsById.clear();
    const previousCount = itemsById.size;
    ttlMs = Math.min(ttlMs, isJsonNumber(page.ttlMs) ? page.ttlMs : 0);
    allocation.addBytes(addPageItems(itemsById, page, listName, emitWarning));
    if (itemsById.size > MAX_ITEMS) throw createLengthError(method, `${MAX_ITEMS} items`);
    pagesWithoutNewItems = itemsById.size > previousCount ? 0 : pagesWithoutNewItems + 1;
    if (pagesWithoutNewItems < MAX_PAGES_WITHOUT_NEW_ITEMS) return true;
    emitWarning(
      `Stopped ${method} after ${MAX_PAGES_WITHOUT_NEW_ITEMS} consecutive pages without a new item.`,
    );
    return false;
  };
  try {
    await requestPages(protocol, listName, options, addPage);
    allocation.markComplete();
  } catch (error) {
    allocation.release();
    throw error;
  }
  const items = [...itemsById.values()];
  itemsById.clear();
  return { items, ttlMs, allocation };
}

/** Stops at the last page, or when `addPage` returns false. */
async function requestPages(
  protocol: EraProtocol,
  listName: ListName,
  options: CallOptions,
  addPage: (page: JsonObject, isFirstPage: boolean) => boolean,
): Promise<void> {
  const { method, capability } = LISTS[listName];
  const { capabilities } = protocol.server;
  const isDeclared = Boolean(capabilities[capability]);
  // Some servers declare no list capability at all, but implement the methods.
  if (!isDeclared && Object.values(LISTS).some((list) => capabilities[list.capability])) return;

  const seenCursors = new Set<string>();
  let cursor: unknown;
  let hasRestarted = false;
  while (seenCursors.size < MAX_PAGES) {
    let page: JsonObject;
    try {
      page = parseResult(await protocol.sendRequest(method, cursor === undefined ? {} : { cursor }, options));
    } catch (error) {
      if (isEndOfList(error, cursor, isDeclared)) return;
      if (cursor === undefined || hasRestarted || !isTowerError(error, RPC.INVALID_PARAMS)) throw error;
      // The list changed during pagination, which invalidated the cursor.
      hasRestarted = true;
      cursor = undefined;
      seenCursors.clear();
      continue;
    }
    if (!addPage(page, cursor === undefined)) return;
    cursor = page.nextCursor;
    if (cursor == null) return;
    const cursorJson = stringifyJson(cursor);
    if (seenCursors.has(cursorJson)) return;
    seenCursors.add(cursorJson);
  }
  throw createLengthError(method, `${MAX_PAGES} pages`);
}

function createLengthError(method: string, limit: string): TowerError {
  return new TowerError('MESSAGE_TOO_LARGE', `The result of ${method} exceeds the limit of ${limit}.`, {
    possiblyExecuted: true,
  });
}

/** Whether an error response means that the page at `cursor` does not exist. */
function isEndOfList(error: unknown, cursor: unknown, isDeclared: boolean): boolean {
  if (!isTowerError(error) || typeof error.code !== 'number') return false;
  if (cursor === undefined) return error.code === RPC.METHOD_NOT_FOUND || !isDeclared;
  // An empty cursor is valid, but some languages also serialize an absent one that way.
  return cursor === '';
}

/** Returns the estimated size of the page's items and cursor. */
function addPageItems(
  itemsById: Map<string, JsonObject>,
  page: JsonObject,
  listName: ListName,
  emitWarning: EmitWarning,
): number {
  const { method, idKey } = LISTS[listName];
  const items = page[listName] ?? [];
  let pageBytes = estimateHeapBytes(page.nextCursor);
  if (!Number.isFinite(pageBytes)) throw createLengthError(method, `${MAX_DEPTH} levels in its cursor`);
  if (!Array.isArray(items)) {
    emitWarning(`Skipped a page of ${method}: "${listName}" has type ${typeof items}; expected an array.`);
    return pageBytes;
  }
  let skippedCount = 0;
  for (const item of items) {
    const id = isObject(item) ? item[idKey] : undefined;
    if (typeof id !== 'string' || id === '') {
      skippedCount++;
      continue;
    }
    const itemBytes = estimateHeapBytes(item);
    if (Number.isFinite(itemBytes)) {
      pageBytes += itemBytes;
      itemsById.getOrInsert(id, item);
    } else
      emitWarning(
        `Skipped ${JSON.stringify(id)} of ${method}: the item is nested more than ${MAX_DEPTH} deep.`,
      );
  }
  if (skippedCount > 0)
    emitWarning(`Skipped ${skippedCount} of the items of ${method} for a missing "${idKey}".`);
  return pageBytes;
}
