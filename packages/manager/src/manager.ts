import type { Config, ServerDefinition } from '@x/config';
import { type CallOptions, type ClientProxy, invokeSafely, type Tool, TowerError } from '@x/protocol';
import { assertKnownOptions } from '@x/protocol/internal';
import type { LoginTarget } from './auth/authorization.js';
import { AuthorizationFacade } from './authorization-facade.js';
import type { ManagerContext } from './context.js';
import { flushTokens } from './endpoint/credentials.js';
import { createDuplicateServerError, createShutdownError, createUnknownNameError } from './errors.js';
import { type HealthCheckOptions, startHealthChecks } from './health-checks.js';
import { fetchDefinitions } from './lock/fetch-definitions.js';
import type { ServerDefinitions } from './lock/server-definitions.js';
import { ToolLock } from './lock/tool-lock.js';
import { ManagerRuntime } from './manager-runtime.js';
import { type ManagerOptions, resolveSettings } from './options.js';
import { loadConfig } from './registry/config-plan.js';
import { ServerOverrides } from './registry/server-overrides.js';
import { type DiscoveryOptions, validateDiscoveryOptions } from './routing-facade.js';
import type { ReloadResult } from './status.js';
import type { Tenant } from './tenants/tenant.js';
import { type TenantLookupOptions, TenantRegistry } from './tenants/tenant-registry.js';
import { createWarnOnce } from './warning-filter.js';

/** Many MCP servers as one. Call `discoverTools()` first, and `shutdown()` last. */
export class MCPClientManager extends AuthorizationFacade implements AsyncDisposable {
  readonly #context: ManagerContext;
  readonly #tenants: TenantRegistry;
  readonly #overrides = new ServerOverrides();
  readonly #closingRuntimes = new Set<ManagerRuntime>();
  #runtime: ManagerRuntime | undefined;

