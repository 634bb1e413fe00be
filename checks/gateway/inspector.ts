import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { waitUntil } from '../../packages/testing/dist/index.js';
import { configureReferenceServers, startHttpCommand, TOKEN } from '../../tests/gateway/fixture.ts';
import type { CheckCase } from './support.ts';

const INSPECTOR_PATH = join(
  import.meta.dirname,
  'node_modules/@modelcontextprotocol/inspector/clients/launcher/build/index.js',
);

function createInspector(directory: string, era: string, entry: object) {
  const configPath = join(directory, 'inspector.json');
  writeFileSync(configPath, JSON.stringify({ mcpServers: { tower: entry } }));
  const commonArgs = [INSPECTOR_PATH, '--cli', '--config', configPath, '--server', 'tower'];
  const options = { env: { PATH: process.env.PATH, HOME: directory }, timeout: 60_000 };

  async function sendRequest(method: string, ...extraArgs: string[]) {
    const args = [...commonArgs, '--protocol-era', era, '--method', method, ...extraArgs];
    return JSON.parse((await promisify(execFile)(process.execPath, args, options)).stdout);
  }

  async function callTool(name: string, ...assignments: string[]): Promise<string> {
    const toolArgs = assignments.flatMap((assignment) => ['--tool-arg', assignment]);
    return (await sendRequest('tools/call', '--tool-name', name, ...toolArgs)).content[0].text;
  }

  return { sendRequest, callTool };
}

const createHttpCase =
  (era: string): CheckCase =>
  async (defer) => {
    const { args, directory, notePath, readPid } = configureReferenceServers(defer);
    const { url } = await startHttpCommand(args, defer);
    const { sendRequest, callTool } = createInspector(directory, era, {
      type: 'http',
      url,
      headers: { Authorization: `Bearer ${TOKEN}` },
    });
    await waitUntil(async () => {
      const { tools }: { tools: { name: string }[] } = await sendRequest('tools/list');
      assert.deepEqual(
        [...new Set(tools.map(({ name }) => name.split('__')[0]))],
        ['everything', 'filesystem', 'memory'],
      );
    });
    assert.equal(
      (await sendRequest('prompts/get', '--prompt-name', 'everything__simple-prompt')).messages.length,
      1,
    );
    const [{ uri }] = (await sendRequest('resources/list')).resources;
    assert.equal((await sendRequest('resources/read', '--uri', uri)).contents[0].uri, uri);

    const killedPid = readPid('everything');
    process.kill(killedPid, 'SIGKILL');
    assert.equal(await callTool('filesystem__read_text_file', `path=${notePath}`), 'A note');
    await waitUntil(async () => assert.match(await callTool('everything__get-sum', 'a=1', 'b=2'), /is 3/));
    assert.notEqual(readPid('everything'), killedPid);
  };

const createStdioCase =
  (era: string): CheckCase =>
  async (defer) => {
    const { args, directory, notePath } = configureReferenceServers(defer);
    const { callTool } = createInspector(directory, era, { type: 'stdio', command: process.execPath, args });
    assert.equal(await callTool('filesystem__read_text_file', `path=${notePath}`), 'A note');
  };

export const CASES: Record<string, CheckCase> = {
  'legacy HTTP, while a server is killed': createHttpCase('legacy'),
  'modern HTTP, while a server is killed': createHttpCase('modern'),
  'legacy stdio': createStdioCase('legacy'),
  'modern stdio': createStdioCase('modern'),
};
