import { inspect } from 'node:util';
import { stdioServer, waitUntil } from '@x/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getRejection, startHttpServer, startManager } from './support.js';

/** Starts from one failure, so 0 means that the call was a success, 1 ignored and 2 a failure. */
async function getFailureCountAfter(entry, tool, args = {}, options = {}) {
  const { url } = await startHttpServer();
  const { manager, getServerStatus } = await startManager([{ name: 'a', url, auth: 'none', ...entry }]);
  await getRejection(manager.callTool('http_error'));
  await manager.callTool(tool, args, options).catch(() => {});
  return getServerStatus('a').breaker.failures;
}

const shortToolTimeout = { tools: { hang: { timeout: 30 } } };

test.each([
  ['a result', 0, {}, 'echo'],
  ['an isError result', 0, {}, 'fail'],
  ['invalid params', 0, {}, 'rpc_error', { code: -32602 }],
  ['HTTP 400', 0, {}, 'http_error', { status: 400 }],
  ['an internal error', 0, {}, 'rpc_error'],
  ['HTTP 502', 2, {}, 'http_error'],
  ['HTTP 429', 2, {}, 'http_error', { status: 429 }],
  ['an interrupted stream', 2, {}, 'cut'],
  ["the tool's configured timeout", 1, shortToolTimeout, 'hang'],
  ['a longer timeout of the caller', 1, shortToolTimeout, 'hang', {}, { timeout: 40 }],
  ['a shorter timeout of the caller', 1, {}, 'hang', {}, { timeout: 30 }],
  ['an abort', 1, {}, 'hang', {}, { signal: AbortSignal.abort() }],
  ['arguments that are no object', 1, {}, 'echo', []],
  ['an isError result, when set to count', 0, { breaker: { failures: ['http_5xx', 'tool_error'] } }, 'fail'],
  ['HTTP 429, when set not to', 0, { breaker: { failures: ['http_5xx'] } }, 'http_error', { status: 429 }],
])('%s leaves the failure count at %i', async (_label, count, entry, tool, args = {}, options = {}) => {
  expect(await getFailureCountAfter(entry, tool, args, options)).toBe(count);
});

test('a breaker opens, rejects with the cause and closes after a probe, while other servers respond', async () => {
  const [a, b] = [await startHttpServer({ name: 'a' }), await startHttpServer({ name: 'b' })];
  const { manager, getRespondingServer, getServerStatus } = await startManager([
    { name: 'a', url: a.url, auth: 'none', breaker: { reset_timeout: '10m' } },
    { name: 'b', url: b.url, auth: 'none', breaker: { reset_timeout: 20, failure_threshold: 1 } },
  ]);
  for (let n = 0; n < 3; n++)
    await getRejection(manager.callTool('a__http_error', { body: 'no such row: alice' }));
  const rejection = await getRejection(manager.callTool('a__echo'));
  expect(rejection).toMatchObject({
    code: 'CIRCUIT_OPEN',
    server: 'a',
    possiblyExecuted: false,
    cause: { code: 'HTTP_ERROR', status: 502 },
  });
  expect(rejection.message).toMatch(/Circuit breaker is OPEN.*HTTP 502/);
  expect(inspect(rejection)).not.toContain('alice');
  expect(rejection.retryAfterMs).toBeGreaterThan(500_000);
  expect(a.server.messages('tools/call')).toHaveLength(3);
  expect(getServerStatus('a')).toMatchObject({
    ready: false,
    health: 'unavailable',
    reason: expect.stringContaining('opened by the rule'),
    breaker: { state: 'OPEN', totals: { refusals: 1 } },
  });
  expect(await getRespondingServer('b__echo')).toBe('b');

  const states = [];
  manager.on('serverState', ({ server, breaker }) => states.push(`${server} ${breaker}`));
  await getRejection(manager.callTool('b__http_error'));
  await waitUntil(() => expect(states).toEqual(['b OPEN', 'b HALF_OPEN']));
  expect(await getRespondingServer('b__echo')).toBe('b');
  manager.resetBreaker('a');
  expect(await getRespondingServer('a__echo')).toBe('a');
  expect(states.slice(2)).toEqual(['b CLOSED', 'a CLOSED']);
  expect(() => manager.resetBreaker('aa')).toThrow('No such server: aa. Did you mean "a"?');
});

