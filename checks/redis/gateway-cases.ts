// The cases share one deployment, and run in this order.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createBrowser } from '../../packages/gateway/test/browser.ts';
import { readLedger, waitUntil } from '../../packages/testing/dist/index.js';
import { getFirstText } from '../create-manager.ts';
import { type CheckReporter, isCaseSelected } from '../support.ts';
import { type Deployment, ERAS, RATE_LIMITS, startDeployment, toKey } from './deployment.ts';
import { checkFailover } from './failover-case.ts';
import { checkCommandLineLogin, checkMissingKey } from './login-cases.ts';
import { measureCapacity, measureRedis } from './measure-redis.ts';
import { createRawCaller, type RawCaller } from './raw-caller.ts';

const CONCURRENCY = 32;
const LOAD_MS = 5000;
const MAX_COMMANDS_PER_CALL = 0.05;

/** Sends calls of both eras until `shouldContinue` is false. Resolves to the start times of those admitted. */
async function sendCalls(
  { origin }: Deployment,
  subject: string,
  shouldContinue: (sentCount: number) => boolean,
) {
  const callers = await Promise.all(ERAS.map((era) => createRawCaller(origin, subject, era)));
  const admittedTimes: number[] = [];
  let sentCount = 0;
  const runLoop = async (call: RawCaller): Promise<void> => {
    while (shouldContinue(sentCount++)) {
      const startedAt = performance.now();
      const { isSuccess, status, body } = await call('work__echo');
      assert(isSuccess || status === 429, body);
      if (isSuccess) admittedTimes.push(startedAt);
    }
  };
  await Promise.all(
    callers.flatMap((call) => Array.from({ length: CONCURRENCY / ERAS.length }, () => runLoop(call))),
  );
  return admittedTimes;
}

function sendCallsFor(deployment: Deployment, subject: string, durationMs: number): Promise<number[]> {
  const deadline = performance.now() + durationMs;
  return sendCalls(deployment, subject, () => performance.now() < deadline);
}

function assertWithinTenPercent(count: number, expected: number): string {
  assert(Math.abs(count - expected) <= expected / 10, `${count} calls were admitted; expected ${expected}.`);
  return `${count} of ${expected}`;
}

async function checkOfflineStart(deployment: Deployment): Promise<void> {
  for (const copy of deployment.copies) {
    const { cluster, problems } = await copy.getStatus();
    assert.equal(cluster.rateLimits, 'local');
    assert(problems.some(({ message }) => message.includes('enforces rate limits locally')));
  }
  const { calls } = RATE_LIMITS.offline;
  assert.equal((await sendCalls(deployment, 'offline', (count) => count < 10 * calls)).length, 3 * calls);
}

