import { describeStdioServer, startHttpServer, TRANSPORTS } from '../harness/servers.ts';
import { CLIENTS, LIBRARIES, type TargetId } from '../targets.ts';
import type { Goal, Scenario } from '../types.ts';
import { createScalingMetrics, requireAtMost, requireRatio } from './metrics.ts';

const MB = 1e6;
const TOOLS_PER_SERVER = 100;
const DURATIONS = { warmupMs: 100, roundMs: 60 };

const SCALING_GOALS: Record<string, Goal> = {
  text: requireRatio(1),
  records: requireRatio(1),
  discover: requireRatio(2),
};

const formatCount = new Intl.NumberFormat('en').format;

export const RESULT_SCENARIOS: Scenario[] = TRANSPORTS.map(({ id, label, startServers }) => ({
  id: `result/${id}`,
  rounds: 11,
  targets: CLIENTS,
  startServers,
  workload: { kind: 'large-calls', operation: 'result', size: 8 * MB },
  ...DURATIONS,
  metrics: createScalingMetrics(`One 8 MB result on ${label}`, requireRatio(1)),
}));

function createScenario(
  id: string,
  label: string,
  fields: Pick<Scenario, 'targets' | 'workload' | 'startServers' | 'rounds'>,
): Scenario {
  const goal = SCALING_GOALS[id];
  return {
    id: `scaling/${id}`,
    ...DURATIONS,
    metrics: createScalingMetrics(label, goal),
    ...fields,
  };
}

function createLargeCallScenario(
  operation: 'text' | 'records' | 'burst',
  label: string,
  size: number,
): Scenario {
  return createScenario(operation, label, {
    targets: CLIENTS,
    // The clients differ by a few percent on large arguments.
    rounds: operation === 'burst' ? 5 : 21,
    startServers: () => describeStdioServer(),
    workload: { kind: 'large-calls', operation, size },
  });
}

function createManyServersScenario(
  operation: 'discover' | 'reload',
  size: number,
  targets: TargetId[],
): Scenario {
  const action = operation === 'discover' ? 'Discovering' : 'Reloading one of';
  const label = `${action} ${formatCount(size)} servers with ${formatCount(size * TOOLS_PER_SERVER)} tools`;
  return createScenario(operation, label, {
    targets,
    rounds: 9,
    startServers: (cleanup) => startHttpServer(cleanup, { toolCount: TOOLS_PER_SERVER }),
    workload: { kind: 'many-servers', operation, size, toolsPerServer: TOOLS_PER_SERVER },
  });
}

function createConfigScenario(format: 'json' | 'yaml' | 'toml', megabytes: number): Scenario {
  const scenario = createScenario(format, `A ${megabytes} MB config in ${format.toUpperCase()}`, {
    targets: format === 'json' ? ['tower', 'minimal'] : ['tower'],
    rounds: format === 'json' ? 21 : 5,
    workload: { kind: 'config', format, size: megabytes * MB },
  });
  if (format !== 'json') return scenario;
  const metrics = scenario.metrics.toSpliced(1, 0, {
    key: 'time',
    label: '↳ time over that of JSON.parse',
    baseline: 'minimal',
    goal: requireAtMost(10),
  });
  return { ...scenario, metrics };
}

export function createScalingScenarios(scale: number): Scenario[] {
  return [
    createLargeCallScenario('text', `An argument of ${scale} MB of text`, scale * MB),
    createLargeCallScenario('records', `An argument of ${scale} MB of records`, scale * MB),
    createLargeCallScenario('burst', `${formatCount(10_000 * scale)} calls in flight`, 10_000 * scale),
    createManyServersScenario('discover', 200 * scale, LIBRARIES),
    createManyServersScenario('reload', 200 * scale, ['tower']),
    ...(['json', 'yaml', 'toml'] as const).map((format) => createConfigScenario(format, scale)),
  ];
}
