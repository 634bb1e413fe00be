import type { ServerDefinition } from '@x/config';
import { type CallOptions, isTowerError, type JsonObject, type ToolResult, TowerError } from '@x/protocol';
import { withCallTenant } from '@x/protocol/internal';
import { toAnonymousError } from '../endpoint/circuit-open-error.js';
import { createShutdownError, createUnknownNameError } from '../errors.js';
import type { ManagerEvents, ServerStateEvent } from '../events.js';
import type { LockFilter } from '../lock/lock-filter.js';
import type { ServerRegistry } from '../registry/server-registry.js';
import { CallMetrics } from '../server/call-metrics.js';
import { ConcurrencyLimiter } from '../server/concurrency-limiter.js';
import type { ManagedServer, ServerObserver } from '../server/managed-server.js';
import { RequestPipeline } from '../server/request-pipeline.js';
import type { RoutedServer, ToolRoute } from '../server/routed-server.js';
import { getServerHealth } from '../server/server-health.js';
import { NO_OPTIONS, type SendRequest, type ServerRequest } from '../server-request.js';
import type { ServerStatus } from '../status.js';
import { anonymizeEndpointStatus, anonymizeError } from './anonymize.js';
import type { TenantContext } from './tenant-context.js';

const EMPTY_CATALOG: RoutedServer['catalog'] = { listing: undefined, routes: new Map() };

/** One tenant's access to a server of the manager: the same connection, with its own limits, breakers and counters. */
export class SharedServerView implements RoutedServer, ServerObserver {
  readonly name: string;
  readonly definition: ServerDefinition;
  readonly isUntrusted = false;
  readonly lockFilter: LockFilter;
  readonly pool: RoutedServer['pool'];
  readonly metrics: CallMetrics;
  readonly source: ManagedServer;
  readonly #context: TenantContext;
  readonly #registry: ServerRegistry;
  readonly #limiter: ConcurrencyLimiter;
  readonly #pipeline: RequestPipeline;
  readonly #defaultOptions: CallOptions;
  readonly #subscribedUris = new Set<string>();

  /** `registry` is the tenant's. */
  constructor(source: ManagedServer, context: TenantContext, registry: ServerRegistry) {
    const { name, definition, lockFilter } = source;
    const { maxConcurrency, maxQueue } = context.settings.tenants;
    this.name = name;
    this.definition = definition;
    this.lockFilter = lockFilter;
    this.pool = source.pool;
    this.metrics = registry.servers.get(name)?.metrics ?? new CallMetrics();
    this.source = source;
    this.#context = context;
    this.#registry = registry;
    this.#defaultOptions = withCallTenant(NO_OPTIONS, context.tenant.id);
    // Half of the server's slots stay free for other tenants.
    const slotCount = Math.max(1, Math.floor((definition.max_concurrency ?? Number.POSITIVE_INFINITY) / 2));
    this.#limiter = new ConcurrencyLimiter(
      name,
      { execute: (request) => this.#executeOnSource(request) },
      {
        maxConcurrency: Math.min(maxConcurrency, slotCount),
        maxQueue: Math.min(maxQueue, definition.max_queue ?? maxQueue),
        mapError: anonymizeError,
      },
    );
    const { metrics } = this;
    const executor = this.#limiter;
    const parent = source.pipeline;
    this.#pipeline = new RequestPipeline({ definition, context, lockFilter, metrics, executor, parent });
    source.observers.add(this);
  }

  get catalog(): RoutedServer['catalog'] {
    return this.source.isCatalogPublic() ? this.source.catalog : EMPTY_CATALOG;
  }

  isAvailable(): boolean {
    return this.source.isAvailable();
  }

  isDormant(): boolean {
    const { connectionState } = this.pool.getHealthiest();
    return !this.catalog.listing && (connectionState === 'unauthorized' || connectionState === 'idle');
  }

  async start(): Promise<void> {
    if (!this.catalog.listing && this.pool.getHealthiest().connectionState !== 'down')
      await this.waitForConnection({}).catch(() => {});
  }

  async waitForConnection(options: CallOptions): Promise<void> {
    const { loginGuard } = this.source;
    const startsAttempt = this.pool.getHealthiest().connectionState !== 'connecting';
    const attempt = this.source.waitForConnection(options);
    await (startsAttempt && loginGuard ? loginGuard.trackConnect(attempt) : attempt).catch((error) => {
      throw this.#findReplacement() ? createShutdownError(this.name) : anonymizeError(error);
    });
  }

