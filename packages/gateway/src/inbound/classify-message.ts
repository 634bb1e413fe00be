import { type JsonObject, LosslessInteger, RPC } from '@x/protocol';
import { isObject } from '@x/protocol/internal';
import { MAX_NAME_LENGTH } from '../limits/limits.js';
import { quoteValue, Rejection } from './rejection.js';

export type MessageId = string | number | LosslessInteger;

export interface RequestMessage {
  readonly kind: 'request';
  readonly id: MessageId;
  readonly method: string;
  readonly params: JsonObject;
}

export interface NotificationMessage {
  readonly kind: 'notification';
  readonly method: string;
  readonly params: JsonObject;
}

export type InboundMessage =
  | RequestMessage
  | NotificationMessage
  | { readonly kind: 'response'; readonly id: unknown; readonly result: unknown; readonly error: unknown }
  | { readonly kind: 'invalid'; readonly id: MessageId | null; readonly rejection: Rejection };

/** Accepts what has one meaning: a missing `jsonrpc`, `params` that are null or `[]`, a notification with a null id. */
export function classifyMessage(value: unknown): InboundMessage {
  if (!isObject(value))
    return rejectMessage(null, `A message must be an object; received ${quoteValue(value)}.`);
  const { jsonrpc = '2.0', id, method, result, error } = value;
  if (method == null && (result !== undefined || error !== undefined))
    return { kind: 'response', id, result, error };
  const validId = isMessageId(id) ? id : null;
  if (jsonrpc !== '2.0')
    return rejectMessage(validId, `"jsonrpc" must be "2.0"; received ${quoteValue(jsonrpc)}.`);
  if (typeof method !== 'string' || method.length > MAX_NAME_LENGTH)
    return rejectMessage(
      validId,
      `"method" must be a string of at most ${MAX_NAME_LENGTH} characters; received ${quoteValue(method)}.`,
    );
  const hasNoParams = value.params == null || (Array.isArray(value.params) && value.params.length === 0);
  const params = hasNoParams ? {} : value.params;
  if (id === undefined || (id === null && method.startsWith('notifications/')))
    return { kind: 'notification', method, params: isObject(params) ? params : {} };
  if (validId === null)
    return rejectMessage(
      null,
      `"id" must be a number or a string of at most ${MAX_NAME_LENGTH} characters; received ${quoteValue(id)}.`,
    );
  if (isObject(params)) return { kind: 'request', id: validId, method, params };
  return rejectMessage(
    validId,
    `"params" must be an object; received ${quoteValue(params)}.`,
    RPC.INVALID_PARAMS,
  );
}

/** Also the type of a progress token. */
export function isMessageId(value: unknown): value is MessageId {
  if (typeof value === 'number') return Number.isFinite(value);
  return (
    (typeof value === 'string' || value instanceof LosslessInteger) && `${value}`.length <= MAX_NAME_LENGTH
  );
}

/** A key under which equal ids are identical. */
export function toIdKey(id: unknown): unknown {
  return id instanceof LosslessInteger ? id.toBigInt() : id;
}

function rejectMessage(
  id: MessageId | null,
  reason: string,
  code: number = RPC.INVALID_REQUEST,
): InboundMessage {
  return { kind: 'invalid', id, rejection: new Rejection(code, reason) };
}
