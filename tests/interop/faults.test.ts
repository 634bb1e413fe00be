// The client on real processes and sockets, against servers that misbehave.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRunning, readLedger, serveHttp, stdioServer, TestServer, waitUntil } from '@x/testing';
import { httpTransport } from '@x/transport-http';
import { stdioTransport } from '@x/transport-stdio';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectClient, createClient } from './support.js';

function createStdioFixture(script, options) {
  const directory = mkdtempSync(join(tmpdir(), 'interop-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const ledger = join(directory, 'ledger');
  const client = createClient(stdioTransport(stdioServer({ ...script, ledger })), options);
  return { client, listPids: (type) => readLedger(ledger, type).map(({ pid }) => pid) };
}

async function createHttpFixture(script, options) {
  const server = new TestServer(script);
  const endpoint = await serveHttp(server, options);
  onTestFinished(() => server.close());
  const protocol = script.probe ? 'auto' : script.protocol;
  return {
    server,
    endpoint,
    client: await connectClient(httpTransport({ url: endpoint.url }), { protocol }),
  };
}

describe('stdio', () => {
  test.each([
    [{ protocol: 'modern', banner: 'Starting up\n' }, 'modern', 1],
    [{ protocol: 'modern', startDelay: 800 }, 'modern', 1],
    [{ protocol: 'legacy' }, 'legacy', 1],
    [{ protocol: 'legacy', probe: 'silent' }, 'legacy', 1],
    [{ protocol: 'legacy', probe: 'exit' }, 'legacy', 2],
    [{ protocol: 'legacy', probe: 'exit', grandchild: true }, 'legacy', 2],
  ])('%j is detected as %s with %i start(s), and leaves no process', async (script, era, startCount) => {
    const { client, listPids } = createStdioFixture(script);
    await client.connect();
    expect([client.server.era, listPids('start').length]).toEqual([era, startCount]);
    await client.shutdown();
    expect(listPids('start').filter(isRunning)).toEqual([]);
    await waitUntil(() => expect(listPids('grandchild').filter(isRunning)).toEqual([]));
  });

  test('a failed handshake ends its process, with no shutdown', async () => {
    const { client, listPids } = createStdioFixture(
      { protocol: 'legacy', ignoreEof: true },
      { protocol: 'modern' },
    );
    await expect(client.connect()).rejects.toMatchObject({ code: -32601 });
    await waitUntil(() => expect(listPids('start').map(isRunning)).toEqual([false]));
  });

  test('a server that exits at startup reports its stderr', async () => {
    const { client } = createStdioFixture({ failWhile: tmpdir() });
    await expect(client.connect()).rejects.toMatchObject({
      code: 'CONNECTION_LOST',
      possiblyExecuted: false,
      message: expect.stringContaining('is down while'),
    });
  });
});

describe('HTTP', () => {
  test('a legacy server that ignores the probe is recognised', async () => {
    expect((await createHttpFixture({ protocol: 'legacy', probe: 'silent' })).client.server.era).toBe(
      'legacy',
    );
  });

  test('a renewed session gets the subscriptions and log level back, and each call runs once', async () => {
    const { server, endpoint, client } = await createHttpFixture({ protocol: 'legacy' });
    let runCount = 0;
    server.tool('write', () => String(++runCount));
    await client.subscribe('test://a');
    await endpoint.expireSessions();
    await Promise.all(Array.from({ length: 20 }, () => client.callTool('write')));
    expect(runCount).toBe(20);
    const countMessages = () =>
      ['initialize', 'resources/subscribe', 'logging/setLevel'].map(
        (method) => server.messages(method).length,
      );
    await waitUntil(() => expect(countMessages()).toEqual([2, 2, 2]));
  });

  test('a session that cannot be renewed is a lost connection, and the call did not run', async () => {
    const { server, endpoint, client } = await createHttpFixture({ protocol: 'legacy' });
    server.handle('initialize', () => Promise.reject(new Error('Full')));
    await endpoint.expireSessions();
    await expect(client.callTool('echo')).rejects.toMatchObject({ possiblyExecuted: false });
    expect(client.connected).toBe(false);
  });

  describe.each(['legacy', 'modern'])('%s', (protocol) => {
    test.each([
      ['cut', 'CONNECTION_LOST'],
      ['http_error', 'HTTP_ERROR'],
    ])('%s fails only its own call, which is not sent again', async (tool, code) => {
      const { server, client } = await createHttpFixture({ protocol });
      const failure = Promise.withResolvers();
      server.tool('sleep', () => failure.promise.then(() => 'done'));
      const pendingCall = client.callTool('sleep');
      await waitUntil(() => server.messages('tools/call').length === 1);
      const [failedCall, otherCall] = await Promise.allSettled([
        client.callTool(tool).finally(failure.resolve),
        pendingCall,
      ]);
      expect([failedCall.reason, otherCall.status]).toMatchObject([
        { code, possiblyExecuted: true },
        'fulfilled',
      ]);
      expect([server.messages('tools/call').length, client.connected]).toEqual([2, true]);
    });
  });
});
