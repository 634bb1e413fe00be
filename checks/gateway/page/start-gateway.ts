import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type HttpGateway, type HttpOptions, serveHttp } from '../../../packages/gateway/dist/index.js';
import {
  fileSource,
  formatLockFile,
  type ManagerOptions,
  type MCPClientManager,
} from '../../../packages/manager/dist/index.js';
import { memoryTransport, type TestServer } from '../../../packages/testing/dist/index.js';
import { createTempDirectory } from '../../../tests/gateway/fixture.ts';
import { createScopedManager, type Defer } from '../support.ts';

/** A `memory` member is an in-process server, in place of a command or a URL. */
export type Entry = { name: string; memory?: TestServer } & Record<string, unknown>;

interface FixtureOptions {
  manager?: ManagerOptions;
  gateway?: Partial<HttpOptions>;
  /** Further members of the config file. */
  config?: object;
}

export interface GatewayFixture {
  manager: MCPClientManager;
  gateway: HttpGateway;
  directory: string;
  /** Entry `index` is on line `index + 2` of config.json. */
  writeConfig(entries: Entry[]): void;
}

export async function startGateway(
  entries: Entry[],
  defer: Defer,
  options: FixtureOptions = {},
): Promise<GatewayFixture> {
  const directory = createTempDirectory(defer);
  const configPath = join(directory, 'config.json');
  const memoryServers = new Map(entries.map(({ name, memory }) => [name, memory]));

  function writeConfig(newEntries: Entry[]): void {
    const lines = newEntries.map(({ memory, ...entry }) =>
      JSON.stringify(memory ? { ...entry, transport: 'memory' } : entry),
    );
    const template = JSON.stringify({ ...options.config, mcp_servers: 'ENTRIES' });
    writeFileSync(
      configPath,
      template.replace('"ENTRIES"', () => `[\n${lines.join(',\n')}\n]`),
    );
  }

  writeConfig(entries);
  const manager = createScopedManager([], defer, {
    config: fileSource(configPath),
    toolNames: 'qualify-all',
    resetTimeout: 100_000,
    transports: { memory: ({ name }) => memoryTransport(memoryServers.get(name) as TestServer) },
    ...options.manager,
  });
  const gateway = await serveHttp(manager, { port: 0, ...options.gateway });
  defer(() => gateway.close());
  await manager.discoverTools();
  return { manager, gateway, directory, writeConfig };
}

/** Asserts the status of `/readyz`, and that `/metrics` has each of `expectedSeries` after the common prefix. */
export async function assertProbes(
  { url, token }: HttpGateway,
  readyStatus: number,
  expectedSeries: string[],
): Promise<void> {
  const response = await fetch(new URL('/metrics', url), { headers: { authorization: `Bearer ${token}` } });
  const lines = (await response.text()).split('\n');
  const missingSeries = [`ready ${Number(readyStatus === 200)}`, ...expectedSeries].filter(
    (series) => !lines.includes(`mcp_tower_${series}`),
  );
  assert.deepEqual([(await fetch(new URL('/readyz', url))).status, missingSeries], [readyStatus, []]);
}

export async function callRepeatedly(
  manager: MCPClientManager,
  callCount: number,
  ...call: Parameters<MCPClientManager['callTool']>
): Promise<void> {
  for (let index = 0; index < callCount; index++) await manager.callTool(...call).catch(() => {});
}

/** Approves the current definitions of every connected server. */
export async function writeLockFile({ manager, directory }: GatewayFixture): Promise<void> {
  const servers = manager.status().servers.filter(({ connection }) => connection === 'connected');
  const definitions = servers.map(async ({ name }) => [name, await manager.fetchDefinitions(name)] as const);
  writeFileSync(join(directory, 'tools.lock.json'), formatLockFile(new Map(await Promise.all(definitions))));
  await manager.reload();
}
