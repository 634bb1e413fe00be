import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { TowerError } from '@x/protocol';
import type { Invocation } from '../context.js';
import { EXIT, usageError } from '../failure.js';
import { count } from '../terminal/layout.js';
import { connect, type Tower } from '../tower.js';
import { BANNER, declarations } from '../typegen/declarations.js';

export async function run(
  invocation: Invocation<{ out?: string; check?: boolean; module: string }>,
): Promise<void> {
  const { out, options } = invocation;
  const { check } = options;
  const file = options.out === '-' ? undefined : options.out;
  if (check && file === undefined) throw usageError('--check needs --out, the file to compare with.');
  const before = file === undefined ? '' : await readEarlier(file);

  const tower = await connect(invocation, { toolNames: 'qualify-all' });
  requireAll(tower);
  const tools = tower.manager.getAllTools();
  const text = await declarations(tools, options.module);
  if (file === undefined) {
    return out.json ? out.show({ tools: tools.length, declarations: text }, () => []) : out.write(text);
  }

  const changed = text !== before;
  if (changed && check) process.exitCode = EXIT.failed;
  else if (changed) {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  }
  out.show({ file, tools: tools.length, changed }, (done) => {
    if (!changed) return [`${done.file} is up to date.`];
    return [check ? `${done.file} is out of date.` : `Wrote ${count(done.tools, 'tool')} to ${done.file}.`];
  });
}

async function readEarlier(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw usageError(`--out: ${error.message}`);
  });
  const text = bytes ? new TextDecoder().decode(bytes) : '';
  if (text !== '' && !text.includes(BANNER))
    throw usageError(`${file} was not written by this command, so it is left alone. Choose another --out.`);
  // Git may have changed its line ends.
  return text.replaceAll('\r\n', '\n');
}

/** Declarations without one server's tools would break the code that calls them. */
function requireAll({ manager }: Tower): void {
  const { servers, problems } = manager.status();
  const advice = 'so the declarations would be incomplete. Fix that, or pass --server.';
  const down = servers.find(({ ready }) => !ready);
  if (down) throw new TowerError('NOT_CONNECTED', `It is down, ${advice}`, { server: down.name });
  if (problems.some(({ severity }) => severity === 'error'))
    throw new TowerError('CONFIG_INVALID', `The config has errors, ${advice}`);
}