const CASES: Record<string, (deployment: Deployment) => Promise<unknown>> = {
  async 'elicitation, cancellation and subscriptions'({ connectHost, ledger, remote }) {
    for (const era of ERAS) {
      const host = await connectHost('alice', era);
      for (const rounds of [1, 2, 3, 4]) {
        const { structuredContent } = await host.callTool('tower__work__elicit', { rounds });
        const { answers } = structuredContent as { answers: { action: string }[] };
        assert.deepEqual(
          answers.map(({ action }) => action),
          Array(rounds).fill('accept'),
        );
      }
      const controller = new AbortController();
      const hasEntry = (type: 'call' | 'cancel') =>
        readLedger(ledger, type).some((entry) => entry.arguments.era === era);
      const call = host.callTool('tower__work__hang', { era }, { signal: controller.signal });
      await waitUntil(() => hasEntry('call'));
      controller.abort();
      await assert.rejects(call);
      await waitUntil(() => hasEntry('cancel'));

      const uris = [1, 2, 3].map((index) => `test://remote/items/${era}-${index}`);
      const updatedUris: string[] = [];
      host.on('resourceUpdated', ({ uri }) => void updatedUris.push(uri));
      for (const uri of uris) await host.subscribe(uri);
      await sleep(500);
      for (const uri of uris) remote.notify('notifications/resources/updated', { uri });
      await waitUntil(() => updatedUris.length >= uris.length);
      await sleep(200);
      assert.deepEqual(updatedUris, uris);
      await host.shutdown();
    }
  },

  async 'a login is encrypted, and reaches every copy'({ origin, connectHost, redis }) {
    for (const [subject, era] of [
      ['alice', 'legacy'],
      ['bob', 'modern'],
    ] as const) {
      const host = await connectHost(subject, era);
      const response = await (await createRawCaller(origin, subject, era))('notes__whoami');
      const [link = ''] = /http[\w:/.-]+/.exec(response.body) ?? [];
      const page = await createBrowser(`${subject}-account`).submitForm(link, { key: toKey(subject) });
      assert.match(page.text, /Logged in to notes/);
      await waitUntil(() => host.getAllTools().some(({ name }) => name.endsWith('notes__whoami')));
      for (let index = 0; index < 6; index++)
        assert.equal(getFirstText(await host.callTool('tower__notes__whoami')), `${subject}-account`);
      await host.shutdown();
    }
    for (const key of (await redis.runCommand('KEYS', '*:token')).split('\n'))
      assert.match(await redis.runCommand('GET', key), /^v1\.[\w-]{8}\.[\w-]+$/);
  },

  'the login and logout commands use Redis': checkCommandLineLogin,
  'without an encryption key, logins are refused and the rest works': checkMissingKey,

  async 'rate limits hold across copies'(deployment) {
    const figures: string[] = [];
    for (const subject of ['small', 'burst'] as const) {
      const { calls } = RATE_LIMITS[subject];
      const admitted = await sendCalls(deployment, subject, (count) => count < 4 * calls + CONCURRENCY);
      figures.push(assertWithinTenPercent(admitted.length, calls));
    }
    // The last window starts before the load ends, and the next after it.
    const admitted = await sendCallsFor(deployment, 'steady', 4900);
    return `${figures.join(', ')}; over five windows ${assertWithinTenPercent(admitted.length, 5 * RATE_LIMITS.steady.calls)}`;
  },

  async throughput(deployment) {
    const figures: string[] = [];
    await sendCallsFor(deployment, 'metered', 2000);
    for (const [subject, title] of Object.entries({ alice: 'no rate limit', metered: 'rate limit' })) {
      let callCount = 0;
      const { seconds, commandCount, cpuSeconds } = await measureRedis(deployment.redis, async () => {
        callCount = (await sendCallsFor(deployment, subject, LOAD_MS)).length;
      });
      assert(
        commandCount / callCount < MAX_COMMANDS_PER_CALL,
        `${callCount} calls sent ${commandCount} commands.`,
      );
      figures.push(
        `${title}: ${Math.round(callCount / seconds)} calls/s, ${(commandCount / callCount).toFixed(4)} commands per call, Redis ${((100 * cpuSeconds) / seconds).toFixed(2)}% of a core`,
      );
    }
    return figures.join('; ');
  },

  async capacity({ redis, copies }) {
    return measureCapacity(redis, JSON.stringify((await copies[0]?.getStatus())?.cluster.copies[0]));
  },

  'a copy is killed, and Redis is paused and restarted, under load': checkFailover,
};

export async function runGatewayCases(reporter: CheckReporter): Promise<void> {
  const offlineCase = 'gateway: copies start without Redis, and limit rates locally';
  const cases = Object.entries(CASES).filter(([name]) => isCaseSelected(`gateway: ${name}`));
  if (cases.length === 0 && !isCaseSelected(offlineCase)) return;
  await using stack = new AsyncDisposableStack();
  const deployment = await startDeployment(stack);
  await reporter.runCase(offlineCase, () => checkOfflineStart(deployment));
  await deployment.redis.start();
  await deployment.waitForMembership();
  for (const [name, run] of cases) await reporter.runCase(`gateway: ${name}`, () => run(deployment));
}
