import { describeStdioServer, startHttpServer, TRANSPORTS } from '../harness/servers.ts';
import { CLIENTS } from '../targets.ts';
import type { Goal, Load, Scenario } from '../types.ts';
import { createCpuMetric, createRateMetric, requireAtMost, requireRatio } from './metrics.ts';

const LOADS = { concurrent: { inFlight: 64 }, sequential: { inFlight: 1 } };
const STDIO_DURATIONS = { rounds: 21, warmupMs: 1000, roundMs: 100 };
/** `fetch` needs thousands of calls to reach its steady state. */
const HTTP_DURATIONS = { rounds: 21, warmupMs: 2500, roundMs: 150 };
const MODERN_CLIENTS = CLIENTS.filter((target) => target !== 'sdk1');

function createHttpScenario(responseType: 'json' | 'sse'): Scenario {
  const label = `HTTP with ${responseType.toUpperCase()} responses`;
  return {
    id: `http/${responseType}`,
    targets: CLIENTS,
    startServers: (cleanup) => startHttpServer(cleanup, { responseType }),
    workload: { kind: 'calls', loads: LOADS },
    ...HTTP_DURATIONS,
    metrics: [
      {
        ...createRateMetric('concurrent', `${label}, 64 in flight`, requireRatio(8)),
        isCharted: responseType === 'json',
      },
      createCpuMetric('concurrent', `${label}, 64 in flight`, requireRatio(10)),
      createRateMetric('sequential', `${label}, 1 in flight`, requireRatio(3)),
    ],
  };
}

export const CALL_SCENARIOS: Scenario[] = [
  {
    id: 'stdio',
    targets: CLIENTS,
    startServers: () => describeStdioServer(),
    workload: { kind: 'calls', loads: LOADS },
    ...STDIO_DURATIONS,
    metrics: [
      { ...createRateMetric('concurrent', 'stdio, 64 in flight', requireRatio(1.8)), isCharted: true },
      { ...createCpuMetric('concurrent', 'stdio, 64 in flight', requireRatio(3)), isCharted: true },
      createRateMetric('sequential', 'stdio, 1 in flight', requireRatio(1)),
    ],
  },
  createHttpScenario('json'),
  createHttpScenario('sse'),
];

function createVariantScenario(
  id: string,
  label: string,
  { load, goal, targets = CLIENTS, ...overrides }: Partial<Scenario> & { load?: Partial<Load>; goal?: Goal },
): Scenario {
  const metrics = [createRateMetric('concurrent', label), createCpuMetric('concurrent', label, goal)];
  return {
    id: `variant/${id}`,
    targets,
    startServers: () => describeStdioServer(),
    workload: { kind: 'calls', loads: { concurrent: { ...LOADS.concurrent, ...load } } },
    ...STDIO_DURATIONS,
    metrics: metrics.map((metric) => ({ ...metric, subject: targets[0] })),
    ...overrides,
  };
}

export const VARIANT_SCENARIOS: Scenario[] = [
  createVariantScenario('modern-stdio', '2026-07-28 on stdio', {
    targets: MODERN_CLIENTS,
    startServers: () => describeStdioServer({ era: 'modern' }),
  }),
  createVariantScenario('modern-http', '2026-07-28 on HTTP', {
    targets: MODERN_CLIENTS,
    startServers: (cleanup) => startHttpServer(cleanup, { era: 'modern' }),
    ...HTTP_DURATIONS,
  }),
  ...TRANSPORTS.map(({ id, label, startServers }) =>
    createVariantScenario(`eras-${id}`, label, {
      targets: ['tower', 'tower:legacy'],
      startServers: (cleanup) => startServers(cleanup, { era: 'modern' }),
      serversByTarget: { 'tower:legacy': startServers },
      ...(id === 'http' && HTTP_DURATIONS),
      metrics: [
        {
          key: 'concurrent.cpu',
          label: `CPU of a 2026-07-28 call over a 2025-11-25 call on ${label}`,
          baseline: 'tower:legacy',
          goal: requireAtMost(1.2),
        },
      ],
    }),
  ),
  createVariantScenario('signal', 'With a signal', { load: { withSignal: true } }),
  createVariantScenario('schema', 'With an output schema', {
    load: { tool: 'typed' },
    goal: requireRatio(3),
  }),
  createVariantScenario('interceptor', 'With an interceptor', { targets: ['tower:intercepted'] }),
];
