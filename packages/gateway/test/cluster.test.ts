import { waitUntil } from '@x/testing';
import { describe, expect, test, vi } from 'vitest';
import { createBrowser, defer, listToolNames, toKey } from './access-support.js';
import { openSession, readEvents, startCluster } from './cluster-support.js';
import { startProtectedServer } from './oidc-issuer.js';
import { createRequest, ERAS, getText } from './support.js';

// oidc-provider warns about its in-memory adapter.
vi.spyOn(console, 'warn').mockImplementation(() => {});

const URI = 'test://a/readme';
const UPDATED = 'notifications/resources/updated';
const ELICITATION = { elicitation: {} };
const ACCEPT = { action: 'accept', content: {} };

async function suspendCall(copy, name = 'a__elicit') {
  const { result } = await (await copy.post(toKey('alice'), 'tools/call', { name }, ELICITATION)).json();
  const [key] = Object.keys(result.inputRequests);
  const params = { name, requestState: result.requestState, inputResponses: { [key]: ACCEPT } };
  return (target, subject = 'alice') => target.post(toKey(subject), 'tools/call', params, ELICITATION);
}

function addHangingTool(server) {
  const signals = [];
  server.tool('work', (_args, call) => signals.push(call.signal) && call.hang());
  return signals;
}

describe.each(ERAS)('a %s host behind round-robin', (era) => {
  test('sends nothing to the store for ordinary calls', async () => {
    const { connect, controls } = await startCluster();
    const client = await connect('alice', era);
    for (let index = 0; index < 6; index++) await client.call('a__echo');
    const { commandCount } = controls;
    for (let index = 0; index < 30; index++) await client.call('a__echo');
    expect(controls.commandCount).toBe(commandCount);
  });

  test.each(ERAS)('responds to the elicitation requests of a %s server', async (protocol) => {
    const { connect } = await startCluster({ script: { protocol } });
    const client = await connect('alice', era, { onElicit: () => ACCEPT });
    for (const rounds of [1, 2, 4])
      expect((await client.call('a__elicit', { rounds })).structuredContent.answers).toHaveLength(rounds);
  });

  test('cancels a call', async () => {
    const { a, connect } = await startCluster();
    const signals = addHangingTool(a);
    const controller = new AbortController();
    const client = await connect('alice', era);
    await waitUntil(async () => (await listToolNames(client)).includes('a__work'));
    client.call('a__work', {}, { signal: controller.signal }).catch(() => {});
    await waitUntil(() => signals.length === 1);
    controller.abort();
    await waitUntil(() => expect(signals[0].aborted).toBe(true));
  });

  test('logs in once, for every copy and no other subject', async () => {
    const notes = await startProtectedServer(defer);
    const { connect } = await startCluster({ entries: [{ name: 'notes', url: notes.url }] });
    const [alice, bob] = [await connect('alice', era), await connect('bob', era)];
    const links = new Set();
    for (const _copy of [0, 1, 2]) links.add(/http\S+/.exec(getText(await alice.call('notes__whoami')))[0]);
    expect(links.size).toBe(1);
    const page = await createBrowser('account').submitForm([...links][0], { key: toKey('alice') });
    expect(page.text).toContain('Logged in to notes');
    for (const _copy of [0, 1, 2]) expect(await listToolNames(alice)).toContain('notes__whoami');
    for (const _copy of [0, 1, 2]) expect(getText(await alice.call('notes__whoami'))).toBe('account');
    expect(getText(await bob.call('notes__whoami'))).toContain('/login/');
  });
});

