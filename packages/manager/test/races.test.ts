import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { isRunning, memoryTransport, stdioServer, waitUntil } from '@x/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  addBlockingTool,
  blockToolListing,
  createManager,
  createTemporaryDirectory,
  getNames,
  getRejection,
  readPids,
  startManager,
} from './support.js';

test('a listener that shuts down during a reload leaves no connection', async () => {
  const entries = [{ name: 'a', script: {} }];
  const { manager, servers } = await startManager(entries);
  let closed: Promise<void> | undefined;
  manager.once('serverState', () => {
    closed = manager.shutdown();
  });
  entries[0].timeout = 20_000;
  await manager.reload();
  await closed;
  expect([manager.initialized, servers.a.connections]).toEqual([false, 0]);
});

test('every listener receives events in order, although one of them restarts the server', async () => {
  const { manager } = await startManager([{ name: 'a', script: {} }]);
  const events = [];
  manager.once('serverState', () => manager.restart('a'));
  manager.on('serverState', ({ connection }) => events.push(connection));
  await getRejection(manager.callTool('crash'));
  await manager.callTool('echo');
  expect(events).toEqual(['down', 'idle', 'connecting', 'connected']);
});

test.each([
  ['a reload', (manager) => manager.reload()],
  ['a drain', (manager) => manager.shutdown({ drainMs: 20_000 }) && manager.discoverTools()],
])(
  'a server that drains after %s emits no events under the name of its replacement',
  async (_label, replace) => {
    const entries = [{ name: 'a', script: {} }];
    const { manager, servers } = createManager(entries);
    const { pendingCalls, releaseCalls } = addBlockingTool(servers.a);
    await manager.discoverTools();
    const events = [];
    manager.on('serverState', ({ connection }) => events.push(connection));
    const call = manager.callTool('blocking');
    await waitUntil(() => expect(pendingCalls).toHaveLength(1));
    entries[0].timeout = 20_000;
    await replace(manager);
    releaseCalls();
    await call;
    await waitUntil(() => expect(servers.a.connections).toBe(1));
    expect(events).toEqual(['closed', 'connecting', 'connected']);
  },
);

test.each([
  ['by name', 'a__echo', []],
  ['through an interceptor', 'b__echo', [(call, next) => next({ ...call, server: 'a' })]],
])('a call that waits for a server %s goes to its replacement', async (_label, name, interceptors) => {
  const entries = ['a', 'b'].map((name) => ({ name, script: {} }));
  const { manager, servers, getRespondingServer } = createManager(entries, { interceptors });
  const resume = blockToolListing(servers.a);
  await manager.discoverTools({ waitMs: 0 });
  await waitUntil(() => expect(manager.resolveTool('b__echo')).toBeDefined());
  const call = getRespondingServer(name).catch(({ code }) => code);
  await waitUntil(() => expect(servers.a.messages('tools/list')).toHaveLength(1));
  entries[0].timeout = 20_000;
  const reloaded = manager.reload();
  await waitUntil(() => expect(servers.a.messages('tools/list')).toHaveLength(2));
  resume();
  await reloaded;
  expect(await call).toBe('a');
});

test('a reload does not wait for a server that discovery has stopped waiting for', async () => {
  const entries = [{ name: 'slow', script: { startDelay: 600_000 }, connect_timeout: 600_000 }];
  const { manager } = createManager(entries);
  await manager.discoverTools({ waitMs: 0 });
  entries.push({ name: 'b', script: { tools: ['x'] } });
  await manager.reload();
  expect(getNames(manager.getAllTools())).toEqual(['x']);
}, 5000);

test('a drain finishes calls that are still in route lookup', async () => {
  const entries = ['a', 'b'].map((name) => ({ name, script: {} }));
  const { manager, getRespondingServer } = createManager(entries);
  void manager.discoverTools();
  const [server] = await Promise.all([getRespondingServer('echo'), manager.shutdown({ drainMs: 4000 })]);
  expect(server).toBe('a');

  await manager.discoverTools();
  const [read] = await Promise.all([
    manager.readResource('test://b/readme'),
    manager.shutdown({ drainMs: 4000 }),
  ]);
  expect(read.contents).toHaveLength(1);
});

