import { RawJson } from '@x/protocol';
import { waitUntil } from '@x/testing';
import { describe, expect, test, vi } from 'vitest';
import { createKeyEntry, startAccessGateway, toKey } from './access-support.js';

const LISTS = [
  { method: 'prompts/list', listName: 'prompts', createItem: (name) => ({ name, title: name }) },
  {
    method: 'resources/list',
    listName: 'resources',
    createItem: (title) => ({ uri: `x://${title}`, title }),
  },
  {
    method: 'resources/templates/list',
    listName: 'resourceTemplates',
    createItem: (title) => ({ uriTemplate: `x://${title}/{id}`, title }),
  },
];
const createSection = (allow) => ({
  api_keys: [createKeyEntry('alice', 'user')],
  roles: { user: { allow } },
});

describe.each(LISTS)('$method', ({ method, listName, createItem }) => {
  async function startListGateway(script = {}) {
    const fixture = await startAccessGateway(createSection(['*public*']), { a: script });
    const items = ['public', 'secret'].map(createItem);
    fixture.a.handle(method, () => ({ [listName]: items, ttlMs: script.ttlMs }));
    const listTitles = async (token = fixture.gateway.token) =>
      (await (await fixture.post(token, method)).json()).result[listName].map(({ title }) => title);
    return { ...fixture, items, listTitles };
  }

  test.each([
    { protocol: 'legacy', subject: undefined },
    { protocol: 'modern', ttlMs: 1e6, subject: undefined },
    { protocol: 'modern', ttlMs: 1e6, subject: 'alice' },
  ])('is serialized once while unchanged: %j', async ({ subject, ...script }) => {
    const { listTitles } = await startListGateway(script);
    using serialize = vi.spyOn(RawJson, 'from');
    const expected = subject ? ['public'] : ['public', 'secret'];
    for (let index = 0; index < 10; index++)
      expect(await listTitles(subject && toKey(subject))).toEqual(expected);
    // A full garbage collection may discard the list once.
    const serializedCount = serialize.mock.calls.filter(([value]) => value?.[listName]).length;
    expect(serializedCount).toBeOneOf([1, 2]);
  });

  test('follows a change that the server does not announce, if it has no ttlMs', async () => {
    const { items, listTitles } = await startListGateway({ protocol: 'legacy' });
    expect(await listTitles()).toEqual(['public', 'secret']);
    items[1].title = 'renamed';
    expect(await listTitles()).toEqual(['public', 'renamed']);
  });

  test('follows an announced change within its ttlMs', async () => {
    const { a, items, listTitles } = await startListGateway({ protocol: 'modern', ttlMs: 1e6 });
    await listTitles();
    items.pop();
    expect(await listTitles()).toEqual(['public', 'secret']);
    a.notify(`notifications/${method.split('/')[0]}/list_changed`);
    await waitUntil(async () => expect(await listTitles()).toEqual(['public']));
  });

  test("follows the caller's roles, and the removal of a server", async () => {
    const { manager, listTitles, reload } = await startListGateway();
    expect([await listTitles(), await listTitles(toKey('alice'))]).toEqual([
      ['public', 'secret'],
      ['public'],
    ]);
    await reload(createSection(['*secret*']));
    expect(await listTitles(toKey('alice'))).toEqual(['secret']);
    await manager.removeServer('a');
    expect([await listTitles(), await listTitles(toKey('alice'))]).toEqual([[], []]);
  });
});

test("a program that modifies the manager's list does not change the gateway's", async () => {
  const { manager, gateway, post } = await startAccessGateway(undefined, {
    a: { protocol: 'modern', ttlMs: 1e6 },
  });
  const readList = async () => (await post(gateway.token, 'resources/list')).text();
  const [, expected] = [await readList(), await readList()];
  for (const resource of await manager.listResources()) resource.name = 'modified';
  expect((await manager.listResources())[0].name).not.toBe('modified');
  expect(await readList()).toBe(expected);
});
