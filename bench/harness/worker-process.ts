import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Sample, WorkerContext, WorkloadConfig } from '../types.ts';
import { resolveBenchPath } from './paths.ts';
import { STEADY_STATE_FLAGS } from './steady-state.ts';

const RESPONSE_TIMEOUT_MS = 120_000;
const MAX_STDERR_LENGTH = 4000;

export interface WorkerProcess extends AsyncDisposable {
  runRound(): Promise<Sample>;
}

/** Resolves after the worker's warm-up. The worker inherits no proxy, tracing or Node.js variables. */
export async function startWorker(
  task: WorkerContext & WorkloadConfig,
  homeDirectory: string,
): Promise<WorkerProcess> {
  const child = fork(resolveBenchPath('dist/worker.js'), [JSON.stringify(task)], {
    execArgv: ['--expose-gc', ...(task.kind === 'idle' ? [] : STEADY_STATE_FLAGS)],
    cwd: homeDirectory,
    env: { PATH: process.env.PATH, HOME: homeDirectory, MASTRA_TELEMETRY_DISABLED: '1' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let stderr = '';
  child.stderr?.on('data', (chunk) => {
    stderr = (stderr + chunk).slice(-MAX_STDERR_LENGTH);
  });
  const closed = once(child, 'close');

  async function killOnTimeout<T>(promise: Promise<T>): Promise<T> {
    using _timer = setTimeout(() => {
      stderr += `\nWorker did not respond within ${RESPONSE_TIMEOUT_MS} ms.`;
      child.kill();
    }, RESPONSE_TIMEOUT_MS);
    return await promise;
  }

  async function receiveMessage(): Promise<Sample> {
    const crashed = closed.then(() => Promise.reject(new Error(stderr.trim())));
    const [message] = await killOnTimeout(Promise.race([once(child, 'message'), crashed]));
    return message;
  }

  function sendCommand(command: 'round' | 'stop'): void {
    // `receiveMessage` reports a worker that has exited.
    child.send(command, () => {});
  }

  await receiveMessage();
  return {
    runRound() {
      sendCommand('round');
      return receiveMessage();
    },
    async [Symbol.asyncDispose]() {
      sendCommand('stop');
      await killOnTimeout(closed);
    },
  };
}
