import type { Client } from '@x/client';
import type { ServerDefinition } from '@x/config';
import type { CallOptions, JsonObject, Redactor, Tool, ToolResult } from '@x/protocol';
import { LoginGuard } from '../auth/login-guard.js';
import { getIsolation, listLoginEndpoints } from '../auth/user-login.js';
import type { CacheEntry } from '../cache/cache-entry.js';
import type { ManagerContext } from '../context.js';
import { startTiming, waitWithinDeadline } from '../deadline.js';
import { EndpointPool } from '../endpoint/endpoint-pool.js';
import type { ManagerEvents } from '../events.js';
import { LockFilter } from '../lock/lock-filter.js';
import { MAX_NAME_LENGTH } from '../qualified-name.js';
import type { RequestExecutor, SendRequest } from '../server-request.js';
import type { ServerStatus } from '../status.js';
import { CallMetrics } from './call-metrics.js';
import { ConcurrencyLimiter } from './concurrency-limiter.js';
import { IdleTimer } from './idle-timer.js';
import { LoadBalancer } from './load-balancer.js';
import { RequestPipeline } from './request-pipeline.js';
import type { RoutedServer, ServerListener, ToolRoute } from './routed-server.js';
import { ServerCatalog, type ToolListing } from './server-catalog.js';
import { getServerHealth } from './server-health.js';
import { SubscriptionTable } from './subscription-table.js';

/** A tenant's view of a shared server. It is notified after the manager's own routers. */
export interface ServerObserver {
  handleFirstConnect(): void;
  handleToolsChanged(): void;
  handleResourceUpdated(uri: string): void;
  handleEvent(name: keyof ManagerEvents, event: object): void;
}

export interface ManagedServerOptions {
  readonly context: ManagerContext;
  /** The server registers its secrets with this redactor. */
  readonly redactor: Redactor;
  readonly cacheEntry?: CacheEntry;
  /** Settles when the server that this one replaces has released its process. */
  readonly predecessorClosed?: Promise<unknown>;
  /** Those of the server that this one replaces, so that totals survive a reload. */
  readonly metrics?: CallMetrics;
  readonly listener: ServerListener;
}

/** The running form of one config entry: its tool catalog, request pipeline and endpoints. */
export class ManagedServer implements RoutedServer {
  readonly name: string;
  readonly definition: ServerDefinition;
  readonly isUntrusted: boolean;
  readonly catalog: ServerCatalog<ManagedServer>;
  readonly lockFilter: LockFilter;
  readonly loginGuard: LoginGuard | undefined;
  readonly pool: EndpointPool;
  readonly metrics: CallMetrics;
  /** The stages that all callers share. */
  readonly executor: RequestExecutor;
  readonly pipeline: RequestPipeline;
  readonly subscriptions: SubscriptionTable;
  readonly observers: Set<ServerObserver> = new Set();
  readonly #options: ManagedServerOptions;
  readonly #limiter: ConcurrencyLimiter | undefined;
  readonly #idleTimer: IdleTimer | undefined;
  #hasConnected = false;

