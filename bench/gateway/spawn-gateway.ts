// Starts each gateway on loopback. Peers run without logs, event stores, rate limits and authentication.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { startNginx } from '../../checks/start-nginx.ts';
import { resolveExecutable } from '../../checks/support.ts';
import { resolveBenchPath, resolvePackageDirectory } from '../harness/paths.ts';
import { STEADY_STATE_FLAGS } from '../harness/steady-state.ts';
import type { TargetId } from '../targets.ts';
import type { Endpoint, Era, HttpEndpoint, StdioEndpoint } from '../types.ts';

const HOST = '127.0.0.1';

export interface GatewayOptions {
  endpoint: Endpoint;
  serverEra: Era;
  /** Without a port, the gateway serves stdio. */
  port?: number;
  token: string;
  /** Tower's `mcp_gateway`. With it, `token` is a caller's and not the operator's. */
  section?: object;
  profilePath?: string;
}

function writeConfig(config: object): string {
  const path = resolve(mkdtempSync('gateway-'), 'config.json');
  writeFileSync(path, JSON.stringify(config));
  return path;
}

function spawnNode(
  { port, profilePath }: GatewayOptions,
  args: string[],
  env?: NodeJS.ProcessEnv,
): ChildProcess {
  const profilerFlags = profilePath
    ? [
        '--cpu-prof',
        '--cpu-prof-interval=200',
        `--cpu-prof-dir=${dirname(profilePath)}`,
        `--cpu-prof-name=${basename(profilePath)}`,
      ]
    : [];
  return spawn(process.execPath, [...STEADY_STATE_FLAGS, ...profilerFlags, ...args], {
    env: { ...process.env, ...env },
    stdio: ['pipe', port ? 'ignore' : 'pipe', 'inherit'],
  });
}

const resolvePeerExecutable = (packageName: string): string =>
  resolveExecutable(resolvePackageDirectory(packageName));

function spawnTower(options: GatewayOptions): ChildProcess {
  const { endpoint, port, token, section } = options;
  const configPath = writeConfig({ mcp_servers: [{ name: 'bench', ...endpoint }], mcp_gateway: section });
  const args = [resolveExecutable(resolveBenchPath('../packages/cli')), 'serve', '--config', configPath];
  return spawnNode(options, port ? [...args, '--http', String(port)] : args, {
    MCP_TOWER_TOKEN: section ? 'unused' : token,
  });
}

const SPAWNERS: Partial<Record<TargetId, (options: GatewayOptions) => ChildProcess>> = {
  tower: spawnTower,
  'tower:callers': spawnTower,
  supergateway(options) {
    // Without `processSharing`, each 2026-07-28 request starts a server process.
    const sharing = options.serverEra === 'modern' && { processSharing: 'all' };
    const configPath = writeConfig({
      mcpServers: {
        bench: {
          ...options.endpoint,
          outputTransport: 'streamableHttp',
          stateful: true,
          path: '/',
          ...sharing,
        },
      },
    });
    return spawnNode(options, [
      ...[resolvePeerExecutable('supergateway'), '--config', configPath],
      ...['--host', HOST, '--port', String(options.port), '--logLevel', 'none'],
    ]);
  },
  'mcp-proxy'(options) {
    const { command, args } = options.endpoint as StdioEndpoint;
    return spawnNode(options, [
      ...[resolvePeerExecutable('mcp-proxy'), '--host', HOST, '--port', String(options.port)],
      ...[
        '--server',
        'stream',
        '--no-eventStore',
        '--upstreamProtocol',
        options.serverEra,
        '--',
        command,
        ...args,
      ],
    ]);
  },
  mcphub(options) {
    const configPath = writeConfig({
      mcpServers: { bench: options.endpoint },
      systemConfig: { routing: { enableGlobalRoute: true, enableBearerAuth: false } },
    });
    return spawnNode(options, [resolvePeerExecutable('@samanhappy/mcphub')], {
      MCPHUB_SETTING_PATH: configPath,
      MCPHUB_DATA_DIR: dirname(configPath),
      MCPHUB_HOST: HOST,
      PORT: String(options.port),
      MCP_RATE_LIMIT_MAX: 'off',
      DISABLE_UPDATE_CHECK: 'true',
      DISABLE_WEB: 'true',
      NODE_ENV: 'production',
    });
  },
  nginx: ({ endpoint, port }) =>
    startNginx(
      resolve(mkdtempSync('nginx-')),
      `upstream bench { server ${new URL((endpoint as HttpEndpoint).url).host}; keepalive 128; keepalive_requests 1000000000; }
      server {
        listen ${HOST}:${port}; keepalive_requests 1000000000;
        location / {
          proxy_pass http://bench; proxy_http_version 1.1; proxy_set_header Connection "";
          proxy_buffering off; proxy_buffer_size 64k; proxy_buffers 8 64k;
        }
      }`,
    ),
  minimal: (options) =>
    spawnNode(options, [
      resolveBenchPath('dist/minimal-proxy.js'),
      JSON.stringify(options.endpoint),
      String(options.port ?? ''),
    ]),
};

export function spawnGateway(target: TargetId, options: GatewayOptions): ChildProcess {
  const spawnTarget = SPAWNERS[target];
  if (!spawnTarget) throw new Error(`Target "${target}" is not a gateway.`);
  return spawnTarget(options);
}
