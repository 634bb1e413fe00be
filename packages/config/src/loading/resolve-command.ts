import { findSecrets } from '@x/protocol';
import type { EntryContext } from '../entry-context.js';
import { expandHome, startsWithHome } from '../paths.js';
import type { SourceLocation } from '../syntax/config-node.js';
import type { EndpointDefinition, Environment } from '../types.js';
import type { RawEndpoint } from '../validation/endpoint-fields.js';

/** In the arguments of these programs, `~` is the home directory of another machine. */
const REMOTE_SHELLS = ['ssh', 'wsl'];

export function getProgramName(command: string): string {
  let start = command.length;
  while (start > 0 && command[start - 1] !== '/' && command[start - 1] !== '\\') start--;
  const name = command.slice(start).toLowerCase();
  return name.endsWith('.exe') || name.endsWith('.cmd') ? name.slice(0, -4) : name;
}

/** Modifies `endpoint`. */
export function expandHomeInEndpoint(endpoint: EndpointDefinition, hostEnv: Environment): void {
  const { command, args, env } = endpoint;
  if (command) endpoint.command = expandHome(command, hostEnv);
  if (args?.some(startsWithHome) && !REMOTE_SHELLS.includes(getProgramName(command ?? '')))
    endpoint.args = args.map((arg) => expandHome(arg, hostEnv));
  for (const name in env) env[name] = expandHome(env[name] as string, hostEnv);
}

/** Replaces the `env_file` of each endpoint with the variables of those files. Its `env` wins. */
export async function loadEnvFiles(
  endpoints: RawEndpoint[],
  location: SourceLocation,
  context: EntryContext,
): Promise<void> {
  // util.parseEnv truncates values at an escaped quote, and reads the next line as the value of "NAME= ".
  const { parse } = await import('dotenv');
  for (const endpoint of endpoints) {
    if (!endpoint.env_file) continue;
    const env: Record<string, string> = {};
    for (const file of endpoint.env_file) Object.assign(env, parse(context.readFile(file, location) ?? ''));
    for (const secret of findSecrets({ env })) context.addSecret(secret);
    delete endpoint.env_file;
    endpoint.env = { ...env, ...endpoint.env };
  }
}