describe('a suspended call', () => {
  test('is resumed once, and only by its subject', async () => {
    const { copies } = await startCluster();
    const resume = await suspendCall(copies[0]);
    expect((await (await resume(copies[1], 'bob')).json()).error.code).toBe(-32602);
    const responses = await Promise.all(copies.map(async (copy) => (await resume(copy)).json()));
    expect(responses.filter(({ result }) => result)).toHaveLength(1);
  });

  test('keeps the bytes of a large result, though the bus loses and repeats messages', async () => {
    const text = '😀é\n'.repeat(200_000);
    const prepareServer = (server) =>
      server.tool('large', async (_args, call) => {
        await call.ask('elicitation/create', {
          message: 'Go?',
          requestedSchema: { type: 'object', properties: {} },
        });
        return { content: [{ type: 'text', text }], structuredContent: { id: 12345678901234567890n } };
      });
    const { copies, controls } = await startCluster({ prepareServer });
    const resume = await suspendCall(copies[0], 'a__large');
    let messageCount = 0;
    controls.interceptMessage = () => (++messageCount === 6 ? 0 : 2);
    const body = await (await resume(copies[1])).text();
    expect(body).toContain('"id":12345678901234567890');
    expect(getText(JSON.parse(body).result) === text).toBe(true);
  });

  test('delivers its result from a copy that is draining', async () => {
    const { promise: isDraining, resolve } = Promise.withResolvers();
    let hasResumed = false;
    const prepareServer = (server) =>
      server.tool('slow', async (_args, call) => {
        await call.ask('elicitation/create', {
          message: 'Go?',
          requestedSchema: { type: 'object', properties: {} },
        });
        hasResumed = true;
        return isDraining.then(() => 'x'.repeat(2e6));
      });
    const { copies } = await startCluster({ prepareServer });
    const response = (await suspendCall(copies[0], 'a__slow'))(copies[1]);
    await waitUntil(() => hasResumed);
    const closed = copies[0].gateway.close({ drainMs: 10_000 });
    await waitUntil(() =>
      copies[0].fetchPath('/readyz').then(
        ({ ok }) => !ok,
        () => true,
      ),
    );
    resolve();
    await closed;
    expect(getText((await (await response).json()).result)).toHaveLength(2e6);
  });

  test('is resumed after an outage of the store', async () => {
    const { copies, controls } = await startCluster();
    const resume = await suspendCall(copies[0]);
    controls.isDown = true;
    const response = resume(copies[1]);
    await waitUntil(async () => !(await copies[1].getStatus()).cluster.isConnected);
    controls.isDown = false;
    expect((await (await response).json()).result.structuredContent.answers).toEqual([ACCEPT]);
  });

  test('of a stopped copy is rejected, and does not run again', async () => {
    const { a, copies } = await startCluster();
    const resume = await suspendCall(copies[0]);
    await copies[0].gateway.close();
    expect((await (await resume(copies[1])).json()).error).toBeDefined();
    expect(a.messages('tools/call')).toHaveLength(1);
    const getStates = async () => (await copies[1].getStatus()).cluster.copies.map(({ state }) => state);
    await waitUntil(async () => expect(await getStates()).toEqual(['stopped', 'ready', 'ready']));
  });
});

