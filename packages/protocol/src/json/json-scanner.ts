import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  isWhitespace,
  MINUS,
  NINE,
  OPEN_BRACE,
  OPEN_BRACKET,
  PERIOD,
  PLUS,
  QUOTE,
  SPACE,
  ZERO,
} from './ascii.js';
import { CONTAINER_BYTES, createTooLargeError, ELEMENT_BYTES, MAX_PARSED_BYTES } from './parsed-size.js';

const LOWER_CASE_BIT = 0x20;
const LETTER_E = 0x65;
const LETTER_U = 0x75;
const SINGLE_ESCAPES = createByteSet('"\\/bfnrt');
const HEX_DIGITS = createByteSet('0123456789abcdefABCDEF');
// The first four bytes of each keyword, little-endian.
const TRUE_WORD = 0x65757274;
const NULL_WORD = 0x6c6c756e;
const FALS_WORD = 0x736c6166;

/**
 * Validates JSON in UTF-8 bytes without building values. Each method returns the index after what it skipped,
 * and throws `SyntaxError` at the first invalid byte. Past the end, `| 0` yields a byte that is valid nowhere.
 */
export class JsonScanner {
  readonly bytes: Buffer;
  /** The same memory. Its accessors are too slow for single bytes and for the length. */
  readonly #words: DataView;
  /** The estimate for all the values that were skipped. */
  #parsedByteCount = 0;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
    this.#words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /**
   * Iterative, so that nesting depth cannot overflow the stack. Throws `MESSAGE_TOO_LARGE` above the limit on
   * the parsed size, since whoever receives the forwarded bytes will parse them.
   */
  skipValue(start: number): number {
    const { bytes } = this;
    const words = this.#words;
    let parsedByteCount = this.#parsedByteCount;
    // One bit for each open container, set for an object; a sentinel bit marks the outermost.
    let openBits = 1;
    let spilledBits: number[] | undefined;
    let expectsKey = false;
    let index = start;
    for (;;) {
      let byte = (bytes[index++] as number) | 0;
      if (byte === QUOTE) {
        index = this.#skipStringContent(bytes, words, index);
        if (expectsKey) {
          index = bytes[index] === COLON ? index + 1 : this.skipDelimiter(index, COLON);
          expectsKey = false;
          continue;
        }
      } else if (byte <= SPACE && isWhitespace(byte)) continue;
      else if (expectsKey) throw this.createSyntaxError(index - 1);
      else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
        parsedByteCount += CONTAINER_BYTES;
        if (parsedByteCount > MAX_PARSED_BYTES) throw createTooLargeError(bytes.length, index);
        if ((bytes[index] as number) <= SPACE) index = this.skipWhitespace(index);
        if (bytes[index] !== (byte === OPEN_BRACE ? CLOSE_BRACE : CLOSE_BRACKET)) {
          if (openBits >= 1 << 29) {
            spilledBits ??= [];
            spilledBits.push(openBits);
            openBits = 1;
          }
          expectsKey = byte === OPEN_BRACE;
          openBits = (openBits << 1) | (expectsKey ? 1 : 0);
          continue;
        }
        index++;
      } else
        index =
          byte <= NINE ? this.#skipNumber(bytes, index - 1) : this.#skipKeyword(bytes, words, index - 1);

      // After a value: close containers until a comma or the end.
      for (;;) {
        if (openBits === 1) {
          this.#parsedByteCount = parsedByteCount;
          if (!spilledBits?.length) return index;
          openBits = spilledBits.pop() as number;
        }
        byte = (bytes[index++] as number) | 0;
        if (byte === COMMA) break;
        if (byte === (openBits & 1 ? CLOSE_BRACE : CLOSE_BRACKET)) openBits >>= 1;
        else if (!isWhitespace(byte)) throw this.createSyntaxError(index - 1);
      }
      parsedByteCount += ELEMENT_BYTES;
      if (parsedByteCount > MAX_PARSED_BYTES) throw createTooLargeError(bytes.length, index);
      expectsKey = (openBits & 1) === 1;
    }
  }

  skipString(start: number): number {
    if (this.bytes[start] !== QUOTE) throw this.createSyntaxError(start);
    return this.#skipStringContent(this.bytes, this.#words, start + 1);
  }

  skipWhitespace(start: number): number {
    const { bytes } = this;
    let index = start;
    while (index < bytes.length && isWhitespace(bytes[index] as number)) index++;
    return index;
  }

  /** Skips `expected` and the whitespace around it. */
  skipDelimiter(start: number, expected: number): number {
    const index = this.skipWhitespace(start);
    if (this.bytes[index] !== expected) throw this.createSyntaxError(index);
    return this.skipWhitespace(index + 1);
  }

  createSyntaxError(index: number): SyntaxError {
    return new SyntaxError(
      index < this.bytes.length
        ? `Unexpected byte at offset ${index} of the JSON input`
        : 'Unexpected end of JSON input',
    );
  }

  #skipStringContent(bytes: Buffer, words: DataView, start: number): number {
    const lastWordIndex = (bytes.length - 4) | 0;
    let index = start;
    for (;;) {
      index = this.#skipPlainWords(words, index, lastWordIndex);
      const byte = (bytes[index++] as number) | 0;
      if (byte === QUOTE) return index;
      if (byte === BACKSLASH)
        index = SINGLE_ESCAPES[bytes[index] as number] ? index + 1 : this.#skipUnicodeEscape(bytes, index);
      else if (byte < SPACE) throw this.createSyntaxError(index - 1);
    }
  }

  /** Advances four bytes at a time, up to the first quote, backslash or control character. */
  #skipPlainWords(words: DataView, start: number, lastWordIndex: number): number {
    let index = start;
    for (; index <= lastWordIndex; index += 4) {
      const word = words.getInt32(index, true);
      // A subtraction sets the high bit of each ASCII byte that is 0x22 or below 0x20, or is 0x5c.
      const borrows = ((word ^ 0x02020202) - 0x21212121) | ((word ^ 0x5c5c5c5c) - 0x01010101);
      const matches = borrows & ~word & 0x80808080;
      if (matches !== 0) return index + ((31 - Math.clz32(matches & -matches)) >> 3);
    }
    return index;
  }

  #skipUnicodeEscape(bytes: Buffer, start: number): number {
    if (bytes[start] !== LETTER_U) throw this.createSyntaxError(start);
    for (let index = start + 1; index < start + 5; index++) {
      if (!HEX_DIGITS[bytes[index] as number]) throw this.createSyntaxError(index);
    }
    return start + 5;
  }

  #skipNumber(bytes: Buffer, start: number): number {
    let index = bytes[start] === MINUS ? start + 1 : start;
    index = bytes[index] === ZERO ? index + 1 : this.#skipDigits(bytes, index);
    if (bytes[index] === PERIOD) index = this.#skipDigits(bytes, index + 1);
    if (((bytes[index] as number) | LOWER_CASE_BIT) !== LETTER_E) return index;
    const sign = bytes[index + 1];
    return this.#skipDigits(bytes, index + (sign === PLUS || sign === MINUS ? 2 : 1));
  }

  #skipDigits(bytes: Buffer, start: number): number {
    let index = start;
    while (((bytes[index] as number) ^ ZERO) < 10) index++;
    if (index === start) throw this.createSyntaxError(index);
    return index;
  }

  #skipKeyword(bytes: Buffer, words: DataView, start: number): number {
    const word = start + 4 <= bytes.length ? words.getInt32(start, true) : 0;
    if (word === TRUE_WORD || word === NULL_WORD) return start + 4;
    if (word === FALS_WORD && bytes[start + 4] === LETTER_E) return start + 5;
    throw this.createSyntaxError(start);
  }
}

function createByteSet(characters: string): Uint8Array {
  const byteSet = new Uint8Array(256);
  for (const character of characters) byteSet[character.charCodeAt(0)] = 1;
  return byteSet;
}
