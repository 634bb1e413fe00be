import {
  messageOf,
  type Resource,
  type ResourceResult,
  type ResourceTemplate,
  TowerError,
} from '@x/protocol';
import { acceptsSharedResult } from '@x/protocol/internal';
import type { ManagerContext } from '../context.js';
import { createUnknownNameError, formatNames, rejectUnsupportedMethod } from '../errors.js';
import type { ServerRegistry } from '../registry/server-registry.js';
import type { RoutedServer } from '../server/routed-server.js';
import { ListMemo } from './list-memo.js';
import {
  hasCapability,
  type ListRequest,
  type RoutedOptions,
  type RouterScope,
  requestAllServers,
} from './request-all-servers.js';
import { ResourceIndex } from './resource-index.js';

const MAX_SUBSCRIPTIONS_PER_SERVER = 100_000;
const MAX_SUBSCRIPTIONS_PER_TENANT = 1000;
const MAX_SUBSCRIBED_URI_LENGTH = 8192;

export type RoutedResource = Resource & { server: string };
export type RoutedTemplate = ResourceTemplate & { server: string };

/** Maps resource URIs to servers. URIs are never rewritten, since results and other resources refer to them. */
export class ResourceRouter {
  readonly #scope: RouterScope;
  readonly #index: ResourceIndex;
  readonly #resourceMemo = new ListMemo<RoutedResource>();
  readonly #templateMemo = new ListMemo<RoutedTemplate>();
  readonly #subscriptionsByServer = new Map<string, Set<string>>();

  constructor(registry: ServerRegistry, context: ManagerContext) {
    this.#scope = { registry, context };
    this.#index = new ResourceIndex(this.#scope);
  }

  listResources(options: RoutedOptions): Promise<RoutedResource[]> {
    return this.#listItems(
      options,
      this.#resourceMemo,
      (client, sendOptions) => client.listResources?.(sendOptions),
      (server, resources) => this.#index.addUris(server, resources),
    );
  }

  listTemplates(options: RoutedOptions): Promise<RoutedTemplate[]> {
    return this.#listItems(
      options,
      this.#templateMemo,
      (client, sendOptions) => client.listResourceTemplates?.(sendOptions),
      (server, templates) => this.#index.addTemplates(server, templates),
    );
  }

  async readResource(uri: string, options: RoutedOptions): Promise<ResourceResult> {
    const server = await this.resolveServer(uri, options);
    const result = await server.sendRequest(
      (client, sendOptions) =>
        client.readResource?.(uri, sendOptions) ?? rejectUnsupportedMethod(server.name, 'readResource'),
      options,
    );
    if (options.server === undefined) this.#index.pinUri(uri, server.name);
    return result;
  }

  async subscribe(uri: string, options: RoutedOptions): Promise<void> {
    const server = await this.resolveServer(uri, options);
    const uris = this.#subscriptionsByServer.getOrInsertComputed(server.name, () => new Set());
    if (uri.length > MAX_SUBSCRIBED_URI_LENGTH) {
      const reason = `The URI has ${uri.length} characters, above the limit of ${MAX_SUBSCRIBED_URI_LENGTH} for a subscription.`;
      throw new TowerError('INVALID_ARGUMENT', reason, { server: server.name });
    }
    const limit = this.#scope.context.tenant ? MAX_SUBSCRIPTIONS_PER_TENANT : MAX_SUBSCRIPTIONS_PER_SERVER;
    if (uris.size >= limit && !uris.has(uri)) {
      const reason = `The subscription count is at the limit of ${limit}. Unsubscribe from another resource first.`;
      throw new TowerError('QUEUE_FULL', reason, { server: server.name });
    }
    await server.subscribe(uri, options);
    uris.add(uri);
    if (options.server === undefined) this.#index.pinUri(uri, server.name);
  }

  async unsubscribe(uri: string, options: RoutedOptions): Promise<void> {
    const server = await this.resolveServer(uri, options);
    this.#subscriptionsByServer.get(server.name)?.delete(uri);
    await server.unsubscribe(uri);
  }

  hasSubscriptions(): boolean {
    return this.#subscriptionsByServer.values().some((uris) => uris.size > 0);
  }

  /** Resolves the server that owns a URI or a URI template. */
  async resolveServer(uri: string, options: RoutedOptions): Promise<RoutedServer> {
    const { registry } = this.#scope;
    const owner =
      options.server ??
      this.#index.findOwner(uri) ??
      this.#findOnlyServer() ??
      (await this.#index.searchOwner(uri, options));
    if (owner !== undefined) return registry.getServer(owner);
    throw createUnknownNameError(
      'UNKNOWN_RESOURCE',
      uri,
      [],
      ' If you know its server, pass the "server" option.',
    );
  }

  /** Emits `resourceUpdated`, unless `uri` belongs to another server. */
  forwardUpdate(server: string, uri: string): void {
    const { context } = this.#scope;
    const owner = this.#subscriptionsByServer.get(server)?.has(uri)
      ? server
      : (this.#findSubscribedServer(uri) ?? this.#index.findLikelyOwner(uri) ?? server);
    if (owner === server) context.emit('resourceUpdated', { server, uri });
    else {
      const message = `Resource conflict: server "${server}" sent an update for ${formatNames([uri])}, which server "${owner}" owns. The notification was dropped.`;
      context.warnOnce({ server }, message);
    }
  }

  /** Renews the subscriptions of a server that a reload replaced, once its replacement has connected. */
  async restoreSubscriptions(server: RoutedServer): Promise<void> {
    for (const uri of this.#subscriptionsByServer.get(server.name) ?? []) {
      if (this.#scope.registry.servers.get(server.name) !== server) return;
      await server.subscribe(uri, {}).catch((error) => {
        const message = `The subscription to ${formatNames([uri])} was not restored. ${messageOf(error)}`;
        this.#scope.context.warnOnce({ server: server.name, err: error }, message);
      });
    }
  }

  removeServer(server: string): void {
    this.#index.removeServer(server);
    this.#subscriptionsByServer.delete(server);
  }

  async #listItems<T>(
    options: RoutedOptions,
    memo: ListMemo<T & { server: string }>,
    listItems: ListRequest<T>,
    addToIndex: (server: RoutedServer, items: T[]) => void,
  ): Promise<(T & { server: string })[]> {
    // Listing a single server must not assign it URIs that belong to an earlier server.
    const isSingleServer = options.server !== undefined;
    const [lists] = await Promise.all([
      requestAllServers(this.#scope, 'resources', options, listItems),
      isSingleServer || this.#index.loadNewServers(options),
    ]);
    if (!isSingleServer) for (const [server, items] of lists) addToIndex(server, items);
    this.#index.startGeneration();
    const mergeLists = (): (T & { server: string })[] =>
      lists.flatMap(([{ name }, items]) => items.map((item) => ({ ...item, server: name })));
    return acceptsSharedResult(options) ? memo.getOrMerge(lists, mergeLists) : mergeLists();
  }

  #findOnlyServer(): string | undefined {
    const [first, second] = this.#scope.registry.servers
      .values()
      .filter((server) => hasCapability(server, 'resources'));
    return second ? undefined : first?.name;
  }

  #findSubscribedServer(uri: string): string | undefined {
    return this.#subscriptionsByServer.entries().find(([, uris]) => uris.has(uri))?.[0];
  }
}
