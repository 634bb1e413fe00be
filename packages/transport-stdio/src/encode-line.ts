import { type EncodedJson, encodeJsonLine, type Message } from '@x/protocol';
import { getByteLength, getEncodedLength } from '@x/protocol/internal';

/** A message and its newline. A list holds large values, which are written without a copy. */
export type Line = string | readonly (string | Buffer)[];

/** Appending to a string copies it, which from this length costs more than a second chunk. */
const MIN_UNCOPIED_LENGTH = 64 * 1024;
const ANY_SEPARATOR = /[\u2028\u2029]/;
const SEPARATOR_PATTERN = new RegExp(ANY_SEPARATOR, 'g');
const MAX_ESCAPE_GROWTH_BYTES = 64 * 1024;
/** An escape has six bytes, and the character three. */
const MAX_ESCAPE_COUNT = Math.floor(MAX_ESCAPE_GROWTH_BYTES / 3);

/**
 * JSON allows U+2028 and U+2029 unescaped, but some line readers split at them. They are escaped unless
 * that would add more than `MAX_ESCAPE_GROWTH_BYTES`, or take the line above `maxBytes`.
 */
export function encodeLine(message: Message, maxBytes: number): Line {
  const json = encodeJsonLine(message);
  const line = appendNewline(json);
  if (typeof json === 'string' ? !hasSeparator(json) : !json.some(hasSeparator)) return line;
  const text = typeof line === 'string' ? line : line.join('');
  if (text.matchAll(SEPARATOR_PATTERN).drop(MAX_ESCAPE_COUNT).next().value) return line;
  const escaped = text.replace(
    SEPARATOR_PATTERN,
    (character) => `\\u${character.charCodeAt(0).toString(16)}`,
  );
  return exceedsBytes(escaped, maxBytes) ? line : escaped;
}

export function exceedsBytes(line: Line, maxBytes: number): boolean {
  // A UTF-16 code unit has at most three bytes, so a short line needs no count.
  return getEncodedLength(line) * 3 > maxBytes && getByteLength(line) > maxBytes;
}

function appendNewline(json: EncodedJson): Line {
  if (typeof json !== 'string') return [...json, '\n'];
  return json.length < MIN_UNCOPIED_LENGTH ? `${json}\n` : [json, '\n'];
}

function hasSeparator(chunk: string | Buffer): boolean {
  if (typeof chunk === 'string') return ANY_SEPARATOR.test(chunk);
  return chunk.includes('\u2028') || chunk.includes('\u2029');
}
