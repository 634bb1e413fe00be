import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { waitUntil } from '@x/testing';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { getFirstRequestError, getRejection, OK, openConnection } from './support/clients.js';
import { createCertificates } from './support/network.js';
import {
  listenOnLoopback,
  sendResponse,
  sendResult,
  startEventStream,
  startRawServer,
  startSessionServer,
} from './support/servers.js';

const { ca, tls } = await createCertificates();

afterEach(() => vi.unstubAllEnvs());

async function openSession(server) {
  const opened = await openConnection(server);
  await opened.request('initialize');
  opened.notify('notifications/initialized');
  await waitUntil(() => server.filterRequests('GET').length > 0);
  return opened;
}

test('cookies are kept per connection, beside the configured ones', async () => {
  const setCookies = [
    ['node=1; Path=/; Secure', 'gone=1', 'own=2', 'other=1; Path=/mc'],
    ['node=2', 'gone=; Max-Age=0'],
  ];
  const server = await startRawServer((incoming) =>
    sendResult(incoming, {}, { 'set-cookie': setCookies.shift() ?? [] }),
  );
  const { request } = await openConnection({ url: server.url, headers: { Cookie: 'own=1' } });
  for (let count = 0; count < 3; count++) await request();
  await (await openConnection(server)).request();
  expect(server.requests.map(({ headers }) => headers.cookie)).toEqual([
    'own=1',
    'own=1; node=1; gone=1',
    'own=1; node=2',
    undefined,
  ]);
});

test("a cookie that is set for one call's own credentials is not kept", async () => {
  const server = await startRawServer((incoming) => sendResult(incoming, {}, { 'set-cookie': 'user=alice' }));
  const { request } = await openConnection(server);
  await request('tools/call', { authorization: 'Bearer alice-token' });
  await request();
  expect(server.requests[1].headers).not.toHaveProperty('cookie');
});

test('a redirect from https to http on the same host stays on HTTPS', async () => {
  const server = await startRawServer(
    (incoming) =>
      incoming.url === '/mcp/'
        ? sendResponse(incoming, 307, '', { location: server.url.replace('https', 'http') })
        : sendResult(incoming),
    tls,
  );
  expect(await (await openConnection({ url: `${server.url}/`, ca })).request()).toMatchObject(OK);
});

test('a single-threaded server works without the GET stream that occupies it', async () => {
  let streamClosed = Promise.resolve();
  const server = await startSessionServer(async (incoming) => {
    if (incoming.method === 'GET')
      streamClosed = new Promise((resolve) => startEventStream(incoming).on('close', resolve));
    else await streamClosed.then(() => sendResult(incoming));
  });
  const { request, events } = await openSession(server);
  expect(await request()).toMatchObject(OK);
  expect(events).toEqual([{ type: 'warning', message: expect.stringContaining('GET stream') }]);
});

test('a slow first call keeps the stream of a server that responds to a ping', async () => {
  const posts = [];
  const server = await startSessionServer((incoming) =>
    incoming.method === 'GET' ? startEventStream(incoming) : posts.push(incoming),
  );
  const { request, events } = await openSession(server);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const response = request();
  await waitUntil(() => posts.length === 1);
  await vi.advanceTimersByTimeAsync(1000);
  await waitUntil(() => expect(posts[1].message.method).toBe('ping'));
  using clearTimer = vi.spyOn(globalThis, 'clearTimeout');
  sendResult(posts[1]);
  await waitUntil(() => expect(clearTimer).toHaveBeenCalled());
  await vi.advanceTimersByTimeAsync(1200);
  sendResult(posts[0]);
  await response;
  expect([events, server.filterRequests('GET')[0].response.closed]).toEqual([[], false]);
});

test('an idle connection reports the first refused connection', async () => {
  const server = await startSessionServer(startEventStream);
  const { events } = await openSession(server);
  await server.stop();
  expect(await waitUntil(() => events[0] ?? false)).toMatchObject({
    type: 'unreachable',
    error: { code: 'CONNECT_FAILED' },
  });
});

test('a SOCKS5 proxy gets the credentials and the target', async () => {
  const server = await startRawServer(sendResult);
  const received = [];
  const replies = [
    [5, 2],
    [1, 0],
    [5, 0, 0, 1, 0, 0, 0, 0, 0, 0],
  ];
  const proxy = createServer((socket) => {
    socket.on('data', function handleMessage(bytes) {
      socket.write(Buffer.from(replies[received.push(bytes.toString('latin1')) - 1]));
      if (received.length === replies.length)
        pipeline(socket.off('data', handleMessage), connect(server.port, '127.0.0.1'), socket, () => {});
    });
  });
  vi.stubEnv('http_proxy', `socks5://me:pw@127.0.0.1:${(await listenOnLoopback(proxy)).port}`).stubEnv(
    'no_proxy',
    'other.test',
  );
  expect(await (await openConnection({ url: 'http://server.test/mcp' })).request()).toMatchObject(OK);
  expect(received.slice(1)).toEqual(['\x01\x02me\x02pw', expect.stringContaining('\x03\x0bserver.test')]);
});

test('an HTTP error names the method, the URL after redirects, and the status', async () => {
  const server = await startRawServer((incoming) =>
    incoming.url === '/mcp'
      ? sendResponse(incoming, 307, '', { location: '/v2' })
      : sendResponse(incoming, 500),
  );
  expect((await getFirstRequestError(server)).message).toBe(
    `POST ${server.origin}/v2 responded with HTTP 500.`,
  );
});

test('an unknown option is an error', async () => {
  const { url } = await startRawServer(sendResult);
  expect((await getRejection(openConnection({ url, header: {} }))).message).toContain(
    'Unknown option "header"',
  );
});
