import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { LEGACY_REVISIONS, type Revision, type TowerError } from '@x/protocol';
import { TaskBatcher } from '@x/protocol/internal';
import type { CallerConnections } from '../access/access-control.js';
import type { Caller } from '../access/caller.js';
import type { Backend } from '../backend/backend.js';
import type { SessionReplicator } from '../cluster/session-replicator.js';
import { expectsResponse, receiveMessage } from '../dispatch/receive-message.js';
import type { RequestDispatcher } from '../dispatch/request-dispatcher.js';
import { classifyMessage, type InboundMessage, type RequestMessage } from '../inbound/classify-message.js';
import { decodeMessage } from '../inbound/decode-message.js';
import { cancelRequest, hasModernEnvelope } from '../inbound/inbound-request.js';
import { quoteValue } from '../inbound/rejection.js';
import { isExtensionNotification } from '../methods/extensions.js';
import { negotiateProfile } from '../methods/handshake.js';
import { DEFAULT_PROFILE } from '../session/downstream-session.js';
import { createLimitError, HttpError } from './http-error.js';
import type { HttpServer } from './http-server.js';
import { HttpSession } from './http-session.js';
import { NotificationForwarder } from './notification-forwarder.js';
import type { RequestBodyReader } from './request-body-reader.js';
import type { ResponseWriter } from './response-writer.js';
import { sendError } from './send-json.js';
import type { SessionStore } from './session-store.js';
import { findVersionMismatch, validateHeaders } from './validate-headers.js';

interface McpHandlerOptions {
  readonly dispatcher: RequestDispatcher;
  readonly server: HttpServer;
  readonly bodyReader: RequestBodyReader;
  readonly sessions: SessionStore;
  /** Present if the gateway is one of several copies. */
  readonly replicator: SessionReplicator | undefined;
}

/** Handles `/mcp`: Streamable HTTP for both eras. */
export class McpHandler implements CallerConnections {
  readonly #dispatcher: RequestDispatcher;
  readonly #server: HttpServer;
  readonly #bodyReader: RequestBodyReader;
  readonly #batcher = new TaskBatcher();
  readonly #notifications = new NotificationForwarder();
  readonly #sessions: SessionStore;
  readonly #replicator: SessionReplicator | undefined;

  constructor({ dispatcher, server, bodyReader, sessions, replicator }: McpHandlerOptions) {
    this.#sessions = sessions;
    this.#replicator = replicator;
    this.#dispatcher = dispatcher;
    this.#server = server;
    this.#bodyReader = bodyReader;
  }

