import type { JSONVisitor } from '#jsonc-parser';
import { createReadError } from '../problems.js';
import { appendKey } from './config-node.js';

export const BACKSLASH_HINT = 'a backslash starts an escape, so write a Windows path with \\\\ or /';
const QUOTES = 'text needs straight double quotes, and indentation plain spaces';
const FRAGMENT = 'the file starts with a key, so it needs { and } around it';
const NON_JSON_WORD = /^(NaN|Infinity|None|True|False|undefined)\b/;
const WORDS = 'the only unquoted words are true, false and null';
const REASONS: Record<string, string> = {
  InvalidEscapeCharacter: BACKSLASH_HINT,
  InvalidUnicode: BACKSLASH_HINT,
  InvalidSymbol: `unexpected character; ${QUOTES}`,
  InvalidCharacter: 'a string contains a tab or another control character',
  UnexpectedEndOfString: 'a string has no closing quote',
  EndOfFileExpected: 'there is more text after the end of the value',
};

/** Throws a `ConfigError` with the location and the reason of the first syntax error in `text`. */
export async function assertJsonSyntax(text: string, file: string): Promise<void> {
  // package.json maps this to the ES build for bundlers, which cannot follow the requires of the UMD build.
  const { visit, printParseErrorCode } = await import('#jsonc-parser');
  const openPaths: string[] = [];
  let hasCollection = false;

  const onBegin: JSONVisitor['onObjectBegin'] = (_offset, _length, _line, _column, getKeyPath) => {
    const key = getKeyPath().at(-1);
    openPaths.push(key === undefined ? '' : appendKey(openPaths.at(-1) ?? '', key));
    hasCollection = true;
  };

  visit(
    text,
    {
      onObjectBegin: onBegin,
      onArrayBegin: onBegin,
      onObjectEnd: () => openPaths.pop(),
      onArrayEnd: () => openPaths.pop(),
      onError(code, offset, _length, line, column) {
        const name = printParseErrorCode(code);
        const isFragment = !hasCollection && text[offset] === ':';
        const reason =
          (isFragment
            ? FRAGMENT
            : NON_JSON_WORD.test(text.slice(offset, offset + 10))
              ? WORDS
              : REASONS[name]) ?? name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
        const location = { path: openPaths.at(-1), file, line: line + 1, column: column + 1 };
        throw createReadError(location, `Invalid JSON: ${reason}.`);
      },
    },
    { allowTrailingComma: true },
  );
}
