import { createReadError } from '../problems.js';
import { assertJsonSyntax, BACKSLASH_HINT } from './assert-json-syntax.js';
import { appendKey, type ConfigNode, MAX_DEPTH, TOO_DEEP_MESSAGE } from './config-node.js';
import { JsonIndex } from './json-index.js';
import { JsoncTokenizer } from './jsonc-tokenizer.js';

/** A value can take three characters of text and hundreds of bytes of memory. */
const MAX_VALUES = 1_000_000;
/** In "C:\tools\bin", each backslash happens to start a valid escape. */
const MANGLED_PATH = /^(?:-[\w-]+=)?[A-Z]:[\b\t\n\f\r]\w/;

/** JSON with comments and trailing commas. */
export async function parseJson(text: string, file: string): Promise<ConfigNode> {
  try {
    return new JsonParser(text, file).parseDocument();
  } catch (error) {
    // jsonc-parser is several times slower, so it is loaded only to describe an error.
    if (error instanceof SyntaxError) await assertJsonSyntax(text, file);
    throw error;
  }
}

/** Checks the grammar and the limits, and fills a `JsonIndex`. */
class JsonParser {
  readonly #tokenizer: JsoncTokenizer;
  readonly #index: JsonIndex;
  readonly #file: string;
  /** By depth, the key or list index of the current value and of its ancestors. */
  readonly #keyPath: (string | number)[] = [];

  constructor(text: string, file: string) {
    this.#tokenizer = new JsoncTokenizer(text);
    this.#index = new JsonIndex(text);
    this.#file = file;
  }

  parseDocument(): ConfigNode {
    const tokenizer = this.#tokenizer;
    const { line, column } = tokenizer;
    this.#parseValue('', line, column, 0);
    if (tokenizer.token !== '') throw tokenizer.createError('the end of the text');
    return this.#index.createNode(0, { file: this.#file, line, column });
  }

  /** For a member, `line` and `column` are those of its `key`. */
  #parseValue(key: string, line: number, column: number, depth: number): void {
    const tokenizer = this.#tokenizer;
    const { token, offset, line: valueLine, column: valueColumn } = tokenizer;
    const id = this.#index.beginValue(key, line, column);
    let unescaped: string | undefined;
    if (token === '"') unescaped = tokenizer.skipString();
    else if (token !== '{' && token !== '[') tokenizer.skipLiteral();

    if (depth > MAX_DEPTH)
      throw createReadError({ file: this.#file, line: valueLine, column: valueColumn }, TOO_DEEP_MESSAGE);
    if (id > MAX_VALUES)
      throw createReadError(
        { file: this.#file },
        `The file has more than the limit of ${MAX_VALUES} values.`,
      );
    if (unescaped && MANGLED_PATH.test(unescaped))
      throw createReadError(
        { file: this.#file, path: this.#formatPath(depth), line, column },
        `Invalid path: ${BACKSLASH_HINT}.`,
      );

    if (token === '{') this.#parseMembers(depth);
    else if (token === '[') this.#parseItems(depth);
    this.#index.endValue(id, offset, tokenizer.previousEnd, unescaped !== undefined);
  }

  #parseMembers(depth: number): void {
    const tokenizer = this.#tokenizer;
    tokenizer.expectToken('{');
    while (tokenizer.token !== '}') {
      const { line, column } = tokenizer;
      const key = tokenizer.readKey();
      tokenizer.expectToken(':');
      this.#keyPath[depth] = key;
      this.#parseValue(key, line, column, depth + 1);
      if (!tokenizer.acceptToken(',')) break;
    }
    tokenizer.expectToken('}');
  }

  #parseItems(depth: number): void {
    const tokenizer = this.#tokenizer;
    tokenizer.expectToken('[');
    for (let itemIndex = 0; tokenizer.token !== ']'; itemIndex++) {
      this.#keyPath[depth] = itemIndex;
      this.#parseValue('', tokenizer.line, tokenizer.column, depth + 1);
      if (!tokenizer.acceptToken(',')) break;
    }
    tokenizer.expectToken(']');
  }

  #formatPath(depth: number): string {
    return this.#keyPath.slice(0, depth).reduce<string>(appendKey, '');
  }
}
