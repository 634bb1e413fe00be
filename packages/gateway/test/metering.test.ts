import { mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CodeMode } from '@x/code-mode';
import { waitUntil } from '@x/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createKeyEntry, createTempDirectory, startAccessGateway, toKey } from './access-support.js';
import { createRequest, getText, initializeSession, postJson } from './support.js';

const SCRIPTS = { docs: { tools: ['search', 'fail', 'rpc_error'] }, vault: { tools: ['read'] } };
const SEARCH = { name: 'docs__search' };
const createSection = (calls, extra) => ({
  api_keys: [
    createKeyEntry('alice', 'user'),
    createKeyEntry('bob', 'user'),
    createKeyEntry('carol', 'user', 'trial'),
  ],
  roles: {
    user: { allow: ['docs__*'], rate_limit: { calls, per: '1m' } },
    trial: { rate_limit: { calls: 1, per: '1h' } },
  },
  ...extra,
});
const readRecords = (path) =>
  readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('responds with 429 past the rate limit of a subject, in both eras and across reloads', async () => {
  const { url, post, reload, docs } = await startAccessGateway(createSection(2), SCRIPTS);
  const caller = { url, token: toKey('alice') };
  const headers = await initializeSession(caller);
  const callLegacy = () => postJson(caller, createRequest('tools/call', SEARCH), headers);
  expect([(await callLegacy()).status, (await post(caller.token, 'tools/call', SEARCH)).status]).toEqual([
    200, 200,
  ]);
  await reload(createSection(2, { cors_origins: [] }));
  for (const response of [
    await callLegacy(),
    await post(caller.token, 'resources/read', { uri: 'test://docs/readme' }),
  ]) {
    expect(response.status).toBe(429);
    expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(30);
    expect(await response.json()).toMatchObject({
      id: 1,
      error: { message: expect.stringContaining('2 calls in 60 s') },
    });
  }
  expect(docs.messages('tools/call')).toHaveLength(2);
  expect((await post(caller.token, 'tools/list')).status).toBe(200);
  expect((await post(toKey('bob'), 'tools/call', SEARCH)).status).toBe(200);
});

test('applies the limit of each role, and counts each call of a batch', async () => {
  const { url, docs } = await startAccessGateway(createSection(2), SCRIPTS);
  const batch = [1, 2, 3].map((id) => createRequest('tools/call', SEARCH, id));
  const text = await (await postJson({ url, token: toKey('carol') }, batch)).text();
  expect(text.match(/rate limit/g)).toHaveLength(2);
  expect(docs.messages('tools/call')).toHaveLength(1);
});

test('checks, counts and records each call of a script', async () => {
  await using mode = new CodeMode();
  const { post, records, vault } = await startAccessGateway(createSection(3), SCRIPTS, { mode });
  const code = `
    const outcomes = [];
    for (const [server, tool] of [['docs', 'search'], ['vault', 'read'], ['docs', 'search'], ['docs', 'search']])
      try { await tools[server][tool]({}); outcomes.push('ok'); } catch (error) { outcomes.push(error.message); }
    return outcomes;`;
  const { result } = await (
    await post(toKey('alice'), 'tools/call', { name: 'run_code', arguments: { code } })
  ).json();
  expect(getText(result)).toMatch(/"ok",.*No server found.*"ok",.*rate limit/s);
  expect(vault.messages('tools/call')).toEqual([]);
  expect(records.map(({ tool, outcome }) => `${tool} ${outcome}`)).toEqual([
    'search ok',
    'read denied',
    'search ok',
    'search rate_limited',
    'run_code ok',
  ]);
});