  constructor(definition: ServerDefinition, options: ManagedServerOptions) {
    const { name, idle_timeout } = definition;
    const { redactor, cacheEntry, predecessorClosed, listener } = options;
    const { settings, tenant } = options.context;
    const context = tenant ? options.context : this.#observeEvents(options.context);
    const isolation = getIsolation(definition);
    this.name = name;
    this.definition = definition;
    this.isUntrusted = tenant?.isUntrusted ?? false;
    this.metrics = options.metrics ?? new CallMetrics();
    this.#options = options;
    this.catalog = new ServerCatalog<ManagedServer>(this, definition.tools);
    this.lockFilter = new LockFilter(definition, { context, redactor }, (listing) => {
      this.catalog.setListing(listing);
      // Also when only the instructions changed, which have no event of their own.
      this.#reportToolsChanged();
    });
    if (!tenant && isolation !== 'tenant' && listLoginEndpoints(definition).length > 0)
      this.loginGuard = new LoginGuard(name, isolation === 'undecided', listener.onLoginDetected);
    this.pool = new EndpointPool(
      { definition, settings, redactor, tenant, loginGuard: this.loginGuard },
      {
        context,
        predecessorClosed,
        expectedEra: cacheEntry?.era,
        onToolsListed: (tools, client) => this.#updateCatalog(tools, client),
        onResourceUpdated: (uri) => this.#reportResourceUpdate(uri),
      },
    );
    this.subscriptions = new SubscriptionTable(this.pool);
    if (cacheEntry?.listing) this.catalog.setListing(this.lockFilter.filterListing(cacheEntry.listing));

    const { endpoints } = this.pool;
    const tenantLimits = tenant && settings.tenants;
    const { max_concurrency = tenantLimits?.maxConcurrency, max_queue = tenantLimits?.maxQueue } = definition;
    let executor: RequestExecutor =
      endpoints.length === 1 ? this.pool.getHealthiest() : new LoadBalancer(endpoints);
    if (max_concurrency)
      executor = this.#limiter = new ConcurrencyLimiter(name, executor, {
        maxConcurrency: max_concurrency,
        maxQueue: max_queue,
      });
    if (idle_timeout)
      executor = this.#idleTimer = new IdleTimer(executor, idle_timeout, () => this.pool.suspend());
    this.executor = executor;
    const { lockFilter, metrics } = this;
    this.pipeline = new RequestPipeline({ definition, context, lockFilter, metrics, executor });
  }

  get context(): ManagerContext {
    return this.#options.context;
  }

  /** Whether tenants may see the catalog. A cached one may have been listed under the operator's login. */
  isCatalogPublic(): boolean {
    return !this.loginGuard?.isUndecided || (this.#hasConnected && !this.loginGuard.isLoginDetected);
  }

  isAvailable(): boolean {
    const { connectionState } = this.pool.getHealthiest();
    return connectionState === 'connected' || connectionState === 'idle';
  }

  isDormant(): boolean {
    const { connectionState } = this.pool.getHealthiest();
    return !this.catalog.listing && (connectionState === 'unauthorized' || connectionState === 'idle');
  }

  async start(): Promise<void> {
    // A cached catalog that differs from the lock file may be older than that file.
    if (!this.catalog.listing || this.lockFilter.withheldTools.size > 0)
      await this.pool.ensureConnected().catch(() => {});
  }

  async waitForConnection(options: CallOptions): Promise<void> {
    this.#idleTimer?.ensureRunning();
    const errorDetails = { server: this.name, description: 'the server to connect' };
    await waitWithinDeadline(
      () => this.pool.ensureConnected(),
      startTiming(options, this.pipeline.timeout),
      errorDetails,
    );
  }

  callTool(route: ToolRoute, args: JsonObject | undefined, options: CallOptions): Promise<ToolResult> {
    return this.pipeline.callTool(route, args, options);
  }

  sendRequest<T>(send: SendRequest<T>, options: CallOptions): Promise<T> {
    return this.pipeline.sendRequest(send, options);
  }

  notify(method: string, params: JsonObject | undefined): void {
    for (const { client } of this.pool.endpoints) client.notify?.(method, params);
  }

  subscribe(uri: string, options: CallOptions): Promise<void> {
    return this.subscriptions.addSubscriber(uri, this, options);
  }

  unsubscribe(uri: string): Promise<void> {
    return this.subscriptions.removeSubscriber(uri, this);
  }

  restart(): Promise<void> {
    this.pipeline.toolBreakers.reset();
    this.#idleTimer?.ensureRunning();
    return this.pool.restart();
  }

  resetBreakers(): void {
    this.pipeline.toolBreakers.reset();
    this.pool.resetBreakers();
  }

  hasRequestsInFlight(): boolean {
    return this.pipeline.inFlight.count > 0;
  }

  waitForDrain(): Promise<void> {
    return this.pipeline.inFlight.waitForDrain();
  }

  reportClosed(): void {
    for (const endpoint of this.pool.endpoints) endpoint.reportClosed();
  }

  async close(): Promise<void> {
    this.#idleTimer?.stop();
    this.pipeline.toolBreakers.close();
    this.lockFilter.close();
    await Promise.all([this.pool.close(), this.#options.cacheEntry?.flush()]);
  }

  getDescription(): ToolListing['description'] {
    return this.#options.redactor.json(this.catalog.listing?.description);
  }

  getStatus(): ServerStatus {
    const endpoints = this.pool.endpoints.map((endpoint) => endpoint.getStatus());
    const callStatus = this.pipeline.getStatus(this.#limiter?.queueLength ?? 0);
    const drift = this.lockFilter.getDrift();
    return {
      name: this.name,
      required: this.definition.required === true,
      ...this.pool.getHealthiest().getStatus(),
      ...this.getDescription(),
      tools: this.catalog.routes.size,
      ...callStatus,
      ...(endpoints.length > 1 && { replicas: endpoints }),
      ...(drift && { drift }),
      ...getServerHealth(endpoints, callStatus.toolBreakers, drift),
    };
  }

  #updateCatalog(tools: Tool[], client: Client): void {
    const { cacheEntry, context, redactor, listener } = this.#options;
    const listing = { tools, description: client.server };
    this.#idleTimer?.ensureRunning();
    cacheEntry?.save(listing, redactor);
    if (tools.some(({ name }) => name.length > MAX_NAME_LENGTH)) {
      const message = `Server "${this.name}": Tools with a name above the limit of ${MAX_NAME_LENGTH} characters are omitted.`;
      context.warnOnce({ server: this.name }, message);
    }
    const isFirstConnect = !this.#hasConnected;
    const wasPublic = this.isCatalogPublic();
    this.#hasConnected = true;
    if (this.catalog.setListing(this.lockFilter.filterListing(listing))) this.#reportToolsChanged();
    else if (!wasPublic) for (const observer of this.observers) observer.handleToolsChanged();
    if (isFirstConnect) {
      listener.onFirstConnect(this);
      for (const observer of this.observers) observer.handleFirstConnect();
    }
    // A request connects only one idle replica. The others follow it.
    this.pool.connectIdle();
  }

  #reportToolsChanged(): void {
    this.#options.listener.onToolsChanged(this);
    for (const observer of this.observers) observer.handleToolsChanged();
  }

  /** A URI that only tenants have subscribed to is theirs. */
  #reportResourceUpdate(uri: string): void {
    if (this.subscriptions.getSubscribers(uri)?.has(this) !== false)
      this.#options.listener.onResourceUpdated(this, uri);
    for (const observer of this.observers) observer.handleResourceUpdated(uri);
  }

  #observeEvents(context: ManagerContext): ManagerContext {
    return {
      ...context,
      emit: (name, event) => {
        context.emit(name, event);
        if (name !== 'call') for (const observer of this.observers) observer.handleEvent(name, event);
      },
    };
  }
}