  callTool(route: ToolRoute, args: JsonObject | undefined, options: CallOptions): Promise<ToolResult> {
    return this.#repeatAfterLogin(this.#pipeline.callTool(route, args, options), async (server) => {
      await server.waitForConnection(options);
      const { routes } = server.catalog;
      const ownRoute = routes.get(route.item.name);
      if (!ownRoute) throw createUnknownNameError('UNKNOWN_TOOL', route.item.name, routes.keys());
      return server.callTool(ownRoute, args, options);
    });
  }

  sendRequest<T>(send: SendRequest<T>, options: CallOptions): Promise<T> {
    return this.#repeatAfterLogin(this.#pipeline.sendRequest(send, options), (server) =>
      server.sendRequest(send, options),
    );
  }

  /** The login guard cannot track a notification, which could then carry the operator's token. */
  notify(method: string, params: JsonObject | undefined): void {
    if (!this.source.loginGuard?.isUndecided) this.source.notify(method, params);
  }

  async subscribe(uri: string, options: CallOptions): Promise<void> {
    this.#subscribedUris.add(uri);
    await this.source.subscriptions.addSubscriber(uri, this, options).catch((error) => {
      this.#subscribedUris.delete(uri);
      throw error;
    });
  }

  async unsubscribe(uri: string): Promise<void> {
    this.#subscribedUris.delete(uri);
    await this.source.subscriptions
      .removeSubscriber(uri, this)
      .catch((error) => Promise.reject(anonymizeError(error)));
  }

  async restart(): Promise<void> {
    const reason = 'A tenant cannot restart a shared server. Call restart() on the manager.';
    throw new TowerError('UNSUPPORTED', reason, { server: this.name });
  }

  resetBreakers(): void {
    this.#pipeline.toolBreakers.reset();
  }

  hasRequestsInFlight(): boolean {
    return this.#pipeline.inFlight.count > 0;
  }

  waitForDrain(): Promise<void> {
    return this.#pipeline.inFlight.waitForDrain();
  }

  reportClosed(): void {
    this.source.observers.delete(this);
  }

  async close(): Promise<void> {
    this.reportClosed();
    this.#pipeline.toolBreakers.close();
    for (const uri of this.#subscribedUris) this.unsubscribe(uri).catch(() => {});
  }

  getStatus(): ServerStatus {
    const { name, required, replicas, drift, ...sourceStatus } = this.source.getStatus();
    const endpoints = (replicas ?? [sourceStatus]).map(anonymizeEndpointStatus);
    const callStatus = this.#pipeline.getStatus(this.#limiter.queueLength);
    return {
      name,
      required,
      ...anonymizeEndpointStatus(sourceStatus),
      ...(this.catalog.listing && this.source.getDescription()),
      tools: this.catalog.routes.size,
      ...callStatus,
      ...(replicas && { replicas: endpoints }),
      ...getServerHealth(endpoints, callStatus.toolBreakers, drift),
    };
  }

  handleFirstConnect(): void {
    this.#registry.listener.onFirstConnect(this);
  }

  handleToolsChanged(): void {
    this.#registry.listener.onToolsChanged(this);
  }

  handleResourceUpdated(uri: string): void {
    if (this.#subscribedUris.has(uri)) this.#registry.listener.onResourceUpdated(this, uri);
  }

  /** Logs, stderr and other notifications may concern any tenant, so they are not forwarded. */
  handleEvent(name: keyof ManagerEvents, event: object): void {
    if (name === 'promptsChanged' || name === 'resourcesChanged')
      this.#context.emitLocally(name, { server: this.name });
    if (name !== 'serverState') return;
    const { error, ...state } = event as ServerStateEvent;
    this.#context.emitLocally(name, { ...state, ...(error && { error: toAnonymousError(error) }) });
  }

  #executeOnSource<T>(request: ServerRequest<T>): Promise<T> {
    const { loginGuard, executor } = this.source;
    const { options } = request;
    request.options =
      options === NO_OPTIONS ? this.#defaultOptions : withCallTenant(options, this.#context.tenant.id);
    return loginGuard ? loginGuard.execute(request, executor) : executor.execute(request);
  }

  /** A request that revealed the server's login was not executed, and moves to the tenant's own connection. */
  #repeatAfterLogin<T>(response: Promise<T>, repeat: (server: RoutedServer) => Promise<T>): Promise<T> {
    if (!this.source.loginGuard?.isUndecided) return response;
    return response.catch((error) => {
      const replacement =
        isTowerError(error, 'AUTH_REQUIRED') && !error.possiblyExecuted && this.#findReplacement();
      if (!replacement) throw error;
      return repeat(replacement);
    });
  }

  #findReplacement(): RoutedServer | undefined {
    const server = this.#registry.servers.get(this.name);
    return server === this ? undefined : server;
  }
}
