import type { IncomingHttpHeaders } from 'node:http';
import { isTowerError, stringifyJson } from '@x/protocol';
import type { Caller } from '../access/caller.js';
import type { NotificationMessage } from '../inbound/classify-message.js';
import { NOTIFICATION_BYTE_LIMITS, NOTIFICATION_WINDOW_MS } from '../limits/limits.js';
import { Quota } from '../limits/quota.js';
import { forwardExtensionNotification } from '../methods/extensions.js';
import { createLimitError } from './http-error.js';
import { validateMethodHeader } from './validate-headers.js';

const MIN_NOTIFICATION_BYTES = 512;

/** Forwards the extension notifications of HTTP callers. They have no response to wait for, so a quota bounds their rate. */
export class NotificationForwarder {
  readonly #quota = new Quota(NOTIFICATION_BYTE_LIMITS);

  /** Rejects with status 429 past the quota or the caller's rate limit. */
  async forwardNotifications(
    notifications: readonly NotificationMessage[],
    headers: IncomingHttpHeaders,
    caller: Caller,
  ): Promise<void> {
    await caller.backend.describeServers();
    try {
      for (const notification of notifications) {
        if ('mcp-method' in headers) validateMethodHeader(notification.method, headers);
        const byteCount = Math.max(Buffer.byteLength(stringifyJson(notification)), MIN_NOTIFICATION_BYTES);
        this.#quota.acquire(caller.id, byteCount);
        setTimeout(() => this.#quota.release(caller.id, byteCount), NOTIFICATION_WINDOW_MS).unref();
        await forwardExtensionNotification(caller, notification);
      }
    } catch (error) {
      throw isTowerError(error) ? createLimitError(error) : error;
    }
  }
}
