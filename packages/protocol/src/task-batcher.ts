// Not the global: a batch scheduled on a test's fake timer would never run, and would block every later one.
import { setImmediate } from 'node:timers';

/**
 * Runs the tasks of one event loop iteration together, in order, after its I/O callbacks. Work that alternates
 * with socket reads keeps missing the CPU's caches, and cannot share a write.
 */
export class TaskBatcher {
  #tasks: (() => void)[] = [];

  /** `task` must not throw. */
  enqueue(task: () => void): void {
    if (this.#tasks.push(task) === 1) setImmediate(this.#runTasks);
  }

  readonly #runTasks = (): void => {
    const tasks = this.#tasks;
    this.#tasks = [];
    for (const task of tasks) task();
  };
}