  handleRequest(request: IncomingMessage, response: ServerResponse, caller: Caller): void {
    if (request.method !== 'POST') return void this.#handleSessionRequest(request, response, caller);
    this.#bodyReader.readBody(request, caller.id, {
      onError: (error) => sendError(response, error),
      onBody: (body, release) => {
        const writer = this.#server.createWriter(response, caller.id);
        writer.onComplete = release;
        const handleBody = (): void => {
          try {
            this.#handlePost(decodeMessage(body), request.headers, writer, caller);
          } catch (error) {
            release?.();
            sendError(response, error);
          }
        };
        // A request that is alone gains nothing from waiting, and a large one would make the batch a long stall.
        if (this.#dispatcher.hasWork && !release) this.#batcher.enqueue(handleBody);
        else handleBody();
      },
    });
  }

  endWhere(shouldEnd: (caller: Caller, isStream: boolean) => boolean): void {
    this.#dispatcher.abortRequests(({ caller, method }) =>
      shouldEnd(caller, method === 'subscriptions/listen'),
    );
    for (const session of this.#sessions.listSessions())
      if (session.streamCaller && shouldEnd(session.streamCaller, true)) session.endStream();
  }

  releaseSessions(backends: ReadonlySet<Backend>): void {
    this.#sessions.releaseSessions(backends);
  }

  close(): void {
    this.#sessions.close();
  }

  #handlePost(body: unknown, headers: IncomingHttpHeaders, writer: ResponseWriter, caller: Caller): void {
    if (Array.isArray(body))
      return void this.#handleBatch(body.map(classifyMessage), headers, writer, caller);
    const message = classifyMessage(body);
    if (message.kind === 'request' && isModernRequest(message, headers))
      this.#handleModernRequest(message, headers, writer, caller);
    else this.#handleLegacyMessages([message], headers, writer, caller);
  }

  #handleModernRequest(
    message: RequestMessage,
    headers: IncomingHttpHeaders,
    writer: ResponseWriter,
    caller: Caller,
  ): void {
    const rejection = findVersionMismatch(message, headers);
    const request = receiveMessage(
      rejection ? { kind: 'invalid', id: message.id, rejection } : message,
      {
        caller,
        session: undefined,
        channel: writer,
        validateRequest: (parsed) => validateHeaders(parsed, headers),
      },
      this.#dispatcher,
    );
    // In this era, a disconnect cancels the request.
    if (request) writer.onClose = () => writer.pendingResponseCount > 0 && cancelRequest(request);
  }

  #handleBatch(
    messages: InboundMessage[],
    headers: IncomingHttpHeaders,
    writer: ResponseWriter,
    caller: Caller,
  ): void {
    if (messages.some((message) => message.kind === 'request' && isModernRequest(message, headers)))
      throw new HttpError(
        400,
        'A batch is valid only in a legacy revision. Send each request in its own POST.',
      );
    this.#handleLegacyMessages(messages, headers, writer, caller);
  }

  #handleLegacyMessages(
    messages: InboundMessage[],
    headers: IncomingHttpHeaders,
    writer: ResponseWriter,
    caller: Caller,
  ): void {
    const session = this.#resolveSession(messages, headers, writer.response, caller);
    const release = writer.onComplete;
    session.pendingPostCount++;
    writer.onComplete = () => {
      release?.();
      session.pendingPostCount--;
      if (session.id === '') session.close();
    };
    writer.pendingResponseCount = messages.filter(expectsResponse).length;
    const hasRequests = writer.pendingResponseCount > 0;
    let relayError: TowerError | undefined;
    const relayMessage = (message: InboundMessage): void => {
      relayError ??= this.#replicator?.relayMessage(session, message);
    };
    const origin = { caller, session: session.client, channel: writer, relayMessage };
    const forwarding = messages.some(isExtensionNotification)
      ? this.#notifications.forwardNotifications(messages.filter(isExtensionNotification), headers, caller)
      : undefined;
    for (const message of messages) receiveMessage(message, origin, this.#dispatcher);
    // A batch with requests has no status in which to report a rejected notification.
    if (hasRequests) return void forwarding?.catch(() => {});
    void Promise.resolve(forwarding)
      .finally(writer.onComplete)
      .then(() => {
        if (relayError) throw createLimitError(relayError);
        writer.response.writeHead(202).end();
      })
      .catch((error) => sendError(writer.response, error));
  }

  /** A client that sends no session id gets a session for that POST alone, whose id is empty. */
  #resolveSession(
    [first]: InboundMessage[],
    headers: IncomingHttpHeaders,
    response: ServerResponse,
    caller: Caller,
  ): HttpSession {
    if (first?.kind === 'request' && first.method === 'initialize') {
      const session = this.#sessions.create(caller, negotiateProfile(first.params));
      response.setHeader('mcp-session-id', session.id);
      return session;
    }
    const { 'mcp-session-id': id, 'mcp-protocol-version': revision = DEFAULT_PROFILE.revision } = headers;
    if (typeof id !== 'string' || id === '')
      return new HttpSession('', caller, {
        ...DEFAULT_PROFILE,
        revision: isLegacyRevision(revision) ? revision : DEFAULT_PROFILE.revision,
      });
    if (!isLegacyRevision(revision))
      throw new HttpError(
        400,
        `MCP-Protocol-Version of a session must be one of ${LEGACY_REVISIONS.join(', ')}; received ${quoteValue(revision)}.`,
      );
    const session = this.#sessions.get(caller, id);
    session.isUsed ||= first?.kind === 'request';
    return session;
  }

  /** GET opens a session's notification stream, and DELETE terminates the session. */
  #handleSessionRequest(
    { method, headers }: IncomingMessage,
    response: ServerResponse,
    caller: Caller,
  ): void {
    if (!headers['mcp-session-id'] || (method !== 'GET' && method !== 'DELETE'))
      throw new HttpError(405, `Method ${method} is not allowed here. Send MCP messages with POST.`, {
        headers: { allow: 'POST' },
      });
    const session = this.#resolveSession([], headers, response, caller);
    if (method === 'DELETE') {
      this.#dispatcher.cancelRequests((request) => request.session === session.client);
      this.#sessions.terminate(session);
      const replication = this.#replicator?.announceTermination(session) ?? Promise.resolve();
      void replication.then(() => response.writeHead(204).end());
      return;
    }
    const { streamQuota } = this.#dispatcher;
    if (!streamQuota.tryAcquire(caller.id)) throw createLimitError(streamQuota.createError(caller.id));
    session.attachStream(this.#server.createWriter(response, caller.id), caller, () =>
      streamQuota.release(caller.id),
    );
    this.#replicator?.announceStream(session);
  }
}

/** Without a session, a header that names no legacy revision makes the request modern, so that it gets that era's error. */
function isModernRequest(message: RequestMessage, headers: IncomingHttpHeaders): boolean {
  if (hasModernEnvelope(message)) return true;
  const revision = headers['mcp-protocol-version'];
  if (revision === undefined || isLegacyRevision(revision) || headers['mcp-session-id']) return false;
  // Some clients put their newest revision in the header of `initialize`.
  return message.method !== 'initialize' || message.params.protocolVersion === undefined;
}

function isLegacyRevision(revision: unknown): revision is Revision {
  return LEGACY_REVISIONS.includes(revision as never);
}
