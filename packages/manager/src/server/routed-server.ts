import type { ServerDefinition } from '@x/config';
import type { CallOptions, JsonObject, ToolResult } from '@x/protocol';
import type { EndpointPool } from '../endpoint/endpoint-pool.js';
import type { LockFilter } from '../lock/lock-filter.js';
import type { SendRequest } from '../server-request.js';
import type { ServerStatus } from '../status.js';
import type { CallMetrics } from './call-metrics.js';
import type { CatalogRoute, ServerCatalog } from './server-catalog.js';

export type ToolRoute = CatalogRoute<{ readonly name: string }>;

export interface ServerListener {
  onFirstConnect(server: RoutedServer): void;
  onToolsChanged(server: RoutedServer): void;
  onResourceUpdated(server: RoutedServer, uri: string): void;
  /** A server with unset `isolation` turned out to use a user's login. */
  onLoginDetected(): void;
}

/** A server as routers see it: a `ManagedServer`, or one tenant's view of a shared one. */
export interface RoutedServer {
  readonly name: string;
  readonly definition: ServerDefinition;
  /** Whether a tenant supplied the entry. */
  readonly isUntrusted: boolean;
  readonly catalog: Pick<ServerCatalog<{ readonly name: string }>, 'listing' | 'routes'>;
  readonly lockFilter: LockFilter;
  readonly pool: Pick<EndpointPool, 'getHealthiest'>;
  readonly metrics: CallMetrics;
  /** Whether the healthiest endpoint is connected or idle. */
  isAvailable(): boolean;
  /** Whether the catalog is unknown, and only a request will start another connection attempt. */
  isDormant(): boolean;
  /** Resolves when one endpoint has connected or all have failed. With a cached catalog, connects nothing. */
  start(): Promise<void>;
  /** Resolves when the catalog is loaded, or rejects with the connection error. */
  waitForConnection(options: CallOptions): Promise<void>;
  callTool(route: ToolRoute, args: JsonObject | undefined, options: CallOptions): Promise<ToolResult>;
  /** Sends a request other than a tool call through the same pipeline. */
  sendRequest<T>(send: SendRequest<T>, options: CallOptions & { server?: string }): Promise<T>;
  notify(method: string, params: JsonObject | undefined): void;
  subscribe(uri: string, options: CallOptions): Promise<void>;
  unsubscribe(uri: string): Promise<void>;
  /** Closes every breaker and reconnects, or rejects with the connection error. */
  restart(): Promise<void>;
  resetBreakers(): void;
  hasRequestsInFlight(): boolean;
  waitForDrain(): Promise<void>;
  /** Publishes `closed` before the drain, since later events under this name belong to the replacement. */
  reportClosed(): void;
  close(): Promise<void>;
  getStatus(): ServerStatus;
}
