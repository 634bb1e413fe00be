// Three `mcp-tower serve` processes behind the nginx config of docs/redis.md, with their own Redis.
import assert from 'node:assert/strict';
import { type ChildProcess, spawn } from 'node:child_process';
import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ClusterReport, StatusReport } from '../../packages/gateway/src/status/api-types.ts';
import { startProtectedServer } from '../../packages/gateway/test/oidc-issuer.ts';
import { startServer } from '../../packages/redis/test/valkey-server.ts';
import { serveHttp, stdioServer, TestServer, waitUntil } from '../../packages/testing/dist/index.js';
import { createManager } from '../create-manager.ts';
import { startNginx } from '../start-nginx.ts';
import { findFreePort, ROOT_DIRECTORY, resolveExecutable } from '../support.ts';

export const CLI_PATH = resolveExecutable(join(ROOT_DIRECTORY, 'packages/cli'));
export const ERAS = ['legacy', 'modern'] as const;
export type Era = (typeof ERAS)[number];
/** Each subject has the role of its name. */
export const RATE_LIMITS = {
  metered: { calls: 1_000_000, per: '1m' },
  small: { calls: 10, per: '1h' },
  burst: { calls: 300, per: '1h' },
  steady: { calls: 100, per: '1s' },
  offline: { calls: 20, per: '1h' },
};
const SUBJECTS = ['alice', 'bob', ...Object.keys(RATE_LIMITS)];
const OPERATOR_TOKEN = randomBytes(24).toString('base64url');

export const toKey = (subject: string): string => `key-of-${subject}`;
export type Deployment = Awaited<ReturnType<typeof startDeployment>>;

function stopProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<unknown> | undefined {
  return child.kill(signal) ? once(child, 'exit') : undefined;
}

/** The copies start while Redis is down. */
export async function startDeployment(stack: AsyncDisposableStack) {
  const defer = (cleanup: () => unknown) => stack.defer(async () => void (await cleanup()));
  const directory = stack.use(mkdtempDisposableSync(join(tmpdir(), 'tower-copies-'))).path;
  const redis = stack.use(await startServer());
  await redis.kill();
  const ports = [await findFreePort(), await findFreePort(), await findFreePort(), await findFreePort()];
  const origin = `http://127.0.0.1:${ports[0]}`;
  const ledger = join(directory, 'ledger');
  const remote = new TestServer({ name: 'remote', record: false });
  defer(() => remote.close());
  const configFile = join(directory, 'config.json');
  const config = {
    mcp_servers: [
      { name: 'work', ...stdioServer({ name: 'work', ledger, record: false }) },
      { name: 'remote', url: (await serveHttp(remote)).url },
      { name: 'notes', url: (await startProtectedServer(defer)).url },
    ],
    mcp_gateway: {
      public_url: origin,
      redis_url: redis.url,
      encryption_key: randomBytes(32).toString('base64'),
      api_keys: SUBJECTS.map((subject) => ({
        subject,
        key_sha256: hash('sha256', toKey(subject)),
        roles: [subject in RATE_LIMITS ? subject : 'user'],
      })),
      roles: {
        user: { allow: ['*'] },
        ...Object.fromEntries(
          Object.entries(RATE_LIMITS).map(([name, rate_limit]) => [name, { allow: ['*'], rate_limit }]),
        ),
      },
    },
  };
  writeFileSync(configFile, JSON.stringify(config));
  const env = {
    ...process.env,
    HOME: directory,
    XDG_CONFIG_HOME: directory,
    XDG_STATE_HOME: directory,
    XDG_CACHE_HOME: directory,
    MCP_TOWER_TOKEN: OPERATOR_TOKEN,
  };

  async function startCopy(port: number, file = configFile) {
    const args = [CLI_PATH, 'serve', '--config', file, '--http', `${port}`];
    const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
    let stderr = '';
    child.stderr.on('data', (chunk) => {
      stderr += chunk;
    });
    defer(() => stopProcess(child, 'SIGKILL'));
    const copyOrigin = `http://127.0.0.1:${port}`;
    await waitUntil(async () => (await fetch(`${copyOrigin}/readyz`)).ok, { timeout: 30_000 }).catch(
      (cause) => {
        throw new Error(`The copy on port ${port} did not become ready:\n${stderr}`, { cause });
      },
    );
    const headers = { authorization: `Bearer ${OPERATOR_TOKEN}` };
    const getStatus = async () =>
      (await (await fetch(`${copyOrigin}/api/status`, { headers })).json()) as StatusReport & {
        cluster: ClusterReport;
      };
    return {
      port,
      pid: child.pid,
      origin: copyOrigin,
      getStatus,
      stop: (signal: NodeJS.Signals) => stopProcess(child, signal),
    };
  }
  const copies = await Promise.all(ports.slice(1).map((port) => startCopy(port)));

  const guide = readFileSync(join(ROOT_DIRECTORY, 'docs/redis.md'), 'utf8');
  const httpConfig = /```nginx\n(.*?)```/s.exec(guide)?.[1];
  assert(httpConfig, 'File docs/redis.md has no nginx code block.');
  const nginx = startNginx(
    directory,
    `add_header x-copy $upstream_addr always; ${httpConfig.replace(/:700(\d)/g, (_, index) => `:${ports[index]}`)}`,
  );
  defer(() => stopProcess(nginx, 'SIGTERM'));
  await waitUntil(async () => (await fetch(`${origin}/readyz`)).ok);

  return {
    ...{ origin, directory, redis, remote, ledger, copies, startCopy, env, configFile, config },
    /** Resolves when each running copy is connected to Redis and sees all the others. */
    async waitForMembership(): Promise<void> {
      const expected = copies.map(({ pid }) => pid).sort();
      for (const copy of copies)
        await waitUntil(async () => {
          const { cluster } = await copy.getStatus();
          assert.equal(cluster.rateLimits, 'shared');
          assert.deepEqual(
            cluster.copies.flatMap(({ state, pid }) => (state === 'ready' ? pid : [])).sort(),
            expected,
          );
        });
    },
    /** A host that accepts every elicitation request. */
    async connectHost(subject: string, protocol: Era) {
      const headers = { authorization: `Bearer ${toKey(subject)}` };
      const host = createManager([{ name: 'tower', url: `${origin}/mcp`, headers, protocol }], {
        handlers: { elicitation: () => ({ action: 'accept' }) },
      });
      defer(() => host.shutdown());
      await host.discoverTools();
      return host;
    },
  };
}
