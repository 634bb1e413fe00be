import type { MCPClientManager } from '@x/manager';
import type { InputContext, InputRequest, JsonObject, LogMessage } from '@x/protocol';
import type { Backend } from '../backend/backend.js';
import { relayInputRequest } from '../dispatch/relay-input-request.js';
import type { InboundMessage } from '../inbound/classify-message.js';
import type { InboundRequest } from '../inbound/inbound-request.js';
import { meetsLogLevel, readLogLevel } from '../inbound/read-params.js';
import { forwardExtensionNotification, isExtensionNotification } from '../methods/extensions.js';
import { negotiateProfile } from '../methods/handshake.js';
import type { DownstreamSession } from '../session/downstream-session.js';

/** A stdio host is the only caller, so servers see its capabilities, and it gets what belongs to no request. */
export class HostBridge {
  readonly #backend: Backend<MCPClientManager>;
  readonly #session: DownstreamSession;
  readonly #initialized = Promise.withResolvers<void>();
  #isLegacyHost = false;
  #isInitialized = false;

  constructor(backend: Backend<MCPClientManager>, session: DownstreamSession) {
    this.#backend = backend;
    this.#session = session;
  }

  /** Call before `request` is dispatched. The first request starts the servers. */
  observeRequest({ method, params, capabilities, isModern }: InboundRequest): void {
    if (!isModern && method === 'initialize') {
      this.#isLegacyHost = true;
      this.#startServers(negotiateProfile(params).capabilities);
      return;
    }
    this.#startServers(capabilities);
    // Some hosts never send `notifications/initialized`.
    if (this.#isLegacyHost && method !== 'ping') this.#handleInitialized();
    if (!isModern && method === 'logging/setLevel') this.#setLogLevel(params);
  }

  observeMessage(message: InboundMessage): void {
    if (message.kind !== 'notification') return;
    if (message.method === 'notifications/initialized') this.#handleInitialized();
    else if (message.method === 'notifications/roots/list_changed') this.#backend.manager.rootsChanged();
    else if (isExtensionNotification(message))
      void forwardExtensionNotification(this.#session.owner, message);
  }

  close(): void {
    this.#backend.manager.off('log', this.#sendLog);
  }

  #startServers(hostCapabilities: JsonObject): void {
    if (this.#backend.isStarted) return;
    // The gateway relays no task that a server asks of its client.
    const { tasks, ...capabilities } = hostCapabilities;
    this.#backend.manager.setClientProxy({ capabilities, onInputRequest: this.#relayInputRequest });
    this.#backend.start();
  }

  #handleInitialized(): void {
    if (this.#isInitialized) return;
    this.#isInitialized = true;
    this.#initialized.resolve();
    this.#session.enableListChanges();
    this.#backend.manager.on('log', this.#sendLog);
    this.#backend.notifications.onExtensionNotification = (method, params) =>
      this.#session.sendNotification(method, params);
  }

  #setLogLevel(params: JsonObject): void {
    void Promise.resolve(this.#backend.manager.setLogLevel(readLogLevel(params, 'level'))).catch(() => {});
  }

  /** A modern host cannot be sent a request. Its session has no capabilities, so the relay rejects. */
  readonly #relayInputRequest = async (
    request: InputRequest,
    { server, signal }: InputContext,
  ): Promise<JsonObject> => {
    if (this.#isLegacyHost) await this.#initialized.promise;
    return relayInputRequest(request, { backend: this.#backend, session: this.#session, server, signal });
  };

  readonly #sendLog = ({
    server,
    level,
    logger = server,
    data = null,
  }: LogMessage & { server: string }): void => {
    if (meetsLogLevel(level, this.#session.profile.logLevel))
      this.#session.sendNotification('notifications/message', { level, logger, data });
  };
}
