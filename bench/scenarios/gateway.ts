import { describeStdioServer, startHttpServer } from '../harness/servers.ts';
import type { TargetId } from '../targets.ts';
import type { Era, GatewayLoad, Metric, Scenario, WorkloadParameters } from '../types.ts';
import { createCpuMetric, createRateMetric, requireAtMost, requireRatio } from './metrics.ts';

const TOOL_COUNT = 500;
const SERVER_OPTIONS = { toolCount: TOOL_COUNT, ttlMs: 60_000 };
const MCP_GATEWAYS: TargetId[] = ['tower', 'supergateway', 'mcp-proxy', 'mcphub'];
const ERA_LABELS: Record<Era, string> = { legacy: '2025-11-25', modern: '2026-07-28' };
const ERAS = Object.keys(ERA_LABELS) as Era[];

const LOADS = {
  concurrent: { operation: 'call', inFlight: 64 },
  sequential: { operation: 'call', inFlight: 1 },
  list: { operation: 'list', inFlight: 4 },
  large: { operation: 'large', inFlight: 2 },
  progress: { operation: 'progress', inFlight: 64 },
  resource: { operation: 'resource', inFlight: 64 },
  prompt: { operation: 'prompt', inFlight: 64 },
} satisfies Record<string, GatewayLoad>;

/** Runs the loads that `metrics` refer to. */
function createScenario(
  fields: Pick<Scenario, 'id' | 'targets' | 'startServers' | 'metrics'> & Partial<Pick<Scenario, 'roundMs'>>,
  caller?: Pick<WorkloadParameters['gateway'], 'callerEra' | 'callerTransport'>,
): Scenario {
  const loads = Object.entries(LOADS).filter(([name]) =>
    fields.metrics.some(({ key }) => key.startsWith(`${name}.`)),
  );
  return {
    rounds: 11,
    warmupMs: 5000,
    roundMs: 250,
    workload: { kind: 'gateway', loads: Object.fromEntries(loads), toolCount: TOOL_COUNT, ...caller },
    ...fields,
  };
}

function createMetrics(label: string, ratios: Record<string, number>): Metric[] {
  return [
    createCpuMetric('concurrent', `${label}, 64 in flight`),
    createRateMetric('concurrent', `${label}, 64 in flight`),
    createRateMetric('sequential', `${label}, 1 in flight`),
    { key: 'list.cpu', label: `${label}, µs of CPU per list of ${TOOL_COUNT} tools` },
    { key: 'large.cpu', label: `${label}, µs of CPU per 1 MB structured result` },
  ].map((metric) => {
    const ratio = ratios[metric.key];
    return ratio ? { ...metric, goal: requireRatio(ratio) } : metric;
  });
}

const PEER_GOALS = {
  'concurrent.cpu': 8,
  'concurrent.rate': 7,
  'sequential.rate': 1.7,
  'list.cpu': 5,
  'large.cpu': 5,
};
const NGINX_GOALS = {
  'concurrent.cpu': 0.6,
  'concurrent.rate': 0.6,
  'sequential.rate': 0.6,
  'list.cpu': 0.6,
  'large.cpu': 0.3,
};

export const STDIO_SERVER_SCENARIOS: Scenario[] = ERAS.map((era) =>
  createScenario({
    id: `gateway/${era}`,
    targets: [...MCP_GATEWAYS, 'minimal'],
    startServers: () => describeStdioServer({ era, ...SERVER_OPTIONS }),
    metrics: createMetrics(`Gateway, ${ERA_LABELS[era]}`, PEER_GOALS).map((metric) => ({
      ...metric,
      isCharted: era === 'legacy' && metric.key.startsWith('concurrent'),
    })),
  }),
);

export const HTTP_SERVER_SCENARIOS: Scenario[] = [
  ...ERAS.map((era) =>
    createScenario({
      id: `proxy/${era}`,
      targets: ['tower', 'nginx', 'minimal'],
      startServers: (cleanup) => startHttpServer(cleanup, { era, ...SERVER_OPTIONS }),
      metrics: createMetrics(ERA_LABELS[era], NGINX_GOALS),
    }),
  ),
  createScenario({
    id: 'proxy/sse',
    targets: ['tower', 'nginx', 'minimal'],
    startServers: (cleanup) => startHttpServer(cleanup, { responseType: 'sse', ...SERVER_OPTIONS }),
    metrics: createMetrics('SSE from the server', {}).slice(0, 2),
  }),
];

export const GATEWAY_VARIANT_SCENARIOS: Scenario[] = [
  createScenario({
    id: 'gateway-variant/features',
    targets: MCP_GATEWAYS,
    startServers: () => describeStdioServer({ era: 'modern', toolCount: TOOL_COUNT, hasAllFeatures: true }),
    metrics: [
      createCpuMetric('progress', 'With progress, as SSE'),
      createCpuMetric('resource', 'Reading a resource'),
      createCpuMetric('prompt', 'Getting a prompt'),
      { key: 'list.cpu', label: `µs of CPU per list of ${TOOL_COUNT} tools with ttlMs 0` },
    ],
  }),
  createScenario({
    id: 'gateway-variant/callers',
    // A round must span several garbage collections and audit log writes, or the ratio is mostly noise.
    roundMs: 1000,
    targets: ['tower', 'tower:callers'],
    startServers: () => describeStdioServer(SERVER_OPTIONS),
    metrics: [
      {
        ...createCpuMetric('concurrent', 'With JWT, roles, rate limit and audit log'),
        subject: 'tower:callers',
      },
      {
        key: 'concurrent.cpu',
        label: '↳ relative to the plain gateway',
        subject: 'tower:callers',
        baseline: 'tower',
        goal: requireAtMost(1.3),
      },
      {
        key: 'list.cpu',
        label: `↳ CPU per list of ${TOOL_COUNT} tools, likewise`,
        subject: 'tower:callers',
        baseline: 'tower',
      },
    ],
  }),
  createScenario(
    {
      id: 'gateway-variant/translation',
      targets: ['tower', 'mcp-proxy', 'mcphub'],
      startServers: () => describeStdioServer(SERVER_OPTIONS),
      metrics: [createCpuMetric('concurrent', '2026-07-28 caller of a 2025-11-25 server')],
    },
    { callerEra: 'modern' },
  ),
  createScenario(
    {
      id: 'gateway-variant/stdio',
      targets: ['tower', 'minimal'],
      startServers: () => describeStdioServer(SERVER_OPTIONS),
      metrics: createMetrics('Caller on stdio', {}),
    },
    { callerTransport: 'stdio' },
  ),
];
