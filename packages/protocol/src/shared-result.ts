import type { CallOptions } from './call-options.js';

const SHARED_RESULT: unique symbol = Symbol.for('@x/protocol.sharedResult');

type SharedCallOptions = CallOptions & { [SHARED_RESULT]?: true };

/** Marks a list request whose caller never modifies the result. An unchanged list is then the same object, not a copy. */
export function withSharedResult<Options extends CallOptions>(options: Options): Options {
  return { ...options, [SHARED_RESULT]: true };
}

export function acceptsSharedResult(options: SharedCallOptions): boolean {
  return options[SHARED_RESULT] === true;
}
