const TAB = 0x09;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const QUOTE = 0x22;
const SLASH = 0x2f;
const BACKSLASH = 0x5c;

const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//y;
/** A number or a word, which may be malformed. */
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d*)?(?:[eE][-+]?\d*)?|[^ \t\r\n{}[\]":,/]+/y;
const KEY_CACHE_SIZE = 256;

/** Reads the tokens of JSON with comments, and tracks their position. Throws a `SyntaxError`. */
export class JsoncTokenizer {
  /** The first character of the current token, or an empty string at the end of the text. */
  token = '';
  line = 1;
  offset = 0;
  /** The offset at which the previous token ends. */
  previousEnd = 0;
  readonly #text: string;
  readonly #keyCache: string[] = new Array(KEY_CACHE_SIZE).fill('');
  #lineStart = 0;

  constructor(text: string) {
    this.#text = text;
    this.#advanceToToken(0);
  }

  get column(): number {
    return this.offset - this.#lineStart + 1;
  }

  /** Consumes the current token if it is `punctuator`. */
  acceptToken(punctuator: string): boolean {
    if (this.token !== punctuator) return false;
    this.#advanceToToken(this.offset + 1);
    return true;
  }

  expectToken(punctuator: string): void {
    if (this.token !== punctuator) throw this.createError(punctuator);
    this.#advanceToToken(this.offset + 1);
  }

  /** Consumes a string. Returns its value only if it has an escape sequence. */
  skipString(): string | undefined {
    const text = this.#text;
    const start = this.offset + 1;
    let hasEscape = false;
    for (let end = start; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code === QUOTE) {
        this.#advanceToToken(end + 1);
        return hasEscape ? JSON.parse(text.slice(start - 1, end + 1)) : undefined;
      }
      if (code < SPACE) break;
      if (code === BACKSLASH) {
        hasEscape = true;
        end++;
      }
    }
    throw this.createError('a closing quote');
  }

  /** Returns the same string for a repeated key, so that V8 hashes it only once. */
  readKey(): string {
    if (this.token !== '"') throw this.createError('a key');
    const start = this.offset + 1;
    const key = this.skipString() ?? this.#text.slice(start, this.previousEnd - 1);
    const index = (key.charCodeAt(0) * 31 + key.length) & (KEY_CACHE_SIZE - 1);
    const cachedKey = this.#keyCache[index];
    if (cachedKey === key) return cachedKey;
    this.#keyCache[index] = key;
    return key;
  }

  /** Consumes a number, a boolean or `null`. */
  skipLiteral(): void {
    const end = this.#findEnd(LITERAL, this.offset);
    // Throws if the literal is malformed or missing.
    JSON.parse(this.#text.slice(this.offset, end));
    this.#advanceToToken(end);
  }

  createError(expected: string): SyntaxError {
    return new SyntaxError(`Expected ${expected} at line ${this.line}, column ${this.column}.`);
  }

  /** Skips white space and comments from `start`. */
  #advanceToToken(start: number): void {
    const text = this.#text;
    this.previousEnd = start;
    let commentEnd = 0;
    for (let offset = start; offset < text.length; offset++) {
      const code = text.charCodeAt(offset);
      if (code === SPACE || code === TAB) continue;
      if (code === LINE_FEED || code === CARRIAGE_RETURN) {
        if (code === CARRIAGE_RETURN || text.charCodeAt(offset - 1) !== CARRIAGE_RETURN) this.line++;
        this.#lineStart = offset + 1;
        continue;
      }
      if (code === SLASH && offset >= commentEnd) commentEnd = this.#findEnd(COMMENT, offset);
      if (offset < commentEnd) continue;
      this.offset = offset;
      this.token = String.fromCharCode(code);
      return;
    }
    this.offset = text.length;
    this.token = '';
  }

  /** Returns `start` if `pattern` does not match there. */
  #findEnd(pattern: RegExp, start: number): number {
    pattern.lastIndex = start;
    return pattern.test(this.#text) ? pattern.lastIndex : start;
  }
}
