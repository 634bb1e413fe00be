// The real command in front of real servers. Also used by checks/gateway.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const TOKEN = 'token-of-this-test';

/** Registers a cleanup function, which runs when the test or check ends. */
type Defer = (cleanup: () => Promise<void> | void) => void;

const resolvePath = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export function createTempDirectory(defer: Defer): string {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'gateway-')));
  defer(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** The arguments of `node` that serve these entries. */
export function createServeArguments(directory: string, mcp_servers: object[]): string[] {
  const config = join(directory, 'config.json');
  writeFileSync(config, JSON.stringify({ mcp_servers }));
  return [resolvePath('../../packages/cli/dist/bin.js'), 'serve', '--config', config];
}

export function configureReferenceServers(defer: Defer) {
  const directory = createTempDirectory(defer);
  const notePath = join(directory, 'note.txt');
  const createEntry = (name: string, ...args: string[]) => ({
    name,
    command: process.execPath,
    args: [
      ...['--import', new URL('record-pid.ts', import.meta.url).href],
      resolvePath(`../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`),
      ...args,
    ],
    env: { PID_FILE: join(directory, `${name}.pid`), MEMORY_FILE_PATH: join(directory, 'memory.jsonl') },
  });
  const readPid = (name: string): number => Number(readFileSync(join(directory, `${name}.pid`), 'utf8'));
  writeFileSync(notePath, 'A note');
  const entries = [createEntry('everything'), createEntry('filesystem', directory), createEntry('memory')];
  return { args: createServeArguments(directory, entries), directory, notePath, readPid };
}

export async function startHttpCommand(args: string[], defer: Defer) {
  const child = spawn(process.execPath, [...args, '--http', '0', '--json'], {
    env: { ...process.env, MCP_TOWER_TOKEN: TOKEN },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  const stop = () => {
    child.kill('SIGTERM');
    return exited;
  };
  defer(async () => void (await stop()));
  for await (const line of createInterface(child.stdout))
    return { url: JSON.parse(line).url as string, stop };
  throw new Error('The gateway closed its stdout before it printed its URL.');
}
