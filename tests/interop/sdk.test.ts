import { waitUntil } from '@x/testing';
import { expect, test, vi } from 'vitest';
import * as sdk1 from './servers/sdk1.js';
import * as sdk2 from './servers/sdk2.js';
import { connectClient, createClient, createStdioTransport, readText, serveOverHttp } from './support.js';

const FEATURES = {
  async tools(client) {
    expect(client.server).toMatchObject({ serverInfo: { name: 'official' }, instructions: 'Be brief' });
    const sums = await Promise.all([1, 2, 3].map((a) => client.callTool('add', { a, b: 10 })));
    expect(sums.map(({ structuredContent }) => structuredContent.sum)).toEqual([11, 12, 13]);
    expect(await client.callTool('add', { a: 'one' })).toMatchObject({ isError: true });
    await client.ping();
  },
  async resources(client) {
    expect(await client.listResources()).toMatchObject([{ uri: 'notes://readme' }]);
    expect(await client.listResourceTemplates()).toMatchObject([{ uriTemplate: 'notes://by-id/{id}' }]);
    expect((await client.readResource('notes://by-id/7')).contents).toMatchObject([{ text: '7' }]);
    await expect(client.readResource('notes://nothing')).rejects.toMatchObject({ code: -32602 });
  },
  async prompts(client) {
    const [{ name }] = await client.listPrompts();
    expect((await client.getPrompt(name, { name: 'you' })).messages[0].content.text).toBe('Hello you');
    const request = { ref: { type: 'ref/prompt', name }, argument: { name: 'name', value: 'w' } };
    expect((await client.complete(request)).completion.values).toEqual(['world']);
  },
  async progress(client) {
    const received = [];
    client.on('log', ({ data }) => received.push(data));
    await client.callTool('count', {}, { onProgress: ({ progress }) => received.push(progress) });
    expect(received).toEqual([1, 2, 3, 'counted']);
  },
  async cancellation(client) {
    const controller = new AbortController();
    const call = client.callTool(
      'wait',
      {},
      { signal: controller.signal, onProgress: () => controller.abort() },
    );
    await expect(call).rejects.toMatchObject({ code: 'ABORTED' });
    await waitUntil(async () => expect(await readText(client.callTool('was_cancelled'))).toBe('true'));
  },
  async input(client) {
    expect(await readText(client.callTool('ask'))).toBe('Oslo Hello file:///project');
  },
  async changes(client) {
    await client.callTool('add_tool');
    await waitUntil(() => expect(client.tools.map(({ name }) => name)).toContain('added'));
    expect(await readText(client.callTool('added'))).toBe('new');
  },
};

const ALL_FEATURES = Object.keys(FEATURES);
// A server with no session cannot reach its client between requests, and one that responds with JSON cannot during them.
const SESSIONLESS_FEATURES = ['tools', 'resources', 'prompts', 'progress'];
const BASIC_FEATURES = ['tools', 'resources', 'prompts'];
const [LEGACY, MODERN] = ['2025-11-25', '2026-07-28'];
const JSON_RESPONSES = { enableJsonResponse: true };
const spawnSdk1 = () => createStdioTransport('servers/sdk1.ts');
const spawnSdk2 = (...args) => createStdioTransport('servers/sdk2.ts', ...args);