  constructor(options: ManagerOptions = {}) {
    super();
    const settings = resolveSettings(options);
    const log: ManagerContext['log'] = (level, fields, message) =>
      queueMicrotask(() => invokeSafely(() => settings.logger[level]?.(fields, message)));
    this.#context = {
      settings,
      toolLock: new ToolLock(),
      emit: (name, event) => this.emitDeferred(name, event),
      hasListeners: (name) => this.listenerCount(name) > 0,
      log,
      warnOnce: createWarnOnce(log),
    };
    this.#tenants = new TenantRegistry({
      context: this.#context,
      findRuntime: () => this.#runtime,
      startRuntime: () => {
        if (this.#runtime) return;
        if (this.isClosing()) throw createShutdownError();
        void this.discoverTools();
      },
      isClosing: () => this.isClosing(),
      listDefinitions: () => this.#listDefinitions(),
    });
  }

  get initialized(): boolean {
    return this.#runtime?.isInitialized ?? false;
  }

  /**
   * Connects all servers, and resolves to their tools. A server that fails does not affect the others, and its
   * tools are added when it connects. The same applies to servers that are still starting after `waitMs`.
   */
  async discoverTools(options: DiscoveryOptions = {}): Promise<Tool[]> {
    const waitMs = validateDiscoveryOptions(options);
    this.#runtime ??= new ManagerRuntime(this.#context, this.#overrides);
    const runtime = this.#runtime;
    await runtime.discoverTools(waitMs);
    return this.#runtime === runtime ? this.getAllTools() : [];
  }

  /** Returns the view of one user. It connects nothing until it is used. */
  getTenant(id: string, options?: TenantLookupOptions): Tenant {
    return this.#tenants.getTenant(id, options);
  }

  /** Adds a server, with the keys of a config entry, for the life of this object. A running manager connects it. */
  async addServer(entry: { name: string; [key: string]: unknown } | ServerDefinition): Promise<void> {
    const { validateServer } = await import('@x/config');
    const definition = await validateServer(entry);
    const { name } = definition;
    if ((await this.#listDefinitions()).has(name) || this.#overrides.isAdded(name))
      throw createDuplicateServerError(name);
    this.#overrides.addServer(definition);
    await this.#applyOverrides();
  }

  /** Removes a server after its calls in flight. An entry of the config stays removed across reloads. */
  async removeServer(name: string): Promise<void> {
    await this.#findDefinition(name);
    this.#overrides.removeServer(name);
    await this.#applyOverrides();
  }

  /** Resolves to what a lock file would pin of `server`, unapproved text included. For review, never for a model. */
  fetchDefinitions(server: string, options: CallOptions = {}): Promise<ServerDefinitions> {
    return this.runRequest(options, async ({ registry }) =>
      fetchDefinitions(registry.getServer(server), options),
    );
  }

  /** For a proxy with one client. Legacy connections that open from now on represent that client. */
  setClientProxy(clientProxy: ClientProxy | undefined): void {
    if (clientProxy !== undefined)
      assertKnownOptions(clientProxy, ['capabilities', 'onInputRequest'], 'clientProxy');
    this.#context.settings.clientProxy = clientProxy;
  }

  /** The last config that was applied. Unlike `status()`, it holds secrets. */
  getConfig(): Config | undefined {
    return this.#runtime?.registry.config;
  }

  /** Restarts only the servers whose entries changed. An unreadable config changes nothing. */
  async reload(): Promise<ReloadResult> {
    return (this.getRuntime() as ManagerRuntime).reload();
  }

  /** Pings unused HTTP connections, so that `status()` notices a dead server without a call. Returns a function that stops. */
  startHealthChecks(options: HealthCheckOptions = {}): () => void {
    return startHealthChecks(() => this.#runtime?.listManagedServers() ?? [], options);
  }

  /** Rejects new calls, waits up to `drainMs` for calls in flight, rejects the rest and closes every server. */
  async shutdown(options: { drainMs?: number } = {}): Promise<void> {
    assertKnownOptions(options, ['drainMs']);
    const { drainMs = 0 } = options;
    if (this.#runtime) this.#closingRuntimes.add(this.#runtime);
    this.#runtime = undefined;
    const closeRuntime = (runtime: ManagerRuntime): Promise<void> =>
      runtime.shutdown(drainMs).finally(() => this.#closingRuntimes.delete(runtime));
    await Promise.all([...this.#closingRuntimes].map(closeRuntime));
    await flushTokens();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.shutdown();
  }

  protected get context(): ManagerContext {
    return this.#context;
  }

  protected findRuntime(): ManagerRuntime | undefined {
    return this.#runtime;
  }

  protected isClosing(): boolean {
    return this.#closingRuntimes.size > 0;
  }

  protected async findLoginTarget(name: string): Promise<LoginTarget> {
    return { definition: await this.#findDefinition(name), context: this.#context };
  }

  async #findDefinition(name: string): Promise<ServerDefinition> {
    const definitions = await this.#listDefinitions();
    const definition = definitions.get(name);
    if (definition) return definition;
    throw createUnknownNameError('UNKNOWN_SERVER', String(name), definitions.keys());
  }

  async #listDefinitions(): Promise<ReadonlyMap<string, ServerDefinition>> {
    const runtime = this.#runtime;
    if (runtime) return runtime.waitForConfig().then(() => runtime.registry.definitions);
    const { servers } = await loadConfig(new AbortController().signal, this.#context);
    const definitions = this.#overrides.applyTo(servers.filter(({ disabled }) => !disabled));
    return new Map(definitions.map((definition) => [definition.name, definition]));
  }

  async #applyOverrides(): Promise<void> {
    const runtime = this.#runtime;
    if (!runtime || (await runtime.reconciler.applyOverrides()).applied) return;
    runtime.registry.shutdownSignal.throwIfAborted();
    throw new TowerError(
      'CONFIG_INVALID',
      'The config is unreadable. The change applies at the next successful reload.',
    );
  }
}
