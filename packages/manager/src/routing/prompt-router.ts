import type { Problem } from '@x/config';
import type { Prompt, PromptResult } from '@x/protocol';
import { acceptsSharedResult } from '@x/protocol/internal';
import type { ManagerContext } from '../context.js';
import { createUnknownNameError, rejectUnsupportedMethod } from '../errors.js';
import type { ToolNames } from '../options.js';
import { qualifyName } from '../qualified-name.js';
import type { ServerRegistry } from '../registry/server-registry.js';
import type { RoutedServer } from '../server/routed-server.js';
import { applyListings } from './apply-listings.js';
import { ListMemo } from './list-memo.js';
import {
  type ListRequest,
  listCapableServers,
  type RoutedOptions,
  type RouterScope,
  requestAllServers,
  requestOptionalList,
  toLookupOptions,
} from './request-all-servers.js';
import { type NamedRoute, RouteTable } from './route-table.js';

export type RoutedPrompt = Prompt & { server: string };

interface ResolvedPrompt {
  server: RoutedServer;
  itemName: string;
}

const requestPrompts: ListRequest<Prompt> = (client, options) => client.listPrompts?.(options);

/** Maps prompt names to servers. Prompts are named like tools, but listed on demand. */
export class PromptRouter {
  readonly #table: RouteTable<NamedRoute & { item: Prompt }>;
  readonly #scope: RouterScope;
  /** Invalidated by each change of `#table`, which decides the listed names. */
  readonly #memo = new ListMemo<RoutedPrompt>();

  constructor(registry: ServerRegistry, context: ManagerContext, parent?: PromptRouter) {
    this.#scope = { registry, context };
    this.#table = new RouteTable(registry, parent ? parent.#table : undefined);
  }

  async listPrompts(naming: ToolNames, options: RoutedOptions): Promise<RoutedPrompt[]> {
    const lists = await requestAllServers(this.#scope, 'prompts', options, requestPrompts);
    // Listing a single server must not assign it names that belong to an earlier server.
    const isSingleServer = options.server !== undefined;
    const mergeLists = (): RoutedPrompt[] => {
      for (const [server, prompts] of lists) this.#setRoutes(server, prompts, !isSingleServer);
      const serverNames = lists.map(([{ name }]) => name);
      const entries = this.#table.listRoutes(serverNames, naming, isSingleServer);
      return entries.map(([name, { server, item }]) => ({ ...item, name, server: server.name }));
    };
    return acceptsSharedResult(options) && !isSingleServer
      ? this.#memo.getOrMerge(lists, mergeLists, naming)
      : mergeLists();
  }

  async getPrompt(name: string, args: Record<string, string>, options: RoutedOptions): Promise<PromptResult> {
    const { server, itemName } = await this.resolvePrompt(name, options);
    return server.sendRequest(
      (client, sendOptions) =>
        client.getPrompt?.(itemName, args, sendOptions) ?? rejectUnsupportedMethod(server.name, 'getPrompt'),
      options,
    );
  }

  /** With `options.server`, `name` may also be that server's own name for the prompt. */
  async resolvePrompt(name: string, options: RoutedOptions): Promise<ResolvedPrompt> {
    const { registry } = this.#scope;
    const resolved = this.#findRoute(name) ?? registry.resolveQualifiedName(name);
    if (options.server !== undefined && resolved?.server.name !== options.server) {
      return { server: registry.getServer(options.server), itemName: name };
    }
    if (resolved) return resolved;
    const listings = listCapableServers(registry, 'prompts').map(async (server) => {
      const prompts = await requestOptionalList(
        this.#scope,
        server,
        'prompts',
        toLookupOptions(options),
        requestPrompts,
      );
      return () => prompts && this.#setRoutes(server, prompts, true);
    });
    await applyListings(listings, () => this.#findRoute(name)?.server.isUntrusted === false);
    const route = this.#findRoute(name);
    if (route) return route;
    throw createUnknownNameError('UNKNOWN_PROMPT', name, this.#table.listSuggestions(name));
  }

  listConflicts(): Problem[] {
    return [...this.#scope.registry.servers.keys()].flatMap((server) =>
      this.#table.listConflicts(server, 'prompt', this.#scope.context.settings.toolNames),
    );
  }

  addServer(server: string): void {
    this.#memo.invalidate();
    this.#table.addServer(server);
  }

  removeServer(server: string): void {
    this.#memo.invalidate();
    this.#table.removeServer(server);
  }

  #setRoutes(server: RoutedServer, prompts: Prompt[], canAssignNames: boolean): void {
    if (!this.#scope.registry.servers.has(server.name)) return;
    const routes = prompts.map((item) => ({
      server,
      item,
      qualifiedName: qualifyName(server.name, item.name),
    }));
    this.#memo.invalidate();
    this.#table.setRoutes(server.name, routes, canAssignNames);
  }

  /** Looks the server up by name, since a reload may have replaced the instance. */
  #findRoute(name: string): ResolvedPrompt | undefined {
    const route = this.#table.routes.get(name);
    const server = route && this.#scope.registry.servers.get(route.server.name);
    return route && server && { server, itemName: route.item.name };
  }
}
