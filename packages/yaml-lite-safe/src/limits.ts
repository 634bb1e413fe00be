/** In UTF-16 code units, as `String.length` counts. */
export const MAX_LENGTH = 16 * 1024 * 1024;

/** List items and map entries together. A value can take two characters of text and hundreds of bytes of memory. */
export const MAX_VALUES = 2_000_000;

/** Far below the depth at which this parser, or a caller that walks the result, runs out of stack. */
export const MAX_DEPTH = 256;

/** YAML's own limit, counted from the start of a key to its colon. */
export const MAX_KEY_LENGTH = 1024;
