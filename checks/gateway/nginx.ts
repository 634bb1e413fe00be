import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CallOptions } from '../../packages/manager/dist/index.js';
import { readLedger, stdioServer, waitUntil } from '../../packages/testing/dist/index.js';
import {
  createServeArguments,
  createTempDirectory,
  startHttpCommand,
  TOKEN,
} from '../../tests/gateway/fixture.ts';
import { startNginx } from '../start-nginx.ts';
import { findFreePort } from '../support.ts';
import { type CheckCase, createScopedManager, type Defer, getServerPid } from './support.ts';

const GUIDE = readFileSync(new URL('../../docs/gateway.md', import.meta.url), 'utf8');
const headers = { authorization: `Bearer ${TOKEN}` };

interface TestToolOutput {
  pid: number;
  arguments: { n?: number };
  answers: { action: string }[];
}

type Caller = (
  tool: string,
  args?: Record<string, unknown>,
  options?: CallOptions,
) => Promise<TestToolOutput>;

/** Runs the nginx config of docs/gateway.md on free ports, and resolves to its URL. */
async function startLoadBalancer(
  directory: string,
  replicas: { url: string }[],
  defer: Defer,
): Promise<string> {
  const ports = [await findFreePort(), ...replicas.map(({ url }) => new URL(url).port)];
  const httpConfig = /```nginx\n(.*?)```/s.exec(GUIDE)?.[1];
  assert(httpConfig, 'File docs/gateway.md has no nginx code block.');
  const nginx = startNginx(
    directory,
    httpConfig.replace(/:700(\d)/g, (_, index) => `:${ports[index]}`),
  );
  const exited = once(nginx, 'exit');
  defer(() => nginx.kill() && exited);
  const url = `http://127.0.0.1:${ports[0]}/mcp`;
  await waitUntil(async () => assert.equal((await fetch(new URL('/readyz', url))).status, 200));
  return url;
}

async function startCluster(defer: Defer) {
  const directory = createTempDirectory(defer);
  const ledger = join(directory, 'ledger');
  const args = createServeArguments(directory, [{ name: 'work', ...stdioServer({ ledger, record: false }) }]);
  const replicas = [await startHttpCommand(args, defer), await startHttpCommand(args, defer)];
  const url = await startLoadBalancer(directory, replicas, defer);

  async function connectCaller(protocol: string): Promise<Caller> {
    const manager = createScopedManager([{ name: 'tower', url, headers, protocol }], defer, {
      handlers: { elicitation: () => ({ action: 'accept' }) },
    });
    await manager.discoverTools();
    return async (tool, toolArgs, options) =>
      (await manager.callTool(`tower__work__${tool}`, toolArgs, options))
        .structuredContent as unknown as TestToolOutput;
  }

  return { replicas, ledger, connectCaller };
}

async function getUpstreamPid({ url }: { url: string }, defer: Defer): Promise<number> {
  const manager = createScopedManager([{ name: 'replica', url, headers }], defer);
  await manager.discoverTools();
  return getServerPid(await manager.callTool('replica__work__echo'));
}

export const CASES: Record<string, CheckCase> = {
  async 'elicitation requests and progress reach callers of both eras'(defer) {
    const { connectCaller } = await startCluster(defer);
    for (const protocol of ['modern', 'legacy', 'legacy', 'legacy', 'legacy']) {
      const call = await connectCaller(protocol);
      assert.deepEqual(
        (await call('elicit')).answers.map(({ action }) => action),
        ['accept'],
      );
      const progressValues: number[] = [];
      await call(
        'sleep',
        { ms: 20, steps: 2 },
        { onProgress: ({ progress }) => progressValues.push(progress) },
      );
      assert.equal(progressValues.length, 2);
    }
  },

  async 'a replica stops under load, and each call runs exactly once'(defer) {
    const { replicas, ledger, connectCaller } = await startCluster(defer);
    const pids = await Promise.all(replicas.map((replica) => getUpstreamPid(replica, defer)));
    // The replica that stops has the modern caller and a legacy one. The other has a legacy one.
    const modernCaller = await connectCaller('modern');
    const callers = [modernCaller];
    const stoppedIndex = pids.indexOf((await modernCaller('echo')).pid);
    for (const pid of pids) {
      await waitUntil(async () => {
        const call = await connectCaller('legacy');
        assert.equal((await call('echo')).pid, pid);
        callers.push(call);
      });
    }

    const failures: unknown[] = [];
    let sentCount = 0;
    let limit = Number.POSITIVE_INFINITY;
    const runCallLoop = async (call: Caller): Promise<void> => {
      while (sentCount < limit) {
        const n = sentCount++;
        await call('sleep', { ms: n % 40, n })
          .then((result) => assert.equal(result.arguments.n, n))
          .catch((error) => failures.push(error));
      }
    };
    const load = Promise.all(callers.flatMap((call) => Array.from({ length: 8 }, () => runCallLoop(call))));
    defer(() => {
      limit = 0;
    });
    await waitUntil(() => assert.ok(sentCount > 500));
    assert.deepEqual(await replicas[stoppedIndex]?.stop(), [0, null]);
    limit = sentCount + 500;
    await load;

    assert.deepEqual(failures.slice(0, 3), []);
    const executedCalls = readLedger(ledger, 'call').filter(({ tool }) => tool === 'sleep');
    assert.deepEqual(
      [
        executedCalls.length,
        new Set(executedCalls.map((entry) => (entry.arguments as { n: number }).n)).size,
      ],
      [sentCount, sentCount],
    );
    for (const call of callers) assert.equal((await call('echo')).pid, pids[1 - stoppedIndex]);
  },
};