describe('a legacy session', () => {
  test('keeps its subscriptions when every original copy is replaced', async () => {
    const { a, copies, addCopy } = await startCluster();
    const session = await openSession(copies[0]);
    await session.request(copies[1], 'resources/subscribe', { uri: URI });
    const firstStream = await session.openStream(copies[2]);
    await waitUntil(() => {
      a.notify(UPDATED, { uri: URI });
      return firstStream.filter(UPDATED).length > 0;
    });

    const replacement = await addCopy();
    const secondStream = await session.openStream(replacement);
    await waitUntil(() => firstStream.isEnded);
    for (const { gateway } of copies.slice(0, 3)) await gateway.close();
    await waitUntil(() => {
      a.notify(UPDATED, { uri: URI });
      return secondStream.filter(UPDATED).length > 0;
    });
    expect(secondStream.filter(UPDATED)[0].params).toEqual({ uri: URI });
  });

  test('gets each update once, and none after unsubscribing on another copy', async () => {
    const { a, copies } = await startCluster({ script: { protocol: 'legacy' } });
    const session = await openSession(copies[0]);
    const stream = await session.openStream(copies[0]);
    const lastUri = 'test://a/items/1';
    for (const uri of [URI, lastUri]) await session.request(copies[1], 'resources/subscribe', { uri });
    a.notify(UPDATED, { uri: URI });
    await session.request(copies[2], 'resources/unsubscribe', { uri: URI });
    for (const uri of [URI, lastUri]) a.notify(UPDATED, { uri });
    await waitUntil(() =>
      expect(stream.filter(UPDATED).map(({ params }) => params.uri)).toEqual([URI, lastUri]),
    );
  });

  test('has one log level, and ends on every copy', async () => {
    const { a, copies } = await startCluster({ script: { protocol: 'modern' } });
    const signals = addHangingTool(a);
    const session = await openSession(copies[0]);
    await session.request(copies[0], 'logging/setLevel', { level: 'debug' });
    const logCall = createRequest('tools/call', {
      name: 'a__log',
      arguments: { level: 'debug', data: 'detail' },
    });
    expect(await (await session.post(copies[1], logCall)).text()).toContain('notifications/message');

    session.post(copies[1], createRequest('tools/call', { name: 'a__work' })).catch(() => {});
    await waitUntil(() => signals.length === 1);
    expect((await session.terminate(copies[2])).status).toBe(204);
    for (const copy of copies) expect((await session.post(copy, createRequest('ping'))).status).toBe(404);
    await waitUntil(() => signals[0].aborted);
  });

  test("takes no other subject's response", async () => {
    const { copies } = await startCluster();
    const session = await openSession(copies[0], 'alice', ELICITATION);
    const call = readEvents(
      await session.post(copies[0], createRequest('tools/call', { name: 'a__elicit' })),
    );
    const { id } = await waitUntil(() => call.filter('elicitation/create')[0] ?? false);
    const decline = { id, result: { action: 'decline' } };
    expect((await session.post(copies[1], decline, 'bob')).status).toBe(404);
    await (await openSession(copies[1], 'bob')).post(copies[1], decline);
    await session.post(copies[1], { id, result: ACCEPT });
    await waitUntil(() => call.isEnded);
    expect(call.messages.at(-1).result.structuredContent.answers).toEqual([ACCEPT]);
  });

  test('gets status 429 when too much waits for other copies, while other subjects do not', async () => {
    const { copies, controls } = await startCluster();
    const [alice, bob] = [await openSession(copies[0]), await openSession(copies[0], 'bob')];
    const cancellation = {
      method: 'notifications/cancelled',
      params: { requestId: 7, reason: 'x'.repeat(9e6) },
    };
    controls.isDown = true;
    const statuses = [];
    for (const session of [alice, alice, bob])
      statuses.push((await session.post(copies[0], cancellation)).status);
    expect(statuses).toEqual([202, 429, 202]);
  });

  test('reaches its tasks, and gets their notifications, through any copy', async () => {
    const task = { taskId: '1', status: 'working', createdAt: '', lastUpdatedAt: '', ttl: null };
    function prepareServer(server) {
      server.handle('initialize', async (_params, _call, next) => {
        const result = await next();
        return {
          ...result,
          capabilities: { ...result.capabilities, tasks: { requests: { tools: { call: {} } } } },
        };
      });
      server.handle('tools/call', () => ({ task }));
      server.handle('tasks/get', (_params, call) => {
        call.notify('notifications/tasks/status', task);
        return task;
      });
    }
    const { copies } = await startCluster({
      script: { protocol: 'legacy' },
      prepareServer,
      isolation: 'tenant',
    });
    const [session, other] = [await openSession(copies[0]), await openSession(copies[0])];
    const stream = await session.openStream(copies[2]);
    const taskIds = [];
    for (const copy of copies) {
      await session.request(copy, 'tools/list');
      taskIds.push(
        (await session.request(copy, 'tools/call', { name: 'a__echo', task: {} })).result.task.taskId,
      );
    }
    const [taskId] = taskIds;
    expect((await session.request(copies[1], 'tasks/get', { taskId })).result).toEqual({ ...task, taskId });
    await waitUntil(() =>
      stream.filter('notifications/tasks/status').some(({ params }) => params.taskId === taskId),
    );
    const { tasks } = (await session.request(copies[1], 'tasks/list')).result;
    expect(tasks.map((listed) => listed.taskId)).toEqual(taskIds.toSorted());
    expect((await other.request(copies[1], 'tasks/get', { taskId })).error.code).toBe(-32602);
    expect((await other.request(copies[1], 'tasks/list')).result.tasks).toEqual([]);
  });
});

describe('a rate limit', () => {
  async function countAdmitted(copies, callCount) {
    const postCall = (_, index) =>
      copies[index % copies.length].post(toKey('alice'), 'tools/call', { name: 'a__echo' });
    const responses = await Promise.all(Array.from({ length: callCount }, postCall));
    return responses.filter(({ status }) => status === 200).length;
  }

  test.each([5, 80])('of %i calls holds within 10% in a burst', async (calls) => {
    const { copies } = await startCluster({ role: { rate_limit: { calls, per: '1h' } } });
    const admittedCount = await countAdmitted(copies, 3 * calls);
    expect(admittedCount).toBeGreaterThanOrEqual(calls);
    expect(admittedCount).toBeLessThanOrEqual(calls * 1.1);
  });

  test('is enforced by each copy while the store is down, and status says so', async () => {
    const { copies, controls } = await startCluster({ role: { rate_limit: { calls: 5, per: '1h' } } });
    expect((await copies[0].getStatus()).cluster.rateLimits).toBe('shared');
    controls.isDown = true;
    expect(await countAdmitted(copies, 30)).toBe(15);
    expect((await copies[0].getStatus()).cluster.rateLimits).toBe('local');
  });

  test('fails no call while the store does not reply', async () => {
    const { copies, controls } = await startCluster({ role: { rate_limit: { calls: 5, per: '1h' } } });
    controls.isStalled = true;
    expect(await countAdmitted(copies.slice(0, 1), 10)).toBe(5);
    controls.isStalled = false;
  });
});
