import { type HttpOptions, httpTransport } from '@x/transport-http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createClient, getFirstRequestError, getRejection, OK, openConnection } from './support/clients.js';
import {
  closeSocketEarly,
  sendResponse,
  sendResult,
  startEventStream,
  startMcpServer,
  startRawServer,
} from './support/servers.js';

describe.each(['legacy', 'modern'] as const)('%s', (protocol) => {
  test.each([
    ['cut', { code: 'CONNECTION_LOST' }],
    ['http_error', { code: 'HTTP_ERROR', status: 502 }],
  ])('%s fails its own call only, which is not sent again', async (tool, expected) => {
    const { server, endpoint } = await startMcpServer({ protocol });
    const client = createClient({ url: endpoint.url });
    const slowResult = Promise.withResolvers<string>();
    server.tool('wait', () => slowResult.promise);
    await client.connect();
    const other = client.callTool('wait', {});
    const error = await getRejection(client.callTool(tool, {}));
    expect(error).toMatchObject({ ...expected, server: 'remote', possiblyExecuted: true });
    slowResult.resolve('done');
    expect(await other).toMatchObject({ content: [{ text: 'done' }] });
    expect(server.messages('tools/call')).toHaveLength(2);
  });
});

test('a socket that closes after the request was written is not retried', async () => {
  const server = await startRawServer((incoming) =>
    incoming.message.id === 2 ? incoming.response.destroy() : sendResult(incoming),
  );
  const { request } = await openConnection(server);
  await request();
  expect(await getRejection(request())).toMatchObject({ code: 'CONNECTION_LOST', possiblyExecuted: true });
  expect(await request()).toMatchObject(OK);
  expect(server.requests.map(({ message }) => message.id)).toEqual([1, 2, 3]);
});

test('a JSON response that is truncated is a lost connection', async () => {
  const server = await startRawServer(({ response }) => {
    response.writeHead(200, { 'content-length': 100 }).write('{"jsonrpc"', () => closeSocketEarly(response));
  });
  expect(await getFirstRequestError(server)).toMatchObject({
    code: 'CONNECTION_LOST',
    possiblyExecuted: true,
  });
});

test('a stream that ends without the response fails the call', async () => {
  const error = await getFirstRequestError(
    await startRawServer((incoming) => startEventStream(incoming, ': bye\n\n').end()),
  );
  expect(error).toMatchObject({
    code: 'CONNECTION_LOST',
    message: expect.stringContaining('without a JSON-RPC response'),
  });
});

test('an error page is summarized by its title', async () => {
  const page = `<html><head><title>Bad Gateway</title></head><body>${'<p>filler</p>'.repeat(999)}</body></html>`;
  const server = await startRawServer((incoming) => sendResponse(incoming, 502, page));
  expect((await getFirstRequestError(server)).message).toBe(
    `POST ${server.url} responded with HTTP 502 (Bad Gateway).`,
  );
});

test.each([
  ['never ends', 'x'],
  ['is huge', 'x'.repeat(2_000_000)],
])('an error response whose body %s still reports its status', async (_, body) => {
  const server = await startRawServer(({ response }) => response.writeHead(503).write(body));
  expect(await getFirstRequestError(server)).toMatchObject({ code: 'HTTP_ERROR', status: 503 });
});

test.each([
  [200, '<html><title>Sign in</title></html>', /is not JSON.*Sign in/],
  [200, '{"status":"ok"}', /is not a response to the request/],
  [200, 'null', /is not a response to the request/],
  [200, '{"jsonrpc":"2.0","id":99,"result":{}}', /is not a response to the request/],
  [202, '', /HTTP 202 and an empty body/],
  [204, '', /HTTP 204 and an empty body/],
])('HTTP %i %s is an invalid response', async (status, body, message) => {
  const error = await getFirstRequestError(
    await startRawServer((incoming) => sendResponse(incoming, status, body)),
  );
  expect(error).toMatchObject({ code: 'INVALID_RESPONSE', message: expect.stringMatching(message) });
});

