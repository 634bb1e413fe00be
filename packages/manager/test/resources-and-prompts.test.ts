import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { getNames, getRejection, startManager } from './support.js';

describe.each(['legacy', 'modern'])('%s servers', (protocol) => {
  const startTwoServers = (options = {}) =>
    startManager(
      ['a', 'b'].map((name) => ({ name, script: { protocol } })),
      options,
    );

  test('resources are routed by URI, template or scheme', async () => {
    const { manager } = await startManager([
      { name: 'a', script: { protocol } },
      { name: 'b', script: { protocol } },
      { name: 'down', script: { failWhile: '.' } },
    ]);
    const readText = async (uri, options = {}) => (await manager.readResource(uri, options)).contents[0].text;
    expect(await readText('test://b/readme')).toBe('test://b/readme from b');
    expect(await readText('test://b/items/7')).toBe('test://b/items/7 from b');
    expect(await manager.listResources()).toMatchObject([
      { server: 'a' },
      { server: 'b', uri: 'test://b/readme' },
    ]);
    expect(await manager.listResourceTemplates({ server: 'b' })).toMatchObject([
      { uriTemplate: 'test://b/items/{id}' },
    ]);
    expect((await getRejection(readText('test://c/readme'))).code).toBe('UNKNOWN_RESOURCE');
    expect((await getRejection(readText('test://c/readme', { server: 'b' }))).server).toBe('b');
  });

  test('a URI that two servers list routes to the earlier, unless the server option is set', async () => {
    const script = { protocol, resources: [{ uri: 'file:///same', name: 'same' }] };
    const { manager } = await startManager([
      { name: 'a', script },
      { name: 'b', script },
    ]);
    await manager.listResources({ server: 'b' });
    expect((await manager.readResource('file:///same')).contents[0].text).toMatch(/from a$/);
    expect((await manager.readResource('file:///same', { server: 'b' })).contents[0].text).toMatch(/from b$/);
  });

  test('a failed list request omits only its own server', async () => {
    const { manager, servers, warnings } = await startTwoServers();
    servers.a.handle('prompts/list', () => Promise.reject(new Error('broken')));
    expect(await manager.listPrompts()).toMatchObject([{ name: 'greet', server: 'b' }]);
    expect(warnings.at(-1)).toMatch(/Server "a".*prompts are omitted/);
  });

  test('prompts and completions are named like tools', async () => {
    const { manager, servers } = await startTwoServers();
    const getPromptText = async (name) =>
      (await manager.getPrompt(name, { name: 'x' })).messages[0].content.text;
    expect(await getPromptText('b__greet')).toMatch(/^greet from b/);
    expect(await getPromptText('greet')).toMatch(/^greet from a/);
    expect(getNames(await manager.listPrompts({ names: 'qualify-all' }))).toEqual(['a__greet', 'b__greet']);
    expect((await getRejection(manager.getPrompt('gret'))).message).toMatch(
      /No server found for prompt: gret.*"greet"/,
    );

    const argument = { name: 'id', value: 'al' };
    for (const ref of [
      { type: 'ref/prompt', name: 'b__greet' },
      { type: 'ref/resource', uri: 'test://b/items/{id}' },
    ]) {
      expect((await manager.complete({ ref, argument })).completion.values).toEqual(['alpha', 'alpine']);
    }
    expect(servers.b.messages('completion/complete')).toMatchObject([
      { message: { params: { ref: { name: 'greet' } } } },
      {},
    ]);
  });

  test('a subscription is restored after a crash', async () => {
    const { manager, servers } = await startTwoServers();
    const uri = 'test://b/readme';
    await manager.subscribe(uri);
    await getRejection(manager.callTool('b__crash'));
    await manager.callTool('b__echo');
    const updated = once(manager, 'resourceUpdated');
    servers.b.notify('notifications/resources/updated', { uri });
    expect(await updated).toEqual([{ server: 'b', uri }]);
    await manager.unsubscribe(uri);
  });

  test('list-change and log events include the server name', async () => {
    const { manager, servers } = await startTwoServers({ logLevel: 'info' });
    const events = ['promptsChanged', 'resourcesChanged', 'log'].map((event) => once(manager, event));
    servers.b.notify('notifications/prompts/list_changed');
    servers.b.notify('notifications/resources/list_changed');
    await manager.callTool('b__log', { level: 'error', data: 'hi' });
    expect((await Promise.all(events)).flat()).toMatchObject([
      { server: 'b' },
      { server: 'b' },
      { server: 'b', data: 'hi' },
    ]);
  });

  test('a handler receives the server and context, and its duration does not count toward the timeout', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => vi.useRealTimers());
    const elicitation = async (_request, { server, context }) => {
      await vi.advanceTimersByTimeAsync(1200);
      return { action: 'accept', content: { server, context } };
    };
    const { manager } = await startTwoServers({ handlers: { elicitation } });
    const { structuredContent } = await manager.callTool('b__elicit', {}, { timeout: 1000, context: 'me' });
    expect(structuredContent.answers).toMatchObject([{ content: { server: 'b', context: 'me' } }]);
  });
});
