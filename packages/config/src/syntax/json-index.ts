import {
  addMember,
  type ConfigNode,
  createList,
  createScalar,
  getChildLocation,
  MapNode,
  type MemberSource,
  type SourceLocation,
} from './config-node.js';

// The fields of a record.
const LINE = 0;
const COLUMN = 1;
const START_OFFSET = 2;
const END_OFFSET = 3;
/** The id of the first value after this one and its descendants. */
const NEXT_ID = 4;
const HAS_ESCAPE = 5;
const RECORD_LENGTH = 6;

/** Bounds the linear search of `mayHaveMember`. */
const MAX_SEARCHED_MEMBERS = 16;

/**
 * The position of each value of a JSON text, in document order. Nodes are created from it on demand,
 * since the garbage collector spends longer on a complete tree than the parser does.
 */
export class JsonIndex implements MemberSource {
  readonly #text: string;
  readonly #keys: string[] = [];
  #records = new Int32Array(64 * RECORD_LENGTH);

  constructor(text: string) {
    this.#text = text;
  }

  /** Returns the id of the value. The first child of a collection has the next id. */
  beginValue(key: string, line: number, column: number): number {
    const id = this.#keys.push(key) - 1;
    const record = id * RECORD_LENGTH;
    if (record === this.#records.length) {
      const records = new Int32Array(record * 4);
      records.set(this.#records);
      this.#records = records;
    }
    this.#records[record + LINE] = line;
    this.#records[record + COLUMN] = column;
    return id;
  }

  endValue(id: number, startOffset: number, endOffset: number, hasEscape: boolean): void {
    const records = this.#records;
    const record = id * RECORD_LENGTH;
    records[record + START_OFFSET] = startOffset;
    records[record + END_OFFSET] = endOffset;
    records[record + NEXT_ID] = this.#keys.length;
    records[record + HAS_ESCAPE] = hasEscape ? 1 : 0;
  }

  createNode(id: number, location: SourceLocation): ConfigNode {
    const start = this.#getField(id, START_OFFSET);
    const end = this.#getField(id, END_OFFSET);
    const token = this.#text[start];
    if (token === '{') return new MapNode(location, this, id);
    if (token === '[') return createList(location, this.#createItems(id, location));
    if (token === '"' && !this.#getField(id, HAS_ESCAPE)) {
      const content = this.#text.slice(start + 1, end - 1);
      return createScalar(location, content, content);
    }
    const sourceText = this.#text.slice(start, end);
    const value = JSON.parse(sourceText);
    return createScalar(location, value, token === '"' ? value : sourceText);
  }

  mayHaveMember(id: number, key: string): boolean {
    const endId = this.#getField(id, NEXT_ID);
    for (let child = id + 1, count = 0; child < endId; child = this.#getField(child, NEXT_ID)) {
      if (this.#keys[child] === key || ++count > MAX_SEARCHED_MEMBERS) return true;
    }
    return false;
  }

  addMembers(id: number, map: MapNode): void {
    const endId = this.#getField(id, NEXT_ID);
    for (let child = id + 1; child < endId; child = this.#getField(child, NEXT_ID)) {
      const key = this.#keys[child] as string;
      addMember(map, key, this.#createChild(child, map.location, key));
    }
  }

  #createItems(id: number, location: SourceLocation): ConfigNode[] {
    const items: ConfigNode[] = [];
    const endId = this.#getField(id, NEXT_ID);
    for (let child = id + 1; child < endId; child = this.#getField(child, NEXT_ID))
      items.push(this.#createChild(child, location, items.length));
    return items;
  }

  #createChild(id: number, parent: SourceLocation, key: string | number): ConfigNode {
    return this.createNode(
      id,
      getChildLocation(parent, key, this.#getField(id, LINE), this.#getField(id, COLUMN)),
    );
  }

  #getField(id: number, field: number): number {
    return this.#records[id * RECORD_LENGTH + field] as number;
  }
}