test('writes a record of each call and denial, without data or secrets, by shutdown', async () => {
  const time = '2030-01-02T03:04:05.678Z';
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
  onTestFinished(() => void vi.useRealTimers());
  const audit_log = join(createTempDirectory(), 'logs/audit.jsonl');
  const { post, gateway } = await startAccessGateway(createSection(6, { audit_log }), SCRIPTS);
  const token = toKey('alice');
  await post(token, 'tools/list');
  for (const name of ['search', 'fail', 'rpc_error', 'read'])
    await post(token, 'tools/call', { name, arguments: { text: 'SECRET', message: 'SECRET' } });
  await post(token, 'prompts/get', { name: 'docs__greet', arguments: { name: 'SECRET' } });
  await post(token, 'resources/read', { uri: 'test://docs/items/1?token=SECRET' });
  await post(token, 'tools/call', SEARCH);
  await post('SECRET', 'tools/call', SEARCH);
  await post(gateway.token, 'tools/call', SEARCH);
  await gateway.close();

  const records = readRecords(audit_log);
  expect(
    records.map(({ subject, method, server, tool, item, outcome }) => [
      subject,
      method,
      server,
      tool ?? item,
      outcome,
    ]),
  ).toEqual([
    ['alice', 'tools/call', 'docs', 'search', 'ok'],
    ['alice', 'tools/call', 'docs', 'fail', 'tool_error'],
    ['alice', 'tools/call', 'docs', 'rpc_error', 'error'],
    ['alice', 'tools/call', 'vault', 'read', 'denied'],
    ['alice', 'prompts/get', 'docs', 'greet', 'ok'],
    ['alice', 'resources/read', 'docs', 'test://docs/items/1', 'ok'],
    ['alice', 'tools/call', 'docs', 'search', 'rate_limited'],
    [null, 'POST /mcp', null, undefined, 'unauthenticated'],
    [null, 'tools/call', 'docs', 'search', 'ok'],
  ]);
  expect(records[0].time).toBe(time);
  expect(records[0].durationMs).toBeGreaterThan(0);
  expect(readFileSync(audit_log, 'utf8')).not.toMatch(/SECRET|key-of/);
  if (process.platform !== 'win32') expect(statSync(audit_log).mode & 0o777).toBe(0o600);
});

test('follows a rotation, and keeps the records that it cannot write yet', async () => {
  const audit_log = join(createTempDirectory(), 'audit.jsonl');
  const { post, warnings } = await startAccessGateway(createSection(9, { audit_log }), SCRIPTS);
  await post(toKey('alice'), 'tools/call', SEARCH);
  await waitUntil(() => readRecords(audit_log));
  renameSync(audit_log, `${audit_log}.1`);
  mkdirSync(audit_log);
  await post(toKey('bob'), 'tools/call', SEARCH);
  await waitUntil(() => expect(warnings).toEqual([expect.stringContaining('cannot be written')]));
  rmdirSync(audit_log);
  await waitUntil(() => expect(readRecords(audit_log)).toMatchObject([{ subject: 'bob' }]));
  expect(readRecords(`${audit_log}.1`)).toMatchObject([{ subject: 'alice' }]);
});

test('does not start if the audit log cannot be written', async () => {
  const section = createSection(1, { audit_log: createTempDirectory() });
  await expect(startAccessGateway(section)).rejects.toThrow('cannot be written');
});

test('starts no call while the audit buffer is full, and resumes when it is written', async () => {
  const audit_log = join(createTempDirectory(), 'audit.jsonl');
  // Each record has the subject's name, so few calls fill the buffer.
  const subject = 'a'.repeat(250);
  const section = {
    api_keys: [createKeyEntry(subject, 'user')],
    roles: { user: { allow: ['docs__*'] } },
    audit_log,
  };
  const { url, post, fetchPath, records, docs } = await startAccessGateway(section, SCRIPTS);
  const token = toKey(subject);
  rmSync(audit_log);
  mkdirSync(audit_log);
  const batch = Array.from({ length: 100 }, (_, id) =>
    createRequest('tools/call', { name: `vault__${'x'.repeat(1000)}` }, id),
  );
  while ((await fetchPath('/readyz')).ok) await (await postJson({ url, token }, batch)).text();
  expect(await (await post(token, 'tools/call', SEARCH)).text()).toContain('audit log cannot be written');
  expect(docs.messages('tools/call')).toEqual([]);
  rmdirSync(audit_log);
  await waitUntil(
    async () => (await fetchPath('/readyz')).ok && readRecords(audit_log).length > records.length - 100,
  );
  await post(token, 'tools/call', SEARCH);
  expect(docs.messages('tools/call')).toHaveLength(1);
});
