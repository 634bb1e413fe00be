import { TowerError } from '../tower-error.js';
import { CLOSE_BRACE, COLON, COMMA, OPEN_BRACE } from './ascii.js';
import { JsonScanner } from './json-scanner.js';

/** The offsets of a JSON value in a buffer. */
export interface ValueIndex {
  readonly start: number;
  readonly end: number;
  /** Present for an object within the indexed depth. In source order, duplicates included. */
  readonly members?: readonly MemberIndex[];
}

export interface MemberIndex {
  readonly key: string;
  readonly keyStart: number;
  readonly value: ValueIndex;
}

/** Bounds the index of an object; the objects that we index are messages, `params`, results and `_meta`. */
const MAX_INDEXED_MEMBERS = 10_000;

/** Validates the value at `start`, and indexes the members of objects down to `depth` levels. */
export function indexValue(source: Buffer, start: number, depth: number): ValueIndex {
  return indexAt(new JsonScanner(source), start, depth);
}

/** Like `indexValue`, for a buffer that holds exactly one value. */
export function indexDocument(source: Buffer, depth: number): ValueIndex {
  const scanner = new JsonScanner(source);
  const root = indexAt(scanner, scanner.skipWhitespace(0), depth);
  const end = scanner.skipWhitespace(root.end);
  if (end < source.length) throw scanner.createSyntaxError(end);
  return root;
}

function indexAt(scanner: JsonScanner, start: number, depth: number): ValueIndex {
  if (depth === 0 || scanner.bytes[start] !== OPEN_BRACE) {
    return { start, end: scanner.skipValue(start), members: undefined };
  }
  const members: MemberIndex[] = [];
  let index = scanner.skipWhitespace(start + 1);
  while (scanner.bytes[index] !== CLOSE_BRACE) {
    if (members.length === MAX_INDEXED_MEMBERS) throw createTooManyMembersError();
    const keyStart = members.length === 0 ? index : scanner.skipDelimiter(index, COMMA);
    const keyEnd = scanner.skipString(keyStart);
    const value = indexAt(scanner, scanner.skipDelimiter(keyEnd, COLON), depth - 1);
    members.push({ key: decodeKey(scanner.bytes, keyStart, keyEnd), keyStart, value });
    index = scanner.skipWhitespace(value.end);
  }
  return { start, end: index + 1, members };
}

const MAX_CACHED_KEY_BYTES = 64;
/** Messages repeat a few keys, and comparing with a recent one is cheaper than a call into `Buffer`. */
const recentKeys: (string | undefined)[] = new Array(256);

function decodeKey(source: Buffer, start: number, end: number): string {
  const length = end - start - 2;
  const slot = (length * 31 + (source[start + 1] as number) * 7 + (source[end - 2] as number)) & 255;
  const recentKey = recentKeys[slot];
  if (recentKey?.length === length && matchesAscii(source, start + 1, recentKey)) return recentKey;
  const key: string = JSON.parse(source.toString('utf8', start, end));
  // Equal lengths imply ASCII without escapes, so the key equals its bytes.
  if (key.length === length && length <= MAX_CACHED_KEY_BYTES) recentKeys[slot] = key;
  return key;
}

function matchesAscii(source: Buffer, start: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (source[start + index] !== text.charCodeAt(index)) return false;
  }
  return true;
}

function createTooManyMembersError(): TowerError {
  return new TowerError(
    'MESSAGE_TOO_LARGE',
    `A message, its params or its result has more than the limit of ${MAX_INDEXED_MEMBERS} top-level members.`,
  );
}
