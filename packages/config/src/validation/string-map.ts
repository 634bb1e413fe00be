import type { EntryContext } from '../entry-context.js';
import {
  createMap,
  createScalar,
  getText,
  type ListNode,
  type MapNode,
  type ScalarNode,
} from '../syntax/config-node.js';
import { mapOf, type Validator } from './validator.js';

/** A string map, or a list of strings that `pair` splits into name and value. */
export function stringMap(
  item: Validator<string>,
  pair: RegExp,
  validName: RegExp,
  example: string,
): Validator<Record<string, string>> {
  const map = mapOf<Record<string, string>>({}, item);

  function splitPairs(node: ListNode | ScalarNode, context: EntryContext): MapNode {
    const pairs = createMap(node.location);
    for (const line of node.kind === 'list' ? node.items : [node]) {
      const [, name, value = ''] = pair.exec(getText(line) ?? '') ?? [];
      if (name === undefined)
        context.error(line.location, `Expected a map of names and values, such as ${example}.`);
      else
        pairs.members.set(
          name,
          createScalar({ ...line.location, path: `${line.location.path}.${name}` }, value),
        );
    }
    return pairs;
  }

  return {
    schema: { ...map.schema, propertyNames: { pattern: validName.source } },
    read(node, context) {
      const pairs = node.kind === 'map' ? node : splitPairs(node, context);
      pairs.members.forEach(({ location }, name) => {
        if (!validName.test(name))
          context.error(location, `The name is not valid. Expected the form ${example}.`);
      });
      return map.read(pairs, context);
    },
  };
}
