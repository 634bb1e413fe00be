import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { globSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createBrowser } from '../../packages/gateway/test/browser.ts';
import { waitUntil } from '../../packages/testing/dist/index.js';
import { findFreePort } from '../support.ts';
import { CLI_PATH, type Deployment } from './deployment.ts';
import { createRawCaller } from './raw-caller.ts';

function runCli({ env }: Deployment, configFile: string, ...args: string[]) {
  return promisify(execFile)(process.execPath, [CLI_PATH, ...args, '--config', configFile], {
    env,
    timeout: 30_000,
  });
}

export async function checkCommandLineLogin(deployment: Deployment): Promise<void> {
  const { configFile, directory } = deployment;
  const login = runCli(deployment, configFile, 'login', 'notes', '--no-browser');
  let stderr = '';
  login.child.stderr?.on('data', (chunk) => {
    stderr += chunk;
  });
  const [url] = await waitUntil(() => /^http\S+(?=\n)/m.exec(stderr) ?? false);
  await createBrowser('operator-account').open(url);
  assert.match((await login).stdout, /Logged in to notes/);
  assert.match((await runCli(deployment, configFile, 'call', 'notes__whoami')).stdout, /operator-account/);
  assert.deepEqual(globSync('**/*token*', { cwd: directory }), []);
  assert.match((await runCli(deployment, configFile, 'logout', 'notes')).stdout, /Logged out of notes/);
}

export async function checkMissingKey(deployment: Deployment): Promise<void> {
  const { config, directory, startCopy } = deployment;
  const configFile = join(directory, 'no-key.json');
  const mcp_gateway = { ...config.mcp_gateway, encryption_key: undefined, redis_key_prefix: 'no-key:' };
  writeFileSync(configFile, JSON.stringify({ ...config, mcp_gateway }));
  await assert.rejects(
    runCli(deployment, configFile, 'login', 'notes', '--no-browser'),
    /mcp_gateway.encryption_key/,
  );
  const copy = await startCopy(await findFreePort(), configFile);
  const call = await createRawCaller(copy.origin, 'alice', 'modern');
  assert((await call('remote__echo')).isSuccess);
  assert.match((await call('notes__whoami')).body, /mcp_gateway.encryption_key/);
  const { cluster, problems } = await copy.getStatus();
  assert(problems.some(({ message }) => message.includes('mcp_gateway.encryption_key')));
  assert.equal(cluster.copies.length, 1);
  await copy.stop('SIGTERM');
}
