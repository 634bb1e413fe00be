import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createFixture } from './fixture.js';

const run = (script, ...args) =>
  execFileSync(process.execPath, ['-e', script, ...args], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
    timeout: 25_000,
  }).trim();

test('a watch does not keep the process alive', () => {
  const { path } = createFixture({ 'c.json': { mcp_servers: [] } });
  expect(
    run(
      `console.log(typeof require('@x/config').fileSource(process.argv[1]).watch(() => {}))`,
      path('c.json'),
    ),
  ).toBe('function');
});

test.each([
  ['c.json', '{ "mcp_servers": [], /* comment */ }', ''],
  ['c.json', '{ "mcp_servers": [ }', '#jsonc-parser'],
  ['c.yaml', 'mcp_servers: []', '@x/yaml-lite-safe'],
  ['c.toml', 'mcp_servers = []', 'smol-toml'],
])('%s with %s loads only the parser that it needs, at first use', (file, text, parser) => {
  const script = `const events = new Set();
    require('node:module').registerHooks({
      resolve(name, context, next) {
        if (/^[@#\\w][^:]*$/.test(name)) events.add(name);
        return next(name, context);
      },
    });
    import('@x/config').then(({ fileSource }) => {
      events.add('then');
      return fileSource(process.argv[1]).load().catch(() => {});
    }).then(() => console.log(...events))`;
  expect(run(script, createFixture({ [file]: text }).path(file))).toBe(
    `@x/config @x/protocol/internal @x/protocol then ${parser}`.trim(),
  );
});
