import { memoryTransport, serveHttp, TestServer, waitUntil } from '@x/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createKeyEntry, startAccessGateway, toKey } from './access-support.js';
import { createEnvelope, ERAS, initializeSession, postJson } from './support.js';

const METHOD = 'notifications/notes/opened';
const createScript = (id) => ({ protocol: 'legacy', capabilities: { tools: {}, extensions: { [id]: {} } } });
const SCRIPTS = { notes: createScript('com.example/notes'), mail: createScript('com.example/mail') };
const listParams = (server, method = METHOD) => server.messages(method).map(({ message }) => message.params);

/** Resolves to a function that posts one notification. */
async function connectNotifier(endpoint, era) {
  const session = era === 'legacy' ? await initializeSession(endpoint) : undefined;
  return (method, params = {}, headers = {}) =>
    postJson(
      endpoint,
      {
        jsonrpc: '2.0',
        method,
        params: session ? params : { ...params, _meta: { ...params._meta, ...createEnvelope() } },
      },
      { ...(session ?? { 'mcp-protocol-version': '2026-07-28', 'mcp-method': method }), ...headers },
    );
}

describe.each(ERAS)('an extension notification of a %s HTTP caller', (era) => {
  test('reaches only the server of its extension, without hop-by-hop metadata', async () => {
    const { gateway, manager, notes, mail } = await startAccessGateway(undefined, SCRIPTS);
    const notify = await connectNotifier(gateway, era);
    const params = { tag: 't', _meta: { traceparent: '00-1-2-01' } };
    expect((await notify(METHOD, params)).status).toBe(202);
    const droppedMethods = ['notifications/ambiguous', 'notifications/progress', 'tools/call'];
    for (const method of droppedMethods) expect((await notify(method)).status).toBe(202);
    await Promise.all([manager.request('notes', 'ping'), manager.request('mail', 'ping')]);
    expect([listParams(notes), listParams(mail)]).toEqual([[params], []]);
    expect(droppedMethods.flatMap((method) => [...notes.messages(method), ...mail.messages(method)])).toEqual(
      [],
    );
  });

  test.each([
    { allow: ['mail__*'] },
    { allow: ['notes__echo'] },
    { allow: ['*'], deny: ['notes__notes/*'] },
    { allow: ['*'], deny: ['notes__notifications/*'] },
  ])('is dropped and recorded as denied for the role %j', async (user) => {
    const section = { api_keys: [createKeyEntry('alice', 'user')], roles: { user } };
    const { url, manager, notes, mail, records } = await startAccessGateway(section, SCRIPTS);
    const notify = await connectNotifier({ url, token: toKey('alice') }, era);
    expect((await notify(METHOD)).status).toBe(202);
    await Promise.all([manager.request('notes', 'ping'), manager.request('mail', 'ping')]);
    expect([listParams(notes), listParams(mail)]).toEqual([[], []]);
    expect(records).toMatchObject([{ subject: 'alice', method: METHOD, server: 'notes', outcome: 'denied' }]);
  });

  const createSection = (user) => ({
    api_keys: ['alice', 'bob'].map((subject) => createKeyEntry(subject, 'user')),
    roles: { user },
  });

  test.each(['notes__notes/*', `notes__${METHOD}`])(
    'is allowed by %s, within the rate limit',
    async (glob) => {
      const section = createSection({ allow: [glob], rate_limit: { calls: 1, per: '1h' } });
      const { url, notes, records } = await startAccessGateway(section, SCRIPTS);
      const notify = await connectNotifier({ url, token: toKey('alice') }, era);
      const responses = [await notify(METHOD, { index: 0 }), await notify(METHOD, { index: 1 })];
      expect(responses.map(({ status }) => status)).toEqual([202, 429]);
      expect(Number(responses[1].headers.get('retry-after'))).toBeGreaterThan(60);
      await waitUntil(() => expect(listParams(notes)).toEqual([{ index: 0 }]));
      expect(records.map(({ outcome }) => outcome)).toEqual(['ok', 'rate_limited']);
    },
  );

  test("reaches only its own subject's connection to an isolated server", async () => {
    const serversByOwner = new Map();
    const memory = ({ env }) =>
      memoryTransport(serversByOwner.getOrInsertComputed(env.OWNER, () => new TestServer(SCRIPTS.notes)));
    const entries = [
      { name: 'notes', transport: 'memory', isolation: 'tenant', env: { OWNER: '${tenant}' } },
    ];
    const options = { entries, manager: { transports: { memory } } };
    const { url } = await startAccessGateway(createSection({ allow: ['*'] }), {}, options);
    for (const subject of ['alice', 'bob'])
      await (await connectNotifier({ url, token: toKey(subject) }, era))(METHOD, { subject });
    await waitUntil(() => expect(listParams(serversByOwner.get('bob'))).toEqual([{ subject: 'bob' }]));
    expect(listParams(serversByOwner.get('alice'))).toEqual([{ subject: 'alice' }]);
  });

  test.each([
    ['shared', ['alice', 'operator']],
    [undefined, ['operator']],
  ])('reaches an HTTP server with the isolation %s from %j', async (isolation, expectedSenders) => {
    const notes = new TestServer(SCRIPTS.notes);
    onTestFinished(() => notes.close());
    const entries = [{ name: 'notes', url: (await serveHttp(notes)).url, isolation }];
    const { url, gateway } = await startAccessGateway(createSection({ allow: ['*'] }), {}, { entries });
    await (await connectNotifier({ url, token: toKey('alice') }, era))(METHOD, { sender: 'alice' });
    await (await connectNotifier(gateway, era))(METHOD, { sender: 'operator' });
    await waitUntil(() =>
      expect(
        listParams(notes)
          .map(({ sender }) => sender)
          .sort(),
      ).toEqual(expectedSenders),
    );
  });

  test('gets 400 if its Mcp-Method header names another method', async () => {
    const { gateway, notes } = await startAccessGateway(undefined, SCRIPTS);
    const notify = await connectNotifier(gateway, era);
    const response = await notify(METHOD, {}, { 'mcp-method': 'ping' });
    expect([response.status, (await response.json()).error.code, listParams(notes)]).toEqual([
      400,
      -32020,
      [],
    ]);
  });

  test('gets 429 past the byte limit', async () => {
    const { gateway, notes } = await startAccessGateway(undefined, SCRIPTS);
    const notify = await connectNotifier(gateway, era);
    const params = { text: 'x'.repeat(3 * 2 ** 20) };
    expect([(await notify(METHOD, params)).status, (await notify(METHOD, params)).status]).toEqual([
      202, 429,
    ]);
    await waitUntil(() => expect(listParams(notes)).toHaveLength(1));
  });
});

test('an extension notification in a batch with a request is forwarded', async () => {
  const { gateway, notes } = await startAccessGateway(undefined, SCRIPTS);
  const batch = [
    { jsonrpc: '2.0', method: METHOD, params: { tag: 't' } },
    { jsonrpc: '2.0', id: 1, method: 'ping' },
  ];
  expect(await (await postJson(gateway, batch)).text()).toContain('"result":{}');
  await waitUntil(() => expect(listParams(notes)).toEqual([{ tag: 't' }]));
});