test.each([
  ['TIMEOUT', () => ({ timeout: 10 })],
  ['ABORTED', () => ({ signal: AbortSignal.timeout(10) })],
])(
  'a call that waits for the config rejects with its own %s',
  async (code, options) => {
    const { manager } = createManager([], { config: { load: () => new Promise(() => {}) } });
    void manager.discoverTools();
    const calls = [manager.callTool('x', {}, options()), manager.listPrompts(options())];
    expect(await Promise.all(calls.map(getRejection))).toMatchObject([{ code }, { code }]);
  },
  5000,
);

test('route lookup is subtracted from the caller timeout', async () => {
  const seen = [];
  const recordTimeout = (call, next) => seen.push(call.options.timeout) && next(call);
  const { manager } = createManager([{ name: 'a', script: { startDelay: 50 } }], {
    interceptors: [recordTimeout],
  });
  void manager.discoverTools();
  await manager.callTool('echo', {}, { timeout: 20_000 });
  expect(seen[0]).toBeLessThan(19_990);
});

test.each([{ timeout: 0 }, { timeout: '5000' }, { signal: {} }])(
  'the call option %j is also rejected by a call that must wait',
  async (options) => {
    const { manager } = createManager([{ name: 'a', script: {} }]);
    void manager.discoverTools();
    expect((await getRejection(manager.callTool('echo', {}, options))).code).toBe('INVALID_ARGUMENT');
    await getRejection(manager.callTool('crash'));
    expect((await getRejection(manager.callTool('echo', {}, options))).code).toBe('INVALID_ARGUMENT');
  },
);

test('a server is not restarted until the descendants of its previous process exit', async () => {
  const ledger = join(createTemporaryDirectory(), 'ledger');
  const program = stdioServer({ ledger, grandchild: true, ignoreSigterm: true });
  const { manager } = await startManager([{ name: 'a', ...program }]);
  await getRejection(manager.callTool('crash'));
  await manager.callTool('echo');
  expect(readPids(ledger, 'grandchild').map(isRunning)).toEqual([false, true]);
});

test('a transport that never closes does not block a shutdown', async () => {
  const createUnclosableTransport = () => ({
    async connect(listener) {
      const connection = await memoryTransport(servers.a).connect(listener);
      return { ...connection, close: () => new Promise(() => {}) };
    },
  });
  const { manager, servers } = createManager([{ name: 'a', script: {} }], {
    transports: { memory: createUnclosableTransport },
  });
  await manager.discoverTools();
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const closed = vi.fn();
  void manager.shutdown().then(closed);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(closed).toHaveBeenCalled();
});

test('delivers an HTTP response that arrived while the event loop was blocked past the timeout', async () => {
  const httpServer = createServer(async (request, response) => {
    const { id, method } = JSON.parse((await text(request)) || '{}');
    const results = {
      initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 'a' } },
      'tools/list': { tools: [{ name: 'work', inputSchema: { type: 'object' } }] },
      'tools/call': { content: [{ type: 'text', text: 'done' }] },
    };
    if (id === undefined) return response.writeHead(request.method === 'POST' ? 202 : 405).end();
    // From this phase, the expired timer runs before the socket is read.
    await setImmediate();
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] }));
    if (method === 'tools/call') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  });
  await once(httpServer.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => httpServer.close().closeAllConnections());
  const url = `http://127.0.0.1:${httpServer.address().port}/mcp`;
  const { manager } = await startManager([{ name: 'a', url, protocol: 'legacy' }]);
  expect(await manager.callTool('work', {}, { timeout: 500 })).toMatchObject({ content: [{ text: 'done' }] });
});
