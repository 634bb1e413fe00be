import {
  BACKSLASH,
  COLON,
  COMMA,
  isDigit,
  isWhitespace,
  MINUS,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
} from './ascii.js';
import { CONTAINER_BYTES, createTooLargeError, ELEMENT_BYTES, MAX_PARSED_BYTES } from './parsed-size.js';

// Estimated heap bytes. A repeated key is free, since V8 interns it and shares the object's shape.
const STRING_BYTES = 16;
const NEW_KEY_BYTES = 160;
const INTEGER_BYTES = 160;

/** Shorter text cannot exceed the limit: the densest input, nested arrays, takes two characters each. */
const MAX_UNINSPECTED_LENGTH = MAX_PARSED_BYTES / (CONTAINER_BYTES / 2);
/** Apart from containers and keys, the densest input is a list of empty strings, with three characters each. */
const MAX_BYTES_PER_CHARACTER = (STRING_BYTES + ELEMENT_BYTES) / 3;
const BYTES_BY_DELIMITER = [
  [':', NEW_KEY_BYTES],
  ['{', CONTAINER_BYTES],
  ['[', CONTAINER_BYTES],
] as const;
/** The digit count of `Number.MAX_SAFE_INTEGER`. */
const MIN_UNSAFE_DIGITS = 16;
/** Also consumes the first character of a fraction or exponent, so that neither matches as an integer. */
const NUMBER_LITERAL = /-?(?:0|[1-9]\d*)[.eE]?/y;
const KEY_CACHE_SIZE = 4096;

export type Span = readonly [start: number, end: number];

/** Whether `text` may be too large to parse, or may hold an unsafe integer. Cheap beside parsing. */
export function needsInspection(text: string): boolean {
  if (text.length > MAX_UNINSPECTED_LENGTH && mayBeTooLarge(text)) return true;
  // Every run of 16 digits covers one sampled index.
  for (let index = MIN_UNSAFE_DIGITS - 1; index < text.length; index += MIN_UNSAFE_DIGITS) {
    if (!isDigit(text.charCodeAt(index))) continue;
    let start = index;
    while (start > 0 && isDigit(text.charCodeAt(start - 1))) start--;
    while (index + 1 < text.length && isDigit(text.charCodeAt(index + 1))) index++;
    if (index - start + 1 >= MIN_UNSAFE_DIGITS && canStartValue(text, start)) return true;
  }
  return false;
}

/**
 * Finds the integer literals outside the safe range, and throws as soon as the parsed size exceeds
 * `MAX_PARSED_BYTES`. Syntax is left to `JSON.parse`.
 */
export function inspectJsonText(text: string): Span[] {
  const unsafeIntegers: Span[] = [];
  const keyHashes = new Int32Array(KEY_CACHE_SIZE);
  let parsedBytes = 0;
  for (let index = 0; index < text.length;) {
    const start = index;
    const code = text.charCodeAt(index++);
    if (code === QUOTE) {
      index = findStringEnd(text, index);
      if (!isFollowedByColon(text, index)) parsedBytes += STRING_BYTES;
      else if (recordKey(keyHashes, text, start, index)) parsedBytes += NEW_KEY_BYTES;
    } else if (code === COMMA) parsedBytes += ELEMENT_BYTES;
    else if (code === OPEN_BRACE || code === OPEN_BRACKET) parsedBytes += CONTAINER_BYTES;
    else if (isDigit(code) || code === MINUS) {
      while (index < text.length && isDigit(text.charCodeAt(index))) index++;
      if (index - start >= MIN_UNSAFE_DIGITS && isUnsafeInteger(text, start, index)) {
        unsafeIntegers.push([start, index]);
        parsedBytes += INTEGER_BYTES;
      }
    }
    if (parsedBytes > MAX_PARSED_BYTES) throw createTooLargeError(text.length, index);
  }
  return unsafeIntegers;
}

/** An upper bound that also counts the delimiters inside strings, and so need not find where strings end. */
function mayBeTooLarge(text: string): boolean {
  let maxBytes = text.length * MAX_BYTES_PER_CHARACTER;
  for (const [delimiter, byteCount] of BYTES_BY_DELIMITER) {
    for (let index = text.indexOf(delimiter); index >= 0; index = text.indexOf(delimiter, index + 1)) {
      maxBytes += byteCount;
      if (maxBytes > MAX_PARSED_BYTES) return true;
    }
  }
  return maxBytes > MAX_PARSED_BYTES;
}

/** False for the digits of a fraction, an exponent or most strings. */
function canStartValue(text: string, index: number): boolean {
  const previousIndex = text.charCodeAt(index - 1) === MINUS ? index - 2 : index - 1;
  if (previousIndex < 0) return true;
  const code = text.charCodeAt(previousIndex);
  return code === COLON || code === COMMA || code === OPEN_BRACKET || isWhitespace(code);
}

function isUnsafeInteger(text: string, start: number, end: number): boolean {
  NUMBER_LITERAL.lastIndex = start;
  const isIntegerValue =
    canStartValue(text, start) &&
    NUMBER_LITERAL.test(text) &&
    NUMBER_LITERAL.lastIndex === end &&
    !isFollowedByColon(text, end);
  return isIntegerValue && !Number.isSafeInteger(Number(text.slice(start, end)));
}

/** The index after the closing quote. */
function findStringEnd(text: string, contentStart: number): number {
  for (let quote = text.indexOf('"', contentStart); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashCount = 0;
    while (text.charCodeAt(quote - backslashCount - 1) === BACKSLASH) backslashCount++;
    if (backslashCount % 2 === 0) return quote + 1;
  }
  return text.length;
}

function isFollowedByColon(text: string, start: number): boolean {
  let index = start;
  while (index < text.length && isWhitespace(text.charCodeAt(index))) index++;
  return index < text.length && text.charCodeAt(index) === COLON;
}

/** Returns true if the key was not in the cache. */
function recordKey(keyHashes: Int32Array, text: string, start: number, end: number): boolean {
  let hash = 0x811c9dc5;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  // Two-way associative, so that two common keys do not evict each other.
  const slot = ((hash >>> 16) % (KEY_CACHE_SIZE / 2)) * 2;
  if (keyHashes[slot] === hash || keyHashes[slot + 1] === hash) return false;
  keyHashes[slot + 1] = keyHashes[slot] as number;
  keyHashes[slot] = hash;
  return true;
}
