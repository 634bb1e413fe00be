// Shared by the MCP Tower packages. Not public API: any release may change it.

export { type AddressScope, classifyAddress, isScopeReachable } from './address-scope.js';
export {
  assertKnownOptions,
  assertOption,
  createOptionError,
  createUnknownOptionError,
} from './assert-option.js';
export { getCallTenant, withCallTenant } from './call-tenant.js';
export {
  isCallerError,
  isTransientError,
  isTransientStatus,
  requiresUserAction,
} from './error-classification.js';
export { estimateHeapBytes, exceedsMaxDepth, MAX_DEPTH } from './estimate-heap-bytes.js';
export { evictOldest } from './evict-oldest.js';
export { summarizeError } from './explain.js';
export {
  encodeHeaderValue,
  findHeaderBindings,
  type HeaderBindings,
  listMirroredArguments,
  matchesHeaderValue,
  NAME_PARAMETERS,
  toParameterHeaders,
} from './header-codec.js';
export { InFlightCounter } from './in-flight-counter.js';
export { cloneJson } from './json/clone-json.js';
export { getByteLength, getEncodedLength, MIN_CHUNK_BYTES, replaceLineBreaks } from './json/encode-json.js';
export { getOwnProperty, isJsonNumber, isObject, toArray } from './json-rpc.js';
export { assertLogLevel, isLevelEnabled, LOG_LEVELS } from './log-levels.js';
export { escapeControlCharacters } from './printable.js';
export { getYieldTime, readFairly } from './read-fairly.js';
export { PROCESS_RECEIVE_BUDGET, ReceiveBudget, type ReceiveSource } from './receive-budget.js';
export { ReceiveBuffer } from './receive-buffer.js';
export { replaceFile } from './replace-file.js';
export { getResultMember, isErrorResult, parseResult } from './result-members.js';
export { resolveSchemaReference } from './schema-reference.js';
export { SHARED_CAPABILITIES } from './shared-capabilities.js';
export { acceptsSharedResult, withSharedResult } from './shared-result.js';
export { TaskBatcher } from './task-batcher.js';
export { createErrorResult, createTextResult } from './text-results.js';
export { assertToolMode, isVisibleToModel } from './tool-mode.js';
export { MAX_DELAY_MS } from './wait.js';
