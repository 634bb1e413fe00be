// Takes screenshots of the status page after two minutes of calls to the reference servers and a failing test server.
// `node screenshot.ts DIRECTORY` writes light.png, dark.png and phone.png; docs/images/status-page.png is the first.
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { BrowserContextOptions } from 'playwright-core';
import { serveHttp } from '../../packages/gateway/dist/index.js';
import { serveHttp as serveTestServer, TestServer } from '../../packages/testing/dist/index.js';
import { createTempDirectory } from '../../tests/gateway/fixture.ts';
import { closeBrowser, openPage } from './page/open-page.ts';
import { createScopedManager, runWithCleanup } from './support.ts';

const BIN_DIRECTORY = fileURLToPath(new URL('../../tests/node_modules/.bin', import.meta.url));
const DURATION_SECONDS = 122;
const VIEWS: Record<string, BrowserContextOptions> = {
  light: { viewport: { width: 1200, height: 1090 }, deviceScaleFactor: 1.5 },
  dark: { viewport: { width: 1200, height: 1090 }, colorScheme: 'dark' },
  phone: { viewport: { width: 390, height: 2000 } },
};

await runWithCleanup(async (defer) => {
  defer(closeBrowser);
  const cwd = createTempDirectory(defer);
  const note = join(cwd, 'note.txt');
  writeFileSync(note, 'A note');
  const env = {
    PATH: BIN_DIRECTORY + delimiter + process.env.PATH,
    MEMORY_FILE_PATH: join(cwd, 'memory.jsonl'),
  };
  const entries = ['everything', 'filesystem', 'memory'].map((name) => ({
    name,
    command: `mcp-server-${name}`,
    args: name === 'filesystem' ? ['.'] : [],
    cwd,
    env,
  }));
  const search = new TestServer({ tools: [] });
  let second = 0;
  search.tool(
    { name: 'query', description: 'Searches the index.', inputSchema: { type: 'object' } },
    async (_, call) => {
      await sleep(40 + Math.max(0, second - 60) ** 1.6 * Math.random());
      if (second > 108) call.refuse({ status: 503, body: 'Index offline' });
      return 'Found';
    },
  );
  defer(() => search.close());
  const manager = createScopedManager(
    [{ name: 'search', url: (await serveTestServer(search)).url }, ...entries],
    defer,
  );
  const gateway = await serveHttp(manager, { port: 0 });
  defer(() => gateway.close());
  await manager.discoverTools();

  const calls = [
    () => manager.callTool('query'),
    () => manager.callTool('get-sum', { a: 1, b: 2 }),
    () => manager.callTool('read_text_file', { path: Math.random() < 0.02 ? `${note}.gone` : note }),
    () => manager.callTool('read_graph'),
  ];
  const ticker = setInterval(() => {
    second += 0.05;
    for (const [index, call] of calls.entries())
      if (Math.random() < 0.55 + 0.35 * Math.sin(second / (6 + 4 * index) + index)) call().catch(() => {});
  }, 50);
  defer(() => clearInterval(ticker));
  await sleep(DURATION_SECONDS * 1000);

  for (const [name, options] of Object.entries(VIEWS)) {
    const page = await openPage(gateway.pageUrl, defer, options);
    await page.locator('.server').first().waitFor();
    await page.screenshot({ path: join(process.argv[2] ?? '.', `${name}.png`) });
  }
});
