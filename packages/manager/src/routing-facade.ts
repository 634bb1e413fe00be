import type { BreakerState } from '@x/breaker';
import type { Client } from '@x/client';
import {
  type CallOptions,
  type CompletionRequest,
  type CompletionResult,
  type JsonObject,
  type LogLevel,
  type PromptResult,
  type ResourceResult,
  SafeEmitter,
  type Tool,
  type ToolResult,
  TowerError,
  waitWithTimeout,
} from '@x/protocol';
import { assertKnownOptions, assertLogLevel, assertOption } from '@x/protocol/internal';
import type { ManagerContext } from './context.js';
import { createShutdownError } from './errors.js';
import type { ManagerEvents } from './events.js';
import { type ToolNames, validateNaming } from './options.js';
import type { RoutedPrompt } from './routing/prompt-router.js';
import type { RoutedOptions } from './routing/request-all-servers.js';
import type { RoutedResource, RoutedTemplate } from './routing/resource-router.js';
import { routeCompletion } from './routing/route-completion.js';
import type { RoutingRuntime } from './routing-runtime.js';
import { NO_OPTIONS } from './server-request.js';
import type { Status } from './status.js';
import type { ToolArguments, ToolName, ToolOutput } from './tool-types.js';

const LOG_LEVEL_TIMEOUT_MS = 1000;
const EMPTY_LIST_KEY = {};

export interface DiscoveryOptions {
  /** Servers that are still starting after this many ms are added when they connect. */
  waitMs?: number;
}

/** The request and status members that a manager and a tenant have in common. */
export abstract class RoutingFacade extends SafeEmitter<ManagerEvents> {
  abstract get initialized(): boolean;

  /** Includes servers that failed to connect. */
  get serverCount(): number {
    return this.findRuntime()?.registry.definitions.size ?? 0;
  }

  abstract discoverTools(options?: DiscoveryOptions): Promise<Tool[]>;

  /** Resolves to the server's result, also when that has `isError`. */
  callTool<Name extends string>(
    name: ToolName<Name>,
    ...rest: ToolArguments<Name>
  ): Promise<ToolResult<ToolOutput<Name>>>;
  callTool(name: string, args?: object, options?: CallOptions): Promise<ToolResult> {
    const runtime = this.findRuntime();
    if (runtime) return runtime.callTool(name, (args ?? {}) as JsonObject, options ?? NO_OPTIONS);
    const reason = `No server found for tool: ${name}. The manager is not running: call discoverTools() first.`;
    return Promise.reject(new TowerError(this.isClosing() ? 'SHUT_DOWN' : 'UNKNOWN_TOOL', reason));
  }

  /** Updates the catalogs that can change without a notification. Waits one second at most. */
  async refreshTools(): Promise<void> {
    await this.findRuntime()?.refreshTools();
  }

  getAllTools(options: { names?: ToolNames } = {}): Tool[] {
    assertKnownOptions(options, ['names']);
    const naming = this.#resolveNaming(options.names);
    return this.findRuntime()?.tools.listTools(naming) ?? [];
  }

  /** A cache key: a new object whenever `getAllTools()` changes. Tenants with only the same shared tools have the same one. */
  getToolListKey(): object {
    return this.findRuntime()?.getToolListKey() ?? EMPTY_LIST_KEY;
  }

