import * as v2 from '@modelcontextprotocol/client';
import { StdioClientTransport as Stdio2 } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as Stdio1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as Http1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { isRunning, waitUntil } from '@x/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { configureReferenceServers, startHttpCommand, TOKEN } from './fixture.js';

const info = { name: 'host', version: '1' };
const capabilities = { elicitation: { form: {} } };

const SDKS = {
  '1.x': {
    Stdio: Stdio1,
    Http: Http1,
    create: () => new Client1(info, { capabilities }),
    elicitation: ElicitRequestSchema,
    call: (client, params, options) => client.callTool(params, undefined, options),
  },
  '2.x': {
    Stdio: Stdio2,
    Http: v2.StreamableHTTPClientTransport,
    create: () => new v2.Client(info, { capabilities, versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    elicitation: 'elicitation/create',
    call: (client, params, options) => client.callTool(params, options),
  },
};

async function createTransport({ Stdio, Http }, wire, args) {
  if (wire === 'stdio') return new Stdio({ command: process.execPath, args, stderr: 'ignore' });
  const { url } = await startHttpCommand(args, onTestFinished);
  return new Http(new URL(url), { requestInit: { headers: { authorization: `Bearer ${TOKEN}` } } });
}

test.each(Object.keys(SDKS).flatMap((version) => ['stdio', 'http'].map((wire) => [version, wire])))(
  'SDK %s on %s uses the reference servers, and goes on while one is killed',
  { timeout: 90_000 },
  async (version, wire) => {
    const sdk = SDKS[version];
    const { args, notePath, readPid } = configureReferenceServers(onTestFinished);
    const client = sdk.create();
    client.setRequestHandler(sdk.elicitation, () => ({ action: 'accept', content: { name: 'Given' } }));
    await client.connect(await createTransport(sdk, wire, args));
    onTestFinished(() => client.close());
    const text = async (name, args, options) =>
      (await sdk.call(client, { name, arguments: args }, options)).content.map(({ text }) => text).join();

    const expectedNames = [
      'everything__trigger-elicitation-request',
      'filesystem__read_text_file',
      'memory__read_graph',
    ];
    await waitUntil(async () =>
      expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
        expect.arrayContaining(expectedNames),
      ),
    );
    expect(await text('everything__trigger-elicitation-request', {})).toContain('Given');
    expect((await client.getPrompt({ name: 'everything__simple-prompt' })).messages).toHaveLength(1);
    const [{ uri }] = (await client.listResources()).resources;
    expect((await client.readResource({ uri })).contents[0].uri).toBe(uri);

    const killedPid = readPid('everything');
    const onprogress = vi.fn().mockImplementationOnce(() => process.kill(killedPid, 'SIGKILL'));
    const lost = await text(
      'everything__trigger-long-running-operation',
      { duration: 60, steps: 600 },
      { onprogress },
    );
    expect(lost).toMatch(/^Server "everything".*may already have run/s);
    expect(await text('filesystem__read_text_file', { path: notePath })).toBe('A note');
    expect(await text('memory__read_graph', {})).toContain('entities');
    await waitUntil(async () => expect(await text('everything__get-sum', { a: 1, b: 2 })).toContain('is 3'));
    expect(readPid('everything')).not.toBe(killedPid);

    await client.close();
    if (wire === 'stdio')
      await waitUntil(() => expect(['everything', 'memory'].map(readPid).filter(isRunning)).toEqual([]));
  },
);