test.each([200, 400])(
  'a JSON-RPC error without an id, in HTTP %i, is the response to the request',
  async (status) => {
    const error = { code: -32000, message: 'No', data: { why: 1 } };
    const body = JSON.stringify({ jsonrpc: '2.0', id: null, error });
    const { request } = await openConnection(
      await startRawServer((incoming) => sendResponse(incoming, status, body)),
    );
    expect(await request()).toEqual({ jsonrpc: '2.0', id: 1, error });
  },
);

test("a web API's own error object is not parsed as JSON-RPC", async () => {
  const server = await startRawServer((incoming) =>
    sendResponse(incoming, 404, '{"error":{"code":404,"message":"No route"}}'),
  );
  expect(await getFirstRequestError(server)).toMatchObject({ code: 'HTTP_ERROR', status: 404 });
});

test.each([
  ['7', 7000],
  ['0', 0],
  ['Sun, 06 Nov 1994 08:49:37 GMT', 0],
  ['soon', undefined],
])('Retry-After: %s', async (value, ms) => {
  const server = await startRawServer((incoming) =>
    sendResponse(incoming, 429, '', { 'retry-after': value }),
  );
  const { code, status, retryAfterMs } = await getFirstRequestError(server);
  expect([code, status, retryAfterMs]).toEqual(['HTTP_ERROR', 429, ms]);
  expect(server.requests).toHaveLength(1);
});

test('Retry-After with a future date', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, 1) });
  onTestFinished(() => void vi.useRealTimers());
  const date = new Date(Date.now() + 3_600_000).toUTCString();
  const server = await startRawServer((incoming) => sendResponse(incoming, 503, '', { 'retry-after': date }));
  expect((await getFirstRequestError(server)).retryAfterMs).toBe(3_600_000);
});

test('a wrong path names the server and says what to check', async () => {
  const server = await startRawServer((incoming) => sendResponse(incoming, 404, 'Cannot POST /mcp'));
  const error = await getRejection(createClient(server).connect());
  expect(error).toMatchObject({ code: 'HTTP_ERROR', status: 404, server: 'remote' });
  expect(error.message).toMatch(/Cannot POST \/mcp.*full MCP endpoint/);
});

test.each([
  [404, -32601],
  [404, -32000],
  [405, -32000],
])('a wrong path is also explained for HTTP %i with JSON-RPC error %i', async (status, code) => {
  const body = JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message: 'Not here' } });
  const server = await startRawServer((incoming) => sendResponse(incoming, status, body));
  const error = await getRejection(createClient(server).connect());
  expect(error).toMatchObject({ code, server: 'remote' });
  expect(error.message).toContain(
    `${server.url} responded with HTTP ${status} (Not here). Check that the URL`,
  );
});

test('a request to a stopped server is not possibly executed', async () => {
  const server = await startRawServer(sendResult);
  await server.stop();
  const error = await getFirstRequestError(server);
  expect(error).toMatchObject({
    code: 'CONNECT_FAILED',
    possiblyExecuted: false,
    cause: { code: 'ECONNREFUSED' },
  });
  expect(error.message).toContain(server.url);
});

test('https to a plain HTTP port suggests http://', async () => {
  const { url } = await startRawServer(sendResult);
  const error = await getFirstRequestError({ url: url.replace('http', 'https') });
  expect(error).toMatchObject({ code: 'CONNECT_FAILED', message: expect.stringContaining('with http://') });
});

test.each([
  [{ url: 'localhost:3000/mcp' }, '"url"'],
  [{ url: 'ws://localhost/mcp' }, '"url"'],
  [{ url: undefined }, '"url"'],
  [{ headers: new Headers() }, '"headers"'],
  [{ authorizer: 'token' }, '"authorizer"'],
  [{ mode: 'ws' }, '"mode"'],
  [{ ca: './ca.pem' }, '"ca"'],
  [{ maxResponseBytes: 0 }, '"maxResponseBytes"'],
])('the option %o is rejected by connect()', async (option, name) => {
  const options = { url: (await startRawServer(sendResult)).url, ...option } as HttpOptions;
  expect(() => httpTransport(options)).not.toThrow();
  expect(await getRejection(openConnection(options))).toMatchObject({
    code: 'CONNECT_FAILED',
    message: expect.stringContaining(name),
  });
});
