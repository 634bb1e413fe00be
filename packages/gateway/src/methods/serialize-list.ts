import { RawJson, type Revision } from '@x/protocol';
import type { InboundRequest } from '../inbound/inbound-request.js';
import { type TranslatedResult, translateResult } from '../translate/translate-result.js';

const serializedLists = new WeakMap<readonly unknown[], Map<Revision, TranslatedResult>>();

/** Serializes `items` under the member `listName`, once for each array and revision. */
export function serializeList<Item>(
  request: InboundRequest,
  listName: string,
  items: readonly Item[],
  translateItem: (item: Item, revision: Revision) => object,
): TranslatedResult {
  return serializedLists
    .getOrInsertComputed(items, () => new Map())
    .getOrInsertComputed(request.revision, (revision) =>
      translateResult(
        RawJson.from({ [listName]: items.map((item) => translateItem(item, revision)) }),
        request,
      ),
    );
}
