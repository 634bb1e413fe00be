import { getTargetName, isPeer, type TargetId, type TargetName } from '../targets.ts';
import type { Metric, Sample, TargetResult } from '../types.ts';

/** From this utilization of one core, the server limits the rate. */
const SERVER_BOUND_UTILIZATION = 0.85;

type ResultsByTarget = Map<TargetId, TargetResult>;

type Cell =
  | { status: 'failed' }
  /** `spread` is half the range of the rounds, relative to the median. */
  | { status: 'measured'; median: number; spread: number; isServerBound: boolean };

export interface Row extends Metric {
  cells: Partial<Record<TargetName, Cell>>;
  /** How many times better Tower is than the best peer. */
  ratio?: number;
  /** Absent without a goal, or without the measurements to evaluate it. */
  isGoalMet?: boolean;
}

function computeMedian(values: number[]): number {
  const middle = values
    .toSorted((left, right) => left - right)
    .slice((values.length - 1) >> 1, (values.length >> 1) + 1);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}

function selectValues(samples: Sample[], key: string): number[] {
  return samples.map((sample) => sample[key] ?? Number.NaN);
}

function createCell({ key, serverUtilizationKey }: Metric, result: TargetResult): Cell {
  if (result.status === 'failed') return { status: 'failed' };
  const values = selectValues(result.samples, key);
  const median = computeMedian(values);
  const utilization = serverUtilizationKey
    ? computeMedian(selectValues(result.samples, serverUtilizationKey))
    : 0;
  return {
    status: 'measured',
    median,
    spread: median && (Math.max(...values) - Math.min(...values)) / 2 / median,
    isServerBound: utilization >= SERVER_BOUND_UTILIZATION,
  };
}

export function listMedians({ cells }: Row): { target: TargetName; median: number }[] {
  return Object.entries(cells).flatMap(([target, cell]) =>
    cell.status === 'measured' ? { target: target as TargetName, median: cell.median } : [],
  );
}

/** Each round's value of `dividend` over that of `divisor`. A host's speed drifts less within a round than between rounds. */
function divideRounds(key: string, dividend?: TargetResult, divisor?: TargetResult): number[] | undefined {
  if (dividend?.status !== 'measured' || divisor?.status !== 'measured') return undefined;
  const divisors = selectValues(divisor.samples, key);
  return selectValues(dividend.samples, key).map((value, round) => value / (divisors[round] ?? Number.NaN));
}

/** Returns only the subject's result, with each round's value divided by the baseline's. */
function divideByBaseline(
  { key, subject = 'tower', baseline }: Metric,
  results: ResultsByTarget,
): ResultsByTarget {
  if (!baseline) return results;
  const samples = divideRounds(key, results.get(subject), results.get(baseline))?.map((value) => ({
    [key]: value,
  }));
  return new Map(samples && [[subject, { status: 'measured', samples }]]);
}

/** How many times better the subject is than each peer, as the median over the rounds. */
function listPeerRatios(
  { key, subject = 'tower', higherIsBetter }: Metric,
  results: ResultsByTarget,
): number[] {
  const tower = results.get(subject);
  return [...results]
    .filter(([target]) => isPeer(getTargetName(target)))
    .map(([, peer]) => (higherIsBetter ? divideRounds(key, tower, peer) : divideRounds(key, peer, tower)))
    .flatMap((ratios) => (ratios ? computeMedian(ratios) : []));
}

export function summarizeMetric(metric: Metric, results: ResultsByTarget): Row {
  const { subject = 'tower', goal } = metric;
  const cells = divideByBaseline(metric, results)
    .entries()
    .filter(([target]) => target === subject || getTargetName(target) !== 'tower')
    .map(([target, result]) => [getTargetName(target), createCell(metric, result)]);
  const row: Row = { ...metric, cells: Object.fromEntries(cells) };
  const { tower } = row.cells;
  if (tower?.status !== 'measured') return row;
  if (goal?.kind === 'max-value') return { ...row, isGoalMet: tower.median <= goal.limit };
  const ratios = metric.baseline ? [] : listPeerRatios(metric, results);
  if (ratios.length === 0) return row;
  const ratio = Math.min(...ratios);
  return { ...row, ratio, isGoalMet: goal && ratio >= goal.limit };
}
