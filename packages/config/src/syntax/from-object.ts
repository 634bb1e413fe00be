import { LosslessInteger } from '@x/protocol';
import { createReadError } from '../problems.js';
import {
  addMember,
  type ConfigNode,
  createList,
  createMap,
  createScalar,
  getChildLocation,
  MAX_DEPTH,
  type ScalarNode,
  type SourceLocation,
  TOO_DEEP_MESSAGE,
} from './config-node.js';

type ToScalar = (value: unknown, location: SourceLocation) => ScalarNode;

export function fromObject(
  root: unknown,
  start: SourceLocation,
  toScalar: ToScalar = plainScalar,
): ConfigNode {
  function convert(value: unknown, location: SourceLocation, depth: number): ConfigNode {
    if (depth > MAX_DEPTH) throw createReadError(start, TOO_DEEP_MESSAGE);
    if (Array.isArray(value)) {
      const items = [...value].map((item, index) =>
        convert(item, getChildLocation(location, index), depth + 1),
      );
      return createList(location, items);
    }
    if (typeof value === 'bigint' || value instanceof LosslessInteger)
      return createScalar(location, Number(value), String(value));
    if (Object.prototype.toString.call(value) !== '[object Object]') return toScalar(value, location);
    const map = createMap(location);
    for (const [key, item] of Object.entries(value as object)) {
      if (item !== undefined) addMember(map, key, convert(item, getChildLocation(location, key), depth + 1));
    }
    return map;
  }
  return convert(root, start, 0);
}

function plainScalar(value: unknown, location: SourceLocation): ScalarNode {
  if (value === null || value === undefined) return createScalar(location, null, '');
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return createScalar(location, value);
  if (value instanceof URL) return createScalar(location, value.href);
  throw createReadError(location, 'A config object may contain only JSON values.');
}
