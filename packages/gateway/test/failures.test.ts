import { serveStdio } from '@x/gateway';
import { TowerError } from '@x/protocol';
import { stdioServer, waitUntil } from '@x/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectHost, createFixture, createManager, ERAS, getText, HOST_SETUPS } from './support.js';

describe.each(HOST_SETUPS)('a $era host on $transport', (setup) => {
  test('receives possiblyExecuted, and no stderr, when the server crashes', async () => {
    const manager = createManager([{ name: 'a', ...stdioServer() }]);
    const { client } = await connectHost(manager, setup);
    const result = await client.call('a__crash', { stderr: 'private words' });
    expect(result.isError).toBe(true);
    expect(getText(result)).toMatch(/^Server "a": .*may already have run/s);
    expect(result._meta['mcp-tower/error']).toEqual({
      code: 'CONNECTION_LOST',
      server: 'a',
      possiblyExecuted: true,
    });
    expect(JSON.stringify(result)).not.toContain('private words');
    expect(manager.status().servers[0].stderr).toContain('private words');
  });

  test("receives a server's error unchanged, and then the retry delay of the open breaker", async () => {
    const { manager } = createFixture({ a: {}, b: {} }, { failureThreshold: 1, resetTimeout: 600_000 });
    const { client } = await connectHost(manager, setup);
    const error = { code: -32603, message: 'Broken', data: { n: 1 } };
    await expect(client.call('a__rpc_error', error)).rejects.toMatchObject(error);
    await client.call('a__crash');
    const result = await client.call('a__echo');
    expect(result.isError).toBe(true);
    expect(getText(result)).toMatch(
      /^Server "a": Circuit breaker is OPEN.*did not run.*again in (5\d\d|600) s/s,
    );
    expect((await client.call('b__echo')).structuredContent.server).toBe('b');
  });

  test('receives suggestions for an unknown tool', async () => {
    const { client } = await connectHost(createFixture({ a: {} }).manager, setup);
    const expected = { code: -32602, message: expect.stringContaining('"a__echo"') };
    await expect(client.call('a__ecko')).rejects.toMatchObject(expected);
  });

  test('receives the result of a call that completes within drainMs', async () => {
    const { manager, a } = createFixture({ a: {} });
    let finish: (text: string) => void;
    a.tool('slow', () => new Promise((resolve) => (finish = resolve)));
    const { client, gateway } = await connectHost(manager, setup);
    const call = client.call('a__slow');
    await waitUntil(() => expect(finish).toBeDefined());
    const closed = gateway.close({ drainMs: 60_000 });
    await waitUntil(async () =>
      expect(await client.call('a__echo').then(getText, String)).toMatch(/shutting down|fetch failed/),
    );
    finish('done');
    expect(getText(await call)).toBe('done');
    await closed;
    expect((await manager.callTool('a__echo')).structuredContent.server).toBe('a');
    expect(manager.eventNames()).toEqual([]);
  });

  test('receives an error for a call that exceeds drainMs', async () => {
    const { manager, a } = createFixture({ a: {} });
    const { client, gateway } = await connectHost(manager, setup);
    const call = client.call('a__hang');
    await waitUntil(() => expect(a.messages('tools/call')).toHaveLength(1));
    await gateway.close({ drainMs: 10 });
    expect(getText(await call)).toMatch(/shutting down.*may already have run/s);
  });
});

test('errors of a server that fails to start omit its stderr', async () => {
  const args = ['-e', 'console.error("private", "words"); process.exit(1)'];
  const manager = createManager([{ name: 'a', command: process.execPath, args }]);
  const { client } = await connectHost(manager, { transport: 'http', era: 'legacy' });
  const texts = [];
  await waitUntil(async () => {
    texts.push(
      getText(await client.call('a__any')),
      await client.getPrompt({ name: 'a__any' }).catch(String),
    );
    expect(texts.join()).toContain('OPEN');
  });
  for (const text of texts) expect(text).toContain('Server "a"');
  expect(texts.join()).not.toContain('private words');
  expect(manager.status().servers[0].stderr).toContain('private words');
});

test("a server's hop-by-hop error becomes a result, so that the caller does not resend", async () => {
  const { client } = await connectHost(createFixture({ a: { protocol: 'legacy' } }).manager, {
    transport: 'http',
    era: 'modern',
  });
  expect(await client.call('a__rpc_error', { code: -32020 })).toMatchObject({ isError: true });
});

test.each(ERAS)('a %s host that disconnects closes the gateway, and its calls are cancelled', async (era) => {
  const { manager, a } = createFixture({ a: {} });
  const { client, gateway, input } = await connectHost(manager, { transport: 'stdio', era });
  client.call('a__hang').catch(() => {});
  await waitUntil(() => expect(a.messages('tools/call')).toHaveLength(1));
  input.end();
  await gateway.closed;
  await waitUntil(() => expect(a.messages('notifications/cancelled')).toHaveLength(1));
});

test('tools/list does not restart a manager that was shut down', async () => {
  const { manager } = createFixture({ a: {} });
  const { client } = await connectHost(manager, { transport: 'http', era: 'legacy' });
  await client.listTools();
  await manager.shutdown();
  await client.listTools();
  expect(manager.serverCount).toBe(0);
});

test.each([{ waitMs: -1 }, { toolNames: 'other' }])(
  '%o is rejected before a server starts',
  async (options) => {
    const { manager, a } = createFixture({ a: {} });
    await expect(serveStdio(manager, options)).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
    expect(a.received).toEqual([]);
  },
);

test("an error has the remaining delay of its server's reconnection, without a status() for each call", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const connect = () => Promise.reject(new Error('Refused'));
  const manager = createManager([{ name: 'a', transport: 'refused' }], {
    transports: { refused: () => ({ connect }) },
    failureThreshold: 100,
  });
  const { client } = await connectHost(manager, { transport: 'stdio', era: 'legacy' });
  await vi.advanceTimersByTimeAsync(1000);
  // Stands in for a call that fails without another connection attempt.
  const error = new TowerError('NOT_CONNECTED', 'The server is not connected.', { server: 'a' });
  vi.spyOn(manager, 'callTool').mockRejectedValue(error);
  const getDelay = async () => (await client.call('a__echo'))._meta['mcp-tower/error'].retryAfterMs;
  const { reconnectInMs } = manager.status().servers[0];
  expect(await getDelay()).toBe(reconnectInMs);
  const getStatus = vi.spyOn(manager, 'status');
  await vi.advanceTimersByTimeAsync(reconnectInMs - 10);
  expect(await getDelay()).toBe(10);
  expect(getStatus).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(20);
  expect(await getDelay()).toBe(manager.status().servers[0].reconnectInMs);
});
