import { GCProfiler, getHeapStatistics } from 'node:v8';
import type { BenchClient } from '../clients/client.ts';
import type { WorkerContext, Workload } from '../types.ts';

/** The measured code. If it resolves to a function, that function runs afterwards and is not measured. */
export type Operation = () => Promise<unknown>;

/** Unlike `node:assert`, does not compute a diff of values that can be megabytes long. */
export function assertEqual(actual: unknown, expected: unknown, subject: string): void {
  if (actual === expected) return;
  const [actualText, expectedText] = [actual, expected].map((value) =>
    String(JSON.stringify(value)).slice(0, 200),
  );
  throw new Error(`Wrong ${subject}: received ${actualText}, expected ${expectedText}.`);
}

export async function assertEcho(client: BenchClient): Promise<void> {
  assertEqual(client.readText(await client.createCaller('echo')({ text: 'first' })), 'first', 'result');
}

/** In µs, over all threads of this process. */
export function getCpuTime(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** Repeats `operation` for `durationMs`, and resolves to its mean time in ms. */
export async function measureMeanTime(operation: Operation, durationMs: number): Promise<number> {
  let elapsedMs = 0;
  let runCount = 0;
  while (elapsedMs < durationMs) {
    const startTime = performance.now();
    const teardown = await operation();
    elapsedMs += performance.now() - startTime;
    runCount++;
    if (typeof teardown === 'function') await teardown();
  }
  return elapsedMs / runCount;
}

function getUsedBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/** The growth of heap and external memory during `operation`, in MB. Usage peaks just before a collection. */
async function measurePeakMemory(operation: Operation): Promise<number> {
  // A buffer is freed one collection after the object that references it.
  globalThis.gc?.();
  globalThis.gc?.();
  const startBytes = getUsedBytes();
  const profiler = new GCProfiler();
  profiler.start();
  const teardown = await operation();
  const endBytes = getUsedBytes();
  const peaks = profiler
    .stop()
    .statistics.map(({ beforeGC: { heapStatistics: heap } }) => heap.usedHeapSize + heap.externalMemory);
  if (typeof teardown === 'function') await teardown();
  return (Math.max(endBytes, ...peaks) - startBytes) / 1e6;
}

/** Measures an operation at `size` and at a tenth of it: memory once after the warm-up, time in every round. */
export async function createScalingWorkload(
  { size, warmupMs, roundMs }: WorkerContext & { size: number },
  createOperation: (size: number) => Operation | Promise<Operation>,
): Promise<Workload> {
  async function warmUpOperation(inputSize: number): Promise<{ operation: Operation; memory: number }> {
    const operation = await createOperation(inputSize);
    await measureMeanTime(operation, warmupMs);
    return { operation, memory: await measurePeakMemory(operation) };
  }

  const small = await warmUpOperation(size / 10);
  const large = await warmUpOperation(size);
  // The forced collections of the memory measurement discard optimized code.
  await measureMeanTime(large.operation, warmupMs);
  return {
    async runRound() {
      const smallTime = await measureMeanTime(small.operation, roundMs);
      const time = await measureMeanTime(large.operation, roundMs);
      return {
        time,
        timeGrowth: time / smallTime,
        memory: large.memory,
        memoryGrowth: large.memory / small.memory,
      };
    },
  };
}