test('a full transport queue is not a success', async () => {
  const { manager, getServerStatus } = await startManager([{ name: 'a', ...stdioServer() }]);
  await getRejection(manager.callTool('crash'));
  await waitUntil(() => expect(getServerStatus('a').connection).toBe('connected'));
  const args = { text: 'x'.repeat(9 * 2 ** 20) };
  const controller = new AbortController();
  const calls = Array.from({ length: 10 }, () =>
    getRejection(manager.callTool('hang', args, { signal: controller.signal })),
  );
  expect((await calls.at(-1)).code).toBe('QUEUE_FULL');
  expect(getServerStatus('a').breaker.failures).toBe(1);
  controller.abort();
  await Promise.all(calls);
});

test('failure_rate opens the breaker without consecutive failures', async () => {
  const breaker = { failure_rate: 0.5, window_calls: 10, minimum_calls: 8 };
  const { url } = await startHttpServer();
  const { manager } = await startManager([{ name: 'a', url, auth: 'none', breaker }]);
  const states = [];
  for (const tool of ['http_error', 'http_error', 'http_error', 'echo', 'echo', 'echo', 'http_error']) {
    await manager.callTool(tool).catch(() => {});
    states.push(manager.getServerState('a'));
  }
  // The connect is the eighth.
  expect(states).toEqual([...Array(6).fill('CLOSED'), 'OPEN']);
});

/** Makes the tool `sleep` advance a fake clock. */
function useFakeSleep(server) {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  server.tool('sleep', ({ ms }) => vi.advanceTimersByTime(ms) && 'done');
}

test('slow_call_rate opens the breaker', async () => {
  const breaker = { slow_call_rate: 1, slow_call_duration: 10, window_calls: 2 };
  const { manager, servers } = await startManager([{ name: 'a', script: {}, breaker }]);
  useFakeSleep(servers.a);
  await Promise.allSettled([1, 2].map(() => manager.callTool('sleep', { ms: 20 })));
  expect(manager.getServerState('a')).toBe('OPEN');
});

test('status counts calls, and each call emits an event', async () => {
  const { manager, servers, getServerStatus } = await startManager([
    { name: 'a', script: { instructions: 'Be kind.' } },
  ]);
  useFakeSleep(servers.a);
  const calls = [];
  manager.on('call', ({ server, tool, outcome, error }) => calls.push([server, tool, outcome, error?.code]));
  await manager.callTool('sleep', { ms: 20 });
  await manager.callTool('a__fail');
  await getRejection(manager.callTool('rpc_error'));
  expect(calls).toEqual([
    ['a', 'sleep', 'ok', undefined],
    ['a', 'fail', 'tool_error', undefined],
    ['a', 'rpc_error', 'error', -32603],
  ]);
  expect(getServerStatus('a')).toMatchObject({
    connection: 'connected',
    era: 'modern',
    instructions: 'Be kind.',
    health: 'healthy',
    calls: { total: 3, failed: 1, toolErrors: 1, inFlight: 0, queued: 0 },
  });
  expect(getServerStatus('a').latencyMs.p99).toBeGreaterThan(15);
  expect(JSON.parse(JSON.stringify(manager.status()))).toEqual(manager.status());
});

const completion = { ref: { type: 'ref/prompt', name: 'greet' }, argument: { name: 'who', value: '' } };
const localRequests = [
  ['a fresh list', (manager) => manager.listPrompts()],
  ['a fresh resource', (manager) => manager.readResource('note://1')],
  ['completions that it does not offer', (manager) => manager.complete(completion)],
  ['a second subscription', (manager) => manager.subscribe('note://1')],
];
const cacheableScript = {
  ttlMs: 600_000,
  capabilities: { tools: {}, prompts: {}, resources: { subscribe: true } },
  prompts: [{ name: 'greet' }],
  resources: [{ uri: 'note://1', name: 'note', text: 'hello' }],
};

test.each(localRequests)('%s, which sends no request, is not a success', async (_label, sendRequest) => {
  const breaker = { failure_threshold: 2, reset_timeout: 20 };
  const { url } = await startHttpServer(cacheableScript);
  const { manager, getServerStatus } = await startManager([{ name: 'a', url, auth: 'none', breaker }]);
  await sendRequest(manager);
  await getRejection(manager.callTool('http_error'));
  await sendRequest(manager);
  expect(getServerStatus('a').breaker.failures).toBe(1);

  await getRejection(manager.callTool('http_error'));
  await waitUntil(() => expect(getServerStatus('a').breaker.state).toBe('HALF_OPEN'));
  await sendRequest(manager);
  expect(getServerStatus('a').breaker.state).toBe('HALF_OPEN');
  await manager.listResourceTemplates();
  expect(getServerStatus('a').breaker.state).toBe('CLOSED');
});
