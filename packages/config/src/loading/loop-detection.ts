import { join } from 'node:path';
import { listHostConfigs } from '../hosts/find-host-configs.js';
import { CONFIG_NAMES, type PathContext, resolvePath, userConfigDir } from '../paths.js';
import { getCanonicalPath, type TrackedFileSystem } from '../tracked-file-system.js';
import type { EndpointDefinition, Environment, ServerDefinition } from '../types.js';
import { parseImportTarget } from '../validation/import-validator.js';
import { getProgramName } from './resolve-command.js';

/** Lists, as quoted paths, the config files whose servers are ancestors of a process. */
export const CHAIN_VARIABLE = 'MCP_TOWER_CONFIG_CHAIN';

/** Whether this process descends from a server that `file` defines. */
export function isStartedFrom(file: string, env: Environment): boolean {
  return env[CHAIN_VARIABLE]?.includes(JSON.stringify(getCanonicalPath(file))) ?? false;
}

export function formatChain(importStack: readonly string[], env: Environment): string {
  return [env[CHAIN_VARIABLE], ...importStack.map((file) => JSON.stringify(file))].filter(Boolean).join(' ');
}

/** Modifies `server`, if it starts a process. */
export function addChainVariable(server: ServerDefinition, chain: string): void {
  const { replicas = [] } = server;
  if (chain === '' || !(startsProcess(server) || replicas.some(startsProcess))) return;
  server.env ??= {};
  server.env[CHAIN_VARIABLE] = chain;
  for (const { env } of replicas) if (env) env[CHAIN_VARIABLE] = chain;
}

function startsProcess({ command, url }: EndpointDefinition): boolean {
  return Boolean(command) && !url;
}

function isTower(arg: string): boolean {
  return /^mcp-tower(@|\.js$|$)/.test(getProgramName(arg)) || /^@x\/cli(@|$)/.test(arg);
}

/** Returns the config files that an entry would serve, if its command is `mcp-tower serve`. */
export function getServedFiles(
  server: ServerDefinition,
  outer: PathContext,
  fileSystem: TrackedFileSystem,
): string[] {
  const { command = '', args = [], url, cwd = outer.root } = server;
  if (url || !args.includes('serve') || ![command, ...args].some(isTower)) return [];
  const paths = { ...outer, root: cwd };
  const serveArgs = args.slice(args.indexOf('serve'));
  // With `--url` or `--`, the command serves one server and reads no config.
  if (serveArgs.some((arg) => /^--($|url(=|$))/.test(arg))) return [];
  const split = args.flatMap((arg) => /^(--config|-c)=?(.+)$/s.exec(arg)?.slice(1) ?? arg);
  const configArgument = split.findLast((_arg, index) => ['--config', '-c'].includes(split[index - 1] ?? ''));
  if (configArgument === undefined) {
    const defaultFiles = [join(cwd, '.loki'), userConfigDir(paths)].flatMap((dir) =>
      CONFIG_NAMES.map((name) => join(dir, name)),
    );
    return defaultFiles
      .filter((file) => fileSystem.exists(file))
      .slice(0, 1)
      .map(getCanonicalPath);
  }
  const { host } = parseImportTarget(configArgument);
  return (
    host
      ? listHostConfigs(host, paths, fileSystem).map(({ file }) => file)
      : [resolvePath(configArgument, paths)]
  ).map(getCanonicalPath);
}