test.each([
  ['1.x, stdio', 'auto', LEGACY, spawnSdk1, ALL_FEATURES],
  ['1.x, HTTP', 'auto', LEGACY, () => serveOverHttp(sdk1.createSessionHandler()), ALL_FEATURES],
  ['1.x, HTTP', '2025-06-18', '2025-06-18', () => serveOverHttp(sdk1.createSessionHandler()), ALL_FEATURES],
  ['1.x, HTTP', '2025-03-26', '2025-03-26', () => serveOverHttp(sdk1.createSessionHandler()), ALL_FEATURES],
  [
    '1.x, resumable HTTP',
    'auto',
    LEGACY,
    () => serveOverHttp(sdk1.createSessionHandler({ resumable: true })),
    ALL_FEATURES,
  ],
  [
    '1.x, HTTP in JSON',
    'auto',
    LEGACY,
    () => serveOverHttp(sdk1.createSessionHandler(JSON_RESPONSES)),
    [...BASIC_FEATURES, 'changes'],
  ],
  [
    '1.x, stateless HTTP',
    'auto',
    LEGACY,
    () => serveOverHttp(sdk1.createStatelessHandler()),
    SESSIONLESS_FEATURES,
  ],
  [
    '1.x, stateless HTTP in JSON',
    'auto',
    LEGACY,
    () => serveOverHttp(sdk1.createStatelessHandler(JSON_RESPONSES)),
    BASIC_FEATURES,
  ],
  ['1.x, HTTP+SSE', 'auto', LEGACY, () => serveOverHttp(sdk1.createHttpSseHandler()), ALL_FEATURES],
  [
    '1.x, HTTP+SSE',
    '2024-11-05',
    '2024-11-05',
    () => serveOverHttp(sdk1.createHttpSseHandler()),
    ALL_FEATURES,
  ],
  ['2.x, stdio', 'modern', MODERN, spawnSdk2, ALL_FEATURES],
  ['2.x, stdio', 'legacy', LEGACY, spawnSdk2, ALL_FEATURES],
  ['2.x, modern-only stdio', 'auto', MODERN, () => spawnSdk2('--legacy=reject'), ALL_FEATURES],
  ['2.x, HTTP', 'auto', MODERN, () => serveOverHttp(sdk2.createPerRequestHandler()), ALL_FEATURES],
  ['2.x, HTTP', 'legacy', LEGACY, () => serveOverHttp(sdk2.createPerRequestHandler()), SESSIONLESS_FEATURES],
  [
    '2.x, modern-only HTTP',
    'auto',
    MODERN,
    () => serveOverHttp(sdk2.createPerRequestHandler({ legacy: 'reject' })),
    ALL_FEATURES,
  ],
  [
    '2.x, HTTP with a session',
    'auto',
    LEGACY,
    () => serveOverHttp(sdk2.createSingleSessionHandler()),
    ALL_FEATURES,
  ],
])('SDK %s: protocol %s negotiates %s', async (_, protocol, revision, serve, features) => {
  const client = createClient(await serve(), { protocol });
  const problems = [];
  for (const event of ['warning', 'error']) client.on(event, (problem) => problems.push(problem));
  await client.connect();
  expect(client.server.revision).toBe(revision);
  for (const feature of features) await FEATURES[feature](client);
  expect(problems).toEqual([]);
});

test('SDK 2.x: a slow-starting modern server is recognised', async () => {
  const client = await connectClient(spawnSdk2('--legacy=reject', '--slow-start'));
  expect(client.server.era).toBe('modern');
  await FEATURES.tools(client);
});

test('SDK 2.x: a slow-starting server of both eras works, though it got both handshakes', async () => {
  const client = await connectClient(spawnSdk2('--slow-start'));
  for (const feature of ALL_FEATURES) await FEATURES[feature](client);
});

test('SDK 2.x: the server accepts mirrored arguments', async () => {
  const client = await connectClient(serveOverHttp(sdk2.createPerRequestHandler()), { protocol: 'modern' });
  expect(await readText(client.callTool('route', { region: 'west' }))).toBe('west west');
  expect(await readText(client.callTool('route', { region: 'é' }))).toBe('é =?base64?w6k=?=');
});

test('SDK 1.x: a stream that the server closes is resumed', async () => {
  const client = await connectClient(serveOverHttp(sdk1.createSessionHandler({ resumable: true })));
  expect(await readText(client.callTool('close_stream'))).toBe('resumed');
});

test('SDK 1.x: an expired session is renewed once for all callers, and ended on close', async () => {
  const handler = sdk1.createSessionHandler();
  const client = await connectClient(serveOverHttp(handler));
  handler.sessions.clear();
  await FEATURES.tools(client);
  expect(handler.sessions.size).toBe(1);
  await client.shutdown();
  await waitUntil(() => expect(handler.sessions.size).toBe(0));
});

test('SDK 1.x: the first call waits for the GET stream, which carries server requests', async () => {
  const handler = sdk1.createSessionHandler();
  // Extends the client's 250 ms timeout for the stream, so that a slow machine cannot exceed it.
  const startTimer = setTimeout;
  using _timerSpy = vi
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation((callback, ms, ...args) => startTimer(callback, ms === 250 ? 60_000 : ms, ...args));
  const delayedHandler = (request, response) =>
    setTimeout(handler, request.method === 'GET' ? 100 : 0, request, response);
  await FEATURES.input(await connectClient(serveOverHttp(delayedHandler)));
});