  /** Lists the tools of `server` under names that route to it. */
  getToolsByServer(server: string, options: { names?: ToolNames } = {}): Tool[] {
    assertKnownOptions(options, ['names']);
    return this.findRuntime()?.tools.listTools(this.#resolveNaming(options.names), String(server)) ?? [];
  }

  /** Returns the server that `name` routes to, and that server's own name for the tool. */
  resolveTool(name: string): { server: string; tool: string } | undefined {
    const route = this.findRuntime()?.tools.routes.get(name);
    return route && { server: route.server.name, tool: route.item.name };
  }

  /** Like `resolveTool`, but may list prompts first. Rejects with `UNKNOWN_PROMPT`. */
  resolvePrompt(name: string, options: RoutedOptions = {}): Promise<{ server: string; prompt: string }> {
    return this.runRequest(options, async ({ prompts }) => {
      const { server, itemName } = await prompts.resolvePrompt(String(name), options);
      return { server: server.name, prompt: itemName };
    });
  }

  /** Finds the server of a URI or URI template. Rejects with `UNKNOWN_RESOURCE`. */
  resolveResource(uri: string, options: RoutedOptions = {}): Promise<{ server: string }> {
    return this.runRequest(options, async ({ resources }) => ({
      server: (await resources.resolveServer(String(uri), options)).name,
    }));
  }

  listResources(options: RoutedOptions = {}): Promise<RoutedResource[]> {
    return this.runRequest(options, ({ resources }) => resources.listResources(options));
  }

  listResourceTemplates(options: RoutedOptions = {}): Promise<RoutedTemplate[]> {
    return this.runRequest(options, ({ resources }) => resources.listTemplates(options));
  }

  readResource(uri: string, options: RoutedOptions = {}): Promise<ResourceResult> {
    return this.runRequest(options, ({ resources }) => resources.readResource(String(uri), options));
  }

  /** Subscribes to `resourceUpdated` events. The subscription is restored after a reconnect. */
  subscribe(uri: string, options: RoutedOptions = {}): Promise<void> {
    return this.runRequest(options, ({ resources }) => resources.subscribe(String(uri), options));
  }

  unsubscribe(uri: string, options: RoutedOptions = {}): Promise<void> {
    return this.runRequest(options, ({ resources }) => resources.unsubscribe(String(uri), options));
  }

  listPrompts({ names, ...options }: RoutedOptions & { names?: ToolNames } = {}): Promise<RoutedPrompt[]> {
    return this.runRequest(options, ({ prompts }) =>
      prompts.listPrompts(this.#resolveNaming(names), options),
    );
  }

  getPrompt(
    name: string,
    args: Record<string, string> = {},
    options: RoutedOptions = {},
  ): Promise<PromptResult> {
    return this.runRequest(options, ({ prompts }) => prompts.getPrompt(String(name), args, options));
  }

  complete(request: CompletionRequest, options: RoutedOptions = {}): Promise<CompletionResult> {
    return this.runRequest(options, (runtime) => routeCompletion(runtime, request, options));
  }

  /** Sends a request that has no method of its own here, such as one of an extension. */
  request(
    server: string,
    method: string,
    params: object = {},
    options: CallOptions = {},
  ): Promise<JsonObject> {
    return this.runRequest(options, (runtime) => runtime.sendCustomRequest(server, method, params, options));
  }

  /** Sends a notification of an extension to each connected replica of a legacy server. */
  notify(server: string, method: string, params?: JsonObject): void {
    this.findRuntime()?.registry.servers.get(server)?.notify(method, params);
  }

  /** Requests `log` events at `level` and above, from current and later connections. */
  async setLogLevel(level: LogLevel): Promise<void> {
    assertLogLevel(level);
    this.context.settings.logLevel = level;
    const requests = Promise.allSettled(this.#listClients().map((client) => client.setLogLevel?.(level)));
    // A server that does not respond must not delay the caller.
    await waitWithTimeout(requests, { timeout: LOG_LEVEL_TIMEOUT_MS, description: 'servers' }).catch(
      () => {},
    );
  }

  /** Notifies servers that the result of the `roots` handler changed. */
  rootsChanged(): void {
    for (const client of this.#listClients()) client.rootsChanged?.();
  }

  /** Returns the breaker state of `server`; with replicas, that of the healthiest. */
  getServerState(server: string): BreakerState | null {
    return this.findRuntime()?.registry.servers.get(server)?.pool.getHealthiest().breakerState ?? null;
  }

  status(): Status {
    return this.findRuntime()?.getStatus() ?? { ready: false, servers: [], problems: [] };
  }

  /** Resets the breaker and reconnects, or rejects with the connection error. Calls in flight fail. */
  async restart(server: string): Promise<void> {
    const runtime = this.getRuntime();
    if (!runtime.isInitialized) await runtime.waitForConfig();
    await runtime.registry.getServer(server).restart();
  }

  /** Closes the breakers of the server's endpoints and tools. */
  resetBreaker(server: string): void {
    this.getRuntime().registry.getServer(server).resetBreakers();
  }

  protected abstract get context(): ManagerContext;

  /** Returns `undefined` unless the manager is running. */
  protected abstract findRuntime(): RoutingRuntime | undefined;

  protected abstract isClosing(): boolean;

  protected getRuntime(): RoutingRuntime {
    const runtime = this.findRuntime();
    if (runtime) return runtime;
    if (this.isClosing()) throw createShutdownError();
    throw new TowerError('NOT_CONNECTED', 'The manager is not running: call discoverTools() first.');
  }

  protected async runRequest<T>(
    options: CallOptions,
    operation: (runtime: RoutingRuntime) => Promise<T>,
  ): Promise<T> {
    const runtime = this.getRuntime();
    return runtime.runRequest(options, () => operation(runtime));
  }

  /** A listener may call `shutdown()` or `reload()`, so user code is deferred until the current change ends. */
  protected emitDeferred<Name extends keyof ManagerEvents>(name: Name, event: ManagerEvents[Name][0]): void {
    queueMicrotask(() => this.emitSafely(name, ...([event] as ManagerEvents[Name])));
  }

  #listClients(): Client[] {
    const servers = this.findRuntime()?.listManagedServers() ?? [];
    return servers.flatMap(({ pool }) => pool.endpoints.map(({ client }) => client));
  }

  #resolveNaming(names: ToolNames | undefined): ToolNames {
    return names === undefined ? this.context.settings.toolNames : validateNaming(names, 'names');
  }
}

export function validateDiscoveryOptions(options: DiscoveryOptions): number | undefined {
  assertKnownOptions(options, ['waitMs']);
  const { waitMs } = options;
  assertOption(waitMs === undefined || waitMs >= 0, 'waitMs', 'a number of ms from 0', {
    received: waitMs,
  });
  return waitMs;
}
