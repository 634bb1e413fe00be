import { memorySource } from '@x/config';
import { expect, test } from 'vitest';
import { createFixture, formatProblems, loadEntry } from './fixture.js';

const ENV = { A: 'one', EMPTY: '', TRICKY: '${A} $& "x"' };
const node = { command: 'node' };

test.each([
  ['${A}/${A}', 'one/one'],
  ['${env:A}', 'one'],
  ['${EMPTY}', ''],
  ['${A:-two}', 'one'],
  ['${B:-two words}', 'two words'],
  ['${B:-}', ''],
  ['${EMPTY:-two}', 'two'],
  ['${B:-${A}}', 'one'],
  ['${A:-${B}}', 'one'],
  ['${TRICKY}', ENV.TRICKY],
  ['$${A}', '${A}'],
  ['pa$$word $A 100%A% {env:A} {"a":{}}', 'pa$$word $A 100%A% {env:A} {"a":{}}'],
])('%s is %j', async (template, value) => {
  const { server, problems } = await loadEntry({ ...node, args: [template] }, ENV);
  expect({ args: server.args, problems }).toEqual({ args: [value], problems: [] });
});

test('any value may be a variable', async () => {
  const { server } = await loadEntry(
    { url: 'http://${HOST}/mcp', timeout: '${WAIT:-5s}', required: '${MUST}', max_concurrency: '${N}' },
    { HOST: 'localhost:1', MUST: '1', N: '3' },
  );
  expect(server).toEqual({
    name: 'a',
    url: 'http://localhost:1/mcp',
    timeout: 5000,
    required: true,
    max_concurrency: 3,
  });
});

test('each unset variable is named, and invalidates one server', async () => {
  const result = await loadEntry({ ...node, args: ['${B}-${toString}'], env: { K: '${X:-${C}}' } });
  expect(result.server).toBeUndefined();
  expect(formatProblems(result)).toEqual([
    'error mcp_servers[0].args[0]: The environment variable B is not set.',
    'error mcp_servers[0].args[0]: The environment variable toString is not set.',
    'error mcp_servers[0].env.K: The environment variable C is not set.',
  ]);
});

test.each([
  ['${A', 'error', 'not closed'],
  ['${B:-${C:-${A}}}', 'error', 'nest'],
  ['${A:?needed}', 'warning', 'not expanded'],
  ['Bearer $API_KEY', 'warning', 'not expanded'],
  ['$HOME/notes', 'warning', 'not expanded'],
])('%s is reported', async (template, severity, cause) => {
  const { problems } = await loadEntry({ ...node, args: [template] }, ENV);
  expect(problems).toMatchObject([{ severity, message: expect.stringContaining(cause) }]);
});

test.each([
  ['.gemini/settings.json', '$A ${EMPTY:-x} ${B:-y} pa$sword', 'one  y pa$sword', 0],
  ['.cursor/mcp.json', '${env:A} ${A}', 'one ${A}', 1],
  ['.mcp.json', '${A} ${env:A}', 'one ${env:A}', 1],
])('%s has its own syntax', async (file, template, value, warnings) => {
  const { servers, problems } = await createFixture(
    { [file]: { mcpServers: { a: { ...node, args: [template] } } } },
    ENV,
  ).load();
  expect(servers[0].args).toEqual([value]);
  expect(problems).toHaveLength(warnings);
});

test('env files are read as users save them; a later one wins, and env over all', async () => {
  const first =
    '\uFEFF# keys\r\nexport  A=1 \r\n\r\n\tB = "two words" # why\r\nC=\r\nD="x\r\ny"\r\nE=1\r\nF=1\r\n#G=1';
  const { server } = await loadEntry(
    { ...node, env_file: ['a.env', 'b.env'], env: { F: '3' } },
    {},
    { 'a.env': first, 'b.env': 'E=2\nF=2' },
  );
  expect(server.env).toEqual({ A: '1', B: 'two words', C: '', D: 'x\ny', E: '2', F: '3' });
});

test('credentials from variables and files are listed for redaction', async () => {
  const { server } = await loadEntry(
    { ...node, args: ['${DB_PASSWORD}', '${A}', '${file:key}'], env: { API_KEY: '${B}' }, env_file: '.env' },
    { A: 'public', B: 'by-place', DB_PASSWORD: 'by-name' },
    { key: 'by-file\n', '.env': 'TOKEN=by-env-file\nLEVEL=debug' },
  );
  expect(server.secrets.toSorted()).toEqual(['by-env-file', 'by-file', 'by-name', 'by-place']);
});

test('each load reads variables again, and each entry gets its secrets', async () => {
  const servers = ['a', 'b'].map((name) => ({ name, command: 'x', args: ['${API_KEY}'] }));
  const { options } = createFixture({}, { API_KEY: 'first-value' });
  const source = memorySource({ mcp_servers: servers }, options);
  await source.load();
  options.env.API_KEY = 'second-value';
  const expected = { args: ['second-value'], secrets: ['second-value'] };
  expect((await source.load()).servers).toMatchObject([expected, expected]);
});
