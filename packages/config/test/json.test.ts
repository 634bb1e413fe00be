import { fileSource } from '@x/config';
import { expect, test } from 'vitest';
import { createFixture, formatProblems, getNames } from './fixture.js';

const loadText = (text) => createFixture({ 'c.json': text }).load();

test.each(['\n', '\r\n', '\r'])('counts lines that end with %j, in comments too', async (lineEnd) => {
  const lines = [
    '{ // "a" /* {',
    '/* // first',
    '*/\t"mcpServers": /**/ { "a": { "command": "//x", },',
    ' /* */ "b": { "command": "/*", "command": "y" } }, }',
  ];
  const { path } = createFixture({ 'c.json': lines.join(lineEnd) });
  const { servers, origins, problems } = await fileSource(path('c.json')).load();
  expect(servers.map(({ command }) => command)).toEqual(['//x', 'y']);
  expect(origins.get('a')).toMatchObject({ path: 'mcpServers.a', line: 3, column: 25 });
  expect(problems).toMatchObject([
    { severity: 'warning', path: 'mcpServers.b.command', line: 4, column: 15 },
  ]);
});

test('decodes escapes, and preserves the order of keys and the text of numbers', async () => {
  const { servers } = await loadText(
    String.raw`{ "mcpServers": { "2": { "comm\u0061nd": "a\"\\", "args": [1.50, 1E3, -0, true] }, "1": { "command": "b" } } }`,
  );
  expect(servers).toEqual([
    { name: '2', command: 'a"\\', args: ['1.50', '1E3', '-0', 'true'] },
    { name: '1', command: 'b' },
  ]);
});

test.each(['01', '1.', '-', 'truex', '"\\x"', '"\t"', '[,]', '[1,,]', '{"a"}', '{a:1}', '1 /*', '1 /'])(
  'rejects %s in a value that no entry uses',
  async (value) => {
    await expect(loadText(`{ "mcp_servers": [], "other": { "key": ${value} } }`)).rejects.toMatchObject({
      code: 'CONFIG_INVALID',
      problems: [{ line: 1, message: expect.stringMatching(/^Invalid JSON: /) }],
    });
  },
);

test.each([1, 40])('finds a misplaced section after %i keys of an entry', async (keyCount) => {
  const keys = Array.from({ length: keyCount }, () => '"command": "x"').join();
  const config = await loadText(`{ "mcp_servers": [{ "name": "a", ${keys}, "mcp_gateway": {} }] }`);
  expect(formatProblems(config)).toContain(
    'error mcp_servers[0].mcp_gateway: "mcp_gateway" must be a top-level key.',
  );
});

test('reads every entry of a large file', async () => {
  const names = Array.from({ length: 2000 }, (_, index) => `server${index}`);
  const config = await loadText({ mcp_servers: names.map((name) => ({ name, command: 'x', args: [name] })) });
  expect(getNames(config)).toEqual(names);
  expect(config.servers.flatMap(({ args }) => args)).toEqual(names);
});
