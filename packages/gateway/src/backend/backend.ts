import type { AuthorizationFacade, ServerStatus, ToolNames } from '@x/manager';
import { pause, type SearchStatus, type ToolMode } from '@x/protocol';
import type { Quota } from '../limits/quota.js';
import type { ResolvedGatewayOptions } from '../options.js';
import { ManagerToolProvider } from './manager-tool-provider.js';
import { NotificationBroadcaster } from './notification-broadcaster.js';
import { SubscriptionRegistry } from './subscription-registry.js';
import { TenantEvents } from './tenant-events.js';
import { ViewTracker } from './view-tracker.js';
import { waitForRequiredServers } from './wait-for-required-servers.js';

/** Hosts give a server about 10 s for its handshake. */
const MAX_HANDSHAKE_WAIT_MS = 5000;

/** The manager or one of its tenants, with the state that the gateway derives from it. */
export class Backend<Source extends AuthorizationFacade = AuthorizationFacade> {
  readonly manager: Source;
  readonly toolNames: ToolNames;
  /** If present, its tools are listed in place of those of `catalog`. */
  readonly mode: ToolMode | undefined;
  readonly catalog: ManagerToolProvider;
  readonly notifications: NotificationBroadcaster;
  readonly subscriptions: SubscriptionRegistry;
  readonly viewTracker: ViewTracker = new ViewTracker();
  /** Resolves when the first lists can be served. Never rejects. */
  readonly discovery: Promise<void>;
  /** When a caller last used it, in epoch milliseconds. */
  lastUsedAt = 0;
  isClosed = false;
  readonly #settings: ResolvedGatewayOptions;
  readonly #events: TenantEvents;
  readonly #discoveryResolvers = Promise.withResolvers<void>();
  readonly #closeController = new AbortController();
  #handshakeWait: Promise<unknown> | undefined;
  #cachedServers: ServerStatus[] | undefined;
  #serversCachedAt = 0;
  #knownLogins: readonly string[] = [];

  constructor(manager: Source, settings: ResolvedGatewayOptions, subscriptionQuota: Quota, tenant?: string) {
    const { promise: discovery } = this.#discoveryResolvers;
    const events = new TenantEvents(manager, tenant);
    this.manager = manager;
    this.toolNames = settings.toolNames;
    this.mode = settings.mode;
    this.discovery = discovery;
    this.#settings = settings;
    this.#events = events;
    this.catalog = new ManagerToolProvider(manager, settings.toolNames, discovery);
    this.subscriptions = new SubscriptionRegistry(manager, events, discovery, subscriptionQuota);
    this.notifications = new NotificationBroadcaster(manager, events, {
      discovery,
      hasStaticToolList: settings.mode !== undefined,
      onServerConnected: () => this.subscriptions.retryFailed(),
    });
    const invalidateServers = (): void => {
      this.#cachedServers = undefined;
    };
    events.addListeners({
      serverState: invalidateServers,
      toolsChanged: invalidateServers,
      reloaded: invalidateServers,
    });
    // A subject's list depends on its roles, so it is indexed at its first search.
    if (tenant === undefined) this.mode?.prepare(this.catalog);
  }

  get isStarted(): boolean {
    return this.#handshakeWait !== undefined;
  }

  /** Starts the servers. Idempotent. */
  start(): void {
    if (this.isStarted) return;
    const { manager } = this;
    const { waitMs, requiredWaitMs } = this.#settings;
    const { signal } = this.#closeController;
    const deadline = performance.now() + requiredWaitMs;
    const discovered = manager.discoverTools({ waitMs }).then(
      () => {},
      () => {},
    );
    this.#handshakeWait = Promise.race([discovered, pause(MAX_HANDSHAKE_WAIT_MS, signal)]);
    this.#discoveryResolvers.resolve(
      discovered.then(() => waitForRequiredServers(manager, deadline, signal)),
    );
  }

  /** What a handshake reports. Waits briefly for the servers that are starting, since a host asks only once. */
  async describeServers(): Promise<ServerStatus[]> {
    await this.#handshakeWait;
    return this.listServers();
  }

  /** A snapshot for revisions and capabilities, which change only with an event. Its counters are stale. */
  listServers(): ServerStatus[] {
    return this.#cachedServers ?? this.#refreshServers();
  }

  /** In ms, while `server` is down. Only a delay that has elapsed can be renewed without an event. */
  getReconnectDelay(server: string | undefined): number | undefined {
    const findDelay = (servers: ServerStatus[]): number | undefined =>
      servers.find(({ name }) => name === server)?.reconnectInMs;
    const cachedDelay = findDelay(this.listServers());
    if (cachedDelay === undefined) return undefined;
    const delay = Math.ceil(cachedDelay - (performance.now() - this.#serversCachedAt));
    return delay > 0 ? delay : findDelay(this.#refreshServers());
  }

  /** The longest server name that `name` is qualified by. */
  findQualifier(name: string): string | undefined {
    return this.listServers()
      .map((server) => server.name)
      .filter((server) => name.startsWith(`${server}__`))
      .sort((left, right) => right.length - left.length)[0];
  }

  /** The servers that wait for this tenant's own login. */
  listPendingLogins(): string[] {
    const servers = this.manager.listPendingLogins();
    if (servers.length > 0) this.#knownLogins = [...new Set([...this.#knownLogins, ...servers])];
    return servers;
  }

  /** The servers that wait, or have waited, for this tenant's own login. */
  listKnownLogins(): readonly string[] {
    this.listPendingLogins();
    return this.#knownLogins;
  }

  getSearchStatus(): SearchStatus | undefined {
    return this.mode?.getStatus();
  }

  close(): void {
    this.isClosed = true;
    this.#closeController.abort();
    this.#discoveryResolvers.resolve();
    this.#events.close();
  }

  #refreshServers(): ServerStatus[] {
    this.#serversCachedAt = performance.now();
    this.#cachedServers = this.manager.status().servers;
    return this.#cachedServers;
  }
}
