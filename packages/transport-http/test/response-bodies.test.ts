import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { brotliCompressSync, createGzip, deflateSync, gzipSync } from 'node:zlib';
import { waitUntil } from '@x/testing';
import { MAX_RESPONSE_BYTES } from '@x/transport-http';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getFirstRequestError, getRejection, OK, openConnection } from './support/clients.js';
import {
  formatEvent,
  formatResult,
  type RecordedRequest,
  sendResponse,
  sendResult,
  startEventStream,
  startRawServer,
} from './support/servers.js';

const TOO_LARGE = { code: 'MESSAGE_TOO_LARGE', possiblyExecuted: true };
const GZIP = { 'content-encoding': 'gzip' };

test('event parsing is independent of line endings and chunk boundaries', async () => {
  let handleRequest = (_: RecordedRequest): unknown => undefined;
  const { request, notifications, events } = await openConnection(
    await startRawServer((incoming) => handleRequest(incoming)),
  );
  const chunkSizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });
  const property = fc.asyncProperty(
    fc.constantFrom('\n', '\r', '\r\n'),
    fc.constantFrom('', ' '),
    fc.string({ unit: 'grapheme' }),
    chunkSizes,
    async (eol, space, text, sizes) => {
      handleRequest = async (incoming) => {
        const pretty = JSON.stringify({ jsonrpc: '2.0', id: incoming.message.id, result: { text } }, null, 1);
        const lines = [
          ...[
            '\ufeffdata: {"method":"first"}',
            '',
            ': keep-alive',
            '',
            'event: ping',
            'data: 1',
            '',
            'data',
            '',
          ],
          ...[
            'event: message',
            'unknown: field',
            ...pretty.split('\n').map((line) => `data:${space}${line}`),
          ],
        ];
        const bytes = Buffer.from(lines.join(eol) + eol + eol);
        const response = startEventStream(incoming);
        for (let offset = 0, chunkIndex = 0; offset < bytes.length; chunkIndex++) {
          const end = offset + sizes[chunkIndex % sizes.length];
          response.write(bytes.subarray(offset, end));
          offset = end;
          if (chunkIndex % 8 === 0) await setImmediate();
        }
        response.end();
      };
      expect((await request()).result).toEqual({ text });
      expect(notifications.splice(0)).toEqual([{ method: 'first' }]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(events).toEqual([]);
});

test('events that are not JSON are skipped, with one warning', async () => {
  const server = await startRawServer((incoming) =>
    startEventStream(incoming, formatEvent('oops').repeat(3) + formatEvent(formatResult(1))),
  );
  const { request, events } = await openConnection(server);
  expect(await request()).toMatchObject(OK);
  expect(events).toEqual([{ type: 'warning', message: 'Skipped an event that is not JSON.' }]);
});

test.each([
  ['a byte order mark', `\ufeff${formatResult(1)}`],
  ['a batch', `[{"method":"first"},${formatResult(1)}]`],
])('a response with %s and the wrong content type is read', async (_, body) => {
  const { request } = await openConnection(
    await startRawServer((incoming) => sendResponse(incoming, 200, body, { 'content-type': 'text/plain' })),
  );
  expect(await request()).toMatchObject(OK);
});

test.each([
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['br', (text: string) => brotliCompressSync(text, { params: { 1: 1 } })],
  ['identity', (text: string) => text],
])('a large response in %s is read with every framing', async (encoding, compress) => {
  const text = randomBytes(300_000).toString('base64');
  const server = await startRawServer((incoming) => {
    const body = compress(formatResult(incoming.message.id, { text }));
    const framings = [
      {},
      { 'content-length': body.length },
      { 'content-length': body.length, connection: 'close' },
    ];
    const framing = framings[Number(incoming.message.id) - 1];
    if (!framing) incoming.response.removeHeader('transfer-encoding');
    sendResponse(incoming, 200, body, {
      'content-encoding': encoding,
      ...(framing ?? { connection: 'close' }),
    });
  });
  const { request } = await openConnection(server);
  for (let i = 0; i < 4; i++) expect((await request()).result).toEqual({ text });
});

test('a compressed stream delivers each event as it comes', async () => {
  const gzip = createGzip();
  const { request, notifications } = await openConnection(
    await startRawServer((incoming) => gzip.pipe(startEventStream(incoming, '', GZIP))),
  );
  const call = request();
  gzip.write(formatEvent('{"method":"first"}'));
  gzip.flush();
  await waitUntil(() => expect(notifications).toHaveLength(1));
  gzip.end(formatEvent(formatResult(1)));
  expect(await call).toMatchObject(OK);
});

test.each([
  ['gzip', Buffer.from('not gzip'), /Cannot decompress/],
  ['gzip', gzipSync(formatResult(1)).subarray(0, 20), /Cannot decompress/],
  ['compress', Buffer.from('x'), /Content-Encoding/],
])('a body in %s that cannot be decompressed is an invalid response', async (encoding, body, message) => {
  const server = await startRawServer((incoming) =>
    sendResponse(incoming, 200, body, { 'content-encoding': encoding }),
  );
  expect(await getFirstRequestError(server)).toMatchObject({
    code: 'INVALID_RESPONSE',
    message: expect.stringMatching(message),
  });
});

test.each<[string, (incoming: RecordedRequest) => unknown]>([
  ['a declared length', ({ response }) => response.writeHead(200, { 'content-length': 1001 }).flushHeaders()],
  ['a body', ({ response }) => response.write('x'.repeat(1001))],
  ['a line', (incoming) => startEventStream(incoming, `data: ${'x'.repeat(1001)}`)],
  ['the lines of an event', (incoming) => startEventStream(incoming, 'data: x\n'.repeat(1001))],
  [
    'a decompressed body',
    ({ response }) => response.writeHead(200, GZIP).write(gzipSync('x'.repeat(500_000))),
  ],
])('%s above the limit fails that call before the response ends', async (_, overflow) => {
  const server = await startRawServer((incoming) =>
    incoming.message.id === 1 ? overflow(incoming) : sendResult(incoming),
  );
  const { request } = await openConnection({ url: server.url, maxResponseBytes: 1000 });
  expect(await getRejection(request())).toMatchObject(TOO_LARGE);
  await waitUntil(() => expect(server.requests[0].response.closed).toBe(true));
  expect(await request()).toMatchObject(OK);
});

test.each([
  [200, 'identity'],
  [200, 'gzip'],
  [400, 'identity'],
  [400, 'gzip'],
])('an error nested too deep to traverse (HTTP %i, %s) settles its call', async (status, encoding) => {
  const data = '['.repeat(100_000) + ']'.repeat(100_000);
  const body = `{"jsonrpc":"2.0","id":1,"error":{"code":-1,"message":"Deep","data":${data}}}`;
  const bytes = encoding === 'gzip' ? gzipSync(body) : body;
  const { request } = await openConnection(
    await startRawServer((incoming) =>
      sendResponse(incoming, status, bytes, { 'content-encoding': encoding }),
    ),
  );
  const code = await request().then(
    ({ error }) => error.code,
    (error) => error.code,
  );
  expect([-1, 'INVALID_RESPONSE', 'HTTP_ERROR']).toContain(code);
});

test('a response of exactly the limit is accepted', async () => {
  const { url } = await startRawServer((incoming) => sendResult(incoming));
  const { request } = await openConnection({ url, maxResponseBytes: formatResult(1).length });
  expect(await request()).toMatchObject(OK);
});

test('the limit is on each event, not on the stream', async () => {
  const eventBatch = formatEvent('{"method":"tick"}').repeat(500);
  const { url } = await startRawServer((incoming) =>
    startEventStream(incoming, eventBatch + formatEvent(formatResult(1))),
  );
  const { request, notifications } = await openConnection({ url, maxResponseBytes: 100 });
  expect(await request()).toMatchObject(OK);
  expect(notifications).toHaveLength(500);
});

test('the default limit is 50 MiB', async () => {
  const headers = { 'content-length': MAX_RESPONSE_BYTES + 1 };
  const error = await getFirstRequestError(
    await startRawServer((incoming) => incoming.response.writeHead(200, headers).flushHeaders()),
  );
  expect(error).toMatchObject({ ...TOO_LARGE, message: expect.stringContaining('52428800 bytes') });
});

test('a response is delivered while setImmediate is mocked, and after it is restored', async () => {
  const { request } = await openConnection(await startRawServer((incoming) => sendResult(incoming)));
  vi.useFakeTimers({ toFake: ['setImmediate'] });
  onTestFinished(() => void vi.useRealTimers());
  expect(await request()).toMatchObject(OK);
  vi.useRealTimers();
  const other = await openConnection(await startRawServer((incoming) => sendResult(incoming)));
  expect(await other.request()).toMatchObject(OK);
});
