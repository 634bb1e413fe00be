// Each of these has a row in docs/limits.md.
import type { QuotaLimits } from './quota.js';

const MIB = 2 ** 20;

export const DEFAULT_MAX_MESSAGE_BYTES: number = 10 * MIB;
export const MAX_BATCH_SIZE = 100;
/** JSON values in a message, outside the `arguments` of a tool call. */
export const MAX_ENVELOPE_VALUES = 100_000;
/** Of a method, tool name, prompt name, request id or progress token. */
export const MAX_NAME_LENGTH = 1024;
export const MAX_URI_LENGTH = 65_536;
export const MAX_CAPABILITIES_LENGTH = 8192;
/** For one legacy session, or one `subscriptions/listen`. */
export const MAX_SUBSCRIPTIONS = 1024;
/** While a stream has more unread bytes, progress and log notifications are dropped. */
export const MAX_NOTIFICATION_BACKLOG_BYTES: number = MIB;

export const REQUEST_LIMITS: QuotaLimits = { unit: 'requests in flight', perCaller: 4096, perProcess: 8192 };
export const SESSION_LIMITS: QuotaLimits = { unit: 'sessions', perCaller: 4096, perProcess: 16_384 };
export const STREAM_LIMITS: QuotaLimits = { unit: 'notification streams', perCaller: 2048, perProcess: 8192 };
export const TASK_LIMITS: QuotaLimits = { unit: 'tasks', perCaller: 4096, perProcess: 16_384 };
export const REQUEST_BYTE_LIMITS: QuotaLimits = {
  unit: 'bytes of request bodies',
  perCaller: 64 * MIB,
  perProcess: 192 * MIB,
};
export const UNREAD_BYTE_LIMITS: QuotaLimits = {
  unit: 'bytes of unread responses',
  perCaller: 192 * MIB,
  perProcess: 256 * MIB,
};
export const SUSPENDED_BYTE_LIMITS: QuotaLimits = {
  unit: 'bytes of calls that wait for input',
  perCaller: 64 * MIB,
  perProcess: 192 * MIB,
};
export const SUBSCRIPTION_BYTE_LIMITS: QuotaLimits = {
  unit: 'bytes of resource subscriptions',
  perCaller: 16 * MIB,
  perProcess: 64 * MIB,
};
export const NOTIFICATION_WINDOW_MS = 10_000;
export const NOTIFICATION_BYTE_LIMITS: QuotaLimits = {
  unit: `bytes of extension notifications in ${NOTIFICATION_WINDOW_MS / 1000} s`,
  perCaller: 4 * MIB,
  perProcess: 32 * MIB,
};
export const RELAYED_BYTE_LIMITS: QuotaLimits = {
  unit: 'bytes of messages for other copies',
  perCaller: 16 * MIB,
  perProcess: 64 * MIB,
};
