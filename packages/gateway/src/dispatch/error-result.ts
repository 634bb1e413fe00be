import { explain, isTowerError, type ToolResult } from '@x/protocol';
import { createErrorResult, isCallerError } from '@x/protocol/internal';
import type { Backend } from '../backend/backend.js';
import { isForwardableRpcError } from '../translate/translate-error.js';

/** An `isError` result with retry advice. Rethrows a server's JSON-RPC error and a caller error. */
export function toErrorResult(error: unknown, backend: Backend): ToolResult {
  if (!isTowerError(error) || isForwardableRpcError(error) || isCallerError(error)) throw error;
  const { code, server, possiblyExecuted } = error;
  const retryAfterMs = possiblyExecuted
    ? undefined
    : (error.retryAfterMs ?? backend.getReconnectDelay(server));
  return {
    ...createErrorResult(explain(error, retryAfterMs)),
    _meta: { 'mcp-tower/error': { code, server, possiblyExecuted, retryAfterMs } },
  };
}
