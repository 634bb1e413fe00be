import { describeReferenceServers, describeStdioServer, TRANSPORTS } from '../harness/servers.ts';
import { CLIENTS, LIBRARIES } from '../targets.ts';
import type { Scenario } from '../types.ts';
import { requireAtMost, requireRatio } from './metrics.ts';

const LAZY_TOWER = 'tower:lazy';

export const STARTUP_SCENARIOS: Scenario[] = [
  {
    id: 'start/import',
    rounds: 11,
    targets: LIBRARIES,
    isColdStart: true,
    workload: { kind: 'import', operation: 'import' },
    metrics: [{ key: 'time', label: 'Importing the library, ms', goal: requireRatio(4), isCharted: true }],
  },
  {
    id: 'start/first-call',
    rounds: 3,
    targets: LIBRARIES,
    isColdStart: true,
    startServers: () => describeStdioServer(),
    workload: { kind: 'import', operation: 'first-call' },
    metrics: [{ key: 'time', label: 'Importing, starting a server and one call, ms' }],
  },
  {
    id: 'start/servers',
    rounds: 7,
    targets: ['tower', LAZY_TOWER, 'sdk1', 'mastra', 'langchain'],
    isColdStart: true,
    cachedTargets: [LAZY_TOWER],
    startServers: () => describeReferenceServers(10),
    workload: { kind: 'startup' },
    metrics: [
      { key: 'time', label: '10 real servers, cold, ms', goal: requireRatio(1) },
      {
        key: 'time',
        label: '10 real servers, Tower’s cache warm, ms',
        subject: LAZY_TOWER,
        goal: requireRatio(20),
        isCharted: true,
      },
      { key: 'spawnCount', label: '↳ processes started', subject: LAZY_TOWER, goal: requireAtMost(0) },
    ],
  },
];

export const IDLE_SCENARIOS: Scenario[] = TRANSPORTS.map(({ id, label, startServers }) => ({
  id: `idle/${id}`,
  targets: CLIENTS,
  isConcurrent: true,
  startServers,
  workload: { kind: 'idle' },
  roundMs: 1000,
  metrics: [
    // Taking the measurement itself costs a fraction of this limit.
    { key: 'cpu', label: `Idle on ${label}, ms of CPU per second`, goal: requireAtMost(1) },
    { key: 'residentMemory', label: `Idle on ${label}, resident MB`, goal: requireRatio(1) },
  ],
}));
